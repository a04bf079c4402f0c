#include "cabinet/sound.h"

#include "audio/own_voices.h"
#include "base/utf8.h"

void sound_note_music(CabinetSound *sound) {
    for (int i = 0; i < sound->events.count; i++) {
        if (sound->events.event[i].kind == EVENT_MUSIC) {
            utf8_copy(sound->music, sizeof sound->music, sound->events.event[i].name);
        }
    }
}

void sound_drop_shouts(CabinetSound *sound) {
    Events *events = &sound->events;
    int kept = 0;
    for (int i = 0; i < events->count; i++) {
        if (events->event[i].kind != EVENT_SOUND || !sound_is_shout(events->event[i].name)) {
            events->event[kept++] = events->event[i];
        }
    }
    events->count = kept;
}

Path sound_own_voices_folder(const char *config_path) {
    return config_path ? path_beside(config_path, "voices") : (Path){""};
}

void sound_check_own_voices(const char *config_path, Problems *problems) {
    Bank bank;
    Error error;
    if (bank_open(&bank, &error)) {
        own_voices_load(&bank, sound_own_voices_folder(config_path).text, problems);
    } else {
        problems_note(problems, error);
    }
    bank_close(&bank);
}
