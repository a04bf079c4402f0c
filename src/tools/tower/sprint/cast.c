/* Who lives in a sprint, and what it and its floors are called. */
#include "tools/tower/sprint/draft.h"

#define PLAIN ABILITY_KINDS

enum { CHOICES = 4, NOUNS = 10, BOSSES = 2 };

static const SprintSpecies GREEN_SLIME = {"green_slime", "Green slime | 绿色史莱姆", PLAIN};
static const SprintSpecies RED_SLIME = {"red_slime", "Red slime | 红色史莱姆", PLAIN};
static const SprintSpecies BIG_SLIME = {"big_slime", "Big slime | 大史莱姆", PLAIN};
static const SprintSpecies SLIME_KING = {"slime_king", "Slime king | 史莱姆王", ABILITY_AURA};
static const SprintSpecies BAT = {"bat", "Bat | 小蝙蝠", ABILITY_FIRST};
static const SprintSpecies BIG_BAT = {"big_bat", "Big bat | 大蝙蝠", ABILITY_FIRST};
static const SprintSpecies VAMPIRE_BAT = {"vampire_bat", "Vampire bat | 吸血蝙蝠", ABILITY_FIRST};
static const SprintSpecies PRIEST = {"priest", "Priest | 初级法师", ABILITY_MAGIC};
static const SprintSpecies HIGH_PRIEST = {"high_priest", "High priest | 高级法师", ABILITY_AURA};
static const SprintSpecies WIZARD = {"junior_wizard", "Junior wizard | 初级巫师", ABILITY_MAGIC};
static const SprintSpecies OLD_WIZARD = {"senior_wizard", "Senior wizard | 高级巫师",
                                         ABILITY_MAGIC};
static const SprintSpecies SKELETON = {"skeleton", "Skeleton | 骷髅人", PLAIN};
static const SprintSpecies BONE_SOLDIER = {"skeleton_soldier", "Skeleton soldier | 骷髅士兵",
                                           ABILITY_HITS};
static const SprintSpecies GHOST = {"ghost", "Ghost | 幽灵", ABILITY_MAGIC};
static const SprintSpecies GHOST_SOLDIER = {"ghost_soldier", "Ghost soldier | 鬼战士", PLAIN};
static const SprintSpecies ORC = {"orc", "Orc | 兽人", PLAIN};
static const SprintSpecies ORC_WARRIOR = {"orc_warrior", "Orc warrior | 兽人武士", ABILITY_HITS};
static const SprintSpecies GOLEM = {"golem", "Golem | 石头人", ABILITY_STURDY};
static const SprintSpecies GUARD = {"junior_guard", "Junior guard | 初级卫兵", ABILITY_STURDY};
static const SprintSpecies MIDDLE_GUARD = {"middle_guard", "Middle guard | 中级卫兵",
                                           ABILITY_STURDY};
static const SprintSpecies MAGIC_GUARD = {"magic_guard", "Magic guard | 魔法警卫", ABILITY_AURA};
static const SprintSpecies SOLDIER = {"soldier", "Soldier | 战士", PLAIN};
static const SprintSpecies SWORDSMAN = {"swordsman", "Swordsman | 双手剑士", ABILITY_HITS};
static const SprintSpecies KNIGHT = {"knight", "Knight | 骑士", ABILITY_FIRST};
static const SprintSpecies DARK_KNIGHT = {"dark_knight", "Dark knight | 黑暗骑士", PLAIN};
static const SprintSpecies BONE_CAPTAIN = {"skeleton_captain", "Skeleton captain | 骷髅队长",
                                           PLAIN};
static const SprintSpecies CAPTAIN = {"knight_captain", "Knight captain | 骑士队长", ABILITY_FIRST};
static const SprintSpecies VAMPIRE = {"vampire", "Vampire | 吸血鬼", PLAIN};
static const SprintSpecies ARCHMAGE = {"archmage", "Archmage | 大法师", PLAIN};
static const SprintSpecies WARDEN = {"senior_guard", "Senior guard | 高级卫兵", PLAIN};
static const SprintSpecies DEMON_KING = {"demon_king", "Demon king | 魔王", PLAIN};

