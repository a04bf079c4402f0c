# The King of Night: the old keeper's grief, as tall as the lamp room. He stands on three cells by
# three, and his cloak spreads far beyond them.
ramp dusk 06041c 14104c 242078 3c38a8 6060d0 a0a8f8
ramp mist 282858 6068a8 98a4d8 c8d4f4 e8f0ff ffffff

part king_wing size 192 224
  poly dusk 2 112 72  136 44  164 20,22,26,22  186 44,46,50,46  178 60  188 88,89,91,89  172 94  176 126  158 120  152 148  134 136  118 156  106 120 light
  poly dusk 1 164 21,23,27,23  188 88,89,91,89  172 94 darken
  poly dusk 1 164 21,23,27,23  152 148  158 120  162 118 darken
  specks dusk 5 120 40 64 100 46 3 inside
  specks gold 5 124 44 58 90 12 5,5,6,6 inside
  star white 5 147.5 74.5 4,2,3,5 1 4 0
  star white 5 174.5 68.5 2,4,3,2 1 4 0
  star white 5 143.5 116.5 3,4,2,3 1 4 0
  limb violet 2 164 21,23,27,23 2  177 52 1.4  187 88,89,91,89 .6
  limb violet 2 164 21,23,27,23 2  168 72 1.4  175 125 .6
  limb violet 2 164 21,23,27,23 2  154 80 1.4  152 147 .6
  limb dusk 4 114 72 6  138 46 4.5  164 21,23,27,23 3.4  186 44,46,50,46 .8 light
  limb bone 3 164 20,22,26,22 2.6  161 11,13,17,13 1.4  155 6,8,12,8 .4 light
part king_arm size 192 224
  limb dusk 3 120 78 11  134 102 9  124 118 10 light outline
  limb gold 3 117 110 1.6  121 120 1.8  130 126 1.6 gloss outline
  ball mist 2 114 122 7 6 light outline
  limb mist 3 112 118 1.8  105 117 1.5  102 121 .6 repeat 3 1 4 light outline
part king_head size 192 224
  limb bone 3 106 40 6.5  122 35 5.5  130 22 4  126 9 2.2  119 3 .5 mirror light outline
  limb bone 1 117 31 .5  119 40 .5 mirror darken
  limb bone 1 124 26 .5  131 29 .5 mirror darken
  poly mist 2 96 36 112 38 119 56 117 74 111 66 96 70 mirror light outline
  limb raven 3 96 46 13  96 57 12.5 light outline
  poly mist 3 96 62 104 60 111 56 112 72 108 86 105 82 102 100 99 95 96 108 mirror light outline
  limb mist 2 103 72 .9  101 92 .5 mirror darken
  limb mist 2 109 66 .9  106 80 .5 mirror darken
  ball night 0 96 68 5 2.5,3,4,3
  limb mist 4 97 62 2.2  104 65 2.4  109 73 .6 mirror light outline
  poly night 0 98 50 109 45 108 53 100 55 mirror
  poly ice 4,5,5,4 99 51 107 48 106 52 100 53 mirror halo azure 2
  line ice 3 104 54 104 58,60,62,64 mirror
  limb mist 4 98 48 1.4  105 44 2  113 41 .6 mirror light outline
  limb raven 4 96 50 1.2  96 58 2.4 light
  poly gold 3 96 14 100 28 105 19 107 29 113 24 110 39 96 38 mirror bevel outline
  box gold 2 96 34 14 1 mirror
  star red 3 96 31 4 4 2 0 gloss
clip king_of_night size 192 224 frames 4 ticks 14 loop centred
  ball shadow 1 96 152 52 8
  use king_wing mirror outline halo violet 3
  poly dusk 3 96 64 120 68 124 110 142 156 128 151 120 159 108 153 96 160 mirror light outline
  limb dusk 2 114 120 .6  121 155 2.6 mirror darken
  limb dusk 2 104 130 .6  108 152 2 mirror darken
  specks dusk 5 66 110 60 44 36 8 inside
  poly wine 3 96 90 104 90 108 153 96 159 mirror halo gold 3
  use king_arm mirror move 0 0,0,1,1 cast
  poly iron 3 110 64 126 64 138 72 140 86 124 82 112 78 mirror gloss halo gold 3 outline move 0 0,0,1,1
  limb bone 3 128 68 3.4  136 59 2  138 52 .4 mirror light outline move 0 0,0,1,1
  ring gold 3 96 113 5 5 1.6 outline
  poly gold 3 96 115 105 122 105 143 107 147 96 147 mirror bevel outline
  box night 0 89 124 6 18  97 124 6 18
  line ice 2 90 130 93 126 repeat 2 8 0
  use king_head move 0 0,1,2,1 cast
  specks violet 4 30 20 132 136 14 2 roll 0 0~-30 repeat 2 0 1 crop 0 0 192 160 behind
