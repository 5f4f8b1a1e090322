import { z } from "zod";
import { spellCalled, SPELLS } from "@/content/spellcraft/spells";
import { refuse } from "@/lib/refusal";
import { at } from "@/lib/rules/engine/cards";
import type { Who } from "@/lib/rules/engine/commands";
import { addEffect } from "@/lib/rules/engine/combat/effects";
import { advise, seen } from "@/lib/rules/engine/events";
import { findPlace, houseRule, isFighting, nameOf, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { makeCheck, nonZero, rollFor } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Combatant, Effect } from "@/lib/rules/engine/state";
import { around, inOrder } from "../../../engine/turns/lineup";
import { abilityCheck, rollCheck } from "../characters/checks";
import { wound } from "../combat/damage";
import { kitOf } from "../characters/equipment";
import { callingOf, casterLevel, copiesLeft, forget, spellNamed, spellsOf } from "./spell-memory";
import type { Calling } from "./spell-memory";
import { abilityModifier, sheetOf } from "../numbers";
import { takeEffect } from "./spell-effects";

/** A total this far short of immediate still works, a round late. */
export const DELAY_MARGIN = 2;

/** `needs` is the total for a delayed spell. Priests cast as if one level lower. */
export function castingCheck(
  scene: ReadContext,
  who: Combatant,
  calling: Calling,
  spell: string,
): Check & { needs: number } {
  const level = casterLevel(scene, who) - Number(calling === "priest");
  const kit = who.kind === "character" ? kitOf(sheetOf(who)) : null;
  const armor = !kit?.untrainedArmor ? 0 : calling === "wizard" && kit.metal ? -4 : -2;
  const modifiers =
    who.kind === "character"
      ? [abilityModifier(who, calling === "wizard" ? "int" : "wis"), { label: "armor", amount: armor }]
      : [];
  return {
    label: `casting ${spell}`,
    dice: "2d6",
    modifiers: nonZero(modifiers),
    needs: 11 - (level - SPELLS[spell]![calling]!) - DELAY_MARGIN,
  };
}

export function cast(play: CommandContext, who: Combatant, typed: string, targets: Who[]): void {
  const calling = callingOf(play, who) ?? refuse(`${nameOf(play, who)} casts no spells.`);
  const spell = spellNamed(spellsOf(calling), typed);
  mustHaveTargets(spell, targets);
  if (copiesLeft(who, spell) < 1) advise(play, who, `${spell} is not in memory`);

  const check = castingCheck(play, who, calling, spell);
  const { passed, natural, roll } = makeCheck(play, who, check);
  const total = roll.total ?? check.needs + DELAY_MARGIN;
  const late = total < check.needs + DELAY_MARGIN;
  play.emit?.(
    seen(play, !passed ? "spell-fails" : late ? "spell-delayed" : "spell-cast", who, {
      numbers: { spell, immediate: check.needs + DELAY_MARGIN },
      rolls: [roll],
    }),
  );
  if (!passed || natural === 2 || houseRule(play, "spell_on_success") === "spent") forget(play, who, spell);
  if (!passed) return;

  const { fight } = play.table;
  const rivals = play.asks && calling === "wizard" ? counterers(play, who) : [];
  if (!fight?.started || !findPlace(play, who) || (fight.round > 0 && !late && rivals.length === 0)) {
    return takeEffect(play, { caster: who, spell, level: casterLevel(play, who), total, targets });
  }
  // A spell begun in surprise waits for its caster's side to act. One that may be countered waits for the turn's end.
  const round = Math.max(1, fight.round) + Number(late);
  const facts: PendingSpell = {
    spell,
    total,
    round,
    bySide: fight.round === 0,
    targets: targets.map(({ id, mook }) => ({ id, ...(mook && { mook }) })),
  };
  if (fight.round === 0 && !late) play.emit?.(seen(play, "spell-waits", who));
  addEffect(play, who, null, { kind: "pending", text: `Casting ${spell}`, facts }, { kind: "battle" });
  for (const rival of rivals)
    suggest(play, counterspellPrompt, [rival], { caster: who.id, now: round === fight.round });
}

export function mustHaveTargets(spell: string, targets: Who[]): void {
  const known = spellCalled(spell);
  if (known?.on?.startsWith("foe") && targets.length === 0)
    refuse(`Say whom ${spell} is cast on, as in: on g1${known.on === "foes" ? ",g2" : ""}.`);
  if (known?.on && known.on !== "foes" && targets.length > 1) refuse(`${spell} is cast on one target. Name only one.`);
}

