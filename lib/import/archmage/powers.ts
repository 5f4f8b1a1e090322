import { refuse } from "@/lib/refusal";
import type { Attack, Trait } from "@/lib/rules/games/archmage/attack-schema";
import type { Monster } from "@/lib/rules/games/archmage/monsters/monster";
import { clipped, plainly } from "../values";
import { headOf, readAttack, readLimit } from "./attacks";
import { attackNamed, readStartAs } from "./grammar/speaker";
import type { Speaker } from "./grammar/speaker";
import { labelled } from "./printed";
import type { PrintedMonster } from "./printed";
import { readSpecial } from "./specials";
import type { Specials } from "./specials";
import { timingOf } from "./trait-moments";
import { readRules } from "./trait-rules";

/** The traits after such a one are a menu, of which only some apply. */
const MENU =
  /\bone of (?:the following|these)\b|\bchoose (?:one|two)\b|\bdifferent abilities\b|\broll (?:an? )?1?d\d+\W+(?:\d|(?:to|for|and)\b[^.]{0,50}\b(?:abilit|feature|mutation|does))|\b(?:mutations?|features?) (?:below|from)\b/;

export type NamedTrait = Partial<Trait> & Pick<Trait, "name" | "text" | "nastier">;

export function powersFrom(
  { name, type, entries }: Pick<PrintedMonster, "name" | "type" | "entries">,
  mook: boolean,
): Pick<Monster, "attacks"> & Specials & { traits: Partial<Trait>[] } {
  if (entries.length > 100) refuse("It has more than 100 attacks and traits.");
  const unique = namer();
  const names = entries.map(({ text }) => headOf(text)).map((head) => head && unique(head.name));
  const speaker = speakerOf(
    { name, type },
    entries.flatMap(({ text }, index) => (names[index] ? { name: names[index], printed: text } : [])),
  );
  const triggers: Partial<Trait>[] = [];
  const attacks = entries.flatMap((entry, index) =>
    names[index] ? readAttack(entry, names[index], speaker, triggers) : [],
  );
  const texts = entries.flatMap(({ text: line, under, nastier }, index) => {
    const [label, rest] = labelled(line);
    return names[index]
      ? []
      : { name: label || "Special", text: clipped([rest, ...under].join("\n"), 10_000), nastier };
  });

  const specials: Specials = { resistances: [] };
  const traits = readTraits(texts, attacks, specials, speaker, mook).map((trait) => ({
    ...trait,
    name: unique(trait.name),
  }));
  const group = /for every (two|three|four|\d) /i.exec(
    traits.find((trait) => /^group ability/i.test(trait.name))?.text ?? "",
  )?.[1];
  for (const attack of attacks.filter(({ usage }) => usage === "group"))
    Object.assign(
      attack,
      mook ? { usage: "triggered" } : { uses: Number(group) || { three: 3, four: 4 }[group ?? ""] || 2 },
    );
  const calls = triggers.map((trait) => forMob({ ...trait, name: unique(trait.name!) }, mook));
  return { attacks, traits: [...traits, ...calls], ...specials };
}

export function speakerOf(
  { name, type }: Pick<Monster, "name" | "type">,
  attacks: Pick<Attack, "name" | "printed">[],
): Speaker {
  const read = attacks.map((attack) => {
    const head = headOf(attack.printed.split("\n")[0]!);
    const aim = plainly(head?.aims.at(-1) ?? "").replace(/^\(|\)$/g, "");
    return { name: attack.name, aim, isMelee: !/\b[rc] ?:/.test(head?.marks ?? "") && !/nearby|far ?away/.test(aim) };
  });
  return { name, type, attacks: read };
}

/** Each gets its rules, or else the moment at which its text comes up. Those that `specials` now holds whole are left out. */
export function readTraits<Given extends NamedTrait>(
  all: Given[],
  attacks: Attack[],
  specials: Specials,
  speaker: Speaker,
  mook: boolean,
): Given[] {
  let isMenu = false;
  return all.flatMap((trait) => {
    const { name, text, nastier } = trait;
    const isOptional = !nastier && (isMenu || /^\d/.test(name));
    isMenu ||= !nastier && MENU.test(plainly(`${name}: ${text}`));
    // The engine's own rules have no switch, so a nastier one stays text.
    const special = nastier ? null : readSpecial(specials, name, text);
    if (special === "whole") return [];
    if (special && /doesn.t kill it/.test(text)) return forMob({ ...trait, when: "death" }, mook);
    if (special || (!nastier && limitsAttack(text, attacks, speaker))) return trait;
    const rules = isOptional ? null : readRules(text, speaker);
    return forMob(
      { ...trait, ...(rules && (nastier || !mayBeCounted(rules)) ? rules : timingOf(name, text, speaker)) },
      mook,
    );
  });
}

/** A bonus to attacks or defences that always holds is likely to be in the printed numbers already. */
function mayBeCounted({ bonuses = [], effects, when, only, outcome }: Partial<Trait>): boolean {
  const isFlat = bonuses.some(
    ({ stat, only: provided, per, range }) =>
      !["crit", "saves", "disengage"].includes(stat) && !provided && !per && !range,
  );
  return (
    (isFlat && !bonuses.some(({ onEngaged }) => onEngaged)) ||
    (when === "attacks" &&
      outcome === "hit" &&
      !only &&
      bonuses.length > 0 &&
      effects?.every((effect) => !("per" in effect)) === true)
  );
}

/** "The drake can use its breath 1d3 times per battle, but never two turns in a row." */
function limitsAttack(text: string, attacks: Attack[], speaker: Speaker): boolean {
  const [, named = "", limit = ""] =
    /^[^.]{1,60} can use (?:its )?(.*?)((?:\d|once|twice)[^.]*\bnever two turns in a row\.?)$/.exec(plainly(text)) ??
    [];
  const attack = limit && attacks.find(({ name }) => name === readStartAs(speaker, attackNamed, named)?.value);
  return Boolean(
    attack && (attack.usage === "at-will" || attack.usage === "cooldown") && readLimit(attack, limit, speaker, []),
  );
}

/** What happens at a mook's death happens for each of the mob. */
export function forMob<Given extends Partial<Trait>>(trait: Given, mook: boolean): Given {
  return mook && trait.when === "death" ? { ...trait, when: "mook-falls" } : trait;
}

/** Uses are counted by name, so a second of one name gets a number. */
export function namer(): (name: string) => string {
  const seen = new Map<string, number>();
  return (name) => {
    const short = clipped(name, 76);
    const count = (seen.get(short.toLowerCase()) ?? 0) + 1;
    seen.set(short.toLowerCase(), count);
    return count === 1 ? short : `${short} ${count}`;
  };
}
