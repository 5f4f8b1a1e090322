import { refuse } from "@/lib/refusal";
import { MAX_HP } from "../schemas";
import { breakEngagements, engagedWith } from "./engagement";
import { secret, seen } from "../events";
import type { Roll } from "../events";
import { describePool, poolCap, setPool } from "./mobs";
import { watchMorale } from "./morale";
import { isMob, nameOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import type { Combatant, Facts, Status } from "../state";

export interface Blow {
  type?: string;
  /** The mooks that were struck, who die before the rest of their mob. */
  first?: number[];
  rolls?: Roll[];
  /** What changed the amount, such as "doubled". */
  working?: string;
  /** Whether it came from a blade or a point, where that is known. */
  edged?: boolean;
}

export function hurt(play: CommandContext, who: Combatant, damage: number, blow: Blow = {}): void {
  const amount = bounded(damage);
  if (who.status === "dead") return play.emit?.(secret(play, "already-dead", who, { numbers: { offered: amount } }));

  const [before, tempBefore] = [who.hp, who.temp];
  const fell = loseHp(who, amount, blow.first);
  const absorbed = tempBefore - who.temp;
  const status = statusNow(play, who);
  if (status === "dead" && who.kind === "creature") who.hp = Math.max(0, who.hp);

  play.emit?.(
    seen(play, "damage", who, {
      facts: {
        amount,
        type: blow.type ?? "",
        fell: fell ? `${fell} ${fell === 1 ? "falls" : "fall"}` : "",
        ...headsLeft(who, fell),
      },
      numbers: {
        ...hpChange(who, before),
        lost: before - who.hp,
        absorbed: absorbed || "",
        working: blow.working ?? "",
      },
      rolls: blow.rolls ?? [],
    }),
  );
  settle(play, who, before, status);
  if (who.hp < before) play.rules.hooks.wounded?.(play, who, blow);
}

/** The arithmetic of damage: temporary hit points go first. Returns how many mooks fall. */
export function loseHp(who: Combatant, amount: number, first?: number[]): number {
  const absorbed = Math.min(who.temp, amount);
  who.temp -= absorbed;
  if (isMob(who)) return setPool(who, who.hp - (amount - absorbed), first);
  if (who.maxHp !== null) who.hp -= amount - absorbed;
  return 0;
}

/** The arithmetic of healing. */
export function regainHp(scene: ReadContext, who: Combatant, amount: number): void {
  if (isMob(who)) who.hp = Math.min(who.hp + amount, poolCap(who));
  else if (who.maxHp !== null && amount > 0)
    who.hp = Math.min(scene.rules.combat.healedHp(who, amount, scene), Math.max(who.maxHp, who.hp));
}

export function heal(play: CommandContext, who: Combatant, healing: number, rolls: Roll[] = []): void {
  const amount = bounded(healing);
  if (who.status === "dead") return play.emit?.(secret(play, "past-healing", who, { numbers: { offered: amount } }));
  const before = who.hp;
  regainHp(play, who, amount);
  play.emit?.(
    seen(play, "heal", who, {
      numbers: {
        offered: amount,
        amount: who.maxHp === null ? amount : Math.min(amount, who.hp - before),
        ...hpChange(who, before),
      },
      rolls,
    }),
  );
  settle(play, who, before, who.maxHp === null ? "up" : statusNow(play, who));
}

/** Temporary hit points never add up: the higher amount stands. Zero clears them. */
export function grantTemp(play: CommandContext, who: Combatant, amount: number, rolls: Roll[] = []): void {
  const kept = amount > 0 && who.temp > amount;
  if (!kept) who.temp = bounded(amount);
  const tell = who.kind === "character" ? seen : secret;
  play.emit?.(
    tell(play, kept ? "temp-kept" : "temp", who, {
      facts: { amount: who.temp },
      numbers: { offered: bounded(amount) },
      rolls,
    }),
  );
}

/** The referee's last word, which can also raise the dead. */
export function setHp(play: CommandContext, who: Combatant, hp: number): void {
  if (who.maxHp === null) refuse(`${nameOf(play, who)} has no maximum hit points yet. Set them with: max N.`);
  const before = who.hp;
  if (isMob(who)) setPool(who, Math.min(hp, who.maxHp));
  else who.hp = Math.max(-MAX_HP, Math.min(hp, MAX_HP));
  if (who.status === "dead") who.lastGasp = null;
  const status = play.rules.combat.statusOf(play, who);
  play.emit?.((who.kind === "character" ? seen : secret)(play, "hp-set", who, { numbers: hpChange(who, before) }));
  settle(play, who, before, status);
}

/** Wounds are kept, so a raised maximum raises the present hit points with it. */
export function setMaxHp(play: CommandContext, who: Combatant, maxHp: number | null): void {
  if (isMob(who)) refuse("A mob's pool follows its mooks. Use reinforce or split to change their number.");
  const before = who.hp;
  if (maxHp === null || who.maxHp === null) who.hp = maxHp ?? 0;
  else if (who.status === "up") who.hp = Math.min(maxHp, before + Math.max(0, maxHp - who.maxHp));
  who.maxHp = maxHp;
  if (who.status !== "dead") settle(play, who, who.hp, statusNow(play, who));
}

export function kill(play: CommandContext, who: Combatant, fate = ""): void {
  if (isMob(who)) setPool(who, 0);
  changeStatus(play, who, "dead", fate);
  watchMorale(play, who);
}

export function statusNow(scene: ReadContext, who: Combatant): Status {
  if (isMob(who)) return who.hp > 0 ? "up" : "dead";
  return who.maxHp === null ? who.status : scene.rules.combat.statusOf(scene, who);
}

/** What follows from a change of hit points: a new status, the game's own hooks, and morale. */
export function settle(play: CommandContext, who: Combatant, before: number, status: Status): void {
  const next = isMob(who) ? statusNow(play, who) : status;
  if (next !== who.status) changeStatus(play, who, next);
  play.rules.hooks.hpChanged?.(play, who, before);
  if (who.hp < before) watchMorale(play, who);
}

export function changeStatus(play: CommandContext, who: Combatant, status: Status, fate = ""): void {
  if (status === who.status) return;
  if (who.status === "dead") play.rules.hooks.raised?.(play, who);
  who.status = status;
  const near = engagedWith(play, who);
  if (status !== "up") breakEngagements(play, who, near);
  if (status === "dead") play.rules.hooks.dying?.(play, who, near);
  if (status === "dead") who.effects = [];
  if (status === "dead" && !fate) who.lastGasp = null;

  const kind =
    status === "dead" && fate && fate !== "dead" ? "fate" : status === "dead" && isMob(who) ? "wiped-out" : status;
  play.emit?.(seen(play, kind, who, { facts: { fate } }));
  if (status === "dead") play.rules.hooks.died?.(play, who, near);
}

function bounded(amount: number): number {
  return Math.max(0, Math.min(amount, MAX_HP));
}

function headsLeft(who: Combatant, fell: number): Facts {
  return isMob(who) && fell > 0 && who.hp > 0 ? { left: who.mob.members.length } : {};
}

export function hpChange(who: Combatant, before: number): Facts {
  if (who.maxHp === null) return {};
  return { change: isMob(who) ? describePool(who, before) : `hp ${before} → ${who.hp}` };
}

/** For a bar and its numbers. One that was killed outright shows none left. */
export function shownHp({ hp, maxHp, status }: Combatant): { now: number; max: number } | null {
  return maxHp === null ? null : { now: status === "dead" ? Math.min(0, hp) : hp, max: maxHp };
}
