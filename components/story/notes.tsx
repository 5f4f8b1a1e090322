"use client";

import { useMemo, type ReactNode } from "react";
import { PageContext, TickContext } from "./page-context";
import { withTick } from "@/lib/story/blocks";
import { PageText } from "./page-text";
import { useStory } from "./use-story";

interface Props {
  text: string;
  still?: boolean;
  /** Lets its boxes be ticked. */
  onChange?: (text: string) => void;
}

/** The referee's Markdown outside a page, such as an encounter's notes. */
export default function Notes({ text, still = false, onChange }: Props): ReactNode {
  const loaded = useStory().data;
  const onPage = useMemo(() => loaded && { ...loaded, page: null, still }, [loaded, still]);
  if (!onPage) return <p className="whitespace-pre-line">{text}</p>;
  return (
    <PageContext value={onPage}>
      <TickContext value={onChange ? (line, ticked) => onChange(withTick(text, line, ticked)) : null}>
        <PageText text={text} />
      </TickContext>
    </PageContext>
  );
}
