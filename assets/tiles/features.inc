# Lava, the void and the altar.
ramp space 04020c 0a0618 140c2c 30245c 7060b8 ffffff

clip lava frames 8 loop
  box fire 1 0 0 32 32
  blots fire 2 4 8 52 5 roll 0~28 0
  blots fire 3 4 8 36 5 roll 0~28 0
  blots fire 4 4 8 24 5 roll 0~28 0
  ring fire 4 9 22 0,1,2,3,4,0,0,0 0,1,2,2.5,3,0,0,0 1
  ring fire 4 23 8 4,0,0,0,0,1,2,3 3,0,0,0,0,1,2,2.5 1
clip void frames 4 ticks 24 loop
  box space 1 0 0 32 32
  blots space 2 3 3 42 4 dither
  box space 3,4,3,3 3 5 1 1  19 27 1 1
  box space 3,3,3,4 27 16 1 1  11 13 1 1
  box space 3 8 24 1 1  22 3 1 1  16 19 1 1  30 30 1 1

# One picture three cells wide: a winged idol between two braziers.
part shrine size 96 32
  box marble 2 50 27 43 4 mirror bevel outline
  poly gold 3 54 13 62 6 74 2 82 2 78 7 74 8 77 10 72 13 68 13 71 16 65 18 62 18 63 21 55 23 bevel mirror outline
  line gold 2 58 14 73 8 mirror
  line gold 2 58 17 67 13 mirror
  box marble 3 62 22 4 5 bevel mirror outline behind
  limb fire 2 86 14 4  86,87,86,85 9 2.6  87,85,86,88 3,4,2,5 .4 mirror
  limb fire 4 86 15 2.6  86,85,87,86 9,8,10,9 .5 mirror
  grid 80 16 bronze light mirror outline
  |444444444444
  |.3333333333
  |..33333333
  |....2222
  |.....33
  |.....33
  |....4444
  |.....33
  |.....33
  |....3333
  |..33333333
  box marble 3 48 24 15 7 mirror bevel outline
  box wine 3 48 24 5 7 mirror halo gold 3 crop 0 24 96 7
  grid 48 1 gold teal mirror gloss outline
  |4....4...4
  |44..444.44
  |3333333333
  |d333d333d3
  |2222222222
  |33333333322
  |3333333332d3
  |3222223332d3
  |33KKKK3332233
  |43KUUK3332dd3
  |4333333332dd3
  |4233333332233
  |2233333322ddd3
  |3333333322ddd3
  |KKK3333222333
  |333333222ddd
  |22222222.333
  |dddddddd
  |333333333
  |e3d3d3d333
  |3333333333
  |22222222222
  star ice 5 43.5 10.5 0,2,4,2 .8 4 0 mirror
part shrine_middle size 96 32
  use shrine move -32 0
part shrine_right size 96 32
  use shrine move -64 0
clip altar_left frames 4 loop
  use shrine
clip altar frames 4 loop
  use shrine_middle
clip altar_right frames 4 loop
  use shrine_right
clip one_way_up frames 4 loop
  box iron 2 2 2 28 28 bevel
  poly gold 3 16 15 25 23 25 28 16 20 7 28 7 23 outline move 0 0,-1,-2,-1
  poly gold 4 16 6 25 14 25 19 16 11 7 19 7 14 outline move 0 0,-1,-2,-1
clip one_way_down frames 4 loop
  box iron 2 2 2 28 28 bevel
  poly gold 3 16 17 25 9 25 4 16 12 7 4 7 9 outline move 0 0,1,2,1
  poly gold 4 16 26 25 18 25 13 16 21 7 13 7 18 outline move 0 0,1,2,1
clip one_way_left frames 4 loop
  box iron 2 2 2 28 28 bevel
  poly gold 3 15 16 23 25 28 25 20 16 28 7 23 7 outline move 0,-1,-2,-1 0
  poly gold 4 6 16 14 25 19 25 11 16 19 7 14 7 outline move 0,-1,-2,-1 0
clip one_way_right frames 4 loop
  box iron 2 2 2 28 28 bevel
  poly gold 3 17 16 9 25 4 25 12 16 4 7 9 7 outline move 0,1,2,1 0
  poly gold 4 26 16 18 25 13 25 21 16 13 7 18 7 outline move 0,1,2,1 0
