import type { BestiaryEntry } from "@/lib/rules/bestiary";
import type { Encounter } from "@/lib/rules/fight/commands";
import type { Scene } from "@/lib/rules/fight/play";
import type { Id } from "@/lib/rules/fight/state";
import type { PastEntry } from "../rules/fight/health-history";

/** What the names in a line can mean. */
export interface Context {
  scene: Scene;
  /** Stands in for a WHO that is left out. */
  selected: Id[];
  /** The recent log, oldest first, for a line that corrects it. */
  log?: PastEntry[];
  bestiary: BestiaryEntry[];
  encounters: { id: Id; name: string; ready(): Encounter }[];
}