const pendingSpell = z.object({
  spell: z.string(),
  total: z.number(),
  round: z.int(),
  /** It goes off when anyone on its caster's side acts. */
  bySide: z.boolean(),
  targets: z.array(z.object({ id: z.string(), mook: z.int().optional() })),
});
type PendingSpell = z.infer<typeof pendingSpell>;

type Pending = Effect & { what: { kind: "pending" } };

function pendingOn(who: Combatant | undefined): Pending[] {
  return (who?.effects ?? []).filter((effect): effect is Pending => effect.what.kind === "pending");
}

/** Lets go the spells whose moment this combatant's turn is. */
export function releaseSpells(play: CommandContext, acting: Combatant): void {
  const round = play.table.fight?.round ?? 0;
  for (const caster of inOrder(play)) {
    if (caster.effects.length === 0) continue;
    for (const pending of pendingOn(caster)) {
      const facts = pendingSpell.parse(pending.what.facts);
      const cue = caster === acting || (facts.bySide && sideOf(play, caster) === sideOf(play, acting));
      if (!cue || facts.round > round) continue;
      caster.effects = caster.effects.filter((effect) => effect !== pending);
      const { targets } = facts;
      takeEffect(play, {
        caster,
        spell: facts.spell,
        level: casterLevel(play, caster),
        total: facts.total,
        targets,
      });
    }
  }
}

/** Enemy wizards who have not spent this round's action. */
function counterers(scene: ReadContext, caster: Combatant): Combatant[] {
  const enemies = around({ ...scene, audience: "referee" }, caster, "enemies");
  return enemies
    .filter(
      (other) =>
        callingOf(scene, other) === "wizard" && isFighting(scene, other) && findPlace(scene, other)?.turn === "due",
    )
    .slice(0, 1);
}

const counterspellFacts = z.object({ caster: z.string(), now: z.boolean() });
type CounterspellFacts = z.infer<typeof counterspellFacts>;

export const counterspellPrompt: PromptKind<Combatant, CounterspellFacts> = {
  name: "counterspell",
  facts: counterspellFacts,
  isDue: (scene, { who, facts }) =>
    isFighting(scene, who) &&
    findPlace(scene, who)?.turn === "due" &&
    pendingOn(inOrder(scene).find(({ id }) => id === facts.caster)).length > 0,
  question: (scene, { who, facts }, answer) => ({
    title: `${who.name} may counter ${inOrder(scene).find(({ id }) => id === facts.caster)?.name}'s spell.`,
    detail: "It costs this round's action.",
    choices: [
      { label: "Counter it", line: `${at(who)} counter @${facts.caster}`, rolls: true },
      ...(facts.now ? [{ label: "Let it work", line: answer }] : []),
    ],
  }),
  resolve(play, { facts }) {
    const caster = inOrder(play).find(({ id }) => id === facts.caster);
    if (caster) releaseSpells(play, caster);
  },
};

/** First a check to recognise the spell, then a contest that the caster wins on a tie. The loser takes a die of damage. */
export function counterSpell(play: CommandContext, who: Combatant, caster: Combatant): void {
  const [pending] = pendingOn(caster);
  if (!pending || who === caster || [who, caster].some((each) => callingOf(play, each) !== "wizard"))
    refuse("Only a wizard can counter, and only another wizard's spell that has yet to take effect.");
  const { spell } = pendingSpell.parse(pending.what.facts);
  const place = findPlace(play, who);
  if (place) place.turn = "taken";

  const recognised = rollCheck(
    play,
    who,
    abilityCheck(play, who, "int", [{ label: "spell level", amount: -SPELLS[spell]!.wizard!, secret: true }]),
  ).passed;
  if (recognised) {
    const rolls = (
      [
        [who, caster],
        [caster, who],
      ] as const
    ).map(([one, other]) => {
      const gap = {
        label: "lower level",
        amount: Math.min(0, casterLevel(play, one) - casterLevel(play, other)),
        secret: true,
      };
      return rollFor(play, one, "2d6", "the contest of wills", abilityCheck(play, one, "int", [gap]).modifiers);
    });
    const countered = rolls[0]!.total > rolls[1]!.total;
    play.emit?.(seen(play, countered ? "countered" : "not-countered", who, { other: caster, rolls }));
    if (countered) {
      caster.effects = caster.effects.filter((effect) => effect !== pending);
      forget(play, caster, spell);
    }
    const backlash = rollFor(play, null, "1d6", "backlash");
    wound(play, countered ? caster : who, backlash.total, ["magic"], { rolls: [backlash] });
  }
  if (play.table.fight?.turn?.who === caster.id) releaseSpells(play, caster);
}
