import { POTIONS } from "@/content/archmage/tables";
import type { Potion } from "@/content/archmage/tables";
import { memoized } from "@/lib/memoized";
import { refuse } from "@/lib/refusal";
import { SAVES } from "@/lib/rules/engine/combat/effects";
import { advise, seen } from "@/lib/rules/engine/events";
import { changeStatus, heal } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Roll } from "@/lib/rules/engine/events";
import { makeCheck, rollFor } from "@/lib/rules/engine/rolls";
import { d20Save } from "@/lib/rules/engine/combat/saves";
import type { Character } from "@/lib/rules/engine/state";
import { sheetBonus } from "../catalogue/known";
import { bonusesTo } from "../powers/bonuses";
import { diceIn, occasionOf } from "../powers/occasion";
import { healSummoned } from "../powers/summons";
import { profileOf, sheetOf } from "../profile";
import { archmageState } from "../state";
import { recoveriesLeft } from "./reserves";
import type { ArchmageSheet } from "./sheet";

export const POTION_TIERS = Object.keys(POTIONS) as Potion[];

export interface RecoveryTerms {
  potion?: Potion;
  free?: boolean;
  /** Whose recovery is spent, if not that of the one who is healed. */
  payer?: Character | undefined;
  /** Dice that are added, after the roll is multiplied by `times`. */
  extra?: string;
  times?: number;
}

/** With none left it still heals, by half, and the debt shows as a penalty until the next full heal-up. */
export function spendRecovery(play: CommandContext, who: Character, terms: RecoveryTerms = {}): void {
  if (who.status === "dead") refuse(`${who.name} is dead.`);
  if (who.maxHp === null) {
    play.emit?.(seen(play, "recovery-on-paper", who));
    return changeStatus(play, who, "up");
  }
  if (sheetOf(who).summoned) return healSummoned(play, who);
  // An animal companion has its owner's recoveries.
  const keeper = (sheetOf(who).companion && play.table.characters.find(({ id }) => id === who.employerId)) || who;
  const { potion, free, payer = keeper, times = 1 } = terms;
  const own = bonusesTo(play, "ownHealing", occasionOf(who)).map(({ bonus, situation }) =>
    diceIn(situation, bonus.amount!),
  );
  const extra = [terms.extra, ...own].filter((dice) => dice && !/^(?:0$|-)/.test(dice)).join("+");
  const lacking = !free && recoveriesLeft(play, payer) === 0;
  const dice = profileOf(play, keeper).recovery!;
  const rolls = [rollFor(play, who, potion ? `${dice}+${POTIONS[potion].dice}` : dice, "recovery")];
  rerollLowest(play, rolls[0]!, sheetBonus(sheetOf(who), "recoveryRerolls"));
  if (extra) rolls.push(rollFor(play, who, extra, "extra healing"));
  if (!free) archmageState.recoveriesSpent.add(payer);
  const kind = free ? "free-recovery" : lacking ? "no-recovery" : "recovery";
  play.emit?.(seen(play, kind, free ? who : payer, { facts: { left: recoveriesLeft(play, payer) } }));
  const total = Math.floor(rolls[0]!.total * times) + (rolls[1]?.total ?? 0);
  const healing = Math.max(1, lacking ? Math.floor(total / 2) : total);
  heal(play, who, Math.min(healing, potion ? POTIONS[potion].cap : Infinity), rolls);
  play.rules.hooks.recovered?.(play, who, "recovers");
}

/** Each keeps the higher of its two faces. */
function rerollLowest(play: CommandContext, roll: Roll & { total: number }, count: number): void {
  for (const die of count > 0 ? roll.dice.toSorted((a, b) => a.face - b.face).slice(0, count) : []) {
    const face = play.dice(die.sides, "a recovery die, again");
    roll.total += Math.max(0, face - die.face);
    roll.dice.push({ sides: die.sides, face, dropped: face <= die.face });
    die.dropped = face > die.face;
  }
}

export function setRecoveries(play: CommandContext, who: Character, left: number): void {
  const most = profileOf(play, who).recoveries ?? 0;
  if (left > most) refuse(`${who.name} has at most ${most} recoveries. To raise that, edit the sheet.`);
  archmageState.recoveriesSpent.set(who, most - left);
  play.emit?.(seen(play, "recoveries-set", who, { facts: { left } }));
}

/** The first in a battle is free. Later ones need a save, and failing it costs no action. */
export function rally(play: CommandContext, who: Character): void {
  if (who.status === "down") advise(play, who, "unconscious, so cannot rally by the rules");
  const save = archmageState.rallies.of(who)
    ? makeCheck(play, who, d20Save(play, who, SAVES.save, "save to rally again"))
    : null;
  play.emit?.(seen(play, save?.passed === false ? "not-rallied" : "rallies", who, { rolls: save ? [save.roll] : [] }));
  if (save?.passed === false) return;
  if (play.table.fight) archmageState.rallies.add(who);
  spendRecovery(play, who);
  play.rules.hooks.recovered?.(play, who, "rallies");
}

/** Every fight of a forecast drinks from the same sheet. Each new one would have its numbers worked out afresh. */
const lessOnePotion = memoized<ArchmageSheet, Partial<Record<Potion, ArchmageSheet>>>(() => ({}));

/** With no tier named, it is the weakest that the owner carries. */
export function usePotion(
  play: CommandContext,
  owner: Character,
  drinker: Character,
  named?: (typeof POTION_TIERS)[number],
): void {
  const sheet = sheetOf(owner);
  const tier = named ?? POTION_TIERS.find((each) => sheet.potions[each] > 0) ?? "adventurer";
  if (sheet.potions[tier] === 0) advise(play, owner, `no ${tier} potion is on the sheet`);
  else
    owner.sheet = lessOnePotion(sheet)[tier] ??= {
      ...sheet,
      potions: { ...sheet.potions, [tier]: sheet.potions[tier] - 1 },
    };
  play.emit?.(seen(play, "potion", drinker, { other: owner === drinker ? undefined : owner, facts: { tier } }));
  spendRecovery(play, drinker, { potion: tier });
}
