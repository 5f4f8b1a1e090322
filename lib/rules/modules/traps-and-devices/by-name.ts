import { refuse } from "@/lib/refusal";
import { folded, listed } from "@/lib/words";

/** By its whole name, or by any part that fits only one name. Several may share that name, and then the first is meant. */
export function byName<Item>(items: Item[], nameOf: (item: Item) => string, typed: string, otherwise: string): Item {
  const wanted = folded(typed);
  const near = items.filter((item) => wanted !== "" && folded(nameOf(item)).includes(wanted));
  const exact = near.find((item) => folded(nameOf(item)) === wanted);
  if (exact) return exact;
  const names = [...new Set(near.map(nameOf))];
  if (names.length > 1) refuse(`"${typed}" could be ${listed(names.slice(0, 6), "or")}.`);
  return near[0] ?? refuse(otherwise);
}
