import type { DamageKind } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import type { DiceSource } from "@/lib/dice/source";
import { hasFlag, monsterOf } from "../numbers";
import { BASE_ELEMENTS, hasSpecialty, RARER_KINDS, sheetOf } from "../characters/sheet";

const { floor } = Math;

export interface Dealt {
  amount: number;
  working: string;
}

function resistsBySpecialty(who: Combatant, name: string): boolean {
  return (name === "light" && hasSpecialty(who, "holy light")) || (name === "dark" && hasSpecialty(who, "unlight"));
}

export function resistsAlways(who: Combatant, name: string): boolean {
  if (who.kind === "creature") return false;
  const { resists, resistsTwice = [] } = sheetOf(who);
  return (
    resistsBySpecialty(who, name) || (resists as string[]).includes(name) || (resistsTwice as string[]).includes(name)
  );
}

const SAME_AS: Record<string, string> = {
  electricity: "lightning",
  frost: "cold",
  ice: "cold",
  hellfire: "fire",
  night: "dark",
  "weak light": "light",
};
const elementOf = (kind: string): string => (Object.hasOwn(SAME_AS, kind) ? SAME_AS[kind]! : kind);

/** The share of one of the five common kinds that reaches a character. `each` is what one resistance leaves. */
export function shareFelt(who: Character, kind: string, each = 1 / 3): number {
  if ((sheetOf(who).immune as string[]).includes(kind)) return 0;
  const passing = !hasCondition(who, `resisting ${kind}`)
    ? 1
    : each === 1 / 3 && hasSpecialty(who, "enhance magic")
      ? 1 / 18
      : each;
  return passing * (resistsAlways(who, kind) ? each : 1);
}

/** Rounds down, with a margin for thirds that do not add up in floating point. */
export function shareOf(amount: number, share: number): Dealt {
  return share === 1
    ? { amount, working: "" }
    : { amount: floor(amount * share + 1e-9), working: share === 0 ? "immune" : `${amount}, resisted` };
}

/** The percentage that is taken off, by steps of resistance from −1. */
const BY_STEPS = [-30, 0, 25, 45, 60, 70, 75, 80, 85, 90, 95, 100];

/** The percentage of one of the rarer kinds that a character resists. It is 0 for any other kind. */
export function rarerResistance(who: Character, kind: string): number {
  const element = RARER_KINDS.find((each) => each === elementOf(kind));
  if (!element) return 0;
  const { resists, resistsTwice = [], race } = sheetOf(who);
  const sources = [
    resists.includes(element) || resistsTwice.includes(element),
    resistsTwice.includes(element),
    resistsBySpecialty(who, element),
    element === "confusion" && hasCondition(who, "fortified"),
  ];
  return BY_STEPS[1 + 2 * sources.filter(Boolean).length - Number(element === "light" && race === "shadow fairy")]!;
}

/** With `dice`, a rarer resistance varies a little. `each` is what one resistance leaves of a common kind. */
export function damageToCharacter(
  who: Character,
  amount: number,
  kind: string,
  dice?: DiceSource,
  each?: number,
): Dealt {
  const element = elementOf(kind);
  if (element === "poison" || (BASE_ELEMENTS as readonly string[]).includes(element))
    return shareOf(amount, shareFelt(who, element, each));
  const usual = rarerResistance(who, element);
  if (usual === 0) return { amount, working: "" };
  const reach = Math.max(0, floor(Math.min(usual, 100 - usual) / (element === "chaos" ? 5 : 10)));
  const percentage = usual + (dice && reach > 0 ? dice(2 * reach + 1, "resistance") - reach - 1 : 0);
  const working = percentage > 0 ? `${amount}, ${percentage}% resisted` : `${amount}, and ${-percentage}% more`;
  return { amount: amount - Math.trunc((amount * percentage + 99) / 100), working };
}

/** Damage is multiplied by `times`, and divided by `over` or by a number within one of it. */
interface Resistance {
  times: number;
  over: number;
  varies?: true;
}

