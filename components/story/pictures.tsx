"use client";

import { useState, type MouseEvent, type ReactNode } from "react";
import type { PictureSummary } from "@/lib/server/story/pages";
import type { Pin } from "@/lib/story/pins";
import { Dialog } from "../ui/dialog";
import { Select } from "../ui/inputs";
import { useEditor, USUAL_PAUSE_MS } from "@/lib/client/editor";
import { quoted } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { usePictureUrl } from "../play/token";
import { classes } from "../ui/classes";
import { DraftNotice } from "../ui/draft-notice";
import { useOpenPage } from "./opening";
import { usePage } from "./page-context";
import { ShowButton } from "./show-button";
import { Button } from "../ui/button";
import { isSomewhere } from "@/lib/story/kinds";

export function PagePicture({ picture, caption }: { picture: PictureSummary; caption: string }): ReactNode {
  const { still } = usePage();
  const open = useOpenPage();
  const [pinning, setPinning] = useState(false);
  return (
    <span className="flex flex-col items-start gap-1.5">
      <PinnedPicture picture={picture} pins={picture.pins} alt={caption} onPin={({ page }) => open({ id: page })} />
      <span className="flex flex-wrap items-center gap-1.5 font-sans text-sm text-muted">
        <ShowButton line={`show @${picture.id}${caption && ` caption=${quoted(caption)}`}`} />
        {!still && (
          <Button size="small" look="quiet" onClick={() => setPinning(true)}>
            Pins…
          </Button>
        )}
        {caption}
      </span>
      {pinning && <PinsDialog picture={picture} onClose={() => setPinning(false)} />}
    </span>
  );
}

interface MapProps {
  picture: PictureSummary;
  pins: Pin[];
  alt: string;
  onPin: (pin: Pin) => void;
  onPlace?: (at: { x: number; y: number }) => void;
}

/** A pin is gold where the party is, and grey where it has been. Players are never sent pins. */
export function PinnedPicture({ picture: { id, width, height }, pins, alt, onPin, onPlace }: MapProps): ReactNode {
  const { story, still } = usePage();
  const { page: partyAt, visited } = useCampaign().view.story;
  const url = usePictureUrl();
  const place = ({ clientX, clientY, currentTarget }: MouseEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    onPlace?.({ x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height });
  };
  return (
    <span className="relative block max-w-full" style={{ width: `min(${width}px, ${(70 * width) / height}dvh)` }}>
      {/* eslint-disable-next-line @next/next/no-img-element -- The server has resized it already. */}
      <img
        src={url(id, "screen")}
        alt={alt}
        width={width}
        height={height}
        loading={still ? "eager" : "lazy"}
        onClick={place}
        className={classes("w-full rounded-lg", onPlace && "cursor-crosshair")}
      />
      {pins.map((pin, index) => {
        const title = story.page(pin.page)?.title;
        const look = pin.page === partyAt ? "bg-accent" : visited.includes(pin.page) ? "bg-[#b0a794]" : "bg-[#fffdf8]";
        return (
          title && (
            <button
              key={index}
              type="button"
              title={title}
              aria-label={`Pin: ${title}`}
              aria-current={pin.page === partyAt}
              onClick={() => onPin(pin)}
              style={{ left: `${pin.x * 100}%`, top: `${pin.y * 100}%` }}
              className={classes(
                "absolute grid h-6 min-w-6 -translate-1/2 place-items-center rounded-full border border-on-accent px-1 font-sans text-xs font-bold text-on-accent",
                look,
              )}
            >
              {/^[A-Z]?\d+[a-z]?\b/.exec(title)?.[0] ?? [...title.replace(/^the /i, "")][0]!.toUpperCase()}
            </button>
          )
        );
      })}
    </span>
  );
}

function PinsDialog({ picture, onClose }: { picture: PictureSummary; onClose: () => void }): ReactNode {
  const { path } = useCampaign();
  const { pages, page } = usePage();
  const editor = useEditor({
    path: `${path}/pictures/${picture.id}`,
    label: "The pins of a map",
    stored: { pins: picture.pins },
    pauseMs: USUAL_PAUSE_MS,
  });
  const { pins } = editor.value;
  const rooms = pages.filter(({ parentId, kind }) => parentId === page?.id && isSomewhere(kind));
  const unpinned = (all: Pin[]): string | undefined => rooms.find(({ id }) => !all.some((pin) => pin.page === id))?.id;
  const [chosen, setChosen] = useState(unpinned(pins) ?? pins[0]?.page ?? pages[0]?.id ?? "");
  const own = pins.find((pin) => pin.page === chosen);
  const others = pins.filter((pin) => pin !== own);
  const put = ({ x, y }: { x: number; y: number }): Pin[] => {
    const within = (share: number): number => Math.round(Math.max(0, Math.min(1, share)) * 1000) / 1000;
    const placed = [...others, { x: within(x), y: within(y), page: chosen }];
    editor.change({ pins: placed });
    return placed;
  };
  const nudge = (label: string, arrow: string, across: number, down: number): ReactNode => (
    <Button
      aria-label={`Move the pin ${label}`}
      onClick={() => put({ x: (own?.x ?? 0.5) + across / 40, y: (own?.y ?? 0.5) + down / 40 })}
    >
      {arrow}
    </Button>
  );
  return (
    <Dialog
      title="Pins"
      width="medium"
      onClose={onClose}
      footer={
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div className="flex flex-col gap-3 font-sans text-[15px]">
        <p className="text-muted">Choose a page, and click where it is on the picture.</p>
        <div className="flex flex-wrap gap-1.5">
          <Select
            aria-label="Page to pin"
            className="min-w-40 flex-1"
            value={chosen}
            onChange={({ target }) => setChosen(target.value)}
          >
            {[...new Set([...rooms, ...pages])].map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </Select>
          {nudge("left", "←", -1, 0)}
          {nudge("up", "↑", 0, -1)}
          {nudge("down", "↓", 0, 1)}
          {nudge("right", "→", 1, 0)}
          <Button disabled={!own} onClick={() => editor.change({ pins: others })}>
            Remove its pin
          </Button>
        </div>
        <PinnedPicture
          picture={picture}
          pins={pins}
          alt=""
          onPin={(pin) => setChosen(pin.page)}
          onPlace={(at) => setChosen(unpinned(put(at)) ?? chosen)}
        />
        <DraftNotice editor={editor} />
      </div>
    </Dialog>
  );
}
