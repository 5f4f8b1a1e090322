import { mapped } from "@/lib/mapped";
import { refuse } from "@/lib/refusal";
import { folded, listed, plural } from "@/lib/words";
import type { Who } from "../commands";
import { advise, seen } from "../events";
import type { Roll } from "../events";
import { combatant, isMob, nameOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import { reminder, REMINDER_TURNS, suggest } from "../prompts/prompts";
import { MAX_COMBATANTS } from "../state";
import type { Combatant } from "../state";
import { hasCondition } from "./effects";

export interface Aim {
  target: Combatant;
  /** One mook of the target's mob. */
  mook: number | null;
  /** How many of the attacks go here, when the line says. */
  count: number | null;
}

export interface AttackOrder {
  attacker: Combatant;
  /** The mooks who attack, or a single null for a combatant that is no mob. */
  mooks: (number | null)[];
  aims: [Aim, ...Aim[]];
  name: string;
  modifier: number;
  options: Record<string, string>;
  /** The powers that the line names after `with`. */
  riders?: string[] | undefined;
  /** From a rule that grants this attack. Its game has the schema. */
  granted?: object | undefined;
}

export type Outcome = "hit" | "critical" | "miss";

export function attackOrder(
  scene: ReadContext,
  attackers: Who[],
  targets: Who[],
  rest: Omit<AttackOrder, "attacker" | "mooks" | "aims">,
): AttackOrder {
  const attacker = combatant(scene, attackers[0]!.id);
  if (attacker.status === "dead") refuse(`${nameOf(scene, attacker)} is dead, and cannot attack.`);
  const picked = attackers.flatMap(({ mook }) => mook ?? []);
  const mooks = isMob(attacker) ? (picked.length > 0 ? picked : [...attacker.mob.members]) : [null];
  const [first, ...others] = targets.map(({ id, mook, count }) => ({
    target: combatant(scene, id),
    mook: mook ?? null,
    count: count ?? null,
  }));
  if (!first) refuse("Say whom to attack.");
  const aims: AttackOrder["aims"] = [first, ...others];
  if (aims.reduce((sum, { count }) => sum + (count ?? 1), 0) > MAX_COMBATANTS)
    refuse(`One line makes at most ${MAX_COMBATANTS} attacks.`);
  return { attacker, mooks, aims, ...rest };
}

/** One blow, and the mook who makes it. */
export interface Swing<Made> {
  blow: Made;
  by: number | null;
}

/** Each of the attackers makes each of the blows. */
export function swingsOf<Made>({ mooks }: AttackOrder, blows: readonly Made[]): Swing<Made>[] {
  const swings: Swing<Made>[] = [];
  for (const by of mooks) for (const blow of blows) swings.push({ blow, by });
  return swings;
}

/** Deals the attacks out: first as the line says, and the rest evenly among the targets that it gives no number. */
export function shareOut<Strike>(
  scene: ReadContext,
  { attacker, aims }: AttackOrder,
  strikes: Strike[],
): { aim: Aim; share: Strike[] }[] {
  let spare = strikes.length;
  let open = 0;
  for (const { count } of aims) {
    if (count === null) open++;
    else spare -= count;
  }
  if (spare < 0) {
    const promised = strikes.length - spare;
    refuse(`${nameOf(scene, attacker)} has ${plural(strikes.length, "attack")} to share out, not ${promised}.`);
  }
  let dealt = 0;
  return mapped(aims, (aim) => {
    const count = aim.count ?? Math.ceil(spare / open--);
    if (aim.count === null) spare -= count;
    dealt += count;
    return { aim, share: count === strikes.length ? strikes : strikes.slice(dealt - count, dealt) };
  });
}

/** Finds an attack by its name or the start of any word in it. No name means the first. */
export function attackNamed<Attack extends { name: string }>(
  scene: ReadContext,
  who: Combatant,
  attacks: Attack[],
  name: string,
): Attack {
  for (const attack of attacks) if (attack.name === name) return attack;
  const wanted = folded(name);
  const exact = wanted ? attacks.find((attack) => folded(attack.name) === wanted) : attacks[0];
  const near = attacks.filter((attack) => ` ${folded(attack.name)}`.includes(` ${wanted}`));
  const found = exact ?? (near.length === 1 ? near[0] : undefined);
  if (found) return found;
  if (attacks.length === 0)
    refuse(`${nameOf(scene, who)} has no attack here. Take a called roll instead: TARGET hit TOTAL DAMAGE.`);
  const known = listed(
    attacks.map((attack) => attack.name),
    "or",
  );
  return refuse(`${nameOf(scene, who)} has no one attack called "${name}". Try ${known}.`);
}

/** One line in the log for all the strikes that one attacker makes at one target. */
export function reportStrikes(
  play: CommandContext,
  attacker: Combatant | undefined,
  target: Combatant,
  attack: string,
  strikes: { outcome: Outcome; roll: Roll }[],
): void {
  if (!play.emit || strikes.length === 0) return;
  const rolls = strikes.map(({ roll }) => roll);
  const [{ outcome }] = strikes as [{ outcome: Outcome; roll: Roll }];
  if (!attacker) return play.emit(seen(play, `called-${outcome}`, target, { rolls }));
  const hits = strikes.filter((strike) => strike.outcome !== "miss").length;
  const criticals = strikes.filter((strike) => strike.outcome === "critical").length;
  const facts = { hits, strikes: strikes.length, criticals: criticals ? plural(criticals, "critical") : "" };
  play.emit(
    seen(play, strikes.length > 1 ? "volley" : outcome, attacker, { other: target, facts, numbers: { attack }, rolls }),
  );
}

/** Against a paper sheet whose defence the app does not hold, the referee reads out the rolls. */
export function callOut(
  play: CommandContext,
  attacker: Combatant,
  target: Combatant,
  rolls: Roll[],
  against: string,
  onHit: string,
  /** What the dice settle whatever the defence, such as a critical hit. */
  naturals: string[] = [],
): void {
  const totals = rolls.map(({ total }) => total ?? "?").join(", ");
  play.emit?.(
    seen(play, "attacks", attacker, {
      other: target,
      numbers: { totals, against, naturals: naturals.join(". ") },
      rolls,
    }),
  );
  const facts = {
    title: `Tell ${target.name}: ${totals} ${against}.`,
    text: [...naturals, `On a hit: ${onHit}`].join(". "),
  };
  suggest(play, reminder, [target], facts, REMINDER_TURNS);
}

/** Advice for attackers who have a condition. It names the mooks, where only some of them have it. */
export function adviseOnCondition(
  play: CommandContext,
  { attacker, mooks }: AttackOrder,
  condition: string,
  advice: string,
): void {
  const affected = mooks.filter((mook) => hasCondition(attacker, condition, mook));
  if (affected.length === 0) return;
  const some = affected.length < mooks.length ? `${listed(affected.map((mook) => `#${mook}`))} ` : "";
  advise(play, attacker, some + advice);
}
