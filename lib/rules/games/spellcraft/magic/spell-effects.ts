import { spellCalled } from "@/content/spellcraft/spells";
import { setTimer } from "@/lib/rules/engine/turns/clock";
import type { Who } from "@/lib/rules/engine/commands";
import { endCondition } from "@/lib/rules/engine/combat/effects";
import { secret, seen } from "@/lib/rules/engine/events";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { findCombatant, isMob, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { remind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { around } from "../../../engine/turns/lineup";
import { isImmune, wound } from "../combat/damage";
import { kindsOf, levelOf, monsterOf, specialOf } from "../numbers";
import { impose, note, threaten } from "../combat/special-saves";
import { spellcraftState } from "../state";
import { openHostilities } from "../combat/hostility";
import { isSupernaturalEvil } from "../combat/defence";
import { liftDarkness } from "../characters/lights";

export const TOO_BIG_TO_SLEEP = 5;

export interface CastSpell {
  caster: Combatant;
  spell: string;
  level: number;
  /** The casting roll, which spell resistance has to beat. */
  total: number;
  targets: Who[];
}

interface Mark {
  target: Combatant;
  mook: number | null;
}

export function takeEffect(play: CommandContext, working: CastSpell): void {
  const { caster, spell: name, level } = working;
  const spell = spellCalled(name);
  play.emit?.(
    seen(play, "spell-works", caster, { numbers: { spell: name, text: spell?.does ? "" : (spell?.text ?? "") } }),
  );
  if (!spell)
    return remind(
      play,
      caster,
      `${caster.name}: ${name}.`,
      "It is not in the Basic Game, so its effect is yours to rule.",
    );

  const minutes = spell.minutes ?? (spell.minutesPerLevel ?? 0) * level;
  const aimed = working.targets.flatMap(({ id, mook = null }) => {
    const target = findCombatant(play, id);
    return target && target.status !== "dead" ? { target, mook } : [];
  });
  if (aimed.length < working.targets.length)
    play.emit?.(seen(play, aimed.length > 0 ? "spell-loses-some" : "spell-wasted", caster));
  if (spell.on?.startsWith("foe") && spell.does !== "probe" && spell.does !== "illusion") {
    endCondition(play, caster, "invisible");
    if (spell.does !== "charm") for (const { target } of aimed) openHostilities(play, caster, target);
  }
  const unresisted = (marks: Mark[]): Mark[] => marks.filter(({ target }) => !resists(play, working, target));
  const friends = working.targets.length > 0 ? aimed : [{ target: caster, mook: null }];
  const save = (threat: Parameters<typeof threaten>[2], { target, mook }: Mark, modifier = 0): void =>
    threaten(play, target, threat, {
      against: isSupernaturalEvil(play, caster) ? "magic evil" : "magic",
      minutes,
      mook,
      modifier,
    });
  const isFoe = ({ target }: Mark): boolean => sideOf(play, target) !== sideOf(play, caster);

  switch (spell.does) {
    case "missile":
      for (const { target, mook } of unresisted(aimed.slice(0, 1))) {
        const bolts = Array.from({ length: 1 + Math.floor(level / 4) }, () =>
          rollFor(play, caster, "1d6-1", "magic missile"),
        );
        wound(
          play,
          target,
          bolts.reduce((sum, { total }) => sum + Math.max(1, total), 0),
          ["magic"],
          { rolls: bolts, first: mook ? [mook] : [] },
        );
      }
      return;
    case "blast": {
      const roll = rollFor(play, caster, spell.damage!.dice, name);
      play.emit?.(seen(play, "unleashes", caster, { facts: { what: name }, rolls: [roll] }));
      return unresisted(aimed.flatMap(headsOf)).forEach(({ target, mook }) =>
        threaten(play, target, "blast", { against: "magic", amount: roll.total, type: spell.damage!.type, mook }),
      );
    }
    case "cure":
      for (const { target } of friends.slice(0, 1)) {
        const roll = rollFor(play, caster, "1d6+1", name);
        healByMagic(play, target, roll.total, [roll]);
      }
      return;
    case "sleep":
      return sleepers(play, caster, aimed).forEach((mark) => unresisted([mark]).forEach((each) => save("sleep", each)));
    case "charm":
    case "hold": {
      const threatened = spell.does === "charm" && play.table.fight?.started && play.table.fight.round > 0 ? 5 : 0;
      return unresisted(
        aimed
          .flatMap(headsOf)
          .slice(0, 1)
          .filter((mark) => isPerson(play, mark)),
      ).forEach((mark) => save(spell.does as "charm" | "hold", mark, threatened));
    }
    case "illusion":
    case "probe":
      return unresisted(aimed).forEach((mark) => save(spell.does as "illusion" | "probe", mark));
    case "lift":
      unresisted(friends.filter(isFoe)).forEach((mark) => save("lift", mark));
      return friends
        .filter((mark) => !isFoe(mark))
        .forEach(({ target, mook }) => note(play, target, "Levitating", minutes, mook));
    case "bless":
      return [caster, ...around({ ...play, audience: "referee" }, caster, "allies")].forEach((ally) =>
        impose(play, ally, "blessed", minutes),
      );
    case "protect":
      return friends
        .slice(0, 1)
        .forEach(
          ({ target }) => (spellcraftState.wardBroken.set(target, false), impose(play, target, "warded", minutes)),
        );
    case "vanish":
      return friends.slice(0, 1).forEach(({ target, mook }) => impose(play, target, "invisible", null, mook));
    case "see":
      return impose(play, caster, "farseeing", minutes);
    default:
      if (minutes > 0) setTimer(play, `${caster.name}'s ${name}`, minutes, caster.kind === "character");
      if (name === "Light" || name === "Continual Flame") return liftDarkness(play);
      return remind(play, caster, `${caster.name}: ${name}.`, spell.text);
  }
}

/** A mob that is named as a whole stands for each of its mooks. */
function headsOf(mark: Mark): Mark[] {
  return isMob(mark.target) && !mark.mook ? mark.target.mob.members.map((mook) => ({ ...mark, mook })) : [mark];
}

/** Magic spares the healed their days in bed. */
export function healByMagic(
  play: CommandContext,
  who: Combatant,
  amount: number,
  rolls: Parameters<typeof heal>[3] = [],
): void {
  heal(play, who, amount, rolls);
  spellcraftState.nearlyDied.set(who, false);
  spellcraftState.daysInBed.set(who, 0);
}

function resists(play: CommandContext, { total, caster }: CastSpell, target: Combatant): boolean {
  const rating = target === caster ? undefined : specialOf(play, target, "spell resistance");
  if (!rating) return false;
  const roll = rollFor(play, target, "2d6", "spell resistance", [{ label: "resistance", amount: rating.amount ?? 0 }]);
  play.emit?.(
    roll.total > total
      ? seen(play, "spell-resisted", target, { rolls: [roll] })
      : secret(play, "spell-not-resisted", target, { rolls: [roll] }),
  );
  return roll.total > total;
}

function isPerson(play: CommandContext, { target }: Mark): boolean {
  const fits =
    kindsOf(play, target).includes("humanoid") &&
    (target.kind === "character" || !["large", "huge"].includes(monsterOf(play, target).size));
  if (!fits) play.emit?.(seen(play, "immune", target, { facts: { threat: "a spell for people" } }));
  return fits;
}

/** The hit dice are spent from the weakest up, whether or not each then saves. */
function sleepers(play: CommandContext, caster: Combatant, aimed: Mark[]): Mark[] {
  const roll = rollFor(play, caster, "2d6", "hit dice of sleep");
  play.emit?.(seen(play, "sleep-dice", caster, { numbers: { total: roll.total }, rolls: [roll] }));
  const drowsy = ({ target }: Mark): boolean =>
    target.status === "up" &&
    levelOf(play, target) < TOO_BIG_TO_SLEEP &&
    !kindsOf(play, target).includes("undead") &&
    !isImmune(play, target, ["sleep"]);
  const each = aimed.flatMap(headsOf);
  let left = roll.total;
  const reached = each
    .filter(drowsy)
    .sort((a, b) => levelOf(play, a.target) - levelOf(play, b.target))
    .filter(({ target }) => (left -= levelOf(play, target)) >= 0);
  for (const mark of aimed) {
    if (!drowsy(mark)) play.emit?.(seen(play, "immune", mark.target, { facts: { threat: "sleep" } }));
    else if (!reached.some(({ target }) => target === mark.target))
      play.emit?.(seen(play, "sleep-runs-out", mark.target));
  }
  return reached;
}
