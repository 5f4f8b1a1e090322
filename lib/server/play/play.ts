import { z } from "zod";
import type { Context } from "@/lib/commands/context";
import { needsEncounters, needsLibrary, parseLine } from "@/lib/commands/parse";
import type { Step } from "@/lib/commands/parse";
import { checkSeatMay } from "@/lib/commands/permissions";
import { previewLine } from "@/lib/commands/preview";
import type { Preview } from "@/lib/commands/preview";
import { asTheCampaignAllows } from "@/lib/commands/requests";
import { secureDice } from "@/lib/dice/source";
import { checked, refuse } from "@/lib/refusal";
import { changesBetween } from "@/lib/rules/engine/history/changes";
import type { Result } from "@/lib/rules/engine/commands";
import { applyMove } from "@/lib/rules/engine/apply-move";
import type { Move } from "@/lib/rules/engine/apply-move";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Id } from "@/lib/rules/engine/state";
import { rulesetNamed, rulesFor } from "@/lib/rules/games";
import { journalTopic } from "@/lib/rules/views/narrate";
import { playersScene } from "@/lib/rules/views/players";
import { FORMAT_VERSION } from "../formats/stored";
import { bestiaryOf } from "../library/bestiary";
import { preparedEncounters } from "../prep/encounters";
import { json } from "../database/formats";
import { newId } from "../ids";
import { withCampaign } from "../database/locking";
import type { Claim, Locked } from "../database/locking";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { loadHistory, recentPast, REFEREE, withEntry } from "./log";
import { charactersOf, currentSnapshot, lockedSnapshot, remember, seatOf } from "./snapshot";
import type { Snapshot } from "./snapshot";
import { takeStep } from "./steps";
import { saveTable } from "./store";
import { needsLog } from "@/lib/commands/correcting";
import { needsStory } from "@/lib/commands/story/lines";
import { couldSummon } from "./summoning";
import { handoutId, keepHandout } from "../story/handouts";
import { storyOf } from "../story/shelf";
import { checkSheetSize, countStored } from "../access/seat-limits";

const typed = z.object({
  line: z.string(),
  selected: z
    .array(z.string().regex(/^[\w-]{1,64}$/))
    .max(500)
    .default([]),
});

const commandId = z.string().regex(/^[\w-]{1,64}$/, "Give each command an id of up to 64 letters, digits and dashes.");
const request = typed.extend({ id: commandId });
const sheetRequest = z.strictObject({
  id: commandId.default(newId),
  sheet: z.looseObject({}),
  was: z.looseObject({}).optional(),
  base: z.strictObject({ sheet: z.looseObject({}).optional() }).optional(),
});

export interface Answer {
  /** The log entry that it made, undid or redid. */
  entry: Id;
  result: Result;
}

interface Asked {
  commandId: string;
  actor: string;
  line: string;
  read(snapshot: Snapshot, tx: Transaction): Promise<Move | Step>;
}

export function playLine(claim: Claim, body: unknown): Promise<Answer> {
  const { id, line, selected } = checked(request, body);
  return play(claim, {
    commandId: id,
    actor: REFEREE,
    line,
    read: async (snapshot, tx) => parseLine(line, await contextFor(tx, snapshot, line, selected)),
  });
}

/** A seat's line is read against the players' view, so that neither it nor its refusal can touch a secret. */
export function playSeatLine(claim: Claim & { seatId: Id }, body: unknown): Promise<Answer> {
  const { id, line, selected } = checked(request, body);
  return playForSeat(claim, id, line, (scene, mine) => {
    const parsed = parseLine(line, {
      scene,
      selected: selected.length > 0 ? selected : mine.slice(0, 1),
      bestiary: [],
      encounters: [],
    });
    checkSeatMay(scene, parsed, mine);
    return parsed;
  });
}

export function patchOwnSheet(claim: Claim & { seatId: Id }, characterId: Id, body: unknown): Promise<Answer> {
  const { id, sheet, was, base } = checked(sheetRequest, body);
  const patch = { sheet, was, base: base?.sheet };
  return playForSeat(claim, id, "", (_, mine) => {
    if (!mine.includes(characterId)) refuse("That is not this phone's character.", "forbidden");
    return { command: { do: "patch", id: characterId, patch } };
  });
}

function playForSeat(
  claim: Claim & { seatId: Id },
  id: string,
  line: string,
  moveOf: (scene: ReadContext, mine: Id[]) => Move,
): Promise<Answer> {
  const read = async (snapshot: Snapshot): Promise<Move> => {
    const seat = seatOf(snapshot, claim.seatId);
    if (seat.partyId !== snapshot.table.partyId) refuse("Your party is not at the table just now.", "conflict");
    const scene = playersScene(snapshot.table, seat.partyId);
    return asTheCampaignAllows(scene, moveOf(scene, charactersOf(snapshot, seat)), line);
  };
  return play(claim, { commandId: id, actor: claim.seatId, line, read });
}

