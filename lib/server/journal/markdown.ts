import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import { download } from "../http/downloads";
import type { Claim } from "../database/locking";
import { currentSnapshot } from "../play/snapshot";
import { previewRecaps, readJournal } from "./write-up";
import type { Recap } from "./write-up";

const query = z.object({
  as: z.enum(["referee", "players"]).default("referee"),
  night: z.string().optional(),
  party: z.string().optional(),
  zone: z.string().optional(),
});

/** The whole journal or one night, oldest first. For players it is the recap of the party at the table. */
export async function journalFile(claim: Claim, asked: unknown): Promise<Response> {
  const { as, night, party, zone } = checked(query, asked);
  const dates = datesIn(zone);
  const { name } = await currentSnapshot(claim);
  const all: (Recap & { notes?: string })[] =
    as === "players" ? await previewRecaps(claim, party) : (await readJournal(claim)).nights;
  const nights = all.filter(({ id }) => !night || id === night).toReversed();
  if (night && nights.length === 0) refuse("There is no such night.", "not-found");

  const blocks = nights.flatMap(({ number, title, startedAt, story, sections, notes }) => [
    `## Night ${number}${title && `: ${literal(title)}`}`,
    dates.format(new Date(startedAt)),
    withoutHtml(story),
    ...sections.flatMap(({ topic, lines }) => [
      `### ${topic}`,
      lines.map(({ text, detail }) => `- ${literal(detail ? `${text} (${detail})` : text)}`).join("\n"),
    ]),
    ...(notes ? ["### The referee's notes", withoutHtml(notes)] : []),
  ]);
  const file = [name, as === "players" ? "recap" : "journal", night && `night ${nights[0]!.number}`]
    .filter(Boolean)
    .join(" ");
  return download(`${[`# ${literal(name)}`, ...blocks].filter(Boolean).join("\n\n")}\n`, `${file}.md`, "text/markdown");
}

/** Swedish writes dates as 2030-01-31. With no zone, it is this computer's. */
function datesIn(timeZone: string | undefined): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat("sv", { timeZone });
  } catch {
    return refuse(`There is no time zone "${timeZone}". Name one such as America/Chicago.`);
  }
}

/** A person's text, which must not turn into links, markup or HTML. */
function literal(text: string): string {
  return text
    .replace(/[\\`*_[\]<>#|~&]/g, "\\$&")
    .replace(/^[ \t]*(\d*)([-+=.)])/gm, "$1\\$2")
    .replace(/(?<!\n)\n(?!\n)/g, "  \n");
}

/** A story and notes are Markdown already. */
function withoutHtml(markdown: string): string {
  return markdown.replace(/\\?</g, "\\<").replace(/(?<!\n)\n(?!\n)/g, "  \n");
}
