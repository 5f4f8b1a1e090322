import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { refuse } from "@/lib/refusal";

/** Gives one die at a time, from 1 to `sides`. The label says what it is for. */
export type DiceSource = (sides: number, label: string) => number;

export const secureDice: DiceSource = (sides) => {
  const word = new Uint32Array(1);
  return uniformInt({ next: () => crypto.getRandomValues(word)[0]! | 0 } as Parameters<typeof uniformInt>[0], 1, sides);
};

export function seededDice(seed: string | number): DiceSource {
  const generator = xoroshiro128plus(hashed(String(seed)));
  // The jump stirs the state, without which neighbouring seeds start with neighbouring rolls.
  generator.jump();
  // As a small integer, since one float in a field makes V8 box that field everywhere.
  return (sides) => uniformInt(generator, 1, sides) | 0;
}

/** Takes faces from the front of the list, which it shortens, and then turns to `otherwise`. */
export function typedDice(faces: number[], otherwise: DiceSource): DiceSource {
  return (sides, label) => {
    const face = faces.shift();
    if (face === undefined) return otherwise(sides, label);
    if (!Number.isInteger(face) || face < 1 || face > sides) refuse(`A d${sides} cannot show ${face} (${label}).`);
    return face;
  };
}

/** FNV-1a, so that any text can be a seed. */
function hashed(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
