/* A moves.txt: the statements about the fighter as a whole, and those about a whole move. */
#include <string.h>

#include "games/fighter/data/draft.h"

enum { FORMAT_VERSION = 1, PHASE_TICKS_MOST = 180 };

static void copy_name(MoveReader *reader, const char *what, char out[FIGHT_NAME_SIZE]) {
    MoveName word = reader_name(reader, what);
    size_t length = strlen(word.name);
    if (!is_plain_name(word.name)) {
        lines_fail(&reader->lines, "%s must be at most %d letters, digits and underscores", what,
                   FIGHT_NAME_SIZE - 1);
        return;
    }
    memcpy(out, word.name, length + 1);
}

static void define_move(MoveReader *reader, MoveDraft *draft) {
    static const Weight WEIGHT_OF[MOVE_KINDS] = {WEIGHT_LIGHT, WEIGHT_HEAVY, WEIGHT_HEAVY,
                                                 WEIGHT_SPECIAL, WEIGHT_SUPER};
    Move *move = &draft->move;
    move->kind = (MoveKind)reader_choice(reader, "the kind", MOVE_KIND_NAMES, MOVE_KINDS);
    move->cancels = UNSET;
    move->uses = UNSET;
    read_move_input(reader, draft);
    draft->phase[PHASES_MOST].hits = UNSET;
    draft->phase[PHASES_MOST].blow = (Blow){.weight = WEIGHT_OF[move->kind],
                                            .damage = UNSET,
                                            .hitstop = UNSET,
                                            .hit_stun = UNSET,
                                            .block_stun = UNSET,
                                            .pushback = UNSET,
                                            .gauge = UNSET,
                                            .guard_damage = UNSET};
}

/* `move NAME KIND INPUT` makes a move, in place of any common one; `move NAME` amends one. */
static void open_move(MoveReader *reader) {
    FormDraft *form = &reader->draft->form[reader->form];
    char name[FIGHT_NAME_SIZE] = "";
    copy_name(reader, "the move's name", name);
    int index = 0;
    while (index < form->count && strcmp(form->move[index].move.clip, name) != 0) {
        index++;
    }
    bool known = index < form->count;
    bool defines = lines_has_word(&reader->lines);
    if (index == MOVES_MOST) {
        lines_fail(&reader->lines, "a fighter may have only %d moves", MOVES_MOST);
    } else if (!known && !defines) {
        lines_fail(&reader->lines,
                   "there is no move '%s' to amend; a new one needs a kind and an input", name);
    } else if (known && defines && form->move[index].own == reader->own) {
        lines_fail(&reader->lines, "move '%s' is already on line %d", name, form->move[index].line);
    }
    if (reader->lines.failed) {
        return;
    }
    MoveDraft *draft = &form->move[index];
    if (defines) {
        memset(draft, 0, sizeof *draft);
        memcpy(draft->move.clip, name, sizeof name);
        define_move(reader, draft);
        form->count += !known;
    }
    draft->own = reader->own;
    draft->line = reader->lines.number;
    reader->move = draft;
}

static void read_combo(MoveReader *reader) {
    Character *character = reader->draft->character;
    if (reader->form > 0) {
        lines_rest(&reader->lines);
        return;
    }
    if (character->combo_count == COMBOS_MOST) {
        lines_fail(&reader->lines, "a fighter may have only %d combos", COMBOS_MOST);
        return;
    }
    MoveName *names = reader->draft->combo[character->combo_count];
    ComboRoute *route = &character->combo[character->combo_count++];
    while (route->count < COMBO_MOVES_MOST &&
           (route->count < 2 || lines_has_word(&reader->lines))) {
        names[route->count++] = reader_name(reader, "a move of the combo");
    }
}

static void read_style(MoveReader *reader, CpuStyle *style) {
    static const char *const TRAITS[] = {"range", "rush", "jump",    "poke",
                                         "zone",  "grab", "patience"};
    int *values[] = {&style->range, &style->rush, &style->jump,    &style->poke,
                     &style->zone,  &style->grab, &style->patience};
    do {
        int trait = reader_choice(reader, "a trait", TRAITS, COUNT_OF(TRAITS));
        *values[trait] =
            reader_int(reader, TRAITS[trait], 0, values[trait] == &style->range ? 500 : 100);
    } while (!reader->lines.failed && lines_has_word(&reader->lines));
}

static int read_pace(MoveReader *reader, const char *what) {
    int speed = reader_speed(reader, what);
    if (speed < SUBPIXELS || speed > 20 * SUBPIXELS) {
        lines_fail(&reader->lines, "%s must be from 1 to 20", what);
    }
    return speed;
}

