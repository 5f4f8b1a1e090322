import { OTHER_SPELLS } from "@/content/oangband/ranged";
import type { OtherSpell } from "@/content/oangband/ranged";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { around } from "@/lib/rules/engine/turns/lineup";
import { refuse } from "@/lib/refusal";
import { capitalised } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import { gainMana, manaOf, monsterOf } from "../numbers";
import { HOSTILE_SPELLS } from "./hostile-spells";
import { OWN_SPELLS } from "./own-spells";
import { spendMana } from "./monster-ranged";

/** In Oangband 1.1.0, each of these spells takes this much more mana than its cost, if the caster has it. */
const SURCHARGE = 2;

export interface MonsterSpell {
  flag: OtherSpell;
  name: string;
  mana: number;
  text: string;
  isAimed: boolean;
}

/** Its spells that do no damage. */
export function otherSpellsOf(scene: ReadContext, who: Creature): MonsterSpell[] {
  return monsterOf(scene, who)
    .ranged.filter((flag): flag is OtherSpell => Object.hasOwn(OTHER_SPELLS, flag))
    .map((flag) => {
      const [name, mana] = OTHER_SPELLS[flag];
      return {
        flag,
        name,
        mana,
        text: (HOSTILE_SPELLS[flag] ?? OWN_SPELLS[flag]!).text,
        isAimed: flag in HOSTILE_SPELLS,
      };
    });
}

/** With no target named, a hostile spell goes to its only foe. */
export function castMonsterSpell(play: CommandContext, who: Creature, flag: OtherSpell, named: Combatant[]): void {
  const [name, mana] = OTHER_SPELLS[flag];
  const hostile = HOSTILE_SPELLS[flag];
  const targets = named.length > 0 ? named : around(play, who, "enemies");
  if (hostile && targets.length !== 1) refuse(`Name the one target of ${name}, as in: on ada.`);
  if (!hostile && named.length > 0) refuse(`${capitalised(name)} takes no target.`);
  spendMana(play, who, mana);
  gainMana(play, who, -SURCHARGE);
  play.emit?.(seen(play, "casts", who, { facts: { name }, numbers: { mana: manaOf(play, who).left } }));
  if (hostile) hostile.cast(play, who, targets[0]!);
  else OWN_SPELLS[flag]!.cast(play, who);
}
