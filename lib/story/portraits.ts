import { folded } from "@/lib/words";

/** A creature's portrait goes by its name, so that a fight's own copy of it has the portrait too. */
export function creatureSubject(name: string): string {
  return `creature:${folded(name)}`;
}
