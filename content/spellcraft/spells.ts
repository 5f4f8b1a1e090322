export interface Spell {
  /** Its level on each class's list. */
  wizard?: number;
  priest?: number;
  text: string;
  /** Whom it is cast on. Left out, it needs nobody. */
  on?: "foe" | "foes" | "friend";
  /** What the app does. Without this, a spell that lasts becomes a timer. */
  does?:
    | "missile"
    | "cure"
    | "sleep"
    | "charm"
    | "hold"
    | "bless"
    | "protect"
    | "vanish"
    | "illusion"
    | "probe"
    | "lift"
    | "see"
    | "blast";
  /** For a blast, with a Dex save for half. */
  damage?: { dice: string; type: string };
  /** How long it lasts, in minutes, which are also rounds. */
  minutes?: number;
  minutesPerLevel?: number;
}

export const SPELLS: Record<string, Spell> = {
  "Charm Person": {
    wizard: 1,
    on: "foe",
    does: "charm",
    minutesPerLevel: 60,
    text: "A humanoid of medium size or less takes you for a friend, unless it makes a Cha save, at +5 in a fight.",
  },
  "Dancing Lights": {
    wizard: 1,
    text: "Up to four lights, or one glowing figure, drift where you will within your sight.",
  },
  "Detect Evil": {
    wizard: 1,
    priest: 1,
    minutesPerLevel: 10,
    text: "You sense the direction and strength of undead and other supernatural evil within 60 ft.",
  },
  "Detect Magic": {
    wizard: 1,
    priest: 1,
    minutes: 10,
    text: "Whatever you look at shows its magic, and how strong that is.",
  },
  "Hold Portal": {
    wizard: 1,
    minutesPerLevel: 60,
    text: "A door or shutter stays shut as though locked. It can still be broken down.",
  },
  Light: { wizard: 1, priest: 1, minutesPerLevel: 10, text: "An object shines as brightly as a torch." },
  "Magic Missile": {
    wizard: 1,
    on: "foe",
    does: "missile",
    text: "A bolt that cannot miss deals 1d6−1, and at least 1. Each fourth level adds a bolt.",
  },
  "Read Languages": { wizard: 1, minutesPerLevel: 10, text: "You can read any writing that is not magical." },
  Sleep: {
    wizard: 1,
    on: "foes",
    does: "sleep",
    minutesPerLevel: 10,
    text: "2d6 hit dice of creatures make a Wis save or sleep, the weakest first. It spares the undead, and anything of 5 hit dice or more.",
  },
  "Continual Flame": { wizard: 2, text: "A cold flame, as bright as a torch, burns on an object for good." },
  "Detect Invisible": {
    wizard: 2,
    does: "see",
    minutesPerLevel: 1,
    text: "You see the invisible, though not those who are only hiding.",
  },
  ESP: {
    wizard: 2,
    on: "foe",
    does: "probe",
    minutesPerLevel: 1,
    text: "Round by round you find minds, count them, and then hear the thoughts of one that fails a Wis save.",
  },
  Invisibility: { wizard: 2, on: "friend", does: "vanish", text: "Someone vanishes, gear and all, until they attack." },
  Knock: {
    wizard: 2,
    text: "Up to two locks, bolts or bars on one door or box come open. A magical lock is stilled for a turn.",
  },
  Levitate: {
    wizard: 2,
    on: "friend",
    does: "lift",
    minutesPerLevel: 10,
    text: "Someone floats up or down 20 ft a round. The unwilling get a Wis save.",
  },
  "Locate Object": {
    wizard: 2,
    text: "You sense the way to the nearest thing of a kind, or to one that you have seen. Lead blocks it.",
  },
  "Phantasmal Image": {
    wizard: 2,
    on: "foes",
    does: "illusion",
    text: "A silent illusion is believed, and can even wound, until a watcher makes an Int save.",
  },
  "Protection from Evil": {
    wizard: 2,
    priest: 1,
    on: "friend",
    does: "protect",
    minutes: 60,
    text: "Supernatural evil has −2 to hit the warded, who saves against it at +1, and cannot touch them until they attack it.",
  },
  "Wizard Lock": { wizard: 2, text: "A door or chest opens for you alone, and is twice as hard to force." },
  "Cure Light Wounds": { priest: 1, on: "friend", does: "cure", text: "A touch heals 1d6+1." },
  "Purify Food and Water": { priest: 1, text: "A cubic foot of food or drink for each level is made wholesome." },
  Bless: {
    priest: 2,
    does: "bless",
    minutesPerLevel: 1,
    text: "Your allies have +1 to hit, and to saves against fear.",
  },
  "Find Traps": { priest: 2, minutesPerLevel: 1, text: "You know of every trap within 30 ft." },
  "Hold Person": {
    priest: 2,
    on: "foe",
    does: "hold",
    minutesPerLevel: 1,
    text: "A humanoid of medium size or less cannot move, unless it makes a Wis save.",
  },
  "Speak with Animals": {
    priest: 2,
    minutesPerLevel: 1,
    text: "You can question animals, who are no cleverer or kinder for it.",
  },
};

/** The Basic Game gives these dice for the staff of power, and has no spells of these names. The save is ours. */
export const STAFF_SPELLS: Record<string, Spell> = {
  Fireball: {
    on: "foes",
    does: "blast",
    damage: { dice: "5d6", type: "fire" },
    text: "5d6 fire, or half on a Dex save.",
  },
  "Lightning Bolt": {
    on: "foes",
    does: "blast",
    damage: { dice: "5d6", type: "lightning" },
    text: "5d6 lightning, or half on a Dex save.",
  },
};

export function spellCalled(name: string): Spell | undefined {
  return [SPELLS, STAFF_SPELLS].find((table) => Object.hasOwn(table, name))?.[name];
}
