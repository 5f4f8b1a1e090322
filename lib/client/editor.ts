import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { isAlike, isSame } from "@/lib/json";
import { capitalised, fieldInWords } from "@/lib/words";
import {
  discardDraft,
  drafts,
  onOutcome,
  sendNow,
  startDraft,
  updateDraft,
  type Draft,
  type DraftOutcome,
} from "./outbox";
import { useStored } from "./storage";
import type { Write } from "./writes";

export interface EditorOptions<Value, Answer> {
  /** What it is, in the list of unsaved things. */
  label: string;
  /** Its form, whose labels name a field in a refusal or a clash. */
  fields?: readonly Labelled[] | undefined;
  /** What the server has, or else the blank form. */
  stored: Value;
  /** For something that exists: where its changed fields are sent. */
  path?: string | undefined;
  /** Names the draft, where `path` does not. */
  key?: string | undefined;
  /** With this, it saves by itself after a pause in the typing. */
  pauseMs?: number;
  /** A small form, whose text is not listed as unsaved until it is sent. */
  minor?: boolean;
  onSaved?: (answer: Answer, value: Value) => void;
}

export interface Editor<Value> {
  key: string;
  value: Value;
  /** What it held before the typing. */
  base: Value;
  change(fields: Partial<Value> | ((value: Value) => Partial<Value>)): void;
  /** Sends an edit now. A form that makes something new gives the write that makes it. */
  submit(write?: Write): void;
  discard(): void;
  /** Something is typed that the server does not have. */
  dirty: boolean;
  /** It is on its way, or will go by itself. */
  sending: boolean;
  problem: Draft["problem"];
}

interface Labelled {
  key: string;
  label: string;
  fields?: readonly Labelled[];
}

function labelsOf(fields: readonly Labelled[]): Record<string, string> {
  return Object.assign(
    {},
    ...fields.map(({ key, label, fields: inner = [] }) => ({ ...labelsOf(inner), [key]: label })),
  );
}

/** What the screen calls the field at this path of a draft. */
export function fieldLabel({ labels = {} }: Pick<Draft, "labels">, path: string): string {
  const keys = path.split(".").filter((key) => !/^\d+$/.test(key));
  const known = keys.map((_, index) => keys.slice(index).join(".")).find((key) => Object.hasOwn(labels, key));
  return known ? labels[known]! : capitalised(fieldInWords(keys.at(-1) ?? ""));
}

export const USUAL_PAUSE_MS = 300;
/** The page's own copy can lag a save by this much, and must not put older text back under the cursor. */
const CATCH_UP_MS = 1500;

/** The one way to edit. What is typed is kept in the browser until the server has it. See `outbox.ts`. */
export function useEditor<Value extends object, Answer = unknown>(
  options: EditorOptions<Value, Answer>,
): Editor<Value> {
  const { label, fields: form = [], stored, path, key = path!, pauseMs, minor, onSaved } = options;
  const draft = useStored(drafts, key) as Draft<Value> | undefined;
  const clean = useCleanValue(stored, draft, pauseMs !== undefined);

  // A toast's Undo or a roll that comes back late must start from what is saved by then.
  const latest = useRef(clean);
  useLayoutEffect(() => {
    latest.current = clean;
  });

  const hear = useEffectEvent(({ key: its, draft: sent, answer, refusal }: DraftOutcome) => {
    if (its === key && !refusal) onSaved?.(answer as Answer, sent.value as Value);
  });
  useEffect(() => onOutcome((outcome) => hear(outcome)), []);

  const started = (): Draft<Value> => {
    if (!drafts.get(key))
      startDraft(key, {
        label,
        labels: labelsOf(form),
        base: latest.current,
        path,
        minor,
        automatic: pauseMs !== undefined,
      });
    return drafts.get(key) as Draft<Value>;
  };
  return {
    key,
    value: draft?.value ?? clean,
    base: draft?.base ?? clean,
    change(fields) {
      const { value: now, base, sending, dueAt } = started();
      // What is being made cannot change until it is known whether it was.
      if (sending && !path) return;
      const value = { ...now, ...(fields instanceof Function ? fields(now) : fields) };
      if (pauseMs !== undefined) updateDraft(key, { value, dueAt: Date.now() + pauseMs });
      else if (dueAt === null && isSame(value, base)) discardDraft(key);
      else updateDraft(key, { value });
    },
    submit(write) {
      const { value, sending } = started();
      if (write && !sending) updateDraft(key, { sending: { write, saves: value } });
      sendNow(key);
    },
    discard: () => discardDraft(key),
    dirty: draft !== undefined,
    sending: draft !== undefined && draft.dueAt !== null,
    problem: draft?.problem ?? null,
  };
}

/** What to show while there is no draft. After a save that is what was saved, until the page has caught up. */
function useCleanValue<Value>(stored: Value, draft: Draft<Value> | undefined, staysOpen: boolean): Value {
  const [saved, setSaved] = useState<{ value: Value; over: Value; recent: boolean } | null>(null);
  const [last, setLast] = useState(draft);
  if (draft !== last) {
    setLast(draft);
    // It may have been another tab that sent it.
    const wasSaved = !draft && last?.sending && !last.problem?.current && isSame(last.sending.saves, last.value);
    if (staysOpen && !draft) setSaved(wasSaved ? { value: last.value, over: last.base, recent: true } : null);
  }
  useEffect(() => {
    if (!saved?.recent) return;
    const timer = setTimeout(() => setSaved({ ...saved, recent: false }), CATCH_UP_MS);
    return () => clearTimeout(timer);
  }, [saved]);
  if (!saved) return stored;
  // Storing trims a space that was typed last, and the next word needs it.
  const isCurrent = isAlike(saved.value, stored);
  if (isCurrent && saved.over !== saved.value) setSaved({ ...saved, over: saved.value });
  return saved.recent || isCurrent || isAlike(saved.over, stored) ? saved.value : stored;
}

/** Resolves once the server has everything that is typed under this key, and rejects if it refuses. */
export function whenSaved(key: string): Promise<void> {
  if (!drafts.get(key)) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const stop = onOutcome((outcome) => {
      if (outcome.key !== key) return;
      stop();
      if (outcome.refusal) reject(outcome.refusal);
      else resolve();
    });
    sendNow(key);
  });
}
