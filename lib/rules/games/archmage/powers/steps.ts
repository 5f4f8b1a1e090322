import { z } from "zod";
import { attackOrder } from "@/lib/rules/engine/combat/attacks";
import { addEffect, describeEffectKind, endEffects, SAVES } from "@/lib/rules/engine/combat/effects";
import { enemiesEngagedWith, engagedWith, popFree } from "@/lib/rules/engine/combat/engagement";
import { kill } from "@/lib/rules/engine/combat/hit-points";
import { d20Save, saveKey } from "@/lib/rules/engine/combat/saves";
import type { Duration } from "@/lib/rules/engine/commands";
import { findPlace, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { advise, seen } from "@/lib/rules/engine/events";
import { isAsked, REMINDER_TURNS, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { addModifier, makeCheck, rollFor } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Effect, EffectKind } from "@/lib/rules/engine/state";
import { setInitiative } from "@/lib/rules/engine/turns/initiative";
import type { KnownTrigger } from "../catalogue/known";
import type { Formula, Lasting, Step } from "../catalogue/vocabulary";
import { rally, spendRecovery } from "../characters/recoveries";
import type { Cause } from "../combat/causes";
import { applyEffect, durationOf } from "../combat/attack-effects";
import type { DirectEffect } from "../combat/attack-effects";
import { escalation, MAX_ESCALATION, setEscalation } from "../combat/escalation";
import { provoke } from "../combat/opportunity-attacks";
import { isUnderground } from "../monsters/burrowing";
import { profileOf } from "../profile";
import { archmageState } from "../state";
import { bestBonus, bonusesTo, hasBonus } from "./bonuses";
import { callCompanion } from "./companions";
import { stancesOf, turnStamp } from "./facts";
import type { Stance } from "./facts";
import { diceIn, heldBy, numberIn } from "./occasion";
import type { Granted, Held, Situation } from "./occasion";
import { isSpent, limitedPowers } from "./pools";
import { gainPoints, mayRecharge, regainAtRest, regainInterrupt, regainPowerUse, rollRecharge } from "./power-uses";
import { candidatesFor } from "./subjects";
import { dismiss, summon } from "./summons";

/** Each attack that leads to another counts, so that no chain runs for ever. */
const MOST_IN_A_ROW = 30;

/** One step on one subject. `situation` is the trigger's own, so its target is still whoever was struck. */
export function applyStep(play: CommandContext, step: Step, who: Combatant, held: Held, situation: Situation): void {
  const { owner, trigger } = held;
  const { strike } = situation;
  const here = who === situation.self || who === situation.target ? situation : { ...situation, target: who };
  const dice = (formula: Formula): string => diceIn(here, formula);
  const isStruck = strike?.attacker === situation.self.id && who === situation.target;
  const cause: Cause = {
    source: owner,
    name: trigger.name,
    by: null,
    mook: isStruck ? strike.at : null,
    target: who === owner ? null : who,
    attack: isStruck ? strike.attack : null,
    natural: isStruck ? strike.natural : null,
    critical: isStruck && strike.outcome === "critical",
    blow: 0,
    followUp: () => {},
  };

  const apply = (effect: DirectEffect, lasts?: Lasting): void => {
    const before = who.effects;
    applyEffect(play, cause, effect, who, lasts && lastingFor(lasts, owner, who));
    for (const { ends } of step.oneSave ? who.effects.filter((each) => !before.includes(each)) : [])
      if (ends.kind === "save") ends.link = `${trigger.key} ${turnStamp(play)}`;
  };

  switch (step.kind) {
    case "damage": {
      const times = isStruck ? Math.max(1, bestBonus(play, "damageTimes", situation)) : 1;
      const amount = step.half
        ? `(${dice(step.amount)})/2`
        : times === 1
          ? dice(step.amount)
          : `(${dice(step.amount)})*${times}`;
      return amount.startsWith("-") || amount === "0"
        ? undefined
        : apply({ subject: "target", kind: "damage", amount, type: step.type ?? "" });
    }
    case "ongoing": {
      const before = who.effects.length;
      apply({
        subject: "target",
        shared: false,
        kind: "ongoing",
        amount: dice(step.amount),
        type: step.type ?? "",
        save: step.save ?? "save",
      });
      // An empowered spell doubles it the first time only.
      const added = who.effects[before];
      if (added && isStruck && bestBonus(play, "damageTimes", situation) > 1)
        addEffect(play, who, added.mook, { ...added.what }, { kind: "until", edge: "end", who: who.id });
      return;
    }
    case "heal":
    case "temp":
    case "slow":
      return /^(?:0$|-)/.test(dice(step.amount))
        ? undefined
        : apply({ subject: "target", kind: step.kind, amount: dice(step.amount) });
    case "hasten": {
      const initiative = findPlace(play, who)?.initiative ?? null;
      return initiative === null ? undefined : setInitiative(play, [who], initiative + numberIn(here, step.amount));
    }
    case "condition":
      return apply(
        { subject: "target", shared: false, kind: "condition", names: [step.name], duration: "battle" },
        step.lasts,
      );
    case "modifier": {
      const { total: bonus } = rollFor(play, owner, dice(step.amount), trigger.name);
      for (const stat of step.stats)
        apply(
          {
            subject: "target",
            shared: false,
            kind: "modifier",
            stat,
            bonus,
            duration: "battle",
          },
          step.lasts,
        );
      return;
    }
    case "tag":
      return apply(
        { subject: "target", shared: false, kind: "tag", label: step.label, duration: "battle" },
        step.lasts,
      );
    case "popFree":
      if (!findPlace(play, who) || engagedWith(play, who).length === 0) return;
      return popFree(
        play,
        who,
        step.fromAll ? [] : who === owner || step.fromTarget ? [situation.target ?? []].flat() : [owner],
      );
    case "stance":
      return takeStance(play, step, who, held);
    case "endStance":
      return endStance(step.quietly ? { ...play, emit: null } : play, who, step.name);
    case "recover":
      return recover(play, step, who, here);
    case "spendRecovery":
      archmageState.recoveriesSpent.add(who);
      return play.emit?.(seen(play, "loses-recovery", who));
    case "save":
      return grantSaves(play, step, who, numberIn(here, step.bonus ?? 0), trigger.name);
    case "attack":
      return grantAttack(play, step, who, held, situation);
    case "disengage":
      return enemiesEngagedWith(play, who).length > 0 ? play.rules.combat.disengage(play, who) : undefined;
    case "rally":
      return who.kind === "character" ? rally(play, who) : undefined;
    case "cure":
      return endEffects(play, who, who.effects.filter((effect) => isCured(effect, step.only)).slice(0, 1));
    case "destroy":
      return kill(play, who);
    case "escalation": {
      if (!play.table.fight) return;
      const { total } = rollFor(play, owner, dice(step.amount), "the escalation die");
      return setEscalation(play, Math.max(0, Math.min(MAX_ESCALATION, total + (step.set ? 0 : escalation(play)))));
    }
    case "gain": {
      const roll = rollFor(play, owner, dice(step.amount), step.counter.toLowerCase());
      return gainPoints(play, owner, step.counter, roll.total, roll.dice.length > 0 ? [roll] : []);
    }

    case "summon":
      return summon(play, step, situation);
    case "provoke":
      return play.asks ? provoke(play, who, []) : undefined;
    case "dismiss":
      return dismiss(play, owner, "summons");
    case "regain":
      return who.kind === "character" ? regain(play, step, who, held, here) : undefined;
    case "companion":
      return callCompanion(play, owner);
    case "note":
      return remindOwner(play, owner, `${owner.name}: ${trigger.name}`, step.text);
    case "focus":
    case "table":
    case "call":
      throw new Error(`A ${step.kind} step has no subject.`);
  }
}

type StepOf<Kind> = Step & { kind: Kind };

function isCured({ what }: Effect, only: string[] | undefined): boolean {
  if (only) return what.kind === "condition" && only.includes(what.name);
  return what.kind === "condition" || what.kind === "ongoing" || (what.kind === "modifier" && what.amount < 0);
}

function lastingFor(lasts: Lasting, owner: Character, who: Combatant): Duration {
  return lasts === "turn" ? { kind: "this-turn" } : durationOf(lasts, owner, who, undefined);
}

function takeStance(play: CommandContext, step: StepOf<"stance">, who: Combatant, { owner, trigger }: Held): void {
  const { name, label = name, lasts, alongside, stacks: most = 1 } = step;
  const power = trigger.known.entry.id;
  const isReplaced = (what: EffectKind): what is Stance =>
    what.kind === "stance" && what.name === name && what.owner === owner.id && (what.power === power || !alongside);
  const before = stancesOf(who).find((stance) => isReplaced(stance) && stance.power === power);
  const stacks = Math.min(most, (before?.stacks ?? 0) + 1);
  if (before?.stacks === stacks && lasts === "battle") return;
  who.effects = who.effects.filter(({ what }) => !isReplaced(what));
  addEffect(
    play,
    who,
    null,
    { kind: "stance", text: label, name, owner: owner.id, power, stacks },
    lastingFor(lasts, owner, who),
  );
}

export function endStance(play: CommandContext, who: Combatant, name: string): void {
  endEffects(
    play,
    who,
    who.effects.filter(({ what }) => what.kind === "stance" && what.name === name),
  );
}

function recover(play: CommandContext, step: StepOf<"recover">, who: Combatant, here: Situation): void {
  if (who.kind !== "character") return advise(play, who, "has no recoveries, so heal it by hand");
  const giving = { ...here, self: here.owner, target: who };
  const extras = [
    diceIn(here, step.extra ?? 0),
    ...bonusesTo(play, "healing", giving).map(({ bonus, situation }) => diceIn(situation, bonus.amount!)),
  ];
  spendRecovery(play, who, {
    free: step.free ?? hasBonus(play, "freeRecovery", giving),
    payer: step.ownerPays ? here.owner : undefined,
    extra: extras.filter((each) => each !== "0" && !each.startsWith("-")).join("+"),
    times: numberIn(here, step.times ?? 1),
  });
}

/** Without `each`, it is against the first effect that a save can end. */
function grantSaves(play: CommandContext, step: StepOf<"save">, who: Combatant, bonus: number, label: string): void {
  const timed = step.timedToo
    ? who.effects.filter(({ ends, what }) => ends.kind === "turns" && what.kind === "condition")
    : [];
  const open = [
    ...who.effects.filter(({ ends, what }) => ends.kind === "save" && (!step.ongoing || what.kind === "ongoing")),
    ...timed,
  ];
  for (const effect of step.each ? open : open.slice(0, 1)) {
    const { ends, what } = effect;
    if (!who.effects.includes(effect)) continue;
    const check = d20Save(play, who, ends.kind === "save" ? ends.needs : SAVES.save, "save");
    addModifier(check.modifiers, label, bonus);
    const { passed, roll } = makeCheck(play, who, check);
    const atStake = who.effects.filter((other) => other === effect || saveKey(other) === (saveKey(effect) ?? null));
    if (passed) who.effects = who.effects.filter((other) => !atStake.includes(other));
    play.emit?.(
      seen(play, passed ? "saved" : "not-saved", who, {
        facts: { effect: describeEffectKind(what).toLowerCase() },
        rolls: [roll],
      }),
    );
    play.rules.hooks.saveRolled?.(play, who, atStake, passed);
  }
}

/** An attack of the entry's own is made by its owner, on whoever it is. Any other is made on an enemy by the one whose rule it is, or by a friend. */
function grantAttack(
  play: CommandContext,
  step: StepOf<"attack">,
  who: Combatant,
  { trigger, owner }: Held,
  situation: Situation,
): void {
  const { self, strike } = situation;
  const isOwners = trigger.known.triggers.some(({ key }) => key.endsWith(`/${step.attack}`));
  const isFriend = !isOwners && sideOf(play, who) === sideOf(play, owner);
  const attacker = isFriend ? who : isOwners ? owner : self;
  const seenBy = attacker.kind === "character" ? { ...situation, owner: attacker } : situation;
  const target = isFriend ? candidatesFor({ at: "enemy" }, seenBy)[0] : who;
  const isHeld = enemiesEngagedWith(play, attacker).length > 0;
  const wanted = step.attack !== "basic" ? step.attack : isHeld || !prefersToShoot(play, attacker) ? "melee" : "ranged";
  const own = strike?.attacker === self.id ? strike : null;
  const struck = [...(strike?.granted?.struck ?? []), ...(situation.target ? [situation.target.id] : [])];
  const made = profileOf(play, attacker).attacks.find(({ name, range, arms, power }) =>
    step.attack === "same"
      ? name === own?.attack.name
      : power
        ? power === `${trigger.known.entry.id}/${step.attack}`
        : range === wanted && arms !== "weapon",
  );
  if (
    !made ||
    !target ||
    target.status === "dead" ||
    isUnderground(target) ||
    attacker.status !== "up" ||
    struck.length > MOST_IN_A_ROW
  )
    return;
  const granted: Granted = {
    entry: trigger.known.entry.id,
    struck,
    queue: own?.queue.filter((id) => id !== target.id) ?? [],
    plain: step.plain ?? false,
    taken: step.chain && own ? own.taken.filter((ids) => heldBy(play, ids)?.trigger.on === "declare") : [],
    damage: step.chain ? (own?.base ?? null) : null,
  };
  play.rules.combat.attack(
    play,
    attackOrder(play, [attacker], [target], { name: made.name, modifier: 0, options: {}, granted }),
  );
}

function prefersToShoot(scene: ReadContext, who: Combatant): boolean {
  const [melee, ranged] = ["melee", "ranged"].map((held) =>
    profileOf(scene, who).attacks.find(({ range }) => range === held),
  );
  return ranged !== undefined && ranged.bonus > (melee?.bonus ?? -Infinity);
}

function regain(
  play: CommandContext,
  step: StepOf<"regain">,
  who: Character,
  { trigger }: Held,
  here: Situation,
): void {
  const { power: wanted, atRest, needs, extra } = step;
  if (wanted === "interrupt") return regainInterrupt(who);
  if (wanted === "recharge") {
    const spent = limitedPowers(who).find(
      (power) => power.name !== trigger.name && isSpent(who, power) && mayRecharge(who, power),
    );
    return spent && rollRecharge(play, who, spent);
  }
  const fits = ({ name, usage, known, group }: KnownTrigger): boolean =>
    wanted === "this"
      ? name === trigger.known.entry.name
      : wanted === "used"
        ? name === here.used?.name
        : wanted === "racial"
          ? known.entry.kind === "racial"
          : wanted === "daily"
            ? usage === "daily"
            : wanted === "all"
              ? name !== trigger.name && usage !== "once"
              : name === wanted || (group === wanted && name !== trigger.name);
  const powers = limitedPowers(who).filter(
    (power) => fits(power) && (extra !== undefined || isSpent(who, power) || power.usage === "round"),
  );
  for (const power of wanted === "all" || powers[0]?.group === wanted ? powers : powers.slice(0, 1)) {
    const save =
      needs &&
      makeCheck(play, who, {
        label: `to regain ${power.name}`,
        dice: "d20",
        modifiers: [],
        needs: numberIn(here, needs),
      });
    const isBack = !save || save.passed;
    if (isBack && atRest) regainAtRest(who, power);
    else if (isBack) regainPowerUse(who, power, numberIn(here, extra ?? 0));
    const kind = !isBack ? "not-recharged" : atRest ? "back-at-rest" : "recharged";
    play.emit?.(seen(play, kind, who, { facts: { power: power.name }, rolls: save ? [save.roll] : [] }));
  }
}

const noteFacts = z.object({ title: z.string(), text: z.string() });

/** What is left to the players, shown to them at its moment. */
export const powerNote: PromptKind<Combatant, z.infer<typeof noteFacts>> = {
  name: "power-note",
  facts: noteFacts,
  forPlayers: true,
  isDue: () => true,
  question: ({ audience }, { facts }, answer) => ({
    title: facts.title,
    detail: facts.text,
    choices: audience === "players" ? [{ label: "Done", line: answer }] : [],
  }),
};

function remindOwner(play: CommandContext, owner: Character, title: string, text: string): void {
  if (!isAsked(play, powerNote, owner, { title, text }))
    suggest(play, powerNote, [owner], { title, text }, REMINDER_TURNS);
}
