import { checked, refuse } from "@/lib/refusal";
import { capitalised, percent, plural } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { CardRow } from "@/lib/rules/engine/cards";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import { partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Sheet } from "@/lib/rules/engine/state";
import { either, integer, keyed, nameOfA, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { byName } from "./by-name";
import { ALL_DEVICES, asItem, deviceOf, titleOf } from "./carried";
import type { Carried } from "./carried";
import { chance, die, pick, tell, total } from "./dice";
import { trapAdapterOf } from "./trap-adapter";
import type { AIM } from "./bolts-and-balls";
import { applyWorkings, workingAction } from "./bolts-and-balls";

const DEEPEST_THAT_COUNTS = 50;
export const SCROLL_OF_RECHARGING = 130;
export const TURNS_A_MINUTE = 10;

export type Equipped = Sheet & { devices: Carried[] };

export function devicesOf(who: Combatant): Carried[] {
  return who.kind === "character" ? (who.sheet as Equipped).devices : [];
}

function setDevices(who: Combatant, devices: Carried[]): void {
  if (who.kind === "character") who.sheet = { ...who.sheet, devices } as Equipped;
}

function change(who: Combatant, carried: Carried, charges: number | null): void {
  setDevices(
    who,
    devicesOf(who).flatMap((each) => (each !== carried ? each : charges === null ? [] : { ...each, charges })),
  );
}

/** By a depth, with a kind if wanted, or by name. Artifacts come only by name. */
export const FOUND_DEVICE = {
  device: either(integer("a depth", 0, 999, "DEPTH"), nameOfA("NAME", ALL_DEVICES.map(titleOf))),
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
function idOf(all: Carried[], carried: Carried): string {
  const alike = all.filter((each) => titleOf(each) === titleOf(carried));
  return `@${titleOf(carried).toLowerCase().replace(/\W+/g, "-")}-${alike.indexOf(carried) + 1}-of-${alike.length}`;
}

export function carriedNamed(who: Character, typed: string): Carried {
  const all = devicesOf(who);
  if (typed.startsWith("@"))
    return all.find((each) => idOf(all, each) === typed) ?? refuse("That device is gone.", "stale");
  return named(all, typed, `${who.name} carries no device called "${typed}".`);
}

/** As so many in so many. */
export function activationOdds(skill: number, depth: number, confused: boolean): [times: number, outOf: number] {
  const margin = Math.floor(skill / (confused ? 2 : 1)) - Math.min(DEEPEST_THAT_COUNTS, depth);
  return margin < 3 ? [1, 3 * (4 - margin)] : [margin - 2, margin];
}

function oddsFor(scene: ReadContext, who: Combatant, carried: Carried): [number, number] {
  return activationOdds(
    trapAdapterOf(scene).deviceSkill(scene, who),
    deviceOf(carried).depth,
    hasCondition(who, "confused"),
  );
}

function whyNotReady({ kind, charges }: Carried): string {
  return kind === "rod" ? (charges > 0 ? `charging for ${plural(charges, "turn")}` : "") : charges === 0 ? "empty" : "";
}

export function zap(play: CommandContext, who: Character, carried: Carried, aim: ValuesOf<typeof AIM>): void {
  const { charges, effects, text } = deviceOf(carried);
  if (whyNotReady(carried)) refuse(`The ${titleOf(carried)} is ${whyNotReady(carried)}.`);
  const [times, outOf] = oddsFor(play, who, carried);
  const { passed, roll } = makeCheck(play, who, {
    label: "activation",
    dice: `1d${outOf}`,
    modifiers: [],
    needs: outOf - times + 1,
  });
  play.emit?.(
    seen(play, passed ? "zaps" : "fails-to-zap", who, { facts: { device: titleOf(carried), text }, rolls: [roll] }),
  );
  if (!passed) return;
  change(who, carried, carried.kind === "rod" ? charges : carried.charges - 1);
  applyWorkings(play, who, effects, trapAdapterOf(play).levelOf(play, who), aim);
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
  const oneIn = rechargingOdds(strength, carried, depth);
  const end = (outcome: string, left: number | null): void => {
    change(who, carried, left);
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

/** Empties one that has something in it. Returns the charges that it had, with thirty turns of a rod as one. */
export function drainDevice(play: CommandContext, who: Combatant): number {
  const live = devicesOf(who).filter((each) =>
    each.kind === "rod" ? each.charges < deviceOf(each).charges : each.charges > 0,
  );
  if (live.length === 0) return (tell(play, who, "has no device to be drained"), 0);
  const carried = pick(play, live, "which device");
  const base = deviceOf(carried).charges;
  change(who, carried, carried.kind === "rod" ? 2 * base : 0);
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
  change(who, carried, null);
  partyOf(play).stash.items.push({ id: play.newId(), ...asItem(carried) });
  play.emit?.(seen(play, "stash-item", null, { facts: { name: asItem(carried).name } }));
}

export function deviceRows(scene: ReadContext, who: Combatant): CardRow[] {
  return devicesOf(who).map((carried, _, all) => {
    const { text, effects, depth } = deviceOf(carried);
    const [times, outOf] = oddsFor(scene, who, carried);
    const line = (verb: string): string => `${at(who)} ${verb} ${idOf(all, carried)}`;
    const state = whyNotReady(carried) || (carried.kind === "rod" ? "ready" : plural(carried.charges, "charge"));
    const hint = `A scroll has strength 130, and would fail 1 time in ${rechargingOdds(SCROLL_OF_RECHARGING, carried, depth)}. A failure can destroy it.`;
    const recharging = {
      label: "Recharge…",
      line: line("recharge"),
      rolls: true,
      form: {
        title: `Recharge the ${titleOf(carried)}`,
        hint,
        fields: [fieldsFor(RECHARGING)("strength", "Strength")],
        values: { strength: SCROLL_OF_RECHARGING },
      },
    };
    const using = whyNotReady(carried)
      ? []
      : [
          workingAction(
            scene,
            who,
            { label: `Use, ${percent(times / outOf)}`, line: line("zap") },
            { name: titleOf(carried), effects },
            trapAdapterOf(scene).levelOf(scene, who),
          ),
        ];
    return {
      label: titleOf(carried),
      text: `${capitalised(state)}. ${text}`,
      actions: [...using, recharging, { label: "To the stash", line: line("drop") }],
    };
  });
}
