import type { ZodType } from "zod";
import { refuse } from "@/lib/refusal";
import type { Prisma } from "./generated/client";

/** The version of every JSON column. Raise it when a shape changes, and upgrade older values in `stored`. */
export const FORMAT_VERSION = 1;

export function stored<T>(schema: ZodType<T>, row: { formatVersion: number }, value: unknown): T {
  if (row.formatVersion > FORMAT_VERSION)
    refuse("This was saved by a newer version of Tableside. Update to open it.", "conflict");
  return schema.parse(value);
}

export function json(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

/** Nothing is erased, so that deleting can be taken back. */
export function deletion(deleted: boolean | undefined): { deletedAt?: Date | null } {
  return deleted === undefined ? {} : { deletedAt: deleted ? new Date() : null };
}
