/** A phone reports in at each beat of its stream. Two missed beats, and it counts as away. */
const AWAY_AFTER_MS = 12_000;

/** When each phone was last heard. An open stream proves nothing, since a dropped Wi-Fi leaves it open for minutes. */
export class Presence {
  private readonly heard = new Map<string, number>();

  isHere(seatId: string): boolean {
    return Date.now() - (this.heard.get(seatId) ?? 0) < AWAY_AFTER_MS;
  }

  /** True if it was away until now. */
  hear(seatId: string): boolean {
    // The longest silent come first.
    for (const id of this.heard.keys()) {
      if (this.isHere(id)) break;
      this.heard.delete(id);
    }
    const wasAway = !this.heard.delete(seatId);
    this.heard.set(seatId, Date.now());
    return wasAway;
  }
}
