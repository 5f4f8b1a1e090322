import {
  change,
  flag,
  freeText,
  integer,
  keyed,
  last,
  nameOfA,
  ON_TARGET,
  oneOf,
  optional,
  TARGET,
} from "@/lib/rules/engine/verbs/arguments";
import type { Arguments } from "@/lib/rules/engine/verbs/arguments";
import { refuse } from "@/lib/refusal";
import { secret, seen } from "@/lib/rules/engine/events";
import { admitLate } from "@/lib/rules/engine/turns/initiative";
import { adventurers, asCharacter, isMob, placeOf } from "@/lib/rules/engine/context";
import { addCreatures, keepBlock, removeFromFight } from "@/lib/rules/engine/roster/roster";
import type { Creature } from "@/lib/rules/engine/state";
import {
  firstTarget,
  forPlayers,
  onAnyone,
  onCharacter,
  onGroup,
  onlyRolls,
  onTable,
  targetIfAny,
} from "@/lib/rules/engine/verbs/verbs";
import type { Verb, VerbHandler } from "@/lib/rules/engine/verbs/verbs";
import { keysOf } from "@/lib/json";
import { BURROWING_SAVES, DIRE_FEATURES, TIERS } from "@/content/archmage/tables";
import { HAZARD, springHazard } from "@/lib/rules/games/archmage/combat/hazards";
import { copyAsTyped, forget, learn, link, takeFeat } from "./building/lines";
import { grab } from "./combat/attack-effects";
import { ESCALATION_SETTING, setEscalation } from "./combat/escalation";
import { dropHomebrew } from "./items/homebrew";
import { equip, EQUIPPED, GAINED, gainItem, NEW_ITEM, newItem, stow, unequip } from "./items/lines";
import { awardGold, rollLoot } from "./items/loot";
import { rollTrueItem } from "./items/rolled-items";
import { burrow, surface } from "./monsters/burrowing";
import {
  BACKGROUND,
  PLAIN_SAVE,
  rollIcons,
  rollSave,
  rollSkill,
  SKILL_CHECK,
  spendIcon,
  SPENT_ICON,
} from "./characters/checks";
import { addDireFeature } from "./monsters/dire";
import { stabilise } from "./combat/dying";
import { gainLevel } from "./characters/levels";
import { intercept, moveAway } from "./combat/movement";
import { regainCataloguePower, setOffer, useCataloguePower } from "./powers/using";
import { asMonster, monsterOf, sheetOf } from "./profile";
import { POTION_TIERS, rally, setRecoveries, spendRecovery, usePotion } from "./characters/recoveries";
import { fleeBattle, fullHealUp, quickRest } from "./characters/rests";
import { layAmbush } from "./combat/schedule";
import { usePower } from "./combat/traits";
import { regainUse, usableNamed } from "./combat/uses";
import { asMooks, levelled } from "./monsters/variants";
import { archmageState } from "./state";

function onMonster<Declared extends Arguments>(
  summary: string,
  declared: Declared,
  deed: VerbHandler<Creature, Declared>,
): Verb {
  return onAnyone(summary, declared, (play, who, values) => deed(play, asMonster(play, who), values));
}

