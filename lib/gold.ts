/**
 * Reads gold as people write it: "50", "+1,000", "-20 gp", "50 gold". Null for text that is no sum, such as
 * "50 arrows". A sum that cannot be whole coins, or could be read in two ways, throws.
 */
export function goldIn(text: string): number | null {
  const [, sign, digits] =
    /^([+−–-]?) ?([.,]?\d[\d.,' ]*?) ?(?:g|gp|gold|coins?|gold (?:pieces?|coins?))?\.?$/i.exec(text.trim()) ?? [];
  if (digits === undefined) return null;
  if (!/^(?:\d+|\d{1,3}(?:[,' ]\d{3})+)$/.test(digits))
    throw new Error(`Gold is counted in whole coins, such as 12 or 1,000, and "${digits}" is not.`);
  return Number(digits.replace(/\D/g, "")) * (sign && sign !== "+" ? -1 : 1);
}
