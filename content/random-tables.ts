/** Written as a page, in the dialect that a referee's own tables are in. */
export const RANDOM_TABLES = `## d4 Names

1. [[Given names]]
2. [[Given names]] [[Bynames]]
3. [[Given names]] [[Bynames]]
4. Old [[Given names]]

## d20 Given names

1. Aldith
2. Bram
3. Cressa
4. Dunstan
5. Edda
6. Fenn
7. Garrick
8. Hesper
9. Ivo
10. Jessamy
11. Kester
12. Lisbet
13. Maddoc
14. Nessa
15. Orrin
16. Perrin
17. Quill
18. Rohese
19. Sabin
20. Tamsin

## d20 Bynames

1. Ashdown
2. Barleycorn
3. Coldwell
4. Dray
5. Eelbeck
6. Farthing
7. Gannet
8. Hollowell
9. Inkpen
10. Larkspur
11. Mudge
12. Nettle
13. Oakum
14. Pike
15. Rushlight
16. Saltmarsh
17. Tallow
18. the Younger
19. of the Ferry
20. Twice-Hanged

## d2 People

1. [[Names]], [[Trades]], who [[Manners]] and wants [[Wants]]
2. [[Names]], once [[Trades]], who [[Manners]] and wants [[Wants]]

## d12 Trades

1. a ferryman
2. a midwife
3. a rat-catcher
4. a bell-founder
5. a tax clerk
6. a beekeeper
7. a gravedigger
8. a pedlar of maps
9. a deserter
10. a dyer
11. a hedge priest
12. a horse doctor

## d12 Manners

1. counts things aloud
2. never finishes a sentence
3. is eating, always
4. whispers the important parts
5. agrees too quickly
6. smells of smoke
7. calls everyone cousin
8. keeps one eye on the door
9. quotes a dead aunt
10. laughs a moment late
11. bargains over everything
12. will not sit down

## d10 Wants

1. a debt forgotten
2. a letter carried
3. to leave town tonight
4. a brother found
5. a rival shamed
6. to be believed
7. a grave left shut
8. 2d6 gp by morning
9. an heirloom back
10. to come along

## d12 Rumours

1. The well at the crossroads has begun to echo before you speak.
2. [[Names]] paid for a funeral, and nobody has died.
3. The garrison has not been paid for 1d4+1 months.
4. Lights walk the old causeway, always in single file.
5. A pedlar is selling keys, and one of them fitted.
6. The miller grinds at night, for a customer with no cart.
7. Sheep are coming home with their fleeces combed.
8. The new priest casts the old priest's shadow.
9. There is a reward of 2d6×10 gp for a white dog, alive.
10. The river ran backwards for an hour on market day.
11. [[Names]] came out of the barrow rich, and has not slept since.
12. Someone is buying up every bell in the valley.

## d10 Rooms

1. A guardroom, [[Room details]]
2. A storeroom, [[Room details]]
3. A shrine, [[Room details]]
4. A kitchen, [[Room details]]
5. A row of cells, [[Room details]]
6. A workshop, [[Room details]]
7. A cistern, [[Room details]]
8. A dormitory, [[Room details]]
9. A crypt, [[Room details]]
10. A stair hall, [[Room details]]

## d12 Room details

1. ankle-deep in cold water
2. with a meal still warm
3. lately swept
4. barricaded from the inside
5. with 1d6+1 chalk tallies on the door
6. where a draught comes up through the floor
7. furred with pale mould
8. with its furniture stacked to reach the ceiling
9. that smells of lamp oil
10. where roots have forced the wall
11. with a rope leading under the far door
12. in which every sound comes back twice`;
