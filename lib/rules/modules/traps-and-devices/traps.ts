import { refuse } from "@/lib/refusal";
import { capitalised, listed } from "@/lib/words";
import { replaceSheet } from "@/lib/rules/engine/roster/characters";
import { addEffect } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import type { CommandContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant, Sheet } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import type { Ability } from "@/lib/rules/engine/schemas";
import { around } from "@/lib/rules/engine/turns/lineup";
import { breakEngagements } from "@/lib/rules/engine/combat/engagement";
import { ELEMENTS } from "./random-traps";
import type { Hazard } from "./random-traps";
import { drainDevice } from "./devices";
import { chance, die, leaveToReferee, pick, tell, total } from "./dice";
import { trapAdapterOf } from "./trap-adapter";
import type { Affect, TrapAdapter } from "./trap-adapter";
import type { DamageKind } from "./spell-effects";
import { summoningLevel, summonMonsters } from "./summons";
import type { Summoned } from "./summons";
import { earthquake } from "./upheavals";

interface Sprung {
  play: CommandContext;
  who: Combatant;
  trapAdapter: TrapAdapter;
  depth: number;
  level: number;
}

interface Trap {
  /** What a search finds. */
  looks: string;
  does: string | ((depth: number) => string);
  spring(sprung: Sprung): void;
}

/** The dose that gives the counters which the gases are printed with. */
const GAS_DOSE = 25;

function strike({ play, who, trapAdapter }: Sprung, dice: string, kind: DamageKind | "" = "", times = 1): number {
  const roll = rollFor(play, null, dice, "the trap's damage");
  const amount = Math.floor(roll.total * times);
  trapAdapter.damage(play, who, amount, kind, [roll]);
  return amount;
}

function affect({ play, who, trapAdapter }: Sprung, name: Affect, dice: string, anyway = false): void {
  trapAdapter.status(play, who, name, total(play, dice, "turns"), anyway);
}

function wound({ play, who, trapAdapter }: Sprung, counter: "cuts" | "stun", dice: string): void {
  trapAdapter.wound(play, who, counter, total(play, dice, counter));
}

function summon({ play, depth, level }: Sprung, dice: string, what: Summoned, deeper = 1): void {
  summonMonsters(play, what, total(play, dice, "how many come"), summoningLevel(depth, level, deeper));
}

const byHand =
  (text: string) =>
  ({ play, who }: Sprung) =>
    leaveToReferee(play, who, text);

/** With no map, only the referee knows who else stands in a trap's ball. */
function catchesOthers(sprung: Sprung, ball: string): void {
  byHand(`is at the centre of ${ball}, which strikes others there too, for less with each square`)(sprung);
}

function fall(looks: string, does: string, land: Trap["spring"]): Trap {
  return {
    looks,
    does: `${does} Feather falling avoids it.`,
    spring: (sprung) =>
      sprung.trapAdapter.has(sprung.play, sprung.who, "feather falling")
        ? tell(sprung.play, sprung.who, "floats down unhurt")
        : land(sprung),
  };
}

function spikes(times: string, poisoned: boolean): Trap {
  return fall(
    "a pit",
    `2d6, and 85% of the time ${times} times that, with cuts${poisoned ? " and poison" : ""}.`,
    (sprung) => {
      const { play, who, trapAdapter } = sprung;
      if (!chance(play, 85, 100, "being impaled")) return void strike(sprung, "2d6");
      const damage = strike(sprung, "2d6", "", total(play, times, "the spikes"));
      wound(sprung, "cuts", `1d${damage}`);
      if (poisoned) trapAdapter.poison(play, who, damage);
    },
  );
}

function dart(ability: Ability, strong: boolean): Trap {
  return {
    looks: "a dart trap",
    does: `If it hits, ${capitalised(ability)} falls by ${strong ? "1d4" : 1}.`,
    spring: ({ play, who, trapAdapter, depth }) =>
      trapAdapter.isHit(play, who, 50 + depth)
        ? trapAdapter.drain(play, who, ability, strong ? die(play, 4, "the drain") : 1)
        : tell(play, who, "is missed by the dart"),
  };
}

