import { compileDice } from "@/lib/dice/compile";
import { checked, refuse } from "@/lib/refusal";
import type { AttackOrder } from "@/lib/rules/engine/combat/attacks";
import type { Command, TargetedCommand, Who } from "@/lib/rules/engine/commands";
import { combatant, partyOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { name as nameSchema, text } from "@/lib/rules/engine/schemas";
import { listed } from "@/lib/words";
import { pluckKeys } from "./adding";
import { isCondition, readCondition, readModifier, readOngoing, readTag, takeType } from "./effect-lines";
import { lookUp, resolveOne, resolveWho, takeNames } from "./names";
import type { Word, Words } from "./words";
import { readVerbLine } from "./verb-lines";
import { isHiddenWord } from "@/lib/rules/engine/modules";

type Reader = (words: Words, scene: ReadContext, who: Who[]) => TargetedCommand | Command;

const FOR_ONE_MOOK = [
  "damage",
  "heal",
  "hit",
  "attack",
  "odds",
  "add-effect",
  "remove-effect",
  "kill",
  "engage",
  "verb",
];

const plainly =
  (order: TargetedCommand): Reader =>
  () =>
    order;
const targets = (words: Words, scene: ReadContext): Who[] => resolveWho(scene, takeNames(words, scene, "a target"));
const target = (words: Words, scene: ReadContext): Who => resolveOne(scene, takeNames(words, scene, "a target"));
const moving =
  (where: "before" | "after"): Reader =>
  (words, scene, who) => ({ do: "move", who, where, other: target(words, scene).id });

/** The verbs that follow a WHO, in every ruleset. */
export const SUBJECT_VERBS: Record<string, Reader> = {
  init(words, _, who) {
    const total = words.isEmpty ? null : words.takeNumber("the initiative", -99, 999);
    return { do: "initiative", calls: who.map(({ id }) => ({ id, total })) };
  },
  temp: (words) => ({ do: "temp", dice: dice(words.take("an amount").text) }),
  hp: (words) => ({ do: "set-hp", amount: words.takeNumber("the hit points") }),
  max: (words) => ({ do: "set-max", amount: words.takeNumber("the maximum", 1) }),
  rolls(words, _, [who]) {
    const text = dice(words.take("the dice").text);
    return { do: "roll", dice: text, note: words.takeText(), secret: false, by: who!.id };
  },
  coins(words) {
    if (!/^[+-]\d/.test(words.next)) refuse("Say what is gained or spent, as in: coins +50, or coins -20.");
    return { do: "coins", amount: words.takeNumber("the gold") };
  },
  take(words, scene) {
    const typed = words.takeText() || refuse("Name something in the stash.");
    const found = lookUp(partyOf(scene).stash.items, ({ name }) => name, typed, "item");
    if (!Array.isArray(found)) return { do: "take", item: found.id };
    return refuse(
      found.length > 0
        ? `"${typed}" could be ${listed(
            found.map(({ name }) => name),
            "or",
          )}.`
        : `The stash has no "${typed}".`,
    );
  },
  restore(words, scene) {
    const onto = words.takeFrom("onto");
    const hp = words.takeNumber("the hit points to give back", 0);
    const temp = words.isEmpty ? 0 : words.takeNumber("the temporary hit points to give back", 0);
    const amount = words.isEmpty ? hp + temp : words.takeNumber("the damage to move", 0);
    return { do: "restore", hp, temp, amount, onto: onto ? target(onto, scene) : null };
  },
  hit(words, scene) {
    const natural = words.takeFrom("nat");
    const call = {
      total: words.takeNumber("the total to hit", -99, 999),
      damage: words.takeNumber("the damage", 0),
      natural: natural?.takeNumber("the natural roll") ?? null,
    };
    const options = { ...takeOptions(words, scene, "hit"), ...(natural && takeOptions(natural, scene, "hit")) };
    return { do: "hit", call: { ...call, options, type: takeType(words) || (natural ? takeType(natural) : "") } };
  },
  attack: (words, scene, who) => ({
    do: "attack",
    who,
    targets: targets(words, scene),
    ...attackDetails(words, scene, who),
  }),
  odds(words, scene, who) {
    const [aimed, attack] = [words.pluckValue("target"), words.pluckValue("attack")];
    const at = aimed ? resolveOne(scene, aimed.raw) : target(words, scene);
    return { do: "odds", who, target: at, ...attackDetails(words, scene), ...(attack && { name: attack.text }) };
  },
  no: (words) => ({
    do: "remove-effect",
    name: words.takeText().replace(/^last[ -]?gasp$/i, "lastgasp") || refuse("Say what ends, as in: no dazed."),
  }),
  mod: readModifier,
  tag: (words, scene) => readTag(words, scene),
  ongoing: readOngoing,
  lastgasp: (words) => ({
    do: "last-gasp",
    fate: checked(text(80), words.pluckValue("fate")?.text ?? words.takeText(), ["fate"]),
  }),
  assist: (words, scene) => ({ do: "assist", target: target(words, scene).id }),
  morale: (words, _, who) => ({
    do: "morale",
    who,
    modifier: words.isEmpty ? 0 : words.takeNumber("the modifier", -99, 99),
  }),
  engage: (words, scene) => ({ do: "engage", targets: targets(words, scene) }),
  free: (words, scene) => ({ do: "free", targets: words.isEmpty ? [] : targets(words, scene) }),
  side: (words) => ({ do: "side", side: words.accept("party", "foes") ?? null }),
  split: (words) => ({ do: "split", count: words.takeNumber("the number of mooks that leave", 1) }),
  reinforce: (words) => ({ do: "reinforce", count: words.takeNumber("the number of new mooks", 1) }),
  alias: (words) => ({ do: "alias", name: checked(text(80), words.takeText(), ["alias"]) }),
  rename: (words) => ({ do: "rename", name: checked(nameSchema, words.takeText(), ["name"]) }),
  march: (words, _, who) => ({
    do: "march",
    who,
    place: words.isEmpty ? 1 : words.takeNumber("the place from the front", 1, 500),
  }),
  before: moving("before"),
  after: moving("after"),
  flee: plainly({ do: "break", how: "fled" }),
  surrender: plainly({ do: "break", how: "surrendered" }),
  refuse: plainly({ do: "break", how: "refuses" }),
  return: plainly({ do: "break", how: null }),
  shoots: plainly({ do: "shoots", shoots: true }),
  melee: plainly({ do: "shoots", shoots: false }),
  ...Object.fromEntries(
    (["hide", "show", "remove", "join", "delay", "ready", "act", "disengage", "kill", "down"] as const).map((verb) => [
      verb,
      plainly({ do: verb }),
    ]),
  ),
};

export function isSubjectVerb(word: string, { rules }: ReadContext): boolean {
  const own = Object.hasOwn(rules.verbs, word) && rules.verbs[word]!.hasSubject;
  return own || Object.hasOwn(SUBJECT_VERBS, word) || isCondition(word) || /^[+-]/.test(word);
}

/** What can follow a name, for hints and completions. */
export function subjectWords(scene: ReadContext): string[] {
  const { verbs, conditions, schedule } = scene.rules;
  const shared = Object.keys(SUBJECT_VERBS).filter(
    (verb) => schedule.missilesFirst || !["shoots", "melee"].includes(verb),
  );
  const all = [...Object.keys(conditions), ...shared, ...Object.keys(verbs).filter((verb) => verbs[verb]!.hasSubject)];
  return [...new Set(all)].filter((word) => !isHiddenWord(scene, word));
}

export function readSubjectLine(words: Words, scene: ReadContext, who: Who[]): Command {
  const { bare: verb, text: typed } = words.take("what happens, such as -7, dazed or attack,");
  if (!isSubjectVerb(verb, scene)) {
    const near = subjectWords(scene).filter((each) => each.startsWith(verb.slice(0, 2)));
    const hint =
      verb && near.length > 0 ? `Did you mean ${listed(near, "or")}?` : "Try -7, +7, a condition, attack or hit.";
    refuse(`"${typed}" is not a verb or a condition. ${hint} For a free label, type: tag ${typed}.`);
  }
  const command = readVerb(verb, words, scene, who);
  words.end();
  if (who.some(({ mook }) => mook) && !FOR_ONE_MOOK.includes(command.do)) {
    refuse(`"${verb}" is for a whole mob. To treat one mook apart, first: split 1.`);
  }
  return (command.do === "initiative" || command.do === "roll" ? command : { who, ...command }) as Command;
}

function readVerb(verb: string, words: Words, scene: ReadContext, who: Who[]): TargetedCommand | Command {
  if (/^[+-]/.test(verb)) {
    const amount = dice(verb.slice(1) || words.take("an amount").text);
    return verb.startsWith("-") ? { do: "damage", dice: amount, type: takeType(words) } : { do: "heal", dice: amount };
  }
  // While its module is off, a word such as "poisoned" is only a label.
  if (isCondition(verb) && isHiddenWord(scene, verb)) return readTag(words, scene, verb);
  if (Object.hasOwn(scene.rules.verbs, verb) && scene.rules.verbs[verb]!.hasSubject)
    return readVerbLine(verb, words, scene, who);
  return Object.hasOwn(SUBJECT_VERBS, verb)
    ? SUBJECT_VERBS[verb]!(words, scene, who)
    : readCondition(verb, words, scene);
}

function dice(amount: string): string {
  if (/^[+-]?-\d/.test(amount)) refuse("An amount cannot be negative. Leave out the sign.");
  if (/^\d+$/.test(amount) && Number(amount) > 1_000_000) refuse("An amount can be at most 1,000,000.");
  return compileDice(amount).text;
}

function attackDetails(
  words: Words,
  scene: ReadContext,
  attackers: Who[] = [],
): Pick<AttackOrder, "name" | "modifier" | "options" | "riders"> {
  const modifiers = words.pluck(({ bare }) => /^[+-]\d{1,2}$/.test(bare));
  const options = takeOptions(words, scene, "attack");
  const modifier = modifiers.reduce((sum, { bare }) => sum + Number(bare), 0);
  const rest = words.takeAll();
  const textOf = (some: Word[]): string => some.map(({ text }) => text).join(" ");
  // An attack may be called "Gore with tusks", and a power "Roll With It".
  const hasWithInName = (who: Who): boolean =>
    scene.rules.display.card(scene, combatant(scene, who.id)).attacks.some(({ name }) => /\bwith\b/i.test(name));
  const starts = rest.flatMap(({ bare }, index) => (bare === "with" && scene.rules.combat.takesRiders ? index : []));
  const beforeQuotes = starts.filter((index) => rest[index + 1]?.bare === "");
  const cuts =
    beforeQuotes.length > 0 || attackers.some((who) => starts.length > 0 && hasWithInName(who))
      ? beforeQuotes
      : starts.slice(0, 1);
  const riders = cuts.map((start, index) => textOf(rest.slice(start + 1, cuts[index + 1])));
  return { options, modifier, name: textOf(rest.slice(0, cuts[0])), riders };
}

function takeOptions(words: Words, { rules }: ReadContext, line: "attack" | "hit"): Record<string, string> {
  const known = rules.combat.options[line];
  const flags = words.pluck(({ bare }) => known.includes(bare)).map(({ bare }) => [bare, ""] as const);
  const keys = pluckKeys(words);
  const unknown = Object.keys(keys).find((key) => !known.includes(key));
  if (unknown) refuse(`There is no option "${unknown}" here. Try ${listed(known, "or")}.`);
  return {
    ...Object.fromEntries(flags),
    ...Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, value.toLowerCase()])),
  };
}
