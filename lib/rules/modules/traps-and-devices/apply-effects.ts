import { combatant, findCombatant, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { refuse } from "@/lib/refusal";
import { remind, suggest } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import type { Who } from "@/lib/rules/engine/commands";
import { listed, plural } from "@/lib/words";
import { endCondition, hasCondition } from "@/lib/rules/engine/combat/effects";
import { around } from "@/lib/rules/engine/turns/lineup";
import { diceAt } from "./spell-effects";
import type { Formula, SpellEffect, TimedBoon } from "./spell-effects";
import { caughtBy, inSight, namedIn, project, volley } from "./bolts-and-balls";
import type { SpellAim } from "./bolts-and-balls";
import { devicesOf } from "./devices";
import { scaled, trapAdapterOf } from "./trap-adapter";
import { chance, pick, tell, total } from "./dice";
import { destruction, earthquake, teleport } from "./upheavals";
import { summoningLevel, summonMonsters } from "./summons";
import { deviceChoice } from "./device-choice";
import { disarmByMagic } from "./waiting-hazards";
import { NOT_IN_SOURCE } from "./describe-effects";

/** Refuses a use that could do nothing, before any mana or charge is spent on it. `scenery` overrules that. */
export function checkUse(
  scene: ReadContext,
  user: Combatant,
  name: string,
  effects: SpellEffect[],
  aim: SpellAim,
): void {
  if (aim.scenery) return;
  const wanted = effects.filter(({ does }) => does !== "backlash");
  const lacks = wanted.map((effect) => lackOf(scene, user, effect, aim));
  // Something that must be aimed needs its target, whatever else the spell does.
  const unaimed = lacks.find((lack, index) => lack && isAimed(wanted[index]!));
  const lack = unaimed ?? (lacks.every(Boolean) && lacks[0]);
  if (lack) refuse(`${name} ${lack}`);
}

function readsTargets(effect: SpellEffect): boolean {
  if (effect.does === "one of") return effect.of.flat().some(readsTargets);
  return ["project", "volley", "probe", "earthquake", "destruction", "by hand"].includes(effect.does);
}

function isAimed(effect: SpellEffect): boolean {
  return effect.does === "project" && !effect.centred && effect.shape !== "sight" && effect.shape !== "near";
}

const NO_TARGET = "needs a target, so choose one. A typed line ends with: on orc, or with: scenery.";
const NO_FOE = "has no foe within its reach. To use it anyway, end the line with: scenery.";

function lackOf(scene: ReadContext, user: Combatant, effect: SpellEffect, aim: SpellAim): string {
  switch (effect.does) {
    case "project":
      if (caughtBy(scene, user, effect, aim).length > 0) return "";
      return effect.shape === "sight" || effect.shape === "near" ? NO_FOE : NO_TARGET;
    case "volley":
      return inSight(scene, user, aim).length > 0 ? "" : NO_FOE;
    case "probe":
      return namedIn(aim).length > 0 ? "" : NO_TARGET;
    case "recharge":
    case "tap":
      if (effect.does === "tap" && trapAdapterOf(scene).lacksMana?.(scene, user) === false)
        return `gives mana, and ${user.name} lacks none.`;
      return devicesOf(user).length > 0 ? "" : `works on a device, and ${user.name} carries none.`;
    case "one of":
      return (
        effect.of
          .flat()
          .map((each) => lackOf(scene, user, each, aim))
          .find(Boolean) ?? ""
      );
    default:
      return "";
  }
}

/** `level` is the user's, with anything that heightens it. */
export function applySpellEffects(
  play: CommandContext,
  user: Combatant,
  name: string,
  effects: SpellEffect[],
  level: number,
  aim: SpellAim,
): void {
  const adapter = trapAdapterOf(play);
  const roll = (formula: Formula, label: string): number => total(play, diceAt(formula, level), label);
  const named = namedIn(aim);
  const on = named.length > 0 ? `, on ${listed(named.map(({ id }) => nameOf(play, combatant(play, id))))}` : "";
  const byHand = (text: string): void => remind(play, user, `${user.name}: ${name}${on}.`, text);
  // Those who are named are for the part that is aimed, if there is one. The rest still reaches all in sight.
  const hasAimedPart = effects.some((effect) => effect.does === "project" && effect.shape !== "sight");
  const everyFoe = (): Who[] => (named.length > 0 ? named : around(play, user, "enemies"));

  function apply(effect: SpellEffect): void {
    switch (effect.does) {
      case "project":
        return project(
          play,
          user,
          effect,
          level,
          effect.shape === "sight" && hasAimedPart ? { ...aim, targets: [], marks: {} } : aim,
        );
      case "volley":
        return volley(play, user, effect, level, aim);
      case "boon":
        return grantBoon(play, user, effect, level);
      case "heal": {
        const healing = rollFor(play, user, diceAt(effect.amount, level), "healing");
        return heal(play, user, scaled(play, healing.total).amount, [healing]);
      }
      case "cure":
        return effect.names.forEach((ailment) => adapter.cure(play, user, ailment));
      case "lessen":
        return adapter.lessen(
          play,
          user,
          effect.counter,
          (now) => Math.floor(now / (effect.halves ? 2 : 1)) - effect.by,
        );
      case "mana":
        return adapter.giveMana(play, user, roll(effect.amount, "mana"));
      case "teleport":
        teleport(play, user, roll(effect.squares, "squares"));
        return adapter.teleportedSelf?.(play, user, roll(effect.squares, "squares"));
      case "summon":
        return summonMonsters(
          play,
          "monsters",
          roll(effect.count, "how many come"),
          summoningLevel(adapter.depthOf(play, user)),
        );
      case "earthquake":
        return earthquake(play, user, within(play, everyFoe(), effect.radius));
      case "destruction":
        return destruction(play, user, within(play, everyFoe(), roll(effect.radius, "its radius")));
      case "backlash":
        return adapter.isMage(user) ? undefined : adapter.damage(play, user, effect.amount, "");
      case "recharge":
        return suggest(play, deviceChoice, [user], { strength: effect.strength });
      case "tap":
        return suggest(play, deviceChoice, [user], { strength: null });
      case "disarm":
        return disarmByMagic(play)
          ? undefined
          : byHand("No trap waits under Due now. If one is next to the user, it is disarmed.");
      case "probe":
        return named.forEach(({ id }, index) => {
          const target = combatant(play, id);
          tell(
            play,
            target,
            index > 0
              ? "is not probed, since it tells of one monster"
              : adapter.probe(play, target, effect.roughly ?? false),
          );
        });
      case "by hand":
        return byHand(effect.text);
      case "one of":
        do pick(play, effect.of, "what it does").forEach(apply);
        while (effect.repeats && chance(play, 1, effect.repeats, "acting again"));
    }
  }

  if (effects.length === 0) byHand(NOT_IN_SOURCE);
  effects.forEach(apply);
  if (effects.length > 0 && !effects.some(readsTargets))
    for (const { id } of named.filter((who) => who.id !== user.id))
      tell(play, combatant(play, id), `is not touched, since ${name} takes no target`);
}

function within(play: CommandContext, named: Who[], radius: number): Combatant[] {
  return named.flatMap(({ id, count: distance = 0 }) => {
    const target = findCombatant(play, id);
    if (target && distance > radius) tell(play, target, `is beyond its reach of ${plural(radius, "square")}`);
    return target && distance <= radius ? target : [];
  });
}

function grantBoon(play: CommandContext, user: Combatant, boon: TimedBoon, level: number): void {
  const adapter = trapAdapterOf(play);
  const isRogue = user.kind === "character" && "class" in user.sheet && user.sheet.class === "rogue";
  const { turns, again = turns } = (isRogue && boon.rogue) || boon;
  const running = hasCondition(user, boon.name);
  if (running && (again === "replaces" || again === "cancels")) endCondition(play, user, boon.name);
  if (running && again === "cancels") return;
  adapter.status(
    play,
    user,
    boon.name,
    total(play, diceAt(running && again !== "replaces" ? again : turns, level), "turns"),
  );
}
