import { SUMMONS } from "@/content/archmage/summons";
import { heal, hurt } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { findPlace, partyMembers } from "@/lib/rules/engine/context";
import { advise, seen } from "@/lib/rules/engine/events";
import { rollFor } from "@/lib/rules/engine/rolls";
import { enlist, retire } from "@/lib/rules/engine/roster/characters";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { moveBeside } from "@/lib/rules/engine/turns/initiative";
import { folded, listed } from "@/lib/words";
import type { Stat, Step } from "../catalogue/vocabulary";
import { sheetSchema } from "../characters/sheet";
import { profileOf, sheetOf } from "../profile";
import { bonusesTo, hasBonus } from "./bonuses";
import { isSummonedBy, summonsOf } from "./followers";
import type { Situation } from "./occasion";
import { diceIn, occasionOf } from "./occasion";

// What is summoned is a hireling for one battle, so its owner's phone plays it. Each mook of a mob is one hireling.

type Summoning = Step & { kind: "summon" };

export function summon(play: CommandContext, { creature, as, number = 1 }: Summoning, situation: Situation): void {
  const { owner } = situation;
  if (owner.employerId) return advise(play, owner, "is a hireling, and can have none of its own, so add it by hand");
  const { name = creature, mook = false, hp, ac, pd, md, ...sheet } = SUMMONS[creature]!;
  const rolled = (dice: string, label: string): number => rollFor(play, owner, dice, label).total;
  const extra = (stat: Stat): number =>
    bonusesTo(play, stat, occasionOf(owner)).reduce(
      (sum, each) => sum + rolled(diceIn(each.situation, each.bonus.amount!), each.label),
      0,
    );
  if (as !== "thralls") dismiss(play, owner, as);
  const count = rolled(diceIn(situation, number), "how many") + (as === "summons" && mook ? extra("summonCount") : 0);
  if (count < 1) return;
  play.emit?.(seen(play, "summons", owner, { facts: { creatures: count > 1 ? `${count} × ${name}` : name } }));
  let last: Combatant = owner;
  for (let index = 0; index < count; index++) {
    const tougher = as === "minion" ? extra("minionHp") : as === "summons" && !mook ? extra("summonHp") : 0;
    const overrides = {
      hp: Math.max(1, hp + tougher),
      ac,
      pd,
      md,
      recoveries: 0,
      initiative: profileOf(play, owner).initiative - 1,
    };
    // The one line above stands for the lines that each newcomer would add to the log.
    const who = enlist(
      { ...play, emit: null },
      {
        ...{ name: freeName(play, name, count > 1), player: owner.player, paper: false, absent: false, notes: "" },
        ...{ partyId: owner.partyId, employerId: owner.id },
        sheet: sheetSchema.parse({
          ...sheet,
          race: name.toLowerCase(),
          companion: true,
          summoned: { as, mook },
          overrides,
        }),
      },
    );
    if (findPlace(play, last) && findPlace(play, who)) moveBeside({ ...play, emit: null }, who, "after", last);
    last = who;
  }
}

function freeName({ table }: ReadContext, name: string, isNumbered: boolean): string {
  const taken = [...table.characters, ...(table.fight?.creatures ?? [])].map((who) => folded(who.name));
  for (let number = Number(isNumbered); ; number++) {
    const candidate = number === 0 ? name : `${name} ${number}`;
    if (!taken.includes(folded(candidate))) return candidate;
  }
}

/** With no `as`, all that the owner has called up. */
export function dismiss(play: CommandContext, owner: Character, as?: Summoning["as"]): void {
  const all = play.table.characters.filter((who) => isSummonedBy(owner, who, as));
  const standing = all.filter(({ status }) => status === "up").map(({ name }) => name);
  if (standing.length > 0) play.emit?.(seen(play, "dismissed", owner, { facts: { creatures: listed(standing) } }));
  for (const { id } of all) retire({ ...play, emit: null }, id);
}

export function dismissAll(play: CommandContext): void {
  for (const owner of partyMembers(play)) dismiss(play, owner);
}

function ownerOf({ table }: ReadContext, who: Character): Character | undefined {
  return table.characters.find(({ id }) => id === who.employerId);
}

/** Damage beyond a mook's hit points goes on to the next of its mob. */
export function passOnDamage(play: CommandContext, fallen: Character): void {
  const [{ summoned, race }, owner] = [sheetOf(fallen), ownerOf(play, fallen)];
  if (!summoned || !owner) return;
  const next = summoned.mook
    ? summonsOf(play, owner, summoned.as).findLast((other) => sheetOf(other).race === race)
    : undefined;
  const over = -fallen.hp;
  fallen.hp = 0;
  if (next && over > 0) hurt(play, next, over);
}

/** Summons get half of any healing, as do those in a form of the undead. A minion gets none. */
export function healingOf(scene: ReadContext, who: Combatant, amount: number): number {
  const as = who.kind === "character" ? sheetOf(who).summoned?.as : undefined;
  return as === "minion"
    ? 0
    : as === "summons" || (who.effects.length > 0 && hasBonus(scene, "halfHealing", occasionOf(who)))
      ? Math.floor(amount / 2)
      : amount;
}

/** In place of a recovery, which it lacks, it heals its owner's level. That is doubled here, since it will be halved. */
export function healSummoned(play: CommandContext, who: Character): void {
  heal(play, who, 2 * sheetOf(ownerOf(play, who) ?? who).level);
}
