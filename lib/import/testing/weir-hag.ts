export const WEIR_HAG = `Weir Hag
Large
3rd level
Spoiler
Humanoid
Initiative: +6
Vulnerability: fire
Hooked nails +8 vs. AC (2 attacks)—9 damage, and 5 ongoing poison damage
Natural even hit: The target is dazed until the end of the hag’s next turn.
Miss: 3 damage.
[Special trigger] C: Drowning song +7 vs. MD (1d3 nearby enemies)—12 psychic damage
Limited use: 1/battle, as a quick action.
Resist cold 16+: Cold bites her only on a high roll.
Eel friend: No eel will bite her.
Nastier Specials
Undertow: Whoever stands in the water is slowed.
AC
PD
MD
HP
19
16
14
90
`;
