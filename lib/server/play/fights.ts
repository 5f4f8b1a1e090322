import { withEdit } from "@/lib/merge";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { editBase, text } from "@/lib/rules/engine/schemas";
import { z } from "zod";
import type { Claim } from "../database/locking";
import { playMove } from "./play";

const words = z.strictObject({ name: text(80), notes: text(10_000) });

/** Changes the name or the notes of the fight on the table, as a step that can be undone. */
export async function changeFight(claim: Claim, id: Id, body: unknown): Promise<void> {
  await playMove(claim, ({ table: { fight } }) => {
    if (fight?.id !== id) refuse("That fight is not on the table.", "not-found");
    const { base, ...changes } = checked(words.partial().extend({ base: editBase }), body);
    const edited = checked(words, withEdit({ name: fight.name, notes: fight.notes }, changes, base));
    return { command: { do: "describe-fight", ...edited } };
  });
}
