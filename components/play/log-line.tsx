import type { ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import type { LogLine, ShownRoll } from "@/lib/rules/views/narrate";

const TONES = {
  good: "text-good",
  bad: "text-bad",
  quiet: "text-xs text-muted",
  heading: "pt-1 text-[11px] font-semibold tracking-wider text-muted uppercase",
};

export function LogLineView({ line }: { line: LogLine }): ReactNode {
  return (
    <div>
      <p className={line.tone && TONES[line.tone]}>
        {line.says.map(({ text, name }, index) =>
          name ? (
            <b key={index} className="font-semibold">
              {text}
            </b>
          ) : (
            text
          ),
        )}
      </p>
      <p className="text-xs leading-5 whitespace-pre-line text-muted empty:hidden">
        {line.rolls.map((roll, index) => (
          <RollView key={index} roll={roll} last={index === line.rolls.length - 1 && !line.detail} />
        ))}
        {line.detail}
      </p>
    </div>
  );
}

function RollView({ roll, last }: { roll: ShownRoll; last: boolean }): ReactNode {
  return (
    <>
      {roll.dice.map(({ face, sides, dropped }, index) => (
        <span
          key={index}
          title={`d${sides}`}
          className={classes(
            "mr-1 inline-block min-w-5.5 rounded-md border border-current px-1 text-center leading-4.5 font-semibold",
            sides === 20 && face === 20 && "text-gold",
            dropped && "border-dashed line-through",
          )}
        >
          {face}
        </span>
      ))}
      {roll.working}
      {!last && roll.working && " · "}
    </>
  );
}
