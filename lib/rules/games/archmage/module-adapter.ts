import { STRENGTH_FACTORS } from "@/content/archmage/tables";
import { chanceOf } from "@/lib/rules/engine/rolls";
import type { ModuleAdapter } from "@/lib/rules/engine/ruleset";
import { d20Save } from "@/lib/rules/engine/combat/saves";
import { strikeAt, swingsAt } from "./combat/attack";
import { damageAfter } from "./combat/attack-effects";
import { resists } from "./combat/conditions";
import { baseline, improviseMonster } from "./monsters/improvise";
import { strengthOf } from "./monsters/monster";
import type { Monster } from "./monsters/monster";
import { profileOf } from "./profile";
import { assaultBy } from "./combat/strikes";
import { attackSchema } from "./attack-schema";

const SAME_AS: Record<string, string> = { electricity: "lightning", bludgeoning: "", slashing: "", piercing: "" };
const typeOf = (type: string): string => (Object.hasOwn(SAME_AS, type) ? SAME_AS[type]! : type);
const levelOf = (rank: number): number => Math.max(0, Math.min(14, Math.round(rank)));

export const moduleAdapter: ModuleAdapter = {
  /** The d20 target with the nearest odds. */
  save: (scene, who, _, against) =>
    d20Save(
      scene,
      who,
      Math.round(21 - 20 * chanceOf({ label: "", dice: "2d12", modifiers: [], needs: against })),
      "save",
    ),

  shoot(play, attacker, aim, { name, bonus, damage, type }) {
    const attack = attackSchema.parse({ name, range: "ranged", bonus, damage, type: typeOf(type) });
    return strikeAt(play, assaultBy(play, attacker, attack), aim.target, swingsAt(aim, [null])) > 0;
  },

  /** Resistance asks for a high natural roll. With no roll, it always halves. */
  areaDamage: (scene, who, amount, type) =>
    damageAfter(amount, false, resists(profileOf(scene, who), typeOf(type), { range: "close", spell: true }, 1)),

  damageScale: 1,
  usualAt: (rank) => ({ damage: baseline(levelOf(rank), "normal", false).damage, bonus: levelOf(rank) + 5 }),
  instant: (name, rank) => improviseMonster(name, { level: String(levelOf(rank)) }, { mook: false, mindless: false }),

  muster(monster: Monster) {
    const { level, mook, ac, type, fear } = monster;
    const strength = Math.max(1, Math.round(STRENGTH_FACTORS[strengthOf(monster)]));
    return {
      hd: String(Math.max(0.5, mook ? Math.floor(level / 2) : level * strength)),
      ac: String(Math.max(-10, Math.min(10, 23 - ac))),
      damage: `${strength}d${mook ? 6 : 8}`,
      ...(type === "undead" && { undead: "" }),
      ...(fear !== null && { fear: type === "dragon" ? "great" : "ordinary" }),
      ...(monster.traits.some(({ name }) => /regenerat/i.test(name)) && { regenerates: "" }),
    };
  },
};
