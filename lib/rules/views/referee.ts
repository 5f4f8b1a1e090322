import type { CatalogueRow } from "@/lib/rules/engine/building";
import type { ActionGroup, Chip } from "@/lib/rules/engine/cards";
import { shownHp } from "@/lib/rules/engine/combat/hit-points";
import { pausedFights } from "@/lib/rules/engine/turns/pausing";
import { blockOf, findPlace, isMob, partyMembers, partyOf, whoseTurn } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant, Gauge, Id, Side, Status } from "@/lib/rules/engine/state";
import { phaseOf } from "@/lib/rules/engine/turns/turns";
import type { Stash } from "@/lib/rules/engine/roster/loot";
import { inOrder } from "../engine/turns/lineup";
import { cardView } from "./card";
import type { CardView } from "./card";
import { chipsOf } from "./chips";
import { promptViews } from "./prompts";
import type { PromptView } from "./prompts";
import type { CharacterNotes } from "@/lib/rules/engine/ruleset";
import { storyState } from "../engine/story/state";
import { type Face, faceOf } from "./tokens";
import { isSubdued } from "../engine/combat/captives";

export interface Row extends Face {
  id: Id;
  name: string;
  character: boolean;
  side: Side;
  initiative: number | null;
  brief: string;
  hp: { now: number; max: number } | null;
  /** Each mook's hit points, when it is a mob. */
  each: number | null;
  /** The numbers of its living mooks. */
  mooks: number[];
  status: Status;
  fled: boolean;
  /** Hidden, fled or yet to arrive. */
  offstage: boolean;
  shoots: boolean;
  engaged: Id[];
  chips: Chip[];
  /** Like creatures fold together under this, and are called `kind`. */
  group: string | null;
  kind: string;
  employerId: Id | null;
}

export interface TableView {
  fight: {
    id: Id;
    name: string;
    notes: string;
    started: boolean;
    round: number;
    turn: { id: Id; who: Id } | null;
    gauges: Gauge[];
    /** In a game of phases, all their names, and the one that is running. */
    phase: { id: Id; index: number; names: readonly string[]; hint: string } | null;
    /** One side has nobody left fighting. */
    decided: boolean;
  } | null;
  rows: Row[];
  /** Party members who are not in the fight. */
  bench: { id: Id; name: string }[];
  /** This party's fights that are waiting. */
  paused: { id: Id; name: string; round: number }[];
  card: CardView | null;
  prompts: PromptView[];
  actions: ActionGroup[];
  stash: Stash;
  houseRules: Record<string, string>;
  notebook: object | null;
  /** The items and powers that the referee has made or imported. */
  homebrew: CatalogueRow[];
  /** The fight on the table is one of units. */
  massBattle: boolean;
  story: StoryProgress;
  /** What the party panel shows. Null in a fight. */
  betweenFights: { notes: string[]; characters: Record<Id, CharacterNotes> } | null;
}

/** How far the party at the table has come in the pages. */
export interface StoryProgress {
  page: Id | null;
  visited: Id[];
  used: string[];
  /** The prepared encounters that are on the table. */
  fighting: string[];
  /** The handouts that are on screens now. `to` names a character whose phone alone has it. */
  showing: { id: Id; to: string | null }[];
}

export function refereeView(scene: ReadContext, portraits: Record<string, Id> = {}): TableView {
  const { table, rules } = scene;
  const { fight } = table;
  const rows = inOrder(scene).map((who) => ({ ...rowOf(scene, who), ...faceOf(scene, who, portraits) }));
  const acting = whoseTurn(scene);
  const following = fight?.turn && rules.schedule.following?.(scene);
  if (following) rows.find(({ id }) => id === following.id)!.chips.unshift({ text: "Acts next", tone: "plain" });
  const { phases } = rules.schedule;
  const phase = phaseOf(scene);
  const standing = new Set(
    fight?.places
      .filter(({ id, broken }) => !broken && rows.find((row) => row.id === id)?.status === "up")
      .filter(({ id }) => !fight.creatures.some((who) => who.id === id && isSubdued(who)))
      .map(({ side }) => side),
  );
  return {
    fight: fight && {
      id: fight.id,
      name: fight.name,
      notes: fight.notes,
      started: fight.started,
      round: fight.round,
      turn: fight.turn,
      gauges: rules.display.gauges(scene),
      phase:
        phase && phases
          ? { id: phase.id, index: phase.index, names: phases.names, hint: phases.hints[phase.index]! }
          : null,
      decided: fight.started && standing.size < 2,
    },
    rows,
    bench:
      fight && !phases
        ? partyMembers(scene)
            .filter((who) => !findPlace(scene, who) && who.status !== "dead")
            .map(({ id, name }) => ({ id, name }))
        : [],
    paused: pausedFights(scene).map(({ id, fight: { name, round } }) => ({ id, name, round })),
    card: acting ? cardView(scene, acting) : null,
    prompts: promptViews(scene, null),
    actions: rules.display.tableActions(scene),
    stash: partyOf(scene).stash,
    houseRules: table.houseRules,
    massBattle: phases !== undefined,
    notebook: rules.notebook?.schema.parse(table.notebook ?? {}) ?? null,
    homebrew: rules.display.homebrew?.(scene) ?? [],
    story: progressOf(scene),
    betweenFights: fight
      ? null
      : {
          notes: rules.display.partyNotes?.(scene) ?? [],
          characters: Object.fromEntries(
            partyMembers(scene).map((who) => [
              who.id,
              rules.display.betweenFights?.(scene, who) ?? { lines: [], badges: [] },
            ]),
          ),
        },
  };
}

function progressOf(scene: ReadContext): StoryProgress {
  const party = partyOf(scene);
  const alone = partyMembers(scene).map((who) => ({ id: storyState.showingTo.of(party, who.id), to: who.name }));
  return {
    page: storyState.page.of(party) || null,
    visited: Object.keys(storyState.visited.all(party)),
    used: Object.keys(storyState.used.all(party)),
    fighting: Object.keys(storyState.encounters.all(scene.table.fight)),
    showing: [{ id: storyState.showing.of(party), to: null }, ...alone].filter(({ id }) => id),
  };
}

function rowOf(scene: ReadContext, who: Combatant): Omit<Row, keyof Face> {
  const place = findPlace(scene, who);
  const creature = who.kind === "creature" ? who : null;
  return {
    id: who.id,
    name: who.name,
    character: !creature,
    side: place?.side ?? "party",
    initiative: place?.initiative ?? null,
    brief: scene.rules.display.brief(scene, who),
    hp: shownHp(who),
    each: isMob(who) ? who.mob.each : null,
    mooks: isMob(who) ? who.mob.members : [],
    status: who.status,
    fled: place?.broken === "fled",
    offstage: (creature?.hidden ?? false) || place?.broken === "fled" || (place?.arrives ?? null) !== null,
    shoots: place?.shoots ?? false,
    engaged: place?.engaged ?? [],
    chips: chipsOf(scene, who),
    group: creature && !creature.mob ? creature.group : null,
    kind: creature ? blockOf(scene, creature).name : who.name,
    employerId: who.kind === "character" ? who.employerId : null,
  };
}
