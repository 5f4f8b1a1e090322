import { folded } from "@/lib/words";
import { blockOf, fightOf, findPlace, partyMembers } from "../context";
import type { ReadContext } from "../context";
import type { Creature } from "../state";

/** One alone is "Goblin"; several, or one more of a kind, are "Goblin 1", "Goblin 2"… */
export function creatureNames(scene: ReadContext, kind: string, count: number): string[] {
  const taken = namesInUse(scene);
  const names: string[] = [];
  for (let made = 0; made < count; made++) {
    names.push(nextNumbered(kind, taken, count === 1));
    taken.add(folded(names.at(-1)!));
  }
  return names;
}

/** Mobs take letters, because a number after a mob's name picks one of its mooks. */
export function mobName(scene: ReadContext, kind: string): string {
  return nextLettered(kind, namesInUse(scene));
}

export function isNameInUse(scene: ReadContext, name: string): boolean {
  return namesInUse(scene).has(folded(name));
}

/** Players number creatures as they meet them, since a gap in the referee's numbers would betray a hidden one. */
export function nameForPlayers(scene: ReadContext, creatures: Creature[]): void {
  const { started } = fightOf(scene);
  const met = creatures.filter(
    (each) => started && each.knownAs === null && !each.hidden && findPlace(scene, each)?.arrives === null,
  );
  if (met.length === 0) return;
  const kindOf = (creature: Creature): string => creature.alias || blockOf(scene, creature).name;
  const known = fightOf(scene).creatures.flatMap(({ knownAs }) => knownAs ?? []);
  const taken = new Set([...known, ...partyMembers(scene).map(({ name }) => name)].map(folded));
  for (const creature of met) {
    const kind = kindOf(creature);
    const alone = !met.some((other) => other !== creature && kindOf(other) === kind);
    creature.knownAs = creature.mob ? nextLettered(kind, taken) : nextNumbered(kind, taken, alone);
    taken.add(folded(creature.knownAs));
  }
}

function namesInUse(scene: ReadContext): Set<string> {
  return new Set([...(scene.table.fight?.creatures ?? []), ...partyMembers(scene)].map(({ name }) => folded(name)));
}

function nextNumbered(kind: string, taken: Set<string>, alone: boolean): string {
  const key = folded(kind);
  let highest = taken.has(key) ? 1 : 0;
  for (const name of taken) {
    const suffix = name.startsWith(`${key} `) ? name.slice(key.length + 1) : "";
    if (/^\d{1,4}$/.test(suffix)) highest = Math.max(highest, Number(suffix));
  }
  return highest === 0 && alone ? kind : `${kind} ${highest + 1}`;
}

function nextLettered(kind: string, taken: Set<string>): string {
  for (let index = 0; ; index++) {
    const letters = String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26));
    const name = index === 0 ? kind : `${kind} ${letters}`;
    if (!taken.has(folded(name))) return name;
  }
}
