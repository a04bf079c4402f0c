# The throne: white marble and gold, over a floor of night sky.
ramp cosmos 140c2c 2a1c54 362468 3e2c74 4c3688 7060b0
ramp marble 28203c 686088 9890b4 bcb8d4 dcd8ec f8f4ff

part marble_top
  box marble 1 0 0 32 32
  bricks marble 3 32 32 0 0 1 bevel
  line marble 2 1 20,6,12,26  9 16,11,14,20  14 9,19,22,21  24 6,22,29,12  29 1,28,29,10 dither
  box marble 2 4 4 23 1  4 4 1 23
  box marble 4 5 26 22 1  26 5 1 22
  star marble 3 15.5 15.5 8 3 4 0 bevel halo marble 2 when 1,0,0,0

clip floor_5 frames 10
  box cosmos 1 0 0 32 32
  bricks cosmos 3 32 32 0 0 1 bevel
  box cosmos 2 0 0 16 16  16 16 15 15 darken
  specks cosmos 5 2 2 28 28 3 1~10
  specks cosmos 4 2 2 28 28 9 11~20
  star cosmos 5 9.5,0,0,22.5,0,0,0,20.5,0,0 22.5,0,0,8.5,0,0,0,23.5,0,0 3,0,0,3,0,0,0,2,0,0 .8 4 0 crop 2 2 28 28
clip wall_5 frames 4
  use marble_top
clip wall_front_5 frames 5
  use marble_top
  box marble 1 0 16 32 16
  grid 0 18 marble repeat 4 8 0
  |1222221
  |.23221
  |.23221
  |.23221
  |.23221
  |.23221
  |.23221
  |.23221
  |.23221
  |.23221
  |2333221
  |2222211
  box marble 0 0 31 32 1  0 17 32 1
  box marble 5 0 13 32 1
  box gold 4 0 14 32 1
  box gold 2 0 15 32 2
  box gold 1 1 16 2 1 repeat 8 4 0
  grid 16 17 wine gold mirror outline when 1,0,0,1,0
  |2222c
  |3333d
  |e333d
  |ee33d
  |eded3
  |dd33d
  |d333d
  |3333d
  |333d
  |33d
  |dd
clip stairs_up_5
  use floor_5
  use steps_up swap sand gold swap steel wine
clip stairs_down_5
  use floor_5
  use steps_down swap sand gold swap steel wine
