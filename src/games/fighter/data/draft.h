/* A fighter part-way through loading. Its files are read twice, once for each form of its moves,
 * and a value typed as `first/second` gives each reading its own half. */
#pragma once

#include "base/lines.h"
#include "games/fighter/data/roster.h"

enum {
    FORMS = 2,
    UNSET = -1, /* a figure left to its default */
    FIGHTER_FILE_LIMIT = 256 * 1024,
};

/* A move named before it need be defined. */
typedef struct {
    char name[FIGHT_NAME_SIZE + 8];
    int line;
} MoveName;

typedef struct {
    Move move;
    Phase phase[PHASES_MOST + 1]; /* the last is the pattern of any that `frames` adds */
    MoveName after, counter[PHASES_MOST];
    bool has_second;
    bool own; /* `line` is in the fighter's file, not the common one */
    int line;
} MoveDraft;

typedef struct {
    MoveDraft move[MOVES_MOST];
    int count;
} FormDraft;

typedef struct {
    Roster *roster;
    Character *character;
    Path common_path, own_path, boxes_path;
    FormDraft form[FORMS];
    MoveName combo[COMBOS_MOST][COMBO_MOVES_MOST];
} Draft;

typedef struct {
    Lines lines;
    Draft *draft;
    int form;
    bool own;
    MoveDraft *move;   /* whose block this is, if any */
    uint32_t selected; /* a bit for each phase that statements apply to; 0 before any `phase` */
} MoveReader;

/* Lower-case letters, digits and underscores that fit in FIGHT_NAME_SIZE. */
bool is_plain_name(const char *name);

/* values.c: this form's half of the next word. All of them feed the character's hash. */
MoveName reader_name(MoveReader *reader, const char *what);
int reader_int(MoveReader *reader, const char *what, int low, int high);
/* Pixels, perhaps with a fraction, as subpixels. */
int reader_speed(MoveReader *reader, const char *what);
Point reader_point(MoveReader *reader, const char *what);
int reader_choice(MoveReader *reader, const char *what, const char *const *names, int count);
/* The rest of the line as a bit for each name; `none` adds nothing. */
int reader_flags(MoveReader *reader, const char *what, const char *const *names, int count);
int reader_cue(MoveReader *reader, const char *what, CueNames *names);
/* A bare keyword means yes; `no/yes` tells the forms apart. */
bool reader_switch(MoveReader *reader);
/* Takes the next word if it is one of `names`; otherwise gives -1. */
int reader_keyword(MoveReader *reader, const char *const *names, int count);

/* input_text.c */
void read_move_input(MoveReader *reader, MoveDraft *draft);
/* phase_text.c: false if the line is no statement about phases. */
bool read_phase_statement(MoveReader *reader);
/* move_text.c */
bool read_move_file(Draft *draft, int form, bool own, Error *error);
/* box_text.c: adds boxes to the body clips and to both forms of every move. */
bool read_box_file(Draft *draft, Error *error);
/* assemble.c: fills in defaults, checks the whole, and gives the character its moves. */
bool draft_assemble(Draft *draft, Error *error);
