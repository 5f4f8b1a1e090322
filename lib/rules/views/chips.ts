import { dotted, listed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Chip } from "@/lib/rules/engine/cards";
import { describeEffectKind, describeEnding, isVisible } from "@/lib/rules/engine/combat/effects";
import { engagedWith } from "@/lib/rules/engine/combat/engagement";
import { FATAL_FAILURES } from "@/lib/rules/engine/combat/last-gasp";
import { findPlace, houseRule, isMob, knownName, nameOf, whoseTurn } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant, Effect } from "@/lib/rules/engine/state";
import { describeDose } from "@/lib/rules/modules/creature-powers/describe";
import { powerState } from "../modules/creature-powers/state";

const BROKEN = { fled: "Fled", surrendered: "Surrendered", refuses: "Refuses to fight" };

/** Everything worth a glance beside a name, as far as this audience may know it. */
export function chipsOf(scene: ReadContext, who: Combatant): Chip[] {
  const referee = scene.audience === "referee";
  if (who.status === "dead")
    return [{ text: powerState.statue.of(who) ? "A statue" : who.lastGasp?.fate || "Dead", tone: "plain" }];
  const place = findPlace(scene, who);
  const engaged = engagedWith(scene, who).filter((other) => referee || knownName(scene, other) !== null);
  const names = engaged.length > 2 ? `${engaged.length} foes` : listed(engaged.map((other) => nameOf(scene, other)));
  const { terms } = scene.rules.display;
  const heads = isMob(who) && who.mob.members.length;

  const all: (Chip | false | null | undefined)[] = [
    referee &&
      isMob(who) && {
        text: `${heads} of ${(who.maxHp ?? 0) / who.mob.each} left · ${who.mob.each} hp each`,
        tone: "plain",
      },
    place?.broken && {
      text: (place.broken === "fled" && terms?.fled) || BROKEN[place.broken],
      tone: "plain",
      public: true,
      clear: `${at(who)} return`,
    },
    who.lastGasp && {
      text: `Last gasp${who.lastGasp.fate ? `: ${who.lastGasp.fate}` : ""}`,
      tone: "bad",
      pips: { filled: who.lastGasp.failures, of: FATAL_FAILURES },
      public: true,
      clear: `${at(who)} no lastgasp`,
    },
    ...scene.rules.display.chips(scene, who),
    ...who.effects.map((effect) => effectChip(scene, who, effect)),
    who.temp > 0 && { text: `${who.temp} temporary hp`, tone: "good", clear: `${at(who)} temp 0` },
    place?.waiting && { text: place.waiting === "delay" ? "Delaying" : "Readied", tone: "good", public: true },
    who.status === "up" &&
      scene.table.fight?.turn?.lost &&
      whoseTurn(scene) === who && { text: "No actions this turn", tone: "bad" },
    place?.shoots && { text: "Shoots", tone: "plain", clear: `${at(who)} melee` },
    engaged.length > 0 && {
      text: `${terms?.engaged ?? "engaged"}: ${names}`,
      tone: "plain",
      public: true,
      clear: `${at(who)} free`,
    },
    place &&
      (place.side === "party") !== (who.kind === "character") && {
        text: place.side === "party" ? "Ally" : "Against the party",
        tone: "good",
        public: true,
      },
    ...(referee ? refereeChips(scene, who) : []),
  ];
  const chips = all.filter((chip): chip is Chip => Boolean(chip));
  if (referee) return chips;
  const showsHealth = houseRule(scene, "monster_health") !== "hidden";
  return chips
    .filter((chip) => who.kind === "character" || (chip.public && (showsHealth || !chip.health)))
    .map(({ text, tone, pips, condition }) => ({ text, tone, pips, condition }));
}

function effectChip(scene: ReadContext, who: Combatant, effect: Effect): Chip {
  const { what, mook } = effect;
  const known = scene.audience === "referee" || who.kind === "character";
  const carrier = mook === null ? "" : known ? `#${mook} ` : "One: ";
  return {
    text: dotted(
      carrier + describeEffectKind(what),
      known &&
        (effect.what.kind === "condition" && effect.what.degrees
          ? describeDose(scene, effect.what)
          : describeEnding(scene, effect.ends, who)),
    ),
    tone: "effect",
    public: isVisible(who, what),
    clear: `${at(who)} no ${at(effect)}`,
    ...(what.kind === "condition" && { condition: what.name }),
  };
}

function refereeChips(scene: ReadContext, who: Combatant): (Chip | false)[] {
  if (who.kind === "character") return [who.maxHp === null && who.status === "down" && { text: "Down", tone: "bad" }];
  const arrives = findPlace(scene, who)?.arrives ?? null;
  const known = who.knownAs ?? who.alias;
  return [
    who.hidden && { text: "Hidden from players", tone: "plain", clear: `${at(who)} show` },
    arrives !== null && { text: `arrives in round ${arrives}`, tone: "plain", clear: `${at(who)} join` },
    !who.hidden && known !== "" && known !== who.name && { text: `seen as ${known}`, tone: "plain" },
  ];
}
