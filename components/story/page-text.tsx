"use client";

import { startTransition, useEffect, useMemo, useState, type ReactNode } from "react";
import { blocksIn, blocksOf, keyOf, withBreaks, type Block, type Box } from "@/lib/story/blocks";
import { cardsOf, type Card } from "@/lib/story/cards";
import { exitsIn, type Exit } from "@/lib/story/inline";
import { tablesOf, type RandomTable } from "@/lib/story/random-tables";
import { InSecret, usePage } from "./page-context";
import { FirstLine, Prose } from "./prose";
import { meansHeading, plainWords, linksIn, replaceLinks } from "@/lib/story/links";
import { dotted } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { useLines } from "../play/lines";
import { classes } from "../ui/classes";
import { WrittenCard, PreparedCard } from "./cards";
import { useOpenPage } from "./opening";
import { PageLink } from "./page-link";
import { TableButtons } from "./roll-buttons";
import { ShowButton } from "./show-button";
import { Button } from "../ui/button";

/** A page's first screenful is drawn at once, and the rest behind it, a part at a time. */
const BLOCKS = { first: 8, later: 200 };
const DEEPEST_BOX = 6;
const HEADINGS = ["text-[1.45em]", "text-[1.25em]", "text-[1.1em]"];

interface Parts {
  cards: Card[];
  tables: RandomTable[];
}

/** A page's Markdown, with its buttons. It needs a `PageContext`. `part` is a heading or a block to scroll to. */
export function PageText({
  text,
  title = "",
  kind = "page",
  part = "",
}: {
  text: string;
  title?: string;
  kind?: string;
  part?: string | undefined;
}): ReactNode {
  const { still } = usePage();
  const blocks = useMemo(() => blocksOf(text), [text]);
  const parts = useMemo(
    () => ({ cards: cardsOf(blocks), tables: tablesOf(blocks, { title, kind }) }),
    [blocks, title, kind],
  );
  const [drawn, setDrawn] = useState(BLOCKS.first);
  const sought = part
    ? blocks.findIndex((block) =>
        part.startsWith("^")
          ? block.text.endsWith(part)
          : block.kind === "heading" && meansHeading(part, plainWords(block.text)),
      )
    : -1;
  const count = still ? blocks.length : Math.max(drawn, sought + BLOCKS.first);
  useEffect(() => {
    if (count >= blocks.length) return;
    const timer = setTimeout(() => startTransition(() => setDrawn(count + BLOCKS.later)));
    return () => clearTimeout(timer);
  }, [count, blocks.length]);
  const [top, setTop] = useState<HTMLElement | null>(null);
  const line = blocks[blocks[sought]?.text === part ? sought - 1 : sought]?.line;
  useEffect(() => void top?.querySelector(`[data-line="${line}"]`)?.scrollIntoView(), [top, part, line]);
  // A page often opens with its own title as a heading, which is on the screen already.
  const repeated = blocks.find((block) => block.kind !== "properties");
  const shown = blocks
    .slice(0, count)
    .filter((block) => block !== repeated || block.kind !== "heading" || plainWords(block.text) !== title);
  return (
    <div ref={setTop} className="prose-page">
      <Blocks blocks={shown} parts={parts} depth={0} />
    </div>
  );
}

function Blocks({ blocks, parts, depth }: { blocks: Block[]; parts: Parts; depth: number }): ReactNode {
  const seen = new Map<string, number>();
  return blocks.map((block) => {
    seen.set(block.text, (seen.get(block.text) ?? 0) + 1);
    return (
      <div
        key={`${seen.get(block.text)} ${block.text}`}
        data-line={block.line}
        className="flex scroll-mt-3 flex-col gap-[0.5em] empty:hidden"
      >
        <FirstLine value={block.line}>
          <BlockView block={block} parts={parts} depth={depth} />
        </FirstLine>
      </div>
    );
  });
}

