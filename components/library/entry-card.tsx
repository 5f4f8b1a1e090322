import type { ReactNode } from "react";
import type { CatalogueRow } from "@/lib/rules/engine/building";
import { capitalised, dotted } from "@/lib/words";
import { ChipTag } from "../play/vitals";
import { classes } from "../ui/classes";

const AUTOMATION = { whole: "Automated", part: "Partly automated", text: "By hand" };

export function EntryCards({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul
      aria-label={label}
      tabIndex={0}
      className="grid content-start gap-3 md:min-h-0 md:grid-cols-2 md:overflow-y-auto xl:grid-cols-3"
    >
      {children}
    </ul>
  );
}

export function EntryCard({
  row,
  feats = [],
  children,
}: {
  row: CatalogueRow;
  feats?: CatalogueRow[];
  children?: ReactNode;
}): ReactNode {
  const what = row.gifts ? capitalised(row.chakra ?? row.kind) : `Level ${row.level} ${row.class ?? ""} ${row.kind}`;
  return (
    <li className="flex flex-col gap-1 rounded-xl border border-line bg-panel p-3.5">
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="min-w-0 font-serif text-lg font-semibold break-words">{row.name}</h2>
        <ChipTag chip={{ text: AUTOMATION[row.automated], tone: row.automated === "whole" ? "good" : "plain" }} />
      </div>
      <p className="text-[13px] text-gold">{dotted(what, row.usage)}</p>
      {row.lines.map((line, index) => (
        <p
          key={index}
          className={classes("text-sm break-words", /^(?:Level |Champion:|Epic:|Quirk:)/.test(line) && "text-muted")}
        >
          {line}
        </p>
      ))}
      {feats.map(({ id, usage, lines, automated }) => (
        <p key={id} className="border-t border-line pt-1 text-sm text-muted">
          <b className="font-semibold text-ink">{capitalised(usage)} feat.</b> {lines.join(" ")}{" "}
          {automated === "text" && "(By hand.)"}
        </p>
      ))}
      {children}
    </li>
  );
}
