import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { plural } from "@/lib/words";
import { breakEngagements } from "@/lib/rules/engine/combat/engagement";
import { rollFor } from "@/lib/rules/engine/rolls";
import { removeFromFight } from "@/lib/rules/engine/roster/roster";
import { chance, tell, total } from "./dice";
import { trapAdapterOf } from "./trap-adapter";

// Teleports, earthquakes and destruction. The app has no map, so it applies what they do to combatants.

export function teleport(play: CommandContext, who: Combatant, squares: number): void {
  tell(play, who, `is teleported ${plural(squares, "square")} away`);
  breakEngagements(play, who);
}

/** A quarter of the squares are struck. With no map, one that can move is taken to find a safe square. */
export function earthquake(play: CommandContext, centre: Combatant, caught: Combatant[]): void {
  const adapter = trapAdapterOf(play);
  for (const who of caught) {
    if (who === centre || who.status === "dead") continue;
    if (adapter.has(play, who, "passes walls") || !chance(play, 1, 4, "the earthquake")) {
      tell(play, who, "is unharmed by the earthquake");
      continue;
    }
    const roll = rollFor(play, null, adapter.has(play, who, "rooted") ? "5d80" : "4d8", "falling rock");
    adapter.damage(play, who, roll.total, "", [roll]);
  }
}

export function destruction(play: CommandContext, user: Combatant, caught: Combatant[]): void {
  const adapter = trapAdapterOf(play);
  for (const who of caught) {
    tell(play, who, who.kind === "creature" ? "vanishes in the destruction" : "is left standing in the ruin");
    if (who.kind === "creature") removeFromFight(play, who);
  }
  if (!adapter.has(play, user, "resists light")) adapter.status(play, user, "blind", total(play, "10+1d10", "turns"));
}
