/* A fighter's trials as text:
 *
 *   trial classic cancel middle gap 4 stocks 0   or simple; a topic; or corner; the gap in pixels
 *     steps close_c flare                        also max_mode; auto before a move with no press
 *     demo 45 5  4 5c  4 2  3 3  4 6a            ticks and switches, as in a recording
 */
#include <inttypes.h>
#include <string.h>

#include "base/lines.h"
#include "base/phrase.h"
#include "games/fighter/replay/recording.h"
#include "games/fighter/trials/trial.h"

enum { FORMAT_VERSION = 1, TRIALS_FILE_LIMIT = 64 * 1024, START_GAP_MOST = 300, RUNS_A_LINE = 12 };

#define MAX_MODE_WORD "max_mode"

static const char *const CONTROLS[] = {"classic", "simple"};
static const char *const PLACES[] = {"middle", "corner"};

Path trial_book_path(const Character *character) {
    return path_asset(phrase_format("trials/%s.txt", character->name).text);
}

/* NULL after a failure. */
static Trial *read_heading(Lines *lines, int character, TrialBook *book) {
    bool simple = lines_choice(lines, "controls", CONTROLS, COUNT_OF(CONTROLS));
    Trial trial = {.character = character, .simple = simple};
    trial.topic = lines_choice(lines, "topic", TOPIC_NAMES, TRIAL_TOPICS);
    trial.cornered = lines_choice(lines, "place", PLACES, COUNT_OF(PLACES));
    trial.gap = lines_accept(lines, "gap") ? lines_int(lines, "the gap", 0, START_GAP_MOST) : 0;
    if (lines_accept(lines, "stocks")) {
        trial.stocks = lines_int(lines, "the stocks", 0, TRIAL_STOCKS_MOST);
    }
    TrialSet *set = &book->set[simple];
    if (set->count == TRIALS_A_SET) {
        lines_fail(lines, "there may be only %d trials for %s controls", TRIALS_A_SET,
                   CONTROLS[simple]);
    } else if (set->count > 0 && trial.topic <= set->trial[set->count - 1].topic) {
        lines_fail(lines, "'%s' cannot come after '%s'", TOPIC_NAMES[trial.topic],
                   TOPIC_NAMES[set->trial[set->count - 1].topic]);
    }
    if (lines->failed) {
        return NULL;
    }
    set->trial[set->count] = trial;
    return &set->trial[set->count++];
}

static void read_steps(Lines *lines, const Character *character, Trial *trial) {
    do {
        TrialStep step = {.automatic = lines_accept(lines, "auto")};
        char name[sizeof character->move->name] = "";
        lines_name(lines, "a move", name, sizeof name);
        step.move =
            strcmp(name, MAX_MODE_WORD) == 0 ? MAX_MODE_STEP : character_find_move(character, name);
        if (step.move == NO_MOVE) {
            lines_fail(lines, "%s has no move '%s'; run 'make fighter-data'", character->name,
                       name);
        } else if (trial->step_count == TRIAL_STEPS_MOST) {
            lines_fail(lines, "a trial has at most %d steps", TRIAL_STEPS_MOST);
        } else {
            trial->step[trial->step_count++] = step;
        }
    } while (!lines->failed && lines_has_word(lines));
}

static void read_demo(Lines *lines, Trial *trial) {
    while (!lines->failed && lines_has_word(lines)) {
        int ticks = lines_int(lines, "the number of ticks", 1, TRIAL_TICKS_MOST);
        Buttons held = recording_read_switches(lines);
        if (trial->demo_ticks + ticks > TRIAL_TICKS_MOST) {
            lines_fail(lines, "a demonstration may last only %d ticks", TRIAL_TICKS_MOST);
            return;
        }
        memset(trial->demo + trial->demo_ticks, (uint8_t)held, (size_t)ticks);
        trial->demo_ticks += ticks;
    }
}

static void require_steps(Lines *lines, const Trial *trial) {
    if (trial && trial->step_count < 2) {
        lines_fail(lines, "the trial '%s' needs at least two steps", TOPIC_NAMES[trial->topic]);
    }
}

bool trial_book_load(const Roster *roster, int character, const char *path, TrialBook *book,
                     Error *error) {
    enum { CONTENT, TRIAL, STEPS, DEMO };
    static const char *const KEYWORDS[] = {"content", "trial", "steps", "demo"};
    Lines lines;
    Trial *trial = NULL;
    memset(book, 0, sizeof *book);
    lines_open(&lines, path, TRIALS_FILE_LIMIT);
    if (!lines_next(&lines) || !lines_accept(&lines, "trials")) {
        lines_fail(&lines, "a file of trials starts with 'trials %d'", FORMAT_VERSION);
    }
    lines_int(&lines, "the format's version", FORMAT_VERSION, FORMAT_VERSION);
    while (lines_next(&lines)) {
        int keyword = lines_choice(&lines, "statement", KEYWORDS, COUNT_OF(KEYWORDS));
        if (keyword == CONTENT) {
            book->content = recording_read_wide(&lines, "the content's hash", 16);
        } else if (keyword == TRIAL) {
            require_steps(&lines, trial);
            trial = read_heading(&lines, character, book);
        } else if (!trial) {
            lines_fail(&lines, "'%s' belongs after a 'trial' line", KEYWORDS[keyword]);
        } else if (keyword == STEPS) {
            read_steps(&lines, &roster->character[character], trial);
        } else {
            read_demo(&lines, trial);
        }
    }
    require_steps(&lines, trial);
    bool loaded = lines_close(&lines, error);
    if (!loaded) {
        memset(book, 0, sizeof *book);
    }
    return loaded;
}

static void print_trial(const Character *character, const Trial *trial, FILE *out) {
    fprintf(out, "\ntrial %s %s %s gap %d stocks %d\n  steps", CONTROLS[trial->simple],
            TOPIC_NAMES[trial->topic], PLACES[trial->cornered], trial->gap, trial->stocks);
    for (const TrialStep *step = trial->step; step < trial->step + trial->step_count; step++) {
        fprintf(out, " %s%s", step->automatic ? "auto " : "",
                step->move == MAX_MODE_STEP ? MAX_MODE_WORD : character->move[step->move].name);
    }
    for (int tick = 1, from = 0, runs = 0; tick <= trial->demo_ticks; tick++) {
        if (tick == trial->demo_ticks || trial->demo[tick] != trial->demo[from]) {
            fprintf(out, "%s%d", runs++ % RUNS_A_LINE ? "  " : "\n  demo ", tick - from);
            recording_print_switches(trial->demo[from], out);
            from = tick;
        }
    }
    fputc('\n', out);
}

void trial_book_print(const Character *character, const TrialBook *book, FILE *out) {
    fprintf(out, "# Written by `make fighter-data`.\ntrials %d\ncontent %016" PRIx64 "\n",
            FORMAT_VERSION, book->content);
    for (const TrialSet *set = book->set; set < book->set + COUNT_OF(book->set); set++) {
        for (int i = 0; i < set->count; i++) {
            print_trial(character, &set->trial[i], out);
        }
    }
}
