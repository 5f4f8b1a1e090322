import { CIRCUMSTANCES, COLUMNS, POISON_SHIFTS, RANKS_BEHIND } from "@/content/mass-battle/tables";
import { keysOf } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { listed, plural, rounded } from "@/lib/words";
import { modifiersTo } from "@/lib/rules/engine/combat/effects";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { advise, seen } from "@/lib/rules/engine/events";
import type { Modifier } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { nonZero, rollFor, sumOf } from "@/lib/rules/engine/rolls";
import type { Creature } from "@/lib/rules/engine/state";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { draconianDeaths } from "./artillery";
import { lossesFrom, takeLosses } from "./losses";
import type { Losses } from "./losses";
import { isWilful, oweDiscipline } from "./morale";
import { readResult } from "./results-table";
import { unitState } from "./state";
import { mustBeAble, saves, whyIdle } from "./unit-checks";
import { canHarm, isClosed, isInCommand, isRouting, roundOf, unitOf } from "./unit-state";
import { attackRating, damageIn, hitDicePerFigure, quirksIn } from "./unit";
import type { Quirk, Unit } from "./unit";
import type { CLASH, STRIKE } from "./arguments";
import { THEIR } from "./arguments";

const D4 = COLUMNS.indexOf(4);
const WORDS = ["charge", "missile", "fire", "acid", ...keysOf(CIRCUMSTANCES)];

type Strike = Omit<ValuesOf<typeof STRIKE>, "targets">;

/** One side's blows. In a clash, `other` is what was said of the blows that meet them. */
interface Blows {
  who: Creature;
  target: Creature;
  said: Strike;
  other?: Strike;
  /** In a clash, missiles are those of the unit that begins it. */
  missile: boolean;
  /** These are the blows of the target of a clash. */
  isAnswer?: boolean;
}

export function quirksOf(scene: ReadContext, who: Creature): Quirk[] {
  return quirksIn(unitOf(scene, who).quirks)!;
}

export function strike(play: CommandContext, who: Creature, target: Creature, said: Strike): void {
  const blows = meet(play, who, target, said);
  land(play, blows, rollBlows(play, blows));
}

/** Both strike before either takes losses. One that cannot fight only takes them. */
export function clash(play: CommandContext, who: Creature, target: Creature, both: ValuesOf<typeof CLASH>): void {
  const said = { ...both, with: both.with.filter((each) => !each.startsWith(THEIR)) };
  const other = {
    figures: both["their-figures"],
    contact: both["their-contact"],
    ar: both["their-ar"],
    ac: both["their-ac"],
    shift: both["their-shift"],
    modifier: both["their-modifier"],
    with: [
      ...both["their-with"],
      ...both.with.flatMap((each) => (each.startsWith(THEIR) ? each.slice(THEIR.length) : [])),
    ],
  };
  const ours = meet(play, who, target, said, other);
  const theirs: Blows = { who: target, target: who, said: other, other: said, missile: ours.missile, isAnswer: true };
  const [dealt, taken] = [rollBlows(play, ours), whyIdle(play, target) ? null : rollBlows(play, theirs)];
  if (taken) land(play, theirs, taken);
  land(play, ours, dealt);
}

function meet(play: CommandContext, who: Creature, target: Creature, said: Strike, other?: Strike): Blows {
  if (who === target || target.status !== "up")
    refuse(who === target ? "A unit cannot fight itself." : `${target.name} has no figures standing.`);
  const known = [...WORDS, ...[...quirksOf(play, who), ...quirksOf(play, target)].map(({ when }) => when)];
  const unknown = [...said.with, ...(other?.with ?? [])].find((each) => !known.includes(each));
  if (unknown !== undefined)
    refuse(
      `"${unknown}" means nothing here. Try ${listed(["figures=N", "contact=N", "ar=N", "ac=N", "shift=N", ...known], "or")}.`,
    );
  const missile = said.with.includes("missile");
  if (!missile && !isRouting(play, target)) closeWith(play, who, target);
  if (unitState.ralliedInRound.of(who) === roundOf(play))
    advise(play, who, "rallied this round, so starts no fight by the rules");
  mustBeAble(play, who);
  return { who, target, said, other, missile };
}

/** A closed formation adds a figure at each end, and the ranks that its weapons reach from. */
export function figuresFighting(scene: ReadContext, who: Creature, contact: number): number {
  return Math.min(
    who.hp,
    isClosed(scene, who) ? contact + 2 + contact * RANKS_BEHIND[unitOf(scene, who).reach] : contact,
  );
}

/** In a clash, the first side's number holds for both, unless the target has its own. */
function figuresIn(scene: ReadContext, { who, said, other, isAnswer }: Blows): { figures: number; contact: number } {
  const own = said.figures !== undefined || said.contact !== undefined;
  const { figures, contact } = own || !isAnswer ? said : other!;
  if (own && (figures ?? 0) > who.hp) refuse(`${who.name} has only ${plural(who.hp, "figure")}.`);
  const fighting = Math.min(who.hp, figures ?? (contact ? figuresFighting(scene, who, contact) : who.hp));
  return { figures: fighting, contact: contact ?? fighting };
}

