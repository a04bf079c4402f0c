#include "tools/fighter/trials/books.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/phrase.h"
#include "tools/fighter/trials/syllabus.h"

static const char *const CONTROLS[] = {"classic", "simple"};

static int check_set(const Roster *roster, const TrialSet *set, const char *what,
                     Problems *problems) {
    Error problem;
    int working = 0;
    for (const Trial *trial = set->trial; trial < set->trial + set->count; trial++) {
        if (trial_can_be_done(roster, trial, 0) && trial_can_be_done(roster, trial, 1)) {
            working++;
        } else {
            error_set(&problem, "%s: the inputs of '%s' fail; run 'make fighter-data'", what,
                      TOPIC_NAMES[trial->topic]);
            problems_note(problems, problem);
        }
    }
    if (set->count < TRIALS_A_SET) {
        error_set(&problem, "%s: there are only %d trials of %d", what, set->count, TRIALS_A_SET);
        problems_note(problems, problem);
    }
    return working;
}

int trials_check(const Roster *roster, int character, Problems *problems) {
    Path path = trial_book_path(&roster->character[character]);
    TrialBook book;
    Error error;
    if (!trial_book_load(roster, character, path.text, &book, &error)) {
        problems_note(problems, error);
        return 0;
    }
    int working[COUNT_OF(CONTROLS)];
    for (int simple = 0; simple < COUNT_OF(CONTROLS); simple++) {
        Phrase what = phrase_format("%s, %s controls", path.text, CONTROLS[simple]);
        working[simple] = check_set(roster, &book.set[simple], what.text, problems);
    }
    return working[0];
}

static bool is_current(const Roster *roster, int character, const char *path) {
    TrialBook book;
    Error ignored;
    Problems problems = {0};
    trials_check(roster, character, &problems);
    return problems.count == 0 && trial_book_load(roster, character, path, &book, &ignored) &&
           book.content == roster->character[character].hash;
}

static bool save(const Character *character, const TrialBook *book, const char *path,
                 Error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        return error_set(error, "%s: out of memory", path);
    }
    trial_book_print(character, book, out);
    fclose(out);
    bool saved = file_write(path, text, size, error);
    free(text);
    return saved;
}

bool trials_refresh(const Roster *roster, int character, FILE *report, Error *error) {
    const Character *who = &roster->character[character];
    Path path = trial_book_path(who);
    if (is_current(roster, character, path.text)) {
        return true;
    }
    TrialBook book = {.content = who->hash};
    for (int simple = 0; simple < COUNT_OF(CONTROLS); simple++) {
        Syllabus syllabus = syllabus_choose(roster, character, simple);
        book.set[simple] = syllabus.set;
        fprintf(report, "%s, %s, %% by hand:", who->name, CONTROLS[simple]);
        for (int i = 0; i < syllabus.set.count; i++) {
            fprintf(report, " %s %d", TOPIC_NAMES[syllabus.set.trial[i].topic],
                    syllabus.percent[i]);
        }
        fputc('\n', report);
    }
    return save(who, &book, path.text, error);
}
