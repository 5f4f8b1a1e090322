"use client";

import type { ReactNode } from "react";
import Markdown from "react-markdown";
import remarkBreaks from "remark-breaks";
import remarkGfm from "remark-gfm";
import { PICTURE } from "@/lib/story/kinds";
import { usePictureUrl } from "./token";

/** Text that the server has made safe for players. It has no links, and its pictures are named by id. */
export default function PlayersMarkdown({
  text,
  size = "phone",
}: {
  text: string;
  size?: "phone" | "screen";
}): ReactNode {
  const url = usePictureUrl();
  return (
    <div className="prose-page">
      <Markdown
        remarkPlugins={[remarkGfm, remarkBreaks]}
        disallowedElements={["a"]}
        unwrapDisallowed
        urlTransform={(address) => (address.startsWith(PICTURE) ? url(address.slice(PICTURE.length), size) : null)}
      >
        {text}
      </Markdown>
    </div>
  );
}
