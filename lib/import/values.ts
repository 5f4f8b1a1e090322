import { isFields } from "@/lib/json";
import { refuse } from "@/lib/refusal";

/** Aliases are few in honest files, and many of them can stand for more than memory holds. */
export const YAML_OPTIONS = { json: true, maxAliases: 200 };

/** Follows a dotted path into someone else's data, which may have any shape. Letter case does not count. */
export function dig(value: unknown, path: string): unknown {
  return path.split(".").reduce<unknown>((at, key) => {
    if (!isFields(at)) return undefined;
    return at[
      Object.hasOwn(at, key) ? key : (Object.keys(at).find((own) => own.toLowerCase() === key.toLowerCase()) ?? "")
    ];
  }, value);
}

export function textAt(value: unknown, path: string): string {
  const found = dig(value, path);
  return typeof found === "string" || typeof found === "number" || typeof found === "boolean"
    ? String(found).trim()
    : "";
}

export function listAt(value: unknown, path: string): unknown[] {
  const found = dig(value, path);
  return Array.isArray(found) ? found : isFields(found) ? Object.values(found) : [];
}

/** Null when it is empty. Reads "+7", "−2", "3rd", "1,200", "1 200" and "12.0", and refuses a fraction. */
export function wholeNumber(typed: string, what: string): number | null {
  const bare = typed
    .normalize("NFKC")
    .trim()
    .replace(/^-?\d(?:[.,]\d+)?e\+?\d\d?$/i, (scientific) => String(Number(scientific.replace(",", "."))))
    .replace(/^[−–—‑]/, "-")
    .replace(/(?<=\d)(?:st|nd|rd|th)$|[.,]0{1,2}$/i, "");
  if (/^(?:-|n\/a|null|none)?$/i.test(bare)) return null;
  if (/^[+-]? ?(?:\d+|[1-9]\d{0,2}(?:[,.'’\s]\d{3})+)$/.test(bare)) return Number(bare.replace(/[^\d-]/g, "")) + 0;
  return refuse(`${what} is "${typed.slice(0, 40)}", which is not a whole number.`);
}

/** A stat block may say "15 or 19", "6 (12 at night)" or "10 + 1d4". The first is taken, with a remark. */
export function firstNumber(typed: string, what: string, remarks: string[]): number | null {
  const [first = "", ...more] = typed.split(/,? or | ?\(|(?<=\d) ?[+-] ?\d*d\d/);
  if (more.length > 0)
    remarks.push(
      `Its ${what.length === 2 ? what.toUpperCase() : what} is given as "${typed}", and the first is taken.`,
    );
  return wholeNumber(first, what);
}
export function numberAt(value: unknown, path: string, what = path): number | null {
  return wholeNumber(textAt(value, path), what);
}

export function isYes(typed: string): boolean {
  return /^(?:y|yes|true|1|x|✓|✔|ja|oui|wahr|vrai|mook)$/i.test(typed.trim());
}

/** One kind of space, and none of the marks that nobody can see. */
export function tidied(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]|\p{Cc}\[[\d;]*m|(?!\s)\p{Cc}/gu, "")
    .replace(/[ﬀ-ﬆ]/g, (joined) => joined.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim();
}

/** For matching: lower case with plain quotes and dashes, and of the same length, so that places in it are places in the original. */
export function plainly(text: string): string {
  return text
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    .replace(/[‘’`´]/g, "'")
    .replace(/[−–—‑]/g, "-");
}

export function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
