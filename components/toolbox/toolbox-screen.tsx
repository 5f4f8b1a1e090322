"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";
import { TitleBar } from "@/components/ui/panel";
import { DiceTool } from "./dice-tool";
import { Reference } from "./reference";
import { TreasureTool } from "./treasure-tool";

export function ToolboxScreen(): ReactNode {
  const { guide } = useCampaign();
  const tools: Record<string, ReactNode> = {
    "Dice and odds": <DiceTool />,
    Treasure: <TreasureTool />,
    ...(guide.reference.length > 0 && { Rules: <Reference entries={guide.reference} /> }),
  };
  const [tool, setTool] = useState("Dice and odds");
  return (
    <div className="mx-auto w-full max-w-6xl">
      <TitleBar title="Toolbox">
        {Object.keys(tools).map((name) => (
          <Button key={name} aria-pressed={name === tool} onClick={() => setTool(name)}>
            {name}
          </Button>
        ))}
      </TitleBar>
      {tools[tool]}
    </div>
  );
}
