import type { ReadContext } from "@/lib/rules/engine/context";
import type { Who } from "@/lib/rules/engine/commands";
import type { Hazard } from "@/lib/rules/engine/story/hazards";
import { readHazard, type Card } from "@/lib/story/cards";
import { DICE, notationOf, readCheck } from "@/lib/story/rolls";
import { readSubjectLine } from "../subject-lines";
import { Words } from "../words";
import { refuse, isRefusal } from "@/lib/refusal";

/** The words of `ask` for a roll that is written either as a page would, or in the game's own words. */
export function askedRoll({ rules }: ReadContext, text: string): { words: string; remark?: string } {
  const written = readCheck(text);
  return (written && rules.checks.fromPage?.(written)) || { words: text.toLowerCase() };
}

const DAMAGE = new RegExp(
  String.raw`^(?:\d+ \((${DICE.source})\)|(${DICE.source}|\d{1,4}))(?: (?!damage|half)(\p{L}+))?(?: damage)?([,;]? \(?half (?:on|with|if) [\p{L} ]+\)?)?$`,
  "iu",
);

/** A line that is only half understood is refused, so that no wrong number is dealt. */
export function hazardOf(scene: ReadContext, { title, text }: Card, victims: Who[]): Hazard {
  const { attack, save, damage, effect } = readHazard(text);
  const unread = (label: string, example: string): never =>
    refuse(`The ${label} line of ${title} cannot be read. Write it like this: ${label}: ${example}`);
  if (!attack && !save && !damage && !effect)
    refuse(`${title} says nothing to roll. Give it lines that start with Attack:, Save:, Damage: or Effect:.`);
  const [, bonus, defence = ""] = attack
    ? (/^([+−-]\d{1,2}) vs\.? (\w+)$/i.exec(attack) ?? unread("Attack", "+8 vs PD"))
    : [];
  const [, average, dice = average, type = "", half] = damage
    ? (DAMAGE.exec(damage) ?? unread("Damage", "2d6 fire, half on a success"))
    : [];
  const asked = save ? askedRoll(scene, readCheck(save) || !readCheck(`${save} save`) ? save : `${save} save`) : null;
  return {
    title,
    attack: bonus ? { bonus: Number(notationOf(bonus)), defence: defence.toLowerCase() } : null,
    save: asked?.words ?? "",
    ...(asked?.remark && { remark: asked.remark }),
    damage: dice ? { dice: notationOf(dice), type: type.toLowerCase(), halved: half !== undefined } : null,
    effect: effect ? { text: effect, applied: conditionIn(scene, effect, victims) } : null,
  };
}

function conditionIn(scene: ReadContext, effect: string, victims: Who[]): NonNullable<Hazard["effect"]>["applied"] {
  const line = effect
    .toLowerCase()
    .replace(/[(),]/g, " ")
    .replace(/\b(?:(easy|hard) save|(save)) ends\b/, "$1$2")
    .replace(/^(\d+) ongoing/, "ongoing $1")
    .replace(/ (?:damage|for)\b/g, "");
  try {
    const command = readSubjectLine(new Words(line), scene, victims);
    return command.do === "add-effect" ? { do: command.do, what: command.what, duration: command.duration } : null;
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
