import { checked, refuse } from "@/lib/refusal";
import { plural } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import { partyOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character, Combatant, Sheet } from "@/lib/rules/engine/state";
import { either, integer, keyed, nameOfA, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { byName } from "./by-name";
import { ALL_DEVICES, asItem, deviceOf, titleOf } from "./carried";
import type { Carried } from "./carried";
import { chance, die, pick, tell, total } from "./dice";
import { trapAdapterOf } from "./trap-adapter";
import { DEPTH } from "./depth";

export const SCROLL_OF_RECHARGING = 130;
export const TURNS_A_MINUTE = 10;

export type Equipped = Sheet & { devices: Carried[] };

export function devicesOf(who: Combatant): Carried[] {
  return who.kind === "character" ? (who.sheet as Equipped).devices : [];
}

function setDevices(who: Combatant, devices: Carried[]): void {
  if (who.kind === "character") who.sheet = { ...who.sheet, devices } as Equipped;
}

/** Null destroys it. */
export function setCharges(who: Combatant, carried: Carried, charges: number | null): void {
  setDevices(
    who,
    devicesOf(who).flatMap((each) => (each !== carried ? each : charges === null ? [] : { ...each, charges })),
  );
}

const ANY_LEVEL = integer("a depth", 0, 999, "DEPTH");
/** Unlike a trap's, it may be a level beyond the dungeon's own. */
const DEVICE_DEPTH: typeof DEPTH = {
  ...ANY_LEVEL,
  match: (...words) => DEPTH.match(...words) ?? ANY_LEVEL.match(...words),
};

/** By a depth, with a kind if wanted, or by name. Artifacts come only by name. */
export const FOUND_DEVICE = {
  device: either(DEVICE_DEPTH, nameOfA("NAME", ALL_DEVICES.map(titleOf))),
  kind: optional(oneOf(["staff", "wand", "rod"]), undefined),
};

export const RECHARGING = {
  device: nameOfA("DEVICE"),
  strength: keyed(optional(integer("the strength", 0, 999), SCROLL_OF_RECHARGING)),
};

export function rollDevice(play: CommandContext, { device, kind }: ValuesOf<typeof FOUND_DEVICE>): Carried {
  const found =
    typeof device === "number"
      ? pickDevice(play, device, kind)
      : named(ALL_DEVICES, device, "Give a depth, as in 20 or 20 wand, or a name such as wand of sleep.");
  const base = deviceOf(found).charges;
  return found.kind === "rod"
    ? found
    : { ...found, charges: Math.floor(base / 2) + die(play, Math.ceil(base / 2), "charges") };
}

function pickDevice(play: CommandContext, depth: number, kind: string | undefined): Carried {
  const possible = ALL_DEVICES.filter(
    (each) => !deviceOf(each).artifact && deviceOf(each).depth <= depth && (!kind || each.kind === kind),
  );
  if (possible.length === 0) refuse(`No ${kind ?? "device"} is found as shallow as level ${depth}.`);
  return pick(play, possible, "which device");
}

export function giveDevice(play: CommandContext, who: Character, carried: Carried): void {
  who.sheet = checked(play.rules.stats.sheet, { ...who.sheet, devices: [...devicesOf(who), carried] });
  play.emit?.(seen(play, "stash-given", who, { facts: { name: asItem(carried).name } }));
}

/** `#2` is the second in the list. */
function named(all: Carried[], typed: string, otherwise: string): Carried {
  if (/^#\d+$/.test(typed)) return all[Number(typed.slice(1)) - 1] ?? refuse("That device is gone.", "stale");
  return byName(all, titleOf, typed, otherwise);
}

/** Such as `@wand-of-sleep-1-of-2`. Once one of that kind has gone, an old button names none of them. */
export function idOf(all: Carried[], carried: Carried): string {
  const alike = all.filter((each) => titleOf(each) === titleOf(carried));
  return `@${titleOf(carried).toLowerCase().replace(/\W+/g, "-")}-${alike.indexOf(carried) + 1}-of-${alike.length}`;
}

export function carriedNamed(who: Character, typed: string): Carried {
  const all = devicesOf(who);
  if (typed.startsWith("@"))
    return all.find((each) => idOf(all, each) === typed) ?? refuse("That device is gone.", "stale");
  return named(all, typed, `${who.name} carries no device called "${typed}".`);
}

/** It fails one time in this many. */
export function rechargingOdds(
  strength: number,
  { kind, charges }: Pick<Carried, "kind" | "charges">,
  depth: number,
): number {
  return Math.max(1, kind === "rod" ? strength - depth : Math.floor((100 + strength - depth - 8 * charges) / 15));
}

/** The chance in 100 that a failure only drains it, or for a staff does nothing. */
const SPARED = { mage: { staff: 50, wand: 33, rod: 90 }, other: { staff: 0, wand: 0, rod: 67 } };

export function recharge(play: CommandContext, who: Character, carried: Carried, strength: number): void {
  const { depth, charges: base, artifact } = deviceOf(carried);
  const { kind, charges } = carried;
  if (kind === "rod" && charges === 0) refuse(`The ${titleOf(carried)} is ready, and needs no recharging.`);
  const oneIn = rechargingOdds(strength, carried, depth);
  const end = (outcome: string, left: number | null): void => {
    setCharges(who, carried, left);
    play.emit?.(seen(play, "recharges", who, { facts: { device: titleOf(carried), outcome, oneIn } }));
  };
  if (!chance(play, 1, oneIn, "a failure to recharge")) {
    if (kind === "rod") {
      const left = Math.max(0, charges - strength * total(play, "3d2", "recharging"));
      return end(left ? `${plural(left, "turn")} to go` : "it is ready", left);
    }
    const more = Math.min(artifact ? base : Infinity, charges + die(play, 1 + base / 2, "new charges"));
    return end(`it has ${plural(more, "charge")}`, more);
  }
  if (
    !artifact &&
    !chance(play, SPARED[trapAdapterOf(play).isMage(who) ? "mage" : "other"][kind], 100, "whether it survives")
  )
    return end("it blows up", null);
  if (kind === "staff" && !artifact) return end("nothing happens", charges);
  end("it is drained", kind !== "rod" ? 0 : charges < 10_000 ? (charges + 100) * 2 : charges);
}

/**
 * Empties one that has something in it. A rod then waits for so many of its timeouts.
 * Returns the charges that it had, with thirty turns of a rod as one.
 */
export function drainDevice(play: CommandContext, who: Combatant, timeouts = 1): number {
  const live = devicesOf(who).filter((each) =>
    each.kind === "rod" ? each.charges < deviceOf(each).charges : each.charges > 0,
  );
  if (live.length === 0) return (tell(play, who, "has no device to be drained"), 0);
  const carried = pick(play, live, "which device");
  const base = deviceOf(carried).charges;
  setCharges(who, carried, carried.kind === "rod" ? timeouts * base : 0);
  tell(play, who, `has the ${titleOf(carried)} drained`);
  return carried.kind === "rod" ? Math.floor((base - carried.charges) / 30) : carried.charges;
}

export function chargeRods(who: Combatant, time: { turns: number } | { minutes: number }): void {
  const devices = devicesOf(who);
  if (!devices.some(({ kind, charges }) => kind === "rod" && charges > 0)) return;
  const turns = "turns" in time ? time.turns : time.minutes * TURNS_A_MINUTE;
  setDevices(
    who,
    devices.map((each) => (each.kind === "rod" ? { ...each, charges: Math.max(0, each.charges - turns) } : each)),
  );
}

export function dropDevice(play: CommandContext, who: Character, carried: Carried): void {
  setCharges(who, carried, null);
  partyOf(play).stash.items.push({ id: play.newId(), ...asItem(carried) });
  play.emit?.(seen(play, "stash-item", null, { facts: { name: asItem(carried).name } }));
}
