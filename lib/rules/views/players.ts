import type { Chip } from "@/lib/rules/engine/cards";
import { shownHp } from "@/lib/rules/engine/combat/hit-points";
import { findPlace, houseRule, isMob, isPresent, knownName, partyOf, sideOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant, Gauge, Id, Sheet, Side, Status, Table } from "@/lib/rules/engine/state";
import { phaseOf } from "@/lib/rules/engine/turns/turns";
import { rulesFor } from "@/lib/rules/games";
import type { Stash } from "@/lib/rules/engine/roster/loot";
import { inOrder } from "../engine/turns/lineup";
import { cardView } from "./card";
import type { CardView } from "./card";
import { chipsOf } from "./chips";
import { promptViews } from "./prompts";
import type { PromptView } from "./prompts";
import { type Face, faceOf } from "./tokens";

export interface PlayersRow extends Face {
  id: Id;
  name: string;
  side: Side;
  status: Status | "fled";
  /** For a creature, only if the campaign shows exact hit points. */
  hp: { now: number; max: number } | null;
  /** The share of its hit points that is left, as finely as players may know it. */
  share: number | null;
  health: string;
  chips: Chip[];
}

/** A character that this phone holds: as worked out, and as written. */
export type OwnSheet = CardView & { sheet: Sheet };
export interface PlayersView {
  fight: { round: number; phase: string | null; gauges: Gauge[]; turn: Id | null; next: Id | null } | null;
  rows: PlayersRow[];
  sheets: OwnSheet[];
  prompts: PromptView[];
  stash: { coins: number; items: (Stash["items"][number] & { about?: string | undefined })[] };
}

/** The table as one party may know it. Another party's fight is no part of that. */
export function playersScene(table: Table, partyId: Id): ReadContext {
  const own = table.partyId === partyId ? table : { ...table, partyId, fight: null, prompts: [] };
  return { table: own, rules: rulesFor(own), audience: "players" };
}

export function visibleCombatants(scene: ReadContext): Combatant[] {
  return inOrder(scene).filter((who) => knownName(scene, who) !== null);
}

/** Built only from what players may see, field by field. `mine` are the characters that this phone holds. */
export function playersView(whole: ReadContext, mine: Id[], portraits: Record<string, Id> = {}): PlayersView {
  // A fight that is still being set up is the referee's own business.
  const peace = { ...whole.table, fight: null };
  const scene = whole.table.fight?.started ? whole : { ...whole, table: peace, rules: rulesFor(peace) };
  const { fight, characters } = scene.table;
  const visible = visibleCombatants(scene);
  const turn = visible.findIndex(({ id }) => id === fight?.seen.who);
  const later = [...visible.slice(turn + 1), ...(scene.rules.schedule.rerolls ? [] : visible.slice(0, turn))];
  const { following } = scene.rules.schedule;
  const isOwedTurn = (who: Combatant): boolean => ["due", "interrupted"].includes(findPlace(scene, who)?.turn ?? "");
  const next =
    fight && following
      ? visible.find((who) => who === following(scene))
      : [...visible.slice(0, Math.max(0, turn)).filter(isOwedTurn), ...later].find((who) => isPresent(scene, who));
  const { coins, items } = partyOf(scene).stash;

  return {
    fight: fight && {
      round: fight.seen.round,
      phase: phaseOf(scene)?.name ?? null,
      gauges: fight.seen.gauges,
      turn: visible[turn]?.id ?? null,
      next: turn < 0 ? null : (next?.id ?? null),
    },
    rows: visible.map((who) => ({
      id: who.id,
      name: knownName(scene, who) ?? "",
      status: who.status !== "dead" && findPlace(scene, who)?.broken === "fled" ? "fled" : who.status,
      side: sideOf(scene, who),
      ...faceOf(scene, who, portraits),
      ...healthOf(scene, who),
      chips: chipsOf(scene, who),
    })),
    sheets: characters
      .filter(({ id }) => mine.includes(id))
      .map((who) => ({ ...cardView(scene, who), sheet: who.sheet })),
    prompts: promptViews(scene, mine),
    stash: {
      coins,
      items: items.map(({ id, name, value }) => ({
        id,
        name,
        value,
        about: scene.rules.display.aboutItem?.(scene, name) || undefined,
      })),
    },
  };
}

function healthOf(scene: ReadContext, who: Combatant): Pick<PlayersRow, "hp" | "share" | "health"> {
  const shown = who.kind === "character" ? "exact" : houseRule(scene, "monster_health");
  const heads = isMob(who) && who.status === "up" ? `${who.mob.members.length} left` : "";
  const hp = shownHp(who);
  if (!hp) return { hp, share: null, health: "" };
  const share = Math.max(0, Math.min(1, hp.now / hp.max));
  if (shown === "exact") return { hp, share, health: heads };
  const words = shown === "words" && who.status === "up" ? (share < 1 ? "Wounded" : "Unhurt") : "";
  return { hp: null, share: shown === "bar" ? Math.ceil(share * 5) / 5 : null, health: heads || words };
}
