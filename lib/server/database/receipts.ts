import { AsyncLocalStorage } from "node:async_hooks";
import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import { refuse } from "@/lib/refusal";
import { hashed } from "../ids";
import { runtime, type Transaction } from "../runtime";

/** A request that carries an Idempotency-Key. Its transactions are numbered, and each has a receipt of its own. */
interface KeyedRequest {
  secret: string;
  steps: number;
}

const current = new AsyncLocalStorage<KeyedRequest | undefined>();

/** Runs a request so that a retry with the same key gets the first answer and changes nothing. */
export function underKey<T>(request: Request, caller: string, work: () => T): T {
  const key = request.headers.get("idempotency-key")?.replace(/^"(.*)"$/, "$1");
  if (key === undefined || request.method === "GET") return work();
  if (!/^[\w-]{16,128}$/.test(key))
    refuse("An Idempotency-Key is 16 to 128 random letters, digits and dashes, such as a UUID.");
  return current.run(
    { secret: [caller, request.method, new URL(request.url).pathname, key].join(" "), steps: 0 },
    work,
  );
}

/** Every write goes through here. One that this request's key has done before is skipped, and its result returned. */
export function writeOnce<T>(work: (tx: Transaction) => Promise<T>, timeout?: number): Promise<T> {
  const secret = nextSecret();
  return runtime().db.$transaction(
    async (tx) => {
      if (!secret) return work(tx);
      // A twin request on another connection waits here until this one commits.
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${hashed(secret)}, 0))`;
      return withReceipt(tx, secret, () => work(tx));
    },
    { timeout },
  );
}

/** For work of many transactions, which is safe to start again if it was cut short. Its receipt is written at its end. */
export function finishOnce<T>(work: () => Promise<T>): Promise<T> {
  const secret = nextSecret();
  if (!secret) return work();
  const { db, finishing } = runtime();
  if (!finishing.has(secret))
    finishing.set(
      secret,
      withReceipt(db, secret, () => current.run(undefined, work)).finally(() => finishing.delete(secret)),
    );
  return finishing.get(secret) as Promise<T>;
}

function nextSecret(): string | undefined {
  const request = current.getStore();
  return request && `${request.secret} ${request.steps++}`;
}

async function withReceipt<T>(tx: Transaction, secret: string, work: () => Promise<T>): Promise<T> {
  const id = hashed(secret);
  const key = createHash("sha256").update(`answer ${secret}`).digest();
  const receipt = await tx.receipt.findUnique({ where: { id } });
  if (receipt) return JSON.parse(decrypted(receipt.answer, key)).result;
  const result = await work();
  await tx.receipt.createMany({
    data: { id, answer: encrypted(JSON.stringify({ result }), key) },
    skipDuplicates: true,
  });
  return result;
}

const CIPHER = "aes-256-ctr";
const IV_BYTES = 16;

function encrypted(text: string, key: Buffer): string {
  const iv = randomBytes(IV_BYTES);
  return Buffer.concat([iv, createCipheriv(CIPHER, key, iv).update(text)]).toString("base64");
}

function decrypted(text: string, key: Buffer): string {
  const bytes = Buffer.from(text, "base64");
  return createDecipheriv(CIPHER, key, bytes.subarray(0, IV_BYTES)).update(bytes.subarray(IV_BYTES)).toString();
}
