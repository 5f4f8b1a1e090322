import { useSyncExternalStore } from "react";
import { changedFields, isSame } from "@/lib/json";
import type { FieldProblems } from "@/lib/refusal";
import { type ApiError, isUnanswered } from "./api";
import { BrowserStore } from "./storage";
import { newWrite, randomId, sendWrite, type Write } from "./writes";

/** What has been typed and is not on the server yet. Every tab of this browser shares it, and it outlasts them all. */
export interface Draft<Value = object> {
  /** What it is, in the list of unsaved things. */
  label: string;
  /** What the screen calls its fields, by their keys. */
  labels?: Record<string, string> | undefined;
  /** What was there before the typing. */
  base: Value;
  value: Value;
  /** For an edit of something that is stored: where its changed fields are sent. */
  path?: string | undefined;
  /** A small form's, which is not worth listing until it is sent. */
  minor?: boolean | undefined;
  /** It is saved as it is typed. */
  automatic?: boolean;
  /** When to send it. Null until someone says so. */
  dueAt: number | null;
  /** Sent, and not answered. It goes again exactly as it was. `saves` is what the server then has. */
  sending: { write: Write; saves: Value } | null;
  problem: Pick<ApiError, "message" | "code" | "fields" | "current"> | null;
  /** The tab that sends it, and when that one last did anything with it. */
  tab: string;
  touchedAt: number;
}

export interface DraftOutcome {
  key: string;
  draft: Draft;
  answer?: unknown;
  refusal?: Draft["problem"];
}

const RETRY_MS = 1500;
/** A request gives up after ten seconds, so a tab that is silent for longer has been closed or is asleep. */
const ABANDONED_MS = 15_000;
const MINOR_KEPT_MS = 12 * 3_600_000;

export const drafts = new BrowserStore<Draft>("localStorage", "draft");
const listeners = new Set<(outcome: DraftOutcome) => void>();
let tab = "";
let otherTabs: BroadcastChannel | undefined;
let busy = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Hears of each draft that the server stores or refuses. */
export function onOutcome(listener: (outcome: DraftOutcome) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The tab that sent a draft may not be the one that has its form open. */
function announce(outcome: DraftOutcome, fromHere = true): void {
  for (const listener of listeners) listener(outcome);
  if (fromHere) otherTabs?.postMessage(outcome);
}

export function startDraft(
  key: string,
  draft: Pick<Draft, "label" | "labels" | "base" | "path" | "minor" | "automatic">,
): void {
  drafts.set(key, {
    ...draft,
    value: draft.base,
    dueAt: null,
    sending: null,
    problem: null,
    tab,
    touchedAt: Date.now(),
  });
}

/** Whichever tab changes a draft is the one to send it. */
export function updateDraft(key: string, changes: Partial<Draft>): void {
  const draft = drafts.get(key);
  if (draft) drafts.set(key, { ...draft, ...changes, tab, touchedAt: Date.now() });
  void sendDue();
}

export function sendNow(key: string): void {
  updateDraft(key, { dueAt: Math.min(drafts.get(key)?.dueAt ?? Infinity, Date.now()) });
}

/** Frees a form for its next use, while what it sent goes on waiting under a key of its own. */
export function detachDraft(key: string): void {
  const draft = drafts.get(key);
  if (!draft?.sending) return;
  drafts.set(draft.sending.write.id, { ...draft, minor: false });
  discardDraft(key);
}

export function discardDraft(key: string): void {
  drafts.set(key, undefined);
}

/**
 * Sends what was typed in a box that has been cleared for the next thing. A refusal is handed back, for the box to
 * show. If the page has gone by then, it stays in the list of unsaved things.
 */
export function post<Answer>(label: string, typed: object, write: Write): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const stop = onOutcome(({ key, answer, refusal }) => {
      if (key !== write.id) return;
      stop();
      discardDraft(key);
      if (refusal) reject(refusal);
      else resolve(answer as Answer);
    });
    startDraft(write.id, { label, base: {} });
    updateDraft(write.id, { value: typed, sending: { write, saves: typed }, dueAt: Date.now() });
  });
}

/** Sends the drafts that a reload left, and keeps sending until the returned function is called. */
export function openOutbox(): () => void {
  tab = randomId();
  for (const [key, { minor, sending, touchedAt, dueAt }] of drafts.entries()) {
    if (minor && !sending && Date.now() - touchedAt > MINOR_KEPT_MS) discardDraft(key);
    else if (dueAt !== null) drafts.set(key, { ...drafts.get(key)!, tab });
  }
  const listening = new AbortController();
  otherTabs = new BroadcastChannel("tableside drafts");
  otherTabs.onmessage = ({ data }) => announce(data, false);
  addEventListener("online", () => void sendDue(), listening);
  addEventListener("beforeunload", (event) => drafts.unstored.size > 0 && event.preventDefault(), listening);
  // A phone that is put down may not run again for hours.
  document.addEventListener("visibilitychange", hurry, listening);
  void sendDue();
  return () => (listening.abort(), clearTimeout(timer), otherTabs?.close(), void (otherTabs = undefined));
}

