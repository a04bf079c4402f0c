#include "cabinet/operator/diagnostics/sounds_page.h"

#include <string.h>

#include "audio/tune.h"

enum { SOUND_LEFT, SOUND_BOTH, SOUND_RIGHT, SOUND_MUSIC, SOUND_ROWS };

static Phrase tune_title(Ui *ui, const char *tune) {
    const char *stage =
        catalog_find(ui->catalog, phrase_format("stage.%s", tune).text, ui->language);
    return phrase_format("%s", stage ? stage : tr_keyf(ui, "music.%s", tune));
}

static void describe_sound(const ListView *view, Ui *ui, int index, ListRow *row) {
    static const char *const KEYS[] = {"sounds.left", "sounds.both", "sounds.right",
                                       "sounds.music"};
    const char *music = ((const SoundsParts *)view->parts)->sound->music;
    row_name(row, KEYS[index]);
    if (index == SOUND_MUSIC) {
        row->value = music[0] ? tune_title(ui, music) : page_text(ui, "off");
        row->adjustable = true;
    }
}

/* In name order, with silence between the last and the first. */
static const char *neighbouring_tune(const char *playing, bool backwards) {
    TuneNames tunes = tune_names();
    int place = 0;
    while (place < tunes.count && strcmp(tunes.name[place], playing) != 0) {
        place++;
    }
    place = wrap_int(place + (backwards ? -1 : 1), tunes.count + 1);
    return place < tunes.count ? tunes.name[place] : "";
}

static void act_sound(const ListChoice *choice) {
    const SoundsParts *parts = choice->parts;
    Events *events = choice->tick->events;
    events_clear(events); /* the menu's own blip would come from both speakers */
    if (choice->index == SOUND_MUSIC) {
        events_music(events, neighbouring_tune(parts->sound->music, choice->turn < 0));
    } else {
        events_sound(events, "cabinet.credit", (choice->index - SOUND_BOTH) * PAN_RIGHT);
    }
}

static void leave(void *state, const ScreenTick *tick) {
    (void)state;
    events_music(tick->events, "");
}

const ListPage SOUNDS_PAGE = {LIST_SCREEN("sounds", ListState), .screen.leave = leave,
                              .rows = SOUND_ROWS, .describe = describe_sound, .act = act_sound};
