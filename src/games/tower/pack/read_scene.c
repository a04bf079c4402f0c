/* A scene's heading and its conditions. */
#include <string.h>
#include <strings.h>

#include "games/tower/pack/reader.h"

enum { ANSWER_HANZI_MOST = 20 };

static void open_scene(PackReader *reader) {
    TowerPack *pack = reader->pack;
    reader->in_gate = reader->just_asked = false;
    reader->question = NULL;
    if (pack->scene_count == SCENES_MOST) {
        lines_raise(&reader->lines, PROBLEM("more than the limit of {1} scenes", SCENES_MOST));
        reader->scene = &reader->faulty_scene;
    } else {
        reader->scene = &pack->scene[pack->scene_count++];
        if (reader->floor != NO_FLOOR) {
            pack->floor[reader->floor].scene_count++;
        }
    }
    *reader->scene = (TowerScene){.floor = reader->floor, .first_command = pack->command_count};
    if (reader->scene != &reader->faulty_scene) {
        reader->scene->declared_at = reader_place(reader);
    }
}

static void need_floor(PackReader *reader) {
    if (reader->floor == NO_FLOOR) {
        lines_raise(&reader->lines, PROBLEM("this must come under a floor"));
    }
}

/* Cells stand for the monsters on them, which is wrong for one that walks off. */
static CellList read_guards(PackReader *reader) {
    CellList cells = read_cells(reader);
    for (int i = 0; i < cells.count && !reader->lines.failed; i++) {
        Tile tile = reader->pack->floor[reader->floor].tile[cells.cell[i]];
        if (tile_is_monster(tile) && tower_monster(reader->pack, tile)->ability[ABILITY_RETREATS]) {
            lines_raise(&reader->lines,
                        PROBLEM("{1} would leave its cell alive; name it as 'on dead {2}'",
                                tower_tile_id(reader->pack, tile),
                                tower_tile_id(reader->pack, tile)));
        }
    }
    return cells;
}

static void read_pattern(PackReader *reader, TowerScene *scene) {
    if (lines_accept(&reader->lines, "present")) {
        scene->cells = read_cells(reader);
    }
    if (lines_accept(&reader->lines, "absent")) {
        scene->absent = read_cells(reader);
    }
    if (scene->cells.count + scene->absent.count == 0) {
        lines_raise(&reader->lines, PROBLEM("write a pattern as 'present 1,1 2,1 absent 3,1'"));
    }
}

void read_on(PackReader *reader) {
    static const char *const TRIGGERS[] = {"start", "arrive", "step", "bump",
                                           "talk",  "trade",  "dead", "pattern"};
    open_scene(reader);
    TowerScene *scene = reader->scene;
    TriggerKind trigger = lines_choice(&reader->lines, "trigger", TRIGGERS, COUNT_OF(TRIGGERS));
    scene->trigger = trigger;
    if (trigger == TRIGGER_TALK || trigger == TRIGGER_TRADE) {
        scene->actor = read_person_id(reader);
    } else if (trigger != TRIGGER_START) {
        need_floor(reader);
    }
    if (trigger == TRIGGER_STEP || trigger == TRIGGER_BUMP) {
        scene->cells = read_cells(reader);
    } else if (trigger == TRIGGER_PATTERN) {
        read_pattern(reader, scene);
    } else if (trigger == TRIGGER_DEAD && reader_at_place(reader)) {
        scene->cells = read_guards(reader);
    } else if (trigger == TRIGGER_DEAD) {
        scene->actor = read_monster_id(reader);
    }
    scene->repeats = lines_accept(&reader->lines, "again");
    if (scene->repeats && (trigger == TRIGGER_DEAD || trigger == TRIGGER_PATTERN)) {
        lines_raise(&reader->lines,
                    PROBLEM("'on {1}' cannot happen again: it would stay true for ever",
                            TRIGGERS[trigger]));
    }
}

/* A gate stands open whenever its guards are dead, so no order of play can lock the hero in. */
void read_gate(PackReader *reader) {
    open_scene(reader);
    need_floor(reader);
    CellList gates = read_cells(reader);
    if (!lines_accept(&reader->lines, "guards")) {
        lines_raise(&reader->lines, PROBLEM("write a gate as 'gate 5,4 guards 4,5 6,5'"));
    }
    reader->scene->trigger = TRIGGER_DEAD;
    reader->scene->repeats = true;
    reader->scene->cells = read_guards(reader);
    for (int i = 0; i < gates.count; i++) {
        add_command(reader, (SceneCommand){COMMAND_OPEN, reader->floor, gates.cell[i]});
    }
    reader->in_gate = true;
}

