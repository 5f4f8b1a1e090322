import { z } from "zod";
import { CLASSES, POISONS } from "@/content/spellcraft/tables";
import { keysOf } from "@/lib/json";
import { setTimer } from "@/lib/rules/engine/turns/clock";
import { addEffect, endCondition, endEffects, hasCondition } from "@/lib/rules/engine/combat/effects";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import { hurt, kill, setMaxHp } from "@/lib/rules/engine/combat/hit-points";
import { moraleOf, setBroken } from "@/lib/rules/engine/combat/morale";
import { findPlace, isMob, nameOf, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { callForSave } from "@/lib/rules/engine/prompts/prompts";
import type { Asking, PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { makeCheck, rollFor } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Combatant, Effect } from "@/lib/rules/engine/state";
import type { Ability } from "@/lib/rules/engine/schemas";
import { inOrder } from "@/lib/rules/engine/turns/lineup";
import { refuse } from "@/lib/refusal";
import { savingThrow } from "../characters/checks";
import { spellcraftState } from "../state";
import { isImmune, TEMPORARY, wound } from "./damage";
import {
  abilityModifier,
  changeSheet,
  isOfRace,
  kindsOf,
  levelOf,
  MINUTES_A_TURN,
  sheetOf,
  TOP_LEVEL,
} from "../numbers";

const threatDetails = z
  .object({
    /** Words that bonuses apply against, such as "magic evil". */
    against: z.string(),
    modifier: z.number(),
    mook: z.int().nullable(),
    minutes: z.number().nullable(),
    amount: z.number(),
    /** Of the damage. */
    type: z.string(),
    /** What one who is drained of life rises as. */
    spawns: z.string(),
    /** Of the poison. */
    class: z.int(),
    /** The poison is running already. */
    again: z.boolean(),
  })
  .partial();
export type ThreatDetails = z.infer<typeof threatDetails>;

type Outcome = (play: CommandContext, who: Combatant, facts: ThreatDetails) => void;

interface Threat {
  words: string;
  ability: Ability;
  fails: Outcome;
  passes?: Outcome;
}

const mookOf = (facts: ThreatDetails): number | null => facts.mook || null;

export function impose(
  play: CommandContext,
  who: Combatant,
  name: string,
  minutes: number | null,
  mook: number | null = null,
): void {
  addEffect(play, who, mook, { kind: "condition", name }, minutes ? { kind: "minutes", minutes } : { kind: "never" });
}

const leaves =
  (name: string): Outcome =>
  (play, who, facts) =>
    impose(play, who, name, facts.minutes || null, mookOf(facts));
/** A second casting takes the place of the first. */
export function note(
  play: CommandContext,
  who: Combatant,
  text: string,
  minutes: number | null,
  mook: number | null,
): void {
  who.effects = who.effects.filter((effect) => !(isTag(effect, text) && effect.mook === mook));
  addEffect(play, who, mook, { kind: "tag", text }, minutes ? { kind: "minutes", minutes } : { kind: "never" });
}

const isTag = ({ what }: Effect, text: string): boolean => what.kind === "tag" && what.text === text;

const noted =
  (text: string): Outcome =>
  (play, who, facts) =>
    note(play, who, text, facts.minutes || null, mookOf(facts));

const BELIEVES = "Believes the illusion";
const takes =
  (share: number): Outcome =>
  (play, who, { amount = 0, type = "", mook }) =>
    wound(play, who, Math.floor(amount * share), [type], {
      working: share < 1 ? `${amount} halved by the save` : "",
      first: mook ? [mook] : [],
    });

/** Everything that calls for a 2d6 save, with what comes of it. */
const THREATS = {
  paralysis: {
    words: "paralysis",
    ability: "con",
    fails: (play, who, facts) =>
      impose(
        play,
        who,
        "paralysed",
        rollFor(play, null, "1d6", "turns of paralysis").total * MINUTES_A_TURN,
        mookOf(facts),
      ),
  },
  petrify: {
    words: "turning to stone",
    ability: "con",
    fails: (play, who, facts) => destroy(play, who, mookOf(facts), "turned to stone"),
  },
  drain: { words: "energy drain", ability: "con", fails: drain },
  lycanthropy: { words: "lycanthropy", ability: "con", fails: infect },
  poison: {
    words: "poison",
    ability: "con",
    fails: sufferPoison,
    // Shrugging off a new dose does nothing for an old one.
    passes: (_, who, { again }) =>
      again && [spellcraftState.poisonTurns, spellcraftState.poisonClass].forEach((field) => field.set(who, 0)),
  },
  sleep: { words: "sleep", ability: "wis", fails: leaves("asleep") },
  forget: { words: "forgetting", ability: "wis", fails: leaves("amnesia") },
  charm: { words: "a charm", ability: "cha", fails: leaves("charmed") },
  hold: { words: "being held", ability: "wis", fails: leaves("held") },
  illusion: { words: "an illusion", ability: "int", fails: noted(BELIEVES), passes: dispelIllusion },
  probe: { words: "a mind reader", ability: "wis", fails: noted("Thoughts laid bare") },
  lift: { words: "levitation", ability: "wis", fails: noted("Levitating") },
  terror: { words: "fear", ability: "wis", fails: (play, who) => putToFlight(play, [who]) },
  fear: { words: "fear", ability: "wis", fails: fearOrFlight },
  blast: { words: "the blast", ability: "dex", fails: takes(1), passes: takes(0.5) },
  backlash: { words: "the staff's breaking", ability: "con", fails: takes(1), passes: takes(0.5) },
  trample: { words: "being trampled", ability: "dex", fails: takes(1) },
  whirlwind: { words: "the whirlwind", ability: "dex", fails: sweptUp },
  lifted: { words: "being lifted", ability: "str", fails: leaves("suspended") },
} satisfies Record<string, Threat>;
export type ThreatName = keyof typeof THREATS;

export function threaten(play: CommandContext, who: Combatant, threat: ThreatName, facts: ThreatDetails = {}): void {
  if (who.status === "dead") return;
  const proof =
    (threat === "paralysis" && isOfRace(play, who, "elf")) ||
    (threat === "sleep" && kindsOf(play, who).includes("undead"));
  if (proof || isImmune(play, who, [threat]))
    return play.emit?.(seen(play, "immune", who, { facts: { threat: THREATS[threat].words } }));
  callForSave(play, threatSave, who, { ...facts, threat });
}

function threatIn({ facts }: Asking<Combatant, ThreatSaveFacts>): Threat {
  return THREATS[facts.threat];
}

function saveFor(scene: ReadContext, asking: Asking<Combatant, ThreatSaveFacts>): Check {
  const { words, ability } = threatIn(asking);
  const against = [words, ...(asking.facts.against ?? "").split(" ")];
  return savingThrow(scene, asking.who, ability, against, [{ label: "situation", amount: asking.facts.modifier ?? 0 }]);
}

const threatSaveFacts = threatDetails.extend({ threat: z.literal(keysOf(THREATS)) });
type ThreatSaveFacts = z.infer<typeof threatSaveFacts>;

export const threatSave: PromptKind<Combatant, ThreatSaveFacts> = {
  name: "saving-throw",
  facts: threatSaveFacts,
  forPlayers: true,
  isDue: (_, { who }) => who.status !== "dead",
  question(scene, asking) {
    const check = saveFor(scene, asking);
    return {
      title: `${nameOf(scene, asking.who)} saves against ${threatIn(asking).words}.`,
      detail: check.label,
      check,
      grave: true,
    };
  },
  resolve(play, asking) {
    const { who, facts } = asking;
    const { words, fails, passes } = threatIn(asking);
    const { passed, roll } = makeCheck(play, who, saveFor(play, asking));
    play.emit?.(
      seen(play, passed ? "resists" : "succumbs", who, {
        mook: mookOf(facts),
        facts: { threat: words },
        rolls: [roll],
      }),
    );
    (passed ? passes : fails)?.(play, who, facts);
  },
};

/** One die says how long all of them run. */
export function putToFlight(play: CommandContext, all: Combatant[]): void {
  if (all.length === 0) return;
  const { total } = rollFor(play, null, "1d6", "rounds of flight");
  for (const who of all) {
    if (findPlace(play, who)) setBroken(play, who, "fled");
    impose(play, who, "fleeing", total);
  }
}

function destroy(play: CommandContext, who: Combatant, mook: number | null, fate: string): void {
  if (isMob(who)) hurt(play, who, who.mob.each + who.temp, { first: mook ? [mook] : [] });
  else kill(play, who, fate);
}

export function spawnFrom(play: CommandContext, victim: Combatant, kind: string): void {
  setTimer(
    play,
    `${victim.name} rises as a ${kind.toLowerCase()}`,
    rollFor(play, null, "2d10", "hours until it rises").total * 60,
    false,
  );
}

/** Fear from anything but a monster's aura: the steadfast are only shaken by it. */
function fearOrFlight(play: CommandContext, who: Combatant): void {
  const { passed, roll } = makeCheck(play, who, moraleOf(play, who));
  play.emit?.(seen(play, passed ? "morale-holds" : "morale-breaks", who, { rolls: [roll] }));
  if (passed) impose(play, who, "afraid", rollFor(play, null, "1d6", "rounds of fear").total);
  else putToFlight(play, [who]);
}

function sweptUp(play: CommandContext, who: Combatant, facts: ThreatDetails): void {
  takes(1)(play, who, facts);
  threaten(play, who, "lifted", { minutes: facts.minutes, mook: facts.mook });
}

/** One who sees through it ends it for all. */
function dispelIllusion(play: CommandContext): void {
  play.table.prompts = play.table.prompts.filter(
    ({ kind, facts }) => kind !== threatSave.name || facts.threat !== "illusion",
  );
  for (const who of inOrder(play))
    endEffects(
      play,
      who,
      who.effects.filter((effect) => isTag(effect, BELIEVES)),
    );
}

const WOLFSBANE = { withinMinutes: 60, poison: 2 };

function infect(play: CommandContext, who: Combatant, facts: ThreatDetails): void {
  if (!hasCondition(who, "lycanthropy"))
    spellcraftState.wolfsbaneWorksUntil.set(who, partyOf(play).clock + WOLFSBANE.withinMinutes);
  impose(play, who, "lycanthropy", null, mookOf(facts));
}

export function canTakeWolfsbane(scene: ReadContext, who: Combatant): boolean {
  return hasCondition(who, "lycanthropy") && partyOf(scene).clock <= spellcraftState.wolfsbaneWorksUntil.of(who);
}

export function eatWolfsbane(play: CommandContext, who: Combatant): void {
  if (!canTakeWolfsbane(play, who))
    refuse(`Wolfsbane helps only within an hour of an infecting bite, and would just poison ${nameOf(play, who)}.`);
  endCondition(play, who, "lycanthropy");
  threaten(play, who, "poison", { class: WOLFSBANE.poison });
}

function drain(play: CommandContext, who: Combatant, facts: ThreatDetails): void {
  const level = levelOf(play, who) - 1;
  if (level < 1 || isMob(who)) {
    destroy(play, who, mookOf(facts), "drained of life");
    return facts.spawns ? spawnFrom(play, who, facts.spawns) : undefined;
  }
  const loss = 4 + (who.kind === "character" ? abilityModifier(who, "con").amount : 0);
  const [hp, maxHp] = [Math.min(who.hp, Math.max(1, who.hp - loss)), who.maxHp && Math.max(1, who.maxHp - loss)];
  if (who.kind === "creature") spellcraftState.hitDiceDrained.add(who);
  else {
    const levels = CLASSES[sheetOf(who).class];
    changeSheet(who, {
      level,
      hp: maxHp,
      ...(level < TOP_LEVEL && { xp: (levels[level - 1]!.xp + levels[level]!.xp) / 2 }),
    });
  }
  who.hp = hp;
  setMaxHp(play, who, maxHp);
  play.emit?.(seen(play, "drained", who, { numbers: { level, loss } }));
}

/** The first failure sets how long it runs. Each later turn brings another save. */
function sufferPoison(play: CommandContext, who: Combatant, facts: ThreatDetails): void {
  const rank = facts.class ?? 0;
  const { damage, turns } = POISONS[rank]!;
  const roll = rollFor(play, null, damage, "poison");
  wound(play, who, roll.total, rank === 0 ? [TEMPORARY, "poison"] : ["poison"], {
    rolls: [roll],
    first: facts.mook ? [facts.mook] : [],
  });
  if (who.status === "dead" || facts.again) return;
  if (isMob(who)) return advise(play, who, "poison strikes a mook only once");
  const rolled = rollFor(play, null, turns, "turns of poison").total - 1;
  const left = Math.max(rolled, spellcraftState.poisonTurns.of(who));
  spellcraftState.poisonTurns.set(who, left);
  spellcraftState.poisonClass.set(who, Math.max(rolled && rank, spellcraftState.poisonClass.of(who)));
  if (left > 0) play.emit?.(secret(play, "poisoned", who, { facts: { left } }));
}

export function poisonTurn(play: CommandContext, who: Combatant): void {
  if (!spellcraftState.poisonTurns.of(who)) return;
  const rank = spellcraftState.poisonClass.of(who);
  if (spellcraftState.poisonTurns.add(who, -1) === 0) spellcraftState.poisonClass.set(who, 0);
  threaten(play, who, "poison", { class: rank, again: true });
}
