import { THROWN } from "@/content/archmage/weapons";
import { meanOf } from "@/lib/dice/mean";
import { keysOf } from "@/lib/json";
import { memoizedByText } from "@/lib/memoized";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { enemiesEngagedWith, isEngaged } from "@/lib/rules/engine/combat/engagement";
import { findPlace, isMob, whoseTurn } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { hasNoKeys } from "@/lib/rules/engine/declared-state";
import type { Combatant, EffectKind } from "@/lib/rules/engine/state";
import type { Defence } from "../effect-schema";
import { facesIn } from "../requirement-schema";
import { isSpell, magicOf } from "../catalogue/entries";
import { powersOf } from "../catalogue/known";
import type { KnownTrigger } from "../catalogue/known";
import type { Claim, Rule, Test } from "../catalogue/vocabulary";
import { armorOf, tierNumber } from "../characters/modifiers";
import { fatalDeathSaves, recoveriesLeft } from "../characters/reserves";
import type { ArchmageSheet } from "../characters/sheet";
import { isTwoHanded } from "../characters/weapons";
import { escalation } from "../combat/escalation";
import { isStaggered, monsterOf, profileOf, sheetOf } from "../profile";
import { archmageState } from "../state";
import { summonsOf } from "./followers";
import type { Situation, StrikeFacts } from "./occasion";
import { heldBy, numberIn, standingEnemies } from "./occasion";
import { isSpent, limitedPowers, pointsLeft } from "./pools";

// Everything that a rule's `if` can ask, with its words for a card. In the words, "it" is the other party.

interface FactRule {
  words: string;
  unless: string;
  holds(situation: Situation, detail: string): boolean;
}

const fact = (words: string, unless: string, holds: FactRule["holds"]): FactRule => ({ words, unless, holds });

const ofAttack = (
  words: string,
  holds: (strike: StrikeFacts, situation: Situation, detail: string) => boolean,
): FactRule =>
  fact(
    words,
    `not ${words}`,
    (situation, detail) => situation.strike !== null && holds(situation.strike, situation, detail),
  );

const ofTarget = (
  state: string,
  holds: (target: Combatant, situation: Situation, detail: string) => boolean,
): FactRule =>
  fact(
    `it is ${state}`,
    `it is not ${state}`,
    (situation, detail) => situation.target !== null && holds(situation.target, situation, detail),
  );

const ofSheet = (words: string, holds: (sheet: ArchmageSheet) => boolean): FactRule =>
  fact(words, `not ${words}`, ({ self }) => self.kind === "character" && holds(sheetOf(self)));

const ofMagic = (magic: "arcane" | "divine"): FactRule =>
  fact(`with ${magic} magic`, `not with ${magic} magic`, (situation) => {
    const entry = powerInUse(situation)?.known.entry;
    return entry
      ? isSpell(entry) && magicOf(entry.class) === magic
      : situation.strike?.attack.spell === true && magicOf(sheetOf(situation.owner).class) === magic;
  });

const versus = (defence: Defence): FactRule =>
  ofAttack(`against ${defence.toUpperCase()}`, ({ attack }) => attack.defence === defence && !attack.alwaysHits);

