import type { ReactNode } from "react";
import type { EncounterView } from "@/lib/server/prep/encounters";
import type { PlanView } from "@/lib/server/prep/planning";
import { dotted, rounded } from "@/lib/words";
import { PrintedCard } from "../play/printed-card";
import { describeGroup } from "./group-row";
import { SURPRISES } from "./encounter-details";
import { inWaves, waveName } from "./waves";
import Notes from "../story/notes";

/** Enough to run it from paper: who comes when, a line of hit points for each, the treasure and the stat blocks. */
export function PrintedEncounter({ encounter, weighed }: { encounter: EncounterView; weighed: PlanView }): ReactNode {
  const { name, notes, groups, ambush } = encounter;
  const { title, total, unit } = weighed.budget;
  const cards = new Map(
    (encounter.massBattle ? weighed.units : weighed.groups.map(({ card }) => card)).map((card) => [
      JSON.stringify(card),
      card,
    ]),
  );
  return (
    <div className="flex flex-col gap-3">
      <h1 className="font-serif text-3xl font-semibold">{name}</h1>
      <p>
        {dotted(
          encounter.massBattle ? "A mass battle" : `${title} ${rounded(total)} ${unit}`,
          ambush && SURPRISES[ambush],
        )}
      </p>
      <Notes text={notes} still />
      {encounter.loot && <p>Loot: {encounter.loot}</p>}
      {inWaves(groups).map(({ group, index }) => {
        const creature = weighed.groups[index]!;
        const { hp } = creature.block;
        return (
          <p key={index}>
            <b className="font-semibold">
              {waveName(group.round)}: {group.count} × {creature.name}.
            </b>{" "}
            {describeGroup(group, creature)}
            <span hidden={encounter.massBattle} className="block whitespace-pre-wrap">
              {creature.mook ? `Pool ${hp * group.count} ________________` : `${hp} ________   `.repeat(group.count)}
            </span>
          </p>
        );
      })}
      {[...weighed.hoards, ...weighed.hazards].map(({ title: what, text }, index) => (
        <p key={index}>
          <b className="font-semibold">{what}.</b> {text}
        </p>
      ))}
      <div className="columns-2 gap-8">
        {[...cards].map(([key, card]) => (
          <div key={key} className="break-inside-avoid pt-4">
            <PrintedCard card={card} />
          </div>
        ))}
      </div>
    </div>
  );
}
