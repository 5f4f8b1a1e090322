import { adventurers, partyOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { CharacterNotes } from "@/lib/rules/engine/ruleset";
import type { Character } from "@/lib/rules/engine/state";
import { describeSpan, dotted, plural } from "@/lib/words";
import { nextLevelAt } from "../characters/experience";
import { sheetOf } from "../numbers";
import { isLight } from "../characters/lights";
import { isBleeding } from "../combat/dying";

export function partyNotes(scene: ReadContext): string[] {
  const { timers, clock } = partyOf(scene);
  const lights = timers.filter(({ name }) => isLight(name));
  return [
    lights.map(({ name, at }) => `${name}: ${describeSpan(at - clock)} left`).join(", ") || "No light is burning",
    ...adventurers(scene)
      .filter(isBleeding)
      .map(({ name }) => `${name} is bleeding, and may die if time passes`),
  ];
}

export function betweenFights(_: ReadContext, who: Character): CharacterNotes {
  const sheet = sheetOf(who);
  const next = nextLevelAt(sheet);
  const carried = (thing: RegExp): number =>
    sheet.pack.reduce((sum, { name, count }) => sum + (thing.test(name) ? count : 0), 0);
  const experience = `${sheet.xp.toLocaleString("en")}${next ? ` of ${next.toLocaleString("en")}` : ""} XP`;
  const [torches, oil] = [carried(/^torch/i), carried(/\boil\b/i)];
  return {
    lines: [
      dotted(
        experience,
        plural(carried(/ration/i), "ration"),
        torches > 0 && plural(torches, "torch", "torches"),
        oil > 0 && `${oil} oil`,
      ),
    ],
    badges: [],
  };
}
