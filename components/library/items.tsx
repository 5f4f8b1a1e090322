"use client";

import type { Action } from "@/lib/rules/engine/cards";
import type { ReactNode } from "react";
import { useApi } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import type { CatalogueRow } from "@/lib/rules/engine/building";
import { capitalised, folded, plural, quoted } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { ActionButtons } from "../play/actions";
import { Input, Select } from "../ui/inputs";
import { Loaded } from "../ui/states";
import { EntryCard, EntryCards } from "./entry-card";

const YOUR_OWN = "your own";
const MOST_SHOWN = 60;

/** Magic items, and the referee's own items and powers, each with buttons that give it to someone. */
export function Items(): ReactNode {
  const { guide, view } = useCampaign();
  const rows = useApi<CatalogueRow[]>(`/rulesets/${guide.name}/catalogue`);
  const [filter, setFilter] = useKept("item filter", { text: "", chakra: "", to: "" });
  const takers = [...view.rows.filter(({ character }) => character), ...view.bench];
  const taker = takers.find(({ id }) => id === filter.to);
  const words = folded(filter.text).split(/\s+/).filter(Boolean);
  const giving = ({ kind, gifts = [] }: CatalogueRow): Action[] =>
    !taker && kind !== "item"
      ? []
      : gifts.map(({ label, name }) => ({
          label,
          hint: taker ? `Give it to ${taker.name}` : "Put it in the stash",
          line: taker ? `@${taker.id} gain ${quoted(name)}` : `stash add ${quoted(name)}`,
        }));
  return (
    <Loaded query={rows}>
      {(catalogue) => {
        const items = catalogue.filter(({ kind }) => kind === "item");
        const isNamed = (row: CatalogueRow): number => Number(words.every((word) => folded(row.name).includes(word)));
        const found = [...view.homebrew.toReversed(), ...(filter.chakra === YOUR_OWN ? [] : items)]
          .filter((row) => [YOUR_OWN, "", row.chakra].includes(filter.chakra))
          .filter((row) =>
            words.every((word) => folded([row.name, row.chakra, row.usage, ...row.lines].join(" ")).includes(word)),
          )
          .sort((a, b) => isNamed(b) - isNamed(a));
        return (
          <div className="flex min-h-0 flex-1 flex-col gap-3">
            <div className="flex flex-wrap items-center gap-2">
              <Input
                type="search"
                aria-label="Search the items"
                placeholder="Search the items"
                className="w-64"
                value={filter.text}
                onChange={({ target }) => setFilter({ ...filter, text: target.value })}
              />
              <Select
                aria-label="Kind"
                className="w-48"
                value={filter.chakra}
                onChange={({ target }) => setFilter({ ...filter, chakra: target.value })}
              >
                {[...new Set(["", YOUR_OWN, ...items.map(({ chakra }) => chakra!)])].map((chakra) => (
                  <option key={chakra} value={chakra}>
                    {capitalised(chakra) || "Every kind"}
                  </option>
                ))}
              </Select>
              <Select
                aria-label="Give to"
                className="w-52"
                value={taker?.id ?? ""}
                onChange={({ target }) => setFilter({ ...filter, to: target.value })}
              >
                <option value="">Give to the stash</option>
                {takers.map(({ id, name }) => (
                  <option key={id} value={id}>
                    Give to {name}
                  </option>
                ))}
              </Select>
              <span role="status" className="text-sm text-muted">
                {plural(found.length, "entry", "entries")}
                {found.length > MOST_SHOWN && `, of which the first ${MOST_SHOWN} are shown`}
              </span>
            </div>
            {found.length === 0 && filter.chakra === YOUR_OWN && (
              <p className="text-muted">
                Press Make my own on any item, or import a Foundry power or item, or paste a power’s text under Import.
              </p>
            )}
            <EntryCards label="Items">
              {found.slice(0, MOST_SHOWN).map((row) => (
                <EntryCard key={row.id} row={row}>
                  <div className="mt-auto flex flex-wrap items-center gap-1.5 pt-1.5">
                    {row.gifts!.length > 0 && (
                      <span className="text-sm text-muted">
                        {giving(row).length > 0
                          ? `To ${taker?.name ?? "the stash"}:`
                          : "Choose a character above, to give it."}
                      </span>
                    )}
                    <ActionButtons actions={[...giving(row), ...(row.actions ?? [])]} />
                  </div>
                </EntryCard>
              ))}
            </EntryCards>
          </div>
        );
      }}
    </Loaded>
  );
}
