# The panel's icons.
clip icon_hp size 16 16
  grid 8 2 red mirror gloss outline
  |..333
  |.33333
  |3333333
  |3333333
  |3333333
  |3333333
  |333333
  |33333
  |3333
  |333
  |33
  |3
clip icon_atk size 16 16
  grid 1 1 steel gold wood outline
  |...........553
  |..........5532
  |.........55322
  |........55322
  |.......55322
  |..e...55322
  |..ed.55322
  |...ed5322
  |....dd22
  |...jjdc
  |..jji.dc
  |edji...cc
  |ddc
  |.cc
clip icon_def size 16 16
  grid 8 1 blue steel gold mirror light outline
  |dd..dd
  |eeeeee
  |33333e
  |k3333e
  |k3333e
  |kkk33e
  |k3333e
  |k3333e
  |k333e
  |3333e
  |333e
  |33e
  |ee
clip icon_gold size 16 16
  ball gold 3 8 8 6.4 6.4 bevel outline
  ring gold 2 8 8 4.6 4.6 1 darken
  box gold 5 7 5 1 6
  box gold 2 8 5 1 6
clip icon_time size 16 16
  grid 8 1 bronze ice gold mirror outline
  |44444
  |22222
  |eeed
  |kkjd
  |kjjd
  |jjd
  |jd
  |jd
  |eed
  |keed
  |kjed
  |kjjj
  |44444
  |22222
clip icon_floor size 16 16
  grid 1 2 steel outline
  |.........55555
  |.........43332
  |.........43332
  |......55533332
  |......43333332
  |......43333332
  |...55533333332
  |...43333333332
  |...43333333332
  |55533333333332
  |43333333333332
  |22222222222222
clip icon_key_yellow size 16 16
  grid 1 1 gold bevel outline
  |........3333
  |.......353333
  |......353..333
  |......33....33
  |......33....33
  |......333..333
  |......3333333
  |.....3333333
  |....333
  |...333
  |..33333
  |.333.33
  |33333
  |.3.33
clip icon_key_blue size 16 16
  use icon_key_yellow swap gold azure
clip icon_key_red size 16 16
  use icon_key_yellow swap gold red
clip icon_prize size 16 16
  star gold 4 8 8.5 7.5 3.4 5 0 bevel outline

# The medals for a zone.
part medal size 64 80
  poly red 2 10 1 26 1 38 30 26 34 bevel outline
  poly red 3 38 1 54 1 38 34 26 30 bevel outline
  line white 4 46 2 33 30 repeat 2 -1 0
  star gold 2 32 53 26 21 16 0 bevel outline
  ball gold 3 32 53 20 20 gloss outline
  ring gold 2 32 53 17 17 1.5
  poly gold 4 28 47 36 47 38 65 26 65 bevel outline
  box gold 4 26 45 12 2  29 40 6 5 bevel outline
  box gold 1 31 59 2 6  31 50 2 3
  poly gold 5 37 42 45 38 45 46 mirror
  star white 5 19.5 41.5 0,3,6,3,0,0 1 4 0
clip medal_gold size 64 80 frames 6 ticks 8 loop
  use medal
clip medal_silver size 64 80 frames 6 ticks 8 loop
  use medal swap gold steel swap red blue
clip medal_bronze size 64 80 frames 6 ticks 8 loop
  use medal swap gold bronze swap red green
