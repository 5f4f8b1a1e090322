import pg from "pg";
import { NOTICE_CHANNEL } from "../live/bus";
import type { Bus } from "../live/bus";

const RETRY_MS = 1000;

/** Passes on other processes' changes. What is missed while the connection is down, the streams' next beat finds. */
export async function listenForNotices(config: pg.ClientConfig, bus: Bus): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  const connect = async (): Promise<void> => {
    const own = (client = new pg.Client(config));
    const reconnect = (): void => {
      if (stopped || client !== own) return;
      clearTimeout(retry);
      retry = setTimeout(connect, RETRY_MS).unref();
    };
    own.on("error", reconnect).on("end", reconnect);
    own.on("notification", ({ payload = "" }) => {
      const [sender, campaignId = "", revision, seatId] = payload.split(" ");
      if (sender === bus.id) return;
      if (seatId) bus.hear(campaignId, seatId);
      else bus.publish(campaignId, Number(revision));
    });
    await own
      .connect()
      .then(() => own.query(`LISTEN ${NOTICE_CHANNEL}`))
      .catch(reconnect);
  };

  await connect();
  return () => {
    stopped = true;
    clearTimeout(retry);
    return client.end();
  };
}
