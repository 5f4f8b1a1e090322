"use client";

import type { MouseEvent, ReactNode } from "react";
import { ChipTags, HpBar } from "@/components/play/vitals";
import { classes } from "@/components/ui/classes";
import type { Row } from "@/lib/rules/views/referee";
import type { AmountQuestion } from "../play/amount-dialog";
import { initiativeOf } from "./questions";
import type { Selection } from "./selection";
import { sideColour, Token } from "../play/token";

interface Shared {
  selection: Selection;
  ask: (question: AmountQuestion) => void;
  acting: string | undefined;
  compact: boolean;
  /** There is a fight, and so an initiative. */
  ordered: boolean;
}

function frame(acting: boolean, selected: boolean, offstage: boolean): string {
  return classes(
    "rounded-xl border",
    acting
      ? "border-gold bg-accent/10"
      : offstage
        ? "border-dashed border-line"
        : selected
          ? "border-transparent"
          : "border-transparent hover:bg-raised",
    selected && "ring-1 ring-hero ring-inset",
    selected && !acting && "bg-raised",
  );
}

function pick(selection: Selection, rows: Row[]): (event: MouseEvent) => void {
  return ({ shiftKey, ctrlKey, metaKey }) =>
    selection.select(
      rows.map(({ id }) => id),
      shiftKey || ctrlKey || metaKey,
    );
}

function nameStyle({ status, offstage, character }: Row): string {
  return classes(
    "font-semibold max-sm:wrap-anywhere sm:truncate",
    status === "dead" ? "text-muted line-through" : offstage ? "text-muted" : character && "text-hero",
  );
}

function Initiative({ rows, ask, acting, ordered }: Shared & { rows: [Row, ...Row[]] }): ReactNode {
  const [{ initiative, kind }] = rows;
  if (!ordered) return <span className="w-3" />;
  return (
    <button
      type="button"
      aria-label={`Initiative of ${kind}: ${initiative ?? "none"}`}
      onClick={() => ask(initiativeOf(rows))}
      className={classes(
        "touch-target w-10 sm:w-12 shrink-0 self-stretch rounded-xl text-lg font-bold",
        rows.some(({ id }) => id === acting) ? "text-gold" : "text-muted",
      )}
    >
      {initiative ?? "–"}
    </button>
  );
}

export function OrderRow({ row, ...shared }: Shared & { row: Row }): ReactNode {
  const { selection, acting, compact } = shared;
  const selected = selection.ids.includes(row.id);
  const slim = compact || row.status === "dead" || row.fled;
  return (
    <div
      data-id={row.id}
      aria-current={row.id === acting}
      className={classes("flex", frame(row.id === acting, selected, row.offstage))}
    >
      <Initiative rows={[row]} {...shared} />
      <button
        type="button"
        aria-pressed={selected}
        onClick={pick(selection, [row])}
        className={classes(
          "touch-target flex min-w-0 flex-1 items-center gap-3 rounded-xl pr-3 text-left",
          slim ? "py-0.5" : "min-h-15 py-1.5",
        )}
      >
        <Token
          face={row}
          className={classes(
            slim ? "size-6 border!" : "size-9",
            sideColour(row.side),
            row.status === "dead" && "opacity-40",
          )}
        />
        <span
          className={classes("flex min-w-0 flex-1 gap-x-2 gap-y-0.5", slim ? "flex-wrap items-center" : "flex-col")}
        >
          <span className="flex min-w-0 flex-wrap items-baseline gap-x-2">
            <span className={classes(nameStyle(row), "max-w-full shrink-0", !slim && "text-base")}>{row.name}</span>
            {row.status !== "dead" && <span className="text-xs text-muted">{row.brief}</span>}
          </span>
          <ChipTags chips={row.chips} />
        </span>
        {row.hp && (
          <span className={classes("flex shrink-0 flex-col text-right", slim ? "w-20" : "w-20 gap-0.5 xl:w-28")}>
            <span className="text-sm whitespace-nowrap text-muted">
              <b className={classes("font-bold text-ink", slim ? "text-[15px]" : "text-lg")}>{row.hp.now}</b> /{" "}
              {row.hp.max}
            </span>
            <HpBar hp={row.hp} each={row.each} className={slim ? "h-1" : "h-1.5"} />
          </span>
        )}
      </button>
    </div>
  );
}

