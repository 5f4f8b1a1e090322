import { promptViews } from "@/lib/rules/views/prompts";
import { cardView } from "@/lib/rules/views/card";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { inOrder } from "@/lib/rules/engine/turns/lineup";
import { parseLine } from "@/lib/commands/parse";
import { seedOr } from "@/lib/testing/seed";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { previewLine } from "@/lib/commands/preview";
import { seededDice } from "@/lib/dice/source";
import { changesBetween } from "@/lib/rules/engine/history/changes";
import { takeBack } from "@/lib/rules/engine/history/undo";
import { rulesetNamed, RULESETS } from "./index";
import { OPENING, openingFor, randomLine, steps, tryLine } from "@/lib/rules/testing/random-fights";
import { atTable } from "@/lib/rules/testing/table";
import { narrate } from "@/lib/rules/views/narrate";
import { playersScene, playersView } from "@/lib/rules/views/players";
import { refereeView } from "@/lib/rules/views/referee";
import { withAnswers } from "@/lib/answers";

const RUNS = { seed: seedOr(2), numRuns: 40 };
const sentToPlayers = ({ table, events, scene }) => ({
  view: playersView(
    playersScene(table, "party"),
    table.characters.map(({ id }) => id),
  ),
  log: narrate(scene.rules, events, "players"),
});

/** A form that starts with nobody ticked has to be answered first. */
const isFilledIn = ({ values }) =>
  values.targets?.length !== 0 && values.heads === undefined && values.hd === undefined;

describe.each(RULESETS.map(({ name }) => name))("random %s fights", (ruleset) => {
  const check = (property) =>
    fc.assert(
      fc.property(
        steps,
        (plan) => void property(atTable(ruleset, openingFor(ruleset), seededDice(plan[0].join())), plan),
      ),
      RUNS,
    );

  test("undo is exact all the way back, and redo all the way forward", () => {
    check((fight, plan) => {
      const states = [structuredClone(fight.table)];
      for (const step of plan) {
        if (tryLine(fight, randomLine(fight.scene, step))) states.push(structuredClone(fight.table));
        else expect(fight.table).toEqual(states.at(-1));
      }
      expect(states.length).toBeGreaterThan(5);
      for (const state of states.toReversed().slice(1)) expect(fight.play("undo").table).toEqual(state);
      for (const state of states.slice(1)) expect(fight.play("redo").table).toEqual(state);
    });
  });

  test("undoing an older entry is refused, or leaves a table that still plays", () => {
    check((fight, plan) => {
      const history = [];
      for (const [index, step] of plan.entries()) {
        const before = fight.table;
        if (tryLine(fight, randomLine(fight.scene, step))) history.push(changesBetween(before, fight.table));
        if (index % 4 !== 3 || history.length === 0) continue;
        const taken = takeBack(fight.table, history.at(-1 - (step[1] % Math.min(6, history.length))), "undo");
        if (taken.ok) fight.table = taken.table;
        expect(JSON.stringify([refereeView(fight.scene), sentToPlayers(fight).view])).not.toMatch(/undefined|NaN/);
      }
    });
  });

  test("every event has a sentence, and a mob's pool always matches its mooks", () => {
    check((fight, plan) => {
      for (const step of plan) {
        tryLine(fight, randomLine(fight.scene, step));
        for (const { mob, hp } of fight.table.fight?.creatures ?? [])
          if (mob) expect(mob.members).toHaveLength(Math.ceil(hp / mob.each));
      }
      expect(fight.report.log).toHaveLength(fight.events.length);
      expect(fight.log).not.toMatch(/undefined|NaN|\{\w+\}/);
    });
  });

  test("a planted secret never reaches a player", () => {
    const numbers = `hp=7654 ${{ archmage: "ac=87 pd=87 md=87 attack=+93 init=+96", spellcraft: "hd=29", oangband: "ac=87 level=29" }[ruleset]}`;
    check((fight, plan) => {
      fight.play(
        `add Zzlurker ${numbers} hidden; add 2 Zztrue ${numbers} alias=Stranger; zztrue1 tag Zztag; title Zztitle; notes Zznotes; secret 1d6 Zzroll; treasure 9`,
      );
      const lurker = fight.body("Zzlurker").id;
      for (const step of plan) {
        const line = randomLine(fight.scene, step);
        if (!/ show$|stash reveal/.test(line)) tryLine(fight, line);
        const sent = sentToPlayers(fight);
        expect(JSON.stringify(sent.view)).not.toMatch(new RegExp(`Zz|7654|"${lurker}"|@${lurker}\\b`));
        expect(sent.view.stash.items).toEqual([]);
      }
      expect(JSON.stringify(sentToPlayers(fight).log)).not.toMatch(
        /Zz|7654|[ACPDM]{2} 87|93 attack|96 init|hit dice|hoard/,
      );
    });
  });

  test("every button that is offered is a line that parses", () => {
    const bestiary = shippedCreatures(rulesetNamed(ruleset));
    const play = (plan) => {
      const fight = atTable(ruleset, openingFor(ruleset), seededDice(plan[0].join()));
      for (const step of plan) {
        tryLine(fight, randomLine(fight.scene, step));
        const { scene } = fight;
        const all = inOrder(scene);
        const card =
          all.length > 0 ? cardView(scene, all[step[1] % all.length]) : { actions: [], sections: [], chips: [] };
        const groups = [
          ...card.actions,
          ...card.sections.flatMap(({ rows }) => rows),
          ...scene.rules.display.tableActions(scene),
        ];
        const buttons = [
          ...groups.flatMap(({ actions = [] }) => actions),
          ...promptViews(scene, null).flatMap(({ choices }) => choices),
        ];
        const lines = [
          ...buttons.flatMap(({ line, form }) =>
            !form ? line : isFilledIn(form) ? withAnswers(line, form.onlyChanges ? {} : form.values) : [],
          ),
          ...card.chips.flatMap(({ clear }) => clear ?? []),
        ];
        for (const line of lines)
          expect(() => parseLine(line, { scene, selected: [], bestiary, encounters: [] }), line).not.toThrow();
      }
    };
    fc.assert(fc.property(steps, play), { ...RUNS, numRuns: 10 });
  });

  test("any line is previewed without a crash, and changes nothing", () => {
    const words =
      'add pc ada rat3 o* o2 , : " 3 -7 +2 -1d6 hit attack nat rolled total pass until end start no mod tag dazed save hp=5 = @ # init on constructor __proto__ 99999999999'.split(
        " ",
      );
    const fight = atTable(ruleset, `${OPENING}; start`, seededDice(1));
    const before = structuredClone(fight.table);
    const context = { scene: fight.scene, selected: [fight.body("Ada").id], bestiary: [], encounters: [] };
    const word = fc.constantFrom(...words, ...Object.keys(fight.scene.rules.verbs));
    const line = fc
      .array(fc.tuple(word, fc.constantFrom(" ", " ", " ", "")), { maxLength: 6 })
      .map((parts) => parts.flat().join(""));
    fc.assert(
      fc.property(line, (typed) => typeof previewLine(typed, context).text === "string"),
      { seed: seedOr(3), numRuns: 10_000 },
    );
    expect(fight.table).toEqual(before);
  });
});
