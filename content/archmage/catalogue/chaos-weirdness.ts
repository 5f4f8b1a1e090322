import type { Rule, Step } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { bonus, damage, during, endStance, note, onSelf, ROLL_ESCALATION, stance, table, to } from "./blocks";

type Row = [upTo: number, name: string, ...steps: Step[]];

const weird = (label: string): Step => onSelf(stance("Weirdness", "battle", { label }));
/** It shows on the sheet until the battle ends, and the table plays it. */
const lasting = (upTo: number, name: string, text: string): Row => [upTo, name, weird(name), note(text)];
const once = (upTo: number, name: string, text: string): Row => [upTo, name, note(text)];

export const HIGH_WEIRDNESS = table(
  100,
  once(2, "Wibbles", "1d3 wibbles appear. They go for you, or wander off to make trouble."),
  [4, "A wrinkle in time", onSelf({ kind: "slow", amount: "2d6" })],
  once(6, "Thinning", "Everyone loses half their temporary hit points."),
  lasting(8, "Only questions", "You speak only in questions. The first slip costs 1 damage, the second 2, and so on."),
  lasting(10, "Quirks in charge", "Your magic items’ quirks rule you."),
  lasting(11, "Borrowed manners", "You pick up the manners of whatever spirits are about."),
  lasting(12, "Another’s voice", "You speak in the voice of the last creature that you attacked."),
  lasting(13, "Rodents", "Noisy little rodents burst from any cover that you go near."),
  lasting(14, "Music", "Your favourite song plays around you, louder and louder."),
  lasting(15, "A narrator", "A voice, in the service of a random icon, describes the battle to everyone."),
  lasting(16, "Horns", "You grow horns, or lose those that you had. Some of the change stays."),
  lasting(17, "A tentacle", "One arm is a tentacle, and works as well as before. You can keep it."),
  lasting(18, "Wind", "A strong wind circles the field."),
  lasting(19, "Trails", "Everyone leaves a fading trail of colour."),
  once(20, "A new look", "Some small thing about your looks changes, for a long while."),
  [22, "Flying grit", to("enemies", damage("(tier)d4")), to("allies", damage("(tier)d4"))],
  lasting(24, "Foreboding", "The next creature to miss takes your Cha modifier × tier in damage."),
  once(26, "Pity", "Whoever has taken the most damage gains a tenth of their full hit points as temporary ones."),
  once(28, "A sudden meeting", "A creature by lot, not you, appears engaged with one of its enemies by lot, not you."),
  lasting(30, "Twisted space", "For everyone’s spells and shots, near is far and far is near."),
  lasting(32, "A swollen spell", "Your first spell has the effects, but not the damage, of one two levels higher."),
  lasting(34, "Easy saves", "Everyone’s normal saves need only 6+."),
  lasting(36, "Blurred edges", "Nobody can intercept, and everyone disengages with no roll."),
  lasting(
    38,
    "Upturned luck",
    "Until the end of your next turn, everyone’s failed saves succeed, and the others fail.",
  ),
  [40, "A new escalation", ROLL_ESCALATION],
  once(42, "All at once", "Everyone takes their ongoing damage now, and then it ends."),
  lasting(44, "Body and mind", "Everyone’s attacks on PD go against MD, and the other way about."),
  [46, "A loose shadow", onSelf(stance("Loose shadow"))],
  once(48, "Thickening", "Double your temporary hit points, or an ally’s."),
  lasting(50, "Nothing resists", "Everyone ignores resistances."),
  lasting(55, "Restless", "You have an extra quick action each turn."),
  lasting(60, "Arcane sparks", "The referee adds some small good thing to each ally’s arcane spell."),
  lasting(65, "Haloes", "The referee adds some small good thing to each ally’s divine spell."),
  once(
    70,
    "Another’s blood",
    "Until the end of your next turn you have a racial power by a d8: dwarf, dark elf, high elf, gnome, half-elf, halfling, holy one or tiefling. Your own race’s does not count.",
  ),
  once(75, "A reprieve", "A dying ally rolls a death save that cannot count against them."),
  once(80, "Second wind", "Someone who has rallied can rally as if they had not."),
  lasting(85, "In two places", "You can fight in spirit on each turn, as well as acting."),
  [90, "Transparent", onSelf(stance("Transparent"))],
  once(95, "Chattering items", "You or an ally roll to recharge a magic item."),
  once(97, "Your own luck", "Something goes very right for your one unique thing. Settle what with the referee."),
  once(98, "A way out", "If the party flees right now, it suffers no campaign loss."),
  once(99, "Twice more", "Roll twice more. You can ignore one of the two."),
  once(100, "A stolen moment", "You have an extra standard action on your next turn."),
);

/** Each result replaces the one before. */
export const END_WEIRDNESS = ["Weirdness", "Loose shadow", "Transparent"].map((name) => onSelf(endStance(name)));

export const WEIRDNESS_RULES: Record<string, Rule> = {
  shadowAttack: during("Loose shadow", bonus("attack", 2)),
  shadowSaves: during("Loose shadow", bonus("saves", -2)),
  transparent: during("Transparent", bonus("damageTaken", 0, "miss")),
};
