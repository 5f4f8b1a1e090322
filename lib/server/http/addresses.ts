import { networkInterfaces } from "node:os";
import { refuse } from "@/lib/refusal";
import { runtime } from "../runtime";

const WILDCARDS = ["0.0.0.0", "::"];
const VIRTUAL = /^(?:docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|vEthernet)/i;

function origin(host: string): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${runtime().address.port}`;
}

/** Where the referee's own browser finds the app. */
export function refereeOrigin(): string {
  const { host, publicUrl } = runtime().address;
  return publicUrl ?? origin(WILDCARDS.includes(host) ? "localhost" : host);
}

/** Where phones may find it, the likeliest first. Asked afresh each time, since a laptop moves between networks. */
export function playersOrigins(): [string, ...string[]] {
  const { host, publicUrl } = runtime().address;
  if (publicUrl || !WILDCARDS.includes(host)) return [refereeOrigin()];
  const [first = refereeOrigin(), ...others] = Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ address }) => origin(address));
  return [first, ...others];
}

export function originOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== "/")
    refuse("--public-url must be an address with no path, such as https://table.example.org.");
  return url.origin;
}
