"use client";

import { createContext, memo, useContext, type ComponentProps, type ReactNode } from "react";
import Markdown, { defaultUrlTransform, type Components } from "react-markdown";
import remarkBreaks from "remark-breaks";
import remarkGfm from "remark-gfm";
import { INLINE, withInlines, type Inline } from "@/lib/story/inline";
import { InSecret, TickContext } from "./page-context";
import { PageLink } from "./page-link";
import { RollButton, CheckButton } from "./roll-buttons";

const Found = createContext<Inline[]>([]);
/** Where the block starts in its page. Apart from its props, so that typing above a block does not parse it again. */
export const FirstLine = createContext(0);

const COMPONENTS: Components = { a: Anchor, img: OutsidePicture };
const IN_A_LINE: Components = { ...COMPONENTS, p: ({ children }) => children };

/** One block of Markdown. */
export const Prose = memo(function Prose({ text, inLine = false }: { text: string; inLine?: boolean }): ReactNode {
  const { markdown, found, plugin } = withInlines(inLine ? text.replace(/^(\d+)([.)])/, "$1\\$2") : text);
  return (
    <Found value={found}>
      <Markdown
        remarkPlugins={[remarkGfm, remarkBreaks, plugin]}
        components={inLine ? IN_A_LINE : COMPONENTS}
        urlTransform={(url) => (url.startsWith(INLINE) ? url : defaultUrlTransform(url))}
      >
        {markdown}
      </Markdown>
    </Found>
  );
});

function Anchor({ href = "", children }: ComponentProps<"a">): ReactNode {
  const inline = useContext(Found)[href.startsWith(INLINE) ? Number(href.slice(INLINE.length)) : -1];
  switch (inline?.kind) {
    case "link":
      return <PageLink link={inline.link} />;
    case "roll":
      return <RollButton roller={inline.roller} />;
    case "check":
      return <CheckButton text={inline.text} />;
    case "tick":
      return <Tick {...inline}>{children}</Tick>;
    case "secret":
      return (
        <span
          title="Secret"
          className="rounded border border-dashed border-effect box-decoration-clone px-1 text-effect"
        >
          <InSecret value>
            <Prose text={inline.text.replace(/\s*\n[>\s]*/g, " ")} inLine />
          </InSecret>
        </span>
      );
    default:
      return (
        <a href={href} target="_blank" rel="noreferrer" className="text-hero underline">
          {children}
        </a>
      );
  }
}

/** A picture on another site is not fetched, since that would tell the site who reads the page. */
function OutsidePicture({ src, alt }: ComponentProps<"img">): ReactNode {
  return (
    <span className="font-sans text-sm text-muted">
      {alt || "A picture"} ({String(src).slice(0, 120) || "not shown"})
    </span>
  );
}

function Tick({ line, ticked, children }: { line: number; ticked: boolean; children: ReactNode }): ReactNode {
  const [tick, first] = [useContext(TickContext), useContext(FirstLine)];
  return (
    <label className={ticked ? "text-muted" : ""}>
      <input
        type="checkbox"
        className="mr-2 size-4 align-[-0.1em]"
        checked={ticked}
        disabled={!tick}
        onChange={() => tick?.(first + line, !ticked)}
      />
      {children}
    </label>
  );
}
