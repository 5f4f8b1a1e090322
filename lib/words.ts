/** "+3" or "−3", with a real minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Dice with a bonus, in notation that can be rolled. */
export function plus(dice: string, amount: number): string {
  return amount === 0 ? dice : `${dice}${amount > 0 ? "+" : ""}${amount}`;
}

/** To two places at most. */
export function rounded(amount: number): string {
  return amount.toLocaleString("en", { maximumFractionDigits: 2 });
}

const WITH_COMMAS = new Intl.NumberFormat("en");

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${WITH_COMMAS.format(count)} ${count === 1 ? noun : many}`;
}

export function listed(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Never rounds a chance to a certainty that it is not. */
export function percent(chance: number, digits = 0): string {
  const step = 10 ** -digits;
  const shown = chance * 100;
  if (chance > 0 && shown < step / 2) return `<${step.toFixed(digits)}%`;
  if (chance < 1 && shown >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  return `${shown.toFixed(digits)}%`;
}

/** For comparing names: case, accents and curly apostrophes do not count. */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
}

/** Joins the parts that are there. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Wraps a person's text so that a command line reads it as one word. */
export function quoted(text: string): string {
  return `"${text.replace(/["“”\\]/g, "\\$&")}"`;
}

export function dateAndTime(moment: string): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** A stretch of game time, such as "1 h 20 min". */
export function describeSpan(minutes: number): string {
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  return (
    [days && plural(days, "day"), hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`]
      .filter(Boolean)
      .join(" ") || "0 min"
  );
}

/** A field's path as a person would say it: `sheet.gear.2.hitDie` is "gear 3, hit die". */
export function fieldInWords(path: string): string {
  return path
    .replace(/^(?:sheet|block)\.(?:overrides\.)?/, "")
    .replace(/\.(\d+)\b/g, (_, index: string) => ` ${Number(index) + 1}`)
    .split(".")
    .map((part) =>
      /^\w+( \d+)?$/.test(part)
        ? part
            .replace(/([a-z])([A-Z])/g, (_, last: string, capital: string) => `${last} ${capital.toLowerCase()}`)
            .replaceAll("_", " ")
            .replace(/ id$/, "")
        : part,
    )
    .join(", ")
    .replace(/\b(?:ac|pd|md|hd|xp)\b/g, (short) => short.toUpperCase());
}
