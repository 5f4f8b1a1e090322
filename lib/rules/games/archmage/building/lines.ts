import { z } from "zod";
import { ARMORS } from "@/content/archmage/tables";
import type { ClassName, Tier } from "@/content/archmage/tables";
import { MELEE_WEAPONS, RANGED_WEAPONS } from "@/content/archmage/weapons";
import { keysOf } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import type { CommandContext } from "@/lib/rules/engine/context";
import { advise, seen } from "@/lib/rules/engine/events";
import { replaceSheet } from "@/lib/rules/engine/roster/characters";
import { ABILITIES, score as scoreSchema, text, typed } from "@/lib/rules/engine/schemas";
import type { Character, Facts } from "@/lib/rules/engine/state";
import { listed } from "@/lib/words";
import { describeKnown } from "../catalogue/describe";
import type { Entry } from "../catalogue/entries";
import { ENTRIES, entryById, featById, featName, FEATS, fitting, namesOf } from "../catalogue/entries";
import { numberOf } from "../catalogue/formulas";
import { powersOf } from "../catalogue/known";
import { deriveProfile } from "../characters/derive";
import { CLASS_NAMES, sheetSchema } from "../characters/sheet";
import type { ArchmageSheet, BuiltSheet } from "../characters/sheet";
import { withMeleeWeapon, withRangedWeapon } from "../characters/weapons";
import { sheetOf } from "../profile";
import { allAdvice } from "./advice";
import { knows } from "./allowances";
import {
  asBuilt,
  isPicked,
  linkable,
  linked,
  usualSlot,
  withBuild,
  withClass,
  withEntry,
  withFeat,
  withoutEntry,
} from "./changes";
import { readyMade } from "./picking";
// Building by typed lines: `pc NAME class=…`, `learn`, `forget`, `feat` and `link`.

const score = typed(scoreSchema);
const yesOrNo = z.enum(["yes", "no"]).optional();
const lowered = <Words extends z.ZodType<unknown, string>>(
  words: Words,
): z.ZodOptional<z.ZodPipe<z.ZodString, Words>> => z.string().toLowerCase().pipe(words).optional();

export const CLASS_KEYS = {
  class: lowered(z.enum(CLASS_NAMES)),
  race: text(40).optional(),
  ...{ str: score, con: score, dex: score, int: score, wis: score, cha: score },
  melee: lowered(z.enum(keysOf(MELEE_WEAPONS))),
  ranged: lowered(z.enum(keysOf(RANGED_WEAPONS))),
  armor: lowered(z.enum(ARMORS)),
  shield: yesOrNo,
  pregen: z.literal("").optional(),
};
type ClassKeys = z.infer<z.ZodObject<typeof CLASS_KEYS>>;

/** The scores that are given are final. A ready-made character has its own for the rest. */
export function sheetOfClass(calling: ClassName, level: number, keys: ClassKeys): BuiltSheet {
  const isReady = keys.pregen !== undefined;
  const scores = Object.fromEntries(ABILITIES.flatMap((ability) => (keys[ability] ? [[ability, keys[ability]]] : [])));
  const blank = asBuilt(
    sheetSchema.parse({
      level,
      race: keys.race ?? "",
      abilities: isReady ? {} : scores,
      ...(isReady && { build: {} }),
    }),
  );
  let sheet = withClass(blank, calling);
  if (keys.melee) sheet = withMeleeWeapon(sheet, keys.melee);
  if (keys.ranged) sheet = withRangedWeapon(sheet, keys.ranged);
  if (isReady) sheet = readyMade(sheet);
  if (isReady && Object.keys(scores).length > 0)
    sheet = withBuild(
      { ...sheet, abilities: { ...sheet.abilities, ...scores } },
      { scoresFinalAt: level, raises: [], raceBonus: "", classBonus: "", secondClassBonus: "" },
    );
  return { ...sheet, armor: keys.armor ?? "", shield: keys.shield ? keys.shield === "yes" : sheet.shield };
}

function theOne(entries: Entry[], sheet: ArchmageSheet, name: string): Entry {
  const known = powersOf(sheet).known.map(({ entry }) => entry);
  const named = entries.flatMap((entry) => namesOf(entry).map((each) => ({ name: each, entry })));
  const isOwn = ({ entry }: { entry: Entry }): boolean => known.includes(entry) || entry.class === sheet.class;
  const byName = fitting(
    named.filter((each) => each.name === each.entry.name),
    name,
    isOwn,
  );
  // A form is also found by the name of one of its attacks.
  const fits = [...new Set((byName.length > 0 ? byName : fitting(named, name, isOwn)).map(({ entry }) => entry))];
  // A domain's name also finds its invocation.
  const found = fits.length > 1 ? fits.filter(({ granted }) => !granted) : fits;
  if (found.length > 1 && found.some((entry) => entry.name !== found[0]!.name))
    refuse(
      `"${name}" could be ${listed(
        found.slice(0, 8).map((entry) => entry.name),
        "or",
      )}.`,
    );
  return found[0] ?? refuse(`The catalogue has nothing of that kind called "${name}". Look for it in the Library.`);
}

