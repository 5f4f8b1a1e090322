import { goldIn } from "@/lib/gold";
import { capitalised } from "@/lib/words";
import { blocksOf, everyBlock, withoutSecrets, type Block, type Box } from "./blocks";
import { nameKey, plainWords } from "./links";

// The blocks that become cards with a button: parcels, hazards and the initiative tracker's encounters.

export interface Card {
  kind: "parcel" | "hazard" | "encounter";
  /** Names it within its page. It outlasts changes to everything but its title. */
  key: string;
  title: string;
  text: string;
  line: number;
}

const UNTITLED = { parcel: "Loot", hazard: "A hazard", encounter: "An encounter" };

export function cardsOf(blocks: Block[]): Card[] {
  const counts = new Map<string, number>();
  return everyBlock(blocks).flatMap((block) => {
    const isFence = block.kind === "fence" && block.language.startsWith("encounter");
    const use: Box["use"] | undefined = block.kind === "box" ? block.use : undefined;
    const kind = isFence ? "encounter" : use === "parcel" || use === "hazard" ? use : null;
    if (!kind) return [];
    const named = block.kind === "box" ? block.title : (/^name: *["']?(.*?)["']?$/m.exec(block.text)?.[1] ?? "");
    const title = plainWords(withoutSecrets(named)).trim().slice(0, 80) || UNTITLED[kind];
    const stem = `${kind}-${nameKey(title).replace(/[^\p{L}\d]+/gu, "-")}`;
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
    return { kind, key: `${stem}-${counts.get(stem)}`, title, text: block.text, line: block.line };
  });
}

/** Its own lines, without its secrets or any box that is inside it. */
function wordsOf(text: string): string[] {
  return blocksOf(withoutSecrets(text))
    .flatMap((block) => (block.kind === "prose" ? block.text.split("\n") : []))
    .filter((line) => !/^[\s*+-]*>/.test(line))
    .map((line) => plainWords(line.replace(/^\s*(?:[-*+] (?:\[.\] )?|\d+\. )/, "")).trim())
    .filter(Boolean);
}

export interface Parcel {
  coins: number;
  /** Gold that is rolled when it is handed out. */
  coinDice: string[];
  items: { name: string; value: number | null }[];
}

/** More than this many of a thing stay together, as "50 arrows". */
const MOST_APART = 10;

/** Things stand on lines of their own, or have commas between them. Whatever is not plainly gold is an item. */
export function readParcel(text: string): Parcel {
  const parcel: Parcel = { coins: 0, coinDice: [], items: [] };
  const things = wordsOf(text).flatMap((line) => line.split(/(?:[,;] +(?:and )?| and (?=an? |\d))(?![^()]*\))/));
  for (const thing of things.map((each) => each.replace(/[.,;]$/, "").trim()).filter(Boolean)) {
    const gold = wholeGold(thing);
    const dice = /^(\d*d\d+(?: ?[+×x*] ?\d+)*) ?(?:gp|gold(?: pieces| coins)?)$/i.exec(thing)?.[1];
    if (gold !== null) parcel.coins += gold;
    else if (dice) parcel.coinDice.push(dice);
    else parcel.items.push(...itemsIn(thing));
  }
  return parcel;
}

function wholeGold(text: string): number | null {
  return /^(?:\d{1,9}|\d{1,3}(?:[, ]\d{3}){1,2}) ?(?:gp|gold(?: pieces?| coins?)?)$/i.test(text) ? goldIn(text) : null;
}

function itemsIn(thing: string): Parcel["items"] {
  const [, priced, price = "", each] = /^(.+?) (?:\((?:worth )?|worth )(\d[\d,]* ?gp)( each)?\)?$/i.exec(thing) ?? [];
  const value = wholeGold(price);
  const [, digits = "1", rest = ""] = /^(?:(\d+) (?!\d)(?:[×x] )?|an? )?(.*)$/is.exec(
    value === null ? thing : priced!,
  )!;
  const count = Number(digits);
  const one = rest.replace(
    /^(.+?)(ies|(?<=ch|sh|x|ss)es|(?<![su])s)(?= of | \(|$)/,
    (_, stem: string, ending: string) => stem + (ending === "ies" ? "y" : ""),
  );
  const isCountable =
    count === 1 ||
    (count <= MOST_APART &&
      count > 0 &&
      one !== rest &&
      !/(?:ves|feet|pieces|coins)\b/.test(rest) &&
      (value === null || each));
  if (!isCountable)
    return [{ name: (value === null ? thing : priced!).slice(0, 200), value: value && value * (each ? count : 1) }];
  return Array.from({ length: count }, () => ({ name: capitalised(count > 1 ? one : rest).slice(0, 200), value }));
}

/** Each part is as it was written after its label, or empty. */
export interface WrittenHazard {
  attack: string;
  save: string;
  damage: string;
  effect: string;
}

export function readHazard(text: string): WrittenHazard {
  const lines = wordsOf(text);
  const after = (label: string): string =>
    lines.map((line) => new RegExp(`^(?:${label}): *(.+?)\\.?$`, "i").exec(line)?.[1]).find(Boolean) ?? "";
  return { attack: after("attack"), save: after("save|check"), damage: after("damage|hit"), effect: after("effect") };
}

/** `count` is a number or dice. */
export interface WrittenGroup {
  count: string;
  name: string;
  ally: boolean;
  hidden: boolean;
}

/** The `creatures` of an `encounter` fence. Numbers after a name are another game's, and are left out. */
export function readEncounter(text: string): WrittenGroup[] {
  const [, inline = "", below = ""] = /^creatures?:(.*)((?:\n[ \t-].*)*)/m.exec(text) ?? [];
  const entries = [
    ...(inline.trim() ? inline.replace(/^\s*\[(?!\[)|(?<!\])\]\s*$/g, "").split(",") : []),
    ...below.split("\n").filter((line) => /^\s*-/.test(line)),
  ];
  return entries.flatMap((entry) => {
    const [, count = "1", rest = ""] = /^[\s-]*(?:["']?(\d+(?:d\d+(?: ?[+-] ?\d+)?)?)["']? ?: *)?(.*)$/.exec(entry)!;
    const name = rest
      .replace(/^(?:creature|name): */, "")
      .split(",")[0]!
      .replace(/[[\]"]/g, "")
      .split("|")[0]!
      .trim();
    return name
      ? { count, name, ally: /, *(?:friend(?:ly)?|ally)\b/.test(rest), hidden: /, *hidden\b/.test(rest) }
      : [];
  });
}
