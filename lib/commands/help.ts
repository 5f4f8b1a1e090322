import { moduleOf } from "@/lib/rules/engine/modules";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { massBattles } from "@/lib/rules/modules/mass-battle";
import type { Verb } from "@/lib/rules/engine/verbs/verbs";
import { commandOf } from "@/lib/rules/engine/verbs/verbs";
import { usageOf } from "@/lib/rules/engine/verbs/reading";

export interface HelpGroup {
  title: string;
  /** The key of the module that it belongs to. */
  module?: string;
  lines: { usage: string; summary: string }[];
}

const SHARED: Record<string, Record<string, string>> = {
  "Setting up": {
    "add [N] NAME": "Adds from the bestiary; some for N rolls it, and start begins the fight",
    "add [N] NAME key=value… [mook] [hidden]": "Improvises a creature",
    "pc NAME [key=value…] [paper] [employer=WHO]": "Improvises a character",

    "run ENCOUNTER": "Brings a prepared encounter to the table",
    "start, end": "Starts or ends the fight",
    "pause, resume [NAME]": "Sets the fight aside, or goes on with one",
    "title TEXT, notes TEXT": "Names the fight, or sets your notes on it",
    "add … [ally] [mindless] alias=NAME round=N": "More ways to add a creature",
    "rule KEY VALUE": "Sets a house rule",
    "WHO hide, show, remove, join": "Hides, reveals, takes out or brings in",
    "WHO alias NAME, WHO rename NAME": "Changes the players' name for it, or yours",
  },
  Turns: {
    "next, next group": "Ends this turn, or the whole group's",
    "WHO init [N]": "Sets initiative, or rolls it",
    "initiative WHO=N WHO=roll…": "Gives several at once",
    "WHO before OTHER, WHO after OTHER": "Moves it in the order",
    "WHO delay, ready, act": "Waits, and later steps back in",
    "WHO march [N]": "Takes the Nth place in the marching order",
    "undo, redo": "Steps back or forward",
    "correct reverse, halve, move WHO, reinstate": "Puts the latest damage right",
  },
  Harm: {
    "WHO -N [type], WHO +N, WHO temp N": "Damage, healing, temporary hit points; N may be dice",
    "WHO hit TOTAL DAMAGE [type] [nat N]": "A called attack on WHO, by whoever's turn it is",
    "WHO attack TARGET [name] [+N]": "Rolls an attack; ada:3,bo:2 shares out a mob's",
    "WHO odds TARGET [name] [+N]": "The chance to hit",
    "WHO hp N, max N, kill, down": "Overwrites",
    "WHO split N, reinforce N": "Divides or enlarges a mob",
    "WHO engage TARGET, disengage, free [TARGET]": "Engagement; free needs no check",
  },
  Effects: {
    "WHO CONDITION [duration]": "easy, save, hard, battle, N rounds, until start|end WHO",
    "WHO no CONDITION": "Ends a condition, tag, mod, ongoing or lastgasp",
    "WHO mod +N STAT [duration]": "To attacks, damage, saves or a defence",
    "WHO tag TEXT [duration]": "A free label",
    "WHO ongoing N [type] [easy|hard]": "Ongoing damage, save ends",
    "WHO lastgasp [fate], WHO assist TARGET": "Last-gasp saves, and an ally's help",
    "WHO morale [+N]": "Checks morale",
    "WHO flee, surrender, refuse, return, side [party|foes]": "What the broken do, and changing sides",
  },
  "Dice and treasure": {
    "roll DICE, secret DICE": "Rolls for all to see, or for you alone",
    "… rolled N N…, … total N, … pass, … fail": "Ends any line that rolls, with real dice",
    "WHO rolls DICE [TEXT]": "Rolls in someone's name",
    "ask CHECK [of WHO]": "Asks the party for a roll, as in: ask dex",
    "answer [skip]": "Answers the first prompt under Due now",
    "treasure TYPE [something]": "Rolls a hoard, again if need be until there is something",
    "stash +N, stash -N, stash add ITEM": "Changes the party's stash",
    "stash sell ITEM": "Sells all of that name in the stash, for their value",
    "stash split [N] [among WHO]": "Shares out coins, and keeps the remainder",
    "WHO take ITEM, WHO coins ±N": "Takes from the stash, or changes a purse",
  },
  Story: {
    "go PAGE": "Takes the party to a page",
    "show PAGE|PICTURE [to WHO]": "Shows a handout, a page's first passage or a picture; show nothing clears",
    "roll on TABLE, secret on TABLE": "Rolls on a random table, for all to see or for you alone",
    wander: "Rolls on this area's table of wandering monsters",
    "parcel [NAME]": "Hands out loot that is written on the party's page",
    "spring [NAME] on WHO": "Springs a trap or hazard that is written there",
    "meet [NAME] [start]": "Runs an encounter block that is written there",
  },
  Journal: { "jot TEXT": "A note that only you see", "ruling TEXT": "A ruling, which players see too" },
};

const UNIT = {
  usage: "unit N NAME, unit NAME key=value… [ally]",
  summary: "Adds a unit, from the bestiary or by hand",
};

export function commandHelp(rules: Ruleset): HelpGroup[] {
  const own = Object.entries(rules.verbs);
  const described = (verbs: [string, Verb][]): HelpGroup["lines"] =>
    verbs.map(([word, verb]) => ({ usage: usageOf(commandOf(word, verb), verb.arguments), summary: verb.summary }));
  const missiles = rules.schedule.missilesFirst
    ? [{ usage: "WHO shoots, WHO melee", summary: "Those who shoot go first, until they stop" }]
    : [];
  return [
    ...Object.entries(SHARED).map(([title, lines]) => ({
      title,
      lines: Object.entries(lines).map(([usage, summary]) => ({ usage, summary })),
    })),
    {
      title: rules.title,
      lines: [
        ...missiles,
        ...(["attack", "hit"] as const).map((line) => ({
          usage: `WHO ${line} … OPTION`,
          summary: rules.combat.options[line].join(", "),
        })),
        ...described(own.filter(([word]) => !moduleOf(rules, word))),
      ],
    },
    ...rules.modules.map(({ key, title, verbs }) => ({
      title,
      module: key,
      lines: [...(key === massBattles.key ? [UNIT] : []), ...described(Object.entries(verbs))],
    })),
  ];
}
