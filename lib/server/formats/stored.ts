import { z, type ZodType } from "zod";
import { refuse } from "@/lib/refusal";
import { changeSchema } from "@/lib/rules/engine/history/changes";
import { upgradeChanges, upgradeTablePart } from "./format-1";

/** The version of every JSON column. Raise it when a shape changes, and add to `UPGRADERS`. */
export const FORMAT_VERSION = 2;

type DocumentKind =
  "campaign" | "party" | "body" | "sheet" | "fight" | "pause" | "blocks" | "block" | "plan" | "events" | "changes";
type Upgrader = (value: unknown, ruleset: string) => unknown;

/** By the format that they read. Each gives the next one, and a kind that is not listed did not change. */
const UPGRADERS: Record<number, Partial<Record<DocumentKind, Upgrader>>> = {
  1: {
    campaign: upgradeTablePart,
    party: upgradeTablePart,
    body: upgradeTablePart,
    fight: upgradeTablePart,
    pause: upgradeTablePart,
    changes: (changes, ruleset) => upgradeChanges(z.array(changeSchema).parse(changes), ruleset),
  },
};

/** Reads one JSON column. The row stays in its own format until it is next written. */
export function stored<T>(
  kind: DocumentKind,
  schema: ZodType<T>,
  row: { formatVersion: number },
  value: unknown,
  ruleset = "",
): T {
  if (row.formatVersion > FORMAT_VERSION)
    refuse("This was saved by a newer version of Tableside. Update to open it.", "conflict");
  let upgraded = value;
  for (let format = Math.max(1, row.formatVersion); format < FORMAT_VERSION; format++)
    upgraded = UPGRADERS[format]?.[kind]?.(upgraded, ruleset) ?? upgraded;
  return schema.parse(upgraded);
}
