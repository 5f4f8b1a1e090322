"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";
import { TitleBar } from "@/components/ui/panel";
import { useKept } from "@/lib/client/storage";
import { PowerCatalogue } from "../bestiary/power-catalogue";
import { useModuleIsOn } from "../campaign/modules";
import { Panel } from "../ui/panel";
import { DiceTool } from "./dice-tool";
import { DungeonTool } from "./dungeon-tool";
import { Reference } from "./reference";
import { ResultsTable } from "./results-table";
import { TreasureTool } from "./treasure-tool";
import { TablesTool } from "./tables-tool";

export function ToolboxScreen(): ReactNode {
  const { guide } = useCampaign();
  const tools: Record<string, ReactNode> = {
    "Dice and odds": <DiceTool />,
    "Random tables": <TablesTool />,
    Treasure: <TreasureTool />,
    ...(useModuleIsOn("traps_and_devices") && { "Traps and devices": <DungeonTool /> }),
    ...(useModuleIsOn("creature_powers") && {
      "Creature powers": (
        <Panel className="p-4">
          <PowerCatalogue />
        </Panel>
      ),
    }),
    ...(useModuleIsOn("mass_battles") && { "Mass battle table": <ResultsTable /> }),
    ...(guide.reference.length > 0 && { Rules: <Reference entries={guide.reference} /> }),
  };
  const [chosen, setTool] = useKept(`${guide.name} tool`, "Dice and odds");
  const tool = chosen in tools ? chosen : "Dice and odds";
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
