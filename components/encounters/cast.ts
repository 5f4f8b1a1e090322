import type { CreatureSummary } from "@/lib/server/library/creatures";
import type { EncounterView } from "@/lib/server/prep/encounters";

export function castOf({ groups }: Pick<EncounterView, "groups">, creatures: CreatureSummary[]): string {
  const cast = groups.map(
    ({ creature, count, round }) =>
      `${count > 1 ? `${count} × ` : ""}${nameInCast(creatures.find(({ id }) => id === creature))}${round > 1 ? ` in round ${round}` : ""}`,
  );
  return cast.join(", ") || "No creatures yet";
}

/** Unknown while the bestiary loads. A deleted creature still plays in the encounters that have it. */
export function nameInCast(creature: { name: string; deleted?: boolean } | undefined): string {
  return creature ? `${creature.name}${creature.deleted ? " (deleted)" : ""}` : "…";
}
