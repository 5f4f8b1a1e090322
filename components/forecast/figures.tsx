import type { ReactNode } from "react";
import type { Forecast } from "@/lib/forecast/figures";
import { dotted, listed, percent, plural } from "@/lib/words";
import { classes } from "../ui/classes";
import { Meter } from "../ui/meter";
import { Caption } from "../ui/panel";
import { chanceTold, isRough, outlook } from "./chances";

const MOST_BARS = 10;

export function Figures({ figures }: { figures: Forecast }): ReactNode {
  const {
    win,
    interval: [low, high],
    rout,
    death,
    medianRounds,
    cutOff,
    characters,
    spent,
    standIns,
  } = figures;
  const rough = isRough(figures);
  const told = (chance: number): string => chanceTold(chance, rough);
  return (
    <>
      {rough ? (
        <div>
          <p className="font-serif text-3xl font-semibold">{figures.verdict}</p>
          <p className="text-muted">{dotted(outlook(figures, rough), `about ${plural(medianRounds, "round")}`)}</p>
          <p className="mt-2 rounded-lg border border-line bg-raised px-2.5 py-1.5 text-xs">
            A rough guess. {listed(standIns.map(({ name, label }) => `${name} (${label})`))}{" "}
            {standIns.length > 1 ? "are played by stand-ins" : "is played by a stand-in"}. Fill in the sheets for exact
            figures.
          </p>
        </div>
      ) : (
        <div>
          <p className="mb-1 font-serif text-xl font-semibold text-gold">{figures.verdict}</p>
          <dl className="flex flex-wrap gap-x-6 gap-y-2">
            <Headline value={percent(win)} label={`party wins, ±${(Math.ceil((high - low) * 500) / 10).toFixed(1)}`} />
            {figures.fled >= 0.005 && <Headline value={percent(figures.fled)} label="party flees" />}
            <Headline value={String(medianRounds)} label="rounds, median" />
            <Headline value={percent(death)} label="someone dies" grave={death >= 0.05} />
          </dl>
        </div>
      )}
      {cutOff > 0 && (
        <p className="text-sm text-bad">{percent(cutOff)} of the fights could not end, and were cut off.</p>
      )}
      {rout >= 0.05 && <p className="text-sm text-muted">Won with some foes broken on morale: {told(rout)}.</p>}
      <Lengths lengths={figures.lengths} />
      <div>
        <Caption>Who is in danger</Caption>
        <ul className="mt-1.5 grid grid-cols-[auto_1fr_auto] items-center gap-x-3 gap-y-1.5">
          {characters
            .toSorted((a, b) => b.drops - a.drops)
            .map(({ name, drops, dies }) => (
              <li key={name} className="col-span-3 grid grid-cols-subgrid items-center">
                <span className="max-w-28 truncate">{name}</span>
                <Meter share={drops} className="bg-bad" />
                <span className="text-right text-xs tabular-nums">
                  drops {told(drops)} <span className="text-muted">· dies {told(dies)}</span>
                </span>
              </li>
            ))}
        </ul>
      </div>
      <div>
        <Caption>Spent in an average fight, after healing</Caption>
        <p className="mt-1 text-sm">
          {dotted(
            ...Object.entries(spent).map(
              ([label, amount]) => `${amount.toFixed(rough || Math.abs(amount) >= 10 ? 0 : 1)} ${label}`,
            ),
          )}
        </p>
      </div>
    </>
  );
}

function Headline({ value, label, grave = false }: { value: string; label: string; grave?: boolean }): ReactNode {
  return (
    <div className="flex flex-col-reverse">
      <dt className="text-sm text-muted">{label}</dt>
      <dd className={classes("font-serif text-4xl font-semibold tabular-nums", grave && "text-bad")}>{value}</dd>
    </div>
  );
}

/** From the first round in which a fair number end. The last bar takes in the long tail. */
function Lengths({ lengths }: Pick<Forecast, "lengths">): ReactNode {
  const seen = (share: number): boolean => share >= 0.004;
  const first = Math.max(0, lengths.findIndex(seen));
  const last = Math.max(first, Math.min(lengths.findLastIndex(seen), first + MOST_BARS - 1));
  const tail = lengths.slice(last).reduce((sum, share) => sum + share, 0);
  const bars = [...lengths.slice(first, last), tail].map((share, index) => ({
    share,
    label: `${first + index + 1}${first + index === last && last < lengths.length - 1 ? "+" : ""}`,
  }));
  const tallest = Math.max(...bars.map(({ share }) => share));
  return (
    <div>
      <Caption>Length of the fight, in rounds</Caption>
      <ul className="mt-2 flex justify-center gap-1">
        {bars.map(({ share, label }) => (
          <li
            key={label}
            title={percent(share)}
            className="flex max-w-20 flex-1 flex-col text-center text-xs text-muted"
          >
            <span className="flex h-20 items-end">
              <span className="min-h-px w-full rounded-t bg-hero" style={{ height: `${(share / tallest) * 100}%` }} />
            </span>
            {label}
            <span className="sr-only">rounds: {percent(share)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
