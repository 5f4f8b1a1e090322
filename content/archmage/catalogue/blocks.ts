// Short ways to write the catalogue's commonest rules. Each only builds data.

import type {
  AttackRule,
  Bonus,
  EntryData,
  Feat,
  Formula,
  Lasting,
  Patch,
  Reach,
  Rule,
  Stat,
  Step,
  Subject,
  Test,
  Trigger,
} from "@/lib/rules/games/archmage/catalogue/vocabulary";

type Of<Kind> = Step & { kind: Kind };
const tested = (tests: Test[]): { if?: Test[] } => (tests.length > 0 ? { if: tests } : {});

export const bonus = (stat: Stat | Stat[], amount: Formula, ...tests: Test[]): Bonus => ({
  stat,
  amount,
  ...tested(tests),
});
/** For a stat that is only on or off. */
export const has = (stat: Stat, ...tests: Test[]): Bonus => ({ stat, ...tested(tests) });
export const resist = (type: string, from: Formula, ...tests: Test[]): Bonus => ({
  ...bonus("resist", from, ...tests),
  type,
});
export const during = <Kind extends Rule>(name: string, rule: Kind): Kind => ({ ...rule, while: name });
export const shared = <Kind extends Rule>(reach: Reach, rule: Kind): Kind => ({ ...rule, for: reach });

export const damage = (amount: Formula, type?: string): Of<"damage"> => ({ kind: "damage", amount, type });
export const ongoing = (amount: Formula, type?: string): Of<"ongoing"> => ({ kind: "ongoing", amount, type });
export const heal = (amount: Formula): Step => ({ kind: "heal", amount });
export const temp = (amount: Formula): Step => ({ kind: "temp", amount });
export const condition = (name: Of<"condition">["name"], lasts: Lasting = "end-source"): Step => ({
  kind: "condition",
  name,
  lasts,
});
export const modifier = (stats: Of<"modifier">["stats"], amount: Formula, lasts: Lasting): Step => ({
  kind: "modifier",
  stats,
  amount,
  lasts,
});
export const tag = (label: string, lasts: Lasting = "battle"): Step => ({ kind: "tag", label, lasts });
export const stance = (name: string, lasts: Lasting = "battle", more: Partial<Of<"stance">> = {}): Step => ({
  kind: "stance",
  name,
  lasts,
  ...more,
});
export const endStance = (name: string): Step => ({ kind: "endStance", name });
export const recover = (terms: Partial<Of<"recover">> = {}): Step => ({ kind: "recover", ...terms });
export const save = (terms: Partial<Of<"save">> = {}): Step => ({ kind: "save", ...terms });
export const strike = (attack: string, terms: Partial<Of<"attack">> = {}): Step => ({
  kind: "attack",
  attack,
  ...terms,
});
export const regain = (power = "this", terms: Partial<Of<"regain">> = {}): Step => ({
  kind: "regain",
  power,
  to: "owner",
  ...terms,
});
export const call = (rule: string): Step => ({ kind: "call", rule });
export const note = (text: string): Step => ({ kind: "note", text, to: "self" });
export const gain = (counter: string, amount: Formula): Step => ({ kind: "gain", counter, amount, to: "owner" });
export const summon = (creature: string, number?: Formula, as: Of<"summon">["as"] = "summons"): Step => ({
  kind: "summon",
  creature,
  as,
  number,
  to: "owner",
});
/** Each row is the highest face that gives it, a name for the log, and its steps. */
export const table = (die: number, ...rows: [upTo: number, name: string, ...steps: Step[]][]): Step => ({
  kind: "table",
  die,
  rows: rows.map(([upTo, name, ...steps]) => ({ upTo, name, do: steps })),
});
export const escalationBy = (amount: Formula): Step => ({ kind: "escalation", amount, to: "self" });
export const ROLL_ESCALATION: Step = { kind: "escalation", amount: "1d6", set: true, to: "self" };
export const DISENGAGE: Step = { kind: "disengage", to: "self" };
export const POP_FREE: Of<"popFree"> = { kind: "popFree" };
export const ESCALATE: Step = { kind: "escalation", amount: 1, to: "self" };

export const to = (subject: Subject, step: Step, count?: Formula): Step => ({ ...step, to: subject, count });
export const onSelf = (step: Step): Step => to("self", step);
export const when = (step: Step, ...tests: Test[]): Step => ({ ...step, if: tests });
export const onHit = (step: Step, ...tests: Test[]): Step => when(step, "hit", ...tests);
export const onMiss = (step: Step, ...tests: Test[]): Step => when(step, "miss", ...tests);

