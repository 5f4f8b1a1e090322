import { refuse } from "@/lib/refusal";
import type { Who } from "@/lib/rules/engine/commands";
import { isMob, nameOf, partyMembers } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { inOrder } from "@/lib/rules/engine/turns/lineup";
import { visibleCombatants } from "@/lib/rules/views/players";
import { folded, listed } from "@/lib/words";
import { commaParts, unquoted } from "./words";
import type { Words } from "./words";

/** Everyone whom a line may name. For players, that is those they can see, by the names they know. */
export function nameable(scene: ReadContext): Combatant[] {
  return [
    ...new Set([...(scene.audience === "referee" ? inOrder(scene) : visibleCombatants(scene)), ...partyMembers(scene)]),
  ];
}

/** Each is compared with everyone at the table, before it is known whether the line is allowed. */
const MOST_NAMES = 60;

/** Reads `ada`, `g2`, `rat3`, `"Bog Basilisk"`, `g*`, `@id`, `ada:3`, or several of them with commas between. */
export function resolveWho(scene: ReadContext, list: string): Who[] {
  const parts = [...new Set(commaParts(list))];
  if (parts.filter((part) => !part.startsWith("@")).length > MOST_NAMES)
    refuse(`A list can have at most ${MOST_NAMES} typed names. A star stands for many, as in g*.`);
  const all = nameable(scene);
  const named = parts.flatMap((part) => {
    const [, name = part, count] = /^(.+):(\d{1,4})$/s.exec(part) ?? [];
    const found = resolveName(scene, all, name);
    return count === undefined ? found : found.map((who) => ({ ...who, count: Number(count) }));
  });
  if (named.length === 0) refuse("Name someone.");
  const seen = new Set<string>();
  return named.filter(({ id, mook }) => !seen.has(`${id} ${mook}`) && seen.add(`${id} ${mook}`));
}

/** The longest name that is typed without quotes, such as `bog basilisk 2`. */
const MOST_WORDS_IN_A_NAME = 5;

