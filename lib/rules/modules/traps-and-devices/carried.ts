import { z } from "zod";
import { DEVICES } from "@/content/oangband/devices";
import { capitalised, folded, plural } from "@/lib/words";
import type { Device } from "./spell-effects";

export const DEVICE_KINDS = ["staff", "wand", "rod"] as const;

/** For a rod, `charges` is the turns until it is ready. */
export const carriedSchema = z
  .object({ kind: z.enum(DEVICE_KINDS), name: z.string(), charges: z.int().min(0).max(99_999).default(0) })
  .refine(({ kind, name }) => Object.hasOwn(DEVICES[kind], name), {
    path: ["name"],
    message: "There is no such device.",
  });
/** What a game adds to its character sheet. */
export const carriedDevices = z.array(carriedSchema).max(100).default([]);
export type Carried = z.infer<typeof carriedSchema>;

export function deviceOf({ kind, name }: Carried): Device {
  return DEVICES[kind][name]!;
}

export function titleOf({ kind, name }: Pick<Carried, "kind" | "name">): string {
  return `${capitalised(kind)} of ${name}`;
}

export const ALL_DEVICES = DEVICE_KINDS.flatMap((kind) =>
  Object.keys(DEVICES[kind]).map((name) => ({ kind, name, charges: 0 })),
);

/** As it is listed in the stash, from where `carriedIn` reads it back. */
export function asItem(carried: Carried): { name: string; value: number } {
  const { value, charges: base } = deviceOf(carried);
  if (carried.kind === "rod") return { name: titleOf(carried), value };
  return {
    name: `${titleOf(carried)}, ${plural(carried.charges, "charge")}`,
    value: value + Math.floor((value * carried.charges) / (2 * base)),
  };
}

/** A staff or a wand whose charges are not written has the average of a new one. */
export function carriedIn(item: string): Carried | undefined {
  const [, title = "", charges] = /^(.*?)(?:(?:, | \()(\d{1,4}) charges?\)?)?(?: \([\d,]+ gp\))?$/.exec(item) ?? [];
  const found = ALL_DEVICES.find((each) => folded(titleOf(each)) === folded(title));
  if (!found) return undefined;
  const usual = found.kind === "rod" ? 0 : Math.ceil(0.75 * deviceOf(found).charges);
  return { ...found, charges: Number(charges ?? usual) };
}