function hole(kind: "shot" | "arrow" | "missile", plain: string, seeker: string, from: number): Trap {
  return {
    looks: "a murder hole",
    does: (depth) =>
      `If it hits, ${depth < from ? plain : seeker}. Half its hits do double or triple, and half do more and cut.`,
    spring(sprung) {
      const { play, who, trapAdapter, depth } = sprung;
      if (!trapAdapter.isHit(play, who, 75 + depth)) return tell(play, who, "is missed, and the missile lies nearby");
      const critical = chance(play, 1, 2, "a critical") ? 1 + die(play, 2, "the critical") : 1;
      const gouges = chance(play, 1, 2, "a gouge");
      const damage = strike(sprung, depth < from ? plain : seeker, kind, critical * (gouges ? 1.5 : 1));
      if (gouges) wound(sprung, "cuts", `1d${damage}`);
    },
  };
}

const gas = (does: string, spring: Trap["spring"]): Trap => ({ looks: "a gas trap", does, spring });
const rune = (does: string, spring: Trap["spring"]): Trap => ({ looks: "summoning runes", does, spring });
const shifting = (does: string, spring: Trap["spring"]): Trap => ({ looks: "loose stonework", does, spring });
const glyph = (does: string, spring: Trap["spring"]): Trap => ({ looks: "a shimmering glyph", does, spring });
const needle = (ability: Ability): Trap => ({
  looks: "a poison needle",
  does: `1d4, and ${capitalised(ability)} falls by 1.`,
  spring: (sprung) => (strike(sprung, "1d4"), sprung.trapAdapter.drain(sprung.play, sprung.who, ability, 1)),
});
const poisonGas = gas("It poisons.", ({ play, who, trapAdapter }) => trapAdapter.poison(play, who, GAS_DOSE));

const TRICKS: Trap["spring"][] = [
  (sprung) => strike(sprung, "5d20"),
  (sprung) => wound(sprung, "cuts", "200"),
  (sprung) =>
    sprung.trapAdapter.has(sprung.play, sprung.who, "free action")
      ? wound(sprung, "stun", "10+1d100")
      : affect(sprung, "paralysed", "2+1d6"),
  ({ play, who, trapAdapter }) => trapAdapter.disenchant(play, who),
  ({ play, who, trapAdapter }) => ABILITIES.forEach((ability) => trapAdapter.drain(play, who, ability, 1)),
  (sprung) => (strike(sprung, "150", "nether"), catchesOthers(sprung, "a ball of 150 nether, of radius 1")),
];

function typedSummon(sprung: Sprung): void {
  const [dice, what] = pick(
    sprung.play,
    [
      ["2+1d3", "demons"],
      ["2+1d3", "dragons"],
      ["3+1d5", "hybrids"],
      ["2+1d3", "vortices"],
    ] as const,
    "what comes",
  );
  const count = total(sprung.play, dice, "how many come");
  if (what === "demons") for (let ball = 0; ball < count; ball++) strike(sprung, "10", "fire");
  if (what === "demons") catchesOthers(sprung, `${count} balls of 10 fire, of radius 5`);
  summon(sprung, String(count), what);
}

