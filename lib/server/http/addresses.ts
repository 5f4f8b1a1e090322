import { networkInterfaces } from "node:os";
import { refuse } from "@/lib/refusal";
import { runtime } from "../runtime";

const WILDCARDS = ["0.0.0.0", "::"];
const VIRTUAL_NAME =
  /^(?:docker|br-|bridge|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|zt)|vEthernet|VMware|VirtualBox|Tailscale|NordLynx|ZeroTier|WireGuard|VPN/i;
/** Windows may call a virtual adapter just "Ethernet 2". These are the makers' numbers of VirtualBox, VMware and Hyper-V. */
const VIRTUAL_MAC = /^(?:0a:00:27|00:50:56:c0|00:15:5d|00:00:00:00:00:00)/i;

function origin(host: string): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${runtime().address.port}`;
}

/** Where this computer reaches the app, without any proxy. */
export function ownOrigin(): string {
  const { host } = runtime().address;
  return origin(WILDCARDS.includes(host) ? "localhost" : host);
}

/** Where the referee's own browser finds the app. */
export function refereeOrigin(): string {
  return runtime().address.publicUrl ?? ownOrigin();
}

/** Where phones may find it, the likeliest first. Asked afresh each time, since a laptop moves between networks. */
export function playersOrigins(): [string, ...string[]] {
  const { host, publicUrl } = runtime().address;
  if (publicUrl || !WILDCARDS.includes(host)) return [refereeOrigin()];
  const [first = refereeOrigin(), ...others] = reachableAddresses(networkInterfaces()).map(origin);
  return [first, ...others];
}

/** Real adapters come before virtual machines' and VPNs', which phones cannot reach. */
export function reachableAddresses(adapters: ReturnType<typeof networkInterfaces>): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses.map((each) => ({ ...each, isVirtual: VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(each.mac) })),
    )
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual))
    .map(({ address }) => address);
}

export function originOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== "/")
    refuse("--public-url must be an address with no path, such as https://table.example.org.");
  return url.origin;
}
