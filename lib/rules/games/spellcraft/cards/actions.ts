import { MAGIC_ITEMS } from "@/content/spellcraft/magic-items";
import { POISONS } from "@/content/spellcraft/tables";
import { keysOf } from "@/lib/json";
import { capitalised, describeSpan, dotted } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action, ActionForm, ActionGroup } from "@/lib/rules/engine/cards";
import { engagedWith } from "@/lib/rules/engine/combat/engagement";
import { houseRule, nameOf, partyOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { GAINED_ITEM } from "@/lib/rules/games/spellcraft/magic/magic-items";
import { around } from "../../../engine/turns/lineup";
import { describeClock, TIMER } from "../characters/crawl";
import { CHALLENGES, describeSpoils } from "../characters/experience";
import { isOfClass } from "../numbers";
import { surrounding, SURROUNDINGS } from "../combat/light-and-terrain";

const timerField = fieldsFor(TIMER);
const TIMER_FORM: ActionForm = {
  fields: [
    timerField("turns", "Turns"),
    timerField("name", "Name", { hint: "Such as: The guard changes", wide: true }),
  ],
  values: { turns: 3, name: "" },
};

export function deedActions(scene: ReadContext, who: Combatant): ActionGroup[] {
  if (who.status === "dead") return [];
  const act = (label: string, words: string, rolls = true): Action => ({ label, line: `${at(who)} ${words}`, rolls });
  const engaged = engagedWith(scene, who);
  const faceable =
    who.kind === "character" && houseRule(scene, "shield") === "minus_one"
      ? around(scene, who, "enemies").filter((foe) => engaged.slice(1).includes(foe))
      : [];
  const leaving = {
    label: "Engaged",
    placement: "turn" as const,
    actions:
      engaged.length > 0
        ? [
            act("Retreat", "disengage", false),
            ...faceable.map((foe) => act(`Shield to ${nameOf(scene, foe)}`, `face ${at(foe)}`, false)),
          ]
        : [],
  };
  if (scene.audience === "players") return [leaving];

  const rivals = [...around(scene, who, "enemies"), ...around(scene, who, "allies")].slice(0, 8);
  const own: ActionGroup[] =
    who.kind === "creature"
      ? [
          {
            label: "Check and save",
            actions: [act("Check", "check wis"), act("Save", "save dex"), act("Con save", "save con")],
          },
        ]
      : [
          {
            label: "Experience",
            actions: [
              act("+25", "xp 25", false),
              act("+100", "xp 100", false),
              act("Gain a level", "levelup"),
              ...(isOfClass(scene, who, "wizard") ? [act("Missed the morning's study", "unstudied")] : []),
            ],
          },
          {
            label: "Give a magic item",
            actions: keysOf(MAGIC_ITEMS)
              .filter((item) => !["scroll", "wand", "potion"].includes(item))
              .map((item) => act(capitalised(item), `gain ${item}`, false))
              .concat(
                ["scroll", "wand", "potion"].map((item) => ({
                  ...act(capitalised(item), `gain ${item}`, false),
                  form: {
                    fields: [fieldsFor(GAINED_ITEM)("detail", "Its spell", { wide: true })],
                    values: { detail: "" },
                  },
                })),
              ),
            menu: true,
          },
        ];
  return [
    leaving,
    {
      label: "Dangers",
      actions: [act("Fear", "frighten"), ...POISONS.map((_, rank) => act(`Poison ${rank}`, `poison ${rank}`))],
    },
    {
      label: "Contest",
      menu: true,
      actions: rivals.flatMap((rival) =>
        ABILITIES.map((ability) =>
          act(`${capitalised(ability)} against ${rival.name}`, `contest ${at(rival)} ${ability}`),
        ),
      ),
    },
    ...own,
  ];
}

export function tableActions(scene: ReadContext): ActionGroup[] {
  const { fight } = scene.table;
  const { timers, clock } = partyOf(scene);
  const aspects = keysOf(SURROUNDINGS).map((aspect) => ({
    label: `${capitalised(aspect)}: ${surrounding(scene, aspect)}`,
    menu: true,
    actions: SURROUNDINGS[aspect].map((word) => ({ label: capitalised(word), line: `${aspect} ${word}` })),
  }));
  const running = {
    label: "Running",
    actions: timers.map((timer) => ({
      label: `${timer.name} · ${describeSpan(timer.at - clock)} ✕`,
      line: `timer off ${at(timer)}`,
      hint: "Stop timing it",
    })),
  };
  if (fight?.started) return [...aspects, running].filter(({ actions }) => actions.length > 0);

  const sides = ["party", "foes", "nobody"].map((side) => ({
    label: side === "nobody" ? "Nobody" : `${capitalised(side)} surprised`,
    line: `surprised ${side}`,
  }));
  const surprise = {
    label: "Surprise",
    actions: [{ label: "Roll for surprise", line: "surprise", rolls: true }, ...sides],
  };
  const reaction = { label: "Reaction", line: "reaction", rolls: true };
  if (fight) return [surprise, { label: "House table", actions: [reaction] }, ...aspects];

  const time = [
    { label: "Pass a turn", line: "turn", key: "t", rolls: true },
    { label: "An hour", line: "turn 6" },
    { label: "A day of rest", line: "day rest" },
    { label: "A day on the move", line: "day active" },
  ];
  const awards = [
    ...(describeSpoils(scene) ? [{ label: "The spoils", line: "award" }] : []),
    ...CHALLENGES.map((challenge) => ({ label: `${capitalised(challenge)} challenge`, line: `award ${challenge}` })),
    { label: "50 each for good play", line: "award +50" },
  ];
  const makings = [
    "scroll 1",
    "scroll 2",
    "potion 1",
    "potion 2",
    ...POISONS.map((_, rank) => `poison ${rank}`),
    "item +1",
    "item +2",
    "item +3",
    "charged +1",
  ];
  return [
    { label: describeClock(scene), actions: time },
    running,
    {
      label: "Start timing",
      actions: [
        { label: "Light a torch", line: "light torch" },
        { label: "Light a lantern", line: "light lantern" },
        { label: "Your own timer", line: "timer", form: TIMER_FORM },
      ],
    },
    { label: "House tables", actions: [{ label: "Wandering monsters", line: "wander", rolls: true }, reaction] },
    ...aspects,
    { label: dotted("Award", describeSpoils(scene)), menu: true, actions: awards },
    {
      label: "The cost of making",
      menu: true,
      actions: makings.map((what) => ({ label: capitalised(what), line: `making ${what}` })),
    },
  ].filter(({ actions }) => actions.length > 0);
}
