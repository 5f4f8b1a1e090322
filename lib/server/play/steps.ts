import type { Step } from "@/lib/commands/parse";
import { refuse } from "@/lib/refusal";
import type { Change } from "@/lib/rules/engine/history/changes";
import type { Id, Table } from "@/lib/rules/engine/state";
import { takeBack } from "@/lib/rules/engine/history/undo";
import { rulesFor } from "@/lib/rules/games";
import { narrate, plain } from "@/lib/rules/views/narrate";
import type { LogEntry } from "../database/generated/client";
import type { Locked } from "../database/locking";
import { changesOf, eventsOf } from "./log";
import type { Snapshot } from "./snapshot";

/** How far back to look for the entry that stands in an undo's way. */
const SEARCHED = 500;

/** Undoes or redoes one entry, and returns the table as that leaves it. */
export async function takeStep(
  locked: Locked,
  { id: campaignId, table, history }: Snapshot,
  { step, entry: named }: Step,
): Promise<{ table: Table; entry: Id }> {
  const { tx, revision } = locked;
  const id = named ?? history[step] ?? refuse(`There is nothing to ${step}.`);
  const entry =
    (await tx.logEntry.findFirst({ where: { id, campaignId, kind: "play" } })) ??
    refuse("There is no such entry in the log.", "not-found");
  if ((entry.undoneAt !== null) === (step === "undo"))
    refuse(`That is ${step === "undo" ? "undone" : "redone"} already.`, "stale");

  const changes = changesOf(entry, table.ruleset);
  const touches = (field: keyof Table): boolean => changes.some(({ path }) => path[0] === field);
  if (
    touches("partyId") ? table.fight !== null && !touches("fight") : entry.partyId !== table.partyId && touches("fight")
  ) {
    refuse(
      touches("partyId")
        ? "End or pause this fight first."
        : "That belongs to another party's fight. Bring that party to the table first.",
      "conflict",
    );
  }
  const taken = takeBack(table, changes, step);
  if (!taken.ok) return refuse(await obstacle(locked, table, entry, step, taken.isInTheWay), "conflict");
  await tx.logEntry.update({
    where: { id },
    data: { undoneAt: step === "undo" ? revision : null },
    select: { id: true },
  });
  return { table: taken.table, entry: id };
}

async function obstacle(
  { tx }: Locked,
  table: Table,
  entry: LogEntry,
  step: Step["step"],
  isInTheWay: (changes: Change[]) => boolean,
): Promise<string> {
  const where = { campaignId: entry.campaignId, kind: "play", id: { not: entry.id } } as const;
  const others = await tx.logEntry.findMany({ where, orderBy: { revision: "desc" }, take: SEARCHED });
  const later = others.find(
    (other) =>
      other.undoneAt === null && other.revision > entry.revision && isInTheWay(changesOf(other, table.ruleset)),
  );
  const earlier = others.findLast(
    (other) =>
      other.undoneAt !== null && other.revision < entry.revision && isInTheWay(changesOf(other, table.ruleset)),
  );
  const culprit = later ?? earlier;
  if (!culprit) return `That cannot be ${step}ne, because what it changed has changed again since.`;
  const [line] = narrate(rulesFor(table), eventsOf(culprit), "referee");
  return `That cannot be ${step}ne yet. First ${later ? "undo" : "redo"} “${line ? plain(line.says) : culprit.line}”.`;
}
