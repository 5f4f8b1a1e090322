import { strToU8 } from "fflate";
import { expect } from "vitest";
import { readAll } from "@/lib/server/transfer/reading";
import { thisThread } from "@/lib/server/threads/workers";
import { leftAsText } from "../archmage/attacks";

const fileOf = (content, name = "file") => ({
  name,
  bytes: typeof content === "string" ? strToU8(content) : content,
});
export const read = (content, options = {}) => readAll(thisThread, [fileOf(content)], options);

/** The stat blocks in it, which must come with no problem. */
export async function blocksIn(content, options) {
  const { finds, problems } = await read(content, options);
  expect(problems).toEqual([]);
  return finds.map(({ block }) => block);
}

/** An attack read from its lines, on a monster that also has a sting. */
export async function attackIn(...lines) {
  const [hag] = await blocksIn(
    [
      "Weir Hag",
      "3rd level troop",
      "Initiative: +6",
      ...lines,
      "[Special trigger] Sting +5 vs. PD—4 damage",
      "AC 19 PD 16 MD 14 HP 90",
    ].join("\n"),
  );
  return { hag, attack: hag.attacks[0], text: leftAsText(hag.attacks[0]) };
}
