# Props that lie flat on the floor, and those that float in the void. The flat ones are dim and have
# no outline, so that none is taken for an obstacle or for something to pick up.
ramp pile   240c18 401020 581828 6c2030 84303c a87838
ramp weave  14200c 1c2c14 243c1c 2c4822 38582c 90884c
ramp vellum 1c1c24 303038 3c3c48 484854 545460 646470
ramp dune   201c14 343024 403a2c 4a4434 58503c 70643c
ramp boards 1c100c 302018 402c20 4c3424 583c28 644830
ramp chalk  60d8d0ff 50d8d0ff 40d8d0ff 30d8d0ff 24d8d0ff 14d8d0ff
ramp vapour 181430 242048 34305c 484474 605c90 8884b0

# The border of a carpet, on each side that has no neighbour. furniture.inc explains the frames.
part hem_lines
  box pile 5 0 4 32 1 when 1,0
  box pile 5 0 27 32 1 when 1,1,0,0
  box pile 5 4 0 1 32 when 1,1,1,1,0,0,0,0
  box pile 5 27 0 1 32 when 1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0
  box pile 1 0 0 32 4 when 1,0
  box pile 1 0 28 32 4 when 1,1,0,0
  box pile 1 0 0 4 32 when 1,1,1,1,0,0,0,0
  box pile 1 28 0 4 32 when 1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0
part margin
  box pile 1 0 0 32 2 when 1,0
  box pile 1 0 30 32 2 when 1,1,0,0
  box pile 1 0 0 2 32 when 1,1,1,1,0,0,0,0
  box pile 1 30 0 2 32 when 1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0
clip prop_carpet frames 16
  box pile 3 0 0 32 32
  star pile 2 16 16 10 10 2 0
  star pile 4 16 16 7 3 4 0
  star pile 4 0 0 4 4 2 0 repeat 2 32 0 repeat 2 0 32
  use hem_lines
  use margin erase
clip prop_rug frames 16
  use prop_carpet swap pile weave
clip prop_page frames 16
  box vellum 3 0 0 32 32
  box vellum 2 0 7 32 1 repeat 4 0 8
  specks vellum 4 0 0 32 32 14 1~16
  use hem_lines tint vellum tone 4
  use margin erase
clip prop_sand frames 16
  box dune 3 0 0 32 32
  box dune 2 0 3 32 1 repeat 4 0 8 sway 3 9 0
  blots dune 2 2 5 40 3 dither
  specks dune 5 0 0 32 32 16 1~16
  use hem_lines dither erase
  use margin erase
clip prop_planks frames 3
  box boards 1 0 0 32 32
  bricks boards 4 32 8 12 35 1,2,3 bevel
  specks boards 2 0 0 32 32 8 1,2,3 repeat 5 1 0 darken
clip prop_chequer
  box soot 2 0 0 32 32
  box soot 4 0 0 16 16  16 16 16 16
  line soot 5 2 8 8 2 repeat 2 16 16
clip prop_letters frames 8
  box vellum 1 0 0 32 32
  box vellum 4 1 1 30 30 bevel
  line vellum 2 10 24 16 8 22 24 20 19 12 19 repeat 2 1 0 when 1,0,0,0,0,0,0,0
  line vellum 2 21 8 11 8 11 16 18 16 11 16 11 24 21 24 repeat 2 1 0 when 0,0,1,0,0,0,0,0
  line vellum 2 10 24 10 8 21 24 21 8 repeat 2 1 0 when 0,0,0,0,1,0,0,0
  line vellum 2 9 8 22 8 15 8 15 24 repeat 2 1 0 when 0,0,0,0,0,0,1,0
  box vellum 2 4 4 1 4  6 4 2 1  7 5 1 3 when 0,1,0,0,0,1,0,0
clip prop_grate
  box night 2 6 6 20 20 bevel
  box night 0 8 8 2 7 repeat 5 3 0 repeat 2 0 9 move 1 0
part bone_shard
  limb remains 4 3 9 .8  11 4 .8
  ball remains 5 2.5 9 1.5 1.8 repeat 2 9 -5
clip prop_bones frames 3
  use bone_shard move 2,15,6 2,4,17 cast
  use bone_shard flip move -2,-16,-3 17,16,3 cast
  limb remains 4 5 22 .6  7 26 .7  5 29 .5 repeat 3 3 0 move 0,14,13 0,-2,0 cast
  specks remains 3 2 2 28 28 8 1,2,3
clip prop_straw frames 3
  specks dune 3 2 4 24 24 22 1,2,3 repeat 5 1 0
  specks dune 4 2 2 24 22 12 4,5,6 repeat 4 1 1
  specks dune 5 6 4 22 22 9 7,8,9 repeat 4 -1 1
clip prop_grass frames 3
  blots damp 2 3 3 38 1,2,3 dither crop 1 1 30 30
  specks damp 4 3 4 26 24 14 1,2,3 repeat 3 0 -1 cast
  specks damp 5 3 4 26 24 8 4,5,6 repeat 2 1 -1
clip prop_puddle frames 2
  ball shadow 3 14,18 18,14 10 5
  ball shadow 3 22,9 23,21 6 3
  box chalk 2 8,13 16,12 6 1  15,19 19,15 4 1  20,7 23,21 3 1
clip prop_papers frames 3
  poly vellum 4 3 6 12 3 15 13 6 16 move 0,14,2 0,1,13 cast
  poly vellum 5 18 17 28 19 26 29 16 27 move 0,-13,1 0,0,-15 cast
  line vellum 2 6 7 11 6 repeat 3 1 3 move 0,14,2 0,1,13
  line vellum 2 20 20 25 21 repeat 3 0 2 move 0,-13,1 0,0,-15
clip prop_embers frames 4 ticks 16 loop
  blots shadow 3 3 3 40 2 crop 1 1 30 30 dither
  line cinder 2,3,3,2 3 24 9 20 12 13 19 11 23 5
  line cinder 3,2,2,3 12 13 17 21 26 25
  specks cinder 4,5,4,3 2 2 28 28 5 1
  specks cinder 5,3,4,5 2 2 28 28 4 2
clip prop_circle size 96 96
  ring chalk 1 48 48 45 45 2
  ring chalk 2 48 48 38 38 1
  star chalk 3 48 48 38 15 8 0
  star chalk 3 48 48 34 13 8 0 erase
  ring chalk 2 48 48 12 12 1

clip prop_rocks frames 2
  poly vapour 3 4 26 8 14 13 11 17 19 21 16 27 26 move 0,2 0,-3 light outline
  poly vapour 2 18 29 22 23 28 29 move 0,-14 0 light outline
  box ice 2 2 27 8 1  13 28 4 1  26 26 4 1 move 0,1 0,-2
clip prop_lilies frames 2
  ball moss 2 10,21 20,22 6 3.5 bevel cast
  ball moss 3 22,11 25,15 4.5 2.8 bevel cast
  star pink 4 10.5,21.5 18,20 3 1.5 6 0
clip prop_cloud frames 4 ticks 40 loop
  limb vapour 2 7 23 3  15 20 6  25 23 3.5 light move 0,1,0,-1 0
  ball vapour 3 12,13,12,11 19 4.5 3.5 light
clip prop_planet frames 3
  ball raven 3 16 19 6.5 6.5 light when 1,0,0
  ball teal 2 15 20 5 5 light when 0,1,0
  ball vapour 5 16 19 7 7 light when 0,0,1
  ball vapour 5 19 17 6 6 when 0,0,1 erase
  line vapour 5 5 23 10 23 22 18 27 15 22 15 when 1,0,0
