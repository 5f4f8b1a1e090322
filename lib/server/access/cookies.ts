import { runtime } from "../runtime";

export type Role = "referee" | "seat" | "display";

/** The longest that browsers allow. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

/** Cookies ignore ports, so each installation and role has its own name. */
function cookieName(role: Role): string {
  return `tableside-${runtime().installationId}-${role}`;
}

export function tokenFor(role: Role, headers: Headers): string | undefined {
  const pairs = (headers.get("cookie") ?? "").split(";").map((pair) => pair.trim().split("="));
  return pairs.find(([name]) => name === cookieName(role))?.[1];
}

export function cookieFor(role: Role, token: string, headers: Headers): string {
  const secure = headers.get("x-forwarded-proto") === "https" || runtime().address.publicUrl?.startsWith("https:");
  return `${cookieName(role)}=${token}; Path=/; Max-Age=${LIFETIME_SECONDS}; HttpOnly; SameSite=Lax${secure ? "; Secure" : ""}`;
}

/** A rough name, for telling one's devices apart in a list. */
export function deviceOf(headers: Headers): string {
  const agent = headers.get("user-agent") ?? "";
  const system = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"].find((name) => agent.includes(name));
  const browser = ["Firefox", "Edg", "Chrome", "Safari"].find((name) => agent.includes(name))?.replace("Edg", "Edge");
  return [browser, system].filter(Boolean).join(" on ") || "A device";
}
