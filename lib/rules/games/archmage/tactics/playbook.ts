import { meanOf } from "@/lib/dice/mean";
import { memoized } from "@/lib/memoized";
import type { Sheet } from "@/lib/rules/engine/state";
import { profileOfSheet } from "../profile";
import type { Profile } from "../profile";
import { facesIn } from "../requirement-schema";
import type { Attack, Trait } from "../attack-schema";
import type { AttackEffect } from "../effect-schema";
import { reachOf } from "../combat/reach";
import { powersOf } from "../catalogue/known";
import type { ArchmageSheet } from "../characters/sheet";
import { worthBesideHit } from "./power-worth";

export interface Choice {
  attack: Attack;
  /** Dice for how many it strikes at once, or empty for one. */
  reach: string;
  /** Nothing limits when, or on whom, it is used. */
  always: boolean;
}

/** What a combatant can do, worked out once for all the fights of a forecast. */
export interface Playbook {
  /** The most harmful first. */
  standard: Choice[];
  quick: Choice[];
  heals: Trait[];
  tricks: Trait[];
  /** Those that a better one, which is always ready, keeps from ever being chosen. */
  outclassed: Attack[];
  /** It has a line that fires once in a turn. */
  firesOnce: boolean;
  /** It has something that recharges, or that its group shares. */
  rationed: boolean;
}

/** With no map, "each nearby enemy" catches this many. */
const A_CROWD = "3";
/** What is limited is there to be used, so it is chosen even over a somewhat better at-will attack. */
const LIMITED_FAVOUR = 1.5;
/** In conditions. It takes its victim's turns and a helper's, and can kill. */
const LAST_GASP_WORTH = 3;

export const playbookOf = memoized((profile: Profile) => workOut(profile, () => 0));

/** A catalogue attack also does what its steps say. */
export const playbookOfSheet = memoized((sheet: Sheet): Playbook => {
  const { byKey } = powersOf(sheet as ArchmageSheet);
  return workOut(profileOfSheet(sheet), ({ power = "" }) => {
    const trigger = byKey.get(power);
    return trigger ? worthBesideHit(trigger, sheet.level) : 0;
  });
});

function workOut({ attacks, traits, level }: Profile, worthBeside: (attack: Attack) => number): Playbook {
  const choices = attacks
    .filter(({ usage }) => usage !== "triggered")
    .map((attack) => ({
      attack,
      reach: attack.attacks > 1 ? "" : reachOf(attack.targets, A_CROWD),
      always: attack.usage === "at-will" && !attack.nastier && !attack.only && !attack.power,
    }))
    .sort((a, b) => harmOf(b, level, worthBeside(b.attack)) - harmOf(a, level, worthBeside(a.attack)));
  const usable = traits.filter(
    ({ when, usage, effects }) =>
      when === "use" && usage !== "at-will" && usage !== "triggered" && effects.some(({ kind }) => kind !== "note"),
  );
  const heals = usable.filter(({ effects }) => effects.some(({ kind }) => kind === "heal"));
  const standard = choices.filter(({ attack }) => attack.action === "standard");
  const quick = choices.filter(({ attack }) => attack.action !== "standard");
  return {
    standard,
    quick,
    outclassed: [...outclassedIn(standard), ...outclassedIn(quick)],
    heals,
    tricks: usable.filter((trait) => !heals.includes(trait)),
    firesOnce: attacks.some(({ lines }) => lines.some(({ once, nth }) => once || nth)),
    rationed: [...attacks, ...traits].some(({ usage }) => usage === "group" || usage === "recharge"),
  };
}

/** A shot does not outclass a blow, since a shooter can be held in a melee. */
function outclassedIn(ranked: Choice[]): Attack[] {
  const isBeaten = ({ attack }: Choice, rank: number): boolean =>
    ranked
      .slice(0, rank)
      .some((better) => better.always && (better.attack.range !== "ranged" || attack.range === "ranged"));
  return ranked.filter(isBeaten).map(({ attack }) => attack);
}

/** Rough, and only for ranking. A condition counts as about half a blow of that level. */
function harmOf({ attack, reach }: Choice, level: number, beside: number): number {
  const worthOf = (effects: AttackEffect[]): number =>
    effects.reduce((sum, effect) => {
      if (effect.kind === "note" || effect.subject === "self") return sum;
      if (effect.kind === "choice") return sum + worthOf(effect.options[0]!.effects);
      if (effect.kind === "save") return sum + worthOf(effect.effects) / 2;
      if ("amount" in effect) return sum + meanOf(effect.amount) * (effect.kind === "ongoing" ? 2 : 1);
      return sum + (2 + level * 2) * (effect.kind === "lastGasp" ? LAST_GASP_WORTH : 1);
    }, 0);
  const triggers = attack.lines.reduce(
    (sum, { faces, effects }) => sum + (worthOf(effects) * facesIn(faces)!.length) / 20,
    0,
  );
  const chance = attack.alwaysHits
    ? 1
    : Math.max(0.05, 0.5 + (attack.bonus - level - (attack.defence === "ac" ? 5 : 2)) / 20);
  const strikes = (attack.attacksRolled ? meanOf(attack.attacksRolled) : attack.attacks) * (reach ? meanOf(reach) : 1);
  const favour = attack.usage === "at-will" ? 1 : LIMITED_FAVOUR;
  const onHit = meanOf(attack.damage) + worthOf(attack.effects) + triggers + beside;
  return (onHit * chance + meanOf(attack.miss) * Math.max(0, 1 - chance)) * strikes * favour;
}
