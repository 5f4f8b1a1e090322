"use client";

import { useLayoutEffect, useRef, type ReactNode } from "react";
import type { ShownHandout } from "@/lib/server/story/handouts";
import { PICTURE } from "@/lib/story/kinds";
import PlayersMarkdown from "../play/players-markdown";
import type { SeatView } from "@/lib/server/play/views";
import { usePictureUrl, sideColour, Drawing, Token } from "../play/token";

const FRAME = "relative min-h-0 overflow-hidden rounded-[1.8cqh] bg-panel";

/** What the referee is showing. With nothing to show, it has whoever is acting, or the campaign's name. */
export function Stage({ view, handout }: { view: SeatView; handout: ShownHandout | undefined }): ReactNode {
  const url = usePictureUrl();
  const picture = new RegExp(String.raw`^!\[\]\(${PICTURE}(\w+)\)$`).exec(handout?.text ?? "")?.[1];
  if (handout && picture)
    return (
      <figure className={FRAME}>
        {/* eslint-disable-next-line @next/next/no-img-element -- The server has resized it already. */}
        <img
          src={url(picture, "screen")}
          alt={handout.title || "What the referee is showing"}
          className="size-full object-contain"
        />
        {handout.title && (
          <figcaption className="absolute bottom-[1.6cqh] left-[1cqw] max-w-9/10 rounded-[1cqh] bg-page/80 px-[0.8cqw] py-[0.4cqh] font-serif text-[3.4cqh]">
            {handout.title}
          </figcaption>
        )}
      </figure>
    );
  if (handout) return <Passage key={handout.id} handout={handout} />;
  const acting = view.rows.find(({ id }) => id === view.fight?.turn);
  return (
    <div
      className={`${FRAME} flex flex-col items-center justify-center gap-[3cqh] bg-radial from-accent/10 to-transparent to-70% p-[3cqh]`}
    >
      {acting ? (
        <Token face={acting} className={`aspect-square h-3/4 border-[0.6cqh]! ${sideColour(acting.side)}`} />
      ) : (
        <Drawing name="dice-twenty-faces-twenty" className="aspect-square h-2/5 text-accent/60" />
      )}
      {!acting && (
        <p className="line-clamp-2 shrink-0 text-center font-serif text-[5cqh] text-muted">{view.campaign}</p>
      )}
    </div>
  );
}

const [LARGEST_CQH, SMALLEST_CQH] = [5, 1.6];

/** Its type shrinks until it fits. */
function Passage({ handout: { title, text } }: { handout: ShownHandout }): ReactNode {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = frame.current!;
    const fit = (): void => {
      for (let size = LARGEST_CQH; size >= SMALLEST_CQH; size -= 0.2) {
        element.style.fontSize = `${size}cqh`;
        if (element.scrollHeight <= element.clientHeight) break;
      }
    };
    const watching = new ResizeObserver(fit);
    for (const part of [element, ...element.children]) watching.observe(part);
    return () => watching.disconnect();
  }, []);
  return (
    <article
      ref={frame}
      className={`${FRAME} flex flex-col justify-center-safe gap-[0.5em] px-[4cqw] py-[4cqh] font-serif *:shrink-0 [&_img]:mx-auto [&_img]:max-h-[8em]`}
    >
      {title && <h2 className="text-[1.2em] leading-tight font-semibold text-gold">{title}</h2>}
      <PlayersMarkdown text={text} size="screen" />
    </article>
  );
}
