import type { ReactNode } from "react";
import type { DayForecast } from "@/lib/forecast/day";
import { capitalised, dotted, listed, percent } from "@/lib/words";
import { classes } from "../ui/classes";
import { chanceTold, isRough, isTolerable } from "./chances";

const CHART = { width: 600, height: 170, left: 40, right: 24, top: 10, bottom: 24 };
/** Each line has its own dashes as well, so that colour is never the only difference. */
const LOOKS = [
  { tone: "text-ink", dashes: undefined },
  { tone: "text-good", dashes: "8 4" },
  { tone: "text-hero", dashes: "2 4" },
  { tone: "text-gold", dashes: "10 4 2 4" },
];

export function DayFigures({ day }: { day: DayForecast }): ReactNode {
  const { verdict, win, death, fights, danger, start, standIns } = day;
  const told = (chance: number): string => chanceTold(chance, isRough(day));
  const worst = fights[danger]!.figures!;
  const isDanger = fights.length > 1 && !isTolerable(worst.verdict);
  const cell = "px-2 py-1.5 text-right tabular-nums";
  return (
    <>
      <div>
        <p className="font-serif text-2xl font-semibold">{verdict.replace("fight", "day")}</p>
        <p className="text-muted">{dotted(`The party gets through ${told(win)}`, `someone dies ${told(death)}`)}</p>
        {fights.length > 1 && (
          <p>
            {isDanger ? "The danger is" : "The hardest is"}{" "}
            <b className={classes("font-semibold", isDanger && "text-bad")}>{fights[danger]!.name}</b>.
          </p>
        )}
        {isRough(day) && (
          <p className="text-xs text-muted">
            A rough guess, with stand-ins for {listed(standIns.map(({ name }) => name))}.
          </p>
        )}
      </div>
      <DayChart day={day} />
      <div role="region" aria-label="Fight by fight" tabIndex={0} className="overflow-x-auto">
        <table className="w-full text-sm">
          <thead className="text-xs text-muted">
            <tr>
              <th className="py-1.5 text-left">Fight</th>
              {[
                "Reached",
                "Wins",
                "Flees",
                "A death",
                ...Object.keys(start).map((label) => `${capitalised(label)} left`),
              ].map((head) => (
                <th key={head} className={cell}>
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {fights.map(({ name, reached, figures, left }, place) => (
              <tr key={place} className="border-t border-line">
                <th
                  scope="row"
                  className={classes(
                    "min-w-32 py-1.5 text-left font-semibold",
                    place === danger && isDanger && "text-bad",
                  )}
                >
                  {place + 1}. {name}
                </th>
                {[reached, figures?.win, figures?.fled, figures?.death].map((chance, column) => (
                  <td key={column} className={cell}>
                    {chance === undefined ? "–" : told(chance)}
                  </td>
                ))}
                {Object.keys(start).map((label, kind) => (
                  <td key={label} className={cell}>
                    {!left ? "–" : kind === 0 ? percent(left[label]!) : left[label]!.toFixed(1)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="text-xs text-muted">
        Each fight’s figures are for the days that reach it. What is left is counted after a win and its rest.
      </p>
    </>
  );
}

/** Reserves are drawn as shares of what the party started with. */
function DayChart({ day: { fights, start, danger } }: { day: DayForecast }): ReactNode {
  const { width, height, left, right, top, bottom } = CHART;
  const x = (step: number): number => left + (step * (width - left - right)) / fights.length;
  const y = (share: number): number => top + (1 - Math.min(1, share)) * (height - top - bottom);
  const lines = [
    { label: "Still going", shares: [1, ...fights.map(({ cleared }) => cleared)] },
    ...Object.entries(start).flatMap(([label, dawn], kind) => {
      const amounts = [dawn, ...fights.flatMap((fight) => fight.left?.[label] ?? [])];
      return dawn > 0
        ? { label: capitalised(label), shares: amounts.map((amount) => (kind === 0 ? amount : amount / dawn)) }
        : [];
    }),
  ].map((line, index) => ({ ...line, ...LOOKS[index % LOOKS.length]! }));
  return (
    <figure>
      <svg
        role="img"
        aria-label="How far the party gets, and what it has left"
        viewBox={`0 0 ${width} ${height}`}
        className="w-full text-[12px]"
      >
        {fights.length > 1 && (
          <rect x={x(danger)} y={top} width={x(1) - x(0)} height={y(0) - top} className="fill-bad/10" />
        )}
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <line x1={left} x2={width - right} y1={y(share)} y2={y(share)} className="stroke-line" />
            <text x={left - 6} y={y(share) + 4} textAnchor="end" className="fill-muted">
              {percent(share)}
            </text>
          </g>
        ))}
        {["Start", ...fights.map((_, place) => (fights.length > 6 ? place + 1 : `After ${place + 1}`))].map(
          (label, step) => (
            <text key={step} x={x(step)} y={height - 6} textAnchor="middle" className="fill-muted">
              {label}
            </text>
          ),
        )}
        {lines.map(({ label, shares, tone, dashes }) => (
          <g key={label} className={tone}>
            <polyline
              points={shares.map((share, step) => `${x(step)},${y(share)}`).join(" ")}
              fill="none"
              stroke="currentColor"
              strokeWidth={2}
              strokeDasharray={dashes}
            />
            {shares.map((share, step) => (
              <circle key={step} cx={x(step)} cy={y(share)} r={3} fill="currentColor" />
            ))}
          </g>
        ))}
      </svg>
      <figcaption className="flex flex-wrap gap-x-4 text-xs">
        {lines.map(({ label, tone, dashes }) => (
          <span key={label} className="flex items-center gap-1.5">
            <svg aria-hidden width={26} height={4} className={tone}>
              <line x2={26} y1={2} y2={2} stroke="currentColor" strokeWidth={2} strokeDasharray={dashes} />
            </svg>
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
