# Props that stand in place of a wall. Each is bright and fills its cell, as a wall does.

# A prop that joins has 16 frames. A frame's number adds 1, 2, 4 and 8 for a neighbour above,
# below, left and right.
part table_legs
  box wood 1 0 24 32 5
  box wood 2 2 24 4 8 bevel when 1,1,1,1,0,0,0,0
  box wood 2 26 24 4 8 bevel when 1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0
clip prop_table frames 16
  box wood 2 0 0 32 32,32,32,32 crop 0 0 32 24,24,32,32
  box wood 4 0 0 32 7 repeat 4 0 8 crop 0 0 32 24,24,32,32
  specks wood 3 0 0 32 22 12 1~16 repeat 5 1 0 darken
  use table_legs when 1,1,0,0
  box wood 3 0 21 32 4 when 1,1,0,0
  box wood 5 0 21 32 1 when 1,1,0,0
  box wood 0 0 25 32 1 when 1,1,0,0
  box wood 0 0 0 32 1 when 1,0
  box wood 0 0 0 1 32 when 1,1,1,1,0,0,0,0 inside
  box wood 0 31 0 1 32 when 1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0 inside
clip prop_feast frames 16
  use prop_table
  box white 3 0 0 32 27,27,32,32
  box wine 3 0 9 32 5
  box gold 3 0 9 32 1  0 13 32 1
  box white 2 0 22 32 5 when 1,1,0,0
  box white 1 3 23 1 4 repeat 4 8 0 when 1,1,0,0
  box white 0 0 27 32 1 when 1,1,0,0
  ball steel 4 9 11 7 5 halo steel 2
  ball bronze 2 9 10 4.5 3 gloss
  limb bone 4 12 9 .8  16 6 1.2
  ball steel 4 24 17 4 2.5 halo steel 2
  box gold 3 23 5 2 6  21 10 6 1 outline
  box fire 4 23 2 2 3
  box white 0 0 0 32 1 when 1,0
  box white 0 0 0 1 28,28,32,32 when 1,1,1,1,0,0,0,0
  box white 0 31 0 1 28,28,32,32 when 1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0
part awning
  box paper 5 0 1 32 11
  ball paper 4 6 12 2 2 repeat 4 8 0
  box red 3 0 1 4 11 repeat 4 8 0
  ball red 2 2 12 2 2 repeat 4 8 0
  box red 2 0 9 32 3  0 1 32 1 darken
clip prop_stall frames 3
  box wood 0 1 8 30 23
  box wood 3 1 8 2 23  29 8 2 23
  box wood 3 1 23 30 8 bevel outline
  box wood 2 6 25 1 6 repeat 4 6 0
  box wood 5 1 23 30 1
  ball orange 3 7 20.5 2.2 2.2 repeat 2 4 0 light
  ball olive 4 17 20.5 2.2 2.2 repeat 3 4 0 light
  box paper 3 8 15 2 3 repeat 4 5 0 when 1,0,1
  use awning outline when 1,0,0 cast
  use awning swap red teal outline when 0,1,0 cast
  use awning swap red purple outline when 0,0,1 cast
clip prop_pew
  box wood 1 1 26 4 5  27 26 4 5 outline
  box wood 4 0 3 32 12 bevel outline
  box wood 2 3 6 7 6 repeat 3 9 0 move 1 0
  box wine 3 0 16 32 7 bevel outline
  box wood 3 0 23 32 4 bevel outline
  box wood 4 0 1 2 27  30 1 2 27 bevel
part barrel
  limb wood 4 8 8 6.4  8 12 7.2  8 16 6.4 light outline
  box iron 3 1 10 14 1  1 17 14 1 inside
  box wood 2 5 8 1 14  10 8 1 14 darken
  ball wood 3 8 5 5.5 3 halo iron 3
  box wood 2 4 5 8 1
clip prop_barrels
  use barrel move 8 0
  use barrel move 0 8
  use barrel move 16 8
part crate
  box wood 4 1 1 14 14 bevel outline
  box wood 2 3 3 10 10
  line wood 4 3 12 12 3 repeat 2 0 -1
  line wood 3 3 3 12 12
clip prop_crates
  use crate move 1 1
  use crate move 16 2
  use crate move 0 16
  use crate move 15 16
clip prop_bed
  box wood 3 2 1 28 30 bevel outline
  box white 3 4 5 24 22
  box white 4 8 6 16 6 light halo white 2
  box teal 3 3 14 26 13 bevel
  box teal 2 6 18 3 3 repeat 4 6 0
  box teal 4 9 22 3 3 repeat 3 6 0
  box white 4 3 13 26 3 cast
  box wood 4 2 27 28 4  2 1 28 3 bevel outline
