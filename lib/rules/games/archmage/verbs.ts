import { refuse } from "@/lib/refusal";
import { secret, seen } from "@/lib/rules/engine/events";
import { admitLate } from "@/lib/rules/engine/turns/initiative";
import { adventurers, asCharacter, isMob, placeOf } from "@/lib/rules/engine/context";
import { addCreatures, keepBlock, removeFromFight } from "@/lib/rules/engine/roster/roster";
import type { Verb } from "@/lib/rules/engine/ruleset";
import type { Creature } from "@/lib/rules/engine/state";
import { onAnyone, onCharacter, onlyRolls, onTable, said, target, whole } from "@/lib/rules/engine/verbs/verbs";
import type { VerbHandler } from "@/lib/rules/engine/verbs/verbs";
import { grab } from "./combat/attack-effects";
import { setEscalation } from "./combat/escalation";
import { burrow, surface } from "./monsters/burrowing";
import { rollIcons, rollSave, rollSkill, spendIcon, springHazard } from "./characters/checks";
import { addDireFeature } from "./monsters/dire";
import { stabilise } from "./combat/dying";
import { gainLevel } from "./characters/levels";
import { intercept, moveAway } from "./combat/movement";
import { asMonster, monsterOf, sheetOf } from "./profile";
import { rally, setRecoveries, spendRecovery, usePotion } from "./characters/recoveries";
import { awardGold, fleeBattle, fullHealUp, quickRest, rollLoot } from "./characters/rests";
import { layAmbush } from "./combat/schedule";
import { usePower } from "./combat/traits";
import { regainUse, usableNamed } from "./combat/uses";
import { asMooks, levelled } from "./monsters/variants";
import { archmageState } from "./state";

function onMonster(usage: string, summary: string, deed: VerbHandler<Creature>): Verb {
  return onAnyone(usage, summary, (play, who, call) => deed(play, asMonster(play, who), call));
}

