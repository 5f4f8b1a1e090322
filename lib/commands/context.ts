import type { BestiaryEntry } from "@/lib/rules/bestiary";
import type { Encounter } from "@/lib/rules/fight/commands";
import type { Scene } from "@/lib/rules/fight/play";
import type { Id } from "@/lib/rules/fight/state";

/** What the names in a line can mean. */
export interface Context {
  scene: Scene;
  /** Stands in for a WHO that is left out. */
  selected: Id[];
  bestiary: BestiaryEntry[];
  encounters: { id: Id; name: string; ready(): Encounter }[];
}
