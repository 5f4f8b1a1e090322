"use client";

import dynamic from "next/dynamic";
import { useState } from "react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { OwnSheet } from "@/lib/rules/views/players";

/** Loaded when it is first wanted, which keeps a phone's first load small. */
const SheetEditor = dynamic(() => import("./sheet-editor").then((module) => module.SheetEditor));

export function EditSheet({ label, ...props }: { label: string; sheet: OwnSheet; section?: string }): ReactNode {
  const [editing, setEditing] = useState(false);
  return (
    <>
      <Button onClick={() => setEditing(true)}>{label}</Button>
      {editing && <SheetEditor {...props} onClose={() => setEditing(false)} />}
    </>
  );
}
