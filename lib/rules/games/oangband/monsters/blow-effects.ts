import { drainDevice } from "@/lib/rules/modules/traps-and-devices/devices";
import { chance, die, leaveToReferee, pick, tell, total } from "@/lib/rules/modules/traps-and-devices/dice";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { breakEngagements } from "@/lib/rules/engine/combat/engagement";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import { changePurse } from "@/lib/rules/engine/roster/sheets";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import { ABILITIES, MAX_COINS } from "@/lib/rules/engine/schemas";
import { drain, isProofAgainst, poison, prolong, saves } from "../combat/ailments";
import { disenchant } from "../combat/disenchantment";
import { drainedCharges } from "../combat/arithmetic";
import type { MonsterBlow } from "./monster";
import { byStat, gainMana, levelOf, manaOf } from "../numbers";
import { amend, isProtected, sheetOf } from "../characters/sheet";

const { floor, max, min } = Math;

const BLINK = "blinks 45 squares away";

/** The condition, whether a save avoids it, and its turns: a number, and what the level is divided by for a die. The second pair is for more of it. */
const CONDITIONS: Partial<
  Record<MonsterBlow["effect"], [name: string, save: boolean, first: [number, number], more: [number, number]]>
> = {
  blind: ["blind", false, [12, 1], [6, 2]],
  confuse: ["confused", false, [5, 1], [2, 2]],
  terrify: ["afraid", true, [6, 1], [2, 2]],
  paralyse: ["paralysed", true, [4, 2], [2, 6]],
};

/** In 100, by the number of dice that are drained. */
const HOLD_LIFE: Record<string, number> = { 10: 95, 20: 90, 40: 75, 80: 50 };

/** What a blow does beside its damage. "gone" if a thief has blinked away. */
export function sideEffect(
  play: CommandContext,
  who: Creature,
  target: Combatant,
  effect: MonsterBlow["effect"],
  damage: number,
): "gone" | undefined {
  if (effect === "attack") return;
  const condition = CONDITIONS[effect];
  if (condition) {
    const [name, save, first, more] = condition;
    const [turns, over] = hasCondition(target, name) ? more : first;
    if (!isProofAgainst(play, target, name) && !(save && saves(play, target)))
      prolong(play, target, name, turns + die(play, max(1, floor(levelOf(play, who) / over)), "turns"));
  } else if (effect === "poison") poison(play, target, damage);
  else if (effect === "shatter" && damage >= 24) leaveToReferee(play, who, "sets off an earthquake of radius 6");
  else if (target.kind === "character") return harmCharacter(play, who, target, effect);
}

/** The effects that do nothing to a monster. */
function harmCharacter(
  play: CommandContext,
  who: Creature,
  target: Character,
  effect: MonsterBlow["effect"],
): "gone" | undefined {
  const [deed, what = ""] = effect.split(" ");
  if (deed === "steal") return steal(play, who, target, what === "gold");
  else if (deed === "reduce")
    for (const ability of ABILITIES.filter((each) => what === "all" || what === each)) drain(play, target, ability, 1);
  else if (deed === "experience") drainExperience(play, target, what);
  else if (effect === "disenchant") disenchant(play, target);
  else if (effect === "drain charges") feed(play, who, drainDevice(play, target));
  else if (effect === "eat food") takeFromPack(play, target, /food|\bration|bread|biscuit|meat|mushroom/i, "eaten");
  else if (effect === "absorb light")
    leaveToReferee(play, target, `loses ${250 + die(play, 250, "fuel")} turns of light`);
}

function feed(play: CommandContext, who: Creature, charges: number): void {
  if (charges === 0) return;
  const { left, most } = manaOf(play, who);
  const { mana, hp } = drainedCharges(levelOf(play, who), charges, most - left);
  gainMana(play, who, mana);
  if (hp > 0) heal(play, who, hp);
}

function drainExperience(play: CommandContext, target: Character, dice: string): void {
  const holds = isProtected(target, "hold life");
  if (holds && chance(play, HOLD_LIFE[dice]!, 100, "hold life")) return tell(play, target, "keeps hold of their life");
  const { xp, drainedXp = 0 } = sheetOf(target);
  const lost = min(xp, floor((floor(xp / 50) + total(play, `${dice}d6`, "experience")) / (holds ? 10 : 1)));
  amend(target, { xp: xp - lost, drainedXp: min(MAX_COINS, drainedXp + lost) });
  tell(play, target, lost > 0 ? `loses ${lost} experience` : "has no experience to lose");
}

function takeFromPack(play: CommandContext, target: Character, sought: RegExp, fate: string): void {
  const { pack } = sheetOf(target);
  const found = pack.filter(({ name }) => sought.test(name));
  if (found.length === 0) return tell(play, target, `has nothing in the pack to be ${fate}`);
  const taken = pick(play, found, "which item");
  amend(target, { pack: pack.filter((item) => item !== taken) });
  tell(play, target, `has something ${fate}: ${taken.name}`);
}

function steal(play: CommandContext, who: Creature, target: Character, gold: boolean): "gone" | undefined {
  if (hasCondition(who, "confused")) return;
  const alert = byStat(target, "dex", "avoidsTheft") + sheetOf(target).level - floor(levelOf(play, who) / 2);
  if (!hasCondition(target, "paralysed") && chance(play, alert, 100, "avoiding theft")) {
    tell(play, target, "foils a theft");
    if (gold && !chance(play, 2, 3, "blinking away")) return;
  } else if (gold) {
    const { coins } = target.sheet;
    const usual = floor(coins / 12) + die(play, 25, "gold");
    changePurse(play, target, -min(coins, usual > 5000 ? floor(coins / 20) + die(play, 2000, "gold") : max(2, usual)));
  } else takeFromPack(play, target, /./, "stolen");
  tell(play, who, BLINK);
  breakEngagements(play, who);
  return "gone";
}
