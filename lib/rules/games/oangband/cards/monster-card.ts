import { capitalised, dotted, quoted } from "@/lib/words";
import { damageCalled } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { at } from "@/lib/rules/engine/cards";
import type { Card, CardAttack } from "@/lib/rules/engine/cards";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Creature } from "@/lib/rules/engine/state";
import { around } from "@/lib/rules/engine/turns/lineup";
import { otherSpellsOf } from "../monsters/monster-spells";
import type { Monster } from "../monsters/monster";
import { monsterAttacks } from "../monsters/monster-attacks";
import { describeBlow } from "../monsters/monster-blows";
import { manaOf, monsterOf } from "../numbers";

export const KINDS = ["undead", "demon", "dragon", "giant", "troll", "orc", "animal"];

const IMMUNITIES: Record<string, string> = {
  im_acid: "acid",
  im_elec: "lightning",
  im_fire: "fire",
  im_cold: "cold",
  im_pois: "poison",
  no_conf: "confusion",
  no_sleep: "sleep",
  no_fear: "fear",
  no_stun: "stuns",
};
const WEAKNESSES: Record<string, string> = { hurt_lite: "light", hurt_rock: "stone to mud" };

/** The flags that change something here, in plain words. */
export const FLAG_WORDS: Record<string, string> = {
  ...Object.fromEntries(
    ["unique", "evil", ...KINDS, "flying", "smart", "stupid", "lifeless"].map((flag) => [flag, flag]),
  ),
  pass_wall: "passes through walls",
  never_move: "never moves",
  powerful: "breathes widely",
  force_maxhp: "always at full hit points",
  morgul_magic: "Morgul magic",
  udun_magic: "Udun magic",
  ...Object.fromEntries(Object.entries(IMMUNITIES).map(([flag, word]) => [flag, `resists ${word}`])),
  ...Object.fromEntries(Object.entries(WEAKNESSES).map(([flag, word]) => [flag, `hurt by ${word}`])),
};

export function describeMonster({ level, flags, mook }: Monster): string {
  return [
    `Level ${level}`,
    ...["unique", "evil", ...KINDS].filter((flag) => flags.includes(flag)),
    ...(mook ? ["mook"] : []),
  ].join(" ");
}

function cardAttack(scene: ReadContext, who: Creature, attack: ReturnType<typeof monsterAttacks>[number]): CardAttack {
  const { blows } = monsterOf(scene, who);
  const shared = {
    name: attack.name,
    state: "",
    spent: false,
    lines: [],
    options: [{ label: "From the dark", word: "dark" }],
  };
  if (attack.shape === "blows") {
    const dice = blows
      .filter((blow) => blow.dice)
      .map((blow) => ({ label: capitalised(blow.method), text: blow.dice }));
    return {
      ...shared,
      summary: blows.map(describeBlow).join(", "),
      spreads: blows.length > 1,
      dice: dice.filter(({ label }, index) => dice.findIndex((other) => other.label === label) === index),
    };
  }
  const { dice, kind, average, reach, mana, shape } = attack;
  const spent = mana > manaOf(scene, who).left;
  return {
    ...shared,
    summary: dotted(
      `${average === null ? dice : `about ${average}`} ${damageCalled(kind) || "damage"}`,
      reach,
      mana > 0 && `${mana} mana`,
    ),
    lines: average === null ? [] : [`Rolls ${dice}`],
    state: spent ? "no mana" : "",
    spent,
    spreads: shape !== "missile" && shape !== "bolt",
    dice: [{ label: "Damage", text: dice }],
  };
}

export function monsterCard(scene: ReadContext, who: Creature): Card {
  const monster = monsterOf(scene, who);
  const { flags, ranged, castsOneIn, spellPower, level, experience } = monster;
  const known = (flag: string): boolean => Object.hasOwn(FLAG_WORDS, flag);
  const facts = {
    Depth: `${(level * 50).toLocaleString("en")} feet`,
    "At range": ranged.length > 0 ? `On 1 turn in ${castsOneIn}, at power ${spellPower}` : "",
    Nature: flags
      .filter(known)
      .map((flag) => FLAG_WORDS[flag])
      .join(", "),
    "Other flags": flags
      .filter((flag) => !known(flag))
      .join(", ")
      .replaceAll("_", " "),
    Experience: `${(experience * level).toLocaleString("en")}, divided by its killer's level`,
  };
  const spells = otherSpellsOf(scene, who).map(({ name, mana, text, isAimed }) => {
    const line = `${at(who)} cast ${quoted(name)}`;
    const onEach = around(scene, who, "enemies")
      .slice(0, 8)
      .map((foe) => ({ label: `On ${foe.name}`, line: `${line} on ${at(foe)}`, rolls: true }));
    return {
      label: capitalised(name),
      text: `${mana} mana. ${text}`,
      actions: isAimed ? onEach : [{ label: "Cast", line }],
    };
  });
  return {
    subtitle: describeMonster(monster),
    stats: [],
    attacks: monsterAttacks(scene, who).map((attack) => cardAttack(scene, who, attack)),
    sections: [
      { title: "Spells", rows: spells },
      { title: "About", rows: Object.entries(facts).flatMap(([label, text]) => (text ? { label, text } : [])) },
    ],
    actions:
      who.status === "dead"
        ? [{ label: "Spoils", actions: [{ label: "Roll its gold", line: `${at(who)} drops`, rolls: true }] }]
        : [],
  };
}
