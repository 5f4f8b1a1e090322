import type { Result } from "@/lib/rules/engine/commands";
import { findPlace, isMob, nameOf, whoseTurn } from "@/lib/rules/engine/context";
import type { Audience, ReadContext } from "@/lib/rules/engine/context";
import type { Combatant, Gauge } from "@/lib/rules/engine/state";
import { inOrder } from "@/lib/rules/engine/turns/lineup";
import { unitState } from "@/lib/rules/modules/mass-battle/state";
import { MASS_BATTLE } from "@/lib/rules/modules/mass-battle/unit";
import { chipsOf } from "@/lib/rules/views/chips";
import { asText, narrate } from "@/lib/rules/views/narrate";
import { playersScene, playersView } from "@/lib/rules/views/players";
import type { Script } from "./script";

interface Standing {
  name: string;
  status: "up" | "down" | "dead" | "fled";
  conditions: string[];
  lastGasp: number | null;
  /** Null where this audience is not told. */
  hp: number | null;
  maxHp: number | null;
  temp: number | null;
  alive?: number;
  figures?: number | null;
  wounds?: number | null;
}

/** What `tableside play --json` prints. */
export interface Report {
  round: number;
  turn: string | null;
  escalation: number;
  combatants: Standing[];
  result: Result;
  log: string[];
}

export function reportOf(script: Script, audience: Audience = "referee"): Report {
  const { table, rules } = script.scene;
  const log = narrate(rules, script.events, audience).map(asText);
  const escalation = (gauges: Gauge[]): number => gauges.find(({ key }) => key === "escalation")?.value ?? 0;

  if (audience === "referee") {
    const { scene, result } = script;
    const combatants = inOrder(scene).map((who) => standingOf(scene, who));
    return {
      round: table.fight?.round ?? 0,
      turn: whoseTurn(scene)?.name ?? null,
      escalation: escalation(rules.display.gauges(scene)),
      combatants,
      result,
      log,
    };
  }
  const scene = playersScene(table, table.partyId);
  const { fight, rows } = playersView(scene, []);
  const everyone = inOrder(scene);
  return {
    round: fight?.round ?? 0,
    turn: rows.find(({ id }) => id === fight?.turn)?.name ?? null,
    escalation: escalation(fight?.gauges ?? []),
    combatants: rows.flatMap(({ id }) => everyone.filter((who) => who.id === id).map((who) => standingOf(scene, who))),
    result: script.events.at(-1)?.public ? script.result : null,
    log,
  };
}

function standingOf(scene: ReadContext, who: Combatant): Standing {
  const open = who.maxHp !== null && (scene.audience === "referee" || who.kind === "character");
  return {
    name: nameOf(scene, who),
    hp: open ? who.hp : null,
    maxHp: open ? who.maxHp : null,
    temp: open ? who.temp : null,
    status: who.status !== "dead" && findPlace(scene, who)?.broken === "fled" ? "fled" : who.status,
    conditions: [...new Set(chipsOf(scene, who).flatMap(({ condition }) => condition ?? []))],
    lastGasp: who.lastGasp?.failures ?? null,
    ...(isMob(who) && { alive: who.mob.members.length }),
    ...(scene.rules.name === MASS_BATTLE && {
      figures: open ? who.hp : null,
      wounds: open ? unitState.wounds.of(who) : null,
    }),
  };
}
