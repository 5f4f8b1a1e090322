import { isRefusal } from "@/lib/refusal";
import { applyMove } from "@/lib/rules/engine/apply-move";
import type { GameEvent } from "@/lib/rules/engine/events";
import { isHiddenWord, isSwitchedOff } from "@/lib/rules/engine/modules";
import { narrate, plain } from "@/lib/rules/views/narrate";
import { folded, quoted } from "@/lib/words";
import type { Context } from "./context";
import { nameable } from "./names";
import { parseLine } from "./parse";
import { subjectWords } from "./subject-lines";
import { TABLE_VERBS } from "./table-lines";
import { SHIPPED_PAGE } from "./story/shipped-tables";
import { massBattles } from "@/lib/rules/modules/mass-battle";

export interface Preview {
  ok: boolean;
  /** What the line will do, or why it will not. */
  text: string;
  /** Whole lines that finish the word being typed. */
  completions: { label: string; line: string }[];
}

class FirstRoll extends Error {}

/** Tries the line on a copy, as far as its first roll. */
export function previewLine(line: string, context: Context): Preview {
  const completions = complete(line, context);
  const { table, rules } = context.scene;
  const events: GameEvent[] = [];
  const sentences = (): string[] =>
    narrate(rules, events, "referee")
      .map(({ says }) => plain(says))
      .slice(0, 4);
  try {
    const parsed = parseLine(line, context);
    if ("step" in parsed)
      return {
        ok: true,
        text: parsed.step === "undo" ? "Takes back the last step" : "Puts back the last step undone",
        completions,
      };
    let ids = 0;
    const dice = (sides: number, label: string): never => {
      // A roll with no name of its own is labelled with its dice.
      throw new FirstRoll(/^\d*d\d/.test(label) ? `Rolls ${label}` : `Rolls a d${sides}: ${label}`);
    };
    const applied = applyMove(table, parsed, {
      rules,
      bestiary: context.bestiary.map(({ block }) => block),
      dice,
      newId: () => `preview-${ids++}`,
      asks: true,
      listen: (event) => events.push(event),
    });
    return { ok: applied.ok, text: applied.ok ? sentences().join(". ") : applied.refusal.message, completions };
  } catch (error) {
    if (error instanceof FirstRoll) return { ok: true, text: [...sentences(), error.message].join(". "), completions };
    if (isRefusal(error)) return { ok: false, text: error.message, completions };
    throw error;
  }
}

function complete(line: string, { scene, bestiary, encounters, selected, pages }: Context): Preview["completions"] {
  const offer = (
    head: string,
    typed: string,
    labels: string[],
    asTyped = (label: string): string => label,
  ): Preview["completions"] => {
    const wanted = folded(typed);
    const fitting = [
      ...labels.filter((label) => folded(label).startsWith(wanted)),
      ...labels.filter((label) => folded(label).includes(` ${wanted}`)),
    ];
    return [...new Set(fitting)]
      .filter((label) => folded(label) !== wanted)
      .slice(0, 8)
      .map((label) => ({ label, line: `${head}${asTyped(label)} ` }));
  };

  const [, adding, name] = /^(\s*add\s+(?:\d+\s+)?)([^\d=][^=]*)$/i.exec(line) ?? [];
  if (adding)
    return offer(
      adding,
      name!,
      bestiary.map(({ block }) => block.name),
    );
  const [, running, title] = /^(\s*run\s+)(.*)$/i.exec(line) ?? [];
  if (running)
    return offer(
      running,
      title!,
      encounters.map((encounter) => encounter.name),
    );

  const [, opening, sought] = /^(\s*(?:go|show|roll on|secret on)\s+)(.*)$/i.exec(line) ?? [];
  const story = opening && pages?.story;
  const tables = story ? [...story.pages.flatMap((page) => page.tables), ...SHIPPED_PAGE.tables] : [];
  const titles =
    story &&
    offer(
      opening,
      sought!,
      / on\s/i.test(opening) ? tables.map((table) => table.name) : story.pages.map((page) => page.title),
      (label) => (/["“”]/.test(label) ? quoted(label) : label),
    );
  if (titles && titles.length > 0) return titles;

  const [, lead, verb = "", rest] = /^(\s*(?:\S+\s+)?(\w+)\s+)(\p{L}[^=]*)$/u.exec(line) ?? [];
  const [first] = Object.values(Object.hasOwn(scene.rules.verbs, verb) ? scene.rules.verbs[verb]!.arguments : {});
  const own = first && offer(lead!, rest!, [...first.choices]);
  if (own?.length) return own;
  const start = Math.max(line.lastIndexOf(" "), line.lastIndexOf(",")) + 1;
  const [head, typed] = [line.slice(0, start), line.slice(start)];
  if (!/^\p{L}/u.test(typed)) return [];
  const names = nameable(scene).map((who) => who.name);
  const tableWords = Object.keys(scene.rules.verbs).filter(
    (word) => !scene.rules.verbs[word]!.hasSubject && !isHiddenWord(scene, word),
  );
  const sharedWords = Object.keys(TABLE_VERBS).filter(
    (word) => word !== "unit" || !isSwitchedOff(scene, massBattles.key),
  );
  const afterName = subjectWords(scene);
  const before = head.trim().match(/(?:"[^"]*"|\S)+/g) ?? [];
  const quote = (label: string): string => (/[\s,:"]/.test(label) ? quoted(label) : label);

  if (before.length === 0)
    return offer(
      head,
      typed,
      [...names, ...sharedWords, "undo", "redo", ...tableWords, ...(selected.length > 0 ? afterName : [])],
      quote,
    );
  const wantsVerb = before.length === 1 && !head.endsWith(",") && !afterName.includes(before[0]!.toLowerCase());
  return Object.hasOwn(TABLE_VERBS, before[0]!.toLowerCase())
    ? []
    : offer(
        head,
        typed,
        wantsVerb ? afterName : [...names, "easy", "save", "hard", "until", "rounds", "rolled"],
        quote,
      );
}
