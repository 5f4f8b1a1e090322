import type { z } from "zod";
import { capitalised } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action } from "@/lib/rules/engine/cards";
import { SAVES } from "@/lib/rules/engine/combat/effects";
import { closeWith, enemiesEngagedWith, engage, popFree } from "@/lib/rules/engine/combat/engagement";
import { d20Save } from "@/lib/rules/engine/combat/saves";
import { findCombatant, isFighting, isMob, isPresent, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { secret } from "@/lib/rules/engine/events";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import type { Asking, PromptKind } from "@/lib/rules/engine/prompts/prompts";
import type { Combatant, Id } from "@/lib/rules/engine/state";
import { describeEffects } from "../cards/describe";
import type { AttackEffect, EffectOf } from "../effect-schema";
import { profileOf } from "../profile";
import { followUp } from "./attack";
import type { Cause, StoredCause } from "./causes";
import { applyEffects, applyTo, saveOrSuffer } from "./effect-lists";
import { groupOf } from "./effect-subjects";
import { mentionsIn } from "./mentions";
import { EFFECT_CHOICE, EFFECT_MOVE, EFFECT_PICK, EFFECT_SAVE, FREE_ATTACK, TEXT_LINE } from "./waiting-effects";
import { moveAway } from "./movement";

type FactsOf<Stored extends { facts: z.ZodType }> = z.infer<Stored["facts"]>;
type Kind<Stored extends { facts: z.ZodType }> = PromptKind<Combatant, FactsOf<Stored>>;

function revived(play: CommandContext, source: Combatant, cause: StoredCause): Cause {
  return {
    ...cause,
    source,
    target: findCombatant(play, cause.target ?? undefined) ?? null,
    attack: profileOf(play, source).attacks.find(({ name }) => name === cause.name) ?? null,
    followUp: (made) => followUp(play, made, 0),
  };
}

function titleOf(scene: ReadContext, source: Combatant, cause: StoredCause): string {
  const target = findCombatant(scene, cause.target ?? undefined);
  return `${source.name}: ${cause.name}${target && target !== source ? `, on ${target.name}` : ""}`;
}

function inWords(scene: ReadContext, source: Combatant, effects: AttackEffect[]): string {
  return capitalised(describeEffects(effects, profileOf(scene, source).diceScale));
}

function stillFighting(scene: ReadContext, ids: Id[]): Combatant[] {
  return ids.flatMap((id) => findCombatant(scene, id) ?? []).filter((who) => isFighting(scene, who));
}

/** The place that an answer such as "@option-2" names. */
function placeIn(choice = ""): number {
  return Number(/^@option-(\d+)$/.exec(choice)?.[1] ?? 0) - 1;
}

export const effectChoice: Kind<typeof EFFECT_CHOICE> = {
  ...EFFECT_CHOICE,
  isDue: (scene) => scene.table.fight !== null,
  question(scene, { who, facts }, answer) {
    const { chooser, options } = facts.effect as EffectOf<"choice">;
    return {
      title: titleOf(scene, who, facts.cause),
      detail: chooser === "target" ? "The target chooses:" : "Choose one:",
      choices: options.map(({ effects }, index) => ({
        label: inWords(scene, who, effects),
        line: `${answer} @option-${index + 1}`,
        rolls: true,
      })),
    };
  },
  resolve(play, { who, facts }, choice) {
    const { options } = facts.effect as EffectOf<"choice">;
    applyEffects(play, revived(play, who, facts.cause), (options[placeIn(choice)] ?? options[0]!).effects);
  },
};

export const effectSave: Kind<typeof EFFECT_SAVE> = {
  ...EFFECT_SAVE,
  forPlayers: true,
  isDue: (scene, { who, facts }) => isPresent(scene, who) && findCombatant(scene, facts.source) !== undefined,
  question(scene, { who, facts }) {
    const { save, effects } = facts.effect as EffectOf<"save">;
    return {
      title: `${nameOf(scene, who)} must save.`,
      detail:
        scene.audience === "referee"
          ? `${facts.cause.name}. On a failure, ${describeEffects(effects, 1)}. Save`
          : "Save",
      check: d20Save(scene, who, SAVES[save], "save"),
    };
  },
  resolve: (play, { who, facts }) =>
    saveOrSuffer(
      play,
      revived(play, findCombatant(play, facts.source)!, facts.cause),
      facts.effect as EffectOf<"save">,
      who,
    ),
};

export const effectPick: Kind<typeof EFFECT_PICK> = {
  ...EFFECT_PICK,
  isDue: (scene, { facts }) => stillFighting(scene, facts.among).length > 0,
  question: (scene, { who, facts: { cause, effect, among, left } }, answer) => ({
    title: `${who.name}: ${cause.name}`,
    detail: `${inWords(scene, who, [{ ...effect, subject: "target", pick: "" }])}. Pick ${left === 1 ? "who" : left}:`,
    choices: stillFighting(scene, among).map((each) => ({
      label: each.name,
      line: `${answer} ${at(each)}`,
      rolls: true,
    })),
  }),
  resolve(play, { who, facts }, choice) {
    const all = stillFighting(play, facts.among);
    const picked = all.find((each) => at(each) === choice) ?? all[0]!;
    const among = facts.among.filter((id) => id !== picked.id);
    if (facts.left > 1 && all.length > 1) suggest(play, EFFECT_PICK, [who], { ...facts, among, left: facts.left - 1 });
    applyTo(play, revived(play, who, facts.cause), facts.effect, picked);
  },
};

export const effectMove: Kind<typeof EFFECT_MOVE> = {
  ...EFFECT_MOVE,
  isDue: (scene, { who }) => isFighting(scene, who),
  question(scene, { who, facts }, answer) {
    const isHeld = enemiesEngagedWith(scene, who).length > 0;
    return {
      title: `${who.name} can ${facts.teleports ? "teleport" : "move"}.`,
      detail: isHeld && !facts.teleports ? "Leaving its enemies provokes them." : "",
      skip: "Stay",
      choices: [
        ...groupOf(scene, { source: who, target: null }, { subject: "apart" }).map((enemy) => ({
          label: `To ${enemy.name}`,
          line: `${answer} ${at(enemy)}`,
        })),
        { label: "Away", line: `${answer} @away` },
      ],
    };
  },
  resolve(play, { who, facts }, choice) {
    const enemy = groupOf(play, { source: who, target: null }, { subject: "apart" }).find(
      (each) => at(each) === choice,
    );
    if (enemiesEngagedWith(play, who).length > 0) {
      if (facts.teleports) popFree(play, who, []);
      else moveAway(play, who);
    }
    if (enemy) engage(play, who, enemy);
  },
};

function openToAttack(scene: ReadContext, { who, facts }: Asking<Combatant, FactsOf<typeof FREE_ATTACK>>): Combatant[] {
  const all = facts.among
    ? stillFighting(scene, facts.among)
    : groupOf(scene, { source: who, target: null }, { subject: "nearby" });
  return all.filter(({ id }) => id !== facts.spared && !facts.picked.includes(id));
}

/** Its maker may be dead, since some strike as they fall. */
export const freeAttack: Kind<typeof FREE_ATTACK> = {
  ...FREE_ATTACK,
  isDue: (scene, asking) => openToAttack(scene, asking).length > 0,
  question(scene, asking, answer) {
    const { attack, most, picked } = asking.facts;
    const open = openToAttack(scene, asking);
    const names = stillFighting(scene, picked).map(({ name }) => name);
    const button = (label: string, word: string): Action => ({ label, line: `${answer} ${word}`, rolls: true });
    return {
      title: `${asking.who.name} gets a free ${attack} attack.`,
      detail:
        picked.length > 0
          ? `On ${names.join(", ")} and:`
          : most > 1
            ? `On up to ${Math.min(most, open.length)} of:`
            : "On:",
      choices: [
        ...open.map((enemy) => button(enemy.name, at(enemy))),
        ...(open.length > 1 && picked.length + open.length <= most ? [button("All of them", "@all")] : []),
        ...(picked.length > 0 ? [button("Nobody else", "@enough")] : []),
      ],
    };
  },
  resolve(play, asking, choice) {
    const { who: attacker, facts } = asking;
    const open = openToAttack(play, asking);
    const more =
      choice === "@all" ? open : choice === "@enough" ? [] : [open.find((each) => at(each) === choice) ?? open[0]!];
    const picked = [...facts.picked, ...more.map(({ id }) => id)].slice(0, facts.most);
    if (more.length === 1 && open.length > 1 && picked.length < facts.most)
      return suggest(play, FREE_ATTACK, [attacker], { ...facts, picked }, 1);
    const targets = stillFighting(play, picked);
    if (profileOf(play, attacker).attacks.find(({ name }) => name === facts.attack)?.range === "melee")
      for (const target of targets) closeWith(play, attacker, target);
    const by = isMob(attacker) ? (attacker.mob.members[0] ?? null) : null;
    followUp(play, { attacker, by, name: facts.attack, targets, single: facts.single }, 0);
  },
};

function buttonsOf(scene: ReadContext, { who, facts }: Asking<Combatant, FactsOf<typeof TEXT_LINE>>): AttackEffect[] {
  const attacks = profileOf(scene, who).attacks.map(({ name }) => name);
  return mentionsIn(facts.text, who.name, attacks, findCombatant(scene, facts.cause.target ?? undefined) !== undefined);
}

/** It stays up until each of its buttons is pressed, or it is put away. */
export const textLine: Kind<typeof TEXT_LINE> = {
  ...TEXT_LINE,
  isDue: () => true,
  question: (scene, asking, answer) => ({
    title: titleOf(scene, asking.who, asking.facts.cause),
    detail: asking.facts.text,
    skip: "Done",
    choices: buttonsOf(scene, asking).flatMap((effect, index) => {
      const words = inWords(scene, asking.who, [effect.pick ? { ...effect, subject: "target", pick: "" } : effect]);
      const label = effect.pick ? `${words}…` : words;
      return asking.facts.used.includes(index) ? [] : { label, line: `${answer} @option-${index + 1}`, rolls: true };
    }),
  }),
  resolve(play, asking, choice) {
    const { who, facts } = asking;
    const [buttons, place] = [buttonsOf(play, asking), placeIn(choice)];
    if (!buttons[place]) return textLine.skipped!(play, asking);
    const used = [...facts.used, place];
    if (used.length < buttons.length) suggest(play, TEXT_LINE, [who], { ...facts, used }, 1);
    // A button deals what it says, so a crit does not double it.
    applyEffects(play, { ...revived(play, who, facts.cause), critical: false }, [buttons[place]]);
  },
  skipped: (play, { who, facts }) =>
    play.emit?.(secret(play, "noted", null, { facts: { title: titleOf(play, who, facts.cause) } })),
};
