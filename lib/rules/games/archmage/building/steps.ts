import { ADVANCEMENT, POINT_BUY, TOP_LEVEL } from "@/content/archmage/advancement";
import type { ClassName } from "@/content/archmage/tables";
import { ARMORS, CLASSES, HP_MULTIPLIERS, RACES, TIERS } from "@/content/archmage/tables";
import { MELEE_WEAPONS, RANGED_WEAPONS } from "@/content/archmage/weapons";
import { keysOf } from "@/lib/json";
import type { BuilderGroup, BuilderOption, BuilderPage } from "@/lib/rules/engine/building";
import type { Ability } from "@/lib/rules/engine/schemas";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { capitalised, dotted, listed, signed } from "@/lib/words";
import { STORY_FIELDS } from "../cards/sheet-form";
import { describeKnown } from "../catalogue/describe";
import { describeUsage } from "../catalogue/describe-usage";
import type { Entry, FeatEntry } from "../catalogue/entries";
import { automationOf, ENTRIES } from "../catalogue/entries";
import { powersOf, raceOf } from "../catalogue/known";
import { deriveProfile, standingDefence } from "../characters/derive";
import { modifierOf } from "../characters/modifiers";
import type { BuiltSheet } from "../characters/sheet";
import { CLASS_NAMES } from "../characters/sheet";
import { withMeleeWeapon, withRangedWeapon } from "../characters/weapons";
import {
  adviceOnCounts,
  adviceOnEntry,
  adviceOnFeat,
  adviceOnFeatCounts,
  adviceOnGear,
  adviceOnScores,
  adviceOnStory,
} from "./advice";
import type { Allowance } from "./allowances";
import {
  allowancesOf,
  baseScore,
  costOf,
  featCounts,
  featsAllowed,
  featsOnOffer,
  pointsSpent,
  raisesDue,
  storyPoints,
} from "./allowances";
import { withEntry } from "./changes";
import type { ScoreBonus } from "./changes";
import { pickEntries, pickFeats, pickGear, pickRace, pickScores, pickStory } from "./picking";
import type { Known } from "../catalogue/known";

// The builder's steps, as data for the screen. Each option carries the action that `actions.ts` reads.

export interface StepRule {
  key: string;
  title: string;
  /** What is still to choose, or nothing. */
  left(sheet: BuiltSheet): string;
  page(sheet: BuiltSheet): Partial<BuilderPage>;
  pick?(sheet: BuiltSheet): BuiltSheet;
  /** Without it, the step is always there. */
  applies?(sheet: BuiltSheet): boolean;
}

export const option = (label: string, chosen: boolean, action: string, detail = ""): BuilderOption => ({
  label,
  chosen,
  action,
  detail,
});
const chips = (label: string, options: BuilderOption[]): BuilderGroup => ({ label, options, compact: true });
const stillToChoose = (counts: [left: number, noun: string][]): string =>
  listed(counts.flatMap(([left, noun]) => (left > 0 ? `${left} more of your ${noun}` : [])));

function entryOption(sheet: BuiltSheet, list: Allowance, entry: Entry): BuilderOption {
  const chosen = list.chosen.includes(entry);
  const tried = chosen ? sheet : withEntry(sheet, entry, list.slot);
  const known = powersOf(tried).known.find((each) => each.entry === entry)!;
  const elsewhere = !chosen && sheet.build.picks.find(({ id }) => id === entry.id)?.slot;
  const [first] = known.triggers;
  const granted = powersOf(tried).known.filter(
    (each) => entry.grants?.length === 1 && entry.grants.includes(each.entry.name),
  );
  const lines = [
    ...describeKnown(known),
    ...granted.map((each) => `${each.entry.name}: ${describeKnown(each).join(" ")}`),
  ];
  const usage = first?.usage || first?.cost || first?.on === "use" ? describeUsage(first) : "";
  return {
    ...option(
      entry.name,
      chosen,
      chosen ? `drop ${entry.id}` : `take ${entry.id} ${list.slot ?? ""}`,
      dotted(capitalised(usage), first?.action !== "standard" && first?.action, lines.join(" ")),
    ),
    note: elsewhere ? `In a level ${elsewhere} slot now` : adviceOnEntry(tried, entry),
  };
}

