import { SUMMONS } from "@/content/archmage/summons";
import { memoized } from "@/lib/memoized";
import { capitalised, listed, plural, signed } from "@/lib/words";

import { describeTests, testsInWords } from "./describe-tests";
import { describeUsage } from "./describe-usage";
import { ownDice } from "./die-sizes";
import { isTrigger } from "./entries";
import { formulaInWords } from "./formulas";
import type { Known, KnownBonus, KnownTrigger } from "./known";
import type { Bonus, Claim, Formula, Rule, Step, Test } from "./vocabulary";
import { AIMS, DEFENDING, GIVES, LASTING, MOMENTS, PICKS, REACH, STATS, SUBJECTS } from "./word-tables";

// A card's wording, made from the data that is played, so that the two cannot differ.

/** Stances and called rules are told where they first come up, and `told` remembers which. */
interface Telling {
  known: Known;
  told: Set<string>;
}

const joined = (parts: (string | false | undefined)[], by = ", "): string => parts.filter(Boolean).join(by);
const sentence = (words: string): string => (words === "" ? "" : `${capitalised(words)}.`.replace(/\.\.$/, "."));

function amount({ known }: Telling, formula: Formula): string {
  return formulaInWords(formula, known.numbers);
}

/** Words that were written for a card can hold formulas, in braces. */
function filledIn(telling: Telling, words: string): string {
  return words.replace(/\{(.+?)\}/g, (_, formula: string) => amount(telling, formula));
}

function signedAmount(telling: Telling, formula: Formula): string {
  return amount(telling, formula).replace(/^(?!−)/, "+");
}

function allTests({ if: tests = [], unless = [] }: Pick<Rule, "if" | "unless">): Test[] {
  return [...tests, ...unless.map((claim) => (claim.startsWith("not ") ? claim.slice(4) : `not ${claim}`) as Claim)];
}

