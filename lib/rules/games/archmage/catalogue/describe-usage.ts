import { formulaInWords } from "./formulas";
import type { KnownTrigger } from "./known";
import type { Formula } from "./vocabulary";

/** Such as "twice a battle" or "costs 2 command points". */
export function describeUsage(trigger: KnownTrigger): string {
  const { usage = "at-will", uses = 1, spare, recharge = 16, pool, cost, kept, counter, known } = trigger;
  const say = (formula: Formula): string => formulaInWords(formula, known.numbers);
  if (counter) return `${say(uses)} ${usage === "daily" ? "a day" : "as a battle starts"}`;
  if (pool && cost) return `costs ${say(cost)} of your ${pool.toLowerCase()}`;
  if (trigger.alsoSpends && usage === "at-will") return `costs 1 ${trigger.alsoSpends.toLowerCase()}`;
  const times = usage === "once" || say(uses) === "1" ? "" : say(uses) === "2" ? "twice " : `${say(uses)} times `;
  const words = {
    "at-will": pool ? "" : "at will",
    turn: "once a turn",
    round: "once a round",
    battle: kept ? "cyclic" : `${times || "once "}a battle`,
    daily: times ? `${times}a day` : "daily",
    recharge: `recharge ${say(recharge)}+`,
    once: "one use",
  }[usage];
  return spare ? `${words}, and ${say(spare)} more a day` : words;
}