/** An animal, a favoured enemy and the like. */
function optionGroups(sheet: BuiltSheet, isWanted: (entry: Entry) => boolean): BuilderGroup[] {
  return powersOf(sheet).known.flatMap(({ entry, options, data }) => {
    if (!entry.options || !isWanted(entry)) return [];
    const all = Object.keys(entry.options).map((name, index) =>
      option(
        capitalised(name),
        options.includes(name),
        `option ${entry.id} ${index} ${options.includes(name) ? "off" : "on"}`,
      ),
    );
    return chips(`${entry.name}: choose ${data.choose}`, all);
  });
}

function listStep(key: string, title: string, isMine: (list: Allowance) => boolean): StepRule {
  const lists = (sheet: BuiltSheet): Allowance[] => allowancesOf(sheet).filter(isMine);
  return {
    ...{ key, title },
    applies: (sheet) => lists(sheet).length > 0,
    left: (sheet) => stillToChoose(lists(sheet).map(({ count, chosen, noun }) => [count - chosen.length, noun])),
    pick: (sheet) => pickEntries(sheet, isMine),
    page: (sheet) => ({
      groups: [
        ...lists(sheet).map((list) => ({
          label: `${capitalised(list.noun)} ${list.chosen.length}/${list.count}`,
          options: [
            ...new Set([
              ...list.candidates.toSorted(
                (a, b) => Number(a.class !== sheet.class) - Number(b.class !== sheet.class) || b.level - a.level,
              ),
              ...list.chosen,
            ]),
          ].map((entry) => entryOption(sheet, list, entry)),
        })),
        ...optionGroups(sheet, (entry) => lists(sheet).some(({ chosen }) => chosen.includes(entry))),
      ],
      advice: [
        ...adviceOnCounts(lists(sheet)),
        ...lists(sheet).flatMap(({ chosen }) => chosen.map((entry) => adviceOnEntry(sheet, entry))),
      ].filter(Boolean),
    }),
  };
}

function classDetail(sheet: BuiltSheet, calling: ClassName): string {
  const { hp, recoveryDie } = CLASSES[calling];
  const features = ENTRIES.filter(
    (entry) => entry.class === calling && !entry.peaceful && !entry.builtIn && entry.kind === "feature",
  ).map(({ name }) => name);

  return dotted(
    `${(hp + modifierOf(sheet, "con")) * HP_MULTIPLIERS[sheet.level - 1]!} hp`,
    `d${recoveryDie} recoveries`,
    features.join(", ") || "All talents",
  );
}

const callingStep: StepRule = {
  key: "class",
  title: "Class and level",
  left: (sheet) => (sheet.class ? "" : "a class"),
  page: (sheet) => ({
    groups: [
      chips(
        "Level",
        Array.from({ length: TOP_LEVEL }, (_, index) =>
          option(String(index + 1), sheet.level === index + 1, `level ${index + 1}`),
        ),
      ),
      {
        label: "Class",
        options: CLASS_NAMES.map((name) =>
          option(capitalised(name), sheet.class === name, `class ${name}`, classDetail(sheet, name)),
        ),
      },
    ],
  }),
};

function describeRacePower(known: Known): string {
  const limited = known.triggers.find(({ usage }) => usage);
  return `${known.entry.name}${limited ? ` (${describeUsage(limited).toLowerCase()})` : ""}: ${describeKnown(known)[0]}`;
}

const raceStep: StepRule = {
  key: "race",
  title: "Race",
  left: (sheet) => (sheet.race ? "" : "a race"),
  pick: pickRace,
  page: (sheet) => ({
    groups: [
      {
        label: "Race",
        options: keysOf(RACES).map((race) => {
          const powers = powersOf({ ...sheet, race }).known.filter(({ entry }) => entry.kind === "racial");
          const raises = race === "human" ? "any ability" : listed(RACES[race].abilities.map(capitalised), "or");
          return option(
            capitalised(race),
            raceOf(sheet) === race,
            `race ${race}`,
            dotted(`+2 to ${raises}`, ...powers.map(describeRacePower)),
          );
        }),
      },
      ...optionGroups(sheet, ({ kind }) => kind === "racial"),
    ],
  }),
};

