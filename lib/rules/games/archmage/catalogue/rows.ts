import type { CatalogueRow } from "@/lib/rules/engine/building";
import { capitalised, dotted, listed } from "@/lib/words";
import { copyAction } from "../cards/item-cards";
import { gearOf, tiersOf } from "../items/names";
import { describeKnown } from "./describe";
import { describeUsage } from "./describe-usage";
import { automationOf, ENTRIES, featName, FEATS, TIER_LEVELS } from "./entries";
import type { Entry, FeatEntry } from "./entries";
import { knownAlone, knownItem } from "./known";

let rows: CatalogueRow[] | undefined;

/** The catalogue as the Library and the CLI list it. A general feat is listed as its tiers. */
export function catalogueRows(): CatalogueRow[] {
  return (rows ??= ENTRIES.flatMap((entry) => [
    ...(entry.kind === "feat" ? [] : [entry.kind === "item" ? itemRow(entry) : entryRow(entry)]),
    ...FEATS.filter((feat) => feat.entry === entry).map(featRow),
  ]));
}

function entryRow(entry: Entry): CatalogueRow {
  const { id, name, kind, level, races, options = {} } = entry;
  const known = knownAlone(entry);
  const [first] = known.triggers;
  const lines = describeKnown(known);
  let earlier = lines;
  const isScaled = Object.values(entry.values ?? {}).some(Array.isArray);
  const higher = [2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((at) => {
    if (at <= level || !(entry.levels?.[at] || (isScaled && at % 2 === 1))) return [];
    const then = knownAlone(entry, at);
    const now = [
      ...describeKnown(then),
      ...then.triggers.slice(0, 1).map((each) => capitalised(`${dotted(describeUsage(each), each.action)}.`)),
    ];
    const fresh = now.filter(
      (line, index) =>
        !earlier.includes(line) &&
        (index < now.length - 1 ||
          !first ||
          describeUsage(then.triggers[0]!) !== describeUsage(first) ||
          then.triggers[0]!.action !== first.action),
    );
    // Of a line that has changed, only the parts that differ are given.
    const said = earlier.flatMap(clausesOf);
    const changed = fresh.flatMap(clausesOf).filter((clause) => !said.includes(clause));
    earlier = now;
    return changed.length > 0 ? `Level ${at}: ${changed.join(", ")}.` : [];
  });
  const choices = Object.keys(options).map((option) => {
    const own = describeKnown(knownAlone(entry, level, [option]))
      .slice(1)
      .filter((line) => !lines.includes(line));
    return `${capitalised(option)}: ${own.join(" ") || "as above."}`;
  });
  return {
    ...{ id, name, kind, class: entry.class, level, of: null },
    automated: automationOf(entry),
    inFight: !entry.peaceful,
    usage: dotted(
      races?.join(", "),
      first && (first.usage || first.cost || first.on === "use") ? describeUsage(first) : "",
      first?.action && `${first.action} action`,
      first?.offer === "flexible" && "flexible",
    ),
    lines: [...lines, ...higher, ...(choices.length > 0 ? [`Choose ${entry.choose}.`, ...choices] : [])],
  };
}

function itemRow(entry: Entry): CatalogueRow {
  const { id, name, kind, level, cursed, options = {} } = entry;
  const versions = tiersOf(entry).map((tier) => ({ tier, gear: gearOf(entry, tier) }));
  const wordings = versions.map(({ gear }) => {
    const known = knownItem(gear);
    const limited = known.triggers.find(({ usage }) => usage);
    return { usage: limited ? describeUsage(limited) : "", lines: describeKnown(known) };
  });
  const { usage, lines } = wordings[0]!;
  const higher = wordings.slice(1).flatMap((then, index) => {
    const said = [wordings[index]!.usage, ...wordings[index]!.lines.flatMap(clausesOf)];
    const changed = [then.usage, ...then.lines.flatMap(clausesOf)].filter((clause) => !said.includes(clause));
    return changed.length > 0 ? `${capitalised(versions[index + 1]!.tier)}: ${changed.join(", ")}.` : [];
  });
  return {
    ...{ id, name, kind, class: null, level, of: null, chakra: entry.chakra! },
    automated: automationOf(entry),
    inFight: !entry.peaceful,
    usage: dotted(cursed && "cursed", usage),
    lines: [...lines, ...higher, ...(entry.options ? [`It can be ${listed(Object.keys(options), "or")}.`] : [])],
    gifts: versions.map(({ tier, gear }) => ({ label: capitalised(tier), name: gear.name })),
    actions: [copyAction(versions[0]!.gear)],
  };
}

function clausesOf(line: string): string[] {
  return line.replace(/\.$/, "").split(/; |(?<=\bvs ..|foes?), /);
}

function featRow(each: FeatEntry): CatalogueRow {
  const { id, entry, tier, feat } = each;
  return {
    ...{ id, name: featName(each), kind: "feat", class: entry.class, level: TIER_LEVELS[tier] },
    automated: automationOf(feat),
    inFight: !entry.peaceful,
    of: entry.kind === "feat" ? null : entry.id,
    usage: tier,
    lines: [feat.text, ...(feat.left ? [`By hand: ${feat.left}`] : [])],
  };
}
