import { compileDice } from "@/lib/dice/compile";
import { explainDice } from "@/lib/dice/explain";
import { typedDice } from "@/lib/dice/source";
import type { DiceSource } from "@/lib/dice/source";
import { isRefusal, refuse } from "@/lib/refusal";
import type { Refusal } from "@/lib/refusal";
import { percent } from "@/lib/words";
import { switchOnUsedModules } from "./modules";
import { addCoins, addItem, dropFromStash, revealHoard, sellFromStash, splitCoins } from "./roster/stash";
import { attackOrder } from "./combat/attacks";
import { callForCheck } from "./prompts/called-checks";
import { characterById, editCharacter, enlist, reinstate, retire, setMarchingOrder } from "./roster/characters";
import type { Command, Given, Result, Who } from "./commands";
import { copyTable } from "./history/copy";
import { answerPrompt, lapsePrompts } from "./prompts/due-now";
import { secret, seen } from "./events";
import type { GameEvent } from "./events";
import { setHouseRule } from "./house-rules";
import { admitLate, moveBeside, rollInitiative, setInitiative, sharersOf } from "./turns/initiative";
import { describeFight, endFight, runEncounter, showPlayers, startFight } from "./turns/start-and-end";
import { checkMorale } from "./combat/morale";
import { applyToEach } from "./combat/targeted-commands";
import { bringParty, pauseFight, resumeFight } from "./turns/pausing";
import { adventurers, asCharacter, combatant, findCombatant, findPlace, heroesOf } from "./context";
import type { Audience, CommandContext, ReadContext } from "./context";
import { makeRequest } from "./prompts/player-requests";
import { rollFor } from "./rolls";
import { addCreatures, openFight } from "./roster/roster";
import type { Ruleset } from "./ruleset";
import { patchedSheet } from "./roster/sheets";
import type { Character, Id, StatBlock, Table } from "./state";
import { advance, nextTurn } from "./turns/turns";
import { correctDamage } from "./history/corrections";
import { playStory } from "./story/commands";
import type { RollableTable } from "./story/random-tables";

/** A command with whatever a person rolled for it. */
export interface Move {
  command: Command;
  faces?: number[];
  given?: Given;
  /** The player's request that this move carries out. */
  allows?: Id;
  /** The table of wandering monsters for where the party is. */
  wanderers?: RollableTable | undefined;
}

export interface EngineDeps {
  rules: Ruleset;
  dice: DiceSource;
  newId: () => Id;
  asks: boolean;
  audience?: Audience;
  bestiary?: readonly StatBlock[];
  /** Hears each event as it happens, even if the command is refused later. */
  listen?: (event: GameEvent) => void;
}

export type Applied = { ok: true; table: Table; events: GameEvent[]; result: Result } | { ok: false; refusal: Refusal };

/** The way into the rules. The table that it is given is never changed. */
export function applyMove(table: Table, move: Move, deps: EngineDeps): Applied {
  const events: GameEvent[] = [];
  const faces = [...(move.faces ?? [])];
  const play: CommandContext = {
    table: copyTable(table),
    rules: deps.rules,
    audience: deps.audience ?? "referee",
    dice: typedDice(faces, deps.dice),
    newId: deps.newId,
    bestiary: deps.bestiary ?? [],
    asks: deps.asks,
    given: move.given ?? null,
    faces,
    result: null,
    wanderers: move.wanderers,
    emit(event) {
      events.push(event);
      deps.listen?.(event);
    },
  };
  try {
    if (move.allows) play.table.prompts = play.table.prompts.filter(({ id }) => id !== move.allows);
    perform(play, move.command, move.faces !== undefined || move.given !== undefined);
    if (play.given)
      refuse(`That line has no roll for a${"total" in play.given ? " total" : "n outcome"} to stand in for.`);
    if (faces.length > 0 && faces.length === move.faces?.length)
      refuse("That line rolls no dice, so it takes no faces.");
    if (faces.length > 0) play.emit?.(secret(play, "faces-left", null, { facts: { faces: faces.join(" ") } }));
    showPlayers(play);
    return { ok: true, table: play.table, events, result: play.result };
  } catch (error) {
    if (isRefusal(error)) return { ok: false, refusal: error };
    throw error;
  }
}

/** Changes `play.table` in place, for callers that have made their own copy. */
function perform(play: CommandContext, command: Command, ownDice = false): void {
  dispatch(play, command, ownDice);
  play.rules = rulesUnder(play, play.table.fight?.ruleset);
  switchOnUsedModules(play, command);
  lapsePrompts(play);
  if (!play.table.fight?.started || play.table.fight.turn) return;
  advance(play);
  lapsePrompts(play);
}

function rulesUnder({ rules }: ReadContext, name: string | undefined): Ruleset {
  return rules.under?.(name) ?? rules;
}

/** Newcomers open a fight under their own rules, and cannot join one under others. */
function meetUnder(play: CommandContext, name: string | undefined): void {
  const running = play.rules;
  play.rules = rulesUnder(play, name);
  if (play.table.fight && play.table.fight.ruleset !== play.rules.name)
    refuse(
      `Those need ${play.rules.title} rules, and this fight is under ${running.title} rules. End it or pause it first.`,
    );
}

