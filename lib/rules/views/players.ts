import type { Chip } from "../fight/cards";
import { findPlace, inOrder, isPresent, knownName, partyOf } from "../fight/play";
import type { Scene } from "../fight/play";
import type { Combatant, Gauge, Id, Status, Table } from "../fight/state";
import { rulesFor } from "../rulesets";
import type { Item } from "../treasure/loot";
import { cardView } from "./card";
import type { CardView } from "./card";
import { chipsOf, healthInWords } from "./chips";
import { promptViews } from "./prompts";
import type { PromptView } from "./prompts";

export interface PlayersRow {
  id: Id;
  name: string;
  status: Status | "fled";
  /** Only for characters. */
  hp: { now: number; max: number } | null;
  health: string;
  chips: Chip[];
}

export interface PlayersView {
  fight: { round: number; gauges: Gauge[]; turn: Id | null; next: Id | null } | null;
  rows: PlayersRow[];
  sheets: CardView[];
  prompts: PromptView[];
  stash: { coins: number; items: Item[] };
}

/** The table as one party may know it. Another party's fight is no part of that. */
export function playersScene(table: Table, partyId: Id): Scene {
  const own = table.partyId === partyId ? table : { ...table, partyId, fight: null, prompts: [] };
  return { table: own, rules: rulesFor(own), audience: "players" };
}

export function visibleCombatants(scene: Scene): Combatant[] {
  return inOrder(scene).filter((who) => knownName(scene, who) !== null);
}

/** Built only from what players may see, field by field. `mine` are the characters that this phone holds. */
export function playersView(whole: Scene, mine: Id[]): PlayersView {
  // A fight that is still being set up is the referee's own business.
  const scene = whole.table.fight?.started ? whole : { ...whole, table: { ...whole.table, fight: null } };
  const { fight, characters } = scene.table;
  const visible = visibleCombatants(scene);
  const turn = visible.findIndex(({ id }) => id === fight?.seen.who);
  const later = [...visible.slice(turn + 1), ...(scene.rules.schedule.rerolls ? [] : visible.slice(0, turn))];
  const { coins, items } = partyOf(scene).stash;

  return {
    fight: fight && {
      round: fight.seen.round,
      gauges: fight.seen.gauges,
      turn: visible[turn]?.id ?? null,
      next: turn < 0 ? null : (later.find((who) => isPresent(scene, who))?.id ?? null),
    },
    rows: visible.map((who) => ({
      id: who.id,
      name: knownName(scene, who) ?? "",
      status: who.status !== "dead" && findPlace(scene, who)?.broken === "fled" ? "fled" : who.status,
      hp: who.kind === "character" && who.maxHp !== null ? { now: who.hp, max: who.maxHp } : null,
      health: who.kind === "creature" ? healthInWords(who) : "",
      chips: chipsOf(scene, who),
    })),
    sheets: characters.filter(({ id }) => mine.includes(id)).map((who) => cardView(scene, who)),
    prompts: promptViews(scene, mine),
    stash: { coins, items: items.map(({ name, value }) => ({ name, value })) },
  };
}
