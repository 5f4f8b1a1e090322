"use client";

import type { ReactNode } from "react";
import { Suspense } from "react";
import { Button } from "@/components/ui/button";
import { useOpenDialog } from "@/lib/client/storage";
import type { OwnSheet } from "@/lib/rules/views/players";
import { useLines } from "../play/lines";
import { lazyPart } from "../ui/lazy-part";
import { useSheetForm } from "./sheet-form";

const SheetEditor = lazyPart(async () => ({ default: (await import("./sheet-editor")).SheetEditor }));

export function EditSheet({ label, ...props }: { label: string; sheet: OwnSheet; onlyGear?: boolean }): ReactNode {
  const [editing, setEditing] = useOpenDialog(`${label} ${props.sheet.id}`, false);
  const { path } = useLines();
  useSheetForm();
  return (
    <>
      {" "}
      <Button disabled={path === null} onClick={() => setEditing(true)}>
        {label}
      </Button>
      <Suspense>{editing && <SheetEditor {...props} onClose={() => setEditing(false)} />}</Suspense>
    </>
  );
}
