import { BURROWING_SAVES, DIRE_FEATURES } from "@/content/archmage/tables";
import { capitalised, signed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action, Card, CardRow } from "@/lib/rules/engine/cards";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Creature } from "@/lib/rules/engine/state";
import { DEEP, isUnderground } from "../monsters/burrowing";
import { archmageState } from "../state";
import { describeMonster } from "./describe";
import { describeDire } from "../monsters/dire";
import { monsterOf } from "../profile";
import { isNasty } from "../combat/uses";
import { describeRegeneration } from "../monsters/regeneration";

export function monsterCard(scene: ReadContext, who: Creature): Omit<Card, "attacks"> {
  const monster = monsterOf(scene, who);
  const nastier = [...monster.attacks, ...monster.traits].filter((each) => each.nastier).map(({ name }) => name);
  const nastierLines = monster.attacks
    .filter((attack) => !attack.nastier && attack.lines.some((line) => line.nastier))
    .map(({ name }) => `a worse ${name}`);
  const act = (label: string, words: string, rolls = false): Action => ({ label, line: `${at(who)} ${words}`, rolls });
  const grounds = Object.entries(BURROWING_SAVES).map(([ground, needs]) =>
    act(`${capitalised(ground)} ${needs}+`, `burrow ${ground}`, true),
  );
  const surfacing = act(
    archmageState.burrowDepth.of(who) === DEEP ? "Come close (move action)" : "Break out (quick action)",
    "surface",
  );

  const rows: (CardRow | false)[] = [
    monster.fear !== null && {
      label: "Fear",
      text: `Engaged enemies with ${monster.fear} hp or fewer are dazed and lose the escalation die.`,
    },
    monster.escalates && { label: "Escalator", text: "It adds the escalation die to its attacks." },
    monster.vulnerabilities.length > 0 && {
      label: `Vulnerable to ${monster.vulnerabilities.join(", ")}`,
      text: "Such attacks crit on 18+.",
    },
    monster.evasive === true && { label: "Evasive", text: "It takes no damage from attacks that miss." },
    Boolean(monster.regeneration?.amount) && { label: "Regeneration", text: describeRegeneration(scene, who) },
    monster.disengage !== 0 && { label: "Disengaging", text: `${signed(monster.disengage)} to the check.` },
    ...monster.dire.map((feature) => ({
      label: capitalised(feature),
      text: `${describeDire(feature, monster.level)}.`,
    })),
    (monster.burrows || isUnderground(who)) && {
      label: "Burrows",
      text: "Digging in takes a standard action and a save.",
      actions: isUnderground(who) ? [surfacing] : grounds,
    },
    nastier.length + nastierLines.length > 0 && {
      label: "Nastier specials",
      text: `${isNasty(who) ? "On" : "Off"}: ${[...nastier, ...nastierLines].join(", ")}.`,
      actions: [isNasty(who) ? act("Switch off", "nastier off") : act("Switch on", "nastier")],
    },
  ];
  const features = DIRE_FEATURES.filter((feature) => !monster.dire.includes(feature));
  return {
    subtitle: describeMonster(monster),
    stats: [],
    sections: [{ title: "", rows: rows.filter((row) => row !== false) }],
    actions: [
      {
        label: "Change it",
        actions: [
          act("Level +1", "level +1"),
          act("Level −1", "level -1"),
          ...(monster.mook ? [] : [act("Into 5 mooks", "mooks 5")]),
        ],
      },
      {
        label: "Dire feature",
        actions:
          features.length > 0
            ? [
                act("Roll one", "dire", true),
                ...features.map((feature) => act(capitalised(feature), `dire ${feature}`)),
              ]
            : [],
      },
    ],
  };
}
