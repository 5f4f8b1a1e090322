import { z, type ZodType } from "zod";

// The engine, each game and each module declare what they keep on a combatant, a fight or a party. It is stored
// under their own name, as in `state.archmage.deathSaves`, so no two can clash. A field at its starting value is not
// stored, which lets a new field be added with no upgrader.

export type State = Record<string, Record<string, unknown> | undefined>;
export const anyState = z.record(z.string(), z.record(z.string(), z.unknown()).optional());

/** Just enough of each to tell them apart. */
interface Holders {
  combatant: { state: State; hp: number };
  fight: { state: State; round: number };
  party: { state: State; clock: number };
}
export type HolderKind = keyof Holders;

interface Declared {
  heldBy: HolderKind;
  schema: ZodType;
}

export interface StateField<Holder, Value> extends Declared {
  of(holder: Holder | null): Value;
  set(holder: Holder, value: Value): void;
}

export interface Count<Holder> extends StateField<Holder, number> {
  /** Returns the new count. */
  add(holder: Holder, amount?: number): number;
}

/** One value for each of many things, such as powers or spells. */
export interface KeyedField<Holder, Value> extends Declared {
  of(holder: Holder | null, key: string): Value;
  set(holder: Holder, key: string, value: Value): void;
  all(holder: Holder | null): Readonly<Record<string, Value>>;
  /** The stored record itself, for a rule that changes most of it at every turn. */
  edit(holder: Holder): Record<string, Value | undefined>;
  clear(holder: Holder): void;
}

export interface KeyedCount<Holder> extends KeyedField<Holder, number> {
  add(holder: Holder, key: string, amount?: number): number;
}

type Unnamed<Field> = (owner: string, name: string) => Field;
export type StateDeclaration = { owner: string; fields: Record<string, Declared> };

export function declareState<Fields extends Record<string, Declared>>(
  owner: string,
  unnamed: { [Name in keyof Fields]: Unnamed<Fields[Name]> },
): Fields & StateDeclaration {
  const named = Object.entries<Unnamed<Declared>>(unnamed).map(([name, field]) => [name, field(owner, name)]);
  const fields: Fields = Object.fromEntries(named);
  return { ...fields, owner, fields };
}

/** Checks stored state against what was declared. */
export function stateSchema(declarations: readonly StateDeclaration[], kind: HolderKind): ZodType<State> {
  const owners = declarations.map(({ owner, fields }): [string, ZodType<State[string]>] => {
    const own = Object.entries(fields).filter(([, { heldBy }]) => heldBy === kind);
    return [
      owner,
      z.looseObject(Object.fromEntries(own.map(([name, { schema }]) => [name, schema.optional()]))).optional(),
    ];
  });
  return z.object(Object.fromEntries(owners)).catchall(anyState.valueType);
}

function field<Kind extends HolderKind, Value>(
  heldBy: Kind,
  schema: ZodType<Value>,
  start: Value,
): Unnamed<StateField<Holders[Kind], Value>> {
  return (owner, name) => ({
    heldBy,
    schema,
    // The schema was applied on loading.
    of: (holder) => (holder?.state[owner]?.[name] as Value | undefined) ?? start,
    set({ state }, value) {
      const own = state[owner];
      if (value !== start) (own ?? (state[owner] = {}))[name] = value;
      else if (own?.[name] !== undefined) {
        delete own[name];
        if (hasNoKeys(own)) delete state[owner];
      }
    },
  });
}

function keyedField<Kind extends HolderKind, Value>(
  heldBy: Kind,
  schema: ZodType<Value>,
  start: Value,
): Unnamed<KeyedField<Holders[Kind], Value>> {
  const none: Record<string, Value> = Object.freeze({});
  return (owner, name) => {
    const whole = field(heldBy, z.record(z.string(), schema), none)(owner, name);
    // A key such as "constructor" finds something inherited, which is never of the field's own type.
    const valueIn = (all: Record<string, Value>, key: string): Value => {
      const value = all[key];
      return value !== undefined && typeof value === typeof start ? value : start;
    };
    const of = (holder: Holders[Kind] | null, key: string): Value => {
      const all = whole.of(holder);
      return all === none ? start : valueIn(all, key);
    };
    const edit = (holder: Holders[Kind]): Record<string, Value> => {
      let all = whole.of(holder);
      if (all === none) whole.set(holder, (all = {}));
      return all;
    };
    return {
      heldBy,
      schema: whole.schema,
      of,
      all: whole.of,
      edit,
      clear: (holder) => whole.set(holder, none),
      set(holder, key, value) {
        if (value === start && of(holder, key) === start) return;
        const all = edit(holder);
        if (value !== start) all[key] = value;
        else if (delete all[key] && hasNoKeys(all)) whole.set(holder, none);
      },
    };
  };
}

export function hasNoKeys(record: object): boolean {
  for (const _ in record) return false;
  return true;
}

/** Starts as false. */
export function flag<Kind extends HolderKind>(heldBy: Kind): Unnamed<StateField<Holders[Kind], boolean>> {
  return field(heldBy, z.boolean(), false);
}

export function flagForEach<Kind extends HolderKind>(heldBy: Kind): Unnamed<KeyedField<Holders[Kind], boolean>> {
  return keyedField(heldBy, z.boolean(), false);
}

/** Starts as the first of the words. */
export function choice<Kind extends HolderKind, Word extends string>(
  heldBy: Kind,
  words: readonly [Word, ...Word[]],
): Unnamed<StateField<Holders[Kind], Word>> {
  return field(heldBy, z.literal(words), words[0]);
}

export function choiceForEach<Kind extends HolderKind, Word extends string>(
  heldBy: Kind,
  words: readonly [Word, ...Word[]],
): Unnamed<KeyedField<Holders[Kind], Word>> {
  return keyedField(heldBy, z.literal(words), words[0]);
}

/** Starts empty. */
export function words<Kind extends HolderKind>(heldBy: Kind): Unnamed<StateField<Holders[Kind], string>> {
  return field(heldBy, z.string(), "");
}

export function wordsForEach<Kind extends HolderKind>(heldBy: Kind): Unnamed<KeyedField<Holders[Kind], string>> {
  return keyedField(heldBy, z.string(), "");
}

/** Starts at 0. */
export function count<Kind extends HolderKind>(heldBy: Kind): Unnamed<Count<Holders[Kind]>> {
  return (owner, name) => {
    const number = field(heldBy, z.number(), 0)(owner, name);
    return {
      ...number,
      add(holder, amount = 1) {
        const sum = number.of(holder) + amount;
        number.set(holder, sum);
        return sum;
      },
    };
  };
}

export function countForEach<Kind extends HolderKind>(heldBy: Kind): Unnamed<KeyedCount<Holders[Kind]>> {
  return (owner, name) => {
    const numbers = keyedField(heldBy, z.number(), 0)(owner, name);
    return {
      ...numbers,
      add(holder, key, amount = 1) {
        const sum = numbers.of(holder, key) + amount;
        numbers.set(holder, key, sum);
        return sum;
      },
    };
  };
}
