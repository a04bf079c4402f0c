#include "cabinet/core.h"
#include "fuzz.h"

Ui *real_ui_open(Error *error) __asm__("__real_ui_open");
Ui *open_ui_once(Error *error) __asm__("__wrap_ui_open");
void keep_ui(Ui *ui) __asm__("__wrap_ui_close");

Ui *open_ui_once(Error *error) {
    static Ui *ui;
    return ui = ui ? ui : real_ui_open(error);
}

void keep_ui(Ui *ui) {
    (void)ui;
}

static void *load_once(int game, const GameSetup *setup, Error *error) {
    static void *contents[GAMES_MOST];
    return contents[game] = contents[game] ? contents[game] : GAMES[game]->load(setup, error);
}

static void *load_first(const GameSetup *setup, Error *error) {
    return load_once(0, setup, error);
}

static void *load_second(const GameSetup *setup, Error *error) {
    return load_once(1, setup, error);
}

static void *load_third(const GameSetup *setup, Error *error) {
    return load_once(2, setup, error);
}

static void keep_content(void *content) {
    (void)content;
}

/* The fairy can take seconds. */
static size_t say_nothing(void *content, Bytes question, uint8_t *answer, const atomic_bool *stop) {
    (void)content, (void)question, (void)stop;
    answer[0] = 0;
    return 0;
}

Cabinet *fuzz_cabinet_open(const char *folder) {
    static void *(*const LOADERS[])(const GameSetup *, Error *) = {load_first, load_second,
                                                                   load_third};
    static Game games[COUNT_OF(LOADERS)];
    static const Game *table[COUNT_OF(LOADERS) + 1];
    for (int i = 0; i < COUNT_OF(LOADERS); i++) {
        games[i] = *GAMES[i];
        games[i].load = LOADERS[i];
        games[i].unload = keep_content;
        games[i].think = say_nothing;
        table[i] = &games[i];
    }
    Error error = {""};
    Cabinet *cabinet = cabinet_open(&(CabinetSetup){NULL, folder, 1, .games = table}, &error);
    fuzz_require(cabinet != NULL, error.text);
    return cabinet;
}

void fuzz_wait(Cabinet *cabinet, int ticks) {
    for (int i = 0; i < ticks; i++) {
        cabinet_tick(cabinet, (cabinet->tick + 1) * NANOS_PER_SECOND / TICKS_PER_SECOND);
    }
}

void fuzz_press(Cabinet *cabinet, Switch which) {
    enum { PRESS_TICKS = 4 };
    for (int closed = 1; closed >= 0; closed--) {
        cabinet_switch(cabinet, which, closed, cabinet->tick * NANOS_PER_SECOND / TICKS_PER_SECOND);
        fuzz_wait(cabinet, PRESS_TICKS);
    }
}
