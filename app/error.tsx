"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/states";

export default function ErrorPage(): ReactNode {
  return (
    <Notice title="This page could not be shown" action={<Button onClick={() => location.reload()}>Try again</Button>}>
      The database may be out of reach. Everything that was played is stored. If this goes on, the cause is in
      Tableside’s terminal.
    </Notice>
  );
}
