import * as parse from "bread-n-butter";
import { isSheetFormula } from "@/lib/rules/games/archmage/catalogue/formulas";
import { ABILITIES } from "@/lib/rules/engine/schemas";

// Foundry's roll formulas, such as `(@lvl)d(@wpn.r.dieNum - 2) + @dex.dmg`, read into the catalogue's own formulas.
// Whatever is not wholly understood gives null.

/** A formula is a sum of these. All the strings are in the catalogue's words. */
interface Term {
  minus: boolean;
  /** The term's value, or what its dice are multiplied by. */
  factor: string;
  dice?: { count: string; sides: string; keepsBest: boolean };
  /** It comes of a division, and only `floor` or `ceil` can make it whole. */
  over?: string;
}
type Sum = Term[];

const constant = (factor: string): Sum => [{ minus: false, factor }];
const dice = (count: string, sides: string, keepsBest = false): Sum => [
  { minus: false, factor: "1", dice: { count, sides, keepsBest } },
];
const bracketed = (text: string): string => (/^\w+$/.test(text) ? text : `(${text})`);
const negated = (sum: Sum): Sum => sum.map((term) => ({ ...term, minus: !term.minus }));
const isPlain = (sum: Sum): boolean => sum.every((term) => !term.dice && !term.over);

function written(sum: Sum): string {
  const terms = sum.map(({ minus, factor, dice: rolled }) => {
    const part = (text: string): string => (/^\d+$/.test(text) ? text : `(${text})`);
    const value = rolled ? `${part(rolled.count)}d${part(rolled.sides)}${factor === "1" ? "" : `*${factor}`}` : factor;
    return `${minus ? "-" : "+"}${value}`;
  });
  return terms.join("").replace(/^\+/, "").replace(/^-/, "0-") || "0";
}

const WEAPON_DICE = { m: "die", r: "rangedDie", j: "6", p: "8", k: "10" };

const VARIABLES: Record<string, Sum> = {
  lvl: constant("level"),
  lvldice: constant("level"),
  "attributes.level.value": constant("level"),
  tier: constant("tier"),
  tierMult: constant("tier"),
  "atk.m.bonus": constant("meleeItem"),
  "atk.r.bonus": constant("rangedItem"),
  "atk.a.bonus": constant("arcaneItem"),
  "atk.d.bonus": constant("divineItem"),
  ...Object.fromEntries(
    Object.entries(WEAPON_DICE).flatMap(([hand, die]) => [
      [`wpn.${hand}.dice`, dice("level", die)],
      [`wpn.${hand}.die`, dice("1", die)],
      [`wpn.${hand}.dieNum`, constant(die)],
      [`wpn.${hand}.diceSml`, dice("level", `max(3,${die}-2)`)],
      [`wpn.${hand}.diceLrg`, dice("level", `${die}+2`)],
    ]),
  ),
  ...Object.fromEntries(
    ABILITIES.flatMap((ability) => [
      [`${ability}.mod`, constant(ability)],
      [`abilities.${ability}.mod`, constant(ability)],
      [`${ability}.lvl`, constant(`(${ability}+level)`)],
      [`${ability}.dmg`, constant(`${ability}*tier`)],
    ]),
  ),
};

/** In an attack roll, `@std` is the level and the escalation die. The engine adds the die itself. */
const ATTACK_VARIABLES = { ...VARIABLES, std: constant("level") };

function product(left: Sum, sign: string, right: Sum): Sum | undefined {
  if (sign === "/")
    return isPlain(left) && isPlain(right)
      ? [{ minus: false, factor: bracketed(written(left)), over: bracketed(written(right)) }]
      : undefined;
  const [sum, by] = isPlain(right) ? [left, right] : [right, left];
  if (!isPlain(by)) return undefined;
  return sum.map((term) => ({
    ...term,
    factor: [term.factor, bracketed(written(by))].filter((each) => each !== "1").join("*") || "1",
  }));
}

