import { refuse } from "@/lib/refusal";

const MAX_LINE = 12_000;

export interface Word {
  /** Without its quotes. */
  text: string;
  /** In lower case, or empty if any of it was quoted, since quoted text is never a verb or a flag. */
  bare: string;
  /** As it was typed. */
  raw: string;
}

const QUOTED = /["“”]((?:\\.|[^"“”\\])*)["“”]/gs;
const WORD = /(?:["“”](?:\\.|[^"“”\\])*["“”]|[^\s"“”])+|["“”]/gs;

export function unquoted(raw: string): string {
  return raw.replace(QUOTED, (_, inside: string) => inside.replace(/\\(.)/gs, "$1"));
}

/** Splits at commas that are not inside quotes. */
export function commaParts(raw: string): string[] {
  return raw.match(/(?:["“”](?:\\.|[^"“”\\])*["“”]|[^,])+/gs) ?? [];
}

/** The words of one line, taken from the front or the back as it is read. */
export class Words {
  private readonly words: Word[];

  constructor(line: string) {
    if (line.length > MAX_LINE) refuse("A line can be at most 12,000 characters long.", "too-large");
    if (/[\0\p{Surrogate}]/u.test(line)) refuse("That line holds a character that is not text.");
    this.words = (line.match(WORD) ?? []).map((typed) => {
      if (/^["“”]$/.test(typed)) refuse("A quotation mark is not closed.");
      const raw = /["“”]/.test(typed) ? typed : typed.replace(/[−–](?=\d|d\d)/g, "-");
      return { raw, text: unquoted(raw), bare: /["“”]/.test(raw) ? "" : raw.toLowerCase() };
    });
  }

  get isEmpty(): boolean {
    return this.words.length === 0;
  }

  /** The next word in lower case, without taking it. */
  get next(): string {
    return this.words[0]?.bare ?? "";
  }

  take(needed: string): Word {
    return this.words.shift() ?? refuse(`Something is missing. Give ${needed.replace(/,$/, "")}.`);
  }

  /** A list of names, which may have spaces after its commas. */
  takeList(needed: string): string {
    let list = this.take(needed).raw;
    while (this.words[0] && (list.endsWith(",") || this.words[0].raw.startsWith(","))) list += this.take(needed).raw;
    return list;
  }

  /** Takes an `@id`, if one is next. */
  takeId(): string | null {
    return this.next.startsWith("@") ? this.take("an id").text.slice(1) : null;
  }

  /** The next few words in lower case, without taking them. */
  peek(count: number): string[] {
    return this.words.slice(0, count).map(({ bare }) => bare);
  }

  /** Takes the next word if it is one of these. */
  accept<const Choice extends string>(...choices: readonly Choice[]): Choice | undefined {
    const choice = choices.find((each) => each === this.next);
    if (choice) this.words.shift();
    return choice;
  }

  takeNumber(needed: string, least = -1_000_000, most = 1_000_000): number {
    const { bare, text } = this.take(needed);
    if (!/^[+-]?\d+$/.test(bare)) refuse(`"${text}" is not a whole number, and ${needed} should be one.`);
    if (Number(bare) < least || Number(bare) > most)
      refuse(`${bare} is out of range: ${needed} runs from ${least} to ${most.toLocaleString("en")}.`);
    return Number(bare) + 0;
  }

  /** Takes every word that passes the test, wherever it stands. */
  pluck(test: (word: Word) => boolean): Word[] {
    const plucked = this.words.filter(test);
    this.words.splice(0, Infinity, ...this.words.filter((word) => !plucked.includes(word)));
    return plucked;
  }

  /** Takes a `key=value` from wherever it stands, and returns the value. */
  pluckValue(key: string): Pick<Word, "text" | "raw"> | undefined {
    const raw = this.pluck((word) => word.raw.toLowerCase().startsWith(`${key}=`))
      .at(-1)
      ?.raw.slice(key.length + 1);
    return raw === undefined ? undefined : { raw, text: unquoted(raw) };
  }

  /** Cuts off the shortest ending whose bare words match the pattern, and returns those words. */
  takeEnding(pattern: RegExp, longest: number): Word[] | undefined {
    for (let start = this.words.length - 1; start >= Math.max(0, this.words.length - longest); start--) {
      if (
        pattern.test(
          this.words
            .slice(start)
            .map(({ bare }) => bare || '""')
            .join(" "),
        )
      )
        return this.words.splice(start);
    }
    return undefined;
  }

  /** Cuts off everything from the last use of this word. */
  takeFrom(word: string): Words | undefined {
    const index = this.words.findLastIndex(({ bare }) => bare === word);
    return index < 0
      ? undefined
      : new Words(
          this.words
            .splice(index)
            .slice(1)
            .map(({ raw }) => raw)
            .join(" "),
        );
  }

  takeAll(): Word[] {
    return this.words.splice(0);
  }

  takeText(): string {
    return this.takeAll()
      .map(({ text }) => text)
      .join(" ");
  }

  end(): void {
    if (!this.isEmpty) refuse(`"${this.takeText()}" is left over at the end of the line.`);
  }
}
