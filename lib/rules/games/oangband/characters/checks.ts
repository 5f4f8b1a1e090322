import type { Checks } from "@/lib/rules/engine/ruleset";
import { byStat, percentCheck, saveOf } from "@/lib/rules/games/oangband/numbers";
import { refuse } from "@/lib/refusal";
import { sheetOf } from "./sheet";

export const checks: Checks = {
  menu: [
    { label: "Saving throw", word: "save" },
    { label: "Dexterity, against theft", word: "dex" },
  ],
  difficulties: [],
  fromPage: ({ ability, save, dc, difficulty }) => ({
    words: save || dc !== null ? "save" : ability,
    ...((dc !== null || difficulty) && { remark: "A roll has no difficulty in this game, so the page's is left out." }),
  }),
  ways(scene, who, words) {
    if (/^sav/i.test(words))
      return [{ label: "Saving throw", check: percentCheck("saving throw", saveOf(scene, who)) }];
    if (!/^dex/i.test(words)) refuse("Oangband has no ability checks. Ask for save, or for dex against theft.");
    return [
      {
        label: "Against theft",
        check: percentCheck("against theft", byStat(who, "dex", "avoidsTheft") + sheetOf(who).level),
      },
    ];
  },
};
