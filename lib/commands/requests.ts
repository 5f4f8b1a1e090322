import { seededDice } from "@/lib/dice/source";
import { characterById } from "@/lib/rules/engine/roster/characters";
import type { Command, Who } from "@/lib/rules/engine/commands";
import { applyMove } from "@/lib/rules/engine/apply-move";
import type { Move } from "@/lib/rules/engine/apply-move";
import { combatant, houseRule, nameOf, partyOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { PlayerRequest } from "@/lib/rules/engine/prompts/player-requests";
import { describeChanges, patchedSheet } from "@/lib/rules/engine/roster/sheets";
import { listed, signed } from "@/lib/words";

/** A phone's move as it goes to the rules: itself, or a request for it where the referee wants to nod first. */
export function asTheCampaignAllows(scene: ReadContext, move: Move, line: string): Move {
  const { command } = move;
  const id = command.do === "patch" ? command.id : "who" in command ? command.who[0]!.id : null;
  if (houseRule(scene, "player_changes") !== "nod" || id === null || isHarmless(scene, command)) return move;

  // Tried on a copy, so that it is the player who hears of a mistake. What the dice say here is thrown away.
  const tried = applyMove(scene.table, move, { ...scene, dice: seededDice(0), newId: () => "tried", asks: true });
  if (!tried.ok) throw tried.refusal;
  const words =
    describe(scene, command) +
    (move.faces
      ? `, having rolled ${move.faces.join(" ")}`
      : move.given && "total" in move.given
        ? `, with a total of ${move.given.total}`
        : "");
  const request: PlayerRequest = command.do === "patch" ? { words, patch: command.patch } : { words, line };
  return { command: { do: "request", id, request } };
}

function isHarmless({ rules }: ReadContext, command: Command): boolean {
  if (command.do === "patch") return Object.keys(command.patch.sheet).every((key) => key === "notes");
  return command.do === "verb" && rules.verbs[command.verb]!.onlyRolls === true;
}

function describe(scene: ReadContext, command: Command): string {
  const names = (all: Who[]): string => listed(all.map(({ id }) => nameOf(scene, combatant(scene, id))));
  switch (command.do) {
    case "patch": {
      const who = characterById(scene, command.id);
      return `changes the sheet: ${describeChanges(scene, who.sheet, patchedSheet(scene, who, command.patch))}`;
    }
    case "damage":
      return `takes ${command.dice} ${command.type || "damage"}`;
    case "heal":
      return `heals ${command.dice}`;
    case "temp":
      return `gains ${command.dice} temporary hp`;
    case "coins":
      return `${command.amount < 0 ? "spends" : "gains"} ${Math.abs(command.amount)} gp`;
    case "take":
      return `takes ${partyOf(scene).stash.items.find(({ id }) => id === command.item)!.name} from the stash`;
    case "assist":
      return `helps ${names([{ id: command.target }])}`;
    case "attack": {
      const how = [
        command.name,
        ...(command.riders ?? []),
        command.modifier && signed(command.modifier),
        ...Object.keys(command.options),
      ].filter(Boolean);
      return `attacks ${names(command.targets)}${how.length > 0 ? ` (${how.join(", ")})` : ""}`;
    }
    case "verb":
      return `would ${[command.verb, ...command.words].join(" ")}${command.targets.length > 0 ? `, on ${names(command.targets)}` : ""}`;
    case "shoots":
      return command.shoots ? "shoots" : "stops shooting";
    default:
      return `would ${command.do}`;
  }
}
