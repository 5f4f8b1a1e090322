import { z } from "zod";
import type { Combatant, Id } from "@/lib/rules/engine/state";
import type { Attack } from "../attack-schema";
import type { Circumstances } from "./requirements";

/** Where a list of effects comes from, and how the roll behind it fell. */
export interface Cause extends Circumstances {
  name: string;
  /** The mook of the source that acted. `mook` is the one of the target that was struck. */
  by: number | null;
  attack: Attack | null;
  critical: boolean;
  followUp: (made: FreeAttack) => void;
  /** The enemies who were engaged with a source that has just died. */
  near?: Combatant[] | undefined;
  /** Made by the first effect that shares its save. */
  link?: Id;
  /** Of the target's saves against this attack. */
  failures?: number;
}

export interface FreeAttack {
  attacker: Combatant;
  by: number | null;
  name: string;
  targets: Combatant[];
  /** One roll of an attack that has several. */
  single?: boolean | undefined;
}

/** A cause as it waits under Due now. Its source is the prompt's own combatant. */
export const storedCauseSchema = z.object({
  name: z.string(),
  target: z.string().nullable(),
  by: z.int().nullable(),
  mook: z.int().nullable(),
  natural: z.int().nullable(),
  critical: z.boolean(),
  blow: z.number(),
});
export type StoredCause = z.infer<typeof storedCauseSchema>;

export function stored({ name, target, by, mook, natural, critical, blow }: Cause): StoredCause {
  return { name, target: target?.id ?? null, by, mook, natural, critical, blow };
}
