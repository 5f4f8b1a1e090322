import { randomUUID } from "node:crypto";
import { request } from "node:http";
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import type { CampaignView } from "@/lib/server/play/views";

/** One device, which talks HTTP and keeps its cookie. */
export class Client {
  cookie = "";

  constructor(public address: string) {}

  static async signedIn({ address, link }: { address: string; link: string }): Promise<Client> {
    const client = new Client(address);
    await text(await client.send("GET", link));
    return client;
  }

  send(method: string, path: string, body?: object): Promise<IncomingMessage> {
    return new Promise((answered, fail) => {
      const asked = request(this.address + path, { method, headers: { cookie: this.cookie } }, (response) => {
        this.cookie = response.headers["set-cookie"]?.[0]?.split(";")[0] ?? this.cookie;
        answered(response);
      });
      asked.on("error", fail).end(body && JSON.stringify(body));
    });
  }

  /** Rejects with the status and the message of a refusal. */
  async call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await this.send(method, `/api/v1${path}`, body);
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`${response.statusCode} ${answer}`);
    return JSON.parse(answer);
  }

  /** Posts a form with one file, and returns the answer's text. */
  async upload(path: string, field: string, file: Blob, name: string): Promise<string> {
    const body = new FormData();
    body.set(field, file, name);
    const response = await fetch(`${this.address}/api/v1${path}`, {
      method: "POST",
      body,
      headers: { cookie: this.cookie },
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${answer}`);
    return answer;
  }

  /** The path of a new sample campaign. */
  async sample(ruleset: string): Promise<string> {
    return `/campaigns/${(await this.call<{ id: string }>("POST", "/samples", { ruleset })).id}`;
  }

  view(campaign: string): Promise<CampaignView> {
    return this.call("GET", campaign);
  }

  say(campaign: string, line: string, id: string = randomUUID()): Promise<unknown> {
    return this.call("POST", `${campaign}/commands`, { id, line });
  }

  async play(campaign: string, lines: string[]): Promise<void> {
    for (const line of lines) await this.say(campaign, line);
  }

  /** A phone that holds this character. */
  async seat(campaign: string, name: string): Promise<Client> {
    const { parties, rows } = await this.view(campaign);
    const phone = new Client(this.address);
    await phone.call("POST", `/join/${parties[0]!.joinCode}`, {
      characterId: rows.find((row) => row.name === name)!.id,
    });
    return phone;
  }

  /** Hears a stream's events until it ends. */
  async watch(path: string, hear: (event: string, data: string) => void): Promise<void> {
    const response = await this.send("GET", `/api/v1${path}/stream`);
    let rest = "";
    response
      .setEncoding("utf8")
      .on("error", () => {})
      .on("data", (chunk: string) => {
        const events = (rest + chunk).split("\n\n");
        rest = events.pop()!;
        for (const event of events)
          hear(
            event.slice("event: ".length, event.indexOf("\n")),
            event.slice(event.indexOf("\n") + "\ndata: ".length),
          );
      });
  }
}
