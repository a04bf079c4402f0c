#include "games/fighter/view/art.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "ui/widgets.h"

static const char *const FX_NAMES[FX_OF_MOVES] = {
    [FX_SPARK_LIGHT] = "spark_light",
    [FX_SPARK_HEAVY] = "spark_heavy",
    [FX_SPARK_BLOCK] = "spark_block",
    [FX_SPARK_COUNTER] = "spark_counter",
    [FX_SPARK_THROW] = "spark_throw",
    [FX_SPARK_KO] = "spark_ko",
    [FX_GUARD_BREAK] = "guard_break",
    [FX_DUST_STEP] = "dust_step",
    [FX_DUST_LAND] = "dust_land",
    [FX_DUST_SLAM] = "dust_slam",
    [FX_DIZZY] = "dizzy",
    [FX_SUPER_FLASH] = "super_flash",
    [FX_MAX_BURST] = "max_burst",
    [FX_MAX_MOTE] = "max_mote",
};

static const char *const LETTERING_NAMES[LETTERINGS] = {
    "logo",    "small_logo", "round",  "final_round", "fight",   "ko",     "double_ko",   "time_up",
    "perfect", "draw",       "versus", "champion",    "endless", "digits", "large_digits"};

/* NAME_zh, where there is one, stands in for NAME in that language. */
static bool load_lettering(FightArt *art, Error *error) {
    art->lettering = atlas_load_baked("fighter-calls", error);
    Error miss = {0};
    for (int word = 0; art->lettering && word < LETTERINGS; word++) {
        const char *name = LETTERING_NAMES[word];
        for (int language = 0; language < language_count(); language++) {
            Phrase translated = phrase_format("%s_%s", name, language_family(language).text);
            const Clip *clip = atlas_clip(art->lettering, translated.text);
            art->word[word][language] = clip ? clip : atlas_need_clip(art->lettering, name, &miss);
        }
    }
    return miss.text[0] ? error_set(error, "%s", miss.text) : art->lettering != NULL;
}

static void find_effects(FightArt *art, Error *miss) {
    for (int fx = FX_NONE + 1; fx < FX_OF_MOVES; fx++) {
        art->effect[fx] = atlas_need_clip(art->effects, FX_NAMES[fx], miss);
    }
    const CueNames *named = &art->roster->effects;
    for (int cue = NO_CUE + 1; cue < named->count; cue++) {
        art->effect[FX_OF_MOVES + cue] = atlas_need_clip(art->effects, named->name[cue], miss);
    }
}