function hurry(): void {
  for (const [key, draft] of drafts.entries()) if (draft.tab === tab && draft.dueAt !== null) sendNow(key);
}

/** Oldest first, and one at a time. While one gets no answer, the others wait behind it. */
async function sendDue(): Promise<void> {
  if (busy) return;
  clearTimeout(timer);
  const [key, next] =
    drafts
      .entries()
      .filter(([, draft]) => draft.dueAt !== null && (draft.tab === tab || Date.now() - draft.touchedAt > ABANDONED_MS))
      .sort(([, a], [, b]) => a.dueAt! - b.dueAt!)[0] ?? [];
  let wait = next ? next.dueAt! - Date.now() : RETRY_MS;
  if (wait <= 0) {
    busy = true;
    const answered = await send(key!, next!).finally(() => (busy = false));
    if (answered) return sendDue();
    wait = RETRY_MS;
  }
  timer = setTimeout(() => void sendDue(), Math.min(wait, RETRY_MS));
}

/** False if no answer came. */
async function send(key: string, draft: Draft): Promise<boolean> {
  const sending = draft.sending ?? editOf(draft, draft.value);
  updateDraft(key, { sending });
  let [answer, error]: [unknown?, ApiError?] = [];
  try {
    if (!isSame(sending.saves, draft.base) || !draft.path) answer = await sendWrite(sending.write);
  } catch (caught) {
    error = caught as ApiError;
  }

  const now = drafts.get(key);
  // It was discarded meanwhile, or another tab has dealt with it.
  if (now?.sending?.write.id !== sending.write.id) return true;
  if (!error) saved(key, now, sending.saves, answer);
  else if (!isUnanswered(error)) refused(key, now, sending.saves, error);
  // Those that wait behind it are held up by the same thing.
  else
    for (const [other, { dueAt }] of drafts.entries())
      if (dueAt !== null) updateDraft(other, { problem: problemOf(error) });
  return !error || !isUnanswered(error);
}

/** Only what differs goes, with what it held, so that the server can keep other people's changes too. */
function editOf({ path, base }: Draft, saves: object): NonNullable<Draft["sending"]> {
  const body = { ...(changedFields(base, saves) as object), base: changedFields(saves, base) };
  return { write: newWrite("PATCH", path!, body), saves };
}

function saved(key: string, draft: Draft, saves: object, answer: unknown): void {
  if (!isSame(draft.value, saves)) {
    // A field at fault stays marked until the rest of the draft has its answer.
    const problem = draft.problem?.code === "invalid" ? draft.problem : null;
    return updateDraft(key, { base: saves, sending: null, problem });
  }
  discardDraft(key);
  announce({ key, draft, answer });
}

function refused(key: string, draft: Draft, saves: object, refusal: ApiError): void {
  const problem = problemOf(refusal);
  const sound = soundPart(draft, saves, refusal.fields);
  const typedSince =
    !isSame(soundPart(draft, draft.value, draft.problem?.fields ?? {}), saves) && !isSame(draft.value, saves);
  if (typedSince) updateDraft(key, { sending: null, problem });
  // One field at fault must not hold back the others.
  else if (draft.automatic && !isSame(sound, saves) && !isSame(sound, draft.base))
    updateDraft(key, { sending: editOf(draft, sound), problem });
  else {
    updateDraft(key, { sending: null, dueAt: null, problem });
    announce({ key, draft, refusal: problem });
  }
}

/** The value, with the fields at fault put back as they were. */
function soundPart({ base }: Draft, value: object, faults: FieldProblems): object {
  const isAtFault = (field: string): boolean => Object.keys(faults).some((path) => path.split(".")[0] === field);
  return { ...value, ...Object.fromEntries(Object.entries(base).filter(([field]) => isAtFault(field))) };
}

function problemOf({ message, code, fields, current }: ApiError): Draft["problem"] {
  return { message, code, fields, current };
}

const NONE: [string, Draft][] = [];

/** Everything that is not saved, by key. */
export function useUnsaved(): [string, Draft][] {
  const all = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.entries(),
    () => NONE,
  );
  return all.filter(([, { minor, dueAt }]) => !minor || dueAt !== null);
}
