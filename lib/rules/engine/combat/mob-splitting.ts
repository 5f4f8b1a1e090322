import { refuse } from "@/lib/refusal";
import { copied } from "../history/copy";
import { seen } from "../events";
import { mobOf, numbered } from "./mobs";
import { mobName, nameForPlayers } from "../roster/naming";
import { blockOf, fightOf, placeOf } from "../context";
import type { CommandContext } from "../context";
import { checkRoom, takePlace } from "../roster/roster";
import { freshBody, MAX_COMBATANTS } from "../state";
import type { Combatant, Mob } from "../state";

/** The highest numbers leave, unhurt and with their own effects, as a mob with its own pool and initiative. */
export function splitMob(play: CommandContext, who: Combatant, count: number): void {
  const from = mobOf(play, who);
  const { each, members } = from.mob;
  if (count < 1 || count >= members.length) {
    refuse(
      members.length < 2
        ? `${from.name} has too few left to split.`
        : `${from.name} can spare from 1 to ${members.length - 1}.`,
    );
  }
  checkRoom(play, 1);
  const leaving = members.slice(-count);
  const id = play.newId();
  const mob: Mob = {
    ...from,
    ...freshBody(count * each),
    id,
    name: mobName(play, blockOf(play, from).name),
    group: id,
    knownAs: null,
    mob: { each, members: numbered(count) },
    state: copied(from.state),
    effects: from.effects
      .filter(({ mook }) => mook === null || leaving.includes(mook))
      .map((effect) => ({
        ...copied(effect),
        id: play.newId(),
        mook: effect.mook && leaving.indexOf(effect.mook) + 1,
      })),
  };
  from.mob.members = members.slice(0, -count);
  from.effects = from.effects.filter(({ mook }) => mook === null || !leaving.includes(mook));
  from.hp -= count * each;
  from.maxHp = (from.maxHp ?? 0) - count * each;

  const { side, arrives, shoots, turn } = placeOf(play, from);
  fightOf(play).creatures.push(mob);
  // Mooks that have had this round's turn get no second one.
  takePlace(play, mob, { side, arrives, shoots, turn: turn === "interrupted" ? "due" : turn });
  nameForPlayers(play, [mob]);
  play.emit?.(seen(play, "split", from, { other: mob, facts: { count } }));
}

export function reinforceMob(play: CommandContext, who: Combatant, count: number): void {
  const mob = mobOf(play, who);
  const { each, members } = mob.mob;
  if (count < 1 || members.length + count > MAX_COMBATANTS) refuse(`A mob holds from 1 to ${MAX_COMBATANTS} mooks.`);
  const highest = Math.max((mob.maxHp ?? 0) / each, ...members);
  members.push(...numbered(count).map((mook) => highest + mook));
  mob.hp += count * each;
  mob.maxHp = (mob.maxHp ?? 0) + count * each;
  mob.status = "up";
  play.emit?.(seen(play, "reinforced", mob, { facts: { count } }));
}
