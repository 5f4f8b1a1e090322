import { capitalised, listed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action, Card } from "@/lib/rules/engine/cards";
import { fightOf, isMob, isPresent, placeOf, sideOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { section } from "@/lib/rules/engine/forms";
import type { Field, Option } from "@/lib/rules/engine/forms";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { isSwitchedOff } from "../../engine/modules";
import { around, inOrder } from "../../engine/turns/lineup";
import { CATALOGUED, GIVEN_POWERS, powersNamed } from "./catalogue";
import { describePower, describeState, POWER_TITLES } from "./describe";
import { powersOf } from "./readiness";
import { callsIn } from "./schema";
import type { Power } from "./schema";
import { AREA } from "./breaths-and-bursts";
import { wordsFor } from "./riders";

const MOST_TARGETS = 8;
/** The part of a mob that is offered beside the whole of it. */
const SOME_MOOKS = 3;

/** A button that asks who is in an area. Those engaged with `who`, or else `near`, start ticked. */
export function areaAction(
  scene: ReadContext,
  who: Combatant,
  label: string,
  line: string,
  near = placeOf(scene, who).engaged,
): Action {
  const present = inOrder(scene)
    .filter((other) => isPresent(scene, other))
    .sort((a, b) => Number(sideOf(scene, a) === sideOf(scene, who)) - Number(sideOf(scene, b) === sideOf(scene, who)));
  const everyone = present.map((other) => ({ value: at(other), label: other.name }));
  const options = present.flatMap((other, index) => [
    everyone[index]!,
    ...(isMob(other) && other.mob.members.length > SOME_MOOKS
      ? [{ value: `${at(other)}:${SOME_MOOKS}`, label: `${SOME_MOOKS} of ${other.name}` }]
      : []),
  ]);
  const mark = (key: string, title: string): Field => ({ key, label: title, type: "choices", options: everyone });
  const marks = [mark("evasion", "Has Evasion"), mark("resist", "Resists half"), mark("immune", "Is immune")];
  const fields: Field[] = [
    fieldsFor(AREA)("targets", "Who is caught", { options }),
    section("Evasion and resistance", marks, {
      folded: true,
      hint: "What a sheet or a stat block resists is counted already.",
    }),
  ];
  const ticked = present.filter(({ id }) => near.includes(id)).map(at);
  return { label, line, rolls: true, form: { fields, values: { targets: ticked } } };
}

export function actionsFor(scene: ReadContext, who: Combatant, power: Power): Action[] {
  const line = (verb: string): string => `${at(who)} ${verb}`;
  const atEach = (verb: string): Action[] =>
    around(scene, who, "enemies")
      .filter(({ status }) => status === "up")
      .slice(0, MOST_TARGETS)
      .map((foe) => ({ label: foe.name, line: `${line(verb)} ${at(foe)}`, rolls: true }));
  if (who.status === "dead") return [];
  switch (power.kind) {
    case "summon":
      return [{ label: "Summon", line: line("summon"), rolls: true }];
    case "gaze":
    case "throw":
      return atEach(power.kind);
    case "breath":
      return [areaAction(scene, who, "Breathe…", line("breathe"))];
    case "flask":
      return [areaAction(scene, who, "Throw the flask…", line("lob"))];
    case "burst":
      return power.vortex ? [areaAction(scene, who, "Burst…", line("burst"))] : [];
    default:
      return [];
  }
}

export function addPowersToCard(scene: ReadContext, who: Combatant, card: Card): Card {
  if (scene.audience !== "referee") return card;
  const rows = powersOf(scene, who).map((power) => ({
    label: POWER_TITLES[power.kind],
    text: [describePower(scene, power), fightOf(scene).started && capitalised(describeState(scene, who, power))]
      .filter(Boolean)
      .join("\n"),
    actions: actionsFor(scene, who, power),
  }));
  const easing = who.effects.flatMap(({ what }) =>
    what.kind === "condition" && (what.degrees ?? 0) > 1
      ? { label: `Ease ${what.name} by a degree`, line: `${at(who)} ease ${what.name}` }
      : [],
  );
  const giving =
    who.kind === "creature" && !isSwitchedOff(scene, "creature_powers")
      ? [giveAction(who, rows.length > 0)].flat()
      : [];
  return {
    ...card,
    sections: [{ title: "Powers", rows }, ...card.sections],
    actions: [...card.actions, { label: "Creature powers", actions: [...giving, ...easing] }],
  };
}

/** By the kind of each creature's first power. */
const POWER_OPTIONS: Option[] = CATALOGUED.toSorted()
  .map((name) => {
    const powers = powersNamed(name);
    const gists = powers.map(
      (power, index) => (index > 0 ? `also ${POWER_TITLES[power.kind].toLowerCase()}, ` : "") + gistOf(power),
    );
    return { value: name, label: `${name}: ${gists.join("; ")}`, group: POWER_TITLES[powers[0]!.kind] };
  })
  .sort((a, b) => a.group.localeCompare(b.group));

function gistOf(power: Power): string {
  const riders = "riders" in power ? power.riders.map(({ what }) => wordsFor(what)) : [];
  const own =
    "damage" in power
      ? power.damage && `${power.damage} ${power.type}`
      : "calls" in power
        ? listed(
            callsIn(power.calls).map(({ name }) => name),
            "or",
          )
        : "";
  return (
    [own, ...riders].filter(Boolean).join(", ") ||
    (power.kind === "split" ? "splits in two when it is cut" : "leaves its mark on the floor")
  );
}

function giveAction(who: Combatant, hasSome: boolean): Action[] {
  const field = fieldsFor(GIVEN_POWERS);
  const fields = [
    field("creature", "The powers of", { wide: true, options: POWER_OPTIONS }),
    field("scaled", "Dice scaled to it"),
  ];
  const give = {
    label: "Give it a power…",
    line: `${at(who)} power`,
    form: { fields, values: { creature: "Fire drake", scaled: true } },
  };
  return hasSome ? [give, { label: "Take its powers away", line: `${at(who)} power none` }] : [give];
}
