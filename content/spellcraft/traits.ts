import type { SpellcraftSheet } from "@/lib/rules/games/spellcraft/schemas";

export const RACE_TRAITS: Record<SpellcraftSheet["race"], string> = {
  human: "Humans can take any class.",
  dwarf: "Dwarves see in the dark, save against magic at +4, and notice odd stonework on 4 in 6.",
  elf: "Elves see twice as far in poor light, use any bow, shoot on the run, vanish when unwatched, and find secret doors. Nothing paralyses them, and a magic weapon serves them better against old enemies.",
  halfling:
    "Halflings vanish when unwatched, shoot a sling on the run and as well as a short bow, and face fear as if four levels higher.",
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
