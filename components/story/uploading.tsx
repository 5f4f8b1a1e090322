"use client";

import { useRef, type ComponentProps, type ReactNode } from "react";
import { act } from "../ui/acting";
import { LONG_MS } from "@/lib/client/api";
import { newWrite } from "@/lib/client/writes";
import { MOST_PICTURE_BYTES, PICTURE_TOO_LARGE } from "@/lib/story/kinds";
import { useChange } from "../campaign/changes";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { toast } from "../ui/toasts";

type Upload = (file: File, portraitOf: string | null, onDone?: (name: string) => void) => void;

export function useUpload(): Upload {
  const { path } = useCampaign();
  return (file, portraitOf, onDone) => {
    if (file.size > MOST_PICTURE_BYTES) return toast({ text: `${file.name}: ${PICTURE_TOO_LARGE}`, bad: true });
    const form = new FormData();
    form.set("file", file);
    if (portraitOf) form.set("portraitOf", portraitOf);
    act<{ name: string }>(newWrite("POST", `${path}/pictures`, form), ({ name }) => onDone?.(name), LONG_MS, file.name);
  };
}

export function PictureButton({
  onFile,
  ...button
}: ComponentProps<typeof Button> & { onFile: (file: File) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        hidden
        ref={input}
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          target.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}

/** `subject` is a character's id, or a creature's `creatureSubject`. */
export function PortraitButtons({ subject, size }: { subject: string; size?: "small" }): ReactNode {
  const portrait = useCampaign().view.portraits[subject];
  const [upload, change] = [useUpload(), useChange()];
  return (
    <>
      <PictureButton size={size} onFile={(file) => upload(file, subject)}>
        Portrait…
      </PictureButton>
      {portrait && (
        <Button size={size} look="quiet" onClick={() => change("PATCH", `/pictures/${portrait}`, { portraitOf: null })}>
          No portrait
        </Button>
      )}
    </>
  );
}