/** Takes a list of names. Later words join the last one where together they spell out someone's name. */
export function takeNames(words: Words, scene: ReadContext, needed: string): string {
  const list = words.takeList(needed);
  const last = commaParts(list).at(-1) ?? "";
  if (/^@|["“”*:]/.test(last)) return list;
  const all = nameable(scene).map((who) => ({ name: squeezed(nameOf(scene, who)), who }));
  const ahead = words.peek(MOST_WORDS_IN_A_NAME - 1);
  for (let count = ahead.length; count > 0; count--) {
    const more = ahead.slice(0, count);
    const typed = squeezed(last + more.join(""));
    const isMeant = ({ name, who }: (typeof all)[number]): boolean =>
      name === typed ||
      (who.kind === "creature" &&
        /^\d+$/.test(more.at(-1)!) &&
        (isMob(who) ? typed.replace(/\d+$/, "") : typed.replace(/1$/, "")) === name);
    if (more.includes("") || !all.some(isMeant)) continue;
    return list + more.map(() => words.take(needed).raw).join("");
  }
  return list;
}

export function resolveOne(scene: ReadContext, list: string): Who {
  const [who, ...more] = resolveWho(scene, list);
  return more.length === 0
    ? who!
    : refuse(`Only one can be named there, and "${unquoted(list)}" is ${more.length + 1}.`);
}

function resolveName(scene: ReadContext, all: Combatant[], raw: string): Who[] {
  const [, id, mook] = /^@([\w-]+)(?:#(\d+))?$/.exec(raw) ?? [];
  if (id) {
    const who = all.find((each) => each.id === id) ?? refuse("That combatant is no longer here.", "not-found");
    return [mook ? mookOf(scene, who, Number(mook)) : { id }];
  }

  const typed = unquoted(raw);
  const exact = all.filter((who) => folded(nameOf(scene, who)) === folded(typed));
  if (exact.length === 1) return [{ id: exact[0]!.id }];

  const every = raw.endsWith("*");
  const wanted = squeezed(every ? typed.slice(0, -1) : typed);
  const [, stem = "", number] = /^(.*?)#?(\d*)$/s.exec(wanted) ?? [];
  const fits = (name: string, who: Combatant): boolean => {
    if (!number || !stem) return name.startsWith(wanted);
    const own = /\d*$/.exec(name)![0];
    return (
      name.startsWith(stem) && (isMob(who) || Number(own || (who.kind === "creature" ? 1 : NaN)) === Number(number))
    );
  };
  // The start of a name beats the start of a later word in one.
  const [fromStart, fromWord] = [0, 1].map((skip) =>
    all.filter((who) =>
      tails(nameOf(scene, who))
        .slice(skip, skip ? undefined : 1)
        .some((name) => fits(name, who)),
    ),
  );
  const found = fromStart!.length > 0 ? fromStart! : fromWord!;
  // `rat3` means the mob called Rat, even beside a Rat B.
  const whole = found.filter(
    (who) => squeezed(nameOf(scene, who)) === wanted || (isMob(who) && squeezed(nameOf(scene, who)) === stem),
  );
  // `g2` means Goblin 2, even beside a mob of Goblin Rabble that has a second mook.
  const numbered = number ? found.filter((who) => !isMob(who)) : [];
  const matches = every ? found : ([whole, numbered].find(({ length }) => length === 1) ?? found);

  const names = (some: Combatant[]): string =>
    listed([...some.slice(0, 8).map((who) => nameOf(scene, who)), ...(some.length > 8 ? ["others"] : [])], "or");
  if (matches.length === 0 || (wanted === "" && !every))
    refuse(`Nobody here is called "${typed}". ${all.length > 0 ? `Try ${names(all)}.` : "Add someone first."}`);
  if (every) return matches.map((who) => ({ id: who.id }));
  if (matches.length > 1) refuse(`"${typed}" could be ${names(matches)}. For all of them, type ${typed}*.`);
  const [who] = matches as [Combatant];
  return [
    number && stem && isMob(who) && squeezed(nameOf(scene, who)) !== wanted
      ? mookOf(scene, who, Number(number))
      : { id: who.id },
  ];
}

function mookOf(scene: ReadContext, who: Combatant, mook: number): Who {
  const members = isMob(who) ? who.mob.members : [];
  if (members.includes(mook)) return { id: who.id, mook };
  const living =
    members.length > 12
      ? `${members.length} are left`
      : members.length > 0
        ? `The living are ${listed(members.map(String))}`
        : "None is left";
  return refuse(`${nameOf(scene, who)} has no mook ${mook}. ${living}.`);
}

function squeezed(name: string): string {
  return folded(name).replace(/\s+/g, "");
}

/** "Bog Basilisk 2" gives bogbasilisk2, basilisk2 and 2. */
function tails(name: string): string[] {
  const words = folded(name).split(/\s+/);
  return words.map((_, index) => words.slice(index).join(""));
}

/** Finds a bestiary entry or an encounter by its id, its name, its plural, or the start of its name. */
export function lookUp<Entry extends { id: string }>(
  entries: Entry[],
  nameOfEntry: (entry: Entry) => string,
  typed: string,
  noun: string,
): Entry | Entry[] {
  const wanted = folded(typed);
  const called = (test: (name: string) => boolean): Entry[] =>
    entries.filter((entry) => test(folded(nameOfEntry(entry))));
  if (typed.startsWith("@"))
    return entries.find(({ id }) => id === typed.slice(1)) ?? refuse(`That ${noun} no longer exists.`, "not-found");
  const [exact] = [...called((name) => name === wanted), ...called((name) => `${name}s` === wanted)];
  if (exact) return exact;
  const near =
    [called((name) => name.startsWith(wanted)), called((name) => name.includes(` ${wanted}`))].find(
      ({ length }) => length > 0,
    ) ?? [];
  return near.length === 1 ? near[0]! : near;
}