export const FACTS = {
  melee: ofAttack("in melee", ({ attack }) => attack.range === "melee"),
  ranged: ofAttack("at range", ({ attack }) => attack.range === "ranged"),
  close: ofAttack("at close quarters", ({ attack }) => attack.range === "close"),
  weapon: ofAttack("with a weapon", ({ attack }) => attack.arms !== undefined),
  basic: ofAttack("with a basic attack", ({ attack }) => attack.arms === "basic"),
  "basic melee": ofAttack(
    "with a basic melee attack",
    ({ attack }) => attack.arms === "basic" && attack.range === "melee",
  ),
  thrown: ofAttack("with a thrown weapon", ({ attack }, { self }) => {
    const weapon = self.kind === "character" && sheetOf(self).build?.ranged;
    return attack.range === "ranged" && attack.arms !== undefined && THROWN.some((each) => each === weapon);
  }),
  "small missile": ofSheet("with a d4 weapon", ({ ranged }) => ranged.die === 4),
  rolled: ofAttack("with a roll to hit", ({ attack }) => !attack.alwaysHits),
  holy: ofAttack("with holy damage", ({ attack }) => attack.type === "holy"),
  opportunity: ofAttack("in an opportunity attack", ({ opportunity }) => opportunity),
  granted: ofAttack("in a follow-up attack", ({ granted }) => granted !== null),
  "this attack": ofAttack(
    "with this attack",
    ({ attack, granted }, { known: { entry } }) =>
      granted?.entry === entry.id || attack.power?.startsWith(`${entry.id}/`) === true,
  ),
  "new target": ofAttack("on a new target", ({ granted }, { target }) => !granted?.struck.includes(target!.id)),
  "several targets": ofAttack("on several targets", ({ targets }) => targets > 1),
  "vs ac": versus("ac"),
  "vs pd": versus("pd"),
  "vs md": versus("md"),
  hit: ofAttack("on a hit", ({ outcome }) => outcome === "hit" || outcome === "critical"),
  crit: ofAttack("on a crit", ({ outcome }) => outcome === "critical"),
  miss: ofAttack("on a miss", ({ outcome }) => outcome === "miss"),
  "one short": ofAttack("it misses by 1", ({ outcome, margin }) => outcome === "miss" && margin === -1),
  "first attack": fact("with your first attack of the battle", "after your first attack", ({ self }) =>
    hasNoKeys(archmageState.attacked.all(self)),
  ),
  staggers: ofAttack(
    "it staggers them",
    ({ blow }, { self }) => isStaggered(self) && (self.hp + blow) * 2 > self.maxHp!,
  ),
  "natural within escalation": ofAttack(
    "the roll is no more than the escalation die",
    ({ natural }, { scene }) => natural !== null && natural <= escalation(scene),
  ),

  spell: fact("with a spell", "not with a spell", ({ used, strike }) =>
    used ? isSpell(used.known.entry) : strike?.attack.spell === true,
  ),
  daily: fact("with a daily power", "not with a daily power", (situation) => powerInUse(situation)?.usage === "daily"),
  "daily or recharge": fact(
    "with a daily or recharge power",
    "with another power",
    ({ used }) => used?.usage === "daily" || used?.usage === "recharge",
  ),
  arcane: ofMagic("arcane"),
  divine: ofMagic("divine"),
  limited: fact("casting spends it", "it is at will", ({ used }) => (used?.usage ?? "at-will") !== "at-will"),
  "on allies": fact(
    "on allies",
    "not on allies",
    ({ used }) => used?.aim !== undefined && !used.aim.at.includes("enemy"),
  ),
  breath: fact(
    "with a breath",
    "not with a breath",
    (situation) => powerInUse(situation)?.known.data.rules?.reuse !== undefined,
  ),

  "target staggered": ofTarget("staggered", isStaggered),
  "target unhurt": ofTarget("unhurt", ({ hp, maxHp }) => hp === maxHp),
  "target down": ofTarget("at 0 hp", ({ status }) => status !== "up"),
  "target chosen": fact("against another", "against nobody", ({ target }) => target !== null),
  "target saving": ofTarget("under an effect that a save ends", ({ effects }) =>
    effects.some(({ ends }) => ends.kind === "save"),
  ),
  "target mook": ofTarget("a mook", isMob),
  "target many": ofTarget("a mob of several", (target) => isMob(target) && target.mob.members.length > 1),
  "target escalates": ofTarget(
    "adding the escalation die",
    (target, { scene }) => target.kind === "character" || monsterOf(scene, target).escalates,
  ),
  "target of its tier": ofTarget(
    "of the item’s tier or lower",
    (target, { scene, known }) => tierNumber(profileOf(scene, target).level) <= tierNumber(known.slot),
  ),
  "target you": ofTarget("you", (target, { owner }) => target === owner),
  "target large": ofTarget(
    "large or huge",
    (target, { scene }) => target.kind === "creature" && monsterOf(scene, target).size !== "normal",
  ),
  "target fearsome": ofTarget("fearsome", (target, { scene }) => profileOf(scene, target).fear !== null),
  "target bleeding": ofTarget("taking ongoing damage", ({ effects }) =>
    effects.some(({ what }) => what.kind === "ongoing"),
  ),
  "target engaged": ofTarget("engaged with you", (target, { scene, owner }) => isEngaged(scene, owner, target)),
  "target flanked": ofTarget("engaged with an ally", (target, { scene, self }) =>
    enemiesEngagedWith(scene, target).some((other) => other !== self),
  ),
  "target newly engaged": ofTarget("newly engaged", (_, { strike }) => strike?.newlyEngaged === true),
  "target fresh": ofTarget(
    "one that you have not yet attacked",
    (target, { owner }) => !archmageState.attacked.of(owner, target.id),
  ),
  "target weaker": ofTarget("lower in hit points than you", (target, { self }) => hpOf(target) < self.hp),
  "target stronger": ofTarget("higher in hit points than you", (target, { self }) => hpOf(target) > self.hp),
  "target lesser": ofTarget(
    "of a lower level",
    (target, { scene, self }) => profileOf(scene, target).level < profileOf(scene, self).level,
  ),
  "target greater": ofTarget(
    "of a higher level",
    (target, { scene, self }) => profileOf(scene, target).level > profileOf(scene, self).level,
  ),
  "target wiser": ofTarget("higher in MD than in PD", (target, { scene }) => {
    const { md, pd } = profileOf(scene, target);
    return (md ?? 0) > (pd ?? 0);
  }),
  "target slower": ofTarget(
    "later in initiative",
    (target, { scene, self }) =>
      (findPlace(scene, target)?.initiative ?? 0) < (findPlace(scene, self)?.initiative ?? 0),
  ),

  staggered: fact("you are staggered", "you are not staggered", ({ self }) => isStaggered(self)),
  you: fact("it is you", "it is an ally", ({ self, owner }) => self === owner),
  unhurt: fact("you are unhurt", "you are hurt", ({ self }) => self.hp === self.maxHp),
  saving: fact("you are under an effect that a save ends", "you are under no such effect", ({ self }) =>
    self.effects.some(({ ends }) => ends.kind === "save"),
  ),
  mook: fact("it is a mook", "it is no mook", ({ self }) =>
    self.kind === "character" ? sheetOf(self).summoned?.mook === true : isMob(self),
  ),
  bleeding: fact("you are taking ongoing damage", "you take no ongoing damage", ({ self }) =>
    self.effects.some(({ what }) => what.kind === "ongoing"),
  ),
  "last chance": fact(
    "failing would kill you",
    "you can fail again",
    ({ self }) => archmageState.failedDeathSaves.of(self) === fatalDeathSaves(self) - 1,
  ),
  "out of dailies": fact("it was your last daily spell", "you have a daily spell left", ({ owner }) =>
    limitedPowers(owner).every(
      (power) => power.usage !== "daily" || !isSpell(power.known.entry) || isSpent(owner, power),
    ),
  ),
  rallied: fact("you have rallied", "you have not yet rallied", ({ self }) => archmageState.rallies.of(self) > 0),
  "was staggered": fact("you have been staggered", "you have not been staggered", ({ self }) =>
    archmageState.wasStaggered.of(self),
  ),
  summoning: fact(
    "you have summons",
    "you have no summons",
    ({ scene, owner }) => summonsOf(scene, owner, "summons").length > 0,
  ),
  "beside owner": fact("it stands beside you", "it is not beside you", ({ scene, self, owner }) =>
    isEngaged(scene, owner, self),
  ),
  conscious: fact("you are conscious", "you are down", ({ self }) => self.status === "up"),
  engaged: fact(
    "you are engaged",
    "you are not engaged",
    ({ scene, self }) => enemiesEngagedWith(scene, self).length > 0,
  ),
  outnumbered: fact(
    "two or more engage you",
    "at most one engages you",
    ({ scene, self }) =>
      enemiesEngagedWith(scene, self).reduce((heads, each) => heads + (isMob(each) ? each.mob.members.length : 1), 0) >
      1,
  ),
  // Outside a started fight, it is anyone's turn.
  "own turn": fact("on your turn", "off your turn", ({ scene, self }) => (whoseTurn(scene) ?? self) === self),
  "first round": fact(
    "in the first round",
    "after the first round",
    ({ scene }) => (scene.table.fight?.round ?? 0) <= 1,
  ),
  "in battle": fact("in a battle", "outside a battle", ({ scene }) => scene.table.fight?.started === true),
  "first this round": fact(
    "once a round",
    "again in a round",
    ({ scene, owner, known }) => !wasUsedThis("round", scene, owner, known.entry.name),
  ),
  "recovery left": fact(
    "you have a recovery",
    "you have no recovery",
    ({ scene, self }) => archmageState.recoveriesSpent.of(self) < (profileOf(scene, self).recoveries ?? 0),
  ),
  shield: ofSheet("with a shield", ({ shield }) => shield),
  sword: ofSheet("with a sword", ({ build }) => build?.melee === "shortsword" || build?.melee === "longsword"),
  "two-handed": ofSheet("with a two-handed weapon", isTwoHanded),
  "two weapons": ofSheet("with two weapons", ({ build }) => build?.twoWeapons === true),
  "heavy armor": ofSheet("in heavy armor", (sheet) => armorOf(sheet) === "heavy"),
  "light armor": ofSheet("in light armor", (sheet) => armorOf(sheet) === "light"),
};

