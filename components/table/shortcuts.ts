"use client";

import { useEffect, useEffectEvent, useRef } from "react";
import { useCampaign } from "@/components/campaign/context";
import { attackLine } from "@/components/play/attack-card";
import { useLines } from "@/components/play/lines";
import { ownDiceFor } from "@/components/play/prompt-card";
import type { CampaignView } from "@/lib/server/play/views";
import { named } from "./selection";
import type { Selection } from "./selection";
import type { TableDialog } from "./table-screen";
import { chordOf, isSpokenFor } from "../ui/keys";
import { toast } from "../ui/toasts";
import { usePresses } from "@/lib/client/writes";

export const SHORTCUTS: [keys: string, does: string][] = [
  ["N", "Next turn"],
  ["Shift N", "Next, past the rest of this group"],
  ["S", "Start the fight"],
  ["A", "Add creatures"],
  ["↑ ↓", "Select a row; with Shift, several"],
  ["Alt ↑ ↓", "Move the selected row"],
  ["0–9", "Damage to the selected rows"],
  ["+", "Heal them"],
  ["H", "A called hit on them: 19 14"],
  ["C", "A condition on them"],
  ["F", "First attack, on the selected or the likeliest target"],
  ["Shift F", "Second attack"],
  ["E", "Engage the selected rows, or part from them"],
  ["P", "The page, or the order"],
  ["E", "On a page: edit it"],
  ["Ctrl K", "Find anything"],
  ["T", "Pass a ten-minute turn, where the rules have them"],
  ["Enter", "Roll what is due"],
  ["M", "Answer it with real dice"],
  ["X", "Skip it"],
  ["R", "Ask the players for a roll, or roll in secret"],
  ["Shift click", "Real dice for any button that rolls"],
  ["Ctrl Z", "Undo"],
  ["Ctrl Shift Z", "Redo"],
  ["/", "The command bar; Tab completes, ↑ recalls"],
  ["Esc", "Leave the bar, or clear the selection"],
  ["?", "This sheet"],
];

/** Each names what it acts on, so that a double press does nothing. */
export function nextLine({ fight }: CampaignView, group = false): string {
  const step = fight?.phase ?? fight?.turn;
  return ["next", group && "group", step && `@${step.id}`].filter(Boolean).join(" ");
}

export function stepLine(view: CampaignView, step: "undo" | "redo"): string {
  return view[step] ? `${step} @${view[step]}` : step;
}

export function useShortcuts({
  selection,
  type,
  open,
}: {
  selection: Selection;
  type: (text: string) => void;
  open: (dialog: TableDialog) => void;
}): void {
  const { view } = useCampaign();
  const { send, roll, ownDice } = useLines();
  const { ids, subjects } = selection;
  const acting = view.rows.find(({ id }) => id === view.fight?.turn?.who);
  const others = ids.filter((id) => id !== acting?.id);
  const prompt = view.prompts.find(({ kind }) => kind !== "initiative");

  const step = (by: number, extend: boolean): void => {
    const order = view.rows.map(({ id }) => id);
    const from = order.indexOf(subjects.at(-1) ?? "");
    const id = order.at(from < 0 ? Math.min(0, by) : (from + by) % order.length);
    if (id) selection.select(extend ? [...subjects.filter((each) => each !== id), id] : [id]);
  };
  const move = (by: number): void => {
    const order = view.rows.map(({ id }) => id);
    const places = subjects.map((id) => order.indexOf(id));
    const other = order[(by < 0 ? Math.min(...places) : Math.max(...places)) + by];
    if (other) send(`${named(order.filter((id) => subjects.includes(id)))} ${by < 0 ? "before" : "after"} @${other}`);
  };
  // Until the answer to N arrives, the card on the screen is still that of the turn before.
  const endedTurn = useRef<string>(undefined);
  const isSending = usePresses("sending") > 0;
  const next = (group: boolean): void => ((endedTurn.current = view.fight?.turn?.id), send(nextLine(view, group)));
  const attack = (index: number): void => {
    if (isSending && endedTurn.current !== undefined && endedTurn.current === view.fight?.turn?.id)
      return toast({ text: "The next turn had not begun, so no attack was made.", bad: true });
    const made = view.card?.attacks[index];
    const targets = others.length > 0 ? others : (made?.targets.slice(0, 1).map(({ id }) => id) ?? []);
    if (made && targets.length > 0)
      roll({ title: made.name, line: attackLine(made, named(targets)), outcomes: ["Hit", "Miss"] });
  };

  const ownKeys = view.actions
    .flatMap(({ actions }) => actions)
    .flatMap(({ key, line }) => (key ? [[key, () => send(line)]] : []));
  const keys: Record<string, () => unknown> = {
    ...Object.fromEntries(ownKeys),
    n: () => next(false),
    "shift n": () => next(true),
    s: () => view.fight && send("start"),
    a: () => open("add"),
    r: () => open("dice"),
    c: () => subjects.length > 0 && open("condition"),
    f: () => attack(0),
    "shift f": () => attack(1),
    e: () =>
      acting &&
      others.length > 0 &&
      send(`@${acting.id} ${others.every((id) => acting.engaged.includes(id)) ? "free" : "engage"} ${named(others)}`),
    h: () => type("hit "),
    "+": () => type("+"),
    "=": () => type("+"),
    "-": () => type("-"),
    "/": () => type(""),
    "?": () => open("help"),
    enter: () => (prompt?.kind === "request" ? send(prompt.answer) : prompt?.roll && roll(ownDiceFor(prompt), ownDice)),
    m: () => prompt?.roll && roll(ownDiceFor(prompt), true),
    x: () => prompt && send(`${prompt.answer} skip`),
    escape: () => selection.select([]),
    arrowdown: () => step(1, false),
    arrowup: () => step(-1, false),
    "shift arrowdown": () => step(1, true),
    "shift arrowup": () => step(-1, true),
    "alt arrowdown": () => move(1),
    "alt arrowup": () => move(-1),
    "ctrl z": () => send(stepLine(view, "undo")),
    "ctrl shift z": () => send(stepLine(view, "redo")),
    "ctrl y": () => send(stepLine(view, "redo")),
  };

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const chord = chordOf(event);
    const deed = /^\d$/.test(chord) ? () => type(`-${chord}`) : Object.hasOwn(keys, chord) ? keys[chord] : undefined;
    if (!deed || event.defaultPrevented || isSpokenFor(event, chord) || (event.repeat && !chord.includes("arrow")))
      return;
    event.preventDefault();
    deed();
  });
  useEffect(() => {
    // A button that was clicked gives up the focus, or Enter would press it again instead of rolling what is due.
    const release = ({ target, detail }: MouseEvent): void =>
      void (
        detail > 0 &&
        (target as Element).closest?.("main button:not([aria-haspopup])") instanceof HTMLElement &&
        (target as Element).closest("button")?.blur()
      );
    const listening = new AbortController();
    window.addEventListener("keydown", (event) => onKey(event), listening);
    window.addEventListener("click", release, listening);
    return () => listening.abort();
  }, []);
}
