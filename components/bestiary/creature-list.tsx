"use client";

import { usePathname } from "next/navigation";
import type { UseQueryResult } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { Input } from "@/components/ui/inputs";
import { Empty, Loaded } from "@/components/ui/states";
import type { ApiError } from "@/lib/client/api";
import { useApi } from "@/lib/client/queries";
import { searchCreatures } from "@/lib/client/search";
import { useKept } from "@/lib/client/storage";
import type { CreatureSummary } from "@/lib/server/library/creatures";
import { Select } from "../ui/inputs";
import { creatureSubject } from "@/lib/story/portraits";
import { Token } from "../play/token";

const MOST_SHOWN = 150;
const NONE: CreatureSummary[] = [];

export function useCreaturesPath(): string {
  return `/rulesets/${useCampaign().guide.name}/creatures`;
}

export function useCreatures(): UseQueryResult<CreatureSummary[], ApiError> {
  return useApi(useCreaturesPath());
}

interface Props {
  chosen?: string | null;
  onChoose: (creature: CreatureSummary) => void;
  /** Shown at the end of each row. */
  mark?: (creature: CreatureSummary) => ReactNode;
  /** Offers to leave out those that are far too weak or strong. */
  suits?: (creature: CreatureSummary) => boolean;
}

export function CreatureList({ chosen, onChoose, mark, suits }: Props): ReactNode {
  const { portraits } = useCampaign().view;
  const creatures = useCreatures();
  const [text, setText] = useKept(`${useCreaturesPath()} search ${usePathname()}`, "");
  const [byRank, setByRank] = useState(false);
  const [ownOnly, setOwnOnly] = useState(false);
  const [suitedOnly, setSuitedOnly] = useState(false);
  const [filters, setFilters] = useState<Record<string, string>>({});
  const matching = searchCreatures(creatures.data ?? NONE, text).filter(
    (creature) =>
      (creature.custom || !ownOnly) &&
      (!suitedOnly || (suits?.(creature) ?? true)) &&
      Object.entries(filters).every(([facet, value]) => !value || creature.facets[facet] === value),
  );
  const found = byRank ? matching.toSorted((a, b) => a.rank - b.rank) : matching;
  return (
    <>
      <Input
        type="search"
        aria-label="Search the bestiary"
        placeholder="Search by name, level or role"
        className="w-full shrink-0"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key }) => key === "Enter" && found[0] && onChoose(found[0])}
      />
      <Facets creatures={creatures.data ?? NONE} chosen={filters} onChange={setFilters} />
      <div className="flex flex-wrap gap-1.5">
        {suits && (
          <Button size="small" aria-pressed={suitedOnly} onClick={() => setSuitedOnly(!suitedOnly)}>
            {suitedOnly && "✓ "}For this party
          </Button>
        )}
        <Button size="small" aria-pressed={byRank} onClick={() => setByRank(!byRank)}>
          {byRank && "✓ "}Weakest first
        </Button>
        <Button size="small" aria-pressed={ownOnly} onClick={() => setOwnOnly(!ownOnly)}>
          {ownOnly && "✓ "}Only mine
        </Button>
      </div>
      <Loaded query={creatures}>
        {() => (
          <ul aria-label="Creatures" className="min-h-0 flex-1 divide-y divide-line overflow-y-auto">
            {found.slice(0, MOST_SHOWN).map((creature) => (
              <li key={creature.id} className="[contain-intrinsic-size:auto_3.4rem] [content-visibility:auto]">
                <button
                  type="button"
                  aria-current={creature.id === chosen}
                  onClick={() => onChoose(creature)}
                  className={classes(
                    "flex w-full items-center justify-between gap-2 px-2 py-2 text-left hover:bg-raised",
                    creature.id === chosen && "bg-raised",
                  )}
                >
                  <Token
                    face={{ token: creature.token, portrait: portraits[creatureSubject(creature.name)] ?? null }}
                    className="size-8 text-muted"
                  />
                  <span className="min-w-0 flex-1">
                    <span className={classes("block font-semibold", creature.id === chosen && "text-gold")}>
                      {creature.name}
                    </span>
                    <span className="block text-xs text-muted">
                      {creature.summary}
                      {creature.custom && " · yours"}
                    </span>
                  </span>
                  {mark?.(creature)}
                </button>
              </li>
            ))}
            {found.length === 0 && (
              <li>
                <Empty>No creature matches.</Empty>
              </li>
            )}
            {found.length > MOST_SHOWN && (
              <li>
                <Empty>{found.length - MOST_SHOWN} more. Search to narrow them down.</Empty>
              </li>
            )}
          </ul>
        )}
      </Loaded>
    </>
  );
}

function Facets({
  creatures,
  chosen,
  onChange,
}: {
  creatures: CreatureSummary[];
  chosen: Record<string, string>;
  onChange: (chosen: Record<string, string>) => void;
}): ReactNode {
  const all = useMemo(
    () =>
      Object.keys(creatures[0]?.facets ?? {}).map((facet) => ({
        facet,
        values: [...new Set(creatures.map(({ facets }) => facets[facet]!))]
          .filter(Boolean)
          .sort((a, b) => a.localeCompare(b, "en", { numeric: true })),
      })),
    [creatures],
  );
  return (
    <div className="flex flex-wrap gap-1.5">
      {all.map(({ facet, values }) => (
        <Select
          key={facet}
          aria-label={`Filter by ${facet.toLowerCase()}`}
          className={classes("h-7! flex-auto px-1! text-[13px] field-sizing-content", chosen[facet] && "border-gold!")}
          value={chosen[facet] ?? ""}
          onChange={({ target }) => onChange({ ...chosen, [facet]: target.value })}
        >
          <option value="">{facet}</option>
          {values.map((value) => (
            <option key={value}>{value}</option>
          ))}
        </Select>
      ))}
    </div>
  );
}
