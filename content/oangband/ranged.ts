import type { DamageKind } from "@/lib/rules/modules/traps-and-devices/spell-effects";

export interface Breath {
  kind: DamageKind;
  /** Of its present hit points. */
  share: readonly [number, number];
  most: number;
  /** Degrees, for an ordinary breather and a powerful one. */
  arcs: readonly [number, number];
}

const breath = (
  kind: DamageKind,
  times: number,
  over: number,
  most: number,
  arcs: Breath["arcs"] = [20, 40],
): Breath => ({ kind, share: [times, over], most, arcs });

/** By the game's flags, as are the tables below. */
export const BREATHS: Record<string, Breath> = {
  brth_acid: breath("acid", 1, 2, 1600),
  brth_elec: breath("lightning", 1, 2, 1600),
  brth_fire: breath("fire", 1, 2, 1600),
  brth_cold: breath("cold", 1, 2, 1600),
  brth_plas: breath("plasma", 1, 2, 1600),
  brth_pois: breath("poison", 1, 3, 500, [30, 50]),
  brth_lite: breath("light", 3, 10, 500),
  brth_dark: breath("dark", 3, 10, 500),
  brth_confu: breath("confusion", 3, 10, 500),
  brth_sound: breath("sound", 1, 4, 250, [30, 50]),
  brth_shard: breath("shards", 3, 10, 400),
  brth_disen: breath("disenchantment", 3, 10, 400),
  brth_iner: breath("inertia", 1, 3, 200),
  brth_grav: breath("gravity", 1, 3, 200),
  brth_time: breath("time", 1, 3, 200),
  brth_force: breath("force", 1, 3, 250, [60, 60]),
  brth_nexus: breath("nexus", 1, 3, 300),
  brth_nethr: breath("nether", 3, 10, 600),
  brth_chaos: breath("chaos", 3, 10, 600),
};

export interface Hurled {
  name: string;
  kind: DamageKind | "";
  shape: "missile" | "bolt" | "ball" | "beam" | "arc";
  /** Times its spell power, for the average. */
  factor: number;
  dice: number;
  mana: number;
  /** In squares: the greatest radius of a ball, or the length of a beam or an arc. */
  reach?: number;
}

const missile = (name: string, kind: DamageKind, factor: number): Hurled => ({
  name,
  kind,
  shape: "missile",
  factor,
  dice: 10,
  mana: 0,
});
const spell =
  (shape: Hurled["shape"]) =>
  (kind: DamageKind, factor: number, dice: number, mana = 4): Hurled => ({
    name: `${kind} ${shape}`,
    kind,
    shape,
    factor,
    dice,
    mana,
    ...(shape === "ball" && { reach: 4 }),
  });
const [bolt, ball, beam, arc] = [spell("bolt"), spell("ball"), spell("beam"), spell("arc")];

export const HELLFIRE_BALL = ball("hellfire", 6, 6);

export const HURLED: Record<string, Hurled> = {
  boulder: missile("boulder", "rock", 10 / 3),
  shot: missile("sling shot", "shot", 10 / 3),
  arrow: missile("arrow", "arrow", 10 / 3),
  bolt: missile("crossbow bolt", "arrow", 10 / 3),
  missl: missile("missile", "missile", 3),
  pmissl: missile("poisoned dart", "dart", 3),
  ball_acid: ball("acid", 5, 6),
  ball_elec: ball("lightning", 5, 6),
  ball_fire: ball("fire", 5, 6),
  ball_cold: ball("cold", 5, 6),
  ball_pois: { ...ball("poison", 3, 8), reach: 5 },
  ball_chaos: { ...ball("chaos", 3, 8, 7), reach: 3 },
  ball_lite: { ...ball("light", 3, 12, 5), reach: 3 },
  ball_dark: ball("dark", 3, 12, 5),
  ball_confu: { ...ball("confusion", 3, 12, 6), reach: 3 },
  ball_shard: { ...ball("shards", 3, 12), reach: 3 },
  ball_nethr: { ...ball("nether", 3, 12, 6), reach: 3 },
  ball_sound: { ...ball("sound", 2, 12), reach: 3 },
  ball_mana: { ...ball("mana", 2, 16, 5), reach: 3 },
  ball_storm: ball("storm", 4, 6, 5),
  bolt_acid: bolt("acid", 4, 6),
  bolt_elec: bolt("lightning", 4, 6),
  bolt_fire: bolt("fire", 4, 6),
  bolt_cold: bolt("cold", 4, 6),
  bolt_pois: bolt("poison", 12 / 5, 8),
  bolt_plas: bolt("plasma", 5, 8),
  bolt_ice: bolt("ice", 5, 8),
  bolt_water: bolt("water", 2, 12, 5),
  bolt_nethr: bolt("nether", 5 / 2, 12, 5),
  bolt_mana: bolt("mana", 2, 16),
  beam_elec: { ...beam("lightning", 5, 6, 3), reach: 6 },
  beam_ice: { ...beam("ice", 5, 6, 6), reach: 12 },
  beam_nethr: { ...beam("nether", 3, 12, 7), reach: 10 },
  arc_force: { ...arc("force", 3, 18, 5), reach: 8 },
  arc_hfire: { ...arc("hellfire", 7, 8, 7), reach: 6 },
  wound: { name: "cause wounds", kind: "", shape: "bolt", factor: 4, dice: 6, mana: 4 },
};

/** The spells that do no damage, each with its cost in mana. */
export const OTHER_SPELLS = {
  shriek: ["shriek for help", 1],
  haste: ["haste self", 6],
  add_mana: ["restore mana", 0],
  heal: ["heal self", 0],
  cure: ["cure ailments", 3],
  blink: ["blink", 1],
  tport: ["teleport self", 6],
  tele_self_to: ["teleport to a foe", 4],
  tele_to: ["pull a foe to it", 4],
  tele_away: ["send a foe away", 8],
  tele_level: ["send a foe to another level", 8],
  darkness: ["create darkness", 1],
  traps: ["create traps", 2],
  forget: ["cause amnesia", 6],
  drain_mana: ["drain mana", 0],
  dispel: ["dispel magic", 5],
  mind_blast: ["mind blast", 3],
  brain_smash: ["brain smash", 4],
  hunger: ["cause hunger", 2],
  scare: ["terrify", 1],
  blind: ["blind", 3],
  conf: ["confuse", 4],
  slow: ["slow", 5],
  hold: ["paralyse", 6],
  s_kin: ["summon kin", 12],
  s_monster: ["summon a monster", 10],
  s_monsters: ["summon monsters", 15],
  s_ant: ["summon ants", 10],
  s_spider: ["summon spiders", 12],
  s_hound: ["summon hounds", 14],
  s_animal: ["summon animals", 15],
  s_thief: ["summon thieves", 15],
  s_bertbilltom: ["summon its brother trolls", 5],
  s_dragon: ["summon a dragon", 14],
  s_hi_dragon: ["summon ancient dragons", 20],
  s_demon: ["summon a demon", 14],
  s_hi_demon: ["summon greater demons", 20],
  s_undead: ["summon an undead", 12],
  s_hi_undead: ["summon greater undead", 20],
  s_wraith: ["summon great wraiths", 20],
  s_unique: ["summon uniques", 20],
} as const;

export type OtherSpell = keyof typeof OTHER_SPELLS;