export const verbs: Record<string, Verb> = {
  escalation: onTable("escalation N|+1|-1|hold|free", "Sets the escalation die, or stops it rising", setEscalation),
  rest: onTable("rest quick|full", "A quick rest, or a full heal-up", (play, word) => {
    if (word !== "quick" && word !== "full") refuse("Say which: rest quick, or rest full.");
    (word === "quick" ? quickRest : fullHealUp)(play);
  }),
  retreat: onTable("retreat", "The whole party flees, at the price of a campaign loss", fleeBattle),
  icons: onTable("icons", "Rolls everyone's icon relationships", (play) => {
    const related = adventurers(play).filter((who) => sheetOf(who).icons.length > 0);
    if (related.length === 0) refuse("Nobody has an icon relationship on their sheet.");
    related.forEach((who) => rollIcons(play, who));
  }),
  loot: onTable("loot [gold]", "Rolls each character's loot for a full heal-up, or gives its gold", (play, word) => {
    if (word !== "" && word !== "gold") refuse("Type loot to roll, or loot gold for the gold.");
    if (adventurers(play).length === 0) refuse("There is nobody to give it to.");
    (word === "gold" ? awardGold : rollLoot)(play);
  }),

  rally: onCharacter("WHO rally", "Spends a recovery; after the first in a battle it takes a save", rally),
  recover: onCharacter("WHO recover", "Spends a recovery", (play, who) => spendRecovery(play, who)),
  recoveries: onCharacter("WHO recoveries N", "Sets the recoveries left", (play, who, call) =>
    setRecoveries(play, who, Math.max(0, whole(call, "the number of recoveries left"))),
  ),
  potion: onCharacter("WHO potion [tier] [on TARGET]", "Drinks a healing potion, or gives one", (play, who, call) =>
    usePotion(
      play,
      who,
      call.targets.length > 0 ? asCharacter(play, target(play, call)) : who,
      said(call) || undefined,
    ),
  ),
  stabilise: onCharacter(
    "WHO stabilise TARGET [background]",
    "A DC 10 Wisdom check to stop the dying getting worse",
    (play, who, call) => stabilise(play, who, asCharacter(play, target(play, call)), said(call)),
  ),
  check: onlyRolls(
    onCharacter("WHO check ABILITY [background] [DC]", "A skill check", (play, who, { words }) =>
      rollSkill(play, who, words),
    ),
  ),
  save: onlyRolls(
    onAnyone("WHO save [easy|hard]", "A plain save", (play, who, call) => rollSave(play, who, said(call))),
  ),
  levelup: onCharacter("WHO levelup", "Gains a level", gainLevel),
  spend: onCharacter("WHO spend 5|6 ICON", "Spends an icon result", (play, who, { words }) =>
    spendIcon(play, who, words),
  ),

  use: onAnyone(
    "WHO use POWER [on TARGET]",
    "Uses a power that is not rolled here",
    (play, who, call) => usePower(play, who, said(call), call.targets),
    true,
  ),
  regain: onAnyone(
    "WHO regain POWER",
    "Gives back one use",
    (play, who, call) => {
      const usable = usableNamed(play, who, said(call));
      regainUse(play, who, usable);
      play.emit?.(
        (who.kind === "character" ? seen : secret)(play, "recharged", who, { facts: { power: usable.name } }),
      );
    },
    true,
  ),
  leave: onAnyone("WHO leave", "Moves away without disengaging, and provokes", moveAway, true),
  intercept: onAnyone(
    "WHO intercept TARGET",
    "Stops and engages someone moving past",
    (play, who, call) => intercept(play, who, target(play, call)),
    true,
  ),
  grab: onAnyone("WHO grab TARGET", "Grabs, until the engagement ends", (play, who, call) => {
    const victim = target(play, call);
    if (victim === who || who.status !== "up" || victim.status !== "up")
      refuse("A grab takes two combatants who are on their feet.");
    [who, victim].forEach((each) => placeOf(play, each));
    grab(play, who, victim, call.targets[0]?.mook ?? null);
  }),
  ambush: onAnyone("WHO ambush", "Before the start: WHO and the quickest ally act first", layAmbush),
  burrow: onAnyone("WHO burrow soft|packed|rock", "Digs in, on a save that depends on the ground", (play, who, call) =>
    burrow(play, who, said(call)),
  ),
  surface: onAnyone("WHO surface", "Comes one step closer to breaking out", surface),
  hazard: {
    usage: "WHO hazard [tier] [normal|hard|ridiculous] [ac|pd|md] [harsh]",
    summary: "A trap or obstacle attacks",
    names: "subject",
    run: (play, { who, words }) => springHazard(play, who, words),
  },

  nastier: onMonster("WHO nastier [off]", "Switches its nastier specials on or off", (play, who, call) => {
    const on = said(call) !== "off";
    archmageState.nastier.set(who, on);
    play.emit?.(secret(play, on ? "nastier" : "not-nastier", who));
  }),
  dire: onMonster("WHO dire [feature]", "Adds a dire feature, rolled unless it is named", (play, who, call) =>
    addDireFeature(play, who, said(call)),
  ),
  level: onMonster("WHO level +N|-N", "Levels it up or down, keeping its share of wounds", (play, who, call) => {
    if (!/^[+-]/.test(said(call))) refuse("Give the levels to add, as in level +2.");
    const before = monsterOf(play, who);
    const after = levelled(before, whole(call, "the levels to add, as in level +2"));
    const scale = (hp: number): number => Math.ceil((hp * after.hp) / before.hp);
    who.blockId = keepBlock(play, after);
    [who.hp, who.maxHp] = [scale(who.hp), scale(who.maxHp ?? 0)];
    if (isMob(who))
      [who.mob.each, who.hp] = [
        after.hp,
        Math.max(who.hp, (who.mob.members.length - 1) * after.hp + Math.sign(who.hp)),
      ];
    play.emit?.(secret(play, "levelled", who, { facts: { level: after.level } }));
  }),
  mooks: onMonster(
    "WHO mooks [N]",
    "Turns it into a mob of N mooks, each with a fifth of its hit points",
    (play, who, call) => {
      const count = said(call) ? whole(call, "the number of mooks") : 5;
      const block = { ...asMooks(monsterOf(play, who)), direRolls: 0 };
      const { side, arrives, initiative } = placeOf(play, who);
      removeFromFight(play, who);
      const mobs = addCreatures(play, { block, count, hidden: who.hidden, alias: who.alias, round: arrives, side });
      admitLate(play, mobs, initiative);
    },
  ),
};
