import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { classes } from "./classes";

const LOOKS = {
  plain: "border-line bg-raised hover:border-muted aria-pressed:border-gold aria-pressed:text-gold",
  primary: "border-accent bg-accent text-on-accent hover:brightness-110",
  suggested: "border-gold bg-raised hover:bg-accent/15",
  quiet: "border-transparent text-muted hover:bg-raised hover:text-ink aria-pressed:text-gold",
};
const SIZES = { normal: "h-9 px-3.5", small: "min-h-7 px-2.5 text-[13px]" };

interface Styled {
  look?: keyof typeof LOOKS;
  size?: keyof typeof SIZES;
  className?: string;
}

function styled({ look = "plain", size = "normal", className }: Styled): string {
  const base =
    "touch-target inline-flex max-w-full shrink-0 items-center justify-center gap-2 rounded-lg border font-medium disabled:opacity-45";
  return classes(base, LOOKS[look], SIZES[size], className);
}

export function Button({
  look,
  size,
  className,
  shortcut,
  children,
  ...rest
}: Styled & ComponentProps<"button"> & { shortcut?: string }): ReactNode {
  return (
    <button type="button" className={styled({ look, size, className })} {...rest}>
      {children}
      {shortcut && <Key>{shortcut}</Key>}
    </button>
  );
}

export function LinkButton({ look, size, className, ...rest }: Styled & ComponentProps<typeof Link>): ReactNode {
  return <Link className={styled({ look, size, className })} {...rest} />;
}

/** `path` is a part of the API that answers with a file. */
export function DownloadButton({
  look,
  size,
  path,
  children,
}: Styled & { path: string; children: ReactNode }): ReactNode {
  return (
    <a download href={`/api/v1${path}`} className={styled({ look, size })}>
      {children}
    </a>
  );
}
export function Key({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="rounded border border-current/40 px-1 font-sans text-[11px] leading-4 font-normal whitespace-nowrap pointer-coarse:hidden"
    >
      {children}
    </kbd>
  );
}
