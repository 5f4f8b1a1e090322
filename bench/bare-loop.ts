const HEROES = 4;
const EVERYONE = 10;
const hp = new Int32Array(EVERYONE);

function die(sides: number): number {
  return Math.floor(Math.random() * sides) + 1;
}

/** The standing one with the fewest hit points, or -1. */
function weakest(from: number, to: number): number {
  let found = -1;
  for (let who = from; who < to; who++) if (hp[who]! > 0 && (found < 0 || hp[who]! < hp[found]!)) found = who;
  return found;
}

/** The benchmark's fight with no rule but hitting and damage: the most that any engine could do. True if it is won. */
export function bareFight(): boolean {
  hp.fill(28, 0, HEROES).fill(15, HEROES);
  for (;;) {
    for (let who = 0; who < EVERYONE; who++) {
      if (hp[who]! <= 0) continue;
      const hero = who < HEROES;
      const target = hero ? weakest(HEROES, EVERYONE) : weakest(0, HEROES);
      if (target < 0) return hero;
      if (die(20) + 5 >= (hero ? 13 : 17)) hp[target]! -= hero ? die(8) + 3 : die(6) + 2;
    }
  }
}
