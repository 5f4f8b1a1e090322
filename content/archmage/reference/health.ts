import type { ReferenceEntry } from "@/lib/rules/engine/reference";
import { capitalised } from "@/lib/words";
import { POTIONS } from "../tables";

export const HEALTH: Omit<ReferenceEntry, "section">[] = [
  {
    slug: "hit-points",
    title: "Damage and healing",
    paragraphs: [
      "Healing never takes anyone above their maximum. The app rounds down whenever damage or healing is halved.",
      "A monster dies at 0 hit points, with no saves, though the attacker may knock it out instead if the blow allows. A character at 0 or fewer is unconscious and dying.",
      "An effect that depends on a target's hit points goes by what it has now.",
    ],
    commands: ["WHO -N [type]", "WHO +N", "WHO hp N"],
  },
  {
    slug: "temporary-hp",
    title: "Temporary hit points",
    paragraphs: [
      "Temporary hit points are kept apart, and are lost first. They never add up: of two amounts, the higher stands.",
      "They are gone when initiative is rolled and when the battle ends, so give them after the start.",
    ],
    commands: ["WHO temp N"],
  },
  {
    slug: "recoveries",
    title: "Recoveries",
    paragraphs: [
      "Most healing spends a recovery. Roll the class's recovery die once for each level and add the Constitution modifier, doubled from level 5 and tripled from level 8. Most characters have 8, which come back at a full heal-up.",
      "With none left, a character still heals, by half. Each recovery that was lacking gives −1 to attacks and defences until the next full heal-up, on top of any condition.",
    ],
    commands: ["WHO recover", "WHO recoveries N"],
  },
  {
    slug: "rally",
    title: "Rally",
    paragraphs: [
      "A character can spend a standard action to rally, which spends a recovery. The first rally in a battle needs no roll.",
      "Each later one needs a normal save, 11+. On a failure the character cannot rally this round, but keeps the whole turn for something else.",
    ],
    commands: ["WHO rally"],
  },
  {
    slug: "potions",
    title: "Healing potions",
    paragraphs: [
      "Drinking a potion is a standard action, as is giving one to someone who is dying. The drinker spends a recovery and adds the potion's dice, up to its limit.",
      "With no tier named, the app uses the weakest potion that the owner carries.",
    ],
    table: {
      head: ["Potion", "Adds", "Heals at most", "Price in gp"],
      rows: Object.entries(POTIONS).map(([tier, { dice, cap, cost }]) => [capitalised(tier), dice, cap, cost]),
    },
    commands: ["WHO potion [tier] [on TARGET]"],
  },
  {
    slug: "death-save",
    title: "Dying and death saves",
    paragraphs: [
      "A character at 0 hit points or fewer is unconscious and helpless, and rolls a death save at the start of each turn. On 16+ they spend a recovery and wake with that many hit points. Only a natural 20 also lets them act on that turn.",
      "The fourth failure in one battle kills, and waking does not clear the count. So does falling to negative hit points of half the maximum: with a maximum of 31, the app kills at −16.",
      "Any healing counts up from 0. The optional rules for lasting wounds and for dying only to a named villain are left to you.",
    ],
    commands: ["WHO +N", "WHO hp N", "WHO kill"],
  },
  {
    slug: "stabilising",
    title: "Stabilising",
    paragraphs: [
      "An ally next to a dying character can spend a standard action on a Wisdom check of DC 10, adding a background that helps with healing. On 25 or more it takes only a quick action. A failure does no harm.",
      "A stabilised character stays unconscious and goes on rolling death saves, but failures no longer count. In the app further damage does not undo this, though it can still kill.",
    ],
    commands: ["WHO stabilise TARGET [background]"],
  },
  {
    slug: "last-gasp-save",
    title: "Last-gasp saves",
    paragraphs: [
      "A death attack, such as a petrifying gaze, starts a run of hard saves, 16+. On the first turn the victim takes one action and then saves. On later turns the victim only saves.",
      "A success ends the effect, and the next turn is normal. A natural 20 gives back the present turn as well. On the fourth failure the victim meets the attack's fate, which the app counts as death.",
      "The app keeps this count apart from death saves, and a second death attack does not restart it. A mook that is struck simply dies.",
      "Some printings make the victim helpless after the first failure. Here that is a house rule, which starts off.",
    ],
    commands: ["WHO lastgasp [fate]", "WHO no lastgasp"],
  },
  {
    slug: "assisted-save",
    title: "Helping with a last gasp",
    paragraphs: [
      "An ally can spend a standard action to give the victim of a death attack an extra save at once. It needs only 11+, and a failure is not counted.",
      "In the app a success frees the victim there and then, with no extra turn for a natural 20. Any number of allies can try. You judge whether they are near enough.",
    ],
    commands: ["WHO assist TARGET"],
  },
  {
    slug: "fight-in-spirit",
    title: "Fighting in spirit",
    paragraphs: [
      "Once a round, the player of a character who is wholly out of the fight can tell how that character still inspires an ally. The ally gets +1 to attacks, AC, PD or MD for a round or two. The first such bonus in a battle may be +2.",
      "The app leaves this to you: add it as a modifier.",
    ],
    commands: ["WHO mod +N STAT [duration]"],
  },
  {
    slug: "quick-rest",
    title: "Quick rest",
    paragraphs: [
      "After a battle, characters can spend as many recoveries as they like, and anyone who is staggered must try to heal. Powers that are used by the battle come back, and the counts of rallies and failed death saves start again.",
      "The app spends one recovery for each character who is down, or who is staggered and has one left. Any more are the player's choice. It also rolls for recharge powers.",
    ],
    commands: ["rest quick", "WHO recover"],
  },
  {
    slug: "recharge",
    title: "Recharge and limited powers",
    paragraphs: [
      "At a quick rest, a character rolls a d20 for each spent recharge power, and regains it on its number or higher. After a failure, the app rolls again at each later quick rest. A daily power comes back at a full heal-up.",
      "For a monster, the app rolls each spent recharge at the start of its turn. A power with a cooldown sits out that many whole rounds.",
      "The app counts uses, and warns you when none is left without stopping you.",
    ],
    commands: ["WHO use POWER [on TARGET]", "WHO regain POWER"],
  },
  {
    slug: "full-heal-up",
    title: "Full heal-up",
    paragraphs: [
      "A full heal-up restores all hit points, recoveries and powers, and ends the penalty for lacking recoveries. It is earned by about four ordinary battles or three hard ones, however many nights have passed. Taking it sooner costs a campaign loss.",
      "The app counts battles, and mentions the loss when there have been fewer than three. Conditions with no duration stay until you remove them.",
    ],
    commands: ["rest full"],
  },
];
