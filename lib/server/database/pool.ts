import pg from "pg";

export interface Pooled {
  pool: pg.Pool;
  close(): Promise<void>;
}

/** A connection that breaks fails its query and is dropped, and must not take the process with it. */
export function newPool(config: pg.PoolConfig): pg.Pool {
  return new pg.Pool(config)
    .on("error", (error) => console.error(`A database connection was lost: ${error.message}`))
    .on("connect", (client) => client.on("error", () => {}));
}
