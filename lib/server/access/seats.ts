import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id } from "@/lib/rules/engine/state";
import { rulesetNamed } from "@/lib/rules/games";
import { text } from "@/lib/rules/engine/schemas";
import { createCharacter } from "../campaigns/characters";
import { draftField } from "../campaigns/creation";
import { hashed, newId, newToken } from "../ids";
import { notifyOthers, withCampaign } from "../database/locking";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { currentSnapshot } from "../play/snapshot";
import { deviceOf, tokenFor } from "./cookies";
import { countWrongCode, refuseIfGuessing } from "./guessing";

const MOST_SEATS = 50;
const MOST_WAITING = 10;

export type SeatClaim = Claim & { seatId: Id; partyId: Id };

export interface Invitation {
  campaign: string;
  party: string;
  /** A player can make a new character here. */
  guided: boolean;
  /** A new character is made in the builder. */
  builds: boolean;
  /** Joining is locked, so only those who had a character can ask for it back. */
  locked: boolean;
  /** Who this phone plays in another party, and would give up by joining this one. */
  leaving: string[];
  characters: { id: Id; name: string; held: "no" | "by you" | "by another" }[];
}

const living = { deletedAt: null, campaign: { deletedAt: null } };
const withOwner = { id: true, campaignId: true, joinLocked: true, campaign: { select: { ownerId: true } } };

export async function findSeat(headers: Headers): Promise<SeatClaim | null> {
  const token = tokenFor("seat", headers);
  if (!token) return null;
  // Every phone asks every few seconds, and Prisma would make three queries of this.
  const { rows } = await runtime().pool.query<SeatClaim>(
    `SELECT s.id AS "seatId", p.id AS "partyId", c.id AS "campaignId", c."ownerId"
     FROM "Seat" s JOIN "Party" p ON p.id = s."partyId" JOIN "Campaign" c ON c.id = p."campaignId"
     WHERE s."tokenHash" = $1 AND p."deletedAt" IS NULL AND c."deletedAt" IS NULL`,
    [hashed(token)],
  );
  return rows[0] ?? null;
}

export async function requireSeat(headers: Headers): Promise<SeatClaim> {
  return (await findSeat(headers)) ?? refuse("This phone has no seat. Scan the referee's code to join.", "signed-out");
}

export async function invitation(code: string, headers: Headers): Promise<Invitation> {
  const { claim, partyId, locked } = await partyByCode(code, headers);
  const { name, parties, table, seats } = await currentSnapshot(claim);
  const own = await findSeat(headers);
  const characters = table.characters
    .filter((each) => each.partyId === partyId && each.employerId === null)
    .map((character): Invitation["characters"][number] => {
      const holder = seats.find(({ holds }) => holds.includes(character.id));
      return {
        id: character.id,
        name: character.name,
        held: !holder ? "no" : holder.id === own?.seatId ? "by you" : "by another",
      };
    })
    .filter(({ held }) => !locked || held !== "no");
  if (locked && characters.length === 0) refuseLocked();
  const elsewhere =
    own && own.partyId !== partyId
      ? await runtime().db.character.findMany({ where: { seatId: own.seatId, deletedAt: null } })
      : [];
  return {
    campaign: name,
    guided: !locked && rulesetNamed(table.ruleset).creation !== undefined,
    builds: rulesetNamed(table.ruleset).builder !== undefined,
    locked,
    leaving: elsewhere.map((character) => character.name),
    party: parties.find(({ id }) => id === partyId)?.name ?? "",
    characters,
  };
}

function refuseLocked(): never {
  refuse("The referee has locked joining for now.", "forbidden");
}

export async function rulesBehind(code: string, headers: Headers): Promise<Ruleset> {
  const { claim, locked } = await partyByCode(code, headers);
  return locked ? refuseLocked() : rulesetNamed((await currentSnapshot(claim)).table.ruleset);
}

/** Takes a free or a newly made character, or asks the referee for one that is held. Returns the token for this phone's cookie. */
export async function takeSeat(code: string, headers: Headers, body: unknown): Promise<string> {
  const { draft, characterId: picked = "" } = checked(
    z.strictObject({ characterId: text(64), draft: draftField }).partial(),
    body,
  );
  const { claim, partyId, locked } = await partyByCode(code, headers);
  if (locked && draft) refuseLocked();
  const characterId = draft ? await enlistNewcomer(claim, partyId, draft) : picked;
  const own = await findSeat(headers);
  const seated = await withCampaign(claim, async ({ tx }) => {
    const character =
      (await tx.character.findFirst({ where: { id: characterId, partyId, deletedAt: null } })) ??
      refuse("That character is not in this party.", "not-found");
    if (locked && character.seatId === null) refuseLocked();
    const kept = own?.partyId === partyId && (await tx.seat.count({ where: { id: own.seatId } })) > 0;
    const { id, token } = kept
      ? { id: own.seatId, token: tokenFor("seat", headers)! }
      : await newSeat(tx, partyId, headers);
    if (character.seatId === null) await tx.character.update({ where: { id: characterId }, data: { seatId: id } });
    const wanted = character.seatId !== null && character.seatId !== id;
    await tx.seat.update({ where: { id }, data: { notice: null, ...(wanted && { wantsId: characterId }) } });
    return token;
  });
  if (own && own.partyId !== partyId) await leaveForAnotherParty(own);
  return seated;
}

