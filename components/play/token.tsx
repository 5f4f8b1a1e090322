"use client";

import { createContext, useContext, type ReactNode } from "react";
import type { Face } from "@/lib/rules/views/tokens";
import { classes } from "../ui/classes";

/** The part of the API that this screen gets its pictures from: a campaign's, a seat's or the display's. */
export const PictureSource = createContext("/seat");

export function usePictureUrl(): (id: string, size: "token" | "phone" | "screen") => string {
  const source = useContext(PictureSource);
  return (id, size) => `/api/v1${source}/pictures/${id}?size=${size}`;
}

/** One of the shipped drawings, in the colour of the text around it. */
export function Drawing({ name, className }: { name: string; className: string }): ReactNode {
  return (
    <span
      aria-hidden
      className={classes("block shrink-0 bg-current", className)}
      style={{ mask: `url(/api/v1/tokens/${name}) center / contain no-repeat` }}
    />
  );
}

/** `className` gives its size and its colour. */
export function Token({ face: { token, portrait }, className }: { face: Face; className: string }): ReactNode {
  const url = usePictureUrl();
  return (
    <span
      aria-hidden
      data-token={token}
      className={classes(
        "grid shrink-0 place-items-center overflow-hidden rounded-full border-2 border-current bg-page bg-cover",
        className,
      )}
      style={portrait ? { backgroundImage: `url(${url(portrait, "token")})` } : {}}
    >
      {!portrait && <Drawing name={token} className="size-[72%]" />}
    </span>
  );
}

export function sideColour(side: "party" | "foes"): string {
  return side === "party" ? "text-hero" : "text-bad";
}
