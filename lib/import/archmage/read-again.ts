import { monsterSchema } from "@/lib/rules/games/archmage/monsters/monster";
import type { Monster } from "@/lib/rules/games/archmage/monsters/monster";
import type { Attack, Trait } from "@/lib/rules/games/archmage/attack-schema";
import { isSame } from "@/lib/json";
import { headOf, leftAsText, readAim, readHit, readLine } from "./attacks";
import type { Speaker } from "./grammar/speaker";
import { forMob, namer, readTraits, speakerOf } from "./powers";
import type { Specials } from "./specials";

// Only what is still text is read again. Every number and effect that a monster has stays, so the referee's edits do.

export function readAgain(monster: Monster): Monster {
  const speaker = speakerOf(monster, monster.attacks);
  const triggers: Partial<Trait>[] = [];
  const attacks = monster.attacks.map((attack) => (attack.printed ? attackAgain(attack, speaker, triggers) : attack));

  const isText = ({ effects, bonuses, when }: Trait): boolean =>
    effects.length === 0 && !bonuses?.length && when !== "use";
  const specials: Specials = { resistances: [] };
  const read = readTraits(monster.traits.filter(isText), attacks, specials, speaker, monster.mook);
  const traits = monster.traits.flatMap((trait) => {
    const again = isText(trait) ? read.find(({ name }) => name === trait.name) : trait;
    if (!again) return [];
    // A moment or a limit that it has already may be the referee's.
    const hasRules = again.effects.length > 0 || Boolean(again.bonuses?.length);
    if (!hasRules && trait.when !== "always") return forMob(trait, monster.mook);
    return trait.usage === "at-will" ? again : { ...again, usage: trait.usage, uses: trait.uses };
  });

  const unique = namer();
  for (const { name } of [...attacks, ...traits]) unique(name);
  const { resistances, fear, regeneration, escalates, evasive } = specials;
  const again = {
    ...monster,
    attacks,
    traits: [...traits, ...triggers.map((trait) => forMob({ ...trait, name: unique(trait.name!) }, monster.mook))],
    resistances: [
      ...monster.resistances,
      ...resistances.filter(({ type }) => !monster.resistances.some((had) => had.type === type)),
    ],
    fear: monster.fear ?? fear ?? null,
    escalates: monster.escalates || escalates === true,
    ...(evasive && { evasive }),
    ...(regeneration && !monster.regeneration && { regeneration }),
  };
  return monsterSchema.safeParse(again).data ?? monster;
}

function attackAgain(before: Attack, speaker: Speaker, triggers: Partial<Trait>[]): Attack {
  const [first = "", ...under] = before.printed.split("\n");
  const head = headOf(first);
  if (!head || leftAsText(before).length === 0) return before;
  const attack = structuredClone(before);
  hitAgain(attack, head.hit, speaker, under.length > 0);

  // Each line is read in its place, since one can lean on those above it.
  const lines = attack.lines.splice(0);
  for (const line of lines) {
    const isText = line.effects.length === 0 || line.effects.some(({ kind }) => kind === "note");
    const printed = isText && line.text ? under.find((each) => each.endsWith(line.text)) : undefined;
    const tried = structuredClone(attack);
    const last = printed && readLine(tried, printed, speaker, []) ? tried.lines[attack.lines.length] : undefined;
    const isBetter =
      last && last.effects.length > 0 && startsAlike(line.effects, last.effects) && last.faces === line.faces;
    if (isBetter) Object.assign(attack, { effects: tried.effects });
    attack.lines.push(isBetter ? { ...last, nastier: line.nastier } : line);
  }

  const loose = attack.text.split("\n").filter((line) => {
    const tried = structuredClone(attack);
    const isRead = head.aims.includes(line)
      ? readAim(tried, line)
      : under.includes(line) && readLine(tried, line, speaker, triggers);
    // A limit that the referee has changed stays theirs.
    const isLimited = attack.usage === "battle" || attack.usage === "daily" || attack.usage === "recharge";
    if (isRead)
      Object.assign(
        attack,
        tried,
        isLimited && tried.usage !== "triggered" && { usage: attack.usage, uses: attack.uses },
      );
    return !isRead;
  });
  return { ...attack, text: loose.join("\n") };
}

/** The new effects carry on from those that were understood before, as they stand now. */
function startsAlike(old: Attack["effects"], fresh: Attack["effects"]): boolean {
  return old
    .filter(({ kind }) => kind !== "note")
    .every((effect, index) => isSame({ ...effect, shared: false }, { ...fresh[index], shared: false }));
}

function hitAgain(attack: Attack, hit: string, speaker: Speaker, hasLines: boolean): void {
  const note = attack.effects.at(-1);
  if (note?.kind !== "note" || !hit.endsWith(note.text)) return;
  const fresh = { ...attack, damage: "", type: "", effects: [], lines: [] } as Attack;
  readHit(fresh, hit, speaker, hasLines);
  const kept = attack.effects.slice(0, -1);
  const isEdited = attack.damage !== "" && attack.damage !== fresh.damage;
  // A line that stands in for the hit would bring the printed damage back.
  if (fresh.effects.length < kept.length || (isEdited && (!fresh.damage || fresh.lines.some(({ instead }) => instead))))
    return;
  if (!kept.every(({ kind }, index) => fresh.effects[index]!.kind === kind)) return;
  attack.effects = startsAlike(kept, fresh.effects) ? fresh.effects : [...kept, ...fresh.effects.slice(kept.length)];
  if (!attack.damage || note.text === hit)
    Object.assign(attack, { damage: attack.damage || fresh.damage, type: attack.type || fresh.type });
  attack.lines.unshift(...fresh.lines);
}
