import { reportOf } from "@/lib/commands/report";
import { Script } from "@/lib/commands/script";
import { applyMove } from "@/lib/rules/engine/apply-move";
import { whoseTurn } from "@/lib/rules/engine/context";
import { inOrder } from "../engine/turns/lineup";
import { cardView } from "../views/card";
import { chipsOf } from "../views/chips";
import { promptViews } from "../views/prompts";

/** A table played by real command lines. A die that the test did not give fails the test. */
class TestTable extends Script {
  ownIds = 0;

  play(lines) {
    for (const line of lines.split(/[\n;]/)) if (line.trim()) this.run(line.trim());
    return this;
  }

  /** For stat blocks and sheets that no line can improvise. */
  apply(command, faces = []) {
    const dice = () => faces.shift();
    const applied = applyMove(
      this.table,
      { command },
      { rules: this.scene.rules, dice, newId: () => `own${++this.ownIds}`, asks: false },
    );
    if (!applied.ok) throw applied.refusal;
    this.table = applied.table;
    return this;
  }

  creature(data, count = 1) {
    const block = this.scene.rules.stats.block.parse(data);
    return this.apply({ do: "add", arrival: { block, count, hidden: false, alias: "", round: null, side: "foes" } });
  }

  character(name, data) {
    const sheet = this.scene.rules.stats.sheet.parse(data);
    return this.apply({
      do: "enlist",
      details: { name, player: "", paper: false, absent: false, partyId: "party", employerId: null, notes: "", sheet },
    });
  }

  get report() {
    return reportOf(this);
  }

  get turn() {
    return whoseTurn(this.scene)?.name ?? null;
  }

  get order() {
    return this.report.combatants.map(({ name }) => name);
  }

  get last() {
    return this.report.log.at(-1);
  }

  get log() {
    return this.report.log.join("\n");
  }

  get due() {
    return promptViews(this.scene, null).map(({ title }) => title);
  }

  of(name) {
    return this.report.combatants.find((each) => each.name === name);
  }

  body(name) {
    return inOrder(this.scene).find((each) => each.name === name);
  }

  chips(name) {
    return chipsOf(this.scene, this.body(name)).map(({ text }) => text);
  }

  /** Its chips, but for whom it is engaged with. */
  states(name) {
    return this.chips(name).filter((chip) => !chip.startsWith("engaged"));
  }

  card(name) {
    return cardView(this.scene, this.body(name));
  }

  stats(name) {
    return Object.fromEntries(this.card(name).stats.map(({ label, value }) => [label, value]));
  }

  /** The bonus that its first attack has just now. */
  attackBonus(name) {
    return Number(/[+−]\d+(?= vs)/.exec(this.card(name).attacks[0].summary)[0].replace("−", "-"));
  }
}

function noDice(sides, label) {
  throw new Error(`The test gave no face for a d${sides} (${label}).`);
}

export const archmage = (lines = "", dice = noDice) => new TestTable("archmage", dice).play(lines);
export const scripted = (ruleset, lines = "", dice = noDice) => new TestTable(ruleset, dice).play(lines);
export const spellcraft = (lines = "", dice = noDice) => new TestTable("spellcraft", dice).play(lines);

/** With people at hand, so that rolls wait under Due now. */
export const atTable = (ruleset, lines = "", dice = noDice) => new TestTable(ruleset, dice, true).play(lines);
