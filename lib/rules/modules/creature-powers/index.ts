import { DEGREED } from "@/content/powers/conditions";
import type { Phrasebook } from "@/lib/rules/engine/events";
import { extended } from "@/lib/rules/engine/modules";
import { fightOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { RulesModule } from "../../engine/modules";
import { inOrder } from "../../engine/turns/lineup";
import { AVERTING } from "./gazes-and-throws";
import { addPowersToCard } from "./buttons";
import { letTimePass, nextSteady, payForSlowness } from "./graded-conditions";
import { powersField } from "./form";
import { powerState } from "./state";
import { bladeQuestion, brood, deathBurst, died, powerReady, struck, turnStarts, wounded } from "./triggers";
import { POWER_HOUSE_RULES, powersOf, secondsInRound } from "./readiness";
import { powerSave } from "./riders";
import { playPower, unplayedPowers } from "./tactics";
import { POWER_VERBS } from "./verbs";

const phrases: Phrasebook = {
  empowered: { says: "{who} (has|have) the powers of: {name}", detail: "{what}" },
  powerless: { says: "{who} (has|have) no powers now" },
  summons: { says: "{who} (summons|summon) help", detail: "[{trimmed} · ][{mana}]" },
  "stands-in": { says: "The bestiary has no {name}, so an instant creature stands in" },
  "catches-eye": { says: "{who} (catches|catch) {other}'s eye", tone: "bad" },
  "misses-eye": { says: "{who} (fails|fail) to catch {other}'s eye" },
  "no-eyes": { says: "{who}'s gaze is wasted on {other}" },
  breathes: { says: "{who} (breathes|breathe)[ {what}]", tone: "bad" },
  lobs: { says: "{who} (throws|throw) a {what}" },
  bursts: { says: "{who} (bursts|burst)", tone: "bad" },
  "goes-out": { says: "{who} (goes|go) out quietly" },
  "own-kind": { says: "{who} (is|are) of its kind, and unharmed" },
  aftermath: { says: "{text}" },
  splits: { says: "{who} splits in two", detail: "[{kept} hp and {hp} hp]", tone: "bad" },
  broods: { says: "Something crawls out of {who}", tone: "bad" },
  spared: { says: "{who} (is|are) spared: {what}" },
  withstands: { says: "{who} (saves|save) against {what}", tone: "good" },
  "gives-way": { says: "{who} (fails|fail) to save against {what}" },
  "score-drained": { says: "{who}'s {ability} is drained to {score}", tone: "bad" },
  eases: { says: "{who}: eases to {effect}" },
  elapses: { says: "{seconds} seconds pass" },
  "too-slow": { says: "{who} (is|are) too slow to act this turn" },
  runs: { says: "{who} (runs|run) in fright" },
  statue: { says: "A statue of {who} stands there, holding all that was carried" },
};

const inPlay = ({ table }: ReadContext): boolean => powerState.inFight.of(table.fight);

const conditions = {
  ...Object.fromEntries(Object.entries(DEGREED).map(([name, { does }]) => [name, does])),
  [AVERTING]: "−4 to attack, 1 worse AC, and no free blows",
  silenced: "Cannot summon",
};

export const creaturePowers: RulesModule = {
  key: "creature_powers",
  title: "Creature powers",
  help: "Warlock's breaths, gazes, summons and bursts, for any monster.",
  verbs: POWER_VERBS,
  conditions: Object.keys(conditions),
  houseRules: Object.keys(POWER_HOUSE_RULES),
  blockFields: [powersField.key],
  isInUse: inPlay,
  addTo: withCreaturePowers,
};

function withCreaturePowers(rules: Ruleset): Ruleset {
  const { display, schedule, stats, tactics } = rules;

  return extended(rules, {
    houseRules: POWER_HOUSE_RULES,
    state: [powerState],
    conditions,
    verbs: POWER_VERBS,
    prompts: [powerReady, powerSave, deathBurst, brood, bladeQuestion],
    phrases,
    hooks: {
      added(play, who) {
        if (powersOf(play, who).length > 0) powerState.inFight.set(fightOf(play), true);
      },
      turnStarts(play, who) {
        if (who.effects.length > 0) payForSlowness(play, who);
        if (inPlay(play)) turnStarts(play, who);
      },
      turnEnds(play, who) {
        if (who.effects.length > 0) letTimePass(play, who, secondsInRound(play));
      },
      timePasses(play, minutes) {
        if (!play.table.fight?.started) for (const who of inOrder(play)) letTimePass(play, who, minutes * 60);
      },
      wounded: (play, who, blow) => void (inPlay(play) && wounded(play, who, blow)),
      struck: (play, attacker, target) => void (inPlay(play) && struck(play, attacker, target)),
      died: (play, who, near) => void (inPlay(play) && died(play, who, near)),
      raised: (_, who) => powerState.statue.set(who, false),
    },
    stats: { ...stats, blockForm: stats.blockForm.toSpliced(-2, 0, powersField) },
    schedule: { ...schedule, nextUp: (play) => nextSteady(play, schedule.nextUp) },
    display: { ...display, card: (scene, who) => addPowersToCard(scene, who, display.card(scene, who)) },
    tactics: {
      ...tactics,
      takeTurn(play, up, foes, aiming) {
        if (!(inPlay(play) && playPower(play, up.who, foes, aiming))) tactics.takeTurn(play, up, foes, aiming);
      },
      unplayed: (scene, who) => [...tactics.unplayed(scene, who), ...unplayedPowers(scene, who)],
    },
  });
}
