#include "tools/fighter/trials/files.h"

#include "base/file.h"
#include "base/memory_file.h"
#include "base/phrase.h"
#include "tools/fighter/trials/syllabus.h"

static const char *const CONTROLS[] = {"classic", "simple"};

static int check_set(const Roster *roster, const TrialSet *set, const char *what,
                     Problems *problems) {
    int working = 0;
    for (const Trial *trial = set->trial; trial < set->trial + set->count; trial++) {
        if (trial_can_be_done(roster, trial, 0) && trial_can_be_done(roster, trial, 1)) {
            working++;
        } else {
            problems_add(problems, "%s: the inputs of '%s' fail; run 'make fighter-data'", what,
                         TOPIC_NAMES[trial->topic]);
        }
    }
    if (set->count < TRIALS_A_SET) {
        problems_add(problems, "%s: there are only %d trials of %d", what, set->count,
                     TRIALS_A_SET);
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
    MemoryFile file;
    trial_book_print(who, &book, memory_file_open(&file));
    return memory_file_save(&file, path.text, error);
}
