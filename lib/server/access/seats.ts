import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import type { Ruleset } from "@/lib/rules/fight/ruleset";
import type { Id } from "@/lib/rules/fight/state";
import { rulesetNamed } from "@/lib/rules/rulesets";
import { text } from "@/lib/rules/schemas";
import { createCharacter } from "../characters";
import { draftField } from "../creation";
import { hashed, newId, newToken } from "../ids";
import { notifyOthers, withCampaign } from "../locking";
import type { Claim } from "../locking";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { currentSnapshot } from "../table/snapshot";
import { deviceOf, tokenFor } from "./cookies";
import { countWrongCode, refuseIfGuessing } from "./guessing";

const MOST_SEATS = 50;

export type SeatClaim = Claim & { seatId: Id; partyId: Id };

export interface Invitation {
  campaign: string;
  party: string;
  /** A player can make a new character here. */
  guided: boolean;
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
  const { claim, partyId } = await partyByCode(code, headers);
  const { name, parties, table, seats } = await currentSnapshot(claim);
  const own = await findSeat(headers);
  const characters = table.characters.filter((each) => each.partyId === partyId && each.employerId === null);
  return {
    campaign: name,
    guided: rulesetNamed(table.ruleset).creation !== undefined,
    party: parties.find(({ id }) => id === partyId)?.name ?? "",
    characters: characters.map((character) => {
      const holder = seats.find(({ holds }) => holds.includes(character.id));
      return {
        id: character.id,
        name: character.name,
        held: !holder ? "no" : holder.id === own?.seatId ? "by you" : "by another",
      };
    }),
  };
}

export async function rulesBehind(code: string, headers: Headers): Promise<Ruleset> {
  return rulesetNamed((await currentSnapshot((await partyByCode(code, headers)).claim)).table.ruleset);
}

/** Takes a free or a newly made character, or asks the referee for one that is held. Returns the token for this phone's cookie. */
export async function takeSeat(code: string, headers: Headers, body: unknown): Promise<string> {
  const { draft, characterId: picked = "" } = checked(
    z.strictObject({ characterId: text(64), draft: draftField }).partial(),
    body,
  );
  const { claim, partyId } = await partyByCode(code, headers);
  const characterId = draft ? await enlistNewcomer(claim, partyId, draft) : picked;
  const own = await findSeat(headers);
  return withCampaign(claim, async ({ tx }) => {
    const character =
      (await tx.character.findFirst({ where: { id: characterId, partyId, deletedAt: null } })) ??
      refuse("That character is not in this party.", "not-found");
    const kept = own?.partyId === partyId && (await tx.seat.count({ where: { id: own.seatId } })) > 0;
    const { id, token } = kept
      ? { id: own.seatId, token: tokenFor("seat", headers)! }
      : await newSeat(tx, partyId, headers);
    if (character.seatId === null) await tx.character.update({ where: { id: characterId }, data: { seatId: id } });
    else if (character.seatId !== id) await tx.seat.update({ where: { id }, data: { wantsId: characterId } });
    return token;
  });
}

/** The referee's answer to a phone that asked for a held character. */
export function answerSeat(claim: Claim, id: Id, body: unknown): Promise<void> {
  const { approve } = checked(z.strictObject({ approve: z.boolean() }), body);
  return withCampaign(claim, async ({ tx }) => {
    const seat = await tx.seat.findFirst({ where: { id, party: { campaignId: claim.campaignId } } });
    if (!seat?.wantsId) refuse("That phone is not asking for anyone now.", seat ? "stale" : "not-found");
    if (approve) await tx.character.update({ where: { id: seat.wantsId }, data: { seatId: id } });
    await tx.seat.update({ where: { id }, data: { wantsId: null } });
    await tx.seat.deleteMany({ where: { partyId: seat.partyId, wantsId: null, characters: { none: {} } } });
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
  if ((await tx.seat.count({ where: { partyId } })) >= MOST_SEATS)
    refuse(`A party has at most ${MOST_SEATS} phones. Ask the referee to free some.`, "too-many");
  const { token, tokenHash } = newToken();
  const { id } = await tx.seat.create({ data: { id: newId(), partyId, tokenHash, device: deviceOf(headers) } });
  return { id, token };
}

async function partyByCode(code: string, headers: Headers): Promise<{ claim: Claim; partyId: Id }> {
  refuseIfGuessing(headers);
  // Counted before the look-up and forgiven after it, so that guesses sent all at once are counted too.
  const forgive = countWrongCode(headers);
  const joinCode = code.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const party =
    (await runtime().db.party.findFirst({ where: { joinCode, ...living }, select: withOwner })) ??
    refuse("No party has that code. Check it with the referee.", "not-found");
  forgive();
  if (party.joinLocked) refuse("The referee has locked joining for now.", "forbidden");
  return { claim: { campaignId: party.campaignId, ownerId: party.campaign.ownerId }, partyId: party.id };
}
