/** A stat block as it is printed, which every 13th Age format is brought to before its prose is read. */
export interface PrintedMonster {
  name: string;
  level: number | null;
  /** Its size, strength and role, in any order. */
  build: string;
  type: string;
  vulnerability: string;
  numbers: Record<"initiative" | "ac" | "pd" | "md" | "hp", number | null>;
  entries: PrintedEntry[];
  description: string;
}

/** An attack's line or a trait's "Name: text", with the lines that stand under it. */
export interface PrintedEntry {
  text: string;
  under: string[];
  nastier: boolean;
}

/** The start of an attack's line, such as "R: Sling +5 vs. AC", in text that `plainly` has been through. */
export const ATTACK_HEAD =
  /^((?:\[[^\]]{1,30}\] ?)*(?:[rcm] ?: ?)?(?:\[[^\]]{1,30}\] ?)*)([^:]{1,120}?) ?([+-] ?\d{1,2}) ?(?:\(([^()]{1,80})\) ?)?(?:vs\.?|v\.|versus) ?(ac|pd|md)\b/;

/** "Label: text", split. */
export function labelled(text: string): [label: string, rest: string] {
  const [, label, rest] = /^((?:\[[^\]]{1,30}\] ?)*(?:[RCM]: ?)?[^:]{1,120}): ?(.*)$/is.exec(text) ?? [];
  return label ? [label.trim(), rest!] : ["", text];
}
