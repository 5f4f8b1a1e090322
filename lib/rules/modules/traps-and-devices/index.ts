import { adapterOf, extended } from "@/lib/rules/engine/modules";
import type { RulesModule } from "@/lib/rules/engine/modules";
import { partyMembers } from "@/lib/rules/engine/context";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { carriedIn, titleOf } from "./carried";
import { chargeRods, devicesOf } from "./devices";
import type { Equipped } from "./devices";
import { deviceRows } from "./using-devices";
import { damageScaleRule } from "./trap-adapter";
import { verbs } from "./verbs";
import { hazardWaits, lay } from "./waiting-hazards";
import { phrases } from "./phrases";
import { deviceChoice } from "./device-choice";

export const trapsAndDevices: RulesModule = {
  key: "traps_and_devices",
  title: "Traps and devices",
  help: "Oangband's traps, chests, wands, staffs and rods.",
  verbs,
  conditions: [],
  houseRules: ["damage_scale"],
  blockFields: [],
  isInUse: ({ table }) =>
    table.prompts.some(({ kind }) => kind === hazardWaits.name) ||
    table.characters.some((who) => devicesOf(who).length > 0),
  addTo: withTrapsAndDevices,
};

function withTrapsAndDevices(rules: Ruleset): Ruleset {
  const { display, stats, tactics } = rules;
  return extended(rules, {
    houseRules: damageScaleRule(adapterOf(rules).damageScale),
    verbs,
    phrases,
    prompts: [hazardWaits, deviceChoice],
    hooks: {
      encounterRuns: (play, { hazards = [] }) => hazards.forEach((hazard) => lay(play, hazard)),
      turnEnds(_, who) {
        if (who.kind === "character" && devicesOf(who).length > 0) chargeRods(who, { turns: 1 });
      },
      timePasses(play, minutes) {
        if (!play.table.fight?.started) for (const who of partyMembers(play)) chargeRods(who, { minutes });
      },
    },
    stats: {
      ...stats,
      withItem(sheet: Equipped, name, table) {
        // Other games have wands of the same names, so there it takes charges to mean one of these.
        const isOurs = rules.ownModules.includes(trapsAndDevices.key) || /^Rod of|\d charges?\b/.test(name);
        const carried = isOurs ? carriedIn(name) : undefined;
        return carried ? { ...sheet, devices: [...sheet.devices, carried] } : stats.withItem(sheet, name, table);
      },
    },
    display: {
      ...display,
      card(scene, who) {
        const card = display.card(scene, who);
        return {
          ...card,
          sections: [{ title: "Devices", placement: "carried", rows: deviceRows(scene, who) }, ...card.sections],
        };
      },
    },
    tactics: {
      ...tactics,
      unplayed: (scene, who) => [...tactics.unplayed(scene, who), ...devicesOf(who).map(titleOf)],
    },
  });
}
