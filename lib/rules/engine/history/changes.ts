import { z } from "zod";
import { hasNoKeys } from "../declared-state";
import { copied } from "./copy";
import type { Table } from "../state";
import { isSame, keysOfBoth } from "@/lib/json";

/**
 * One field's value before and after a command. In a path, the members of a list go by their ids, and `index` is
 * where one that came or went stood. A side that is missing means that the field was not there.
 */
export const changeSchema = z.object({
  path: z.array(z.string()),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
  index: z.int().optional(),
});
export type Change = z.infer<typeof changeSchema>;

type Fields = Record<string, unknown>;
type Member = Fields & { id: string };

export function changesBetween(before: Table, after: Table): Change[] {
  const changes: Change[] = [];
  compare(before, after, [], changes);
  return changes;
}

export type Restored = { ok: true; table: Table } | { ok: false; path: string[] };

/** Puts stored values back, unless one of the fields has changed since. */
export function restore(table: Table, changes: Change[], direction: "undo" | "redo"): Restored {
  const restored = copied(table);
  for (const { path, index, before, after } of direction === "undo" ? changes.toReversed() : changes) {
    const [expected, wanted] = direction === "undo" ? [after, before] : [before, after];
    const parent = parentAt(restored, path);
    if (!isObject(parent) || !isSame(child(parent, path.at(-1)!), expected)) return { ok: false, path };
    put(parent, path.at(-1)!, wanted, index);
    dropEmptyState(restored, path);
  }
  return { ok: true, table: restored };
}

/** Changes the table in place to how it stood before these changes. It is for reading the past, so it checks nothing. */
export function rewind(table: Table, changes: Change[]): void {
  for (const { path, index, before } of changes.toReversed()) {
    const parent = parentAt(table, path);
    if (isObject(parent)) put(parent, path.at(-1)!, before, index);
    dropEmptyState(table, path);
  }
}

// Declared state keeps no empty object. Its changes are still stored field by field, so that undoing one field does
// not depend on the others.

function isInState(path: string[]): boolean {
  return path.slice(0, -1).includes("state");
}

function parentAt(table: Table, path: string[]): unknown {
  return path
    .slice(0, -1)
    .reduce<unknown>(
      (parent, key, depth) =>
        isObject(parent) && isInState(path.slice(0, depth + 1)) ? (parent[key] ??= {}) : child(parent, key),
      table,
    );
}

function dropEmptyState(table: Table, path: string[]): void {
  for (let inner = path.slice(0, -1); isInState(inner); inner = inner.slice(0, -1)) {
    const [parent, key] = [parentAt(table, inner), inner.at(-1)!];
    if (isObject(parent) && isObject(parent[key]) && hasNoKeys(parent[key])) delete parent[key];
  }
}

function put(parent: Fields, key: string, value: unknown, index: number | undefined): void {
  if (!Array.isArray(parent)) {
    if (value === undefined) delete parent[key];
    else parent[key] = copied(value);
  } else if (value !== undefined) parent.splice(index ?? parent.length, 0, copied(value));
  else if (child(parent, key)) parent.splice(parent.indexOf(child(parent, key)), 1);
}

export function overlaps(a: string[], b: string[]): boolean {
  return a.every((key, depth) => depth >= b.length || key === b[depth]);
}

function compare(before: unknown, after: unknown, path: string[], changes: Change[]): void {
  if (before === after) return;
  if (isInState(path) && (isObject(before) || isObject(after))) {
    const [had, has] = [isObject(before) ? before : {}, isObject(after) ? after : {}];
    for (const key of keysOfBoth(had, has)) compare(child(had, key), child(has, key), [...path, key], changes);
    return;
  }
  if (isMemberList(before) && isMemberList(after) && compareMembers(before, after, path, changes)) return;
  if (isObject(before) && isObject(after) && !Array.isArray(before) && before.id === after.id) {
    for (const key of keysOfBoth(before, after))
      if (before[key] !== after[key]) compare(before[key], after[key], [...path, key], changes);
  } else if (!isSame(before, after)) changes.push({ path, before, after });
}

/** False when the members were shuffled, in which case the list is stored whole. */
function compareMembers(before: Member[], after: Member[], path: string[], changes: Change[]): boolean {
  const [had, has] = [new Set(before.map(({ id }) => id)), new Set(after.map(({ id }) => id))];
  const [keptBefore, keptAfter] = [before.filter(({ id }) => has.has(id)), after.filter(({ id }) => had.has(id))];
  if (keptBefore.some(({ id }, index) => keptAfter[index]?.id !== id)) return false;

  // Leavers from the back and newcomers from the front, so that each index holds in both directions.
  for (const [index, member] of [...before.entries()].reverse()) {
    if (!has.has(member.id)) changes.push({ path: [...path, member.id], before: member, index });
  }
  for (const [index, member] of after.entries()) {
    if (!had.has(member.id)) changes.push({ path: [...path, member.id], after: member, index });
  }
  keptBefore.forEach((member, index) => compare(member, keptAfter[index], [...path, member.id], changes));
  return true;
}

function child(parent: unknown, key: string): unknown {
  if (Array.isArray(parent)) return (parent as Member[]).find(({ id }) => id === key);
  return isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function isMemberList(value: unknown): value is Member[] {
  return Array.isArray(value) && value.every((member) => isObject(member) && typeof member.id === "string");
}
