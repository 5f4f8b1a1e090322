import type { SpellcraftSheet } from "@/lib/rules/games/spellcraft/schemas";
import type { SpecialName } from "./specials";

export const RACE_TRAITS: Record<SpellcraftSheet["race"], string> = {
  human: "Humans can take any class.",
  dwarf: "Dwarves see in the dark, save against magic at +4, and notice odd stonework on 4 in 6.",
  elf: "Elves see twice as far in poor light, use any bow, shoot on the run, vanish when unwatched, and find secret doors. Nothing paralyses them, and a magic weapon serves them better against old enemies.",
  halfling:
    "Halflings vanish when unwatched, shoot a sling on the run and as well as a short bow, and face fear as if four levels higher.",
  gnome:
    "With the referee's leave. Gnomes see twice as far in poor light, hear keenly, and have +1 to hit and damage against goblins and kobolds. They stop at level 4 as warriors and 5 as wizards.",
  goblin: "With the referee's leave. Goblins see in the dark. They stop at level 4 as warriors.",
  orc: "With the referee's leave. Orcs see in the dark, and have −2 in daylight. They stop at level 6 as warriors and 3 as priests.",
};

/** What a character has from the monster of its race. */
export const RACE_SPECIALS: Partial<Record<SpellcraftSheet["race"], Partial<Record<SpecialName, string>>>> = {
  gnome: { nightvision: "", "combat expertise": "goblin, kobold", "enhanced sense": "hearing" },
  goblin: { darkvision: "" },
  orc: { darkvision: "", "light sensitivity": "" },
};

/** Beside common and an alignment's tongue. */
export const RACE_LANGUAGES: Record<SpellcraftSheet["race"], string[]> = {
  human: [],
  elf: ["elven", "orc", "hobgoblin", "gnoll"],
  dwarf: ["dwarven", "gnome", "kobold", "goblin"],
  halfling: ["elven"],
  gnome: ["gnome"],
  goblin: ["goblin"],
  orc: ["orc"],
};

export const CLASS_TRAITS: Record<SpellcraftSheet["class"], string> = {
  warrior:
    "Warriors use any arms and armor, and have +2 to Con saves. Slaughter adds an attack for each level against foes of one hit die, and Dex over 14 makes them harder to hit.",
  wizard:
    "Wizards cast from a book, read magic, counter other wizards, and have +2 to Int and Cha saves. They wear no armor, and use daggers, staves and slings.",
  priest:
    "Priests heal by touch, rout the dead, cast from level 2, and have +2 to Wis saves. They wear up to chain, and use blunt weapons.",
  thief:
    "Thieves have their skills and their cant, deal double damage to the unaware, and have +2 to Dex saves. They wear up to leather, and use light weapons.",
};
