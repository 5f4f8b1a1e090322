import { z } from "zod";
import { refuse } from "@/lib/refusal";
import { dotted } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import { secret, seen } from "@/lib/rules/engine/events";
import type { Phrasebook } from "@/lib/rules/engine/events";
import { extended } from "@/lib/rules/engine/modules";
import { adventurers, asCharacter, combatant, partyMembers, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import type { Ruleset, Verb, VerbCall } from "@/lib/rules/engine/ruleset";
import type { Combatant } from "@/lib/rules/engine/state";
import { onAnyone, onCharacter, onTable, said } from "@/lib/rules/engine/verbs/verbs";
import { adapterOf, type RulesModule } from "../../engine/modules";
import { ALL_DEVICES, asItem, carriedIn, titleOf } from "./carried";
import { DEEPEST, hazardSchema, rollChest, rollHazard, rollTrap } from "./random-traps";
import type { Hazard } from "./random-traps";
import {
  carriedNamed,
  chargeRods,
  deviceRows,
  devicesOf,
  dropDevice,
  giveDevice,
  recharge,
  rollDevice,
  SCROLL_OF_RECHARGING,
  zap,
} from "./devices";
import type { Equipped } from "./devices";
import { damageScaleRule, scaled } from "./trap-adapter";
import { DISTANCES } from "./bolts-and-balls";
import { describeHazard, springOn, TRAPS } from "./traps";

const phrases: Phrasebook = {
  hazard: { says: "{title}", detail: "[{text}]" },
  springs: { says: "{who} (springs|spring) a trap: {traps}", tone: "bad" },
  "opens-chest": { says: "{who} (opens|open) the chest[, and sets off: {traps}]" },
  "hazard-passed": { says: "Disarmed or avoided", detail: "{title}" },
  befalls: { says: "{who} {text}" },
  projects: { says: "{who} (sends|send) out {what}", detail: "[power {power}]" },
  zaps: { says: "{who} uses the {device}", detail: "{text}" },
  "fails-to-zap": { says: "{who} cannot make the {device} work" },
  recharges: { says: "{who} recharges the {device}: {outcome}", detail: "It fails 1 time in {oneIn}" },
};

const hazardWaitsFacts = z.object({ hazard: hazardSchema });
type HazardWaitsFacts = z.infer<typeof hazardWaitsFacts>;

const hazardWaits: PromptKind<undefined, HazardWaitsFacts> = {
  name: "hazard",
  facts: hazardWaitsFacts,
  isDue: () => true,
  question(scene, { facts }, answer) {
    const { hazard } = facts;
    const { title, text } = describeHazard(hazard);
    const choices = adventurers(scene).map((who) => ({
      label: `${who.name} ${hazard.kind === "chest" ? "opens" : "springs"} it`,
      line: `${answer} ${at(who)}`,
      rolls: true,
    }));
    return {
      title: `${title}.`,
      detail: dotted(text, scaled(scene, 1).working && `Damage ${scaled(scene, 1).working.slice(2)}`),
      choices,
      skip: "Disarmed or avoided",
    };
  },
  skipped: (play, { facts }) =>
    play.emit?.(secret(play, "hazard-passed", null, { facts: describeHazard(facts.hazard) })),
  resolve: (play, { facts }, choice = "") =>
    springOn(
      play,
      choice.startsWith("@")
        ? combatant(play, choice.slice(1))
        : refuse("Say who springs it, with the buttons under Due now."),
      facts.hazard,
    ),
};

/** It waits under Due now for a victim. */
function lay(play: CommandContext, hazard: Hazard): void {
  play.result = { traps: hazard.traps };
  play.emit?.(secret(play, "hazard", null, { facts: describeHazard(hazard) }));
  if (hazard.traps.length > 0) suggest(play, hazardWaits, [], { hazard });
}

/** A dungeon level, or feet as in 500ft. */
function depthIn(word = ""): number {
  const [, number, feet] = /^(\d{1,4}) ?(ft|')?$/.exec(word) ?? [];
  const depth = feet ? Math.round(Number(number) / 50) : Number(number);
  return depth >= 1 && depth <= DEEPEST ? depth : refuse(`Give the depth as a dungeon level from 1 to ${DEEPEST}.`);
}

function spring(play: CommandContext, who: Combatant, call: VerbCall): void {
  const [, name = "", depth = "1"] = /^(.*?)(?: (\d\S*))?$/.exec(said(call))!;
  if (name !== "trap" && name !== "chest" && !Object.hasOwn(TRAPS, name))
    refuse("Give trap or chest and a depth, or a trap's name, as in: springs spiked pit 30.");
  const hazard: Hazard =
    name === "trap" || name === "chest"
      ? rollHazard(play, name, depthIn(depth))
      : { kind: "trap", depth: depthIn(depth), level: depthIn(depth), traps: [name] };
  play.result = { traps: hazard.traps };
  springOn(play, who, hazard);
}

const verbs: Record<string, Verb> = {
  trap: onTable("trap DEPTH", "Rolls a trap for that dungeon level", (play, word) =>
    lay(play, rollTrap(play, depthIn(word))),
  ),
  chest: onTable("chest DEPTH", "Rolls the traps on a chest", (play, word) =>
    lay(play, rollChest(play, depthIn(word))),
  ),
  springs: {
    ...onAnyone("WHO springs trap|chest|NAME DEPTH", "Rolls it and applies it in one step", spring),
    completions: ["trap", "chest", ...Object.keys(TRAPS)],
  },
  device: onTable("device DEPTH [staff|wand|rod], device NAME", "Puts a device in the stash", (play, words) => {
    const item = asItem(rollDevice(play, words));
    partyOf(play).stash.items.push({ id: play.newId(), ...item });
    play.emit?.(seen(play, "stash-item", null, { facts: { name: item.name } }));
  }),
  finds: {
    ...onAnyone("WHO finds DEPTH|NAME", "Puts a device on the sheet", (play, who, call) =>
      giveDevice(play, asCharacter(play, who), rollDevice(play, said(call))),
    ),
    completions: ALL_DEVICES.map(titleOf),
  },
  zap: {
    ...onCharacter(
      "WHO zap DEVICE [on TARGETS]",
      "Uses a staff, a wand or a rod; orc:2 is two squares from the centre",
      (play, who, call) => zap(play, who, carriedNamed(who, said(call)), call),
    ),
    marks: DISTANCES,
  },
  recharge: onCharacter(
    "WHO recharge DEVICE [strength=N]",
    "The recharging gamble, at a scroll's strength of 130",
    (play, who, call) => {
      const [, name = "", strength = SCROLL_OF_RECHARGING] = /^(.*?)(?: strength=(\d{1,3}))?$/.exec(said(call))!;
      recharge(play, who, carriedNamed(who, name), Number(strength));
    },
  ),
  drop: onCharacter("WHO drop DEVICE", "Puts it in the stash", (play, who, call) =>
    dropDevice(play, who, carriedNamed(who, said(call))),
  ),
};

export const trapsAndDevices: RulesModule = {
  key: "traps_and_devices",
  title: "Traps and devices",
  help: "Oangband's traps, chests, wands, staffs and rods.",
  verbs,
  conditions: [],
  houseRules: ["damage_scale"],
  blockFields: [],
  isInUse: ({ table }) =>
    table.prompts.some(({ kind }) => kind === hazardWaits.name) ||
    table.characters.some((who) => devicesOf(who).length > 0),
  addTo: withTrapsAndDevices,
};

function withTrapsAndDevices(rules: Ruleset): Ruleset {
  const { display, stats, tactics } = rules;
  return extended(rules, {
    houseRules: damageScaleRule(adapterOf(rules).damageScale),
    verbs,
    phrases,
    prompts: [hazardWaits],
    hooks: {
      encounterRuns: (play, { hazards = [] }) => hazards.forEach((hazard) => lay(play, hazard)),
      turnEnds(_, who) {
        if (who.kind === "character" && devicesOf(who).length > 0) chargeRods(who, { turns: 1 });
      },
      timePasses(play, minutes) {
        if (!play.table.fight?.started) for (const who of partyMembers(play)) chargeRods(who, { minutes });
      },
    },
    stats: {
      ...stats,
      withItem(sheet: Equipped, name) {
        const carried = carriedIn(name);
        return carried ? { ...sheet, devices: [...sheet.devices, carried] } : stats.withItem(sheet, name);
      },
    },
    display: {
      ...display,
      card(scene, who) {
        const card = display.card(scene, who);
        return {
          ...card,
          sections: [{ title: "Devices", placement: "carried", rows: deviceRows(scene, who) }, ...card.sections],
        };
      },
    },
    tactics: {
      ...tactics,
      unplayed: (scene, who) => [...tactics.unplayed(scene, who), ...devicesOf(who).map(titleOf)],
    },
  });
}
