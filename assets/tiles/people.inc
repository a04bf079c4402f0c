# Those who talk.
clip elder frames 4 loop
  use ground_shadow
  grid 16 15 teal paper mirror light outline squash 22 0,0,1,1
  |333333
  |3333333
  |33333333
  |333332333
  |333332333
  |3333323333
  |3333323333
  |ddddd2dddd
  |3d33332
  |3d33333
  |3d32333
  |3d323333
  |3d323333
  |3d323333
  |dddddddd
  grid 16 4 skin white mirror light outline move 0 0,0,1,1
  |333
  |33333
  |333333
  |222333d
  |333333dd
  |.eeee3dd
  |3eeeeedd
  |33KK33dd
  |43333ddd
  |2eeeddd
  |eeeeedd
  |Mcdeedd
  |dddddd
  |dcddd
  |dcddd
  |ddcd
  |ddd
  |dd
  |d
  box skin 3 15 9 2 1 move 0 0,0,1,1
  limb wood 3 6 30 .9  6 14 .9  4.5 9 1.2  6 5.5 1.3  8.5 7 1.1  7.5 9 .6 light outline
  ball skin 3 6.5 20 2 2 light outline
  ball skin 3 24 24 1.6 1.6 light outline behind

clip merchant frames 4 loop
  use ground_shadow
  ball wood 3 24.5 13,13,14,14 5.5 6.5 light outline
  limb teal 3 20 6,6,7,7 1.8  28 8,8,9,9 1.8 light outline
  grid 17 27 gold mirror bevel outline
  |.333..3
  |333333
  |33333
  grid 16 17 white wine gold skin mirror light outline squash 23 0,0,1,1
  |33dddd33
  |33jddd333
  |333jddc333
  |333jddc333
  |333jddcppp
  |333jddcpp
  |jjjjjjj
  |kiiiiii
  |cccccc
  |.ccccc
  grid 16 9,9,10,10 skin night mirror light outline
  |333333
  |333333
  |33KK333
  |4K33K33
  |43333P3
  |bbb33b3
  |3bbbb3
  |M3333
  |333
  grid 16 2,2,3,3 orange gold mirror gloss outline
  |333
  |333333
  |3233333
  |d3223333
  |Ud332233
  |d3333322
  |2222333
  ball skin 3 6 21,20,21,22 2 1.6 light outline
  ball gold 3 5.5 16,11,9,13 2.6,1.2,2.6,1.2 2.6 gloss outline
clip thief frames 4 loop
  use ground_shadow
  limb red 3 19 16 1.5  24 17,16,17,18 1.5  29 15,18,19,16 .6 light outline
  grid 17 24 iron wood mirror bevel outline
  |333
  |3333
  |.333
  |.eee
  |.ddd
  |.ddddd
  grid 16 17 wood olive skin gold mirror light outline move 0 0,1,1,0
  |dd333dd
  |d3333cdd
  |d33330jj
  |33333.jj
  |p1111.33
  |3333..jj
  |3333
  grid 16 3,4,4,3 olive skin orange night mirror light outline
  |33
  |3333
  |333333
  |333333
  |2222333
  |jiji233
  |didjd233
  |oooooo33
  |oWKWoo33
  |dooooc33
  |eeddcc3
  |bbddc33
  |ddcc33
  box red 3 11 16,17,17,16 10 2 bevel outline
  grid 4 14,15,15,14 steel gold outline
  |5
  |53
  |.53
  |.553
  |..53d
  |..ddd
clip fairy frames 4 loop
  use hover_shadow
  limb ice 4 18 15 1  26,25,24,25 9,8,7,8 4,3.4,2.8,3.4 light mirror halo ice 2 move 0 1,0,-1,0
  limb ice 4 18 17 1  25,24,23,24 21 2.6,2.2,1.8,2.2 light mirror halo ice 2 move 0 1,0,-1,0
  grid 16 15 green skin mirror light outline move 0 1,0,-1,0
  |ddd
  |333dd
  |333.dd
  |22...d
  |3333
  |33333
  |3.33.3
  |.d
  |.d
  |.d
  |.3
  grid 16 4 pink skin mirror bevel outline move 0 1,0,-1,0
  |333
  |33333
  |334433
  |333333
  |3c3c33
  |dddd33.d
  |dKKd3dd
  |eWNd33
  |eNNd33
  |ddPc33
  |cdc.33
  line gold 3 9 19 6 14 move 0 1,0,-1,0
  star gold 4 5.5 13.5,12.5,11.5,12.5 3.6 1.6 5 0 halo gold 1
  specks gold 5 3 17 26 12 5 1~4
