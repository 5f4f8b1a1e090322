import type { ReferenceEntry } from "@/lib/rules/engine/reference";
import { listed } from "@/lib/words";
import { DAMAGE_TYPES } from "../tables";

export const COMBAT: Omit<ReferenceEntry, "section">[] = [
  {
    slug: "initiative",
    title: "Initiative",
    paragraphs: [
      "Everyone rolls a d20 and adds their initiative bonus, once for the battle. The highest goes first in every round. Monsters of one kind share a roll, and each mob of mooks has its own.",
      "The book does not settle ties. In the app the higher bonus goes first, and then whoever was added first. A latecomer takes the count of others of its kind, or rolls.",
      "The app rolls for monsters and asks for characters' rolls, unless a house rule has it roll those too. Any number can be overwritten.",
    ],
    commands: ["start", "WHO init N", "WHO before OTHER", "WHO after OTHER"],
  },
  {
    slug: "turns",
    title: "Turns and actions",
    paragraphs: [
      "A turn holds a standard action, a move action and a quick action, in any order, and a reasonable number of free ones. A standard action can be spent as a move, and either as a quick action. Some powers use an interrupt action on another's turn; there is one, and it comes back at the end of your next turn.",
      "A turn runs in this order: effects at its start, and the death save of someone dying; actions; ongoing damage; saves. The app ends effects that last until the end of the turn after all of these.",
      "The app does not count actions. That is left to you.",
    ],
    commands: ["next", "next group", "undo"],
  },
  {
    slug: "escalation-die",
    title: "Escalation die",
    paragraphs: [
      "The escalation die is 0 in the first round and 1 in the second, and rises by 1 each round to at most 6. Player characters add it to attack rolls. Monsters do not, unless their stat block says so, and in the app neither do hirelings.",
      "Hold it where it is while the characters avoid the fight, and set it back to 0 if the fighting all but stops.",
    ],
    commands: ["escalation N|+1|-1|hold|free"],
  },
  {
    slug: "attacks",
    title: "Attacks and critical hits",
    paragraphs: [
      "Roll a d20 and add the attack bonus. A total that equals or beats the target's AC, PD or MD hits. Against several targets, roll to hit each and roll damage once. Monsters mostly deal a fixed amount.",
      "A natural 20 is a critical hit, for double damage, and each point of crit range lowers that number by 1. In the app a roll in the crit range always hits, and damage from trigger lines is doubled too. A crit that is doubled again deals triple, which is left to you.",
      "A miss deals nothing unless the attack has miss damage, which damage modifiers do not change. A natural 1 does nothing to the target at all.",
      "When a player calls out a total, give the damage before doubling. The app takes the total as final, and needs the natural roll to judge crits and resistance.",
    ],
    commands: [
      "WHO attack TARGET [attack's name] [+N|-N]",
      "WHO hit TOTAL DAMAGE [type] [nat N] [pd|md] [ranged] [spell] [miss=N]",
      "WHO odds TARGET",
    ],
  },
  {
    slug: "triggers",
    title: "Natural roll triggers",
    paragraphs: [
      "A line such as Natural 16+ or Natural even hit looks at the face of the d20, so no bonus or penalty changes it.",
      "In the app, every line that matches applies on top of the hit or miss, unless it says instead. A bare Natural 16+ needs a hit. A natural 1 fires only a line that names the 1 by number.",
      "A line that is only text, or that affects some other creature, appears under Due now for you to apply. So do the lines that depend on the die, when you give a total with no natural roll.",
    ],
  },
  {
    slug: "modifiers",
    title: "Modifiers",
    paragraphs: [
      "A clear advantage or handicap, such as high ground or poor light, is worth +2 or −2.",
      "Modifiers add together, with three exceptions: condition penalties do not, only the best magic item bonus counts, and two abilities of the same name count once. When a stat block gives the same bonus to the same stat again, the app renews it.",
    ],
    commands: ["WHO mod +N STAT [duration]", "WHO attack TARGET +2"],
  },
  {
    slug: "resistance",
    title: "Resistance and damage types",
    paragraphs: [
      `The damage types are ${listed(DAMAGE_TYPES)}. A creature can also resist weapons, melee attacks, ranged attacks or everything.`,
      "Resistance has a number, such as fire 16+. An attack whose natural roll is lower deals half damage, and half ongoing damage. Resisting an energy also gives immunity to its everyday forms, such as a campfire.",
      "The app doubles for a crit, then halves and rounds down, then takes temporary hit points. It counts an attack as a weapon when it has no damage type and is no spell.",
      "Damage with no attack roll is never halved by the app. You may roll a d20 for it as if it were an attack, and enter what is left.",
    ],
    commands: ["WHO hit TOTAL DAMAGE [type] [nat N]", "WHO -N [type]"],
  },
  {
    slug: "engagement",
    title: "Distance and engagement",
    paragraphs: [
      "There is no grid. Anyone is nearby, one move off, unless you say that they are far away, which takes two. A creature is engaged with the enemies that it is fighting hand to hand, and otherwise free. Allies who are engaged with the same enemy are next to each other.",
      "A melee attack needs engagement, and the app records it when one is made. A ranged attack reaches a nearby target and provokes opportunity attacks. A close attack does not provoke.",
      "An attack on enemies in a group cannot skip anyone between them. Distances and groups are left to you.",
    ],
    commands: ["WHO engage TARGET"],
  },
  {
    slug: "disengaging",
    title: "Disengaging and popping free",
    paragraphs: [
      "Disengaging is a move action and a check of 11+ on a d20, at −1 for each engaged enemy after the first. On a success you leave them all and make the move. On a failure the action is spent and you stay, but nobody gets to attack.",
      "You can also simply leave, with no check, and take an opportunity attack from each enemy. Popping free, which some abilities grant, needs no check and provokes nothing.",
    ],
    commands: ["WHO disengage", "WHO leave", "WHO free"],
  },
  {
    slug: "opportunity-attack",
    title: "Opportunity attacks",
    paragraphs: [
      "An opportunity attack is a free basic melee attack. It is one roll, even for a monster whose attack makes several.",
      "Moving away without disengaging provokes one from each engaged enemy. A ranged attack provokes one from each engaged enemy that is not its target, and a ranged spell from its targets too. Close attacks and teleporting provoke none.",
      "The app offers each under Due now until the turn ends, using the enemy's first at-will melee attack. It offers none to the confused, grabbed, stunned or helpless.",
    ],
    commands: ["WHO leave", "WHO attack TARGET opportunity"],
  },
  {
    slug: "intercepting",
    title: "Intercepting",
    paragraphs: [
      "A creature that is not engaged can stop an enemy who moves past it, and engage that enemy, with no roll. It must be near both the mover and whoever the mover is making for.",
      "You judge who is near enough. The app warns you if the interceptor is engaged already.",
    ],
    commands: ["WHO intercept TARGET"],
  },
  {
    slug: "fumbled-shot",
    title: "Shooting into a melee",
    paragraphs: [
      "Shooting at an enemy who is engaged with your allies carries no penalty. On a natural 1, though, the attack is rolled again at one of those allies.",
      "When the app rolls such a fumble it asks you to pick the ally. The second roll spends no use and provokes nothing more.",
    ],
  },
  {
    slug: "delay",
    title: "Delaying",
    paragraphs: [
      "To delay, do nothing now and take your whole turn later. The new place in the order is yours for the rest of the battle.",
      "If your own count comes round first, the delayed turn is lost. Taking it early in the next round replaces that round's turn.",
      "In the app, stepping back in ends the present turn and starts yours. A lost turn still brings its ongoing damage and saves.",
    ],
    commands: ["WHO delay", "WHO act"],
  },
  {
    slug: "ready",
    title: "Readying an action",
    paragraphs: [
      "Spend a standard action to name a trigger and one action. When the trigger comes, your action happens first, and the other creature then carries on if it can. You move to just ahead of it in the order.",
      "A readied action lapses when your next turn starts. If it fires in the next round before your turn, it takes that turn's place.",
      "The app ends your turn when you ready. Watching for the trigger is left to you.",
    ],
    commands: ["WHO ready", "WHO act"],
  },
  {
    slug: "ambush",
    title: "Ambush",
    paragraphs: [
      "The ambushers choose one of their number to spring it, and roll initiative. In the ambush round only two act: that one, and its ally with the highest initiative. Then the victims roll and ordinary rounds begin.",
      "The book lets you choose whether the ambush round raises the escalation die. The app starts the first ordinary round at 0, and you can raise it.",
    ],
    commands: ["WHO ambush", "escalation +1"],
  },
  {
    slug: "coup-de-grace",
    title: "Coup de grace",
    paragraphs: [
      "Against a helpless enemy with whom you are engaged, give up your move and quick actions and make a standard attack on that enemy alone. It is a critical hit.",
      "The app makes no roll to hit, and warns you if the target is not helpless.",
    ],
    commands: ["WHO attack TARGET coup"],
  },
  {
    slug: "invisibility",
    title: "Invisibility and flight",
    paragraphs: [
      "An attack on an invisible target has an even chance of missing outright, before the roll, and then does nothing to it at all.",
      "A flyer passes over enemies with whom it is not engaged, and only another creature in the air can intercept it.",
      "The app leaves both to you. A tag will remind you, and hiding a creature keeps it off the players' screen.",
    ],
    commands: ["WHO tag TEXT [duration]", "roll d2", "WHO hide", "WHO show"],
  },
  {
    slug: "two-weapons",
    title: "Two weapons and unarmed attacks",
    paragraphs: [
      "Fighting with two weapons gives no second attack. It lets you reroll a natural 2, and the new roll stands.",
      "An unarmed attack is a Strength attack against AC at −2. It deals 1d6 for every two levels, 1d3 more at an odd level, and the Strength modifier. A miss deals nothing.",
      "The app leaves both to you: take the total that the player calls out.",
    ],
    commands: ["WHO hit TOTAL DAMAGE [type] [nat N]"],
  },
  {
    slug: "fleeing",
    title: "Fleeing",
    paragraphs: [
      "On any character's turn, a player can propose that the party flees. If all the players agree, everyone escapes with no roll, and the fallen are carried out.",
      "The price is a campaign loss: something in the story goes badly because they ran. The app ends the fight, and the loss is yours to invent.",
    ],
    commands: ["retreat"],
  },
];