/** For forms, whose changes are logged and undone like any other. */
export function playMove(
  claim: Claim,
  read: (snapshot: Snapshot, tx: Transaction) => Promise<Move> | Move,
  actor = REFEREE,
): Promise<Answer> {
  return play(claim, { commandId: newId(), actor, line: "", read: async (snapshot, tx) => read(snapshot, tx) });
}

export async function preview(claim: Claim, body: unknown): Promise<Preview> {
  const { line, selected } = checked(typed, body);
  return previewLine(line, await contextFor(runtime().db, await currentSnapshot(claim), line, selected));
}

async function contextFor(tx: Transaction, snapshot: Snapshot, line: string, selected: Id[]): Promise<Context> {
  const { id, ownerId, table } = snapshot;
  const rules = rulesetNamed(table.ruleset);
  const context: Context = {
    scene: { table, rules: rulesFor(table), audience: "referee" },
    selected,
    bestiary: [],
    encounters: [],
  };
  if (needsLog(line)) return { ...context, log: await recentPast(tx, id, table.ruleset) };
  if (needsStory(line))
    context.pages = { story: await storyOf(tx, snapshot), handoutId: (title, text) => handoutId(id, title, text) };
  if (!needsLibrary(line)) return context;
  return {
    ...context,
    bestiary: await bestiaryOf(tx, ownerId, rules),
    encounters: needsEncounters(line) ? await preparedEncounters(tx, id, ownerId, rules) : [],
  };
}

function play(claim: Claim, asked: Asked): Promise<Answer> {
  const { campaignId } = claim;
  const { commandId, actor } = asked;
  return withCampaign(claim, async (locked) => {
    const { tx, revision } = locked;
    const before = await lockedSnapshot(tx, campaignId, revision);
    const earlier = await tx.logEntry.findUnique({
      where: { campaignId_actor_commandId: { campaignId, actor, commandId } },
      select: { answer: true },
    });
    const { after, answer } = earlier
      ? { after: before, answer: earlier.answer as unknown as Answer }
      : await record(locked, before, asked);
    locked.afterCommit(() => remember({ ...after, revision }));
    return answer;
  });
}

async function record(
  locked: Locked,
  before: Snapshot,
  { read, ...asked }: Asked,
): Promise<{ after: Snapshot; answer: Answer }> {
  const { tx, revision } = locked;
  const parsed = await read(before, tx);
  const { partyId } = before.table;
  const row = { ...asked, id: newId(), campaignId: before.id, revision, partyId, formatVersion: FORMAT_VERSION };
  const select = { id: true };

  if ("step" in parsed) {
    const { table, entry } = await takeStep(locked, before, parsed);
    const answer = { entry, result: null };
    await saveTable(tx, before.id, before.table, table);
    await tx.logEntry.create({
      data: { ...row, kind: parsed.step, events: [], changes: [], public: false, answer },
      select,
    });
    return { after: { ...before, table, history: await loadHistory(tx, before.id, table.fight?.id ?? null) }, answer };
  }

  const fromPhone = asked.actor !== REFEREE;
  const rules = rulesFor(before.table);
  const summonable = couldSummon({ table: before.table, rules, audience: "referee" }, parsed.command)
    ? await bestiaryOf(tx, before.ownerId, rulesetNamed(before.table.ruleset))
    : [];
  const applied = applyMove(before.table, parsed, {
    rules,
    bestiary: summonable.map(({ block }) => block),
    dice: secureDice,
    newId,
    asks: true,
    audience: fromPhone ? "players" : "referee",
  });
  if (!applied.ok) throw applied.refusal;
  const { table, events, result } = applied;
  const answer = { entry: row.id, result };
  const changes = changesBetween(before.table, table);
  const seat = fromPhone ? before.seats.find(({ id }) => id === asked.actor) : undefined;
  if (seat) {
    const mine = charactersOf(before, seat);
    for (const { id, sheet } of table.characters.filter((each) => mine.includes(each.id)))
      checkSheetSize(before.table.characters.find((each) => each.id === id)?.sheet, sheet);
    countStored(seat.holds[0] ?? seat.id, Buffer.byteLength(JSON.stringify([asked.line, events, changes])));
  }
  if (parsed.command.do === "show-players" && parsed.command.handout)
    await keepHandout(tx, before.id, parsed.command.handout);
  await saveTable(tx, before.id, before.table, table);
  await tx.logEntry.create({
    data: {
      ...row,
      kind: "play",
      fightId: (table.fight ?? before.table.fight)?.id ?? null,
      events: json(events),
      changes: json(changes),
      public: events.some((event) => event.public),
      notable: events.some((event) => journalTopic(rulesFor(before.table), event)),
      answer: json(answer),
    },
    select,
  });
  const history = withEntry(
    before.history,
    { id: row.id, revision, partyId, fromPhone, undone: false, events },
    table.fight !== null,
  );
  return { after: { ...before, table, history }, answer };
}
