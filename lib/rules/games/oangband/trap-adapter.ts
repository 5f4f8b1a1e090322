import { tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { scaled } from "@/lib/rules/modules/traps-and-devices/trap-adapter";
import type { TrapAdapter } from "@/lib/rules/modules/traps-and-devices/trap-adapter";
import { isStatusSpell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { cure, disenchant, drain, isProofAgainst, poison, prolong, saves, wound } from "./combat/ailments";
import { blast } from "./magic/blasts";
import { hasFlag, levelOf } from "./numbers";
import { hasSpecialty, isOfClass, isProtected } from "./characters/sheet";
import { deviceSkill } from "./characters/skills";
import { sway } from "./magic/status-spells";
import { guardOf, rollToHit } from "./combat/to-hit";

const HELPFUL = /^(?:blessed|heroic|berserk|hasted|shielded|protected|resisting)/;

/** Traps and devices, in their own game. */
export const trapAdapter: TrapAdapter = {
  damage: (play, who, amount, kind, rolls) => blast(play, null, who, scaled(play, amount).amount, kind, rolls),
  project: (play, user, target, kind, power) =>
    isStatusSpell(kind)
      ? sway(play, user, target, kind, power)
      : blast(play, user, target, scaled(play, power).amount, kind),
  status(play, who, name, turns, anyway) {
    if (!anyway && isProofAgainst(play, who, name)) return tell(play, who, "is unaffected");
    prolong(
      play,
      who,
      name,
      scaled(play, HELPFUL.test(name) && hasSpecialty(who, "enhance magic") ? Math.floor(1.5 * turns) : turns).amount,
    );
  },
  poison,
  wound,
  drain,
  disenchant,
  cure,
  saves,
  levelOf,
  isHit: (play, who, power) => rollToHit(play, null, power, guardOf(play, who) ?? 0, who).passed,
  has: (scene, who, protection) =>
    isProtected(who, protection) || (protection === "feather falling" && hasFlag(scene, who, "flying")),
  deviceSkill: (_, who) => (who.kind === "character" ? deviceSkill(who) : 0),
  isMage: (who) => isOfClass(who, "mage"),
};
