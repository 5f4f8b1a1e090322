import { z } from "zod";
import { listed, plural } from "@/lib/words";
import { MAX_COINS, text } from "../schemas";

/** `value` is in gp, and null for what has no price. */
const item = z.object({ name: text(200), value: z.int().nullable() });
export type Item = z.infer<typeof item>;

const hoard = z.object({
  coins: z.int().min(0).max(MAX_COINS),
  gems: z.array(item),
  extraordinary: z.array(item),
  magic: z.array(item),
});
export type Hoard = z.infer<typeof hoard>;

export const rolledAheadSchema = hoard.extend({ type: z.int().min(1).max(9) });
export type RolledAhead = z.infer<typeof rolledAheadSchema>;
export const stashSchema = z.object({
  coins: z.int(),
  items: z.array(item.extend({ id: z.string() })),
  /** Found, and not yet shown to the players. */
  hoards: z.array(rolledAheadSchema.extend({ id: z.string() })),
});
export type Stash = z.infer<typeof stashSchema>;

export function itemsOf({ gems, extraordinary, magic }: Hoard): Item[] {
  return [...gems, ...extraordinary, ...magic];
}

export function isEmpty(found: Hoard): boolean {
  return found.coins === 0 && itemsOf(found).length === 0;
}

export function describeItem({ name, value }: Item): string {
  return value === null ? name : `${name} (${value.toLocaleString("en")} gp)`;
}

/** Like things are counted, as in "3 × pearl (100 gp)". */
export function describeItems(items: Item[], before: string[] = []): string {
  const names = items.map(describeItem);
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${count} × ${name}` : name;
  });
  return listed([...before, ...counted]);
}

export function describeHoard({ coins, gems, extraordinary, magic }: Hoard): string {
  const parts = [
    coins > 0 && `${coins.toLocaleString("en")} gp`,
    gems.length > 0 && plural(gems.length, "gem"),
    extraordinary.length > 0 && plural(extraordinary.length, "fine item"),
    magic.length > 0 && plural(magic.length, "magic item"),
  ];
  return parts.filter(Boolean).join(", ") || "nothing";
}
