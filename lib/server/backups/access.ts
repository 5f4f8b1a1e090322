import type pg from "pg";
import { insertRows, rowsOf } from "./rows";
import type { Id } from "@/lib/rules/engine/state";
import { newJoinCode } from "../ids";

// A restore turns the games back, and never who is let in: that stays as it is now.

type Row = { id: Id } & Record<string, unknown>;

const WHOLE = ["Installation", "Referee", "SignIn", "SignInLink", "Display", "Seat"] as const;

export type Access = Record<(typeof WHOLE)[number] | "Party" | "Character", Row[]>;

export async function presentAccess(client: pg.PoolClient): Promise<Access> {
  const access = {
    Party: await rowsOf(client, "Party", `id, "joinCode", "joinLocked"`),
    Character: await rowsOf(client, "Character", `id, "seatId"`),
  } as Access;
  for (const table of WHOLE) access[table] = await rowsOf(client, table);
  return access;
}

/** Puts the present access over the backup's. An empty database has none, and takes the backup's as it is. */
export async function keepAccess(client: pg.PoolClient, access: Access): Promise<void> {
  if (access.Installation.length === 0) return;
  const replace = async (table: string, rows: Row[]): Promise<void> => {
    await client.query(`DELETE FROM "${table}"`);
    await insertRows(client, table, rows);
  };
  const idsIn = async (table: string): Promise<Set<unknown>> =>
    new Set((await rowsOf<Row>(client, table, "id")).map(({ id }) => id));

  await replace("Installation", access.Installation);
  const heirOf = await keepReferees(client, access.Referee);
  for (const table of ["SignIn", "SignInLink"] as const)
    await replace(
      table,
      access[table].map((row) => ({ ...row, refereeId: heirOf(row.refereeId) })),
    );

  const [campaigns, parties, characters] = [await idsIn("Campaign"), await idsIn("Party"), await idsIn("Character")];
  await replace(
    "Display",
    access.Display.filter(({ campaignId }) => campaigns.has(campaignId)),
  );
  await replace(
    "Seat",
    access.Seat.filter(({ partyId }) => parties.has(partyId)).map((seat) => ({
      ...seat,
      wantsId: characters.has(seat.wantsId) ? seat.wantsId : null,
    })),
  );
  for (const { id, seatId } of access.Character.filter((character) => character.seatId))
    await client.query(
      `UPDATE "Character" c SET "seatId" = s.id FROM "Seat" s WHERE c.id = $1 AND s.id = $2 AND s."partyId" = c."partyId"`,
      [id, seatId],
    );
  await keepJoinCodes(client, [...parties], access.Party);
}

/**
 * Referees who were invited after the backup stay, with nothing of their own. If the backup is another installation's,
 * the first referee becomes its first referee. Returns each present referee's id in the restored data.
 */
async function keepReferees(client: pg.PoolClient, present: Row[]): Promise<(id: unknown) => unknown> {
  const oldestFirst = (rows: Row[]): Row[] =>
    rows.toSorted((a, b) => (String(a.createdAt) < String(b.createdAt) ? -1 : 1));
  const restored = oldestFirst(await rowsOf<Row>(client, "Referee"));
  const [first] = oldestFirst(present);
  const missing = present.filter(({ id }) => !restored.some((row) => row.id === id));
  const replaced = missing.find((row) => row === first && restored.length > 0);
  // The oldest referee has the backups, so none of these may be older than the restored ones.
  const createdAt = new Date().toISOString();
  await insertRows(
    client,
    "Referee",
    missing.filter((row) => row !== replaced).map((row) => (replaced ? { ...row, createdAt } : row)),
  );
  return (id) => (id === replaced?.id ? restored[0]!.id : id);
}

/** A party that is not here now gets a new code, since its old one may have been withdrawn. */
async function keepJoinCodes(client: pg.PoolClient, ids: unknown[], present: Row[]): Promise<void> {
  const taken = new Set(present.map(({ joinCode }) => joinCode));
  const unusedCode = (): string => {
    const code = newJoinCode();
    return taken.has(code) ? unusedCode() : (taken.add(code), code);
  };
  await client.query(`UPDATE "Party" SET "joinCode" = id`);
  for (const id of ids) {
    const { joinCode = unusedCode(), joinLocked = null } = present.find((party) => party.id === id) ?? ({} as Row);
    await client.query(`UPDATE "Party" SET "joinCode" = $2, "joinLocked" = coalesce($3, "joinLocked") WHERE id = $1`, [
      id,
      joinCode,
      joinLocked,
    ]);
  }
}
