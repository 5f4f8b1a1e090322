"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { ChipTags } from "@/components/play/vitals";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import type { Spot } from "@/lib/import/finds";
import type { ImportReport, Listing } from "@/lib/import/report";
import { capitalised, dotted, listed, plural } from "@/lib/words";

const PAGE = 100;

const spotOf = ({ file, line }: Spot): string => `${file}${line ? `, line ${line}` : ""}`;

/** `ruleset` is the campaign's, so that creatures for another game can be pointed out. */
export function ImportReportView({
  report,
  stored,
  ruleset,
}: {
  report: ImportReport;
  stored: boolean;
  ruleset: string | undefined;
}): ReactNode {
  const { imported, duplicates, problems, passedOver, pages, pictures } = report;
  const attacks = imported.flatMap((each) => each.attacks ?? []);
  const automated = attacks.filter((attack) => attack.automated).length;
  const kinds = [...new Set(imported.map(({ kind }) => kind))].map((kind) =>
    plural(imported.filter((each) => each.kind === kind).length, kind),
  );
  if (pages.length > 0) kinds.push(plural(pages.length, "page"));
  if (pictures.length > 0) kinds.push(plural(pictures.length, "picture"));
  const foreign = ruleset && imported.find((each) => each.kind === "creature" && each.ruleset !== ruleset);
  return (
    <>
      <div role="status">
        <p className="text-lg font-semibold">
          {kinds.length === 0 ? "Nothing new to import" : `${listed(kinds)} ${stored ? "imported" : "ready to import"}`}
        </p>
        <p className="text-muted">
          {dotted(
            attacks.length > 0 &&
              `${automated} of ${plural(attacks.length, "attack")} fully automated. What stays text is shown when it applies`,
            foreign && `Creatures for ${capitalised(foreign.ruleset)} appear in that game's campaigns, not in this one`,
          )}
        </p>
      </div>
      <Group
        title="Failed"
        items={problems}
        open
        tone="text-bad"
        row={(problem) => (
          <>
            {problem.message} <span className="text-xs text-muted">{spotOf(problem)}</span>
          </>
        )}
      />
      <Group title="Understood" items={imported} open row={(listing) => <ListingRow listing={listing} />} />
      <Group
        title="Pages"
        items={pages}
        open
        row={({ title, file, links, brokenLinks, tables }) => (
          <>
            <b className="font-semibold">{title}</b>{" "}
            <span className="text-[13px] text-muted">
              {dotted(
                links > 0 && plural(links, "link"),
                ...tables.map(({ name, rows }) => `${name} (${plural(rows, "row")})`),
              )}
            </span>{" "}
            {brokenLinks > 0 && (
              <span className="text-[13px] text-gold">{plural(brokenLinks, "link leads", "links lead")} nowhere</span>
            )}
            <p className="truncate text-xs text-muted">{file}</p>
          </>
        )}
      />
      <Group title="Pictures" items={pictures} row={(file) => file} />
      <Group
        title="Duplicates, left as they are"
        items={duplicates}
        row={(listing) => (
          <>
            {listing.name} <span className="text-xs text-muted">{spotOf(listing)}</span>
          </>
        )}
      />
      <Group title="Passed over" items={passedOver} row={(file) => file} />
    </>
  );
}

function Group<Item>({
  title,
  items,
  row,
  open = false,
  tone,
}: {
  title: string;
  items: Item[];
  row: (item: Item) => ReactNode;
  open?: boolean;
  tone?: string;
}): ReactNode {
  const [shown, setShown] = useState(PAGE);
  if (items.length === 0) return null;
  return (
    <details open={open}>
      <summary className={classes("touch-target content-center font-semibold", tone)}>
        {title} ({items.length.toLocaleString("en")})
      </summary>
      <ul aria-label={title} className="mt-1 divide-y divide-line">
        {items.slice(0, shown).map((item, index) => (
          <li key={index} className="py-1.5">
            {row(item)}
          </li>
        ))}
      </ul>
      {shown < items.length && (
        <Button size="small" onClick={() => setShown(shown * 3)}>
          Show more
        </Button>
      )}
    </details>
  );
}

function ListingRow({ listing }: { listing: Listing }): ReactNode {
  const { name, kind, level, hp, ac, pd, md, attacks = [], powers = [], linked, remarks } = listing;
  const unlinked = powers.filter((power) => !power.linked).map((power) => power.name);
  const numbers = Object.entries({ Level: level, HP: hp, AC: ac, PD: pd, MD: md }).map(
    ([label, value]) => value != null && `${label} ${value}`,
  );
  return (
    <div className="grid gap-x-4 md:grid-cols-[2fr_3fr]">
      <div className="min-w-0">
        <b className="font-semibold">{name}</b>{" "}
        <span className="text-[13px] text-muted">{dotted(kind !== "creature" && kind, ...numbers)}</span>
        <p className="truncate text-xs text-muted">{spotOf(listing)}</p>
      </div>
      <div className="flex min-w-0 flex-col gap-0.5 text-[13px]">
        <ChipTags
          chips={attacks.map((attack) =>
            attack.automated ? { text: `✓ ${attack.name}`, tone: "good" } : { text: attack.name, tone: "effect" },
          )}
        />
        {attacks.flatMap((attack) =>
          (attack.text ?? []).map((text) => (
            <p key={attack.name + text} className="text-muted">
              Stays text, in {attack.name}: {text}
            </p>
          )),
        )}
        {powers.length > 0 && (
          <p className="text-muted">
            {powers.length - unlinked.length} of {plural(powers.length, "power")} found in the catalogue
            {unlinked.length > 0 && `. Kept as written: ${listed(unlinked)}`}.
          </p>
        )}
        {linked !== undefined && (
          <p className="text-muted">
            {linked ? "Found in the catalogue" : "Kept as written"}. Give it out from Library → Items and homebrew.
          </p>
        )}
        {remarks.map((remark) => (
          <p key={remark} className="text-gold">
            {remark}
          </p>
        ))}
      </div>
    </div>
  );
}