clip prop_tomb
  box marble 1 1 22 30 9 bevel outline
  box marble 2 4 25 4 4 repeat 4 6 0 move 1 0
  box marble 3 1 2 30 21 bevel outline
  box marble 2 3 4 26 17 bevel crop 3 4 26 1 darken
  ball marble 4 7 12 3.4 3.4 light halo marble 1
  limb marble 4 14 12 4.2  25 12 2.4 light halo marble 1
  box gold 3 13 12 12 1  16 9 1 7
part plinth
  box marble 2 1 24 30 7 bevel outline
  box marble 3 1 17 30 8 bevel outline
clip prop_statue
  use plinth
  poly marble 3 16 8 22 9 27 3 29 12 23 18 22 22 16 22 mirror light outline
  limb marble 4 16 12 3.5  16 20 4.5 light outline
  ball marble 4 16 6 4 4.4 light outline
  box marble 1 14 6 1 1  17 6 1 1  15 13 2 8  13 14 6 1
clip prop_pillar
  box marble 3 2 25 28 6 bevel outline
  box marble 3 6 7 20 19 outline
  box marble 4 7 7 2 19 repeat 3 4 0
  box marble 2 9 7 1 19 repeat 5 4 0
  box marble 1 23 7 3 19  6 9 20 2 darken
  box gold 3 5 23 22 2  5 7 22 2 bevel
  box marble 4 1 1 30 6 bevel outline
clip prop_drawers
  box oak 2 0 0 32 32 bevel
  box oak 5 0 0 32 3
  box oak 3 2 5 8 7 repeat 3 10 0 repeat 3 0 9 bevel halo oak 1
  box steel 3 4 6 4 2 repeat 3 10 0 repeat 3 0 9
  box oak 0 5 9 2 1 repeat 3 10 0 repeat 3 0 9
clip prop_desk
  use prop_table
  box teal 2 3 3 26 16 bevel
  box paper 5 6 6 8 10  15 6 8 10 bevel halo wine 1
  box paper 2 7 8 6 1  16 8 6 1 repeat 3 0 2
  box night 1 25 12 3 4
  limb white 4 26 12 .5  28 5 1.4  30 2 .4
clip prop_anvil
  box copper 2 1 22 30 9 bevel outline
  box copper 4 1 14 30 9 bevel outline
  poly iron 3 12 11 22 11 20 16 26 22 8 22 14 16 bevel outline
  poly steel 3 1 4 30 3 30 10 24 12 11 12 5 9 bevel outline
  box steel 5 8 4 20 1
  box fire 3 15 2 9 2 halo fire 1
clip prop_furnace frames 4 ticks 8 loop
  box iron 2 0 0 32 32 bevel
  bricks cinder 3 8 5 4 30 1 bevel crop 1 4 30 27
  box iron 3 0 0 32 4 bevel
  ball iron 3 16 19 12 11 bevel outline crop 0 0 32 30
  ball night 0 16 20 9.5 9 crop 0 0 32 29
  use flame repeat 3 5 0 move -5 13
  box iron 1 9 14 1 14 repeat 4 4 0 move 1 0
  box iron 3 3 28 26 3 bevel outline
clip prop_telescope
  use plinth
  limb wood 2 10 23 1  16 13 1.2  22 23 1 outline
  limb gold 3 4 16 1.6  26 6 4 gloss outline
  limb blue 2 12 12.4 2.8  20 8.8 3.5 light
  ball ice 4 28 5 1.6 3.4 outline
clip prop_throne
  box marble 3 0 26 32 5 bevel outline
  poly gold 3 16 1 20 5 26 1 26 27 16 27 mirror bevel outline
  box wine 3 10 8 12 12 bevel halo gold 1
  box wine 4 8 20 16 5 bevel outline
  box gold 3 2 15 5 13 mirror bevel outline
  star ice 4 16 5.5 2.5 1.5 4 0

# The lighthouse's lamp, for a block of walls three cells by three. It is not lit.
clip prop_lamp size 96 96 frames 4 ticks 20 loop
  box marble 2 1 80 94 15 bevel outline
  box marble 3 1 1 94 80 bevel outline
  box marble 2 5 5 86 72 crop 5 5 86 1
  ball gold 2 48 72 42 14 bevel outline
  ball bronze 1 48 68 36 11
  limb ice 1 48 38 29  48 48 30 outline
  limb ice 2 48 38 26  48 47 27 light
  box ice 3 18 16 60 2 repeat 10 0 6 crop 22 12 52 62 lighten
  ring ice 4 48 43 19 19 2
  ring ice 4 48 43 13 13 1.5
  ball night 1 48 43 9 9 halo ice 3
  box bone 2 47 41 2 9
  box bronze 3 43 48 10 3 bevel
  limb gold 3 60 12 1.5  76 28 1.8  78 52 1.8  70 72 2 mirror gloss outline
  poly gold 3 48 2 56 6 70 16 48 16 mirror bevel outline
  limb gold 3 22 70 2.5  48 76 3  74 70 2.5 gloss outline
  box gold 2 8 84 6 7 repeat 7 12 0 move 1 0 bevel
  star white 5 35 29 3,6,3,0 1 4 0
