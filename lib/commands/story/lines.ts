import type { Arrival, Command } from "@/lib/rules/engine/commands";
import { partyOf } from "@/lib/rules/engine/context";
import { blocksOf } from "@/lib/story/blocks";
import { cardsOf, readEncounter, type Card } from "@/lib/story/cards";
import type { Target } from "@/lib/story/targets";
import type { Context } from "../context";
import { lookUp } from "../names";
import type { Words } from "../words";
import type { StoryContext, WholePage } from "./context";
import { refuse } from "@/lib/refusal";
import { MAX_COMBATANTS } from "@/lib/rules/engine/state";
import { lootKey } from "@/lib/rules/engine/story/parcels";
import type { RollableTable } from "@/lib/rules/engine/story/random-tables";
import { storyState } from "@/lib/rules/engine/story/state";
import { listed, folded } from "@/lib/words";
import { takeWhoAfter } from "../table-lines";
import { pageHandout, pictureHandout } from "./handouts";
import { hazardOf } from "./hazards";
import { rollable } from "./rollable";
import { SHIPPED_TABLES, SHIPPED_PAGE, SHIPPED_STORY } from "./shipped-tables";

type Known = Context & StoryContext;

/** Whether reading this line needs the referee's pages. Passing time can bring wandering monsters. */
export function needsStory(line: string): boolean {
  return /^\s*(?:go|show|parcel|spring|meet|mark|wander|turn|(?:roll|secret)\s+on)(?:\s|$)/i.test(line);
}

export const STORY_VERBS: Record<string, (words: Words, context: Known) => Command> = {
  go(words, context) {
    const { id, title } = oneOf(
      context.story.pages,
      ({ title: name }) => name,
      words.takeText().replace(/^to /i, ""),
      "page",
    );
    return { do: "go", page: id, title };
  },
  show: readShow,
  roll: (words, context) => readTableRoll(words, context, false),
  secret: (words, context) => readTableRoll(words, context, true),
  wander(_, context) {
    const table =
      wanderersHere(context) ??
      refuse("No table of wandering monsters is on this page or above it. Add one with Wandering in its name.");
    return { do: "roll-table", table, secret: true };
  },
  parcel(words, context) {
    const encounter = context.encounters.find(({ id }) => words.next === `@${id}`);
    if (encounter && words.takeId())
      return {
        do: "parcel",
        key: lootKey(encounter.id),
        title: `The loot of ${encounter.name}`,
        text: encounter.ready().loot ?? "",
      };
    const { key, title, text } = takeCard(words, context, "parcel");
    return { do: "parcel", key, title, text };
  },
  spring(words, context) {
    const who = takeWhoAfter("on", words, context.scene);
    if (who.length === 0) refuse("Say who springs it, as in: spring pit on ada.");
    const card = takeCard(words, context, "hazard");
    return { do: "spring", key: card.key, hazard: hazardOf(context.scene, card, who), who };
  },
  meet: readMeet,
  mark(words) {
    const key = words.take("what to mark").text;
    if (!/^[\p{L}\d/-]{1,200}$/u.test(key)) refuse("Mark it with its own button.");
    return {
      do: "mark",
      key,
      used: (words.accept("used", "unused") ?? refuse("End the line with used or unused.")) === "used",
    };
  },
};

export function wanderersHere({ story, scene }: Known): RollableTable | undefined {
  const found = story.wanderers(storyState.page.of(partyOf(scene)));
  return found && rollable(story, found);
}

function oneOf<Entry extends { id: string }>(
  all: Entry[],
  nameOf: (entry: Entry) => string,
  typed: string,
  noun: string,
): Entry {
  const found = lookUp(all, nameOf, typed || refuse(`Name the ${noun}.`), noun);
  if (!Array.isArray(found)) return found;
  return refuse(
    found.length > 0
      ? `"${typed}" could be ${listed(found.slice(0, 8).map(nameOf), "or")}.`
      : `There is no ${noun} called "${typed}".`,
  );
}

function takePage(words: Words, { story, scene }: Known): WholePage {
  const id = words.takeId();
  return (
    story.page(id ?? storyState.page.of(partyOf(scene))) ??
    (id ? refuse("That page no longer exists.", "not-found") : refuse("The party is on no page. First: go PAGE."))
  );
}

