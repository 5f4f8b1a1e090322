import type { LRUCache } from "lru-cache";
import type { Shelf } from "./library/bestiary";
import type { Prisma } from "./database/generated/client";
import type { Database } from "./database/open";
import type { Snapshot } from "./play/snapshot";
import type { Workers } from "./threads/workers";
import type { PageShelf } from "./story/shelf";
import type { SeatUse } from "./access/seat-limits";

export type Transaction = Prisma.TransactionClient;

export interface Address {
  host: string;
  port: number;
  publicUrl: string | null;
}

/** What one process shares. It lives on `globalThis`, since pages and routes each get their own copy of a module. */
export interface Runtime extends Database {
  workers: Workers;
  /** The creatures of recent referees, by referee and ruleset. */
  bestiaries: LRUCache<string, Shelf>;
  /** The pages of recent campaigns, by campaign. */
  pageShelves: LRUCache<string, PageShelf>;
  /** Recent copies of pictures, by hash and size. */
  resizedPictures: LRUCache<string, Promise<Uint8Array<ArrayBuffer>>>;
  installationId: string;
  address: Address;
  /** The latest known state of recent campaigns, by id. Each is good for as long as its revision is current. */
  snapshots: LRUCache<string, Snapshot>;
  /** Snapshots that are being read, so that a table's streams share one reading. */
  loading: Map<string, Promise<Snapshot>>;
  /** The revisions of those campaigns, as last asked for. */
  census?: { at: number; revisions: Promise<Map<string, number>> };
  /** Long writes that are under way, so that a retry waits for the first. */
  finishing: Map<string, Promise<unknown>>;
  /** The times of recent wrong join codes, by network address. */
  wrongCodes: Map<string, number[]>;
  /** Why the last automatic backup failed, if it did. */
  backupFault?: string | undefined;
  /** Why the last backup was not copied to the second folder, if it was not. */
  copyFault?: string | undefined;
  /** What recent seats have used of their limits. */
  seatUse: LRUCache<string, SeatUse>;
}

const holder = globalThis as { tablesideRuntime?: Runtime };

export function runtime(): Runtime {
  if (!holder.tablesideRuntime) throw new Error("The database is not open. Start the app with the tableside command.");
  return holder.tablesideRuntime;
}

export function setRuntime(value: Runtime): void {
  holder.tablesideRuntime = value;
}
