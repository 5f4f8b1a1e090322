import { nameOfA, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { asCharacter, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { maySummon, onAnyone, onCharacter, onTable } from "@/lib/rules/engine/verbs/verbs";
import type { Verb } from "@/lib/rules/engine/verbs/verbs";
import { seen } from "@/lib/rules/engine/events";
import { rollChest, rollHazard, rollTrap } from "./random-traps";
import type { Hazard } from "./random-traps";
import { TRAPS } from "./traps";
import { lay, setOff } from "./waiting-hazards";
import { carriedNamed, dropDevice, FOUND_DEVICE, giveDevice, recharge, RECHARGING, rollDevice } from "./devices";
import { zap } from "./using-devices";
import { asItem } from "./carried";
import { AIM } from "./bolts-and-balls";
import { DEPTH } from "./depth";

const SPRUNG = {
  name: {
    ...oneOf(["trap", "chest", ...Object.keys(TRAPS)], { usage: "trap|chest|NAME" }),
    wanted: "trap or chest and a depth, or a trap's name, as in: springs spiked pit 30",
  },
  depth: optional(DEPTH, 1),
};

function spring(play: CommandContext, who: Combatant, { name, depth }: ValuesOf<typeof SPRUNG>): void {
  const hazard: Hazard =
    name === "trap" || name === "chest"
      ? rollHazard(play, name, depth)
      : { kind: "trap", depth, level: depth, traps: [name] };
  play.result = { traps: hazard.traps };
  setOff(play, who, hazard);
}

export const verbs: Record<string, Verb> = {
  trap: onTable("Rolls a trap for that dungeon level", { depth: DEPTH }, (play, { depth }) =>
    lay(play, rollTrap(play, depth)),
  ),
  chest: onTable(
    "Rolls the traps on a chest",
    { depth: DEPTH, size: optional(oneOf(["small", "large"]), undefined) },
    (play, { depth, size }) => lay(play, rollChest(play, depth, size && size === "large")),
  ),
  springs: maySummon(onAnyone("Rolls it and applies it in one step", SPRUNG, spring)),
  device: onTable("Puts a device in the stash", FOUND_DEVICE, (play, found) => {
    const item = asItem(rollDevice(play, found));
    partyOf(play).stash.items.push({ id: play.newId(), ...item });
    play.emit?.(seen(play, "stash-item", null, { facts: { name: item.name } }));
  }),
  finds: onAnyone("Puts a device on the sheet", FOUND_DEVICE, (play, who, found) =>
    giveDevice(play, asCharacter(play, who), rollDevice(play, found)),
  ),
  zap: maySummon(
    onCharacter(
      "Uses a staff, a wand or a rod; orc:2 is two squares from the centre",
      { device: nameOfA("DEVICE"), ...AIM },
      (play, who, { device, ...aim }) => zap(play, who, carriedNamed(who, device), aim),
    ),
  ),
  recharge: onCharacter(
    "The recharging gamble, at a scroll's strength of 130",
    RECHARGING,
    (play, who, { device, strength }) => recharge(play, who, carriedNamed(who, device), strength),
  ),
  drop: onCharacter("Puts it in the stash", { device: nameOfA("DEVICE") }, (play, who, { device }) =>
    dropDevice(play, who, carriedNamed(who, device)),
  ),
};