/** A card of the party's page by its title, or of any page by `@PAGE @KEY`. Its key is given with its page's id. */
function takeCard(words: Words, context: Known, kind: Card["kind"]): Card & { page: WholePage } {
  const page = takePage(words, context);
  const cards = cardsOf(blocksOf(page.text))
    .filter((card) => card.kind === kind)
    .map((card) => ({ ...card, id: card.key }));
  const card =
    words.isEmpty && cards.length === 1
      ? cards[0]!
      : oneOf(cards, ({ title }) => title, words.takeText(), `${kind} on this page`);
  return { ...card, page, key: `${page.id}/${card.key}` };
}

function readShow(words: Words, context: Known): Command {
  const { story, scene } = context;
  const [key, caption = ""] = ["passage", "caption"].map((each) => words.pluckValue(each)?.text);
  const whole = words.peek(40).join(" ");
  // A title can have "to" in it, as in "show Letter to the abbot".
  const who = story.pages.some(({ title }) => folded(title) === folded(whole)) ? [] : takeWhoAfter("to", words, scene);
  const typed = words.takeText();
  if (typed.toLowerCase() === "nothing") return { do: "show-players", handout: null, who: [] };
  const showable = story.targets.all.filter(({ kind }) => kind === "page" || kind === "picture");
  const found = oneOf<Target>(showable, ({ name }) => name, typed, "page or picture");
  const page = story.page(found.id);
  return {
    do: "show-players",
    handout: page ? pageHandout(context, page, key) : pictureHandout(context, found, caption),
    who,
  };
}

function readTableRoll(words: Words, context: Known, secret: boolean): Command {
  const { story, scene } = context;
  words.accept("on");
  const column = words.pluckValue("column")?.text;
  const here = storyState.page.of(partyOf(scene));
  const pages = words.next.startsWith("@")
    ? [takePage(words, context)]
    : story.pages.toSorted((a, b) => Number(b.id === here) - Number(a.id === here));
  const tables = pages.flatMap((page) => page.tables.map((table) => ({ id: "", page, table })));
  const typed = words.takeText();
  const found =
    tables.find(({ table }) => table.name === typed) ??
    oneOf(
      [...tables, ...SHIPPED_TABLES.filter(({ table }) => !tables.some((own) => own.table.name === table.name))],
      ({ table }) => table.name,
      typed,
      "table",
    );
  return {
    do: "roll-table",
    table: rollable(found.page === SHIPPED_PAGE ? SHIPPED_STORY : story, found, column),
    secret,
  };
}

/** `meet 3 @goblin 1 @ogre`, or a page's `encounter` block. */
function readMeet(words: Words, context: Known): Command {
  const start = words.takeEnding(/^start$/, 1) !== undefined;
  const arrival = (typed: string, rest: Partial<Arrival>): Arrival => ({
    block: oneOf(context.bestiary, ({ block }) => block.name, typed, "creature").block,
    ...{ count: 1, hidden: false, alias: "", round: null, side: "foes", ...rest },
  });
  const blank = { name: "", notes: "", ambush: null, hoards: [] };
  if (/^\d+$/.test(words.next)) {
    const arrivals: Arrival[] = [];
    while (!words.isEmpty) {
      const count = words.takeNumber("how many", 1, MAX_COMBATANTS);
      arrivals.push(arrival(words.take("a creature").text, { count }));
    }
    return { do: "run", encounter: { ...blank, arrivals }, start };
  }
  const { key, title, text, page } = takeCard(words, context, "encounter");
  const arrivals = readEncounter(text).map(({ count, name, ally, hidden }) => {
    const { id } =
      context.story.find(name, page, "creature") ?? refuse(`The bestiary has no creature called "${name}".`);
    return arrival(`@${id}`, {
      ...(/^\d+$/.test(count) ? { count: Number(count) } : { count: null, dice: count }),
      hidden,
      side: ally ? "party" : "foes",
    });
  });
  if (arrivals.length === 0) refuse(`${title} lists no creatures.`);
  return { do: "run", encounter: { ...blank, name: title, key, arrivals }, start };
}
