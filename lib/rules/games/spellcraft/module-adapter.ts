import type { SpecialName } from "@/content/spellcraft/specials";
import { keysOf } from "@/lib/json";
import { orderAt } from "@/lib/rules/engine/combat/targeting";
import type { ModuleAdapter } from "@/lib/rules/engine/ruleset";
import { strikeOrReadOut } from "./combat/attack";
import { savingThrow } from "./characters/checks";
import { damageTo, usualType } from "./combat/damage";
import { improviseMonster } from "./monsters/improvise";
import type { Blow } from "./combat/attack-routines";
import type { Monster, Special } from "./schemas";
import { isBlind } from "./combat/light-and-terrain";

const ORDINARY = 15;

const POISONS = {
  "poison 0": "weak",
  "poison 1": "weak",
  "poison 2": "ordinary",
  "poison 3": "strong",
  "poison 4": "strong",
};

export const moduleAdapter: ModuleAdapter = {
  save: (scene, who, ability, against) =>
    savingThrow(scene, who, ability, [], [{ label: "situation", amount: ORDINARY - against }]),

  /** A bonus that was made for 2d12 is halved for 2d6. */
  shoot(play, attacker, aim, { name, bonus, damage, type }) {
    const toHit = [{ label: "throw", amount: Math.round(bonus / 2) }];
    const blow: Blow = {
      name,
      weapon: "thrown",
      pips: 0,
      toHit,
      damage,
      type: usualType(type),
      toDamage: [],
      magic: 0,
      delivers: [],
      onHit: "",
    };
    return strikeOrReadOut(play, orderAt(attacker, [aim], name), aim, [{ blow, by: null }]);
  },

  areaDamage: (scene, who, amount, type) => damageTo(scene, who, amount, [usualType(type)]),
  damageScale: 4,
  isBlind,
  usualAt: (rank) => ({ damage: Math.ceil(rank / 2) * 3.5, bonus: rank }),
  instant: (name, rank) => improviseMonster(name, { hd: String(Math.min(30, rank)) }, { mook: false, mindless: false }),

  muster({ hd, hdPips, ac, penalty, routines, specials, kinds }: Monster) {
    const blows = routines[0]?.blows ?? [];
    const carried: string[] = blows.flatMap(({ delivers }) => delivers);
    const special = (name: SpecialName): Special | undefined => specials.find((each) => each.name === name);
    const poison = keysOf(POISONS).find((each) => carried.includes(each));
    return {
      hd: hdPips < 0 && hd === 1 ? "0.75" : String(hd + Number(hdPips > 3)),
      ac: String(Math.max(-10, 10 - ac - penalty)),
      damage:
        blows
          .flatMap(({ count, damage }) => Array<string>(count ?? 1).fill(/^\d*d6$/.test(damage) ? damage : "1d6"))
          .slice(0, 8)
          .join("/") || "1d2",
      ...(poison && { poison: POISONS[poison] }),
      ...(carried.includes("paralysis") && { paralyses: "touch" }),
      ...(carried.includes("drain") && { drains: "" }),
      ...(kinds.includes("undead") && { undead: "" }),
      ...(special("magic weapons only") && { needs: "magic" }),
      ...(special("regenerate") && { regenerates: "" }),
      ...(special("fear") && { fear: kinds.includes("dragon") ? "great" : "ordinary" }),
      ...(special("breath")?.dice && { breath: special("breath")!.dice }),
    };
  },
};
