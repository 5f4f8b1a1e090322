import { DEFENCES } from "@/lib/rules/games/archmage/effect-schema";
import { checked } from "@/lib/refusal";
import { powersOf } from "@/lib/rules/games/archmage/catalogue/known";
import { deriveProfile, standingDefence } from "@/lib/rules/games/archmage/characters/derive";
import { describeEffects, describeHit, describeLine } from "@/lib/rules/games/archmage/cards/describe";
import { improviseMonster, improviseSheet } from "@/lib/rules/games/archmage/monsters/improvise";
import { monsterSchema, strengthOf } from "@/lib/rules/games/archmage/monsters/monster";
import type { Monster } from "@/lib/rules/games/archmage/monsters/monster";
import type { Profile } from "@/lib/rules/games/archmage/profile";
import { sheetSchema } from "@/lib/rules/games/archmage/characters/sheet";
import type { ArchmageSheet } from "@/lib/rules/games/archmage/characters/sheet";
import type { Attack } from "@/lib/rules/games/archmage/attack-schema";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { signed } from "@/lib/words";
import { linesOf } from "../markup";
import { ABILITY_COLUMNS, asKeys, column, noteMissing, numbersIn, SHARED_COLUMNS } from "../sheets/layout";
import type { Column, Figures, Layout } from "../sheets/layout";
import { isYes, plainly } from "../values";
import { leftAsText } from "./attacks";
import { entriesIn } from "./entries";
import { monsterFrom } from "./monster";
import { ATTACK_HEAD } from "./printed";

const shared = SHARED_COLUMNS;
const defences = (ac: string, pd: string, md: string): Column[] => [
  shared.ac(ac),
  column("pd", "PD", pd, "physical defense", "physical defence"),
  column("md", "MD", md, "mental defense", "mental defence"),
];
const initiative = (example: string): Column => column("init", "Initiative", example, "init bonus", "initiative bonus");