function store(play: CommandContext, who: Character, sheet: BuiltSheet, kind: string, facts: Facts): void {
  const earlier = allAdvice(asBuilt(sheetOf(who)));
  play.emit?.(seen(play, kind, who, { facts }));
  replaceSheet(play, who, checked(sheetSchema, sheet));
  for (const advice of allAdvice(sheet)) if (!earlier.includes(advice)) advise(play, who, advice.replace(/\.$/, ""));
}

export function learn(
  play: CommandContext,
  who: Character,
  name: string,
  slot: number | undefined,
  option: string,
): void {
  const entries = ENTRIES.filter(({ kind }) => kind !== "feat" && kind !== "item");
  learnEntry(play, who, theOne(entries, asBuilt(sheetOf(who)), name), slot, option);
}

export function learnEntry(
  play: CommandContext,
  who: Character,
  entry: Entry,
  slot: number | undefined,
  option: string,
): void {
  const sheet = asBuilt(sheetOf(who));
  if (slot !== undefined && entry.kind !== "spell") refuse(`${entry.name} is no spell, so it takes no slot.`);
  if (slot !== undefined && slot % 2 === 0) refuse("Slots have odd levels: 1, 3, 5, 7 and 9.");
  const names = Object.keys(entry.options ?? {}).map((each) => ({ name: each }));
  const options = option
    .split(",")
    .filter(Boolean)
    .map(
      (said) =>
        fitting(names, said)[0]?.name ??
        refuse(
          names.length > 0
            ? `Try ${listed(
                names.map((each) => each.name),
                "or",
              )}.`
            : `${entry.name} has no options.`,
        ),
    );
  if (!isPicked(entry) && options.length === 0 && powersOf(sheet).known.some((known) => known.entry === entry))
    return sheetOf(who).build
      ? advise(play, who, `has ${entry.name} already`)
      : store(play, who, sheet, "learns", { power: entry.name });
  const at = slot ?? usualSlot(sheet, entry);
  store(play, who, withEntry(sheet, entry, at, options.length > 0 ? options : undefined), "learns", {
    power: entry.name,
    slot: at ?? "",
  });
}

/** Its feats go with it. A general feat is given up by its name too. */
export function forget(play: CommandContext, who: Character, name: string): void {
  const sheet = asBuilt(sheetOf(who));
  const own = [
    ...sheet.build.picks.map(({ id }) => entryById.get(id)!),
    ...sheet.build.feats.map((id) => featById.get(id)!.entry),
  ];
  const entry = fitting(own, name)[0] ?? refuse(`${who.name} has chosen nothing called "${name}".`);
  const feats = sheet.build.feats.filter((id) => featById.get(id)!.entry !== entry);
  store(play, who, withBuild(withoutEntry(sheet, entry), { feats }), "forgets", { power: entry.name });
}

/** With no tier, it is the lowest that is not yet taken. */
export function takeFeat(play: CommandContext, who: Character, name: string, tier: Tier | undefined): void {
  const sheet = asBuilt(sheetOf(who));
  const entry = theOne(
    ENTRIES.filter(({ feats }) => feats),
    sheet,
    name,
  );
  const own = FEATS.filter((feat) => feat.entry === entry);
  const feat =
    own.find((each) => (tier ? each.tier === tier : !sheet.build.feats.includes(each.id))) ??
    refuse(
      tier
        ? `${entry.name} has no ${tier} feat. Try ${listed(
            own.map((each) => each.tier),
            "or",
          )}.`
        : `${who.name} has every feat of ${entry.name}.`,
    );
  store(play, who, withFeat(sheet, feat.id, true), "learns", { power: featName(feat) });
}

export function link(play: CommandContext, who: Character): void {
  const sheet = sheetOf(who);
  if (!sheet.class) refuse(`${who.name} has no class. Give the sheet one first.`);
  store(play, who, linked(sheet), "linked", { powers: listed(linkable(sheet).map(({ name }) => name)) });
}

/** A typed power with today's numbers, to change under Edit. What the form cannot hold is kept as its text. */
export function copyAsTyped(play: CommandContext, who: Character, typedName: string): void {
  const sheet = sheetOf(who);
  const entry = theOne(
    ENTRIES.filter(({ kind }) => kind !== "feat" && kind !== "item"),
    sheet,
    typedName,
  );
  const tried = knows(sheet, entry.name) ? sheet : withEntry(asBuilt(sheet), entry);
  const known = powersOf(tried).known.find((each) => each.entry.name === entry.name)!;
  const [first] = known.triggers;
  const attack = deriveProfile(tried).attacks.find(({ power }) => power === first?.key && power);
  const name = `My ${entry.name}`;
  const limits = {
    usage:
      first?.usage === "battle" || first?.usage === "daily" || first?.usage === "recharge" ? first.usage : "at-will",
    uses: numberOf(first?.uses ?? 1, known.numbers),
    recharge: numberOf(first?.recharge ?? 16, known.numbers),
  };
  const copy = { ...attack, ...limits, name, text: describeKnown(known, attack && first).join(" ") };
  const list = attack ? { powers: [...sheet.powers, copy] } : { talents: [...sheet.talents, { ...copy, when: "use" }] };
  play.emit?.(seen(play, "learns", who, { facts: { power: name } }));
  replaceSheet(play, who, checked(sheetSchema, { ...sheet, ...list }));
}
