import { refuse } from "@/lib/refusal";
import { handOut } from "../roster/stash";
import type { TargetedCommand, Who } from "../commands";
import { addEffect, removeEffect } from "./effects";
import { engage, popFree } from "./engagement";
import { secret } from "../events";
import { changeStatus, grantTemp, heal, hurt, kill, setHp, setMaxHp } from "./hit-points";
import { admitLate, setShoots } from "../turns/initiative";
import { assist, endLastGasp, startLastGasp } from "./last-gasp";
import { changeSides, setBroken } from "./morale";
import { asCharacter, combatant, fightOf, findPlace, isMob, whoseTurn } from "../context";
import type { CommandContext } from "../context";
import { rollFor } from "../rolls";
import { joinFight, openFight, removeFromFight, rename, setAlias, setHidden } from "../roster/roster";
import { changePurse } from "../roster/sheets";
import { reinforceMob, splitMob } from "./mob-splitting";
import type { Combatant } from "../state";
import { actNow, wait } from "../turns/turns";

/** Carries out one order on each of the named. An amount is rolled once for all of them, as a fireball's is. */
export function applyToEach(play: CommandContext, named: Who[], order: TargetedCommand, ownDice: boolean): void {
  const roll = "dice" in order ? rollFor(play, null, order.dice, order.do) : null;
  const amount = roll?.total ?? 0;
  const rolls = roll && roll.dice.length > 0 ? [roll] : [];

  for (const { id, mook = null } of named) {
    const who = combatant(play, id);
    if (order.do === "damage") {
      const dealt = play.rules.combat.typedDamage?.(play, who, amount, order.type) ?? { amount, working: "" };
      hurt(play, who, dealt.amount, { type: order.type, first: mook ? [mook] : [], rolls, working: dealt.working });
    } else if (order.do === "heal") heal(play, who, amount, rolls);
    else if (order.do === "temp") grantTemp(play, who, amount, rolls);
    else carryOut(play, who, mook, order, ownDice);
  }
}

function carryOut(
  play: CommandContext,
  who: Combatant,
  mook: number | null,
  order: TargetedCommand,
  ownDice: boolean,
): void {
  switch (order.do) {
    case "set-hp":
      return setHp(play, who, order.amount);
    case "set-max":
      setMaxHp(play, who, order.amount);
      return play.emit?.(secret(play, "max-set", who, { facts: { amount: order.amount } }));
    case "coins":
      return changePurse(play, asCharacter(play, who), order.amount);
    case "take":
      return handOut(play, order.item, asCharacter(play, who));
    case "restore":
      who.temp = Math.max(who.temp, order.temp);
      if (who.maxHp !== null) setHp(play, who, Math.min(who.hp + order.hp, who.maxHp));
      return order.onto ? hurt(play, combatant(play, order.onto.id), order.amount) : undefined;
    case "kill":
      return mook && isMob(who) ? killMook(play, who, mook) : kill(play, who);
    case "down":
      return changeStatus(play, who, "down");
    case "hit":
      return play.rules.combat.calledHit(play, whoseTurn(play), who, mook, order.call);
    case "add-effect":
      return addEffect(play, who, mook, order.what, order.duration);
    case "remove-effect":
      return order.name === "lastgasp" ? endLastGasp(play, who) : removeEffect(play, who, mook, order.name);
    case "last-gasp":
      return startLastGasp(play, who, order.fate);
    case "assist":
      return assist(play, who, combatant(play, order.target), ownDice);
    case "engage":
      openFight(play);
      return order.targets.forEach(({ id }) => engage(play, who, combatant(play, id)));
    case "free":
      return popFree(
        play,
        who,
        order.targets.map(({ id }) => combatant(play, id)),
      );
    case "disengage":
      return play.rules.combat.disengage(play, who);
    case "break":
      return setBroken(play, who, order.how);
    case "side":
      return changeSides(play, who, order.side);
    case "shoots":
      openFight(play);
      return setShoots(play, who, order.shoots);
    case "split":
      splitMob(play, who, order.count);
      return admitLate(play, fightOf(play).creatures.slice(-1));
    case "reinforce":
      return reinforceMob(play, who, order.count);
    case "alias":
      return setAlias(play, who, order.name);
    case "rename":
      return rename(play, who, order.name);
    case "hide":
    case "show":
      return setHidden(play, who, order.do === "hide");
    case "remove":
      return removeFromFight(play, who);
    case "join":
      joinFight(play, who);
      return findPlace(play, who) ? admitLate(play, [who]) : refuse(`${who.name} can join a battle only as a unit.`);
    case "delay":
    case "ready":
      return wait(play, who, order.do);
    case "act":
      return actNow(play, who);
  }
}

/** Killing one mook outright takes exactly its share of the pool, whatever temporary hit points the mob has. */
function killMook(play: CommandContext, who: Combatant & { mob: { each: number } }, mook: number): void {
  const { temp } = who;
  who.temp = 0;
  hurt(play, who, who.mob.each, { first: [mook] });
  who.temp = temp;
}
