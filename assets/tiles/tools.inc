# The tools.
part tome
  box paper 4 8 22 16 4 bevel halo wine 2 outline
  box paper 2 9 24 15 1
  box wine 3 7 5 18 18 bevel outline
  box wine 2 7 5 3 18 darken
clip book
  use item_shadow
  use tome
  box gold 3 22 5 3 2  23 7 2 1  22 21 3 2  23 20 2 1  7 8 3 1  7 19 3 1 bevel
  grid 11 9 gold
  |.4.......3
  |.44.444.33
  |..4444433
  |.44WWRWW33
  |44WWRKRWW32
  |.43WWRWW32
  |..3333322
  |....322
clip notebook
  use item_shadow
  use tome swap wine teal move -2 0
  box paper 4 10 9 10 8 bevel
  box paper 1 12 11 6 1  12 14 4 1
  limb white 4 20 20 .6  24 12 2.2  28 4 .8 light outline
  line white 2 19 22 26 7
clip staff
  use item_shadow
  limb wood 3 6 27 1.1  20 12 1.2 light outline
  ring gold 3 21.5 10 7 7 2 bevel outline
  ball teal 3 21.5 10 3.4 3.4 gloss outline
  limb gold 3 14.5 16 1  16.5 18 1 light outline
  ball gold 3 6 27 1.8 1.8 light outline
clip pickaxe
  use item_shadow
  limb wood 3 6 26 1.4  22 8 1.4 light outline
  limb steel 3 7 5 .5  14 5.5 1.6  21 9.5 2.6  25.5 16 1.6  27 23 .5 gloss outline
  ball bronze 3 20.5 9.5 2 2 light
clip quake_scroll
  use item_shadow
  box paper 4 8 7 16 17 bevel outline
  box wood 3 4 5 24 2  4 24 24 2 bevel outline
  box paper 3 7 4 18 4  7 23 18 4 bevel outline
  poly orange 2 9 21 13 12 16 16 19 10 23 21 bevel
  line paper 0 17 10 14 14 17 16 14 21
clip bomb frames 4 ticks 6 loop
  use item_shadow
  limb paper 3 19 10 .8  21 6 .8  25 6 .8 outline
  limb bronze 3 18 13 2.6  19.5 10.5 2.2 light outline
  ball iron 2 15 19.5 8.5 8.5 gloss outline
  box white 4 10 15 2 2
  star fire 3 25.5 5.5 5,4,5,3.5 2 5 0,20,40,55
  ball fire 5 25.5 5.5 1.5 1.5
clip magic_key frames 4 loop
  use item_shadow
  use key swap gold violet halo gold 4
  ball gold 3 20.5 9.5 2.6 2.6 gloss
  star white 5 7.5,26.5,22.5,9.5 9.5,20.5,25.5,5.5 3.5 1 4 0
clip snow_crystal frames 4 loop
  use item_shadow
  grid 16 4 ice mirror bevel
  |4
  |4.4
  |444
  |44
  |4......4
  |4......4.44
  |4......444
  |4.....44444
  |44..444...4
  |444444
  |5544
  grid 16 15 ice mirror bevel
  |5544
  |333333
  |33..333...3
  |3.....33333
  |3......333
  |3......3.33
  |3......3
  |33
  |333
  |3.3
  |3
  star white 5 16 15 3,4,6,4 1.5 4 0
clip holy_water frames 4 loop
  use item_shadow
  ring gold 3 22 15 4.5 5 1.6 mirror bevel outline
  grid 16 2 ice gold mirror gloss outline
  |e
  |eee
  |d
  |d
  |dddd
  |ccc
  |44
  |44
  |444
  |44444
  |444444
  |3333333
  |W333333
  |WWW3333
  |W333333
  |W33333
  |333333
  |33333
  |3333
  |333
  |cc
  |d
  |dd
  |dddd
  |ddddd
  star white 5 6.5,25.5,26.5,5.5 6.5,5.5,23.5,22.5 3 .8 4 0
clip remedy frames 4 loop
  use item_shadow
  box ice 4 13 6 6 8 bevel outline
  box wood 4 12 3 8 4 bevel outline
  ball green 3 16 20 9 8.5 gloss outline
  box white 5 15 16 2 9 12 19 8 3
  star white 5 25.5 8.5 3,2,1,2 .8 4 0
part wing
  grid 4 5 white bevel outline
  |.................4444
  |............444444443
  |........444444444433
  |......4444444422222
  |....44444444444444443
  |...44444444444444433
  |..4444444433222222
  |..44444433444444443
  |.4444433344444433
  |.44443333222222
  |.444333344444443
  |4443333344333
  |44333333222
  |4333333444443
  |43333322333
  |33333333
  |.3333
  ball gold 3 6.5 21 2.6 2.6 gloss outline
clip up_wing
  use item_shadow
  use wing
  poly gold 4 23 15 29 22 25 22 25 28 21 28 21 22 17 22 bevel outline
clip down_wing
  use item_shadow
  use wing swap white purple swap gold ice
  poly ice 3 23 29 29 22 25 22 25 16 21 16 21 22 17 22 bevel outline
clip mirror_wing
  use item_shadow
  use shield_wings move -1 4 crop 16 0 16 32 mirror
  ball ice 3 16 16 5.5 8 light halo gold 4 halo gold 2 outline
  line white 5 13 16 18 11
  line white 5 14 19 19 14
clip cross
  use item_shadow
  ring gold 2 16 12.5 7 7 1.6 outline
  grid 16 3 gold mirror bevel outline
  |3333
  |333
  |33
  |33
  |33
  |33
  |33......3
  |333333333
  |333333333
  |333333333
  |333333333
  |33......3
  |33
  |33
  |33
  |33
  |33
  |33
  |33
  |33
  |33
  |333
  |3333
  |3333
  ball red 3 16 12 2.2 2.2 gloss
clip dragon_slayer
  use item_shadow
  poly bone 3 9 18 15 14 15 11 18 11 19 7 22 8 28 2 27 11 21 19 13 23 gloss outline
  line red 3 12 19 19 14 24 8
  use hilt swap gold wine swap wood night
  ball green 3 9.5 21.5 2 2 gloss outline
clip lucky_coin frames 4 loop
  use item_shadow
  ball gold 3 16 16 10 10 bevel outline
  ring gold 2 16 16 8 8 1 darken
  grid 16 11 green mirror bevel
  |.333
  |.3333
  |33333
  |3333
  |22
  |3333
  |33333
  |.3333
  |2333
  |2
  star white 5 9.5 8.5 1,3,5,3 1 4 0
