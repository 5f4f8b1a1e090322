import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import type { CommandContext } from "@/lib/rules/engine/context";
import { secret } from "@/lib/rules/engine/events";
import { text } from "@/lib/rules/engine/schemas";
import type { Table } from "@/lib/rules/engine/state";
import { memoized } from "@/lib/memoized";
import { traitSchema } from "../attack-schema";
import { entryById, plainName } from "../catalogue/entries";
import { gearSchema, powerSchema } from "../characters/sheet";

// The referee's own items and powers, which wait in the Library to be given out. They are the campaign's notebook.

export const MOST_HOMEBREW = 500;

/** One of the four. */
const homebrewSchema = z.object({
  name: gearSchema.shape.name,
  gear: gearSchema.optional(),
  power: powerSchema.optional(),
  talent: traitSchema.optional(),
  /** An imported power that the catalogue has, by its id. */
  entry: text(100)
    .refine((id) => entryById.has(id), "The catalogue has no such entry.")
    .optional(),
  importId: z.string().optional(),
  /** With its import. It is kept, so that it can be put back. */
  takenBack: z.boolean().optional(),
});
export type Homebrew = z.infer<typeof homebrewSchema>;

const notebookSchema = z.object({
  homebrew: z
    .array(homebrewSchema)
    .max(MOST_HOMEBREW, `A campaign holds at most ${MOST_HOMEBREW} items and powers of its own.`)
    .default([]),
});

const read = memoized((notebook: object) => checked(notebookSchema, notebook).homebrew);

/** With those that were taken back. */
export function allHomebrew({ notebook }: Table): Homebrew[] {
  return notebook ? read(notebook) : [];
}

export function homebrewOf(table: Table): Homebrew[] {
  return allHomebrew(table).filter(({ takenBack }) => !takenBack);
}

export function homebrewCalled(table: Table, name: string): Homebrew | undefined {
  return homebrewOf(table).find(
    (each) => plainName(each.name) === plainName(name) && (plainName(name) !== "" || each.name === name),
  );
}

export function notebookWith(homebrew: Homebrew[]): object {
  return checked(notebookSchema, { homebrew });
}

/** It takes the place of any of the same name. */
export function keepHomebrew(play: CommandContext, made: Homebrew): void {
  const earlier = homebrewCalled(play.table, made.name);
  play.table.notebook = notebookWith([...allHomebrew(play.table).filter((each) => each !== earlier), made]);
  play.emit?.(secret(play, "homebrew-kept", null, { facts: { name: made.name } }));
}

export function dropHomebrew(play: CommandContext, name: string): void {
  const found = homebrewCalled(play.table, name) ?? refuse(`The Library has nothing of yours called "${name}".`);
  play.table.notebook = notebookWith(allHomebrew(play.table).filter((each) => each !== found));
  play.emit?.(secret(play, "homebrew-dropped", null, { facts: { name: found.name } }));
}
