import { callOut, reportStrikes } from "@/lib/rules/engine/combat/attacks";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { ModuleAdapter } from "@/lib/rules/engine/ruleset";
import { ORDINARY_CHECK } from "@/lib/rules/modules/creature-powers/riders";
import { improviseMonster, usualMonster } from "./monsters/improvise";
import type { Monster } from "./monsters/monster";
import { percentCheck, saveOf } from "./numbers";
import { damageTo } from "./combat/resistance";
import { guardOf, rollToHit } from "./combat/to-hit";

export const moduleAdapter: ModuleAdapter = {
  /** Each point on 2d12 is taken as 5%. */
  save: (scene, who, _, against) => percentCheck("saving throw", saveOf(scene, who) + 5 * (ORDINARY_CHECK - against)),
  /** It is as accurate as a plain blow, with three points for each of the bonus. */
  shoot(play, who, { target: victim, mook }, { name, bonus, damage, type }) {
    const guard = guardOf(play, victim);
    const { passed, roll } = rollToHit(play, who, 60 + 3 * bonus, guard, victim);
    if (guard === null)
      return (callOut(play, who, victim, [roll], "against three quarters of AC", `${damage} ${type}`), false);
    reportStrikes(play, who, victim, name, [{ outcome: passed ? "hit" : "miss", roll }]);
    if (!passed) return false;
    const rolled = rollFor(play, who, damage, "damage");
    const { amount, working } = damageTo(play, victim, rolled.total, type);
    hurt(play, victim, amount, { type, working, rolls: [rolled], first: mook ? [mook] : [] });
    return true;
  },
  areaDamage: damageTo,
  damageScale: 1,
  usualAt: (rank) => ({ damage: usualMonster(rank).damage * usualMonster(rank).blows, bonus: rank }),
  instant: (name, rank) =>
    improviseMonster(name, { level: String(Math.min(127, rank)) }, { mook: false, mindless: false }),
  /** Three levels make a hit die, and ten points of AC one step of armour. */
  muster: ({ level, ac, blows, flags }: Monster) => ({
    hd: String(Math.max(1, Math.round(level / 3))),
    ac: String(Math.max(-10, 10 - Math.round(ac / 10))),
    damage:
      blows
        .filter((blow) => blow.dice)
        .map(() => "1d8")
        .join("/") || "1d2",
    ...(flags.includes("undead") && { undead: "" }),
  }),
};
