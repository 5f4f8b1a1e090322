import type { CreatureSummary } from "@/lib/server/library/creatures";
import type { EncounterView } from "@/lib/server/prep/encounters";

export function castOf({ groups }: Pick<EncounterView, "groups">, creatures: CreatureSummary[]): string {
  const cast = groups.map(
    ({ creature, count, round }) =>
      `${count > 1 ? `${count} × ` : ""}${creatures.find(({ id }) => id === creature)?.name ?? "…"}${round > 1 ? ` in round ${round}` : ""}`,
  );
  return cast.join(", ") || "No creatures yet";
}
