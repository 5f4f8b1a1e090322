import type { Phrasebook } from "@/lib/rules/engine/events";

export const phrases: Phrasebook = {
  hazard: { says: "{title}", detail: "[{text}]" },
  springs: { says: "{who} (springs|spring) a trap: {traps}", tone: "bad", journal: "Story" },
  "opens-chest": { says: "{who} (opens|open) the chest[, and sets off: {traps}]", journal: "Story" },
  "hazard-passed": { says: "Disarmed or avoided", detail: "{title}" },
  befalls: { says: "{who} {text}" },
  projects: { says: "{who} (sends|send) out {what}", detail: "[power {power}]" },
  zaps: { says: "{who} uses the {device}", detail: "{text}" },
  "fails-to-zap": { says: "{who} cannot make the {device} work" },
  recharges: { says: "{who} recharges the {device}: {outcome}", detail: "It fails 1 time in {oneIn}" },
};
