import type { Prisma } from "./generated/client";

export function json(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

/** Nothing is erased, so that deleting can be taken back. */
export function deletion(deleted: boolean | undefined): { deletedAt?: Date | null } {
  return deleted === undefined ? {} : { deletedAt: deleted ? new Date() : null };
}
