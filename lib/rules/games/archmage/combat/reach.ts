const WORDED = ["one", "two", "three", "four", "five"];

/** Dice for how many an attack with these targets strikes at once, or empty for one. `crowd` stands for "each enemy". */
export function reachOf(targets: string, crowd: string): string {
  const said = targets.toLowerCase().replace(/^up to /, "");
  if (/^(?:each|all|every)\b/.test(said)) return crowd;
  const [count = ""] = /^(?:\d{0,2}d[1-9]\d?(?: ?\+ ?\d)?|\d\d?)\b/.exec(said) ?? [
    String(WORDED.indexOf(said.split(" ")[0]!) + 1),
  ];
  return count === "0" || count === "1" ? "" : count;
}
