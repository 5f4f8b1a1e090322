"use client";

import { useEffect, useState } from "react";
import { useEditor, type Editor } from "@/lib/client/editor";
import { detachDraft, updateDraft } from "@/lib/client/outbox";
import { useKept } from "@/lib/client/storage";
import { newWrite } from "@/lib/client/writes";
import type { Field } from "@/lib/rules/engine/forms";
import { ONLY_A_PREVIEW, useLines } from "./lines";

export interface LineForm<Value> extends Editor<Value> {
  /** Sends the line that the form comes to. What `lineOf` throws is shown, and nothing is sent. */
  sendLine(lineOf: (value: Value) => string): void;
}

/** A form whose answers become a command. `name` tells it from the table's other forms. */
export function useLineForm<Value extends object>(
  name: string,
  label: string,
  blank: Value,
  onDone?: () => void,
  fields?: Field[],
): LineForm<Value> {
  const { path } = useLines();
  const [mistake, setMistake] = useState<string | null>(null);
  const editor = useEditor({
    key: `${path} ${name}`,
    label,
    fields,
    stored: blank,
    minor: true,
    onSaved: () => onDone?.(),
  });
  useEffect(() => () => detachDraft(editor.key), [editor.key]);
  // How to type the command is no help to someone who is filling in a form.
  const refusal = editor.problem && {
    ...editor.problem,
    message: editor.problem.message.replace(/ Type it as: .*/, ""),
  };
  return {
    ...editor,
    change(fields) {
      setMistake(null);
      editor.change(fields);
      if (editor.problem && !editor.sending) updateDraft(editor.key, { problem: null });
    },
    problem: mistake === null ? refusal : { message: mistake, code: "invalid", fields: {} },
    sendLine(lineOf) {
      try {
        if (path === null) throw new Error(ONLY_A_PREVIEW);
        editor.submit(newWrite("POST", `${path}/commands`, { line: lineOf(editor.value) }));
        setMistake(null);
      } catch (error) {
        setMistake((error as Error).message);
      }
    },
  };
}

interface LineBox {
  typed: string;
  setTyped(text: string): void;
  /** Clears the box at once, for the next thing. If the line is refused, its text comes back. */
  send(lineOf: (text: string) => string): void;
  error: Error | null;
}

/** A box that sends one line after another, such as the journal's notes. */
export function useLineBox(name: string): LineBox {
  const { path, run } = useLines();
  const [typed, setTyped] = useKept(`${path} ${name}`, "");
  const [error, setError] = useState<Error | null>(null);
  const send = async (lineOf: (text: string) => string): Promise<void> => {
    if (typed.trim() === "") return;
    setError(null);
    setTyped("");
    try {
      await run(lineOf(typed));
    } catch (refusal) {
      setError(new Error(`“${typed}”: ${(refusal as Error).message}`));
      setTyped((next) => next || typed);
    }
  };
  return { typed, setTyped, send: (lineOf) => void send(lineOf), error };
}
