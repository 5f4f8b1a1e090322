import type { EntryData } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { bonus, feat, feats, has, note, offered, REROLL, ruling, used } from "./blocks";

const general = (name: string, tiers: EntryData["feats"], more: Partial<EntryData> = {}): EntryData => ({
  name,
  kind: "feat",
  feats: tiers,
  ...more,
});

export const GENERAL: EntryData[] = [
  {
    name: "Two-Weapon Fighting",
    kind: "feature",
    rules: { again: offered("roll", ["melee", "weapon", "natural 2"], { offer: "usual", reroll: REROLL }) },
  },
  general(
    "Further Backgrounding",
    feats(
      ruling("2 more background points.", { first: bonus("backgrounds", 2) }),
      ruling("3 more background points.", { second: bonus("backgrounds", 3) }),
      ruling("2 more background points, which can take one up to 7.", { third: bonus("backgrounds", 2) }),
    ),
    { peaceful: true },
  ),
  general("Improved Initiative", feats(ruling("+4 to initiative.", { quick: bonus("initiative", 4) }))),
  general(
    "Linguist",
    feats(
      feat("You get by in the common humanoid tongues, spoken or written."),
      feat("You are fluent in them all, and can puzzle out stranger ones."),
    ),
    { peaceful: true },
  ),
  general("Precise Shot", feats(ruling("A shot into a melee never strikes an ally.", { sure: has("noFumble") }))),
  general("Rapid Reload", feats(feat("A heavy crossbow reloads with a quick action, and a lighter one for free."))),
  general(
    "Reach Tricks",
    feats(
      feat("Once a battle, on a 6+, pull off a stunt with a long weapon.", {
        left: "You and the referee settle what the stunt does.",
        ...used({
          usage: "battle",
          action: "free",
          check: { needs: 6 },
          do: [note("The stunt works. Say what it is.")],
        }),
      }),
    ),
  ),
  general("Ritual Casting", feats(feat("You can cast your spells as rituals.")), { peaceful: true }),
  general(
    "Skill Escalation",
    feats(
      feat(
        "Twice a day, add the escalation die to a skill check after rolling it.",
        used({ usage: "daily", uses: 2, action: "free" }),
      ),
    ),
  ),
  general(
    "Strong Recovery",
    feats(
      ruling("Roll your lowest recovery die again and keep the better: two dice from level 5, three from level 8.", {
        again: bonus("recoveryRerolls", "tier"),
      }),
    ),
  ),
  general(
    "Toughness",
    feats(
      ruling("More hit points: half your class’s base, all of it from level 5, and double from level 8.", {
        hp: bonus("hp", "max(baseHp/2, baseHp*(tier-1))"),
      }),
    ),
  ),
];
