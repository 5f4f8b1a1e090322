import { Suspense, type ReactNode } from "react";
import { Caption } from "@/components/ui/panel";
import type { Recap, Section } from "@/lib/server/journal/write-up";
import { lazyPart } from "../ui/lazy-part";

const PlayersMarkdown = lazyPart(() => import("./players-markdown"));

export function nightName({ number, title }: Recap): string {
  return `Night ${number}${title && `: ${title}`}`;
}

export function nightDate({ startedAt }: Recap): string {
  return new Date(startedAt).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function RecapView({ recap }: { recap: Recap }): ReactNode {
  return (
    <article className="flex flex-col gap-2.5">
      <header>
        <h3 className="font-serif text-xl font-semibold">{nightName(recap)}</h3>
        <p className="text-xs text-muted">{nightDate(recap)}</p>
      </header>
      {recap.story && (
        <Suspense>
          <PlayersMarkdown text={recap.story} />
        </Suspense>
      )}
      <WriteUp sections={recap.sections} />
    </article>
  );
}

/** `after` can put a button beside a line. */
export function WriteUp({
  sections,
  after,
}: {
  sections: Section[];
  after?: (topic: string, line: Section["lines"][number]) => ReactNode;
}): ReactNode {
  return sections.map(({ topic, lines }) => (
    <div key={topic} role="group" aria-label={topic}>
      <Caption>{topic}</Caption>
      <ul className="mt-1 flex flex-col gap-0.5">
        {lines.map((line, index) => (
          <li key={index} className="flex items-start justify-between gap-2">
            <span className="min-w-0 whitespace-pre-line">
              {line.text} <span className="text-[13px] text-muted">{line.detail && `· ${line.detail}`}</span>
            </span>
            {after?.(topic, line)}
          </li>
        ))}
      </ul>
    </div>
  ));
}
