# Props that hang on a wall. The wall shows round each, so that the cell still reads as a wall.
ramp glow 60ffd060 48ffd060 38ffd060 28ffc050 20ffc050 14ffb040

part niche
  ball night 0 16 13 9 9
  box night 0 7 13 18 15
  ball night 1 17 14 7 8
  box night 1 10 14 14 14
  box bone 2 6 27 20 2 bevel outline
part flame
  limb fire 2 16 11 3.4  16,17,16,15 7 2.2  17,15,16,17 2,3,1,3 .4 halo fire 1
  limb fire 4 16 11.5 2  16,15,17,16 6,7,6,7 .5
  box fire 5 15 11 2 2

clip prop_torch frames 4 ticks 7 loop
  ball glow 3 16 11 14,15,14,13 11
  ball glow 2 16 11 9,10,9,8 8
  box iron 2 12 21 8 7 bevel outline cast
  limb wood 3 16 15 2.2  16 27 1.3 bevel outline
  use flame move 0 1
  box iron 3 12 14 8 3 bevel outline
  box iron 3 13 22 6 2 bevel
part paper_lantern
  ball glow 3 8 15 8 10
  box red 3 4 9 8 11 bevel outline
  box orange 4,3,4,4 6 10 4 9
  box gold 5 7 12 2 5
  box wood 1 5 7 6 2  5 20 6 2
  box red 3 7 22 2 4
clip prop_lantern frames 4 ticks 16 loop
  line wood 0 0 4 8 6 24 6 31 4 repeat 2 0 1
  use paper_lantern move 0,1,0,0 0
  use paper_lantern swap red teal move 16,16,16,15 0
clip prop_candles frames 4 ticks 9 loop
  use niche
  ball glow 2 16 16 8 8
  box paper 4 10 20 3 7  15 16 3 11  20 22 3 5 bevel
  box fire 3 11 16,17,16,16 1 3  16 12,12,13,11 1 3  21 18,18,17,19 1 3 halo fire 2
  box fire 5 11 18 1 1  16 14 1 1  21 20 1 1
part banner_cloth
  poly red 2 8 4 24 4 24 29 16 24 8 29 bevel outline cast
  box gold 3 10 5 1 21  21 5 1 21
  box red 1 12 5 1 19  19 5 1 19 dither
  star gold 4 16 14 5.5 2.6 8 0
  ball gold 3 16 14 2.2 2.2
  box wood 3 5 2 22 2 bevel outline
  box gold 4 4 2 2 2  26 2 2 2
clip prop_banner
  use banner_cloth
clip prop_weapons
  box wood 1 3 4 26 24 outline cast
  box wood 2 3 4 26 24 bevel crop 3 4 26 2
  box wood 4 7 11 1 16 repeat 4 6 0 halo wood 0
  poly steel 4 7.5 4 9.5 10 7.5 13 5.5 10 repeat 4 6 0 bevel outline
  box wood 3 3 17 26 2  3 25 26 3 bevel cast
clip prop_window
  ball bone 2 16 12 10 10 outline
  box bone 2 6 12 20 17 bevel
  ball blue 2 16 12 8 8
  box blue 2 8 12 16 15
  box teal 3 8 19 7 8  17 13 7 5
  box wine 3 17 19 7 8  8 13 7 5
  star gold 4 16 9.5 5 2.5 6 0
  box night 0 15 13 2 14  8 18 16 1  8 12 16 1  11 13 1 14  20 13 1 14  8 23 16 1
  specks white 5 9 13 14 13 9 3 lighten
  box bone 3 5 27 22 2 bevel outline
clip prop_chains
  grid 7 4 steel repeat 2 12 2 outline cast
  |.232
  |24342
  |.232
  |..3
  |.4.3
  |.3.2
  |..3
  |..2
  |.4.3
  |.3.2
  |..3
  |..2
  |.4.3
  |.3.2
  |..3
  |.443
  |4...2
  |3...2
  |3...2
  |.322
part small_skull
  grid 0 0 bone
  |.44443
  |4444433
  |4004003
  |4004003
  |3440332
  |.33332
  |.3.3.2
clip prop_skulls
  box night 0 3 5 26 23
  box bone 1 3 15 26 2  3 26 26 2
  use small_skull repeat 3 8 0 move 4 8
  use small_skull repeat 2 9 0 move 8 19
  box bone 1 2 3 28 2  2 3 1 25  29 3 1 25 bevel
clip prop_shelves frames 3
  box oak 2 2 2 28 28 bevel outline cast
  box oak 0 4 4 24 24
  use book_row roll 0,9,21 0 move 0 6 crop 4 0 24 32
  use book_row flip roll 3,17,8 0 move 0 19 crop 4 0 24 32
  box oak 4 3 14 26 1  3 27 26 1
  box oak 2 3 15 26 1
clip prop_mirror
  box steel 3 4 2 24 28 bevel outline cast
  box steel 1 6 4 20 24
  fade steel 4 5 27 2 crop 7 5 18 22
  line white 5 8 15 17 6 repeat 3 1 0
  line white 4 11 24 23 12
  box gold 3 3 1 4 4  25 1 4 4  3 27 4 4  25 27 4 4 bevel
clip prop_painting frames 2
  box gold 3 3 5 26 21 bevel outline cast
  box gold 1 5 7 22 17
  box azure 4 6 8 20 9
  box paper 4 6 14 20 3
  box blue 2 6 17 20 6
  box azure 3 8 19 5 1  17 21 6 1
  ball gold 4 21,10 15 3 3 crop 6 8 20 9
  poly white 4 13 9 13 17 8 17 when 1,0
  poly white 3 14 10 18 17 14 17 when 1,0
  box wood 1 9 18 10 2 when 1,0
  poly white 4 20 10 23 10 24 19 19 19 when 0,1
  box red 3 20 13 4 2  20 9 3 1 when 0,1
clip prop_gear frames 4 ticks 10 loop
  star bronze 3 16 16 15.5 10 8 0,11,22,34 crop 2 2 28 28 bevel outline cast
  ball bronze 3 16 16 11 11 bevel
  ring bronze 1 16 16 8 8 4
  star bronze 4 16 16 10 1.6 4 0,22,45,67
  ball iron 3 16 16 3.2 3.2 gloss outline
clip prop_pipes frames 4 ticks 14 loop
  box iron 3 0 9 32 5  0 20 32 3 bevel outline cast
  box iron 3 21 12 4 10 bevel outline
  box bronze 3 3 8 3 7  27 8 3 7  6 19 2 5 bevel outline
  ring red 3 13 11.5 5 5 2 outline
  box red 2 9 11 8 1
  sparks white 4 23 6,4,3,2 1,2,3,4 1.4,1.6,1.2,0 3 1 dither
clip prop_ivy frames 2
  limb moss 1 6,24 0 .7  10,20 12 .7  7,23 28 .6
  limb moss 1 18,10 0 .7  22,7 9 .7  20,11 20 .6
  specks moss 3 3 1 24 14 18 1,2 repeat 2 1 0 repeat 2 0 1 bevel outline
  specks moss 4 5,17 13 8 15 7 3,4 repeat 2 1 0 repeat 2 0 1 bevel outline
clip prop_chart
  box raven 1 4 5 24 21 halo gold 2 outline cast
  ring raven 3 16 15.5 9 9 1
  line raven 4 8 20 12 14 17 16 20 10 24 12
  box gold 5 7 19 2 2  11 13 2 2  16 15 2 2  19 9 2 2  23 11 2 2
  specks white 3 5 6 22 19 9 4
  box wood 3 2 3 28 2  2 26 28 2 bevel outline
