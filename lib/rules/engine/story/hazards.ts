import { z } from "zod";
import { secret, seen } from "../events";
import { rollFor, makeCheck, type Check } from "../rolls";
import { refuse } from "@/lib/refusal";
import type { TargetedCommand } from "@/lib/rules/engine/commands";
import { dotted } from "@/lib/words";
import { hurt } from "../combat/hit-points";
import { applyToEach } from "../combat/targeted-commands";
import { type CommandContext, asCharacter } from "../context";
import { otherWays } from "../prompts/called-checks";
import { callForSave, remind, type PromptKind } from "../prompts/prompts";
import type { Combatant, Character } from "../state";

const hazardSchema = z.object({
  title: z.string(),
  attack: z.object({ bonus: z.int(), defence: z.string() }).nullable(),
  /** The words of `ask` for the roll that avoids it. */
  save: z.string(),
  /** What this game leaves out of that roll, as it was written. */
  remark: z.string().optional(),
  damage: z.object({ dice: z.string(), type: z.string(), halved: z.boolean() }).nullable(),
  /** The words of a line that gives a condition, and else only a reminder. */
  effect: z
    .object({ text: z.string(), applied: z.custom<Extract<TargetedCommand, { do: "add-effect" }>>().nullable() })
    .nullable(),
});

/** A trap or a hazard that is written on a page. */
export type Hazard = z.infer<typeof hazardSchema>;

export function springWrittenHazard(play: CommandContext, hazard: Hazard, victims: Combatant[]): void {
  if (hazard.remark) play.emit?.(secret(play, "remark", null, { facts: { text: hazard.remark } }));
  for (const who of victims) {
    play.emit?.(seen(play, "springs-hazard", who));
    let critical = false;
    if (hazard.attack) {
      const { passed, natural, roll } = makeCheck(play, null, attackOn(play, who, hazard.attack));
      play.emit?.(seen(play, passed ? "called-hit" : "called-miss", who, { rolls: [roll] }));
      if (!passed) continue;
      critical = natural === 20;
    }
    if (hazard.save && play.rules.checks.ways(play, asCharacter(play, who), hazard.save)[0].check.needs === null)
      refuse(`${hazard.title} has no number to reach. Write its roll as, for one: Save: Dexterity DC 15.`);
    if (hazard.save) callForSave(play, hazardSave, asCharacter(play, who), { hazard });
    else suffer(play, who, hazard, critical ? "doubled" : "");
  }
}

function attackOn(play: CommandContext, who: Combatant, { bonus, defence }: NonNullable<Hazard["attack"]>): Check {
  const { title, checks } = play.rules;
  return (
    checks.hazardAttack?.(play, who, bonus, defence) ??
    refuse(`In ${title} a hazard makes no attack. Give it a line such as Save: Dexterity save.`)
  );
}

function suffer(
  play: CommandContext,
  who: Combatant,
  { damage, effect }: Hazard,
  how: "" | "doubled" | "halved",
): void {
  if (damage) {
    const roll = rollFor(play, null, damage.dice, "the hazard's damage");
    const rolled = how === "halved" ? Math.floor(roll.total / 2) : roll.total * (how ? 2 : 1);
    const { amount, working } = (damage.type && play.rules.combat.typedDamage?.(play, who, rolled, damage.type)) || {
      amount: rolled,
      working: "",
    };
    hurt(play, who, amount, {
      type: damage.type,
      rolls: [roll],
      working: dotted(how && `${roll.total} ${how}`, working),
    });
  }
  if (!effect || how === "halved" || who.status === "dead") return;
  if (effect.applied) applyToEach(play, [{ id: who.id }], effect.applied, false);
  else remind(play, who, `${who.name}: ${effect.text}.`, "This is not applied by itself.");
}

const hazardSaveFacts = z.object({ hazard: hazardSchema });

export const hazardSave: PromptKind<Character, z.infer<typeof hazardSaveFacts>> = {
  name: "hazard-save",
  facts: hazardSaveFacts,
  forPlayers: true,
  counted: true,
  isDue: (_, { who }) => who.status !== "dead",
  question(scene, { who, facts }, answer) {
    const ways = scene.rules.checks.ways(scene, who, facts.hazard.save);
    const { check } = ways[0];
    return {
      title: `${who.name} rolls: ${check.label}.`,
      detail: scene.audience === "referee" ? facts.hazard.title : "To avoid a danger",
      check,
      choices: otherWays(ways, answer),
    };
  },
  resolve(play, { who, facts: { hazard } }, choice = "") {
    const ways = play.rules.checks.ways(play, who, hazard.save);
    const { check } = ways[Number(choice.slice(1))] ?? ways[0];
    const { passed, roll } = makeCheck(play, who, check);
    play.emit?.(
      seen(play, "check-answered", who, {
        facts: { what: check.label, answer: passed ? "passes" : "fails" },
        rolls: [roll],
      }),
    );
    if (!passed || hazard.damage?.halved) suffer(play, who, hazard, passed ? "halved" : "");
  },
};