export const verbs: Record<string, Verb> = {
  escalation: onTable(
    "Sets the escalation die, or stops it rising",
    { setting: ESCALATION_SETTING },
    (play, { setting }) => setEscalation(play, setting),
  ),
  rest: onTable("A quick rest, or a full heal-up", { kind: oneOf(["quick", "full"]) }, (play, { kind }) =>
    (kind === "quick" ? quickRest : fullHealUp)(play),
  ),
  retreat: onTable("The whole party flees, at the price of a campaign loss", {}, fleeBattle),
  icons: onTable("Rolls everyone's icon relationships", {}, (play) => {
    const related = adventurers(play).filter((who) => sheetOf(who).icons.length > 0);
    if (related.length === 0) refuse("Nobody has an icon relationship on their sheet.");
    related.forEach((who) => rollIcons(play, who));
  }),
  loot: onTable(
    "Rolls each character's loot for a full heal-up, gives its gold, or rolls a magic item that suits the party",
    { gold: flag("gold"), item: flag("item") },
    (play, { gold, item }) => {
      if (adventurers(play).length === 0) refuse("There is nobody to give it to.");
      (item ? rollTrueItem : gold ? awardGold : rollLoot)(play);
    },
  ),
  newitem: onTable("Makes a magic item of your own from a copy, and keeps it in the Library", NEW_ITEM, newItem),
  dropitem: onTable(
    "Takes an item or a power of your own out of the Library",
    { name: freeText("NAME") },
    (play, { name }) => dropHomebrew(play, name),
  ),

  rally: onCharacter("Spends a recovery; after the first in a battle it takes a save", {}, rally),
  recover: onCharacter("Spends a recovery", {}, (play, who) => spendRecovery(play, who)),
  recoveries: onCharacter(
    "Sets the recoveries left",
    { left: integer("the number of recoveries left", -999, 999) },
    (play, who, { left }) => setRecoveries(play, who, Math.max(0, left)),
  ),
  potion: onCharacter(
    "Drinks a healing potion, or gives one",
    { tier: optional(oneOf(POTION_TIERS, { usage: "TIER", loose: true }), undefined), targets: ON_TARGET },
    (play, who, { tier, targets }) => usePotion(play, who, asCharacter(play, targetIfAny(play, targets) ?? who), tier),
  ),
  stabilise: onCharacter(
    "A DC 10 Wisdom check to stop the dying getting worse",
    { targets: TARGET, background: BACKGROUND },
    (play, who, { targets, background }) =>
      stabilise(play, who, asCharacter(play, firstTarget(play, targets)), background),
  ),
  check: onlyRolls(onCharacter("A skill check", SKILL_CHECK, rollSkill)),
  save: onlyRolls(onAnyone("A plain save", PLAIN_SAVE, rollSave)),
  levelup: onCharacter("Gains a level", {}, gainLevel),
  learn: onCharacter(
    "Adds a talent, power or spell from the catalogue",
    {
      power: nameOfA("NAME"),
      slot: optional(keyed(integer("the slot’s level", 1, 9)), undefined),
      option: optional(keyed(freeText("NAME")), ""),
    },
    (play, who, { power, slot, option }) => learn(play, who, power, slot, option),
  ),
  forget: onCharacter("Gives one up, with its feats", { power: nameOfA("NAME") }, (play, who, { power }) =>
    forget(play, who, power),
  ),
  feat: onCharacter(
    "Adds a feat",
    { power: nameOfA("NAME"), tier: optional(last(oneOf(TIERS, { usage: "TIER" })), undefined) },
    (play, who, { power, tier }) => takeFeat(play, who, power, tier),
  ),
  homebrew: onCharacter(
    "Copies a catalogue entry into a typed power, to change under Edit",
    { power: nameOfA("NAME") },
    (play, who, { power }) => copyAsTyped(play, who, power),
  ),
  gain: onAnyone("Gives a magic item, or a power from the Library", GAINED, (play, who, gained) =>
    gainItem(play, asCharacter(play, who), gained),
  ),
  equip: onCharacter("Puts an item into use", EQUIPPED, equip),
  unequip: onCharacter("Puts an item away", { item: nameOfA("ITEM") }, (play, who, { item }) =>
    unequip(play, who, item),
  ),
  stow: onCharacter("Hands an item to the party’s stash", { item: nameOfA("ITEM") }, (play, who, { item }) =>
    stow(play, who, item),
  ),
  link: onCharacter(
    "Gives a typed sheet its class’s features, and the catalogue’s powers for those of the same name",
    {},
    link,
  ),
  offers: onCharacter(
    "Says whether a power’s offer is put to its player",
    { power: nameOfA("POWER"), habit: last(oneOf(["ask", "always", "never"])) },
    (play, who, { power, habit }) => setOffer(play, who, power, habit),
  ),
  spend: onCharacter("Spends an icon result", SPENT_ICON, (play, who, { face, icon, note }) =>
    spendIcon(play, who, face, icon, note),
  ),

  use: forPlayers(
    onAnyone(
      "Uses a power. An attack with no target is only marked as used",
      { power: nameOfA("POWER"), targets: ON_TARGET },
      (play, who, { power, targets }) =>
        void (useCataloguePower(play, who, power, targets) || usePower(play, who, power, targets)),
    ),
  ),
  regain: forPlayers(
    onAnyone("Gives back one use", { power: nameOfA("POWER") }, (play, who, { power }) => {
      if (regainCataloguePower(play, who, power)) return;
      const usable = usableNamed(play, who, power);
      regainUse(play, who, usable);
      play.emit?.(
        (who.kind === "character" ? seen : secret)(play, "recharged", who, { facts: { power: usable.name } }),
      );
    }),
  ),
  leave: forPlayers(onAnyone("Moves away without disengaging, and provokes", {}, moveAway)),
  intercept: forPlayers(
    onAnyone("Stops and engages someone moving past", { targets: TARGET }, (play, who, { targets }) =>
      intercept(play, who, firstTarget(play, targets)),
    ),
  ),
  grab: onAnyone("Grabs, until the engagement ends", { targets: TARGET }, (play, who, { targets }) => {
    const victim = firstTarget(play, targets);
    if (victim === who || who.status !== "up" || victim.status !== "up")
      refuse("A grab takes two combatants who are on their feet.");
    [who, victim].forEach((each) => placeOf(play, each));
    grab(play, who, victim, targets[0]?.mook ?? null);
  }),
  ambush: onAnyone("Before the start: WHO and the quickest ally act first", {}, layAmbush),
  burrow: onAnyone(
    "Digs in, on a save that depends on the ground",
    { ground: oneOf(keysOf(BURROWING_SAVES)) },
    (play, who, { ground }) => burrow(play, who, ground),
  ),
  surface: onAnyone("Comes one step closer to breaking out", {}, surface),
  hazard: onGroup("A trap or obstacle attacks", HAZARD, springHazard),

  nastier: onMonster(
    "Switches its nastier specials on or off",
    { state: optional(oneOf(["on", "off"]), "on") },
    (play, who, { state }) => {
      archmageState.nastier.set(who, state === "on");
      play.emit?.(secret(play, state === "on" ? "nastier" : "not-nastier", who));
    },
  ),
  dire: onMonster(
    "Adds a dire feature, rolled unless it is named",
    { feature: optional(nameOfA("FEATURE", DIRE_FEATURES), "") },
    (play, who, { feature }) => addDireFeature(play, who, feature),
  ),
  level: onMonster(
    "Levels it up or down, keeping its share of wounds",
    { levels: change("the levels to add", 999) },
    (play, who, { levels }) => {
      const before = monsterOf(play, who);
      const after = levelled(before, levels);
      const scale = (hp: number): number => Math.ceil((hp * after.hp) / before.hp);
      who.blockId = keepBlock(play, after);
      [who.hp, who.maxHp] = [scale(who.hp), scale(who.maxHp ?? 0)];
      if (isMob(who))
        [who.mob.each, who.hp] = [
          after.hp,
          Math.max(who.hp, (who.mob.members.length - 1) * after.hp + Math.sign(who.hp)),
        ];
      play.emit?.(secret(play, "levelled", who, { facts: { level: after.level } }));
    },
  ),
  mooks: onMonster(
    "Turns it into a mob of N mooks, each with a fifth of its hit points",
    { count: optional(integer("the number of mooks", 1, 999), 5) },
    (play, who, { count }) => {
      const block = { ...asMooks(monsterOf(play, who)), direRolls: 0 };
      const { side, arrives, initiative } = placeOf(play, who);
      removeFromFight(play, who);
      const mobs = addCreatures(play, { block, count, hidden: who.hidden, alias: who.alias, round: arrives, side });
      admitLate(play, mobs, initiative);
    },
  ),
};