function quirksAt(scene: ReadContext, who: Creature, { said, other }: Blows, stat: Quirk["stat"]): Modifier[] {
  return quirksOf(scene, who)
    .filter((quirk) => quirk.stat === stat && (said.with.includes(quirk.when) || other?.with.includes(quirk.when)))
    .map(({ when, amount }) => ({ label: when, amount }));
}

function attackModifiers(scene: ReadContext, blows: Blows): Modifier[] {
  const { who, target, said } = blows;
  const unit = unitOf(scene, who);
  const negated = (modifiers: Modifier[]): Modifier[] =>
    modifiers.map(({ label, amount }) => ({ label, amount: -amount }));
  const charge = !said.with.includes("charge") ? 0 : unit.mounted ? -2 : -Number(isClosed(scene, who));
  return nonZero([
    { label: "AR", amount: attackRating(unit) },
    { label: "AC", amount: -unitOf(scene, target).ac },
    { label: "open formation", amount: Number(!unit.individual && unit.troops !== "mob" && !isClosed(scene, who)) },
    { label: "out of command", amount: Number(!isInCommand(scene, who)) },
    { label: "charge", amount: charge },
    ...keysOf(CIRCUMSTANCES).map((label) => ({ label, amount: said.with.includes(label) ? CIRCUMSTANCES[label] : 0 })),
    ...negated([
      ...quirksAt(scene, who, blows, "hit"),
      ...quirksAt(scene, target, blows, "ac"),
      ...modifiersTo(who, ["attacks"]),
    ]),
    {
      label: "situation",
      amount: (said.ar ?? 0) - (said.ac ?? 0) - said.modifier,
    },
  ]);
}

function rollBlows(play: CommandContext, blows: Blows): Losses {
  const { who, target, said } = blows;
  const [unit, foe] = [unitOf(play, who), unitOf(play, target)];
  const { figures, contact } = figuresIn(play, blows);
  const melee = !blows.missile;
  unitState.foughtInRound.set(who, roundOf(play));
  if (said.with.includes("charge") && isClosed(play, who) && isWilful(unit))
    oweDiscipline(play, who, "it charges in closed formation");
  if (!canHarm(play, who, target)) return { figures: 0, wounds: 0, working: `only ${foe.needs} weapons harm it` };

  const roll = rollFor(play, who, "2d6", `${who.name}'s attack roll`, attackModifiers(play, blows));
  const shift = (said.shift ?? 0) + sumOf([...quirksAt(play, who, blows, "damage"), ...modifiersTo(who, ["damage"])]);
  const results = resultsOf(play, unit, roll.total, shift);
  const drained = unit.drains && melee;
  // Cells are in tenths, whose sums are not exact in floating point.
  const hitDice = Math.floor(
    (Math.round(results.reduce((sum, each) => sum + each.hitDice, 0) * 10) * figures * (drained ? 2 : 1)) / 10,
  );
  const working = `${results.map((each) => each.working).join(" + ")}, × ${plural(figures, "figure")}${drained ? ", doubled by level drain" : ""}`;
  play.emit?.(
    seen(play, melee ? "unit-strikes" : "unit-shoots", who, {
      other: target,
      facts: { hitDice },
      numbers: { working },
      rolls: [roll],
    }),
  );
  if (!blows.isAnswer) play.result = { total: hitDice };

  const perFigure = hitDicePerFigure(foe);
  const against = `${hitDice} HD against ${rounded(perFigure)} a figure`;
  if (!unit.paralyses && unit.poison !== "paralysing")
    return {
      ...lossesFrom(hitDice, perFigure),
      burnt: said.with.includes("fire") || said.with.includes("acid"),
      working: against,
    };
  const frozen = Math.min(contact, Math.ceil(hitDice / perFigure));
  return {
    figures: frozen > 0 && unitOf(play, target).hp === 1 && saves(play, target, "paralysis") ? 0 : frozen,
    wounds: 0,
    paralysed: true,
    working: against,
  };
}

/** Poison rides on the last attack, as a bite follows the claws. */
function resultsOf(scene: ReadContext, unit: Unit, roll: number, shift: number): ReturnType<typeof readResult>[] {
  if (unit.paralyses === "only") return [readResult(scene, roll, { count: 1, column: D4, shift: 0 })];
  const attacks = damageIn(unit.damage)!.map((attack) => ({ ...attack, shift: attack.shift + shift }));
  const results = attacks.map((attack) => readResult(scene, roll, attack));
  if (unit.poison === "" || unit.poison === "paralysing") return results;
  const bite = attacks.at(-1)!;
  const venom = readResult(scene, roll, { ...bite, shift: bite.shift + POISON_SHIFTS[unit.poison] });
  return [...results, { ...venom, working: `${venom.working} for poison` }];
}

function land(play: CommandContext, { who, target, missile }: Blows, losses: Losses): void {
  const before = target.hp;
  takeLosses(play, target, losses);
  if (!missile && !losses.paralysed) draconianDeaths(play, target, who, before - target.hp);
}