function applied(name: string, sums: Sum[]): Sum | undefined {
  const [first] = sums as [Sum];
  if (name === "max" || name === "min")
    return sums.every(isPlain) ? constant(`${name}(${sums.map(written).join(",")})`) : undefined;
  if (sums.length > 1) return undefined;
  if (isPlain(first)) return first;
  const [{ minus, factor, over }] = first as [Term];
  if (first.length > 1 || !over || minus) return undefined;
  return constant(name === "floor" ? `(${factor}/${over})` : `((${factor}+${over}-1)/${over})`);
}

function grammar(variables: Record<string, Sum>): parse.Parser<Sum> {
  const token = (pattern: RegExp): parse.Parser<string> => parse.match(pattern).trim(parse.match(/\s*/));
  const known = (sum: Sum | undefined): parse.Parser<Sum> => (sum ? parse.ok(sum) : parse.fail(["a formula"]));
  const inBrackets = <Value>(inner: parse.Parser<Value>): parse.Parser<Value> => inner.wrap(token(/\(/), token(/\)/));

  const sum: parse.Parser<Sum> = parse.lazy(() =>
    parse
      .all(term, token(/[+-]/).and(term).repeat())
      .map(([first, rest]) => [...first, ...rest.flatMap(([sign, next]) => (sign === "-" ? negated(next) : next))]),
  );
  const atom = parse.choice(
    token(/\d{1,6}(?![\d.])/).map((digits) => constant(String(Number(digits)))),
    token(/@[a-zA-Z][\w.]*/).chain((name) =>
      known(Object.hasOwn(variables, name.slice(1)) ? variables[name.slice(1)] : undefined),
    ),
    token(/max|min|floor|ceil/)
      .and(inBrackets(sum.sepBy(token(/,/), 1)))
      .chain(([name, sums]) => known(applied(name, sums))),
    inBrackets(sum),
  );
  const sides = token(/d/i)
    .next(atom)
    .and(token(/kh1?|k1?|/));
  const rolled = (count: Sum, [die, keep]: [Sum, string]): parse.Parser<Sum> =>
    known(isPlain(count) && isPlain(die) ? dice(written(count), written(die), keep !== "") : undefined);
  const factor = parse.choice(
    sides.chain((die) => rolled(constant("1"), die)),
    atom.chain((value) => sides.chain((die) => rolled(value, die)).or(parse.ok(value))),
  );
  const signed = token(/[+-]?/)
    .and(factor)
    .map(([sign, value]) => (sign === "-" ? negated(value) : value));
  const term = parse
    .all(signed, token(/[*/]/).and(signed).repeat())
    .chain(([first, rest]) =>
      known(rest.reduce<Sum | undefined>((left, [sign, right]) => left && product(left, sign, right), first)),
    );
  return sum;
}

const [AMOUNT, ATTACK] = [grammar(VARIABLES), grammar(ATTACK_VARIABLES)];
/** Far more than any real formula, and few enough that brackets cannot nest without end. */
const LONGEST = 200;

function read(parser: parse.Parser<Sum>, formula: string): Sum | null {
  const result = formula.length > LONGEST ? null : parser.parse(formula.replace(/^\s*\/\w+ /, ""));
  return result?.type === "ParseOK" ? result.value : null;
}

function checkedFormula(sum: Sum): string | null {
  const isOdd = ({ minus, over, dice: rolled }: Term): boolean =>
    over !== undefined || (rolled !== undefined && (minus || rolled.keepsBest));
  return !sum.some(isOdd) && isSheetFormula(written(sum)) ? written(sum) : null;
}

/** Damage, healing and the like. */
export function readAmount(formula: string): string | null {
  const sum = read(AMOUNT, formula);
  return sum && checkedFormula(sum);
}

/** One d20, or the best of a few, and a bonus with no dice in it. */
export function readAttackRoll(formula: string): { d20s: number; bonus: string } | null {
  const [roll, ...others] = read(ATTACK, formula)?.toSorted((a, b) => Number(!a.dice) - Number(!b.dice)) ?? [];
  if (!roll?.dice || roll.minus || roll.factor !== "1" || roll.dice.sides !== "20" || !isPlain(others)) return null;
  const [d20s, bonus] = [Number(roll.dice.count), checkedFormula(others)];
  return bonus !== null && (d20s === 1 || (d20s > 1 && d20s <= 4 && roll.dice.keepsBest)) ? { d20s, bonus } : null;
}
