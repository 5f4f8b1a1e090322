import { capitalised } from "@/lib/words";
import type { BuiltSheet } from "../characters/sheet";
import { ADVANCES } from "../characters/sheet";
import { allowancesOf, raisesDue, storyPoints } from "./allowances";
import type { StepRule } from "./steps";
import { option } from "./steps";

type Advance = (typeof ADVANCES)[number];

const ADVANCE_WORDS: Record<Advance, string> = {
  "ability scores": "The next level’s three increases",
  "extra magic item": "Bear one more without its quirks taking over",
  feat: "The next level’s feat",
  "hit points": "The next level’s hit points",
  "icon relationship": "The next level’s icon point",
  power: "One of the next level’s powers or spell slots",
  skills: "+1 to every skill check",
  talent: "The next level’s talent",
};

function isLacking(sheet: BuiltSheet, name: Advance): boolean {
  const allowed = (advances: Advance[]): string => {
    const tried = { ...sheet, advances };
    return [
      raisesDue(tried),
      storyPoints(tried).icons.allowed,
      ...allowancesOf(tried).map(({ count }) => count),
    ].join();
  };
  return ["ability scores", "icon relationship", "talent"].includes(name) && allowed([name]) === allowed([]);
}

export const advanceStep: StepRule = {
  key: "advance",
  title: "Incremental advance",
  left: () => "",
  page: (sheet) => ({
    text: "Take one piece of the next level early.",
    groups: [
      {
        label: "Advances",
        options: [
          ...ADVANCES.map((name, index) =>
            option(
              capitalised(name),
              sheet.advances.includes(name),
              `advance ${index} ${sheet.advances.includes(name) ? 0 : 1}`,
              isLacking(sheet, name) ? `Level ${sheet.level + 1} brings none` : ADVANCE_WORDS[name],
            ),
          ),
          ...(sheet.advances.includes("power")
            ? [
                option(
                  "Another power",
                  false,
                  `advance ${ADVANCES.indexOf("power")} ${sheet.advances.filter((each) => each === "power").length + 1}`,
                  "This one can be taken again",
                ),
              ]
            : []),
        ],
      },
    ],
  }),
};
