import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api } from "./api";
import type { ApiError } from "./api";

const SILENCE_MS = 12_000;
const CONNECT_MS = 6000;
const RETRY_MS = 1000;
const TICK_MS = 1000;
/** A clock that jumps by this much between two ticks means that the device was asleep. */
const ASLEEP_MS = 4000;

/** Only while it is `live` is the view known to be current. It is `stale` once an attempt to connect has failed. */
export type Link = { state: "connecting" | "live" | "stale" } | { state: "closed"; reason: string };

/** The view at `path`, kept current by its stream. The last one stays while the link is down. */
export function useLiveView<View>(
  path: string,
  first?: View,
  onBeat?: () => void,
): { view: View | undefined; link: Link } {
  const client = useQueryClient();
  const [link, setLink] = useState<Link>({ state: "connecting" });
  const { data } = useQuery<View>({
    queryKey: ["live", path],
    queryFn: skipToken,
    gcTime: 0,
    structuralSharing: false,
  });
  useEffect(
    () => follow(path, (view) => client.setQueryData(["live", path], view), setLink, onBeat),
    [path, client, onBeat],
  );
  return { view: data ?? first, link };
}

const LIVE: Link = { state: "live" };
const STALE: Link = { state: "stale" };

function follow(
  path: string,
  onView: (view: unknown) => void,
  onLink: (link: Link) => void,
  onBeat = (): void => {},
): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let over = false;

  const hangUp = (): void => {
    source?.close();
    clearTimeout(timer);
  };
  const wait = (ms: number, then: () => void): void => {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  };
  const close = (reason: string): void => {
    hangUp();
    if (!over) onLink({ state: "closed", reason });
    over = true;
  };
  let failing = false;
  const lost = (): void => {
    hangUp();
    failing = true;
    onLink(STALE);
    wait(RETRY_MS, connect);
  };
  const heard = (): void => {
    failing = false;
    onLink(LIVE);
    wait(SILENCE_MS, lost);
  };

  // A browser allows six connections to one host, so a hidden tab gives its own up.
  function connect(): void {
    hangUp();
    if (over || document.hidden) return;
    const own = (source = new EventSource(`/api/v1${path}/stream`));
    own.addEventListener("view", ({ data }) => {
      onView(JSON.parse(data));
      heard();
    });
    own.addEventListener("open", onBeat);
    own.addEventListener("beat", () => (heard(), onBeat()));
    own.addEventListener("closed", ({ data }) => close(JSON.parse(data).message));
    own.addEventListener("error", () => {
      // A stream cannot say why it was turned away, and a plain request can.
      if (own.readyState === EventSource.CLOSED) {
        api("GET", path).catch(
          ({ code, message }: ApiError) => ["signed-out", "not-found"].includes(code) && close(message),
        );
      }
      lost();
    });
    wait(CONNECT_MS, lost);
  }
  // Going to sleep counts too, so that the first frame after waking already says that the view may be old.
  const wake = (): void => {
    if (!over && !failing) onLink({ state: "connecting" });
    connect();
  };
  let tickedAt = Date.now();
  const ticks = setInterval(() => {
    if (Date.now() - tickedAt > ASLEEP_MS) wake();
    tickedAt = Date.now();
  }, TICK_MS);
  const listening = new AbortController();
  document.addEventListener("visibilitychange", wake, listening);
  window.addEventListener("online", connect, listening);
  window.addEventListener("pageshow", ({ persisted }) => persisted && wake(), listening);
  window.addEventListener("offline", () => over || lost(), listening);
  connect();
  return () => {
    over = true;
    listening.abort();
    clearInterval(ticks);
    hangUp();
  };
}
