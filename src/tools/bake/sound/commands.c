#include "tools/bake/sound/commands.h"

#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/phrase.h"
#include "tools/bake/sound/effects.h"
#include "tools/bake/sound/measure.h"
#include "tools/bake/sound/music.h"
#include "tools/bake/sound/voices.h"

typedef struct {
    bool (*act)(const char *name, Error *error);
} TuneAction;

static bool visit(const char *path, void *context, Error *error) {
    const char *file = basename(path);
    Phrase name = phrase_format("%.*s", (int)(strlen(file) - strlen(".abc")), file);
    return ((const TuneAction *)context)->act(name.text, error);
}

static bool each_tune(TuneAction action, Error *error) {
    return file_each(path_asset("music").text, ".abc", visit, &action, error);
}

static bool bake_if_stale(const char *name, Error *error) {
    if (music_is_fresh(name)) {
        return true;
    }
    log_info("baking the tune %s", name);
    return music_bake(name, error);
}

static int run_stale(int count, char **arguments) {
    (void)count;
    (void)arguments;
    Error error = {""};
    bool fine = (sound_effects_are_fresh() || sound_effects_bake(&error)) &&
                voices_bake_stale(&error) && each_tune((TuneAction){bake_if_stale}, &error);
    studio_clean();
    return command_result(fine, &error);
}

static bool refuse_if_stale(const char *name, Error *error) {
    return music_is_fresh(name) ||
           error_set(error, "the tune %s is stale; run `make assets`", name);
}

static int run_check(int count, char **arguments) {
    (void)count;
    (void)arguments;
    Error error = {"the sound effects are stale; run `make assets`"};
    return command_result(sound_effects_are_fresh() && voices_check(&error) &&
                              each_tune((TuneAction){refuse_if_stale}, &error),
                          &error);
}

static bool print_figures(const char *name, Error *error) {
    TuneFigures figures;
    if (!measure_tune(name, &figures, error)) {
        return false;
    }
    printf("%-16s %7.1f %6.1f %6.1f", name, figures.seconds, figures.loudness_lufs,
           figures.peak_dbfs);
    if (figures.loops) {
        printf(" %5.2f %6.1f", figures.seam, figures.lull_db);
    }
    putchar('\n');
    return true;
}

static int run_report(int count, char **arguments) {
    (void)count;
    (void)arguments;
    Error error = {""};
    printf("%-16s %7s %6s %6s %5s %6s\n", "tune", "seconds", "LUFS", "peak", "seam", "lull");
    return command_result(each_tune((TuneAction){print_figures}, &error), &error);
}

static int run_voices(int count, char **arguments) {
    (void)count;
    Error error = {""};
    bool fine = voices_export(arguments[0], &error);
    studio_clean();
    return command_result(fine, &error);
}

const Command SOUND_COMMANDS[] = {
    {"sound stale", "", "bake the effects, voices and tunes that have changed", 0, 0, run_stale},
    {"sound check", "", "fail if an effect, a voice or a tune is older than its source", 0, 0,
     run_check},
    {"sound report", "", "measure each tune's length, loudness, peak and join", 0, 0, run_report},
    {"sound voices", "FOLDER", "write the fighters' voices as WAV files", 1, 1, run_voices},
    {0},
};