/** These are followed by a detail, which takes the place of … in their words. */
export const FACTS_WITH_DETAIL = {
  natural: ofAttack("natural …", ({ natural }, _, faces) => natural !== null && isFace(faces, natural)),
  "hit by": ofAttack(
    "hit by …+",
    ({ margin, outcome }, _, least) => outcome !== "miss" && margin !== null && margin >= Number(least),
  ),
  fells: ofAttack("it fells … or more", ({ felled }, _, least) => felled >= Number(least)),
  with: ofAttack("with …", ({ taken }, { scene }, name) =>
    taken.some((ids) => heldBy(scene, ids)?.trigger.name === name),
  ),
  using: fact("with …", "not with …", (situation, name) => powerInUse(situation)?.known.entry.name === name),
  group: fact("with … powers", "not with … powers", (situation, name) => powerInUse(situation)?.group === name),
  // Damage that is yet to be rolled is taken at its average.
  dealing: ofAttack(
    "it deals … or less",
    ({ base, attack, outcome }, _, most) =>
      (base?.total ?? meanOf(attack.damage)) * (outcome === "critical" ? 2 : 1) <= Number(most),
  ),
  deals: ofAttack("with … damage", ({ attack }, _, type) => attack.type === type),
  "out of": fact("you have no …", "you have some …", ({ owner }, name) => pointsLeft(owner, name) < 1),
  foes: fact(
    "at most … stand against you",
    "more than … stand against you",
    ({ scene, owner }, most) => standingEnemies(scene, owner).length <= Number(most),
  ),
  recoveries: fact("you have … or fewer recoveries", "you have over … recoveries", (situation, most) => {
    const { scene, self } = situation;
    return self.kind === "character" && recoveriesLeft(scene, self) <= numberIn(situation, most);
  }),
  "owner has": fact("you have …", "you lack …", ({ owner }, name) =>
    stancesOf(owner).some((stance) => stance.name === name),
  ),
  "target level": ofTarget(
    "of level … or lower",
    (target, situation, most) => profileOf(situation.scene, target).level <= numberIn(situation, most),
  ),
  class: fact(
    "with a …’s power",
    "not with a …’s power",
    (situation, name) => powerInUse(situation)?.known.entry.class === name,
  ),
  slot: fact("from a level … slot", "below a level … slot", ({ known }, least) => known.slot >= Number(least)),
  escalation: fact("the escalation die is …", "the escalation die is not …", ({ scene }, faces) =>
    isFace(faces, escalation(scene)),
  ),
  has: fact("you have …", "you lack …", ({ self }, name) => stancesOf(self).some((stance) => stance.name === name)),
  is: fact("you are …", "you are not …", ({ self }, condition) => hasCondition(self, condition)),
  knows: fact("you know …", "you do not know …", ({ owner }, name) =>
    powersOf(sheetOf(owner)).known.some(({ entry }) => entry.name === name),
  ),
  "feat for": fact("you have a feat for …", "you have no feat for …", ({ owner }, name) =>
    powersOf(sheetOf(owner)).known.some(({ entry, feats }) => entry.name === name && feats.length > 0),
  ),
  "target has": ofTarget("…", (target, { owner }, name) =>
    stancesOf(target).some((stance) => stance.name === name && stance.owner === owner.id),
  ),
  "target is": ofTarget(
    "…",
    (target, { scene, strike }, word) =>
      hasCondition(target, word, strike?.at) ||
      (target.kind === "creature" && monsterOf(scene, target).type.includes(word)),
  ),
  "target hp": ofTarget("at … hp or fewer", (target, situation, most) => hpOf(target) <= numberIn(situation, most)),
  hp: fact("at … hp or fewer", "at over … hp", (situation, most) => hpOf(situation.self) <= numberIn(situation, most)),
};

