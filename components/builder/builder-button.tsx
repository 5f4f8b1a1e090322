"use client";

import type { ComponentProps, ReactNode } from "react";
import { Suspense } from "react";
import { useOpenDialog } from "@/lib/client/storage";
import { Button } from "../ui/button";
import { lazyPart } from "../ui/lazy-part";
import type { BuilderProps } from "./builder";

const Builder = lazyPart(() => import("./builder"));

type Props = Omit<BuilderProps, "onClose"> &
  Pick<ComponentProps<typeof Button>, "look" | "size" | "disabled"> & { label: string };

/** The builder's code is fetched only when this is pressed. */
export function BuilderButton({ label, look, size, disabled, ...builder }: Props): ReactNode {
  const [open, setOpen] = useOpenDialog(`${builder.character?.path ?? builder.into} builder ${builder.errand}`, false);
  return (
    <>
      <Button {...{ look, size, disabled }} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Suspense>{open && <Builder {...builder} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