const raisesTwo = (sheet: BuiltSheet): boolean => sheet.class !== "" && ADVANCEMENT[sheet.class].raisesTwo === true;

const scoresStep: StepRule = {
  key: "scores",
  title: "Abilities",
  pick: pickScores,
  left(sheet) {
    const { scoresFinalAt, rolled, raceBonus, classBonus, secondClassBonus, raises } = sheet.build;
    const isOpen = scoresFinalAt === 0;
    return stillToChoose([
      [isOpen && !rolled ? POINT_BUY.points - pointsSpent(sheet) : 0, "points"],
      [
        isOpen ? Number(!raceBonus) + Number(!classBonus) + Number(raisesTwo(sheet) && !secondClassBonus) : 0,
        "+2 bonuses",
      ],
      [raisesDue(sheet) - raises.length, "+1 increases"],
    ]);
  },
  page(sheet) {
    const { scoresFinalAt, rolled, raises } = sheet.build;
    const isOpen = scoresFinalAt === 0;
    const bonuses = (label: string, from: ScoreBonus, among: readonly Ability[]): BuilderGroup =>
      chips(
        label,
        among.map((ability) => option(capitalised(ability), sheet.build[from] === ability, `bonus ${from} ${ability}`)),
      );
    const increases = ABILITIES.map((ability) => {
      const count = raises.filter((each) => each === ability).length;
      const isFull = count > 0 && (count >= raisesDue(sheet) / 3 || raises.length >= raisesDue(sheet));
      return option(
        `${capitalised(ability)}${count ? ` +${count}` : ""}`,
        isFull,
        `raise ${ability} ${isFull ? count - 1 : count + 1}`,
      );
    });
    return {
      text: !isOpen
        ? ""
        : rolled
          ? "The best three of 4d6, set out to suit your class. With your own dice, set what they gave."
          : `${pointsSpent(sheet)} of ${POINT_BUY.points} points spent.`,
      counters: ABILITIES.map((ability) => {
        const base = baseScore(sheet, ability);
        const cost = isOpen && !rolled ? `costs ${costOf(base)}` : "";
        const [least, most] = isOpen ? [rolled ? 3 : POINT_BUY.lowest, 18] : [1, 30];
        return {
          label: capitalised(ability),
          value: sheet.abilities[ability],
          detail: dotted(signed(modifierOf(sheet, ability)), cost),
          less: base > least ? `score ${ability} -1` : null,
          more: base < most ? `score ${ability} +1` : null,
        };
      }),
      groups: [
        ...(raisesDue(sheet) + raises.length > 0
          ? [chips(`Levels add 1 each to ${raises.length}/${raisesDue(sheet)}`, increases)]
          : []),
        ...(isOpen
          ? [
              chips("Scores", [
                option("Spend points", !rolled, "points"),
                option(rolled ? "Roll again" : "Roll dice", rolled, "roll"),
              ]),
              bonuses("Your race adds 2 to", "raceBonus", RACES[raceOf(sheet) ?? "human"].abilities),
              bonuses("Your class adds 2 to", "classBonus", sheet.class ? ADVANCEMENT[sheet.class].raises : ABILITIES),
              ...(raisesTwo(sheet) ? [bonuses("And 2 to", "secondClassBonus", ADVANCEMENT.monk.raises)] : []),
            ]
          : []),
      ],
      advice: adviceOnScores(sheet),
    };
  },
};

