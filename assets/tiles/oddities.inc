# Monsters that stand for one ability each, and the guards of the throne.
clip leech frames 4 loop
  ball shadow 2 16 29 13 2.5
  limb wine 3 28 26 1.5  21 26 4  12 24 5.5  11,12,13,12 16 5.5  15,16,17,16 9,10,11,10 6.5 gloss outline
  line pink 3 7 22 15 20 repeat 2 1 4 inside
  line pink 3 20 23 19 29 repeat 2 4 0 inside
  ball pink 3 15,16,17,16 10,11,12,11 5 5
  star white 4 15,16,17,16 10,11,12,11 4.5 4 8 0
  star red 0 15,16,17,16 10,11,12,11 4.5 1.8 6 0,15,30,45
clip mummy frames 4 loop
  use ground_shadow
  box paper 3 11 22 4 8 17 22 4 8 light outline
  limb paper 3 10 16 2.4  4 18,19,20,19 2.2 mirror light outline
  box paper 3 10 14 12 10 light outline
  ball paper 3 16 9,9,10,10 6.5 7 light outline
  line paper 1 8 5,5,6,6 24 2,2,3,3 repeat 9 0 3 inside
  box night 0 11 8,8,9,9 10 3
  box teal 5 12 9,9,10,10 2 2 18 9,9,10,10 2 2
  line paper 4 22 21 25,26,27,26 24 24,26,28,26 28
clip reflection frames 4 loop
  use hero_down tint ice
clip triplet frames 4 loop
  use hero_down tint purple move -5 -1
  use hero_down tint purple move 5 -1
  use hero_down tint pink
clip shadow frames 4 loop
  use hero_down tint night halo ice 4
clip storyteller frames 4 loop
  ring teal 4 16 27 11,13,15,13 3,3.5,4,3.5 1
  use scholar tint gold move 0 -1,-2,-2,-1
  star teal 5 4 8,6,4,6 3 1 4 0 mirror
clip powder_keg frames 4 loop
  use ground_shadow
  ball red 3 16 20 10.5 13 crop 0 10 32 20 light outline
  box iron 2 5 13 22 2 5 25 22 2 inside
  ball wood 2 16 10 7 2.5 outline
  grid 16 16 white mirror
  |444
  |4KK4
  |4KK4
  |K44
  |44
  |.4
  line bone 4 16 9 17 6 21 5
  star fire 4 22 5 3,4,3,4 1.3 5 0,20,40,60
clip hammerer frames 4 loop
  use ground_shadow
  use orc_body swap olive orange swap wood iron
  use orc_head swap olive orange move 0 0,1,1,0
  box wood 3 4 8,6,4,6 2 18 outline
  box steel 3 1 5,3,1,3 9 7 bevel outline
clip urchin frames 4 loop
  use hover_shadow
  star gold 3 16 15 14,13,14,13 6 10 0,9,18,27 bevel outline
  ball violet 3 16 15 7.5 7.5 gloss outline
  grid 16 12 violet mirror
  |...KK
  |.KKWK
  |.KWWK
  |..KK
  |
  |KK
clip night_bat frames 4 loop
  use vampire_bat swap red azure swap white violet
clip astrologer frames 4 loop
  use senior_wizard swap wine blue swap violet gold
clip throne_guard frames 4 loop
  use magic_guard swap azure red swap violet night
clip stone_guard frames 4 loop
  use magic_guard tint bone
