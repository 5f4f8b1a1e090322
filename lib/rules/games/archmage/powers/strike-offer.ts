import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { findCombatant, isMob, nameOf } from "@/lib/rules/engine/context";
import { copied } from "@/lib/rules/engine/history/copy";
import type { Asking, PromptKind } from "@/lib/rules/engine/prompts/prompts";
import type { Combatant } from "@/lib/rules/engine/state";
import { capitalised, dotted } from "@/lib/words";
import { describeEffect } from "../catalogue/describe";
import { plainName } from "../catalogue/entries";
import { land } from "../combat/attack";
import { assaultBy } from "../combat/strikes";
import type { Held } from "./occasion";
import { heldBy } from "./occasion";
import { powerUsesLeft } from "./power-uses";
import type { OpenStrike } from "./strike";
import { goOn, rollShown, sidesOf, STRIKE_OFFER, take } from "./strike";
import { declining } from "./trigger-prompts";

const DAMAGE_DICE = "The damage dice";

function offersIn(scene: ReadContext, { offers }: OpenStrike): Held[] {
  return offers.flatMap((ids) => heldBy(scene, ids) ?? []).filter((held) => powerUsesLeft(scene, held) > 0);
}

function partiesTo(scene: ReadContext, { strike, target }: OpenStrike): [Combatant, Combatant] | undefined {
  const [one, other] = [findCombatant(scene, strike.attacker), findCombatant(scene, target)];
  return one && other && other.status !== "dead" ? [one, other] : undefined;
}

function resume(play: CommandContext, { who, facts }: Asking<Combatant, OpenStrike>, choice = ""): void {
  const open = copied(facts);
  const [attacker, target] = partiesTo(play, open)!;
  const assault = { ...assaultBy(play, attacker, open.strike.attack), powers: null };
  if (play.faces?.length === 0) play.faces.push(...open.faces);
  const chosen = offersIn(play, open).find(
    ({ trigger }, index) => choice === `@${index + 1}` || plainName(choice) === plainName(trigger.name),
  );
  if (chosen) take(play, open, chosen, sidesOf(attacker, target, open.strike));
  else open.declined.push(who.id);
  const strike = goOn(play, assault, target, open);
  if (strike) land(play, assault, target, strike);
}

/** A strike whose d20 is rolled, and whose damage waits for a choice. Going on to the next turn declines it. */
export const strikeOffer: PromptKind<Combatant, OpenStrike> = {
  ...STRIKE_OFFER,
  forPlayers: true,
  isDue: (scene, { facts }) => partiesTo(scene, facts) !== undefined,
  question(scene, { who, facts }, answer) {
    const [attacker, target] = partiesTo(scene, facts)!;
    const { natural, outcome, base, attack } = facts.strike;
    const result = { hit: "hits", critical: "crits", miss: "misses" }[outcome!];
    const { modifiers, total } = rollShown(facts, attacker, target);
    const isOwn = facts.stage === "roll";
    const sum =
      natural === null
        ? ""
        : `${natural} ${modifiers.map(({ label, amount }) => `${amount < 0 ? "−" : "+"} ${Math.abs(amount)} ${label}`).join(" ")} = ${total}`;
    const rolls = facts.faces.length === 0 && base === null && outcome !== "miss" && attack.damage !== "";
    const offers = offersIn(scene, facts).map(({ trigger }, index) => ({
      label: who === (isOwn ? attacker : target) ? trigger.name : `${who.name}’s ${trigger.name}`,
      line: `${answer} @${index + 1}`,
      hint: describeEffect(trigger),
      rolls: rolls || trigger.reroll !== undefined,
      ownDice: {
        title: trigger.name,
        hint: trigger.reroll ? "The new d20, then any damage dice" : DAMAGE_DICE,
        outcomes: null,
      },
    }));
    const { choices, ...rest } = declining(scene, answer, isOwn ? "None of these" : "Let it land");
    return {
      title: `${isMob(attacker) ? `One of the ${nameOf(scene, attacker)}` : capitalised(nameOf(scene, attacker))} ${result} ${nameOf(scene, target)}.`,
      detail: isOwn
        ? sum
        : dotted(
            `Against ${attack.defence.toUpperCase()}`,
            base && `${base.total * (outcome === "critical" ? 2 : 1)} damage`,
          ),
      natural: isOwn ? natural : null,
      choices: [
        ...offers,
        ...choices.map((each) => ({
          ...each,
          rolls,
          ownDice: { title: attack.name, hint: DAMAGE_DICE, outcomes: null },
        })),
      ],
      ...rest,
    };
  },
  resolve: resume,
  skipped: resume,
  turnEnds: resume,
  fightEnds: resume,
};
