import fc from "fast-check";
import { isRefusal } from "@/lib/refusal";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { inOrder } from "../engine/turns/lineup";
import { cardView } from "../views/card";
import { promptViews } from "../views/prompts";

/** Each step is a few numbers, which pick among whatever can be done at that moment. */
export const steps = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat()), {
  minLength: 40,
  maxLength: 120,
  size: "max",
});

export const OPENING =
  "pc Ada hp=40; pc Bo hp=25; pc Wick hp=9 employer=ada; pc Pat paper; add 5 Rat mook hp=4; add 3 Orc hp=12";

/** In Archmage, some of the party have powers from the catalogue, and so offers and stances. */
export const openingFor = (ruleset) =>
  ruleset === "archmage"
    ? `${["bard", "rogue", "sorcerer"].map((each) => `pc ${each} class=${each} level=5 pregen`).join("; ")}; ${OPENING}`
    : OPENING;

/** Typed lines, and every button that the screen would offer. */
export function randomLine(scene, [kind, first, second, number]) {
  const pick = (items, index) => items[index % items.length];
  const all = inOrder(scene);
  if (all.length === 0) return "add Orc hp=12";
  const [who, other] = [pick(all, first), pick(all, second)];
  const [me, you, n] = [`@${who.id}`, `@${other.id}`, 1 + (number % 15)];
  const mook = who.mob?.members.length ? `${me}#${pick(who.mob.members, number)}` : me;
  const duration = pick(["", "save", "hard", "2", "battle", `until start ${you}`, `until end ${you}`], number);
  const card = cardView(scene, who);
  const buttons = [
    ...card.actions,
    ...card.sections.flatMap(({ rows }) => rows),
    ...scene.rules.display.tableActions(scene),
  ].flatMap(({ actions = [] }) => actions);
  const prompt = pick(promptViews(scene, null), number);
  const attack = pick(card.attacks, number);
  const advance = scene.table.fight?.started ? "next" : "start";

  const lines = [
    ...[advance, advance, advance, advance, "next group"],
    ...Array(3).fill(
      prompt
        ? pick(
            [prompt.answer, prompt.answer, `${prompt.answer} skip`, ...prompt.choices.map(({ line }) => line)],
            first,
          )
        : advance,
    ),
    ...Array(3).fill(attack ? `${attack.before} ${you} ${attack.after}` : advance),
    ...Array(4).fill(pick(buttons, number)?.line ?? advance),
    `${mook} -${n}`,
    `${me},${you} -2d6 fire`,
    `${me} +${n}`,
    `${me} temp ${n}`,
    `${me} hp ${n}`,
    `${me} hit ${n + 8} ${n}`,
    `${mook} ${pick(Object.keys(scene.rules.conditions), second)} ${duration}`,
    `${mook} ongoing ${n} acid`,
    `${me} mod -2 attacks ${duration}`,
    `${me} init ${n}`,
    `${me} before ${you}`,
    `${me} delay`,
    `${me} act`,
    `${me} lastgasp stone`,
    `add ${1 + (number % 3)} @${pick(shippedCreatures(scene.rules), first).id} ${pick(["", "hidden", "round=3"], second)}`,
    `treasure ${5 + (number % 5)}`,
    "roll 2d6",
    pick(
      [
        "end",
        "rule morale_prompts on",
        "rule character_saves auto",
        "stash +5",
        "stash split",
        "ask dex",
        "pause",
        `resume @${scene.table.paused[0]?.id}`,
        `pc Cy${n}`,
      ],
      number,
    ),
  ];
  return pick(lines, kind);
}

/** False when the line is refused, which is a proper answer. Any other error is a fault. */
export function tryLine(script, line) {
  try {
    script.run(line);
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw new Error(`"${line}" crashed`, { cause: error });
  }
}
