import { forPlayers } from "@/lib/story/for-players";
import { JOURNAL_TOPICS } from "@/lib/rules/engine/events";
import type { GameEvent, JournalTopic } from "@/lib/rules/engine/events";
import type { Audience } from "@/lib/rules/engine/context";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id } from "@/lib/rules/engine/state";
import { rulesetNamed } from "@/lib/rules/games";
import { journalTopic, narrate, phraseFor, plain } from "@/lib/rules/views/narrate";
import type { Night } from "../database/generated/client";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import { loadEntries } from "../play/log";
import type { Entry } from "../play/log";
import { currentSnapshot } from "../play/snapshot";
import { partyOfNight } from "./nights";
import { z } from "zod";
import { setImmediate } from "node:timers/promises";
import { checked } from "@/lib/refusal";

/** A story with none of these marks has no secret, link or picture, and goes to players just as it was typed. */
const CAN_HIDE = /%%|[<[`]|~~~/;

export interface Section {
  topic: JournalTopic;
  /** `entry` is the log entry that the line comes from. */
  lines: { entry: Id; text: string; detail: string }[];
}

/** A night as players may read it. */
export interface Recap {
  id: Id;
  number: number;
  title: string;
  startedAt: string;
  story: string;
  sections: Section[];
}

export interface NightView extends Recap {
  notes: string;
  shared: boolean;
  ended: boolean;
  /** The party that its recap is for, once that is settled. */
  partyId: Id | null;
}

export interface Journal {
  /** Newest first. */
  nights: NightView[];
  /** What has been played since the last night ended. The next one takes it in. */
  since: Section[];
  /** How many nights before these were left out. */
  earlier: number;
}

/** With a `limit`, only so many of the newest nights. */
export async function readJournal(claim: Claim, query: object = {}): Promise<Journal> {
  const { limit } = checked(z.object({ limit: z.coerce.number().int().min(1).optional() }), query);
  const { nights, since, earlier } = await writeUp(claim, null, limit);
  return {
    earlier,
    nights: nights.map(({ night, recap }) => ({
      ...recap,
      notes: night.notes,
      shared: night.shared,
      ended: night.endedAt !== null,
      partyId: night.partyId,
    })),
    since,
  };
}

/** What a party's phones may read. It is built from that party's public events, as the players' log is. */
export async function sharedRecaps(claim: Claim, partyId: Id): Promise<Recap[]> {
  const recaps: Recap[] = [];
  for (const { night, recap } of (await writeUp(claim, partyId)).nights)
    if (night.shared && (await partyOfNight(runtime().db, night)) === partyId) recaps.push(recap);
  return recaps;
}

/** For the referee: every night as one party would read it, shared or not. */
export async function previewRecaps(claim: Claim, partyId?: Id): Promise<Recap[]> {
  const { nights } = await writeUp(claim, partyId ?? (await currentSnapshot(claim)).table.partyId);
  return nights.map(({ recap }) => recap);
}

/** Made from the log each time, so that whatever is undone leaves the journal too. */
async function writeUp(
  claim: Claim,
  forParty: Id | null,
  limit?: number,
): Promise<{ nights: { night: Night; recap: Recap }[]; since: Section[]; earlier: number }> {
  const { id: campaignId, table } = await currentSnapshot(claim);
  const { db } = runtime();
  const rules = rulesetNamed(table.ruleset);
  // One more than is wanted, since a night's log begins where that of the night before it ends.
  const rows = await db.night.findMany({
    where: { campaignId },
    orderBy: { number: "desc" },
    take: limit && limit + 1,
  });
  const where = { campaignId, notable: true, undoneAt: null, ...(forParty && { partyId: forParty }) };
  const sectionsAfter = async (before: Night | undefined, until: number | null): Promise<Section[]> => {
    if (before?.untilRevision === null) return [];
    const entries = await loadEntries(db, {
      ...where,
      revision: { gt: before?.untilRevision, lte: until ?? undefined },
    });
    return sectionsOf(rules, entries.toReversed(), forParty ? "players" : "referee");
  };

  const nights = [];
  for (const [index, night] of rows.slice(0, limit).entries()) {
    const { id, number, title, story, startedAt, untilRevision } = night;
    const told = forParty && CAN_HIDE.test(story) ? forPlayers(story) : story;
    const sections = await sectionsAfter(rows[index + 1], untilRevision);
    nights.push({ night, recap: { id, number, title, story: told, startedAt: startedAt.toISOString(), sections } });
    await setImmediate();
  }
  return { nights, since: await sectionsAfter(rows[0], null), earlier: rows[nights.length]?.number ?? 0 };
}

interface Logged {
  entry: Id;
  event: GameEvent;
}

function sectionsOf(rules: Ruleset, entries: Entry[], audience: Audience): Section[] {
  const known = entries.flatMap(({ id, events }) =>
    events.flatMap((event) => (audience === "referee" || event.public ? { entry: id, event } : [])),
  );
  const logged = withTotals(rules, known);
  const sections = JOURNAL_TOPICS.map((topic) => ({
    topic,
    lines: logged
      .filter(({ event }) => journalTopic(rules, event) === topic)
      .flatMap(({ entry, event }) =>
        narrate(rules, [event], audience).map(({ says, detail }) => ({ entry, text: plain(says), detail })),
      ),
  }));
  return sections.filter(({ lines }) => lines.length > 0);
}

/** Each total stands where the first of its parts did. */
function withTotals(rules: Ruleset, logged: Logged[]): Logged[] {
  const lines = new Map<string | number, Logged>();
  for (const [index, { entry, event }] of logged.entries()) {
    const fact = phraseFor(rules, event)?.totalled;
    const key = fact ? `${event.kind} ${event.who?.id}` : index;
    const before = lines.get(key)?.event.facts;
    const total = fact && before && { [fact]: Number(before[fact]) + Number(event.facts?.[fact]) };
    lines.set(key, { entry, event: total ? { ...event, facts: { ...event.facts, ...total } } : event });
  }
  return [...lines.values()];
}