void read_answer(PackReader *reader) {
    Lines *lines = &reader->lines;
    TowerQuestion *question = reader->question;
    if (!question) {
        lines_raise(lines, PROBLEM("'answer' must come under an 'ask' line"));
        return;
    }
    Tile partner = reader->scene->actor;
    open_scene(reader);
    reader->question = question;
    reader->scene->trigger = TRIGGER_ANSWER;
    reader->scene->actor = partner;
    reader->scene->repeats = true;
    if (question->answer_count == ANSWERS_MOST) {
        lines_raise(lines, PROBLEM("more than the limit of {1} answers", ANSWERS_MOST));
        return;
    }
    TowerAnswer *answer = &question->answer[question->answer_count++];
    *answer = (TowerAnswer){ANSWER_TEXT, .scene = reader->pack->scene_count - 1};
    read_speech(reader, &answer->text);
    check_width(reader, &answer->text, ANSWER_HANZI_MOST);
    if (strcasecmp(answer->text.chinese, "yes") == 0) {
        answer->wording = ANSWER_YES;
    } else if (strcasecmp(answer->text.chinese, "no") == 0) {
        answer->wording = ANSWER_NO;
    }
}

void complete_questions(TowerPack *pack) {
    for (int i = 0; i < pack->question_count; i++) {
        TowerQuestion *question = &pack->question[i];
        TowerAnswer *answer = question->answer;
        bool has_way_out = false;
        for (int n = 0; n < question->answer_count; n++) {
            has_way_out |= pack->scene[answer[n].scene].condition_count == 0;
        }
        if (question->answer_count == 0 ||
            (question->answer_count == 1 && answer[0].wording == ANSWER_NO)) {
            answer[question->answer_count++] = answer[0];
            answer[0] = (TowerAnswer){ANSWER_YES, .scene = NO_SCENE};
            has_way_out = true;
        }
        if (!has_way_out || question->answer_count == 1) {
            answer[question->answer_count++] = (TowerAnswer){ANSWER_NO, .scene = NO_SCENE};
        }
    }
}

/* A lone word is a flag if one has that name, whatever else it may mean in a formula. */
static SceneCondition read_flag_or_formula(PackReader *reader, bool wanted) {
    const char *word = lines_word(&reader->lines, "the flag");
    bool is_alone = !lines_has_word(&reader->lines);
    int flag = reader_find_flag(reader, word);
    if (flag >= 0 && is_alone) {
        return (SceneCondition){CONDITION_FLAG, flag, wanted};
    }
    if (is_alone && !strpbrk(word, "<>=") && !formula_knows_word(word) &&
        reader_find_number(reader, word) < 0) {
        reader_refuse_flag(reader, word);
    }
    return (SceneCondition){CONDITION_FORMULA, 0, wanted, read_comparison(reader, word)};
}

static void read_condition(PackReader *reader, bool wanted) {
    Lines *lines = &reader->lines;
    TowerScene *scene = reader->scene;
    if (!scene || (scene->command_count > 0 && !reader->in_gate)) {
        lines_raise(
            lines,
            PROBLEM("a condition must come straight after its 'on', 'gate' or 'answer' line"));
        return;
    }
    if (scene->condition_count == SCENE_CONDITIONS_MOST) {
        lines_raise(lines, PROBLEM("more than the limit of {1} conditions", SCENE_CONDITIONS_MOST));
        return;
    }
    SceneCondition *condition = &scene->condition[scene->condition_count++];
    if (lines_accept(lines, "has")) {
        *condition = lines_at_number(lines)
                         ? (SceneCondition){CONDITION_FORMULA, 0, wanted,
                                            formula_of_holding(reader, read_goods(reader, true))}
                         : (SceneCondition){CONDITION_HAS, read_carried(reader), wanted};
    } else if (lines_accept(lines, "alive")) {
        need_floor(reader);
        CellList cells = read_guards(reader);
        *condition = (SceneCondition){CONDITION_ALIVE, cells.cell[0], wanted};
        if (cells.count > 1) {
            lines_raise(lines, PROBLEM("'alive' takes one cell"));
        }
    } else {
        *condition = read_flag_or_formula(reader, wanted);
    }
}

void read_if(PackReader *reader) {
    read_condition(reader, true);
}

void read_unless(PackReader *reader) {
    read_condition(reader, false);
}

void declare_flag(PackReader *reader) {
    TowerPack *pack = reader->pack;
    char name[TOWER_NAME_SIZE] = "";
    lines_name(&reader->lines, "the flag", name, sizeof name);
    for (int i = 0; i < pack->flag_count; i++) {
        if (strcmp(pack->flag[i], name) == 0) {
            return;
        }
    }
    if (pack->flag_count == FLAGS_MOST) {
        lines_raise(&reader->lines, PROBLEM("more than the limit of {1} flags", FLAGS_MOST));
        return;
    }
    memcpy(pack->flag[pack->flag_count++], name, sizeof name);
}
