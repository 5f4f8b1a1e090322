import type { ReactNode } from "react";
import type { PlayersRow } from "@/lib/rules/views/players";
import type { SeatView } from "@/lib/server/play/views";
import { dotted } from "@/lib/words";
import { sideColour, Token } from "../play/token";
import { HpBar } from "../play/vitals";
import { classes } from "../ui/classes";

/** Up to this many stand in one row of tall cards. More get small cards, in as many rows as it takes. */
export const ROOMY_UP_TO = 8;
/** The most of the screen's height that the cards take. */
const MOST_CQH = 50;

export function Lineup({ view: { rows, fight } }: { view: SeatView }): ReactNode {
  const roomy = rows.length <= ROOMY_UP_TO;
  const columns = roomy ? Math.max(rows.length, 4) : Math.max(5, Math.ceil(Math.sqrt(rows.length * 0.8)));
  const lines = Math.ceil(rows.length / columns);
  const height = roomy ? 23 : Math.min(11, MOST_CQH / lines);
  return (
    <ol
      aria-label="Order"
      className="col-span-2 grid gap-[0.4em]"
      style={{
        gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
        gridTemplateRows: `repeat(${lines}, minmax(0, 1fr))`,
        height: `${height * lines}cqh`,
        fontSize: `${roomy ? 2.9 : height / 3.7}cqh`,
      }}
    >
      {rows.map((row) => (
        <Card key={row.id} row={row} roomy={roomy} columns={columns} acting={row.id === fight?.turn} />
      ))}
    </ol>
  );
}

function Card({
  row,
  roomy,
  columns,
  acting,
}: {
  row: PlayersRow;
  columns: number;
  roomy: boolean;
  acting: boolean;
}): ReactNode {
  const { name, side, status, hp, share, health, chips } = row;
  const gone = status === "dead" || status === "fled";
  const colour = gone ? "text-muted" : sideColour(side);
  const nameSize =
    name.length > 44 ? "text-[0.58em]" : name.length > (roomy ? 90 / columns : 19) ? "text-[0.74em]" : "";
  return (
    <li
      aria-current={acting}
      data-side={side}
      className={classes(
        "flex min-h-0 items-center overflow-hidden rounded-[0.55em] border-[0.08em] px-[0.5em]",
        roomy ? "flex-col gap-[0.2em] pt-[0.5em] text-center" : "gap-[0.5em]",
        acting ? "border-accent bg-accent/15" : "border-line bg-panel",
      )}
    >
      <Token
        face={row}
        className={classes(
          roomy ? "size-[3.1em]" : "size-[2.2em]",
          colour,
          gone && "opacity-40",
          side === "foes" && "rounded-[28%]!",
        )}
      />
      <div className={classes("flex min-w-0 flex-col gap-[0.12em]", roomy ? "w-full px-[0.3em]" : "flex-1")}>
        <p
          className={classes(
            "line-clamp-3 font-serif leading-[1.1] font-semibold",
            nameSize,
            colour,
            gone && "line-through",
          )}
        >
          {name}
        </p>
        {share !== null && (
          <span role="img" aria-label={`${Math.round(share * 100)}% of its hit points`}>
            <HpBar hp={{ now: share, max: 1 }} className={roomy ? "h-[0.35em]" : "h-[0.2em]"} />
          </span>
        )}
        <p className={classes("text-[0.7em] leading-tight text-muted", roomy ? "line-clamp-2" : "truncate")}>
          {dotted(hp && `${hp.now} / ${hp.max}`, health, ...chips.map(({ text }) => text))}
        </p>
      </div>
    </li>
  );
}
