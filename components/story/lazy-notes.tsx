"use client";

import { Suspense, type ComponentProps, type ReactNode } from "react";
import { lazyPart } from "../ui/lazy-part";

const Loaded = lazyPart(() => import("./notes"));

/** Plain text until the Markdown reader has loaded. */
export function Notes(props: ComponentProps<typeof Loaded>): ReactNode {
  return (
    props.text && (
      <Suspense fallback={<p className="whitespace-pre-line">{props.text}</p>}>
        <Loaded {...props} />
      </Suspense>
    )
  );
}

/** Under a text box: how it reads, once it has any marks that change that. */
export function NotesPreview(props: ComponentProps<typeof Loaded>): ReactNode {
  return (
    /[*_#>[|`%]|^\s*(?:-|\d+\.) |\dd\d|\bDC \d/m.test(props.text) && (
      <div role="group" aria-label="How it reads" className="rounded-lg border border-line p-3">
        <Notes {...props} />
      </div>
    )
  );
}
