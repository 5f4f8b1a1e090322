"use client";

import { usePathname } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useOpenDialog } from "@/lib/client/storage";
import { ImportDialog } from "./import-dialog";

export function ImportButton({
  label = "Import",
  campaign,
  ...rest
}: { label?: string; campaign?: { id: string; ruleset: string } } & ComponentProps<typeof Button>): ReactNode {
  const [open, setOpen] = useOpenDialog(`import ${usePathname()}`, false);
  return (
    <>
      <Button {...rest} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <ImportDialog campaign={campaign} onClose={() => setOpen(false)} />}
    </>
  );
}
