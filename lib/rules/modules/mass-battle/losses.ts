import { plural } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import { changeStatus } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import { addToCounter, setCounter } from "@/lib/rules/engine/state";
import type { Combatant, Creature, Status } from "@/lib/rules/engine/state";
import { oweMorale } from "./morale";
import { fallenOf, noteFallen } from "./regeneration";
import { BLASTED, FOUGHT, PARALYSED, roundOf, survivorsOf, unitOf, WOUNDS } from "./unit-state";

export interface Losses {
  figures: number;
  wounds: number;
  /** The figures are paralysed, and not killed. */
  paralysed?: boolean;
  magical?: boolean;
  /** By fire or acid. */
  burnt?: boolean;
  working: string;
}

/** A remainder of a quarter of a figure is a wound. */
export function lossesFrom(hitDice: number, perFigure: number): Pick<Losses, "figures" | "wounds"> {
  return { figures: Math.floor(hitDice / perFigure), wounds: Number((hitDice % perFigure) * 4 >= perFigure) };
}

export function takeLosses(play: CommandContext, who: Creature, losses: Losses): void {
  if (who.status !== "up") return;
  const [before, living] = [who.hp, survivorsOf(play, who)];
  let [figures, wounds] = [Math.max(0, before - losses.figures), who.counters[WOUNDS] ?? 0];
  for (let wound = 0; wound < losses.wounds && figures > 0; wound++)
    [figures, wounds] = wounds > 0 ? [figures - 1, wounds - 1] : [figures, 1];
  const lost = before - figures;
  who.hp = figures;
  setCounter(who.counters, WOUNDS, Math.min(wounds, figures));
  setCounter(who.counters, FOUGHT, roundOf(play));
  if (losses.paralysed) addToCounter(who.counters, PARALYSED, lost);
  else noteFallen(play, who, lost, losses);
  if (losses.magical && lost > 0) setCounter(who.counters, BLASTED, 1);

  const told = [
    lost > 0 && `${plural(lost, "figure")}${losses.paralysed ? " to paralysis" : ""}`,
    losses.wounds > 0 && who.counters[WOUNDS] && "a wound",
  ]
    .filter(Boolean)
    .join(" and ");
  const about = unitOf(play, who).individual ? "" : living - survivorsOf(play, who) || "";
  play.emit?.(
    seen(play, told ? "losses" : "no-losses", who, {
      facts: { told, about, left: figures },
      numbers: { working: losses.working },
    }),
  );
  if (figures === 0) changeStatus(play, who, statusOfUnit(who));
  else if (lost > 0) oweForLosses(play, who, before);
}

export function statusOfUnit(who: Combatant): Status {
  return who.hp > 0 ? "up" : fallenOf(who) + (who.counters[PARALYSED] ?? 0) > 0 ? "down" : "dead";
}

function oweForLosses(play: CommandContext, who: Creature, before: number): void {
  const { hp: began } = unitOf(play, who);
  const [was, now] = [1 - before / began, 1 - who.hp / began];
  if (was < 0.25 && now >= 0.25) oweMorale(play, who, "a quarter of its figures are lost");
  if (now >= 0.5) oweMorale(play, who, was < 0.5 ? "half of its figures are lost" : "more losses, past half");
}
