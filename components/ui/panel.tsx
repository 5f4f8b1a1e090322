import type { ComponentProps, ReactNode } from "react";
import { classes } from "./classes";

export function Panel({ className, ...rest }: ComponentProps<"section">): ReactNode {
  return <section className={classes("min-w-0 rounded-xl border border-line bg-panel", className)} {...rest} />;
}

export function Caption({ className, ...rest }: ComponentProps<"h2">): ReactNode {
  return (
    <h2
      className={classes("text-[11px] font-semibold tracking-wider uppercase", className ?? "text-muted")}
      {...rest}
    />
  );
}

/** A screen's title, with its main buttons at the far end. */
export function TitleBar({
  title,
  beside,
  children,
}: {
  title: ReactNode;
  beside?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
      <h1 className="min-w-0 truncate font-serif text-2xl font-semibold">{title}</h1>
      {beside && <span className="text-muted">{beside}</span>}
      <div className="ml-auto flex flex-wrap items-center gap-2.5">{children}</div>
    </div>
  );
}
