import type { PGlite } from "@electric-sql/pglite";
import { createPgConfig } from "@electric-sql/pglite/node-postgres";
import pg from "pg";

/** A server starts again after a panic, such as when its log cannot be written. PGlite only stops answering, so this opens it anew. */
export class Reopening {
  private opened: Promise<PGlite> | null = null;

  constructor(private readonly open: () => Promise<PGlite>) {}

  database(): Promise<PGlite> {
    return (this.opened ??= this.open());
  }

  async close(): Promise<void> {
    await (await this.opened)?.close();
  }

  /** Each client needs its own connection object, or the pool dies with the first SQL error. */
  clientClass(): typeof pg.Client {
    const connect = (): PGlite => this.connection();
    return class extends pg.Client {
      constructor() {
        const config = createPgConfig(connect());
        const parse = config.connection.parse.bind(config.connection);
        // pg passes type parsers where PGlite expects a list of type ids.
        config.connection.parse = (query: object) => parse({ ...query, types: undefined });
        super(config);
      }
    };
  }

  /** As much of a PGlite as a client uses. It fails once, which makes the pool drop that client, and is silent after that. */
  private connection(): PGlite {
    let failed = false;
    const execProtocolStream: PGlite["execProtocolStream"] = async (...sent) => {
      if (failed) return [];
      try {
        const messages = await (await this.database()).execProtocolStream(...sent);
        const last = messages.find(
          (message) => "severity" in message && (message.severity === "PANIC" || message.severity === "FATAL"),
        );
        if (last) throw last;
        return messages;
      } catch (error) {
        [failed, this.opened] = [true, null];
        throw error;
      }
    };
    return { waitReady: Promise.resolve(), execProtocolStream } as PGlite;
  }
}
