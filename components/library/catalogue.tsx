"use client";

import type { ReactNode } from "react";
import { useApi } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import type { CatalogueRow } from "@/lib/rules/engine/building";
import { capitalised, dotted, folded, plural } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { ChipTag } from "../play/vitals";
import { classes } from "../ui/classes";
import { Input, Select } from "../ui/inputs";
import { Loaded } from "../ui/states";

const EVERYONE = "races and general feats";
const AUTOMATION = { whole: "Automated", part: "Partly automated", text: "By hand" };
const MOST_SHOWN = 120;

/** What characters are built from, by class. A search looks through every class. */
export function Catalogue(): ReactNode {
  const { guide } = useCampaign();
  const rows = useApi<CatalogueRow[]>(`/rulesets/${guide.name}/catalogue`);
  const [filter, setFilter] = useKept("catalogue filter", { text: "", class: "barbarian", kind: "" });
  const words = folded(filter.text).split(/\s+/).filter(Boolean);
  return (
    <Loaded query={rows}>
      {(all) => {
        const featsOf = (row: CatalogueRow): CatalogueRow[] => all.filter(({ of }) => of === row.id);
        const textOf = (row: CatalogueRow): string =>
          folded(
            [row.name, row.class, row.usage, ...row.lines, ...featsOf(row).flatMap(({ lines }) => lines)].join(" "),
          );
        const isNamed = (row: CatalogueRow): number => Number(words.every((word) => folded(row.name).includes(word)));
        const found = all
          .filter((row) => row.of === null && [row.kind, ""].includes(filter.kind))
          .filter((row) =>
            words.length > 0
              ? words.every((word) => textOf(row).includes(word))
              : (row.class ?? EVERYONE) === filter.class,
          )
          .sort((a, b) => isNamed(b) - isNamed(a));
        const select = (key: "class" | "kind", values: string[]): ReactNode => (
          <Select
            aria-label={capitalised(key)}
            className="w-52"
            value={filter[key]}
            onChange={({ target }) =>
              setFilter({ ...filter, [key]: target.value, ...(key === "class" && { text: "" }) })
            }
          >
            {[...new Set(values)].map((value) => (
              <option key={value} value={value}>
                {capitalised(value) || "Every kind"}
              </option>
            ))}
          </Select>
        );
        return (
          <div className="flex min-h-0 flex-1 flex-col gap-3">
            <div className="flex flex-wrap items-center gap-2">
              <Input
                type="search"
                aria-label="Search the catalogue"
                placeholder="Search every class"
                className="w-64"
                value={filter.text}
                onChange={({ target }) => setFilter({ ...filter, text: target.value })}
              />
              {select(
                "class",
                all.map((row) => row.class ?? EVERYONE),
              )}
              {select("kind", ["", ...all.map(({ kind }) => kind)])}
              <span role="status" className="text-sm text-muted">
                {plural(found.length, "entry", "entries")}
                {found.length > MOST_SHOWN && `, of which the first ${MOST_SHOWN} are shown`}
              </span>
            </div>
            <ul
              aria-label="Catalogue"
              tabIndex={0}
              className="grid content-start gap-3 md:min-h-0 md:grid-cols-2 md:overflow-y-auto xl:grid-cols-3"
            >
              {found.slice(0, MOST_SHOWN).map((row) => (
                <EntryCard key={row.id} row={row} feats={featsOf(row)} />
              ))}
            </ul>
          </div>
        );
      }}
    </Loaded>
  );
}

function EntryCard({ row, feats }: { row: CatalogueRow; feats: CatalogueRow[] }): ReactNode {
  return (
    <li className="flex flex-col gap-1 rounded-xl border border-line bg-panel p-3.5">
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="font-serif text-lg font-semibold">{row.name}</h2>
        <ChipTag chip={{ text: AUTOMATION[row.automated], tone: row.automated === "whole" ? "good" : "plain" }} />
      </div>
      <p className="text-[13px] text-gold">{dotted(`Level ${row.level} ${row.class ?? ""} ${row.kind}`, row.usage)}</p>
      {row.lines.map((line, index) => (
        <p key={index} className={classes("text-sm", line.startsWith("Level ") && "text-muted")}>
          {line}
        </p>
      ))}
      {feats.map(({ id, usage, lines, automated }) => (
        <p key={id} className="border-t border-line pt-1 text-sm text-muted">
          <b className="font-semibold text-ink">{capitalised(usage)} feat.</b> {lines.join(" ")}{" "}
          {automated === "text" && "(By hand.)"}
        </p>
      ))}
    </li>
  );
}