function BlockView({ block, parts, depth }: { block: Block; parts: Parts; depth: number }): ReactNode {
  const { text, line } = block;
  const card = parts.cards.find((each) => each.line === line && each.text === text);
  switch (block.kind) {
    case "heading":
      return (
        <h2 className={classes("mt-2 font-serif leading-tight font-semibold", HEADINGS[block.depth - 1])}>
          <Prose text={text} inLine />
        </h2>
      );
    case "properties":
      return (
        <details className="font-sans text-[13px] text-muted">
          <summary>Properties</summary>
          <pre>{text}</pre>
        </details>
      );
    case "fence":
      return card ? <WrittenCard card={card} /> : <pre>{withBreaks(text)}</pre>;
    case "box": {
      const inner =
        depth < DEEPEST_BOX ? <Blocks blocks={blocksIn(block)} parts={parts} depth={depth + 1} /> : <pre>{text}</pre>;
      return card ? <WrittenCard card={card}>{inner}</WrittenCard> : <BoxView box={block}>{inner}</BoxView>;
    }
    default:
      return <ProseBlock text={text} table={parts.tables.find((each) => each.line === line && !each.byLinkOnly)} />;
  }
}

function ProseBlock({ text, table }: { text: string; table: RandomTable | undefined }): ReactNode {
  const { story, page, encounters, still } = usePage();
  const exits = exitsIn(text);
  if (exits && !still) return <Exits exits={exits} />;
  const links = text.includes("[[") ? linksIn(text).map(({ target }) => story.find(target, page)?.id) : [];
  const named = table ? [] : encounters.filter(({ id }) => links.includes(id));
  const isOnlyLinks = named.length > 0 && named.length === links.length && replaceLinks(text, () => "").trim() === "";
  return (
    <>
      {table && page && !still && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <TableButtons pageId={page.id} name={table.name} dice={table.dice} />
          <span className="font-sans text-[13px] text-gold">{table.remark}</span>
        </div>
      )}
      {!isOnlyLinks && <Prose text={text} />}
      {named.map((encounter) => (
        <PreparedCard key={encounter.id} encounter={encounter} />
      ))}
    </>
  );
}

function BoxView({ box, children }: { box: Box; children: ReactNode }): ReactNode {
  const { page, still } = usePage();
  const title = box.title && <Prose text={box.title} inLine />;
  const caption = "font-sans text-[11px] font-semibold tracking-wider uppercase";
  if (box.use === "read-aloud")
    return (
      <div
        role="group"
        aria-label="Read aloud"
        className="flex flex-col gap-1 rounded-r-xl border-l-3 border-accent bg-raised px-4 py-3"
      >
        <div className="flex items-center justify-between gap-3">
          <span className={`${caption} text-muted`}>{title || "Read aloud"}</span>
          {page && <ShowButton line={`show @${page.id} passage=${keyOf(box)}`} />}
        </div>
        <div className="prose-page">{children}</div>
      </div>
    );
  const isSecret = box.use === "secret";
  const body = <div className="prose-page mt-1">{children}</div>;
  return (
    <details
      open={!box.folded || still}
      className={classes("rounded-xl border px-4 py-3", isSecret ? "border-dashed border-effect/70" : "border-line")}
    >
      <summary className={classes(caption, isSecret ? "text-effect" : "text-muted", !box.folded && "list-none")}>
        {isSecret && (title ? "Secret · " : "Secret")}
        {title || (!isSecret && box.label)}
      </summary>
      {isSecret ? <InSecret value>{body}</InSecret> : body}
    </details>
  );
}

const ARROWS = Object.entries({ north: "↑", up: "↑", south: "↓", down: "↓", west: "←", east: "→" });

/** Taking an exit takes the party there. */
function Exits({ exits }: { exits: Exit[] }): ReactNode {
  const { story, page } = usePage();
  const { view } = useCampaign();
  const { send } = useLines();
  const open = useOpenPage();
  const isHere = view.story.page === page?.id;
  return (
    <div role="group" aria-label="Exits" className="flex flex-wrap items-center gap-2 font-sans text-[15px]">
      <span className="text-[11px] font-semibold tracking-wider text-muted uppercase">Exits</span>
      {exits.map(({ link, words }, index) => {
        const to = story.find(link.target, page, "page");
        const arrow = ARROWS.find(([way]) => words.toLowerCase() === way)?.[1];
        if (!to)
          return (
            <span key={index}>
              {words} <PageLink link={link} />
            </span>
          );
        return (
          <Button
            key={index}
            size="small"
            title={dotted(words, isHere ? "Take the party there" : "Read it")}
            onClick={() => (isHere ? send(`go @${to.id}`, [], () => open({ id: to.id })) : open({ id: to.id }))}
          >
            {words && <span className="text-muted">{arrow ?? words}</span>}
            {link.label ||
              (link.target.includes("/") ? link.target.replace(/\.md$/, "").split("/").slice(-2).join(" › ") : to.name)}
          </Button>
        );
      })}
    </div>
  );
}