/** A browser has one seat cookie, so its old seat would otherwise hold its characters for nobody. */
function leaveForAnotherParty(seat: SeatClaim): Promise<void> {
  return withCampaign(seat, async ({ tx }) => {
    await tx.character.updateMany({ where: { seatId: seat.seatId }, data: { seatId: null } });
    const notice = "This phone has joined another party, and so gave up its seat in this one.";
    await tx.seat.updateMany({ where: { id: seat.seatId }, data: { wantsId: null, notice } });
  });
}

/** The referee's answer to a phone that asked for a held character. */
export function answerSeat(claim: Claim, id: Id, body: unknown): Promise<void> {
  const { approve } = checked(z.strictObject({ approve: z.boolean() }), body);
  return withCampaign(claim, async ({ tx }) => {
    const seat = await tx.seat.findFirst({ where: { id, party: { campaignId: claim.campaignId } } });
    if (!seat?.wantsId) refuse("That phone is not asking for anyone now.", seat ? "stale" : "not-found");
    const { name, seatId: holder } = await tx.character.findUniqueOrThrow({ where: { id: seat.wantsId } });
    if (approve) await tx.character.update({ where: { id: seat.wantsId }, data: { seatId: id } });
    if (approve && holder)
      await tx.seat.update({
        where: { id: holder },
        data: { notice: `The referee has moved ${name} to another phone.` },
      });
    const notice = approve ? null : `The referee did not let this phone take over ${name}.`;
    await tx.seat.update({ where: { id }, data: { wantsId: null, notice } });
  });
}

export async function reportIn({ campaignId, seatId }: SeatClaim): Promise<void> {
  runtime().bus.hear(campaignId, seatId);
  await notifyOthers(campaignId, seatId);
}
export function freeSeat(claim: Claim, id: Id): Promise<void> {
  return withCampaign(claim, async ({ tx }) => {
    const { count } = await tx.seat.deleteMany({ where: { id, party: { campaignId: claim.campaignId } } });
    if (count === 0) refuse("There is no such seat.", "not-found");
  });
}

async function enlistNewcomer(claim: Claim, partyId: Id, draft: object): Promise<Id> {
  const members = (await currentSnapshot(claim)).table.characters.filter((each) => each.partyId === partyId);
  if (members.length >= MOST_SEATS) refuse(`Phones can bring a party to at most ${MOST_SEATS} characters.`, "too-many");
  return (await createCharacter(claim, { draft, partyId }, "newcomer")).id;
}

async function newSeat(tx: Transaction, partyId: Id, headers: Headers): Promise<{ id: Id; token: string }> {
  const waiting = await tx.seat.findMany({
    where: { partyId, wantsId: { not: null }, characters: { none: {} } },
    orderBy: { createdAt: "desc" },
    skip: MOST_WAITING - 1,
  });
  // Requests that the referee never answers must not fill the party.
  await tx.seat.deleteMany({ where: { id: { in: waiting.map(({ id }) => id) } } });
  const isFull = async (): Promise<boolean> => (await tx.seat.count({ where: { partyId } })) >= MOST_SEATS;
  // An empty seat is kept only to tell its phone why.
  if (await isFull()) await tx.seat.deleteMany({ where: { partyId, wantsId: null, characters: { none: {} } } });
  if (await isFull()) refuse(`A party has at most ${MOST_SEATS} phones. Ask the referee to free some.`, "too-many");
  const { token, tokenHash } = newToken();
  const { id } = await tx.seat.create({ data: { id: newId(), partyId, tokenHash, device: deviceOf(headers) } });
  return { id, token };
}

async function partyByCode(code: string, headers: Headers): Promise<{ claim: Claim; partyId: Id; locked: boolean }> {
  refuseIfGuessing(headers);
  // Counted before the look-up and forgiven after it, so that guesses sent all at once are counted too.
  const forgive = countWrongCode(headers);
  const joinCode = code.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const party =
    (await runtime().db.party.findFirst({ where: { joinCode, ...living }, select: withOwner })) ??
    refuse("No party has that code. Check it with the referee.", "not-found");
  forgive();

  return {
    claim: { campaignId: party.campaignId, ownerId: party.campaign.ownerId },
    partyId: party.id,
    locked: party.joinLocked,
  };
}
