import { newId } from "@/lib/server/ids";

export const ROUTES = Object.entries(import.meta.glob("../../**/route.ts", { eager: true })).map(
  ([file, handlers]) => ({
    pattern: new URL(file, "file:///api/testing/").pathname.replace("/route.ts", ""),
    handlers,
  }),
);

/** A browser: it calls the route that a path leads to, and keeps its cookie. */
export function browser(headers = {}) {
  const self = async (method, path, body, more = {}) => {
    const matchOf = ({ pattern }) =>
      new RegExp(`^${pattern.replace(/\[(\w+)\]/g, "(?<$1>[^/]+)")}$`).exec(path.split("?")[0]);
    // As in Next, a fixed name wins over a parameter.
    const route = ROUTES.find(({ pattern }) => pattern === path) ?? ROUTES.find(matchOf);
    const sent =
      method === "GET" || method === "HEAD"
        ? undefined
        : typeof body === "string" || body instanceof FormData
          ? body
          : JSON.stringify(body ?? {});
    const request = new Request(`http://table.test${path}`, {
      method,
      body: sent,
      headers: { host: "table.test", cookie: self.cookie, ...headers, ...more },
    });
    const response = await route.handlers[method](request, { params: Promise.resolve({ ...matchOf(route).groups }) });
    self.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? self.cookie;
    const text = response.headers.get("content-type")?.startsWith("application/json") ? await response.text() : null;
    return { status: response.status, json: JSON.parse(text), text, response };
  };
  self.cookie = "";
  return self;
}

export async function nextEvent(reader) {
  const { value, done } = await reader.read();
  const text = done ? "" : new TextDecoder().decode(value);
  return text.startsWith("event: beat") ? nextEvent(reader) : text;
}

/** A sample, with its first fight on the table. */
export async function sampleTable(referee, ruleset = "archmage") {
  const path = `/api/v1/campaigns/${(await referee("POST", "/api/v1/samples", { ruleset })).json.id}`;
  const view = async () => (await referee("GET", path)).json;
  const say = (line) => referee("POST", `${path}/commands`, { id: newId(), line });
  const { parties } = await view();
  const join = `/api/v1/join/${parties[0].joinCode}`;
  const seat = async (name) => {
    const phone = browser();
    await phone("POST", join, { characterId: (await view()).rows.find((row) => row.name === name).id });
    phone.say = (line) => phone("POST", "/api/v1/seat/commands", { id: newId(), line });
    return phone;
  };
  return { path, view, say, join, seat, party: parties[0] };
}

/** The path that signs a new referee in. */
export async function invitation(keeper, name) {
  return new URL((await keeper("POST", "/api/v1/referees", { name })).json.url).pathname.replace(
    "invitation",
    "sign-in",
  );
}
