import { dotted, percent, plural } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action } from "@/lib/rules/engine/cards";
import type { Who } from "@/lib/rules/engine/commands";
import { seen } from "@/lib/rules/engine/events";
import { combatant, findCombatant, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import type { Field } from "@/lib/rules/engine/forms";
import { flag, marks, ON_TARGETS } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { enemiesEngagedWith } from "@/lib/rules/engine/combat/engagement";
import { around } from "../../engine/turns/lineup";
import { chance, die, pick, tell, total } from "./dice";
import { trapAdapterOf } from "./trap-adapter";
import { diceAt, isStatusSpell } from "./spell-effects";
import type { DamageKind, Projection, Spell, SpellEffect, StatusSpell } from "./spell-effects";

/** In a line, `d1=orc` puts the orc one square from the centre. So does `on orc:1`. */
const DISTANCES = ["d1", "d2", "d3"] as const;
export const AIM = { targets: ON_TARGETS, marks: marks(DISTANCES), scenery: flag("scenery") };
export type SpellAim = ValuesOf<typeof AIM>;

/** The share of its power that reaches this far from the centre, or for an arc from its user. */
export function fallOff({ shape, width = 0 }: Pick<Projection, "shape" | "width">, distance: number): number {
  const spread = {
    ball: 1,
    cloud: 1,
    sphere: width / 10 || 1,
    arc: width >= 60 ? 2 : width > 0 ? Math.min(25, 120 / width) : Infinity,
    bolt: Infinity,
    beam: Infinity,
    near: Infinity,
    sight: Infinity,
  }[shape];
  return Math.min(1, spread / (distance + 1));
}

/** By kind: what it destroys, and the die that its damage must beat. */
const DESTROYS: Partial<Record<DamageKind, [things: string, threshold: number]>> = {
  acid: ["weapons, armour, staffs and scrolls", 50],
  lightning: ["rings, wands and rods", 40],
  fire: ["things of wood, cloth and paper", 40],
  cold: ["potions and flasks", 40],
  plasma: ["things of wood, cloth and paper, rings, wands and rods", 40],
  meteor: ["things of wood, cloth and paper, and potions", 0],
  ice: ["potions and flasks", 40],
  shards: ["potions and flasks", 40],
  force: ["potions and flasks", 40],
  sound: ["potions and flasks", 40],
  mana: ["all things but artifacts", 0],
  "holy orb": ["cursed things", 0],
};

export function tellOfObjects(play: CommandContext, kind: DamageKind | StatusSpell, damage: number): void {
  const [things, threshold] = (!isStatusSpell(kind) && DESTROYS[kind]) || [];
  if (!things || damage <= 1) return;
  const odds = threshold ? Math.min(1, (damage - 1) / threshold) : 1;
  tell(
    play,
    null,
    `On the floor there, ${things} are destroyed${odds < 1 ? `, each with a chance of ${percent(odds)}` : ""}`,
    "referee",
  );
}

/** Those whom a line names, each with its distance from the centre. */
export function namedIn({ targets, marks }: SpellAim): Who[] {
  const further = DISTANCES.flatMap((mark, index) => (marks[mark] ?? []).map(({ id }) => ({ id, count: index + 1 })));
  return [...targets.filter(({ id }) => !further.some((other) => other.id === id)), ...further];
}

/** Those whom the line names, or else every foe that the user can see. */
export function inSight(scene: ReadContext, user: Combatant, aim: SpellAim): Who[] {
  const named = namedIn(aim);
  return named.length > 0
    ? named
    : around(scene, user, "enemies").filter((foe) => foe.kind === "character" || !foe.hidden);
}

export function caughtBy(scene: ReadContext, user: Combatant, { shape, centred }: Projection, aim: SpellAim): Who[] {
  if (shape === "sight") return inSight(scene, user, aim);
  const named = namedIn(aim);
  if (named.length > 0 || (shape !== "near" && !centred)) return named;
  return enemiesEngagedWith(scene, user).map(({ id }) => ({ id, count: 1 }));
}

/** `level` is the user's, with anything that heightens it. */
export function project(
  play: CommandContext,
  user: Combatant,
  projection: Projection,
  level: number,
  aim: SpellAim,
): void {
  const { kind, beams } = projection;
  const caught = caughtBy(play, user, projection, aim);
  const isBeam = beams && caught.length > 1 && chance(play, Number(diceAt(beams, level)), 100, "a beam");
  const shape = isBeam ? "beam" : projection.shape;
  const roll = rollFor(play, user, diceAt(projection.power, level), kind);
  const radius = projection.radius === undefined ? Infinity : Number(diceAt(projection.radius, level));
  play.emit?.(
    seen(play, "projects", user, {
      facts: {
        what: dotted(
          `${shape === "arc" ? "an" : "a"} ${shape === "sight" || shape === "near" ? "wave" : shape} of ${kind === "missile" ? "magic" : kind}`,
          radius < Infinity && `radius ${radius}`,
        ),
      },
      numbers: { power: roll.total },
      rolls: roll.dice.length > 0 ? [roll] : [],
    }),
  );
  const reach = shape === "near" ? Math.min(radius, 1) : radius;
  if (caught.length === 0 && !aim.scenery && play.table.fight) tell(play, null, "It catches nobody");
  caught.forEach(({ id, count: distance = 0 }, index) => {
    const target = findCombatant(play, id);
    if (!target || target.status === "dead") return;
    if (shape === "bolt" && index > 0) tell(play, target, "is not struck, since the bolt stops at the first in line");
    else if (distance > reach) tell(play, target, `is beyond its reach of ${plural(reach, "square")}`);
    else trapAdapterOf(play).project(play, user, target, kind, Math.floor(roll.total * fallOff(projection, distance)));
  });
  if (projection.radius !== undefined) tellOfObjects(play, kind, roll.total);
}

/** With no map, a monster is as likely to be on any of the squares where a shot may land. */
export function volley(
  play: CommandContext,
  user: Combatant,
  { shots, squares, of }: SpellEffect & { does: "volley" },
  level: number,
  aim: SpellAim,
): void {
  const targets = inSight(play, user, aim).map(({ id }) => combatant(play, id));
  const struck = new Set<Combatant>();
  for (let left = total(play, diceAt(shots, level), "shots"); left > 0; left--) {
    const projections = pick(play, of, "what it does");
    for (const target of targets) {
      // Ring 0 is one square, ring 1 brings that to 9, and ring 2 to 25.
      const distance = Math.ceil((Math.sqrt(die(play, squares, "where it lands")) - 1) / 2);
      for (const each of projections) {
        if (distance > Number(each.radius) || target.status === "dead") continue;
        struck.add(target);
        const power = total(play, diceAt(each.power, level), each.kind);
        trapAdapterOf(play).project(play, user, target, each.kind, Math.floor(power * fallOff(each, distance)));
      }
    }
  }
  for (const target of targets) if (!struck.has(target)) tell(play, target, "is missed by every shot");
}

function takesAim(effect: SpellEffect): boolean {
  if (effect.does === "one of") return effect.of.flat().some(takesAim);
  return effect.does === "probe" || (effect.does === "project" && effect.shape !== "sight");
}

/** The furthest square at which it is felt, and weaker than at its centre. */
function reachOf(effects: SpellEffect[], level: number): number {
  const reach = (each: SpellEffect): number =>
    each.does === "one of"
      ? reachOf(each.of.flat(), level)
      : each.does === "project" && fallOff(each, 3) < 1
        ? Number(diceAt(each.radius ?? "3", level))
        : 0;
  return Math.max(0, ...effects.map(reach));
}

/** A button for a spell or a device, which first asks whom it strikes if it needs to. */
export function aimingAction(
  scene: ReadContext,
  who: Combatant,
  button: Action,
  { name, effects }: Pick<Spell, "name" | "effects">,
  level: number,
): Action {
  const options = around(scene, who, "enemies").map((foe) => ({ value: at(foe), label: nameOf(scene, foe) }));
  const action = {
    ownDice: { title: name, hint: "The roll to make it work, then its own dice" },
    ...button,
    rolls: true,
  };
  if (!effects.some(takesAim)) return action;
  if (options.length === 0)
    return {
      ...action,
      label: `${button.label} (no foe in sight)`,
      line: `${button.line} scenery`,
      hint: "It strikes only the scenery",
    };
  const reach = reachOf(effects, level);
  const rings = DISTANCES.slice(0, reach).map((key, index): Field => ({
    key,
    label: `${plural(index + 1, "square")} from the centre`,
    type: "choices",
    options,
  }));
  const fields: Field[] = [
    fieldsFor(AIM)("targets", reach > 0 ? "At the centre" : "Whom it strikes", {
      options,
      hint: reach > 0 ? undefined : "nearest first",
    }),
    ...rings,
  ];
  return {
    ...action,
    form: { title: name, fields, values: { targets: options.length === 1 ? [options[0]!.value] : [] } },
  };
}
