# The library: walls of oak shelves, over blue tiles inlaid with runes.
ramp lapis  141a3c 202c54 283864 2e406e 364a7a 4464a0
ramp navy   101430 203058 2c4478 3c5c98 5880b8 88b0d8
ramp oak    20100c 4c2818 744020 98582c b87840 dca860

part oak_top
  box oak 1 0 0 32 32
  bricks oak 3 32 8 12 0 1 bevel
  specks oak 2 0 0 32 32 7 1,2,3,4,5,6 repeat 6 1 0 darken
  box gold 3 2 3 1 1  28 3 1 1  16 11 1 1  22 11 1 1 repeat 2 0 16
part book_row size 32 8
  grid 0 0 wine navy moss bronze crypt sand
  |...cb.......DC.......321
  |321cb...vut.DC.ji....321cb..vu
  |321cbjihvut.DC.ji.32.oonoo..vuDC
  |ppocbjihppo32C.jo.32.321cbjivuDC
  |321oooonvut32Ccbi.oo.321cbjioonC
  |321cbjihvut32Ccbi32..321cbjivuDC
  |ppocbjihppo32Ccbi32..oonooihvuDC
  |211bbihhutt21Bbbh21..211bbihutCB

clip floor_3 frames 10
  box lapis 3 0 0 32 32
  star lapis 2 16 16 16 16 2 0
  line lapis 1 0 15 15 0 mirror
  line lapis 4 0 16 15 31 mirror
  box lapis 1 0 31 32 1  31 0 1 32
  specks lapis 2 0 0 32 32 6 1~10 lighten
  ring lapis 4 16 16 9 9 1 when 0,0,1,0,0,0,0,0,0,0
  line lapis 4 15 8 20 22 8 13 23 13 11 22 15 8 when 0,0,1,0,0,0,0,0,0,0
  star lapis 4 16 16 7 2.5 4 0 when 0,0,0,0,0,0,1,0,0,0
clip wall_3 frames 6
  use oak_top
clip wall_front_3 frames 6
  use oak_top
  box oak 0 0 9 32 23
  use book_row roll 0,9,21,14,5,27 0 move 0 12
  use book_row flip roll 3,17,8,25,12,0 0 move 0 22
  box oak 0 10 12 12 8 when 0,0,1,0,0,0
  ball ice 3 16 16.5 3.2 3.2 gloss when 0,0,1,0,0,0
  box oak 1 0 12 32 1  0 22 32 1 darken
  box oak 4 0 8 32 1  0 20 32 1
  box oak 2 0 9 32 2  0 21 32 1  0 30 32 1  0 9 1 22
  box oak 1 31 9 1 22
clip stairs_up_3
  use floor_3
  use steps_up swap sand oak
clip stairs_down_3
  use floor_3
  use steps_down swap sand oak