export const archmageLayout: Layout = {
  d20: true,
  columns: {
    creatures: [
      shared.name("Weir Lurker"),
      shared.level("3"),
      column("size", "Size", "large"),
      column("strength", "Strength", ""),
      column("role", "Role", "spoiler"),
      column("type", "Type", "beast", "kind"),
      column("mook", "Mook", ""),
      shared.hp("90"),
      ...defences("19", "17", "13"),
      initiative("6"),
      column(
        "attacks",
        "Attacks",
        "Bite +8 vs. AC—18 damage\nNatural 16+: The target is stuck (save ends).",
        "actions",
      ),
      column("attack", "Attack bonus", "", "to hit", "atk"),
      column("damage", "Damage", "", "dmg"),
      column("traits", "Traits", "Resist cold 16+:\nSlippery: It cannot be grabbed.", "specials", "abilities"),
      column("vulnerability", "Vulnerability", "lightning", "vulnerabilities", "vulnerable"),
      shared.description("It waits under the sluice."),
      shared.notes,
    ],
    characters: [
      shared.name("Ada"),
      shared.player,
      column("class", "Class", "fighter"),
      column("race", "Race", "human"),
      shared.level("1"),
      ...ABILITY_COLUMNS,
      shared.hp(""),
      ...defences("", "", ""),
      initiative(""),
      column("recoveries", "Recoveries", ""),
      column("attack", "Attack bonus", "", "to hit"),
      column("damage", "Damage", "", "dmg"),
      shared.coins,
      shared.notes,
    ],
  },

  creature(cells, remarks) {
    // One column called Attack may hold a bonus or a whole line.
    const prose = ATTACK_HEAD.test(plainly(cells.attack ?? ""));
    const {
      level = null,
      hp,
      ac,
      pd,
      md,
      init,
      attack,
    } = numbersIn(cells, "level", "hp", "ac", "pd", "md", "init", ...(prose ? [] : ["attack" as const]));
    const lines = [prose && cells.attack, cells.attacks, cells.traits].flatMap((text) =>
      text ? entriesIn(linesOf(text)) : [],
    );
    const printed = {
      name: cells.name ?? "",
      level,
      type: cells.type ?? "",
      vulnerability: cells.vulnerability ?? "",
      description: cells.description ?? "",
      entries: lines,
      build: [cells.size, cells.strength, cells.role, isYes(cells.mook ?? "") && "mook"].join(" "),
    };
    const shell = monsterFrom({ ...printed, numbers: { initiative: 0, ac: 0, pd: 0, md: 0, hp: 1 } }, []);
    const keys = asKeys({
      level: Math.min(shell.level, 14),
      strength: strengthOf(shell),
      role: shell.role,
      hp,
      ac,
      pd,
      md,
      init,
      attack,
      damage: cells.damage?.replace(/ damage$/i, ""),
    });
    const usual = improviseMonster(shell.name, keys, shell);
    noteMissing(
      { ...cells, attack: cells.attack ?? cells.attacks },
      ["hp", "ac", "pd", "md", "init", "attack"],
      "the usual for its level",
      remarks,
    );
    const attacks =
      shell.attacks.length > 0 || cells.attacks
        ? shell.attacks
        : usual.attacks.map(({ name, bonus, damage }) => ({ name, bonus, damage }));
    return checked(monsterSchema, {
      ...shell,
      hp: usual.hp,
      ac: usual.ac,
      pd: usual.pd,
      md: usual.md,
      initiative: usual.initiative,
      attacks,
      notes: cells.notes,
    });
  },

  sheet(cells) {
    const { level, coins, init, attack, ...overrides } = numbersIn(
      cells,
      "level",
      "coins",
      "hp",
      "ac",
      "pd",
      "md",
      "init",
      "recoveries",
      "attack",
    );
    const own = { race: cells.race, coins, abilities: numbersIn(cells, ...ABILITIES) };
    if (!cells.class)
      return checked(sheetSchema, {
        ...improviseSheet(asKeys({ level, init, attack, damage: cells.damage, ...overrides })),
        ...own,
      });
    return checked(sheetSchema, {
      ...own,
      class: cells.class.toLowerCase(),
      level,
      overrides: { ...overrides, initiative: init, meleeAttack: attack, meleeDamage: cells.damage },
    });
  },

  cellsOf: (monster: Monster) => ({
    name: monster.name,
    level: monster.level,
    size: monster.size,
    strength: monster.strength,
    role: monster.role,
    type: monster.type,
    mook: monster.mook ? "yes" : "",
    hp: monster.hp,
    ac: monster.ac,
    pd: monster.pd,
    md: monster.md,
    init: monster.initiative,
    attacks: withNastier(monster.attacks, (attack) => printedAttack(attack, monster.diceScale)).join("\n"),
    traits: [
      ...monster.resistances.map(({ type, from }) => `Resist ${type} ${from}+:`),
      ...(monster.fear ? [`Fear: While engaged with it, enemies with ${monster.fear} hp or fewer are dazed.`] : []),
      ...(monster.escalates ? ["Escalator: It adds the escalation die."] : []),
      ...withNastier(
        monster.traits,
        ({ name, text, effects }) => `${name}: ${text || describeEffects(effects, monster.diceScale)}`,
      ),
    ].join("\n"),
    vulnerability: monster.vulnerabilities.join(", "),
    description: monster.description,
    notes: monster.notes,
  }),
  figures: (monster: Monster) => figuresOf(monster),
  sheetFigures(sheet: ArchmageSheet) {
    const profile = deriveProfile(sheet);
    const { attacks, ...numbers } = figuresOf(profile);
    const leftOf = ({ power }: Attack): string[] => powersOf(sheet).byKey.get(power ?? "")?.known.left ?? [];
    return {
      ...numbers,
      ...Object.fromEntries(DEFENCES.map((defence) => [defence, standingDefence(sheet, defence)])),
      attacks: profile.attacks.map((attack, index) => ({
        ...attacks[index]!,
        ...(!attack.alwaysHits && { bonus: attack.bonus }),
        ...(leftOf(attack).length > 0 && { automated: false, text: leftOf(attack) }),
      })),
    };
  },
};

function figuresOf({ level, hp, ac, pd, md, initiative, attacks }: Profile): Figures {
  return {
    level,
    hp,
    ac,
    pd,
    md,
    initiative,
    attacks: attacks.map((attack) => {
      const text = leftAsText(attack);
      return { name: attack.name, automated: text.length === 0, ...(text.length > 0 && { text }) };
    }),
  };
}

function withNastier<Power extends { nastier: boolean }>(all: Power[], print: (power: Power) => string): string[] {
  const nastier = all.filter((power) => power.nastier).map(print);
  return [
    ...all.filter((power) => !power.nastier).map(print),
    ...(nastier.length > 0 ? ["Nastier Specials", ...nastier] : []),
  ];
}

function printedAttack(attack: Attack, scale: number): string {
  const mark =
    (attack.usage === "triggered" ? "[Special trigger] " : "") +
    { melee: "", close: "C: ", ranged: "R: " }[attack.range];
  const aim = attack.attacks > 1 ? `${attack.attacks} attacks` : attack.targets;
  return [
    `${mark}${attack.name} ${signed(attack.bonus)} vs. ${attack.defence.toUpperCase()}${aim && ` (${aim})`}—${describeHit(attack, scale)}`,
    ...attack.lines.map((line) => describeLine(line, scale)),
    attack.miss && `Miss: ${attack.miss} ${attack.type} damage`.replace("  ", " "),
    attack.usage === "battle" && `Limited use: ${attack.uses}/battle`,
    attack.text,
  ]
    .filter(Boolean)
    .join("\n");
}