/** Like creatures share a line, each as a small tile of its own. */
export function GroupRow({ rows, ...shared }: Shared & { rows: [Row, ...Row[]] }): ReactNode {
  const { selection, acting } = shared;
  const [first] = rows;
  const living = rows.filter(({ status }) => status !== "dead");
  const sharing = ({ brief }: Row): number => living.filter((row) => row.brief === brief).length;
  const [plainest] = living.toSorted((a, b) => sharing(b) - sharing(a) || a.chips.length - b.chips.length);
  const short = ({ name }: Row): string =>
    name.startsWith(first.kind) ? name.slice(first.kind.length).trim() || "1" : name;
  const common =
    living.length > 1
      ? living[0]!.chips.filter(({ text }) => living.every(({ chips }) => chips.some((chip) => chip.text === text)))
      : [];
  const own = living.flatMap((row) =>
    [...(row.brief === plainest?.brief ? [] : [{ text: row.brief, tone: "plain" } as const]), ...row.chips]
      .filter(({ text }) => !common.some((chip) => chip.text === text))
      .map((chip) => ({ ...chip, text: `${short(row)}: ${chip.text}` })),
  );
  return (
    <div
      className={classes(
        "flex",
        frame(
          rows.some(({ id }) => id === acting),
          false,
          rows.every(({ offstage }) => offstage),
        ),
      )}
    >
      <Initiative rows={rows} {...shared} />
      <div className="flex min-w-0 flex-1 flex-col gap-1 py-1.5 pr-3">
        <button
          type="button"
          onClick={pick(selection, living)}
          className="touch-target flex min-w-0 items-center gap-2 text-left"
        >
          <Token face={first} className={classes("size-6 border!", sideColour(first.side))} />
          <span
            className={classes(
              "font-semibold sm:shrink-0",
              living.every(({ fled }) => fled) && "text-muted line-through",
            )}
          >
            {first.kind} ×{living.length || rows.length}
          </span>
          <span className="text-xs text-muted">{plainest?.brief}</span>
        </button>
        <div className="flex flex-wrap gap-1">
          {rows.map((row) => (
            <button
              key={row.id}
              type="button"
              data-id={row.id}
              aria-label={`${row.name}, ${row.status === "dead" ? "dead" : `${row.hp?.now} of ${row.hp?.max} hit points`}`}
              aria-pressed={selection.ids.includes(row.id)}
              aria-current={row.id === acting}
              onClick={pick(selection, [row])}
              className={classes(
                "touch-target min-w-15 rounded-lg border bg-raised px-1.5 pb-1 aria-pressed:ring-2 aria-pressed:ring-hero",
                row.id === acting ? "border-gold" : "border-line",
                row.offstage && "border-dashed",
              )}
            >
              <span className="flex items-baseline justify-between gap-2">
                <span className={classes("text-xs", row.id === acting ? "font-bold text-gold" : "text-muted")}>
                  {row.id === acting ? "▸" : "#"}
                  {short(row)}
                </span>
                <b className={classes("text-sm", row.status === "dead" ? "font-normal text-muted" : "font-bold")}>
                  {row.status === "dead" ? "✕" : row.hp?.now}
                </b>
              </span>
              {row.hp && <HpBar hp={row.hp} className={row.fled ? "h-1 opacity-25" : "h-1"} />}
            </button>
          ))}
        </div>
        <ChipTags chips={[...common, ...own]} />
      </div>
    </div>
  );
}
