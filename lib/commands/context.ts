import type { BestiaryEntry } from "@/lib/rules/prep/bestiary";
import type { Encounter } from "@/lib/rules/engine/commands";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Id } from "@/lib/rules/engine/state";
import type { PastEntry } from "@/lib/rules/engine/history/health-history";
import type { StoryContext } from "./story/context";

/** What the names in a line can mean. */
export interface Context {
  scene: ReadContext;
  /** Stands in for a WHO that is left out. */
  selected: Id[];
  /** The recent log, oldest first, for a line that corrects it. */
  log?: PastEntry[];
  /** The referee's pages, for a line that needs them. */
  pages?: StoryContext;
  bestiary: BestiaryEntry[];
  encounters: { id: Id; name: string; ready(): Encounter }[];
}
