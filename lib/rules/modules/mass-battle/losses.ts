import { plural } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import { changeStatus } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant, Creature, Status } from "@/lib/rules/engine/state";
import { oweMorale } from "./morale";
import { fallenOf, noteFallen } from "./regeneration";
import { unitState } from "./state";
import { roundOf, survivorsOf, unitOf } from "./unit-state";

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
  let [figures, wounds] = [Math.max(0, before - losses.figures), unitState.wounds.of(who)];
  for (let wound = 0; wound < losses.wounds && figures > 0; wound++)
    [figures, wounds] = wounds > 0 ? [figures - 1, wounds - 1] : [figures, 1];
  const lost = before - figures;
  who.hp = figures;
  unitState.wounds.set(who, Math.min(wounds, figures));
  unitState.foughtInRound.set(who, roundOf(play));
  if (losses.paralysed) unitState.paralysed.add(who, lost);
  else noteFallen(play, who, lost, losses);
  if (losses.magical && lost > 0) unitState.lossesToMagic.set(who, true);

  const told = [
    lost > 0 && `${plural(lost, "figure")}${losses.paralysed ? " to paralysis" : ""}`,
    losses.wounds > 0 && unitState.wounds.of(who) && "a wound",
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
  return who.hp > 0 ? "up" : fallenOf(who) + unitState.paralysed.of(who) > 0 ? "down" : "dead";
}

function oweForLosses(play: CommandContext, who: Creature, before: number): void {
  const { hp: began } = unitOf(play, who);
  const [was, now] = [1 - before / began, 1 - who.hp / began];
  if (was < 0.25 && now >= 0.25) oweMorale(play, who, "a quarter of its figures are lost");
  if (now >= 0.5) oweMorale(play, who, was < 0.5 ? "half of its figures are lost" : "more losses, past half");
}