function dispatch(play: CommandContext, command: Command, ownDice: boolean): void {
  switch (command.do) {
    case "add":
      meetUnder(play, command.ruleset);
      admitLate(play, addCreatures(play, command.arrival));
      return command.start && !play.table.fight?.started ? startFight(play) : undefined;
    case "notebook":
      play.table.notebook = command.notebook;
      return play.emit?.(secret(play, "notebook", null));
    case "march":
      return setMarchingOrder(
        play,
        command.who.map(({ id }) => combatant(play, id)),
        command.place,
      );
    case "run":
      meetUnder(play, command.encounter.ruleset);
      runEncounter(play, command.encounter);
      return command.start && !play.table.fight?.started ? startFight(play) : undefined;
    case "go":
    case "show-players":
    case "roll-table":
    case "parcel":
    case "spring":
    case "mark":
      return playStory(play, command);
    case "enlist":
      return admitIfFighting(play, enlist(play, command.details).id);
    case "reinstate":
      return admitIfFighting(play, reinstate(play, command.character).id);
    case "edit":
      editCharacter(play, command.id, command.details);
      return admitIfFighting(play, command.id);
    case "patch":
      return editCharacter(play, command.id, {
        sheet: patchedSheet(play, characterById(play, command.id), command.patch),
      });
    case "request":
      return makeRequest(play, combatant(play, command.id), command.request);
    case "correct":
      return correctDamage(play, command.log, command.correction);
    case "pause":
    case "end":
      if (command.fight && command.fight !== play.table.fight?.id)
        refuse("That fight is no longer on the table.", "stale");
      return command.do === "pause" ? pauseFight(play) : endFight(play);
    case "resume":
      return resumeFight(play, command.id);
    case "party":
      return bringParty(play, command.id);
    case "jot":
    case "ruling":
      return play.emit?.(
        (command.do === "jot" ? secret : seen)(play, command.do, null, { facts: { text: command.text } }),
      );
    case "ask":
      if (command.remark) play.emit?.(secret(play, "remark", null, { facts: { text: command.remark } }));
      return callForCheck(play, charactersNamed(play, command.who) ?? adventurers(play), command.words);
    case "stash-split":
      return splitCoins(play, charactersNamed(play, command.who) ?? heroesOf(adventurers(play)), command.amount);
    case "retire":
      return retire(play, command.id);
    case "start":
      return startFight(play);

    case "next":
      return nextTurn(play, command.turn, command.group);
    case "title":
    case "notes":
      return describeFight(play, { [command.do === "title" ? "name" : "notes"]: command.text });
    case "describe-fight":
      return describeFight(play, command);
    case "house-rule":
      return setHouseRule(play, command.key, command.value);
    case "initiative":
      openFight(play);
      for (const { id, total } of command.calls) {
        const all = sharersOf(play, combatant(play, id));
        if (total === null) rollInitiative(play, all);
        else setInitiative(play, all, total);
      }
      return;
    case "move": {
      const movers = command.who.map(({ id }) => combatant(play, id));
      const other = combatant(play, command.other);
      for (const who of command.where === "after" ? movers.toReversed() : movers)
        moveBeside(play, who, command.where, other);
      return play.emit?.(secret(play, "moved", movers[0]!, { other, facts: { where: command.where } }));
    }
    case "answer":
      return answerPrompt(play, command.prompt, command.answer);
    case "roll":
      return rollInTheOpen(play, command);
    case "treasure":
      return play.rules.findHoard(play, command.type, command.untilSomething);
    case "stash-coins":
      return addCoins(play, command.amount);
    case "stash-item":
      return addItem(play, command.name);
    case "stash-sell":
      return sellFromStash(play, command.ids);
    case "stash-drop":
      return dropFromStash(play, command.id);
    case "stash-reveal":
      return revealHoard(play, command.id);
    case "attack":
      for (const id of new Set(command.who.map((who) => who.id))) {
        const attackers = command.who.filter((who) => who.id === id);
        play.rules.combat.attack(play, attackOrder(play, attackers, command.targets, command));
      }
      return;
    case "odds":
      return tellOdds(play, command);
    case "morale":
      return checkMorale(play, [...new Set(command.who.map(({ id }) => combatant(play, id)))], command.modifier);
    case "verb": {
      const who = command.who.map(({ id }) => combatant(play, id));
      return play.rules.verbs[command.verb]!.run(play, who, command.values);
    }
    default:
      return applyToEach(play, command.who, command, ownDice);
  }
}

function charactersNamed(play: CommandContext, named: Who[]): Character[] | null {
  return named.length > 0 ? named.map(({ id }) => asCharacter(play, combatant(play, id))) : null;
}

function admitIfFighting(play: CommandContext, id: Id): void {
  if (findPlace(play, { id })) admitLate(play, [combatant(play, id)]);
}

function rollInTheOpen(play: CommandContext, command: Extract<Command, { do: "roll" }>): void {
  const { tree, text, note } = compileDice(command.dice);
  const by = findCombatant(play, command.by) ?? null;
  const roll = { ...rollFor(play, by, command.dice, text), open: true };
  play.result = { total: roll.total };
  const facts = {
    dice: text,
    total: roll.total,
    note: command.note ?? note,
    meaning: /^[\dd +-]*$/i.test(text) ? "" : explainDice(tree),
  };
  play.emit?.((command.secret ? secret : seen)(play, by ? "rolls" : "roll", by, { facts, rolls: [roll] }));
}

function tellOdds(play: CommandContext, command: Extract<Command, { do: "odds" }>): void {
  const order = attackOrder(play, command.who, [command.target], command);
  const { target } = order.aims[0];
  const chance =
    play.rules.combat.chance(play, order) ?? refuse(`${target.name}'s defence is not known, so there are no odds.`);
  play.result = { chance };
  play.emit?.(
    secret(play, "odds", order.attacker, {
      other: target,
      facts: { chance: percent(chance, 1), working: play.rules.combat.working?.(play, order) ?? "" },
    }),
  );
}
