import { plural } from "@/lib/words";
import type { Hoard, Item } from "./loot";

export function describeItem({ name, value }: Item): string {
  return value === null ? name : `${name} (${value.toLocaleString("en")} gp)`;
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