int art_find_stage(const FightArt *art, const char *name) {
    for (int i = 0; i < art->stage_count; i++) {
        if (strcmp(art->stage[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static int load_home(FightArt *art, const char *name, Error *miss) {
    int known = art_find_stage(art, name);
    if (known >= 0) {
        return known;
    }
    NamedStage *home = &art->stage[art->stage_count];
    home->stage = stage_load(name, miss);
    utf8_copy(home->name, sizeof home->name, name);
    return art->stage_count++;
}

static int load_element(FightArt *art, const char *name, Error *miss) {
    for (int i = 0; i < art->element_count; i++) {
        if (strcmp(art->element[i].name, name) == 0) {
            return i;
        }
    }
    if (art->element_count == ELEMENTS_MOST) {
        error_set(miss, "the roster uses more than %d elements", ELEMENTS_MOST);
        return 0;
    }
    art->element[art->element_count] = element_find(art->effects, name, miss);
    return art->element_count++;
}

static void load_elements_of_cues(FightArt *art, Error *miss) {
    const CueNames *named = &art->roster->effects;
    for (int cue = 0; cue < named->count; cue++) {
        const char *name = named->name[cue];
        Phrase word = phrase_format("%.*s", (int)strcspn(name, "_"), name);
        bool is_element = cue != NO_CUE && element_exists(art->effects, word.text);
        art->element_of_cue[cue] = is_element ? load_element(art, word.text, miss) : -1;
    }
}

static void dress_in_element(FightArt *art, FigureArt *figure, const char *element, Error *miss) {
    figure->element = load_element(art, element, miss);
    figure->theme = art->element[figure->element].theme;
    figure->pillar = art->element[figure->element].pillar;
}

/* Cold light in place of most of each colour: blue for the first colours, violet for the second. */
static Palette ghostly(const Palette *own, int colour) {
    enum { SHARE = 196, MIDDLE = 110 };
    static const Colour TONES[2][3] = {{RGB(0x081850), RGB(0x38a0f0), RGB(0xf0ffff)},
                                       {RGB(0x200c58), RGB(0x9078f8), RGB(0xfff4ff)}};
    const Colour *tone = TONES[colour];
    Palette palette = *own;
    for (int i = 1; i < PALETTE_SIZE; i++) {
        Colour was = own->colour[i];
        int light = (int)((was >> 16 & 255) * 5 + (was >> 8 & 255) * 9 + (was & 255) * 2) / 16;
        Colour cold = light < MIDDLE
                          ? colour_mix(tone[0], tone[1], light * 255 / MIDDLE)
                          : colour_mix(tone[1], tone[2], (light - MIDDLE) * 255 / (255 - MIDDLE));
        palette.colour[i] = colour_mix(was, cold, SHARE);
    }
    return palette;
}

static void make_coats(const FightArt *art, FigureArt *figure) {
    figure->coated = memory_new((size_t)art->element_count, sizeof *figure->coated);
    for (int colour = 0; colour < COUNT_OF(figure->colour); colour++) {
        const Palette *own = figure->colour[colour];
        own = own ? own : clip_sprite(figure->clip[BODY_STAND], 0).palette;
        figure->ghostly[colour] = ghostly(own, colour);
        if (figure->portrait.colour[colour]) {
            figure->portrait.ghostly[colour] = ghostly(figure->portrait.colour[colour], colour);
        }
        for (int i = 0; i < art->element_count; i++) {
            figure->coated[i][colour] = element_coat(&art->element[i], own);
        }
    }
}

static void load_portrait(PortraitArt *portrait, const char *fighter, Error *miss) {
    static const char *const NAMES[MOODS] = {"confident", "shouting", "beaten"};
    portrait->atlas = atlas_load_baked(phrase_format("%s-portrait", fighter).text, miss);
    if (!portrait->atlas) {
        return;
    }
    for (int mood = 0; mood < MOODS; mood++) {
        portrait->bust[mood] = atlas_need_clip(portrait->atlas, NAMES[mood], miss);
        portrait->icon[mood] =
            atlas_need_clip(portrait->atlas, phrase_format("%s_icon", NAMES[mood]).text, miss);
    }
    portrait->colour[0] = atlas_palette(portrait->atlas, "colour1");
    portrait->colour[1] = atlas_palette(portrait->atlas, "colour2");
}

/* An ending needs no pictures. */
static Atlas *load_ending(const char *name, Error *miss) {
    Path path = path_asset(phrase_format("baked/%s-ending.atlas", name).text);
    return access(path.text, F_OK) == 0 ? atlas_load(path.text, miss) : NULL;
}

static void load_figure(FightArt *art, int index, Error *miss) {
    const Character *character = &art->roster->character[index];
    FigureArt *figure = &art->figure[index];
    figure->atlas = atlas_load_baked(character->name, miss);
    if (!figure->atlas) {
        return;
    }
    for (int clip = 0; clip < character_clip_count(character); clip++) {
        const char *name = character_clip_name(character, clip);
        figure->clip[clip] = atlas_need_clip(figure->atlas, name, miss);
    }
    load_portrait(&figure->portrait, character->name, miss);
    figure->ending = load_ending(character->name, miss);
    figure->colour[0] = atlas_palette(figure->atlas, "colour1");
    figure->colour[1] = atlas_palette(figure->atlas, "colour2");
    dress_in_element(art, figure, character->element, miss);
    figure->stage = load_home(art, character->stage, miss);
}

bool art_load(FightArt *art, Error *error) {
    art->roster = roster_load(path_asset("fighters").text, error);
    art->effects = art->roster ? atlas_load_baked("effects", error) : NULL;
    if (!art->effects || !load_lettering(art, error)) {
        return false;
    }
    Error miss = {0};
    find_effects(art, &miss);
    load_elements_of_cues(art, &miss);
    art->boss = -1;
    for (int i = 0; i < art->roster->count && !miss.text[0]; i++) {
        load_figure(art, i, &miss);
        if (art->roster->character[i].boss) {
            art->boss = i;
        } else {
            art->playable[art->playable_count++] = i;
        }
    }
    for (int i = 0; i < art->roster->count && !miss.text[0]; i++) {
        make_coats(art, &art->figure[i]);
    }
    for (int i = 0; i < art->roster->team_count; i++) {
        art->team_ending[i] = load_ending(art->roster->team[i].name, &miss);
    }
    if (!miss.text[0] && art->playable_count == 0) {
        error_set(&miss, "%s: lists nobody but a boss", path_asset("fighters/roster.txt").text);
    }
    return !miss.text[0] || error_set(error, "%s", miss.text);
}

void art_free(FightArt *art) {
    for (int i = 0; i < art->stage_count; i++) {
        stage_free(art->stage[i].stage);
    }
    for (int i = 0; i < CHARACTERS_MOST; i++) {
        free(art->figure[i].coated);
        atlas_free(art->figure[i].atlas);
        atlas_free(art->figure[i].portrait.atlas);
        atlas_free(art->figure[i].ending);
        atlas_free(art->team_ending[i]);
    }
    atlas_free(art->lettering);
    atlas_free(art->effects);
    roster_free(art->roster);
}
