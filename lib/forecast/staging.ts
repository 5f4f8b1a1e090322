import { seededDice } from "@/lib/dice/source";
import type { DiceSource } from "@/lib/dice/source";
import { refuse } from "@/lib/refusal";
import type { Encounter } from "@/lib/rules/engine/commands";
import { copyTable } from "@/lib/rules/engine/history/copy";
import { setMaxHp } from "@/lib/rules/engine/combat/hit-points";
import { inOrder } from "@/lib/rules/engine/turns/lineup";
import { runEncounter } from "@/lib/rules/engine/turns/start-and-end";
import { nameForPlayers } from "@/lib/rules/engine/roster/naming";
import { pauseFight } from "@/lib/rules/engine/turns/pausing";
import { adventurers, blockOf, fightOf, findPlace, partyMembers, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Aiming } from "@/lib/rules/engine/ruleset";
import { freshParty } from "@/lib/rules/engine/state";
import type { Character, StatBlock, Table } from "@/lib/rules/engine/state";
import { rulesetNamed, rulesFor } from "@/lib/rules/games";
import { interned, internedText } from "./interning";
import { storyState } from "@/lib/rules/engine/story/state";

/** What is to be forecast. With no encounter, it is the fight on the table, as a script leaves it. */
export interface Scenario {
  table: Table;
  encounter: Encounter | null;
  /** Those that its creatures could summon. */
  bestiary?: StatBlock[];
  rested: boolean;
  aiming: Aiming;
  seed: string;
  /** Raised from another thread when nobody wants the answer any more. */
  unwanted?: Int32Array;
}

/** The table from which every one of the fights starts. */
export interface Stage
  extends Pick<CommandContext, "table" | "rules" | "audience" | "bestiary">, Pick<Scenario, "aiming" | "unwanted"> {
  /** The creatures have yet to roll what they roll on arrival, such as dire features. */
  unrolled: boolean;
  standIns: { name: string; label: string }[];
}

export function playOn(
  { table, rules, bestiary }: Pick<Stage, "table" | "rules" | "bestiary">,
  dice: DiceSource,
  emit: CommandContext["emit"] = null,
): CommandContext {
  let ids = 0;
  return {
    table,
    rules,
    audience: "referee",
    dice,
    newId: () => String(ids++),
    bestiary,
    emit,
    asks: false,
    simulated: true,
    given: null,
    result: null,
    lineup: undefined,
  };
}

export function stageOf(scenario: Scenario): Stage {
  const { encounter } = scenario;
  const { stage, play } = partyStageOf(scenario, encounter !== null);
  if (encounter) bringOn(play, interned(encounter));
  const sides = new Set(play.table.fight?.places.map(({ side }) => side));
  if (!sides.has("party")) refuse(NO_PARTY);
  if (!sides.has("foes")) refuse("There is nobody to fight. Add a creature.");
  play.rules.tactics.prepare?.(play);
  // Naming is the same in every fight, so it is done once.
  const fight = fightOf(play);
  const { started } = fight;
  fight.started = true;
  nameForPlayers(play, fight.creatures);
  fight.started = started;
  return stage;
}

export const NO_PARTY = "There is no party to forecast for. Add a character.";

/** What creatures roll on arrival is left, to be rolled afresh in each fight. */
export function bringOn(play: CommandContext, encounter: Encounter): void {
  const { rules } = play;
  if (encounter.ruleset) refuse(NO_MASS_BATTLE);
  play.rules = { ...rules, hooks: { ...rules.hooks, added: undefined } };
  runEncounter(play, { ...encounter, hoards: [] });
  play.rules = rules;
}

const NO_MASS_BATTLE = "A mass battle has no forecast.";

/** The party, ready for what is to come. With `isAhead`, a fight that is on the table is set aside. */
export function partyStageOf(
  { unwanted, ...scenario }: Scenario,
  isAhead: boolean,
): { stage: Stage; play: CommandContext } {
  const { table: given, bestiary = [], rested, aiming, seed } = interned({ ...scenario, encounter: null });
  const rules = rulesetNamed(given.ruleset);
  const table = copyTable(given);

  const play = playOn({ table, rules, bestiary }, seededDice(seed));
  if (!isAhead && rulesFor(table) !== rules) refuse(NO_MASS_BATTLE);
  let ids = 0;
  play.newId = () => internedText(`staged${ids++}`);

  if (isAhead && table.fight) pauseFight(play);
  clearTheRest(play);
  const standIns = table.characters.flatMap((who) => castStandIn(play, who));
  if (rested) rules.tactics.rest(play);
  return {
    stage: { table, rules, audience: "referee", bestiary, aiming, unwanted, unrolled: isAhead, standIns },
    play,
  };
}

/** Leaves only those who fight, since every fight copies what is left. */
function clearTheRest(play: CommandContext): void {
  const { table } = play;
  const { state, clock } = partyOf(play);
  delete state[storyState.owner];
  table.characters = [...new Set([...adventurers(play), ...partyMembers(play).filter((who) => findPlace(play, who))])];
  table.parties = [{ ...freshParty(table.partyId), state, clock }];
  table.paused = [];
  table.prompts = [];
}

function castStandIn(play: CommandContext, who: Character): Stage["standIns"] {
  if (who.maxHp === null) setMaxHp(play, who, play.rules.stats.maxHp(who.sheet));
  const standIn = play.rules.tactics.standIn(who.sheet);
  if (!standIn) return [];
  const isFromSheet = who.maxHp === null || who.maxHp === play.rules.stats.maxHp(who.sheet);
  who.sheet = standIn.sheet;
  if (isFromSheet) setMaxHp(play, who, play.rules.stats.maxHp(who.sheet));
  return [{ name: who.name, label: standIn.label }];
}

/** What the figures leave out, by whom it belongs to. The foes come first, since leaving theirs out flatters the party. */
export function unplayedOn(stage: Stage): { name: string; things: string[] }[] {
  const kinds = new Map(
    inOrder(stage)
      .toSorted((a, b) => Number(b.kind === "creature") - Number(a.kind === "creature"))
      .map((who) => [who.kind === "creature" ? blockOf(stage, who).name : who.name, who]),
  );
  return [...kinds]
    .map(([name, who]) => ({ name, things: [...new Set(stage.rules.tactics.unplayed(stage, who))] }))
    .filter(({ things }) => things.length > 0);
}
