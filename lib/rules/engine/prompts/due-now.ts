import { refuse } from "@/lib/refusal";
import { hoardFound } from "../roster/stash";
import { calledCheck, checkTally } from "./called-checks";
import { secret } from "../events";
import { initiativeCall } from "../turns/initiative";
import { assistedSave, lastGaspSave } from "../combat/last-gasp";
import { brokenChoice, moraleCheck } from "../combat/morale";
import { findCombatant } from "../context";
import type { CommandContext, ReadContext } from "../context";
import { reminder } from "./prompts";
import type { Asking, PromptKind } from "./prompts";
import { playerRequest } from "./player-requests";
import { saveToEnd } from "../combat/saves";
import type { Combatant, Id, Prompt } from "../state";
import { hazardSave } from "../story/hazards";
import { parcelWon } from "../story/parcels";
import { fightRolled } from "../story/random-tables";

type AnyPromptKind = PromptKind<Combatant | undefined>;

const SHARED: AnyPromptKind[] = [
  initiativeCall,
  saveToEnd,
  lastGaspSave,
  assistedSave,
  moraleCheck,
  brokenChoice,
  reminder,
  hoardFound,
  playerRequest,
  checkTally,
  calledCheck,
  parcelWon,
  hazardSave,
  fightRolled,
];

export interface OpenPrompt {
  kind: AnyPromptKind;
  asking: Asking<Combatant | undefined>;
}

/** The prompt, ready to show or to answer, or nothing when its subject is gone. */
export function opened(scene: ReadContext, prompt: Prompt): OpenPrompt | undefined {
  const isIt = ({ name }: { name: string }): boolean => name === prompt.kind;
  const kind: AnyPromptKind | undefined = SHARED.find(isIt) ?? scene.rules.prompts.find(isIt);
  const all = prompt.who.flatMap((id) => findCombatant(scene, id) ?? []);
  if (!kind || (prompt.who.length > 0 && all.length === 0)) return undefined;
  const asking = { who: all[0], all, facts: kind.facts.parse(prompt.facts) };
  return kind.isDue(scene, asking) ? { kind, asking } : undefined;
}

/** Without an id, answers the one that has waited longest. */
export function answerPrompt(play: CommandContext, id: Id | null, answer: string): void {
  const { table } = play;
  const prompt = table.prompts.find((each) => id === null || each.id === id);
  const open = prompt && opened(play, prompt);
  if (!open) return id === null ? refuse("Nothing is due.") : refuse("That was answered already.", "stale");

  table.prompts = table.prompts.filter((each) => each !== prompt);
  if (answer !== "skip" && open.kind.resolve) return open.kind.resolve(play, open.asking, answer);
  if (open.kind.skipped) return open.kind.skipped(play, open.asking);
  const { title } = open.kind.question(play, open.asking, "");
  play.emit?.(secret(play, open.kind.resolve ? "skipped" : "noted", null, { facts: { title } }));
}

/** Drops the prompts that no longer apply. */
export function lapsePrompts(play: CommandContext): void {
  if (play.table.prompts.length === 0) return;
  play.table.prompts = play.table.prompts.filter((prompt) => {
    if (prompt.turnsLeft !== 0 && opened(play, prompt)) return true;
    const isRoll = prompt.turnsLeft === null && prompt.kind !== initiativeCall.name && prompt.who.length > 0;
    const who = findCombatant(play, prompt.who[0]) ?? null;
    if (isRoll) play.emit?.(secret(play, "lapsed", who, { facts: { what: prompt.kind.replaceAll("-", " ") } }));
    return false;
  });
}

/** Settles those that cannot outlast this moment. One can raise another, as when a burst kills a creature that bursts too. */
export function settlePrompts(play: CommandContext, moment: "turnEnds" | "fightEnds"): void {
  for (let prompt; (prompt = play.table.prompts.find((each) => opened(play, each)?.kind[moment]));) {
    const { kind, asking } = opened(play, prompt)!;
    play.table.prompts.splice(play.table.prompts.indexOf(prompt), 1);
    kind[moment]!(play, asking);
  }
}
