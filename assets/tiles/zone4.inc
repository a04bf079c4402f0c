# The forge: riveted copper and firebrick, over sooty tread plate.
ramp soot   181418 2a2428 383034 403a3c 504848 605450
ramp copper 240c10 582420 84402c a85c38 c88050 e8b078
ramp cinder 200c10 401414 641c14 8c2c14 b84818 e07820

part boiler_plate
  box copper 0 0 0 32 32
  bricks copper 3 32 16 16 0 1 bevel
  specks copper 2 0 0 32 32 6 1,2,3,4,5 repeat 3 1 0 darken
  box copper 5 2 2 1 1  27 2 1 1  2 11 1 1  27 11 1 1  11 18 1 1  18 18 1 1  11 27 1 1  18 27 1 1 repeat 2 1 0 cast
  box copper 4 10 2 1 1  19 2 1 1  2 18 1 1  27 18 1 1 repeat 2 1 0 cast

clip floor_4 frames 9
  box soot 1 0 0 32 32
  bricks soot 3 32 32 0 0 1 bevel
  line soot 4 4 6 6 4 repeat 3 10 0 repeat 3 0 10 cast
  line soot 4 9 9 11 11 repeat 2 10 0 repeat 2 0 10 cast
  line cinder 2 3 30 7 25 12 24 14 20 when 0,0,0,1,0,0,0,0,0
  line cinder 3 7 25 11 24 when 0,0,0,1,0,0,0,0,0
  specks cinder 3 2 2 28 28 0,2,0,3,0,0,3,0,0 1~9
clip wall_4 frames 5
  use boiler_plate
  box iron 3 9 4 13 7 bevel outline when 0,0,1,0,0
  box iron 0 11 6 1 3 repeat 5 2 0 when 0,0,1,0,0
clip wall_front_4 frames 5
  use boiler_plate
  use wall_face swap sand copper
  box iron 2 0 19 32 3 bevel outline cast
  box iron 3 3 18 2 5 bevel outline
  grid 16 18 iron fire mirror outline when 1,0,0,1,0
  |33333
  |0000033
  |b0bb0b03
  |b0bb0bb3
  |c0cc0cb3
  |c0cc0cc3
  |d0dd0dc3
  |e0ed0dd3
  |f0ee0ed3
  |22222222
  ball paper 4 20 21 3 3 halo gold 3 outline when 0,1,0,0,0
  line red 2 19 21 21 19 when 0,1,0,0,0
clip stairs_up_4
  use floor_4
  use steps_up swap sand copper
clip stairs_down_4
  use floor_4
  use steps_down swap sand copper
