import { percent, quoted } from "@/lib/words";
import { attackOrder } from "@/lib/rules/engine/combat/attacks";
import { at } from "@/lib/rules/engine/cards";
import type { Action, ActionForm, ActionGroup, Card, CardAttack, Chip } from "@/lib/rules/engine/cards";
import { engagedWith, isEngaged } from "@/lib/rules/engine/combat/engagement";
import { isGasping } from "@/lib/rules/engine/combat/last-gasp";
import { moraleOf } from "@/lib/rules/engine/combat/morale";
import { blockOf, findPlace, inMarchingOrder, isMob, nameOf, whoseTurn } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { chanceOf } from "@/lib/rules/engine/rolls";
import type { Combatant, Id } from "@/lib/rules/engine/state";
import { around } from "../engine/turns/lineup";
import { chipsOf } from "./chips";
import { shownHp } from "@/lib/rules/engine/combat/hit-points";

export interface AttackView extends CardAttack {
  /** The line is `${before} TARGET ${after}`. */
  before: string;
  after: string;
  /** The likeliest first. Players are not told the chance, which would give a defence away. */
  targets: { id: Id; name: string; chance: string }[];
}

export interface CardView extends Omit<Card, "attacks"> {
  id: Id;
  name: string;
  hp: { now: number; max: number; temp: number; called?: string | undefined } | null;
  chips: Chip[];
  attacks: AttackView[];
  notes: string;
}

const FATE_FORM: ActionForm = {
  title: "Start a last gasp",
  hint: "What the fourth failed save does. Leave it empty for death.",
  fields: [{ key: "fate", label: "Fate", hint: "Such as: turned to stone", type: "text", wide: true }],
  values: { fate: "" },
};

/** For the referee, of anyone. For players, only ever of a character that they hold. */
export function cardView(scene: ReadContext, who: Combatant): CardView {
  const referee = scene.audience === "referee";
  const card = scene.rules.display.card(scene, who);
  const hp = shownHp(who);
  // Where there are phases and no turns, nobody attacks one to one, and the ruleset brings all the buttons.
  const { phases } = scene.rules.schedule;
  const enemies = phases ? [] : around(scene, who, "enemies");
  const rank = (other: Combatant): number =>
    other.status !== "up" || findPlace(scene, other)?.broken ? 2 : isEngaged(scene, who, other) ? 0 : 1;
  const targets = who.status === "dead" ? [] : enemies.toSorted((a, b) => rank(a) - rank(b));
  const chanceAgainst = (target: Combatant, name: string): string => {
    const chance = scene.rules.combat.chance(
      scene,
      attackOrder(scene, [who], [target], { name, modifier: 0, options: {} }),
    );
    return chance === null ? "" : percent(chance);
  };

  return {
    id: who.id,
    name: who.name,
    subtitle: card.subtitle,
    hp: hp && { ...hp, temp: who.temp, called: who.kind === "creature" ? scene.rules.display.terms?.hp : undefined },
    stats: card.stats,
    errands: card.errands ?? [],
    chips: chipsOf(scene, who),
    attacks: card.attacks.map((attack) => ({
      ...attack,
      spreads: attack.spreads || isMob(who),
      before: `${at(who)} attack`,
      after: quoted(attack.name),
      targets: targets.map((target) => ({
        id: target.id,
        name: nameOf(scene, target),
        chance: referee ? chanceAgainst(target, attack.name) : "",
      })),
    })),
    sections: card.sections.filter(({ rows }) => rows.length > 0),
    actions: [
      ...turnActions(scene, who),
      ...card.actions,
      ...(referee && !phases ? refereeActions(scene, who) : []),
    ].filter(({ actions }) => actions.length > 0),
    notes: referee ? (who.kind === "character" ? who.notes : blockOf(scene, who).notes) : "",
  };
}

function turnActions(scene: ReadContext, who: Combatant): ActionGroup[] {
  if (who.status !== "up") return [];
  const help = around(scene, who, "allies")
    .filter(isGasping)
    .map((victim) => ({
      label: `Help ${nameOf(scene, victim)}`,
      line: `${at(who)} assist ${at(victim)}`,
      rolls: true,
    }));
  return [{ label: "Last gasp", placement: "top", actions: help }];
}

function refereeActions(scene: ReadContext, who: Combatant): ActionGroup[] {
  const place = findPlace(scene, who);
  const act = (label: string, words: string, rolls = false): Action => ({ label, line: `${at(who)} ${words}`, rolls });
  const group = (label: string, ...actions: (Action | false)[]): ActionGroup => ({
    label,
    actions: actions.filter((action) => action !== false),
  });
  const ofTurn = (...given: Parameters<typeof group>): ActionGroup => ({ ...group(...given), placement: "turn" });
  const alive = who.status !== "dead";
  const heads = isMob(who) ? who.mob.members.length : 0;
  const fate = group(
    "Fate",
    alive && !isMob(who) && !who.lastGasp && { ...act("Start last gasp…", "lastgasp"), form: FATE_FORM },
    who.maxHp === null && alive && (who.status === "up" ? act("Goes down", "down") : act("Gets up", "+0")),
    alive ? act("Kill", "kill") : who.maxHp !== null && act("Raise", "hp 1"),
  );
  const rank = inMarchingOrder(scene).findIndex(({ id }) => id === who.id);
  const marching = group(
    "Marching order",
    rank > 0 && act("To the front", "march 1"),
    rank > 0 && act("Forward", `march ${rank}`),
    rank >= 0 && act("Back", `march ${rank + 2}`),
  );
  if (!place) return [marching, fate];

  const acting = whoseTurn(scene) === who;
  const hidden = who.kind === "creature" && who.hidden;
  const free = around(scene, who, "enemies").filter((other) => other.status === "up" && !isEngaged(scene, who, other));
  return [
    ofTurn(
      "Turn",
      acting && act("Delay", "delay"),
      acting && act("Ready an action", "ready"),
      place.waiting !== null && act("Act now", "act"),
      scene.rules.schedule.missilesFirst && (place.shoots ? act("Stops shooting", "melee") : act("Shoots", "shoots")),
      place.arrives !== null && act("Arrives now", "join"),
    ),
    group(
      "Engage",
      ...(who.status === "up" ? free.slice(0, 12).map((other) => act(other.name, `engage ${at(other)}`)) : []),
      engagedWith(scene, who).length > 0 && act("Pop free", "free"),
    ),
    ofTurn(
      "Mob",
      heads > 1 && act("Split in two", `split ${Math.floor(heads / 2)}`),
      heads > 2 && act("Split one off", "split 1"),
      isMob(who) && act("Add a mook", "reinforce 1"),
    ),
    group(
      "Morale",
      alive && !place.broken && act(`Check, holds ${percent(chanceOf(moraleOf(scene, who)))}`, "morale", true),
      ...(!alive
        ? []
        : place.broken
          ? [act("Returns", "return")]
          : [act("Flees", "flee"), act("Surrenders", "surrender"), act("Refuses", "refuse")]),
      alive && act("Changes sides", "side"),
    ),
    fate,
    group(
      "On the table",
      who.kind === "creature" && (hidden ? act("Show to players", "show") : act("Hide", "hide")),
      act("Remove", "remove"),
    ),
  ];
}
