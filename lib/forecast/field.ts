import { combatant, fightOf } from "@/lib/rules/fight/play";
import type { Play } from "@/lib/rules/fight/play";
import type { Combatant, Place, Side } from "@/lib/rules/fight/state";

/** Who stands where in a simulated fight. It is asked several times a turn, so it looks everyone up only once. */
export class Field {
  private readonly places: Place[];
  private everyone: Combatant[] = [];

  constructor(private readonly play: Play) {
    this.places = fightOf(play).places;
  }

  isContested(): boolean {
    return this.holds("party") && this.holds("foes");
  }

  /** The side has someone who is fighting, or yet to arrive. */
  holds(side: Side): boolean {
    const everyone = this.lookedUp();
    for (let index = 0; index < everyone.length; index++) {
      const place = this.places[index]!;
      if (place.side === side && place.broken === null && everyone[index]!.status === "up") return true;
    }
    return false;
  }

  /** Those whom this side can attack. */
  against(side: Side): Combatant[] {
    const everyone = this.lookedUp();
    const foes: Combatant[] = [];
    for (let index = 0; index < everyone.length; index++) {
      const place = this.places[index]!;
      const who = everyone[index]!;
      if (place.side !== side && place.broken === null && place.arrives === null && who.status === "up") foes.push(who);
    }
    return foes;
  }

  gaspingBeside(helper: Combatant, side: Side): Combatant | undefined {
    const everyone = this.lookedUp();
    for (let index = 0; index < everyone.length; index++) {
      const who = everyone[index]!;
      if (who.lastGasp !== null && who !== helper && who.status === "up" && this.places[index]!.side === side)
        return who;
    }
    return undefined;
  }

  /** In the order of their places. In a forecast creatures can join, and nobody is removed. */
  private lookedUp(): Combatant[] {
    if (this.everyone.length !== this.places.length) this.lookUp();
    return this.everyone;
  }

  private lookUp(): void {
    this.everyone = this.places.map(({ id }) => combatant(this.play, id));
  }
}
