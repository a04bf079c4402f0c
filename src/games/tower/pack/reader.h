/* The pack parser's own workings.
 *
 * A statement may name what a later line or file declares, so the source is read in passes and
 * each statement belongs to one of them. */
#pragma once

#include "base/lines.h"
#include "games/tower/pack/pack.h"

typedef enum { PASS_NAMES, PASS_LEGENDS, PASS_GRIDS, PASS_SCENES, PASSES } Pass;

enum {
    LEGEND_MARKS = 128, /* by the character after the @ */
};

/* What is known of a floor only while it is being read. */
typedef struct {
    Tile legend[LEGEND_MARKS];
    int row_line[FLOOR_SIDE];
    int rows;
    bool bad_row, checked;
} FloorDraft;

typedef struct {
    TowerPack *pack;
    Lines lines;
    Problems *problems;
    Pass pass;
    bool in_floor; /* a `floor` line has been met in this file, even a faulty one */
    int floor;     /* that floor, or NO_FLOOR */
    TowerScene *scene;
    TowerScene faulty_scene; /* takes the lines under a heading that was refused */
    TowerQuestion *question; /* the latest of the scene being read */
    bool just_asked;         /* and it has no answer yet */
    bool in_gate, has_format, has_hero, has_start;
    FloorDraft draft[FLOORS_MOST];
} PackReader;

/* `folder` is only for messages. */
TowerPack *pack_read(Bytes source, const char *folder, Problems *problems);

/* "file:line" of the current statement. Release with free(). */
char *reader_place(const PackReader *reader);

typedef struct {
    int floor, cell;
} TowerPlace;

/* Words. After a failure each gives a value that is safe to use. */
bool reader_at_place(PackReader *reader);
/* `x,y` on `floor`, or `number:x,y` on another. */
TowerPlace read_place(PackReader *reader, int floor);
/* One or more cells of the current floor. */
CellList read_cells(PackReader *reader);
/* TILE_FLOOR, too, when nothing has that name. */
Tile reader_find_tile(const PackReader *reader, const char *name);
Tile read_tile(PackReader *reader);
Tile read_item(PackReader *reader);
/* An item that is kept, not a gem or a potion. */
Tile read_carried(PackReader *reader);
Tile read_monster_id(PackReader *reader);
Tile read_person_id(PackReader *reader);
/* `[COUNT] ITEM` or `COUNT STAT`. If they are to be `handed_over`, they must be something that is
 * carried. */
TowerGoods read_goods(PackReader *reader, bool handed_over);
TowerStat read_stat(PackReader *reader);
TowerStats read_stats(PackReader *reader);
int read_flag(PackReader *reader);
/* -1 when there is none of that name. */
int reader_find_flag(const PackReader *reader, const char *name);
int reader_find_number(const PackReader *reader, const char *name);
/* Fails with the word, and the flags that there are. */
void reader_refuse_flag(PackReader *reader, const char *name);
/* A clip's name, or a PNG file's. */
void read_look(PackReader *reader, char look[TOWER_NAME_SIZE]);
bool is_png_name(const char *name);
/* Adds a word to a list for an error, which ends in an ellipsis once it is long. */
void list_word(Phrase *list, const char *word);
/* The rest of the line: `English | 中文`, or one of the two. */
void read_speech(PackReader *reader, TowerText *text);
void check_width(PackReader *reader, const TowerText *text, int hanzi_most);
/* The rest of the line: `= English | 中文`, short enough for a label. */
void read_name(PackReader *reader, TowerText *text);

/* Formulas. A figure of the pack may depend on less than a scene may. */
enum { USES_ZONE = 1 << 0, USES_PURCHASES = 1 << 1, USES_CLIMB = 1 << 2, USES_ALL = 7 };
TowerFormula read_formula(PackReader *reader, int uses);
/* `= FORMULA`, or an operator that goes on from the target's value, as in `+ 3%`. */
TowerFormula read_new_value(PackReader *reader, FormulaTerm target);
/* A formula or a comparison of two, whose first word has been taken already. */
TowerFormula read_comparison(PackReader *reader, const char *first_word);
TowerFormula formula_of_holding(PackReader *reader, TowerGoods goods);
/* True for hp, zone and the other names that formulas have of their own. */
bool formula_knows_word(const char *word);

/* Statements, each called just after its keyword. */
void read_format(PackReader *reader);
void read_tower(PackReader *reader);
void read_hero(PackReader *reader);
void read_start(PackReader *reader);
void read_monster(PackReader *reader);
void read_person(PackReader *reader);
void declare_number(PackReader *reader);
void read_item_figure(PackReader *reader);
void read_altar_figure(PackReader *reader);
void read_picture(PackReader *reader);
void read_choose(PackReader *reader);
void read_pace(PackReader *reader);
void read_go(PackReader *reader);
void read_buy(PackReader *reader);
void read_use(PackReader *reader);

void read_floor(PackReader *reader);
void read_where(PackReader *reader);
void read_landing(PackReader *reader);
void read_prop(PackReader *reader);
void read_scenery(PackReader *reader);
/* False, with a fault that names `what`, outside any floor. */
bool reader_under_a_floor(PackReader *reader, Error what);
/* Called before the row's first word is taken. */
void read_row(PackReader *reader);
/* Once the grids are read: finds the landings and joins the stairs. */
void link_floors(TowerPack *pack);
/* Lists what is wrong with the current floor as a whole. */
void check_floor(PackReader *reader);

void read_on(PackReader *reader);
void read_gate(PackReader *reader);
void read_answer(PackReader *reader);
/* Once all is read: gives each question the Yes and No that it lacks. */
void complete_questions(TowerPack *pack);
void read_if(PackReader *reader);
void read_unless(PackReader *reader);
void declare_flag(PackReader *reader);
bool is_command(const char *keyword);
void list_commands(Phrase *list);
/* Called before the command's keyword is taken. */
void read_command(PackReader *reader);
void add_command(PackReader *reader, SceneCommand command);