export const TRAPS: Record<string, Trap> = {
  "trap door": fall("a trap door", "The victim drops a level, and takes 2d8.", (sprung) => strike(sprung, "2d8")),
  pit: fall("a pit", "2d6.", (sprung) => strike(sprung, "2d6")),
  "spiked pit": spikes("2+1d4", false),
  "poisoned spiked pit": spikes("3+1d6", true),
  "pit of daggers": fall("a pit", "3d4 from each of 5+1d10 daggers, with cuts.", (sprung) =>
    wound(sprung, "cuts", `1d${strike(sprung, `${3 * total(sprung.play, "5+1d10", "daggers")}d4`)}`),
  ),
  "morgul pit": fall("a pit", "20d15, cuts, the black breath, and half the time undead.", (sprung) => {
    wound(sprung, "cuts", `1d${strike(sprung, "20d15")}`);
    addEffect(sprung.play, sprung.who, null, { kind: "tag", text: "Black breath" }, { kind: "never" });
    if (chance(sprung.play, 1, 2, "undead")) summon(sprung, "2+1d3", "undead");
  }),
  ...Object.fromEntries(
    ABILITIES.flatMap((ability) => [
      [`${ability} dart`, dart(ability, false)],
      [`strong ${ability} dart`, dart(ability, true)],
    ]),
  ),
  ...Object.fromEntries(
    ELEMENTS.flatMap((element) =>
      [
        ["", "4d8"],
        ["great ", "6d30"],
      ].map(([size, dice]) => [
        `${size}${element} spot`,
        {
          looks: "a discoloured spot",
          does: `${dice} ${element}.`,
          spring: (sprung: Sprung) => strike(sprung, dice!, element),
        },
      ]),
    ),
  ),
  "blinding gas": gas("Blind for 15+1d30 turns.", (sprung) => affect(sprung, "blind", "15+1d30")),
  "confusing gas": gas("Confused for 10+1d20 turns.", (sprung) => affect(sprung, "confused", "10+1d20")),
  "poison gas": poisonGas,
  "sleep gas": gas("Paralysed for 5+1d10 turns.", (sprung) => affect(sprung, "paralysed", "5+1d10")),
  "den of thieves": rune("2+1d3 thieves appear.", (sprung) => summon(sprung, "2+1d3", "thieves")),
  "great summoning rune": rune("A unique monster appears.", (sprung) => summon(sprung, "1", "uniques", 6)),
  "summoning rune": rune("2+1d3 monsters appear.", (sprung) => summon(sprung, "2+1d3", "monsters")),
  destruction: shifting("The level is wrecked: 15d15, blindness, confusion and a stun.", (sprung) => {
    affect(sprung, "confused", "10+1d20", true);
    affect(sprung, "blind", "15+1d30", true);
    wound(sprung, "stun", "50+1d50");
    strike(sprung, "15d15");
    byHand("sees the whole level wrecked, and its monsters gone with it")(sprung);
  }),
  earthquake: shifting("An earthquake, ten squares across from its centre.", (sprung) => {
    const { play, who } = sprung;
    byHand("is at the centre of an earthquake of radius 10, which breaks the ground")(sprung);
    earthquake(play, who, around(play, who, "enemies"));
  }),
  "falling rock": shifting("2d10, and a stun.", (sprung) => (strike(sprung, "2d10"), wound(sprung, "stun", "10+1d10"))),
  "falling rubble": shifting("1d8.", (sprung) => strike(sprung, "1d8")),
  "drain wands": glyph("One device is emptied.", ({ play, who }) => void drainDevice(play, who, 2)),
  forgetting: glyph(
    "A save, or the victim forgets the way and what their things are.",
    (sprung) =>
      void (
        sprung.trapAdapter.saves(sprung.play, sprung.who, 100) ||
        byHand("forgets the way, and what their things are")(sprung)
      ),
  ),
  "alter reality": glyph("The whole level is made anew.", byHand("sees the whole level made anew")),
  remould: glyph(
    "A save, or two stats change places.",
    ({ play, who, trapAdapter }) => void (trapAdapter.saves(play, who, 100) || swapStats(play, who)),
  ),
  "time ball": glyph(
    "75 from time.",
    (sprung) => (strike(sprung, "75", "time"), catchesOthers(sprung, "a ball of 75 time")),
  ),
  "software bugs": glyph(
    "Confusion, visions, and 2+1d4 bugs.",
    (sprung) => (
      affect(sprung, "confused", "10+1d20"),
      affect(sprung, "hallucinating", "1d40"),
      summon(sprung, "2+1d4", "software bugs")
    ),
  ),
  teleportation: {
    looks: "a strange rune",
    does: "The victim is sent up to 250 squares away.",
    spring: (sprung) => (breakEngagements(sprung.play, sprung.who), byHand("is sent up to 250 squares away")(sprung)),
  },
  "shot hole": hole("shot", "2d3", "3d7", 40),
  "arrow hole": hole("arrow", "2d4", "3d9", 55),
  "bolt hole": hole("missile", "2d5", "3d11", 65),

  "-str": needle("str"),
  "-con": needle("con"),
  poison: poisonGas,
  paralysis: gas("Paralysed for 10+1d20 turns.", (sprung) => affect(sprung, "paralysed", "10+1d20")),
  summon: rune("2+1d3 monsters appear.", (sprung) => summon(sprung, "2+1d3", "monsters")),
  explode: {
    looks: "an explosive device",
    does: "5d8, and the chest is destroyed.",
    spring: (sprung) => (
      strike(sprung, "5d8"),
      tell(sprung.play, null, "The chest is destroyed, with all that was in it")
    ),
  },
  scatter: {
    looks: "a strange rune",
    does: "What it holds is strewn all over the level.",
    spring: byHand("sees what the chest held strewn all over the level"),
  },
  "elemental summon": rune("5+1d3 elementals appear.", (sprung) => summon(sprung, "5+1d3", "elementals")),
  "bird summon": rune("3+1d3 blasts of force, and then birds.", (sprung) => {
    const fifth = Math.floor(sprung.level / 5);
    for (let balls = total(sprung.play, "3+1d3", "blasts"); balls > 0; balls--) strike(sprung, String(fifth), "force");
    catchesOthers(sprung, `balls of ${fifth} force, of radius 7`);
    summon(sprung, `${fifth}+1d5`, "birds");
  }),
  "typed summon": rune("Demons in fire, dragons, hybrids or vortices appear.", typedSummon),
  "runes of evil": {
    looks: "gleaming black runes",
    does: "4+1d3 curses, each with a hard save.",
    spring(sprung) {
      for (let tricks = total(sprung.play, "4+1d3", "curses"); tricks > 0 && sprung.who.status !== "dead"; tricks--)
        if (!sprung.trapAdapter.saves(sprung.play, sprung.who, 2 * sprung.level))
          pick(sprung.play, TRICKS, "which curse")(sprung);
    },
  },
};