const IMMUNE = { times: 0, over: 1 };
const NINTH = { times: 1, over: 9 };
const HALF_AGAIN = { times: 3, over: 2 };
const STRONG: Resistance = { times: 3, over: 15, varies: true };
const FAIR: Resistance = { times: 3, over: 12, varies: true };
const SLIGHT: Resistance = { times: 3, over: 6, varies: true };

/** The first line that fits counts. A line is flags, of which `!` must be missing, `&` joins, and `^` starts the name. */
const RESISTED_BY: Partial<Record<DamageKind, [string, Resistance][]>> = {
  acid: [["im_acid", NINTH]],
  lightning: [["im_elec", NINTH]],
  fire: [["im_fire", NINTH]],
  hellfire: [["im_fire", NINTH]],
  cold: [["im_cold", NINTH]],
  ice: [["im_cold", NINTH]],
  poison: [["im_pois", NINTH]],
  plasma: [
    ["brth_plas res_plas", STRONG],
    ["im_fire&im_elec", FAIR],
    ["im_fire im_elec", SLIGHT],
  ],
  "weak light": [["!hurt_lite", IMMUNE]],
  light: [
    ["brth_lite", STRONG],
    ["hurt_lite", HALF_AGAIN],
  ],
  dark: [
    ["brth_dark", STRONG],
    ["morgul_magic orc", SLIGHT],
  ],
  night: [
    ["brth_dark", STRONG],
    ["morgul_magic orc", SLIGHT],
  ],
  confusion: [
    ["brth_confu", STRONG],
    ["no_conf", SLIGHT],
  ],
  sound: [["brth_sound", STRONG]],
  shards: [["brth_shard", STRONG]],
  inertia: [["brth_iner", STRONG]],
  gravity: [["brth_grav", STRONG]],
  force: [["brth_force", STRONG]],
  water: [["res_water ^Water", IMMUNE]],
  storm: [
    ["res_water ^Water", IMMUNE],
    ["im_elec", { times: 1, over: 2 }],
  ],
  nexus: [["res_nexu brth_nexus ^Nexus", STRONG]],
  nether: [
    ["undead", IMMUNE],
    ["res_neth brth_nethr", STRONG],
    ["evil", { times: 2, over: 3 }],
  ],
  chaos: [["brth_chaos", STRONG]],
  disenchantment: [["res_dise brth_disen ^Disen", STRONG]],
  time: [["brth_time", STRONG]],
  "holy orb": [["evil", HALF_AGAIN]],
  spirit: [["undead", IMMUNE]],
  drain: [["undead demon lifeless", IMMUNE]],
  "stone to mud": [["!hurt_rock", IMMUNE]],
  "dispel undead": [["!undead", IMMUNE]],
  "dispel evil": [["!evil", IMMUNE]],
  "dispel demons": [["!demon", IMMUNE]],
};

export function resistanceOf(scene: ReadContext, who: Creature, kind: string): Resistance | undefined {
  const fits = (test: string): boolean =>
    test.startsWith("^")
      ? monsterOf(scene, who).name.startsWith(test.slice(1))
      : hasFlag(scene, who, test.replace("!", "")) !== test.startsWith("!");
  const lines = Object.hasOwn(RESISTED_BY, kind) ? RESISTED_BY[kind as DamageKind] : [];
  return lines?.find(([line]) => line.split(" ").some((test) => test.split("&").every(fits)))?.[1];
}

/** `luck` is −1, 0 or 1, for the resistances that vary. */
export function resisted(amount: number, resistance: Resistance | undefined, luck = 0): Dealt {
  if (!resistance) return { amount, working: "" };
  const { times, over } = resistance;
  return {
    amount: floor((amount * times) / (over + luck)),
    working: times === 0 ? "immune" : `${amount} × ${times}/${over + luck}`,
  };
}

/** With no dice, as for damage that the referee types. */
export function damageTo(scene: ReadContext, who: Combatant, amount: number, kind: string): Dealt {
  return who.kind === "character"
    ? damageToCharacter(who, amount, kind)
    : resisted(
        amount,
        resistanceOf(scene, who, kind === "electricity" ? "lightning" : kind === "frost" ? "cold" : kind),
      );
}