static bool read_fighter_statement(MoveReader *reader) {
    enum { MOVE, FORMAT, ELEMENT, STAGE, RIVAL, WALK, RUN, WIDTH, POWER, CPU, COMBO };
    static const char *const KEYWORDS[] = {"move", "format", "element", "stage", "rival", "walk",
                                           "run",  "width",  "power",   "cpu",   "combo"};
    Character *character = reader->draft->character;
    int statement = reader_keyword(reader, KEYWORDS, COUNT_OF(KEYWORDS));
    if (statement < 0) {
        return false;
    }
    reader->move = NULL;
    reader->selected = 0;
    switch (statement) {
    case MOVE:
        open_move(reader);
        break;
    case FORMAT:
        reader_int(reader, "the format's version", FORMAT_VERSION, FORMAT_VERSION);
        break;
    case ELEMENT:
        copy_name(reader, "the element", character->element);
        break;
    case STAGE:
        copy_name(reader, "the stage", character->stage);
        break;
    case RIVAL:
        copy_name(reader, "the rival", character->rival);
        break;
    case WALK:
        character->walk_speed = read_pace(reader, "the speed forward");
        character->back_speed = read_pace(reader, "the speed back");
        break;
    case RUN:
        character->run_speed = read_pace(reader, "the speed");
        break;
    case WIDTH:
        character->width = reader_int(reader, "width", 30, 100);
        break;
    case POWER:
        character->power = reader_int(reader, "power", 50, 200);
        break;
    case CPU:
        read_style(reader, &character->style);
        break;
    default:
        read_combo(reader);
    }
    return true;
}

static void read_frames(MoveReader *reader, MoveDraft *draft) {
    int count = 0;
    while (count < PHASES_MOST && (count < 2 || lines_has_word(&reader->lines))) {
        if (count >= draft->move.phase_count) {
            draft->phase[count] = draft->phase[PHASES_MOST];
        }
        draft->phase[count++].ticks = reader_int(reader, "a phase's ticks", 1, PHASE_TICKS_MOST);
    }
    draft->move.phase_count = count;
}

static void select_phases(MoveReader *reader, const Move *move) {
    if (move->phase_count == 0) {
        lines_fail(&reader->lines, "'frames' must come before 'phase'");
        return;
    }
    reader->selected = 0;
    do {
        reader->selected |= 1u << reader_int(reader, "the phase", 0, move->phase_count - 1);
    } while (!reader->lines.failed && lines_has_word(&reader->lines));
}

static void read_grab(MoveReader *reader, Grab *grab) {
    static const char *const AIR[] = {"air"};
    grab->range = reader_int(reader, "the grab's range", 1, 300);
    grab->startup = reader_int(reader, "the grab's startup", 0, PHASE_TICKS_MOST);
    grab->active = reader_int(reader, "the grab's active ticks", 1, PHASE_TICKS_MOST);
    grab->air = reader_keyword(reader, AIR, COUNT_OF(AIR)) == 0;
}

static bool read_move_statement(MoveReader *reader) {
    enum { FRAMES, PHASE, CANCEL, INVULNERABLE, LANDING, GRAB, AFTER, SIMPLE, USE };
    static const char *const KEYWORDS[] = {"frames", "phase", "cancel", "invulnerable", "landing",
                                           "grab",   "after", "simple", "use"};
    static const char *const CANCELS[] = {"light", "command", "throw", "special", "super", "whiff"};
    static const char *const USES[MOVE_USES] = {"poke",     "anti_air", "zone",    "approach",
                                                "reversal", "mixup",    "counter", "escape"};
    static const char *const DIRECTIONS[] = {"2", "4", "5", "6"};
    Move *move = &reader->move->move;
    switch (reader_keyword(reader, KEYWORDS, COUNT_OF(KEYWORDS))) {
    case FRAMES:
        read_frames(reader, reader->move);
        return true;
    case PHASE:
        select_phases(reader, move);
        return true;
    case CANCEL:
        move->cancels = reader_flags(reader, "cancel", CANCELS, COUNT_OF(CANCELS));
        return true;
    case INVULNERABLE:
        move->invulnerable_ticks = reader_int(reader, "invulnerable ticks", 0, 60);
        return true;
    case LANDING:
        move->landing_ticks = reader_int(reader, "landing ticks", 0, 60);
        return true;
    case GRAB:
        read_grab(reader, &move->grab);
        return true;
    case AFTER:
        reader->move->after = reader_name(reader, "the move that it follows");
        return true;
    case SIMPLE:
        move->simple = DIRECTIONS[reader_choice(reader, "the direction", DIRECTIONS,
                                                COUNT_OF(DIRECTIONS))][0] -
                       '0';
        return true;
    case USE:
        move->uses = reader_flags(reader, "use", USES, MOVE_USES);
        return true;
    default:
        return read_phase_statement(reader);
    }
}

bool read_move_file(Draft *draft, int form, bool own, Error *error) {
    MoveReader reader = {.draft = draft, .form = form, .own = own};
    lines_open(&reader.lines, own ? draft->own_path.text : draft->common_path.text,
               FIGHTER_FILE_LIMIT);
    while (lines_next(&reader.lines)) {
        if (!read_fighter_statement(&reader) && !(reader.move && read_move_statement(&reader))) {
            lines_fail(&reader.lines, "'%s' is no statement %s", lines_peek(&reader.lines),
                       reader.move ? "of a move" : "outside a move");
        }
    }
    return lines_close(&reader.lines, error);
}
