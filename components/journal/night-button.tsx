"use client";

import type { ComponentProps, ReactNode } from "react";
import { useChange } from "@/components/campaign/changes";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";

export function NightButton(props: ComponentProps<typeof Button>): ReactNode {
  const { night } = useCampaign().view;
  const change = useChange();
  return (
    <Button
      {...props}
      onClick={() => (night ? change("PATCH", `/nights/${night.id}`, { ended: true }) : change("POST", "/nights", {}))}
    >
      {night ? `End night ${night.number}` : "Start a game night"}
    </Button>
  );
}