export type Stance = EffectKind & { kind: "stance" };

export function stancesOf({ effects }: Combatant): Stance[] {
  return effects.flatMap(({ what }) => (what.kind === "stance" ? what : []));
}

/** A mob counts as one of its mooks. */
export function hpOf(who: Combatant): number {
  return isMob(who) ? Math.min(who.hp, who.mob.each) : who.hp;
}

export function turnStamp({ table: { fight } }: ReadContext): string {
  return fight?.turn ? `${fight.round} ${fight.turn.id}` : "";
}

export function wasUsedThis(span: "round" | "turn", scene: ReadContext, who: Combatant, name: string): boolean {
  const [then, now] = [archmageState.lastUsed.of(who, name.toLowerCase()), turnStamp(scene)];
  return then !== "" && (span === "turn" ? then === now : then.split(" ")[0] === now.split(" ")[0]);
}

function powerInUse({ used, strike, owner }: Situation): KnownTrigger | undefined {
  return used ?? powersOf(sheetOf(owner)).byKey.get(strike?.attack.power ?? "");
}

const facesNamed = memoizedByText((text) => new Set(facesIn(text)));

function isFace(faces: string, face: number): boolean {
  return facesNamed(faces).has(face);
}

const RULES: Record<string, FactRule> = { ...FACTS, ...FACTS_WITH_DETAIL };

const read = memoizedByText((claim) => {
  const text = claim.replace(/^not /, "");
  const name = text in FACTS ? text : keysOf(FACTS_WITH_DETAIL).findLast((each) => text.startsWith(`${each} `))!;
  return { rule: RULES[name]!, detail: text.slice(name.length + 1), isDenied: text !== claim };
});

export function allHold(tests: Test[] | undefined, situation: Situation): boolean {
  const isSo = (claim: Claim): boolean => {
    const { rule, detail, isDenied } = read(claim);
    return rule.holds(situation, detail) !== isDenied;
  };
  return tests === undefined || tests.every((test) => (typeof test === "string" ? isSo(test) : test.some(isSo)));
}

export function ruleHolds({ if: tests, unless }: Pick<Rule, "if" | "unless">, situation: Situation): boolean {
  return allHold(tests, situation) && !(unless?.length && allHold([unless], situation));
}

export function claimInWords(claim: Claim): string {
  const { rule, detail, isDenied } = read(claim);
  return (isDenied ? rule.unless : rule.words).replace("…", detail);
}
