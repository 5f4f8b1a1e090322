import { createHash, randomBytes, randomInt } from "node:crypto";

/** Without the letters and digits that are mistaken for each other. */
const CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const ID_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyz";

function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
}

/** Random, so that the ids which players see tell them nothing about those they do not. */
export function newId(): string {
  return randomText(ID_ALPHABET, 14);
}

export function newJoinCode(): string {
  return randomText(CODE_ALPHABET, 6);
}

export function newToken(): { token: string; tokenHash: string } {
  const token = randomBytes(24).toString("base64url");
  return { token, tokenHash: hashed(token) };
}

export function hashed(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