function swapStats(play: CommandContext, who: Combatant): void {
  const first = pick(play, ABILITIES, "one stat");
  const second = pick(
    play,
    ABILITIES.filter((each) => each !== first),
    "the other stat",
  );
  tell(play, who, `has ${capitalised(first)} and ${capitalised(second)} change places`);
  if (who.kind === "creature") return;
  const sheet = who.sheet as Sheet & { abilities: Record<Ability, number> };
  const swapped = {
    ...sheet,
    abilities: { ...sheet.abilities, [first]: sheet.abilities[second], [second]: sheet.abilities[first] },
  };
  replaceSheet(play, who, swapped);
}

export function springOn(
  play: CommandContext,
  who: Combatant,
  { kind, traps, depth, level }: Hazard,
  opens = kind === "chest",
): void {
  play.emit?.(seen(play, opens ? "opens-chest" : "springs", who, { facts: { traps: listed(traps.map(called)) } }));
  if (traps.includes("trap door")) leaveToReferee(play, who, "drops to the level below");
  for (const name of traps)
    if (who.status !== "dead") trapNamed(name).spring({ play, who, trapAdapter: trapAdapterOf(play), depth, level });
}

/** The chests' table has its own short names. */
const IN_WORDS: Record<string, string> = {
  "-str": "a Str needle",
  "-con": "a Con needle",
  poison: "poison gas",
  paralysis: "paralysing gas",
  summon: "a summoning rune",
  explode: "an explosion",
  scatter: "a scattering rune",
  "elemental summon": "a rune of elementals",
  "bird summon": "a rune of birds",
  "typed summon": "a rune of one kind of monster",
};

function called(name: string): string {
  return IN_WORDS[name] ?? name.replace(/\w+(?= dart)/, capitalised);
}

function trapNamed(name: string): Trap {
  return Object.hasOwn(TRAPS, name) ? TRAPS[name]! : refuse(`There is no trap called "${name}".`);
}

export function describeHazard({ kind, depth, traps }: Hazard): { title: string; text: string } {
  const title =
    kind === "trap"
      ? `${capitalised(listed(traps.map(called)))}, at level ${depth}`
      : `A chest of depth ${depth}: ${listed(traps.map(called)) || "no trap"}`;
  const looks = listed([...new Set(traps.map((name) => trapNamed(name).looks))]);
  return {
    title,
    text: [
      looks && `A search finds ${looks}.`,
      ...traps.map(trapNamed).map(({ does }) => (typeof does === "string" ? does : does(depth))),
    ]
      .join(" ")
      .trim(),
  };
}
