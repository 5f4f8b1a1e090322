import { mapped } from "@/lib/mapped";
import { lineupOf } from "@/lib/rules/engine/turns/lineup";
import type { Entrant } from "@/lib/rules/engine/turns/lineup";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant, Side } from "@/lib/rules/engine/state";

interface Ranks {
  /** Those who can be attacked. */
  fighting: Combatant[];
  /** Someone is fighting, or yet to arrive. */
  held: boolean;
  /** Someone has fled or given up. */
  broken: boolean;
}

/** Who stands where in a simulated fight. Most turns change none of that, so it is surveyed only after those that do. */
export class Field {
  /** For each character, whether they have been off their feet. */
  readonly dropped: boolean[];
  private party = noRanks();
  private foes = noRanks();
  private gasping: Entrant[] = [];

  constructor(private readonly play: CommandContext) {
    this.dropped = mapped(play.table.characters, () => false);
  }

  isContested(): boolean {
    if (this.play.surveyed !== true) this.survey();
    return this.party.held && this.foes.held;
  }

  /** This and the rest are as `isContested` last found them. */
  holds(side: Side): boolean {
    return (side === "party" ? this.party : this.foes).held;
  }

  hasBroken(side: Side): boolean {
    return (side === "party" ? this.party : this.foes).broken;
  }
  against(side: Side): readonly Combatant[] {
    return (side === "party" ? this.foes : this.party).fighting;
  }

  gaspingBeside(helper: Entrant): Combatant | undefined {
    return this.gasping.length === 0
      ? undefined
      : this.gasping.find(
          ({ who, place }) => who !== helper.who && who.lastGasp !== null && place.side === helper.place.side,
        )?.who;
  }

  private survey(): void {
    const { play, dropped } = this;
    const party = (this.party = noRanks());
    const foes = (this.foes = noRanks());
    this.gasping = [];
    const { asAdded } = lineupOf(play);
    for (let index = 0; index < asAdded.length; index++) {
      const entrant = asAdded[index]!;
      const { who, place } = entrant;
      if (who.status !== "up") continue;
      if (who.lastGasp !== null) this.gasping.push(entrant);
      const ranks = place.side === "party" ? party : foes;
      if (place.broken !== null) ranks.broken = true;
      else {
        ranks.held = true;
        if (place.arrives === null) ranks.fighting.push(who);
      }
    }
    const { characters } = play.table;
    for (let index = 0; index < characters.length; index++)
      if (characters[index]!.status !== "up") dropped[index] = true;
    play.surveyed = true;
  }
}

function noRanks(): Ranks {
  return { fighting: [], held: false, broken: false };
}