export const HALF_ON_MISS = has("halfOnMiss");
export const HALVED = bonus("damageTaken", 0.5);
export const DEFENCES: Stat[] = ["ac", "pd", "md"];
export const REROLL = { keep: "new" } as const;
export const ALLY = { at: "ally" } as const;
export const FRIEND = { at: "friend" } as const;
export const ENEMY = { at: "enemy" } as const;
export const ANOTHER_ENEMY = { at: "another enemy" } as const;

type Terms = Omit<Trigger, "on">;

export const action = (terms: Terms): Trigger => ({ on: "use", action: "standard", ...terms });
export const quick = (terms: Terms): Trigger => action({ action: "quick", ...terms });
export const free = (terms: Terms): Trigger => action({ action: "free", ...terms });
/** Only another rule sets it off. */
export const called = (terms: Terms): Trigger => ({ on: "called", ...terms });
/** Points that other powers spend, by naming it as their `pool`. */
export const counter = (name: string, short: string, usage: "battle" | "daily", uses: Formula): Trigger =>
  called({ name, counter: short, usage, uses });
export const offered = (on: Trigger["on"], tests: Test[], terms: Terms): Trigger => ({
  on,
  offer: "ask",
  ...tested(tests),
  ...terms,
});
export const whenever = (on: Trigger["on"], tests: Test[], terms: Terms): Trigger => ({
  on,
  ...tested(tests),
  ...terms,
});
export const flexible = (tests: Test[], terms: Terms): Trigger =>
  offered("roll", tests, { offer: "flexible", ...terms });

/** A stance that is spent on its bearer's next attack. */
export const nextAttack = (name: string, bonuses: Bonus[], ...tests: Test[]): Trigger =>
  during(name, whenever("declare", tests, { ends: true, bonuses }));

/** A use a day that starts a stance of this name, for the rest of a battle. */
export const forOneBattle = (name: string, ...rules: Rule[]): Record<string, Rule> => ({
  [name]: free({ name, usage: "daily", do: [onSelf(stance(name))] }),
  ...Object.fromEntries(rules.map((rule, index) => [`${name} ${index}`, during(name, rule)])),
});

/** Values that change with the character's level, from level 1. */
export const byLevel = (lists: Record<string, Formula[]>): Pick<EntryData, "values" | "levels"> => {
  const at = (level: number): Patch => ({
    values: Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list[level - 1]!])),
  });
  const isNew = (level: number): boolean => Object.values(lists).some((list) => list[level - 1] !== list[level - 2]);
  return {
    ...at(1),
    levels: Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10].filter(isNew).map((level) => [level, at(level)])),
  };
};

/** A power that is used, with one rule called "use". */
export const used = (terms: Terms, more: Record<string, Rule> = {}): { rules: Record<string, Rule> } => ({
  rules: { use: action(terms), ...more },
});

export const attacks = (
  attack: AttackRule,
  terms: Terms = {},
  more: Record<string, Rule> = {},
): { rules: Record<string, Rule> } => used({ attack, ...terms }, more);

/** A daily spell whose effect is all in its text. */
export const described = (name: string, level: number, text: string, terms: Terms = {}): EntryData => ({
  ...{ name, kind: "spell", level, text, peaceful: true },
  ...used({ usage: "daily", ...terms }),
});

export const feat = (text: string, patch: Patch = {}): Feat => ({ text, ...patch });
export const setting = (text: string, values: Patch["values"]): Feat => ({ text, values });
export const ruling = (text: string, rules: Patch["rules"]): Feat => ({ text, rules });
export const rechargeOn = (needs: number): Feat =>
  ruling(`It recharges on ${needs}+.`, { use: { usage: "recharge", recharge: needs } });

/** Adventurer, champion and epic. */
export const feats = (adventurer?: Feat | null, champion?: Feat | null, epic?: Feat): EntryData["feats"] => ({
  ...(adventurer && { adventurer }),
  ...(champion && { champion }),
  ...(epic && { epic }),
});

/** The bard and the wizard both have it. */
export const charmPerson = (ability: string): EntryData => ({
  ...{ name: "Charm Person", kind: "spell", peaceful: true, values: { hp: [40, 64, 96, 160, 266] } },
  text: "Not in a fight. It takes you for a friend until your side turns on it, and then saves each turn. A miss by 4 or more is noticed.",
  ...attacks(
    { range: "ranged", with: ability, vs: "md", only: ["target hp $hp"], then: [onHit(tag("Charmed"))] },
    { usage: "daily" },
  ),
});

/** Gives a rule or a step its own words on the card. With none, it is left off. */
export const worded = <Part extends Rule | Step>(part: Part, words = ""): Part => ({ ...part, words });
