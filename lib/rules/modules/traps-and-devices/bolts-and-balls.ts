import { dotted, percent, plural } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action } from "@/lib/rules/engine/cards";
import type { Who } from "@/lib/rules/engine/commands";
import { seen } from "@/lib/rules/engine/events";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { combatant, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import type { Field } from "@/lib/rules/engine/forms";
import { marks, ON_TARGETS } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { around } from "../../engine/turns/lineup";
import { pick, tell, total } from "./dice";
import { trapAdapterOf, scaled } from "./trap-adapter";
import { diceAt, isStatusSpell } from "./spell-effects";
import type { DamageKind, Projection, Spell, StatusSpell, SpellEffect } from "./spell-effects";

/** In a line, `d1=orc` puts the orc one square from the centre. So does `on orc:1`. */
const DISTANCES = ["d1", "d2", "d3"] as const;
export const AIM = { targets: ON_TARGETS, marks: marks(DISTANCES) };

/** The share of its power that reaches this far from the centre, or for an arc from its user. */
export function fallOff({ shape, width = 0 }: Pick<Projection, "shape" | "width">, distance: number): number {
  const spread = {
    ball: 1,
    cloud: 1,
    sphere: width / 10 || 1,
    arc: width >= 60 ? 2 : width > 0 ? Math.min(25, 120 / width) : Infinity,
    bolt: Infinity,
    beam: Infinity,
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

function isAimed(effects: SpellEffect[]): boolean {
  return effects.some((each) =>
    each.does === "one of" ? each.of.some(isAimed) : each.does === "project" && each.shape !== "sight",
  );
}

/** `level` is the user's, with anything that heightens it. */
export function applyWorkings(
  play: CommandContext,
  user: Combatant,
  effects: SpellEffect[],
  level: number,
  aim: ValuesOf<typeof AIM>,
): void {
  const trapAdapter = trapAdapterOf(play);
  for (const working of effects) {
    if (working.does === "one of") applyWorkings(play, user, pick(play, working.of, "what it does"), level, aim);
    else if (working.does === "project") project(play, user, working, level, aim);
    else if (working.does === "boon")
      trapAdapter.status(play, user, working.name, total(play, diceAt(working.turns, level), "turns"));
    else if (working.does === "cure") for (const name of working.names) trapAdapter.cure(play, user, name);
    else if (working.does === "recharge") tell(play, user, `may recharge a device, at strength ${working.strength}`);
    else {
      const roll = rollFor(play, user, diceAt(working.amount, level), "healing");
      heal(play, user, scaled(play, roll.total).amount, [roll]);
    }
  }
}

function project(
  play: CommandContext,
  user: Combatant,
  projection: Projection,
  level: number,
  { targets, marks }: ValuesOf<typeof AIM>,
): void {
  const { kind, shape } = projection;
  const further = DISTANCES.flatMap((mark, index) => (marks[mark] ?? []).map(({ id }) => ({ id, count: index + 1 })));
  const named: Who[] = [...targets.filter(({ id }) => !further.some((other) => other.id === id)), ...further];
  const caught: Who[] =
    shape === "sight" && named.length === 0
      ? around({ ...play, audience: "players" }, user, "enemies")
      : shape === "bolt"
        ? named.slice(0, 1)
        : named;
  const roll = rollFor(play, user, diceAt(projection.power, level), kind);
  const radius = projection.radius === undefined ? Infinity : Number(diceAt(projection.radius, level));
  play.emit?.(
    seen(play, "projects", user, {
      facts: {
        what: dotted(
          `${shape === "arc" ? "an" : "a"} ${shape === "sight" ? "wave" : shape} of ${kind}`,
          radius < Infinity && `radius ${radius}`,
        ),
      },
      numbers: { power: roll.total },
      rolls: roll.dice.length > 0 ? [roll] : [],
    }),
  );
  for (const { id, count: distance = 0 } of caught) {
    const target = combatant(play, id);
    if (distance <= radius && target.status !== "dead")
      trapAdapterOf(play).project(play, user, target, kind, Math.floor(roll.total * fallOff(projection, distance)));
  }
  if (shape !== "bolt" && shape !== "beam" && shape !== "sight") tellOfObjects(play, kind, roll.total);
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
export function workingAction(
  scene: ReadContext,
  who: Combatant,
  { label, line }: Action,
  { name, effects }: Pick<Spell, "name" | "effects">,
  level: number,
): Action {
  const options = around(scene, who, "enemies").map((foe) => ({ value: at(foe), label: nameOf(scene, foe) }));
  if (!isAimed(effects) || options.length === 0) return { label, line, rolls: true };
  const reach = reachOf(effects, level);
  const rings = DISTANCES.slice(0, reach).map((key, index): Field => ({
    key,
    label: `${plural(index + 1, "square")} from the centre`,
    type: "choices",
    options,
  }));
  const fields: Field[] = [
    fieldsFor(AIM)("targets", reach > 0 ? "At the centre" : "Whom it strikes", { options }),
    ...rings,
  ];
  return {
    label,
    line,
    rolls: true,
    form: { title: name, fields, values: { targets: [options[0]!.value] } },
  };
}