const featsStep: StepRule = {
  key: "feats",
  title: "Feats",
  pick: pickFeats,
  left: (sheet) => stillToChoose([[featsAllowed(sheet) - sheet.build.feats.length, "feats"]]),
  page(sheet) {
    const offered = featsOnOffer(sheet).sort(
      (a, b) => Number(a.entry.kind === "feat") - Number(b.entry.kind === "feat"),
    );
    const isTaken = ({ id }: FeatEntry): boolean => sheet.build.feats.includes(id);
    const groups = TIERS.toReversed().flatMap((tier) => {
      const feats = offered.filter((feat) => feat.tier === tier);
      const options = feats.map((feat) => ({
        ...option(
          feat.entry.name,
          isTaken(feat),
          `feat ${feat.id} ${isTaken(feat) ? "off" : "on"}`,
          dotted(feat.feat.text, automationOf(feat.feat) === "text" && "By hand"),
        ),
        note: adviceOnFeat(sheet, feat),
      }));
      return feats.length > 0
        ? { label: `${capitalised(tier)} ${feats.filter(isTaken).length}/${featCounts(sheet)[tier]}`, options }
        : [];
    });
    return {
      groups: [
        ...groups,
        ...optionGroups(sheet, (entry) =>
          offered.some((feat) => feat.entry === entry && feat.feat.choose !== undefined && isTaken(feat)),
        ),
      ],
      advice: [
        ...adviceOnFeatCounts(sheet),
        ...offered.filter(isTaken).map((feat) => adviceOnFeat(sheet, feat)),
      ].filter(Boolean),
    };
  },
};

const storyStep: StepRule = {
  key: "story",
  title: "Story",
  pick: pickStory,
  left(sheet) {
    const { backgrounds, icons } = storyPoints(sheet);
    return stillToChoose([
      [backgrounds.allowed - backgrounds.spent, "background points"],
      [icons.allowed - icons.spent, "icon points"],
    ]);
  },
  page: (sheet) => ({ fields: STORY_FIELDS, advice: adviceOnStory(sheet) }),
};

const gearStep: StepRule = {
  key: "gear",
  title: "Gear",
  pick: pickGear,
  left: () => "",
  page(sheet) {
    const attack = (armed: BuiltSheet, index: number): string => {
      const { bonus, damage } = deriveProfile(armed).attacks[index] ?? {};
      return bonus === undefined ? "" : `${signed(bonus)} vs AC · ${damage} damage`;
    };
    const usual = sheet.class ? CLASSES[sheet.class].usualArmor : "";
    return {
      groups: [
        chips(
          "Armor",
          ARMORS.map((armor) =>
            option(
              `${capitalised(armor)}, AC ${standingDefence({ ...sheet, armor }, "ac") ?? "?"}`,
              (sheet.armor || usual) === armor,
              `armor ${armor}`,
            ),
          ),
        ),
        chips("Other hand", [
          option("Free", !sheet.shield && !sheet.build.twoWeapons, "hand free"),
          option("Shield", sheet.shield, "hand shield"),
          option("Second weapon", sheet.build.twoWeapons, "hand weapon"),
        ]),
        ...(sheet.class === "druid"
          ? [
              chips("You fight by", [
                option("Str, with d10 recoveries", sheet.melee.ability === "str", "fights str"),
                option("Dex", sheet.melee.ability === "dex", "fights dex"),
              ]),
            ]
          : []),
        {
          label: "Melee weapon",
          options: keysOf(MELEE_WEAPONS)
            .filter((name) => name !== "fists" || sheet.class === "monk")
            .map((name) =>
              option(
                capitalised(name),
                sheet.build.melee === name,
                `melee ${name}`,
                dotted(attack(withMeleeWeapon(sheet, name), 0), MELEE_WEAPONS[name].hands === 2 && "two hands"),
              ),
            ),
        },
        {
          label: "Ranged weapon",
          options: keysOf(RANGED_WEAPONS).map((name) =>
            option(
              capitalised(name),
              sheet.build.ranged === name,
              `ranged ${name}`,
              attack(withRangedWeapon(sheet, name), 1),
            ),
          ),
        },
      ],
      fields: [{ key: "coins", label: "Gold", type: "number" }],
      advice: adviceOnGear(sheet),
    };
  },
};

const isTalents = ({ candidates, chosen }: Allowance): boolean => [...candidates, ...chosen][0]?.kind === "talent";
export const powersStep = listStep("powers", "Powers and spells", (list) => !isTalents(list));

export const STEPS = [
  callingStep,
  raceStep,
  scoresStep,
  listStep("talents", "Talents", isTalents),
  powersStep,
  featsStep,
  storyStep,
  gearStep,
];