/* Each floor leaves out one of its four kinds. Only the middle floor has one with an aura. */
static const struct {
    const SprintSpecies *kind[SPRINT_FLOORS][CHOICES], *boss[BOSSES];
    const char *noun[NOUNS][2];
    const char *floor[SPRINT_FLOORS][3];
} THEMES[SCENERIES] = {
    {{{&GREEN_SLIME, &RED_SLIME, &BAT, &PRIEST},
      {&SKELETON, &SLIME_KING, &GUARD, &ORC},
      {&SOLDIER, &BONE_SOLDIER, &KNIGHT, &SWORDSMAN}},
     {&BONE_CAPTAIN, &CAPTAIN},
     {{"Keep", "要塞"},
      {"Bastion", "堡垒"},
      {"Gatehouse", "门楼"},
      {"Barracks", "兵营"},
      {"Manor", "庄园"},
      {"Turret", "角楼"},
      {"Fort", "山寨"},
      {"Tollhouse", "关卡"},
      {"Granary", "粮仓"},
      {"Belfry", "钟楼"}},
     {{"The Yard | 前院", "The Porch | 门廊", "The Stables | 马厩"},
      {"The Hall | 大厅", "The Armoury | 军械库", "The Kitchens | 伙房"},
      {"The Solar | 暖阁", "The Ramparts | 城头", "The High Seat | 主座"}}},
    {{{&GREEN_SLIME, &BAT, &SKELETON, &PRIEST},
      {&BIG_BAT, &HIGH_PRIEST, &BONE_SOLDIER, &BIG_SLIME},
      {&GHOST, &GHOST_SOLDIER, &GOLEM, &VAMPIRE_BAT}},
     {&VAMPIRE, &BONE_CAPTAIN},
     {{"Crypt", "地穴"},
      {"Tomb", "古墓"},
      {"Barrow", "荒冢"},
      {"Ossuary", "骨堂"},
      {"Vault", "地宫"},
      {"Chapel", "礼堂"},
      {"Catacomb", "墓道"},
      {"Cistern", "水牢"},
      {"Shrine", "祠堂"},
      {"Cloister", "回廊"}},
     {{"The Sump | 积水坑", "The Pit | 深坑", "The Roots | 根须"},
      {"The Niches | 壁龛", "The Nave | 中殿", "The Long Rest | 长眠处"},
      {"The Bier | 灵台", "The Vestry | 祭衣间", "The Last Door | 最后的门"}}},
    {{{&RED_SLIME, &PRIEST, &BAT, &GREEN_SLIME},
      {&GHOST, &HIGH_PRIEST, &GUARD, &SKELETON},
      {&WIZARD, &GHOST_SOLDIER, &SWORDSMAN, &MIDDLE_GUARD}},
     {&ARCHMAGE, &VAMPIRE},
     {{"Archive", "档案馆"},
      {"Library", "书库"},
      {"College", "书院"},
      {"Study", "书斋"},
      {"Bindery", "装订坊"},
      {"Gallery", "画廊"},
      {"Map Room", "地图室"},
      {"Registry", "名册房"},
      {"Attic", "阁楼"},
      {"Museum", "藏馆"}},
     {{"Returns | 还书处", "The Foyer | 门厅", "The Index | 目录室"},
      {"The Stacks | 书架间", "Reading Room | 阅览室", "The Annexe | 侧厅"},
      {"Rare Books | 善本室", "The Last Page | 末页", "The Lectern | 讲台"}}},
    {{{&RED_SLIME, &BAT, &ORC, &SKELETON},
      {&BIG_SLIME, &SLIME_KING, &GOLEM, &ORC_WARRIOR},
      {&SOLDIER, &WIZARD, &KNIGHT, &MIDDLE_GUARD}},
     {&WARDEN, &CAPTAIN},
     {{"Forge", "熔炉"},
      {"Foundry", "铸坊"},
      {"Kiln", "火窑"},
      {"Smithy", "铁铺"},
      {"Mint", "铸币厂"},
      {"Mill", "磨坊"},
      {"Mine", "矿井"},
      {"Works", "工场"},
      {"Chimney", "烟囱"},
      {"Crucible", "坩埚"}},
     {{"The Coal Hole | 煤窖", "The Slag | 渣场", "The Bellows | 风箱"},
      {"The Hammers | 锻锤间", "The Moulds | 模具间", "The Quench | 淬火池"},
      {"The Flue | 烟道", "White Heat | 白热", "The Anvil | 铁砧"}}},
    {{{&GREEN_SLIME, &BIG_BAT, &PRIEST, &BIG_SLIME},
      {&GHOST_SOLDIER, &MAGIC_GUARD, &GOLEM, &VAMPIRE_BAT},
      {&OLD_WIZARD, &SWORDSMAN, &DARK_KNIGHT, &KNIGHT}},
     {&DEMON_KING, &ARCHMAGE},
     {{"Spire", "尖塔"},
      {"Orrery", "星仪"},
      {"Beacon", "烽台"},
      {"Dome", "穹顶"},
      {"Zenith", "天顶"},
      {"Terrace", "露台"},
      {"Comet", "彗星"},
      {"Sundial", "日晷"},
      {"Pinnacle", "绝顶"},
      {"Lantern", "天灯"}},
     {{"Dusk | 黄昏", "The Clouds | 云层", "The Horizon | 天际"},
      {"Midnight | 子夜", "The Milky Way | 银河", "Moonrise | 月出"},
      {"The Pole Star | 北极星", "The Eclipse | 月蚀", "Before Dawn | 黎明前"}}},
};

