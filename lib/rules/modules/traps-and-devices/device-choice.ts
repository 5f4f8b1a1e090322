import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import type { Combatant } from "@/lib/rules/engine/state";
import { asCharacter } from "@/lib/rules/engine/context";
import { refuse } from "@/lib/refusal";
import { carriedNamed, devicesOf, idOf, recharge, rechargingOdds, setCharges } from "./devices";
import { deviceOf, titleOf } from "./carried";
import type { Carried } from "./carried";
import { tell } from "./dice";
import { trapAdapterOf } from "./trap-adapter";
import { z } from "zod";

const deviceChoiceFacts = z.object({
  /** Of the recharging. Null when the device is to be tapped for mana. */
  strength: z.int().nullable(),
});

/** A spell has worked, and its caster says on which device. */
export const deviceChoice: PromptKind<Combatant, z.infer<typeof deviceChoiceFacts>> = {
  name: "device-choice",
  facts: deviceChoiceFacts,
  forPlayers: true,
  isDue: (_, { who }) => who.status !== "dead" && devicesOf(who).length > 0,
  question: (_, { who, facts: { strength } }, answer) => ({
    title: `Which device does ${who.name} ${strength === null ? "tap for mana" : "recharge"}?`,
    detail: strength === null ? "It is emptied." : "A failure can destroy it.",
    choices: devicesOf(who).map((carried, _, all) => ({
      label: titleOf(carried),
      hint:
        strength === null
          ? `${manaIn(carried)} mana`
          : `It fails 1 time in ${rechargingOdds(strength, carried, deviceOf(carried).depth)}`,
      line: `${answer} ${idOf(all, carried)}`,
    })),
    skip: "None",
  }),
  resolve(play, { who, facts: { strength } }, choice = "") {
    const caster = asCharacter(play, who);
    const carried = choice.startsWith("@")
      ? carriedNamed(caster, choice)
      : refuse("Pick the device, with the buttons under Due now.");
    if (strength !== null) return recharge(play, caster, carried, strength);
    const mana = manaIn(carried) || refuse(`The ${titleOf(carried)} has too little energy to give any mana.`);
    setCharges(caster, carried, carried.kind === "rod" ? deviceOf(carried).charges : 0);
    tell(play, caster, `drains the ${titleOf(carried)}`);
    trapAdapterOf(play).giveMana(play, caster, mana);
  },
};

const LEAST_ENERGY = 36;

/** The spoilers' "number of staffs" is taken as the charges, which a stack pools. */
function manaIn(carried: Carried): number {
  const { depth, charges: timeout } = deviceOf(carried);
  const { kind, charges } = carried;
  const inRod = timeout > 0 && charges === 0 ? (2 * depth) / 3 : 0;
  const energy = kind === "rod" ? inRod : charges * (5 + depth) * (kind === "wand" ? 1.5 : 1);
  return energy < LEAST_ENERGY ? 0 : Math.floor(energy / 12);
}
