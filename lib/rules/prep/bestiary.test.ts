import { describe, expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { quoted } from "@/lib/words";
import { inOrder } from "../engine/turns/lineup";
import { shippedCreatures } from "./bestiary";
import { RULESETS } from "@/lib/rules/games";
import { atTable } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";
import { statBlockView } from "@/lib/rules/views/stat-block";

describe.each(RULESETS.map((rules) => [rules.name, rules]))("every %s creature", (name, rules) => {
  test.each(shippedCreatures(rules).map(({ id, block }) => [id, block]))(
    "%s fights for six rounds and dies",
    (id, block) => {
      const fight = atTable(
        name,
        `rule character_initiative auto; pc Ada hp=99999; pc Bo hp=99999; add 2 @${id}`,
        seededDice(id),
      );
      const foes = fight.table.fight.creatures.map((creature) => creature.name);
      if ("nastier" in rules.verbs) fight.play(`${quoted(foes[0])} nastier`);
      fight.play("start");

      while (fight.table.fight.round <= 6) {
        const { attacks, sections } = fight.card(fight.turn);
        const isUp = () => fight.body(fight.turn).status === "up";
        for (const { before, after, targets } of attacks)
          if (targets.length > 0 && isUp()) fight.run(`${before} @${targets[0].id} ${after}`);
        for (const { line } of sections.flatMap(({ rows }) => rows.flatMap(({ actions = [] }) => actions.slice(0, 1))))
          if (/ (?:use|cast) /.test(line) && isUp()) fight.run(line);
        for (let prompt; (prompt = promptViews(fight.scene, null)[0]);)
          fight.run(`${prompt.answer} ${prompt.kind === "morale-check" ? "skip" : ""}`);
        if (inOrder(fight.scene).every(({ status }) => status === "dead")) break;
        fight.play("next");
      }
      for (const foe of foes) fight.play(`${quoted(foe)} -999999`);

      expect(foes.map((foe) => fight.of(foe).status)).toEqual(foes.map(() => "dead"));
      expect(fight.report.log).toHaveLength(fight.events.length);
      expect(fight.log + JSON.stringify(statBlockView(rules, block))).not.toMatch(/undefined|NaN|\{\w+\}/);
    },
  );
});