clip princess frames 4 loop
  use ground_shadow
  grid 16 9,9,10,10 raven mirror light outline
  |3333333
  |3333333
  |3333333
  |3333333
  |33333333
  |33333333
  |33333233
  |333332333
  |333333233
  |33333333
  |333333.3
  grid 16 16 orange white skin mirror light outline squash 24 0,0,1,1
  |jjjdd
  |Ujdddd
  |333ddd
  |3332dd
  |22ddd
  |dddd33
  |ee33333
  |dd333333
  |ddd323333
  |ddd323333
  |ddd3323333
  |dddd323333
  |dddd3d33d3
  |dededededd
  grid 16 4,4,5,5 raven skin mirror bevel outline
  |3333
  |333333
  |3344333
  |3333333
  |c333333
  |ddc3333
  |ddKKd33
  |eeKWe33
  |eeNNe33
  |ddddP33
  |Rddd33
  |ddc
  grid 16 1,1,2,2 gold mirror outline
  |5
  |4.4.4
  |U4443
  |33332
clip granny frames 4 loop
  use ground_shadow
  grid 16 17 raven paper mirror light outline squash 24 0,0,1,1
  |dddddd
  |dddddd3
  |ddddd333
  |dddd33333
  |ddd332333
  |dd3332333
  |d33332
  |3333333
  |3333333
  |33333333
  |33333333
  |33333333
  |22222222
  grid 16 5 wine skin white mirror light outline move 0 0,0,1,1
  |333
  |33333
  |3333333
  |jjjj333
  |jjjjjj33
  |eeejjj33
  |eeeeej33
  |eKKeee33
  |eeeeee33
  |deePee3
  |MMeee33
  |eeee33
  |3333
  |.33
  ball red 3 23 24 3 3 light outline
  line steel 4 21 19,19,20,20 24 24 27 19,20,19,20
  ball skin 3 9 24 1.6 1.6 light outline
clip scholar frames 4 loop
  use ground_shadow
  grid 16 16 blue white mirror light outline squash 24 0,0,1,1
  |ddd22
  |dd2222
  |dd22222
  |d222222
  |2222122
  |2222122
  |22221
  |22222
  |22222
  |222222
  |222222
  |222222
  |222222
  |111111
  grid 16 2 blue skin wood gold mirror light outline move 0 0,0,1,1
  |333
  |3333333
  |3333333333
  |2222222
  |222222
  |iiiiii
  |eeeeeii
  |eppppei
  |ppWKpei
  |eppppd
  |deeeed
  |eeeed
  |Meed
  |eed
  line gold 4 7 5 7 10 move 0 0,0,1,1
  box wine 3 19 19 7 9 bevel outline
  box paper 4 25 20 1 7
  ball skin 3 20 26 1.6 1.6 light outline
clip smith frames 4 loop
  use ground_shadow
  grid 16 15 wood skin iron mirror light outline squash 24 0,0,1,1
  |ddd3dddd
  |ddd3ddddd
  |33333ddddd
  |33333cdddd
  |33333c.ddd
  |33333c.ddd
  |333333.ddd
  |333333
  |222333
  |333333
  |333333
  |33333
  |.iiii
  |.iiii
  |.hhhhh
  grid 16 4 skin red orange mirror light outline move 0 0,0,1,1
  |333
  |33333
  |dddddd
  |cccccc
  |333333
  |3hhh33
  |33KW333
  |4333333
  |2iii3ii
  |iiiiiii
  |WWiiii
  |iiiii
  |iiii
  |ii
  box wood 3 25 11 2 14 outline move 0 0,-1,-2,0
  box steel 3 22 7 8 5 bevel outline move 0 0,-1,-2,0