static const char *const ADJECTIVES[][2] = {
    {"Amber", "琥珀"},   {"Hollow", "空心"},  {"Crooked", "歪斜"}, {"Silent", "寂静"},
    {"Gilded", "鎏金"},  {"Drowned", "沉没"}, {"Thorny", "荆棘"},  {"Misers'", "守财"},
    {"Winter", "寒冬"},  {"Jade", "翡翠"},    {"Broken", "残破"},  {"Ashen", "灰烬"},
    {"Ravens'", "乌鸦"}, {"Lonely", "孤独"},  {"Scarlet", "绯红"}, {"Misty", "迷雾"},
    {"Iron", "黑铁"},    {"Sleepy", "沉睡"},  {"Echoing", "回声"}, {"Stolen", "失窃"},
    {"Ivory", "象牙"},   {"Windy", "长风"},   {"Hungry", "饥饿"}};

/* As a plain monster: HP, ATK and DEF, floor by floor, and then the boss. */
static const TowerStats USUAL[SPRINT_KINDS_MOST] = {
    {24, 18, 2}, {30, 20, 4}, {24, 26, 3}, {40, 23, 6}, {36, 28, 6},
    {24, 26, 9}, {54, 27, 7}, {44, 33, 8}, {30, 32, 9}, {120, 40, 9}};

/* So that it costs about as much with its ability as it would without. */
static TowerStats allowing_for(TowerStats stats, TowerAbility ability) {
    enum { MIDWAY_DEF = 13 };
    if (ability == ABILITY_MAGIC) {
        stats.atk -= MIDWAY_DEF;
    } else if (ability == ABILITY_HITS) {
        stats.atk = (stats.atk + MIDWAY_DEF) / 2;
    } else if (ability == ABILITY_STURDY) {
        stats.hp = 6;
    } else if (ability == ABILITY_FIRST) {
        stats.hp = stats.hp * 4 / 5;
    }
    return stats;
}

void draft_cast(SprintDraft *draft, Rng *rng) {
    static const int ABLE_KINDS[] = {0, 2, 5};
    DraftMonster *monster = draft->monster;
    for (int floor = 0; floor < SPRINT_FLOORS; floor++) {
        int left_out = rng_below(rng, CHOICES);
        for (int i = 0; i < KINDS_A_FLOOR; i++) {
            monster[floor * KINDS_A_FLOOR + i].species =
                THEMES[draft->scenery].kind[floor][i + (i >= left_out)];
        }
    }
    monster[BOSS_KIND].species = THEMES[draft->scenery].boss[rng_below(rng, BOSSES)];
    int first = rng_below(rng, SPRINT_KINDS_MOST);
    for (int i = 0, able = 0; i < SPRINT_KINDS_MOST; i++) {
        int kind = (first + 3 * i) % SPRINT_KINDS_MOST;
        TowerAbility ability = monster[kind].species->ability;
        bool is_allowed = ability != PLAIN && (ability != ABILITY_AURA || draft->grade == 2);
        monster[kind].has_ability = is_allowed && able++ < ABLE_KINDS[draft->grade];
        monster[kind].usual =
            allowing_for(USUAL[kind], monster[kind].has_ability ? ability : PLAIN);
        monster[kind].stats = monster[kind].usual;
    }
}

/* The counts of nouns and adjectives share no factor, so no name comes twice in the first 1,150. */
Phrase draft_name(const SprintDraft *draft) {
    int turn = (draft->number - 1) / SCENERIES;
    const char *const *noun = THEMES[draft->scenery].noun[turn % NOUNS];
    const char *const *adjective = ADJECTIVES[(turn + 5 * draft->scenery) % COUNT_OF(ADJECTIVES)];
    return phrase_format("%s %s | %s%s", adjective[0], noun[0], adjective[1], noun[1]);
}

const char *draft_floor_name(const SprintDraft *draft, int floor) {
    return THEMES[draft->scenery].floor[floor][rng_noise(draft->number, floor) % 3];
}
