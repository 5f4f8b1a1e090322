import { SPECIALS } from "@/content/spellcraft/specials";
import { capitalised, dotted, signed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Card, CardRow } from "@/lib/rules/engine/cards";
import { isMob } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Creature } from "@/lib/rules/engine/state";
import { experienceFor } from "../characters/experience";
import { monsterOf } from "../numbers";
import type { Monster, Special } from "../schemas";
import { DEEDS, waitFor } from "../monsters/special-abilities";
import { aimed } from "./spell-rows";

export function hitDiceOf({ hd, hdPips }: Monster): string {
  return `${hd}${hdPips ? signed(hdPips) : ""}`;
}

export function describeMonster(monster: Monster): string {
  return dotted(
    `${hitDiceOf(monster)} HD${monster.mook ? " mook" : ""}`,
    `AC ${monster.ac}${monster.penalty ? ` (−${monster.penalty})` : ""}`,
    `${experienceFor(monster, monster.hp)} XP`,
  );
}

export function monsterCard(scene: ReadContext, who: Creature): Pick<Card, "subtitle" | "sections"> {
  const monster = monsterOf(scene, who);
  const { appearing, treasureType } = monster;
  const facts = dotted(
    `${experienceFor(monster, isMob(who) ? who.mob.each : (who.maxHp ?? 0))} XP`,
    appearing.most > 1 ? `${appearing.least} to ${appearing.most} appear` : "met alone",
    treasureType ? `treasure type ${treasureType}` : "no treasure",
    monster.mindless && "never checks morale",
  );
  const spoils = {
    label: "Worth",
    text: facts,
    actions: treasureType ? [{ label: "Roll its hoard", line: `treasure ${treasureType}`, rolls: true }] : [],
  };
  return {
    subtitle: capitalised(
      dotted(
        [monster.size, ...monster.kinds.slice(0, 1), monster.mook && "mooks"].filter(Boolean).join(" "),
        `${hitDiceOf(monster)} HD`,
        monster.alignment,
      ),
    ),
    sections: [{ title: "", rows: [...monster.specials.map((special) => specialRow(scene, who, special)), spoils] }],
  };
}

function specialRow(scene: ReadContext, who: Creature, special: Special): CardRow {
  const { name } = special;
  const text = SPECIALS[name]
    .replace(/\{(amount|dice|detail)\}/g, (_, key: "amount" | "dice" | "detail") => String(special[key] ?? 1))
    .trim();
  if (!DEEDS.includes(name)) return { label: capitalised(name), text };
  const wait = waitFor(scene, who, special);
  return {
    label: capitalised(name),
    text: wait ? `${text} (${wait})` : text,
    actions: aimed(
      scene,
      who,
      `${at(who)} use ${name}`,
      name === "alternate form" ? undefined : name === "engulf" ? "foe" : "foes",
      name === "alternate form" ? "Change form" : "Use",
    ),
  };
}
