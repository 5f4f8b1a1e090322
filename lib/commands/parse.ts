import { isRefusal, refuse } from "@/lib/refusal";
import type { Command } from "@/lib/rules/engine/commands";
import type { Move } from "@/lib/rules/engine/apply-move";
import { playerRequest } from "@/lib/rules/engine/prompts/player-requests";
import type { Id } from "@/lib/rules/engine/state";
import { playersScene } from "@/lib/rules/views/players";
import type { Context } from "./context";
import { resolveWho, takeNames } from "./names";
import { isSubjectVerb, readSubjectLine } from "./subject-lines";
import { TABLE_VERBS } from "./table-lines";
import { Words } from "./words";
import { readVerbLine } from "./verb-lines";
import { wanderersHere, STORY_VERBS } from "./story/lines";

/** Undo works on the log, which the rules never see. */
export interface Step {
  step: "undo" | "redo";
  entry: Id | null;
}

/** Lines whose last words are a person's own text, and so never their dice. */
const FREE_TEXT = /^(?:title|notes|stash|pc|run|rule|timer|jot|ruling|resume)$/;

export function parseLine(line: string, context: Context): Move | Step {
  if (!context.pages) return parsePlayLine(line, context);
  const known = { ...context, ...context.pages };
  try {
    const parsed = parsePlayLine(line, context);
    return "step" in parsed ? parsed : { ...parsed, wanderers: wanderersHere(known) };
  } catch (error) {
    // These verbs come second, since "go -5" has always been damage to a goblin.
    const words = new Words(line);
    const verb = words.take("a verb").bare;
    const isAboutSomeone = verb === "go" && /^[+-]/.test(words.next);
    if (!isRefusal(error) || !Object.hasOwn(STORY_VERBS, verb) || isAboutSomeone) throw error;
    const dice = ["go", "show"].includes(verb) ? {} : takeOwnDice(words);
    const command = STORY_VERBS[verb]!(words, known);
    words.end();
    return { command, ...dice };
  }
}

function parsePlayLine(line: string, context: Context): Move | Step {
  const words = new Words(line);
  if (words.isEmpty) refuse("Type a command, such as: add 3 goblin. Press ? for the list.");
  const step = words.accept("undo", "redo");
  if (step) {
    const entry = words.takeId();
    words.end();
    return { step, entry };
  }
  const dice = FREE_TEXT.test(words.next) ? {} : takeOwnDice(words);
  const command = readCommand(words, context);
  words.end();
  return allowedRequest(command, context) ?? { command, ...dice };
}

/** The referee's answer to a player's request stands for what the player sent, read as the player would mean it now. */
function allowedRequest(command: Command, context: Context): Move | undefined {
  const { table, audience } = context.scene;
  if (command.do !== "answer" || command.answer === "skip" || audience !== "referee") return undefined;
  const prompt = table.prompts.find(({ id }) => command.prompt === null || id === command.prompt);
  if (prompt?.kind !== playerRequest.name) return undefined;
  const { id: allows, who } = prompt;
  const facts = playerRequest.facts.parse(prompt.facts);
  if ("patch" in facts) return { command: { do: "patch", id: who[0]!, patch: facts.patch }, allows };
  const scene = playersScene(table, table.partyId);
  return { ...(parseLine(facts.line, { ...context, scene, selected: who }) as Move), allows };
}

/** Whether reading this line needs the bestiary or the prepared encounters. */
export function needsLibrary(line: string): boolean {
  return /^\s*(?:add|run|unit|meet|parcel)\b/i.test(line);
}

export function needsEncounters(line: string): boolean {
  return /^\s*(?:run|meet|parcel)\b/i.test(line);
}

export function takeFaces(words: Words): number[] {
  const faces = words
    .takeText()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (faces.length === 0) refuse("Give the faces that the dice show, as in: rolled 14 6.");
  return faces.map((face) => new Words(face).takeNumber("a die's face"));
}

function takeOwnDice(words: Words): Pick<Move, "faces" | "given"> {
  const rolled = words.takeFrom("rolled");
  if (rolled) return { faces: takeFaces(rolled) };
  const [word, total] = words.takeEnding(/^(?:total -?\d{1,7}|pass|fail)$/, 2) ?? [];
  if (!word) return {};
  return { given: total ? { total: Number(total.bare) } : { outcome: word.bare as "pass" | "fail" } };
}

function readCommand(words: Words, context: Context): Command {
  const { scene, selected } = context;
  const verb = words.next;
  if (Object.hasOwn(TABLE_VERBS, verb)) {
    words.take("a verb");
    return TABLE_VERBS[verb]!(words, context);
  }
  if (Object.hasOwn(scene.rules.verbs, verb) && !scene.rules.verbs[verb]!.hasSubject) {
    words.take("a verb");
    return readVerbLine(verb, words, scene, []);
  }
  if (!isSubjectVerb(verb, scene))
    return readSubjectLine(words, scene, resolveWho(scene, takeNames(words, scene, "a name")));
  if (selected.length === 0) refuse(`Say who, as in: ada ${verb}. Or select a row first.`);
  return readSubjectLine(words, scene, resolveWho(scene, selected.map((id) => `@${id}`).join(",")));
}