function testsIn(telling: Telling, rule: Pick<Rule, "if" | "unless">): string {
  return describeTests(allTests(rule)).replace(/(?<=\b(?:at|have) )(?:\S*[+/*(]\S*|plus)(?= hp| or fewer)/g, (sum) =>
    amount(telling, sum),
  );
}

function momentWords(telling: Telling, trigger: KnownTrigger): string {
  const { on, when } = trigger;
  if (when) return when;
  // Its card is shown only while it has the stance that it needs.
  if (on === "use")
    return testsIn(telling, {
      ...trigger,
      if: trigger.if?.filter((test) => test === "has Momentum" || !/^(?:(?:not )?has |summoning)/.test(String(test))),
    });
  if (!MOMENTS[on].includes("@")) return joined([MOMENTS[on], testsIn(telling, trigger)]);
  const isDefending = DEFENDING.includes(on);
  const noun = on === "used" ? "power" : "attack";
  const { roll, rest } = testsInWords(
    allTests(trigger).filter((test) => test !== "this attack"),
    isDefending ? "the attacker" : "the target",
    noun,
  );
  const what = roll || (on === "used" ? "a power" : "an attack");
  return joined([MOMENTS[on].replace("@", isDefending ? what.replace(/^an? /, "") : what), rest]);
}

function bonusWords(telling: Telling, bonus: Bonus): string {
  if (bonus.words !== undefined) return filledIn(telling, bonus.words);
  const { stat, amount: formula = 1, type = "all damage" } = bonus;
  if (amount(telling, formula) === "0" && stat !== "damageTaken") return "";
  const words = [stat].flat().map((each) =>
    STATS[each]
      .replace(/\{(.+)\|(.+)\}/, /^−?1$/.test(amount(telling, formula)) ? "$1" : "$2")
      .replace("#", amount(telling, formula))
      .replace("±", signedAmount(telling, formula))
      .replace(
        "~",
        type === "all"
          ? "all damage"
          : type === "weakest"
            ? "its lowest defence"
            : /^(ac|pd|md)$/.test(type)
              ? type.toUpperCase()
              : type,
      ),
  );
  const plain = listed(words)
    .replace(/^(\S+) AC, \1 PD and \1 MD$/, "$1 to all defences")
    .replace(/^damage taken × 0\.5$/, "take half damage")
    .replace(/^damage taken × 0$/, "take no damage")
    .replace(/^damage × 0\.5$/, "half damage")
    .replace(/^damage × 2$/, "double damage");
  const tests = testsIn(telling, bonus);
  return joined([plain, bonus.for && REACH[bonus.for], tests], " ");
}

function stepWords(telling: Telling, step: Step, trigger: KnownTrigger): string {
  const say = (formula: Formula): string => amount(telling, formula);
  if (step.words !== undefined)
    return step.kind === "stance"
      ? (telling.told.add(step.name), filledIn(telling, step.words))
      : filledIn(telling, step.words);
  const deed = ((): string => {
    switch (step.kind) {
      case "damage":
        return `${step.to === "self" ? "take " : ""}${step.half ? "half of " : ""}${say(step.amount)} ${step.type ?? "damage"}`.replace(
          "damage damage",
          "damage",
        );
      case "ongoing":
        return `${say(step.amount)} ongoing ${step.type ?? "damage"}${step.save ? ` (${step.save} save)` : ""}`;
      case "heal":
        return `heal ${say(step.amount)}`;
      case "temp":
        return say(step.amount) === "0" ? "" : `${say(step.amount)} temporary hp`;
      case "slow":
      case "hasten":
        return `it moves ${step.kind === "slow" ? "down" : "up"} ${say(step.amount)} in initiative`;
      case "condition":
        return `${step.name} ${LASTING[step.lasts].replace(/^(.*save ends)$/, "($1)")}`;
      case "modifier":
        return `${signedAmount(telling, step.amount)} to ${listed(step.stats.map((stat) => (stat.length === 2 ? stat.toUpperCase() : stat)))} ${LASTING[step.lasts]}`;
      case "tag":
        return `${step.label.toLowerCase()} ${LASTING[step.lasts].replace(/^(.*save ends)$/, "($1)")}`;
      case "stance":
        return stanceWords(telling, step);
      case "endStance":
        return step.name === "Momentum" ? "spend your momentum" : "";
      case "recover": {
        const times = say(step.times ?? 1);
        const extra = say(step.extra ?? 0);
        return joined(
          [
            `heal with ${times === "0.5" ? "half " : ""}${step.free ? "a free recovery" : step.ownerPays ? "a recovery of yours" : "a recovery"}`,
            times !== "1" && times !== "0.5" && `× ${times}`,
            extra !== "0" && `+ ${extra}`,
          ],
          " ",
        );
      }
      case "spendRecovery":
        return "give up a recovery";
      case "rally":
        return "rally";
      case "save":
        return joined(
          [
            step.ongoing
              ? "a save against ongoing damage"
              : step.each
                ? "a save against each effect"
                : "a save against one effect",
            step.timedToo && "(even a timed one)",
            say(step.bonus ?? 0) !== "0" && `at ${signedAmount(telling, step.bonus!)}`,
          ],
          " ",
        );
      case "attack": {
        const own = telling.known.triggers.find(({ key }) => key.endsWith(`/${step.attack}`));
        return own
          ? effectWords(telling, own)
          : step.chain
            ? "it leaps to them"
            : `a free ${step.attack === "same" ? "second" : step.attack} attack`;
      }
      case "popFree":
        return `${step.to === "self" ? "you pop" : "it pops"} free${step.fromAll ? " of everyone" : ""}`;
      case "disengage":
        return "a free disengage check";
      case "destroy":
        return "destroyed";
      case "escalation":
        return `the escalation die ${step.set ? "becomes" : say(step.amount).startsWith("−") ? "falls by" : "rises by"} ${say(step.amount).replace("−", "")}`;
      case "gain":
        return `${signedAmount(telling, step.amount)} to your ${step.counter.toLowerCase()}`;
      case "focus":
        return say(step.keptOn) === "0"
          ? "it spends your focus"
          : `it spends your focus, unless the d20 shows 1–${say(step.keptOn)}`;
      case "summon": {
        const name = (SUMMONS[step.creature]!.name ?? step.creature).toLowerCase().replace(/^summoned /, "");
        const some =
          say(step.number ?? 1) === "1"
            ? `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`
            : `${say(step.number!)} × ${name}`;
        return `summon ${some}${step.as === "summons" ? ", in place of any earlier summons" : ""}`;
      }
      case "provoke":
        return "";
      case "dismiss":
        return "dismiss your summons";
      case "cure":
        return "one condition, penalty or ongoing damage ends";
      case "regain": {
        if (step.power === "recharge") return "roll to recharge a spent power";
        const what =
          { this: "it", used: "that power", racial: "a racial power", daily: "a daily power", all: "each spent power" }[
            step.power
          ] ?? step.power;
        return step.extra
          ? `${say(step.extra)} more of ${what} this battle`
          : joined(
              [
                `regain ${what}`,
                step.needs !== undefined && `on ${step.needs}+`,
                step.atRest && "at the next quick rest",
              ],
              " ",
            );
      }
      case "table": {
        const rows = step.rows.map(({ upTo, do: steps }, index) => {
          const from = (step.rows[index - 1]?.upTo ?? 0) + 1;
          return `${from === upTo ? upTo : `${from}–${upTo}`}, ${stepsWords(telling, steps, trigger)}`;
        });
        return `roll a d${step.die}: ${rows.join("; ")}`;
      }
      case "call": {
        const called = telling.known.triggers.find(({ key }) => key.endsWith(`/${step.rule}`));
        if (called && telling.told.has(called.key)) return trigger.on === "use" ? "" : "its effect once more";
        telling.told.add(called?.key ?? "");
        return called ? effectWords(telling, called) : "a chaotic benefit, as from Gather Power";
      }
      case "companion":
        return "call your companion";
      case "note":
        return step.text.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, "");
    }
  })();
  const isOwners = step.to === "owner" && ["regain", "gain", "summon", "focus", "escalation"].includes(step.kind);
  const subject = step.to && !isOwners ? SUBJECTS[step.to] : "";
  const counted = !step.count
    ? subject
    : say(step.count) === "1"
      ? subject.replace(/^each /, "one ")
      : `${say(step.count)} × ${subject}`;
  const who = counted && `${counted}: `;
  const tests = testsIn(telling, step);
  return deed && `${tests && `${tests}, `}${who}${deed}`;
}

function stanceWords(telling: Telling, { name, label = name, lasts }: Step & { kind: "stance" }): string {
  if (telling.told.has(name)) return "";
  telling.told.add(name);
  const { bonuses, triggers } = telling.known;
  const rules = [...bonuses, ...triggers]
    .filter((rule) => rule.while === name)
    .map((rule) => ruleWords(telling, rule))
    .filter(Boolean);
  return rules.length > 0
    ? `${LASTING[lasts].replace(/^(.*)save ends$/, "until a $1save").replace("a easy", "an easy")}, ${rules.join("; ")}`
    : `“${label}” ${LASTING[lasts]}`;
}

function stepsWords(telling: Telling, steps: Step[] = [], trigger: KnownTrigger): string {
  return joined(
    steps.map((step) => stepWords(telling, step, trigger)),
    "; ",
  );
}

function attackWords(telling: Telling, trigger: KnownTrigger): string {
  const { with: ability, vs = "ac", damage, type, miss, targets, pick, only } = trigger.attack!;
  const whom = pick
    ? PICKS[pick].replace("#", amount(telling, targets ?? 1))
    : targets && `${amount(telling, targets)} foes`;
  const { numbers } = telling.known;
  const toHit = `${ability} + level`;
  return joined([
    ability === undefined
      ? "always hits"
      : `${"level" in numbers ? signedAmount(telling, toHit) : amount(telling, toHit)} vs ${vs.toUpperCase()}`,
    whom || undefined,
    damage
      ? `${ownDice(trigger, amount(telling, damage))} ${type?.startsWith("random") ? "random energy" : (type ?? "damage")}`
      : undefined,
    miss ? `${amount(telling, miss)} on a miss` : undefined,
    only?.length ? `only ${testsIn(telling, { if: only })}` : undefined,
  ]);
}

function songWords(needs: string, chorus: string, verse: string): string {
  const lead = /^(an ally|you|each)/.test(verse) ? "is for" : "is:";
  return `a roll of ${needs}+ keeps it going${chorus && ` (${chorus})`}. When it ends, the final verse ${lead} ${verse}`;
}

/** `rest` leaves out the numbers that an attack's own card shows. */
function effectWords(telling: Telling, trigger: KnownTrigger, rest = false): string {
  const { aim, attack, check, reroll, nudge, natural, bonuses = [] } = trigger;
  const count = amount(telling, aim?.count ?? 1);
  const steps = stepsWords(telling, trigger.do, trigger);
  const failure = stepsWords(telling, trigger.else, trigger);
  const whom = aim && (count === "1" ? AIMS[aim.at][0] : `up to ${count} ${AIMS[aim.at][1]}`);
  const aimed =
    !whom || !steps
      ? steps
      : /^a free \w+ attack$/.test(steps) && aim.at.endsWith("enemy")
        ? `${steps} on ${whom}`
        : `${whom}: ${steps}`;
  if (check?.giveUp) return songWords(amount(telling, check.needs), aimed, failure);
  const roll =
    check &&
    `a d${amount(telling, check.die ?? 20)}${check.bonus ? ` ${signedAmount(telling, check.bonus)}` : ""} of ${amount(telling, check.needs)}${check.under ? " or less" : "+"}`;
  return (
    joined(
      [
        attack && !rest && attackWords(telling, trigger),
        attack && rest && attack.only?.length ? `only ${testsIn(telling, { if: attack.only })}` : undefined,
        reroll && `the attack is rolled again${reroll.keep === "new" ? "" : `, and the ${reroll.keep} roll stands`}`,
        nudge ? `the natural roll changes by ${signed(nudge)}` : undefined,
        natural ? `the natural roll is ${natural}` : undefined,
        ...bonuses.map((bonus) => bonusWords(telling, bonus)),
        attack && stepsWords(telling, attack.then, trigger),
        !roll
          ? aimed
          : aimed
            ? `on ${roll}, ${aimed}${failure && `; if that fails, ${failure}`}`
            : `unless you roll ${roll}, ${failure || "it ends"}`,
      ],
      "; ",
    ) || (trigger.ends ? "it ends" : "")
  );
}

function ruleWords(telling: Telling, rule: KnownBonus | KnownTrigger, rest = false): string {
  if (!isTrigger(rule)) return bonusWords(telling, rule);
  if (rule.words !== undefined) return filledIn(telling, rule.words);
  const effect = effectWords(telling, rule, rest);
  const when = joined([rule.for && REACH[rule.for], momentWords(telling, rule)]);
  const free =
    rule.free && !String(rule.free).startsWith("has ") && `it costs no use ${testsIn(telling, { if: rule.free })}`;
  const kept = rule.kept && `it is kept ${testsIn(telling, { if: rule.kept })}`;
  const whole = effect ? joined([when, effect], effect.includes(": ") ? ", " : ": ") : rest && when && `only ${when}`;
  return joined([whole, free, kept], "; ");
}

const freshFor = (known: Known): Telling => ({ known, told: new Set() });

export function describeSummary(known: Known): string {
  return filledIn(freshFor(known), known.summary);
}

/** What it does, without when. */
export const describeEffect = memoized((trigger: KnownTrigger): string => {
  const {
    summary,
    entry: { text },
  } = trigger.known;
  return (
    (trigger.on === "use" &&
      trigger.name === trigger.known.entry.name &&
      summary &&
      filledIn(freshFor(trigger.known), summary)) ||
    sentence(effectWords(freshFor(trigger.known), trigger)) ||
    (text ?? trigger.known.left[0] ?? "")
  );
});

/** When it applies, and what it does. */
export const describeTrigger = memoized((trigger: KnownTrigger): string =>
  sentence(ruleWords(freshFor(trigger.known), trigger)),
);

/** Every line of an entry. `shown` is an attack whose own numbers are on the card already. */
export function describeKnown(known: Known, shown?: KnownTrigger): string[] {
  const { entry, options } = known;
  const telling = freshFor(known);
  const all = [...known.triggers, ...known.bonuses].filter(
    (rule) => !isTrigger(rule) || (rule.on !== "called" && (!shown || rule === shown || rule.on !== "use")),
  );
  const line = (rule: KnownBonus | KnownTrigger): string => {
    const words = ruleWords(telling, rule, rule === shown);
    const isLimited =
      isTrigger(rule) &&
      rule !== shown &&
      !rule.words &&
      (rule.usage ?? rule.cost ?? rule.alsoSpends) !== undefined &&
      (rule !== known.triggers[0] || (rule.name !== entry.name && !rule.usage));
    const title =
      isTrigger(rule) &&
      rule !== shown &&
      joined([rule.name !== entry.name && rule.name, isLimited && `(${describeUsage(rule)})`], " ");
    return sentence(words && joined([title, words], ": "));
  };
  const own = all.filter((rule) => !rule.while).map(line);
  const rules = known.summary
    ? [filledIn(telling, known.summary)]
    : [
        ...own,
        ...all
          .filter((rule) => rule.while && !telling.told.has(rule.while) && rule.words !== "")
          .map((rule) => sentence(`${rule.while}: ${ruleWords(telling, rule)}`)),
      ];
  const { borrows, swaps, grants, gives } = known.data;
  return [
    options.length > 0 && entry.kind !== "item" && sentence(listed(options)),
    gives &&
      sentence(
        listed(
          Object.entries(gives).map(([stat, formula]) => GIVES[stat]!.replace("±", signedAmount(telling, formula))),
        ),
      ),
    ...rules,
    borrows && `Choose ${plural(borrows.count, borrows.kind)} of the ${listed(borrows.classes, "or")}.`,
    swaps &&
      sentence(
        `${swaps.to === "best" ? "your best ability" : swaps.to} stands in for ${listed(swaps.from.map(capitalised), "or")}${swaps.onlyDamage ? " in your spells’ damage" : ""}`,
      ),

    grants && grants.length < 3 && `It comes with ${listed(grants)}.`,
    ...notesOn(known),
  ].filter((each): each is string => Boolean(each));
}

/** What an entry's rules do not say: its text, its feats, and what is left to the players. */
export function notesOn({ entry, feats, left }: Known): string[] {
  return [
    entry.text ?? [],
    feats.map(({ tier, feat }) => `${capitalised(tier)} feat: ${feat.text}`),
    left.map((words) => `By hand: ${words}`),
    entry.quirk ? `Quirk: ${entry.quirk}` : [],
  ].flat();
}
