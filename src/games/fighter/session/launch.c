/* The ways in: paid play, play that is owed, an attract demo, and a script's `start fighter`. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/session/checkpoint.h"
#include "games/fighter/session/demos.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"

static bool find_fighter(const FightArt *art, const char *name, int *character, Error *error) {
    *character = roster_find(art->roster, name);
    if (*character >= 0 && art->figure[*character].atlas) {
        return true;
    }
    Phrase known = {0};
    for (int i = 0; i < art->roster->count; i++) {
        if (art->figure[i].atlas) {
            known = phrase_format("%s %s", known.text, art->roster->character[i].name);
        }
    }
    return error_set(error, "there is no fighter '%s'; there are:%s", name, known.text);
}

/* After the names: `training`, `simple`, `cpu` for a CPU on the right, `watch` for two, or a stage.
 */
static bool read_extra(const FightArt *art, Session *session, const char *word, Error *error) {
    int level = session->option[FIGHT_OPTION_DIFFICULTY];
    if (strcasecmp(word, "training") == 0) {
        session->mode = MODE_TRAINING;
        session->match_config.setup.training = true;
    } else if (strcasecmp(word, "cpu") == 0) {
        session->match_config.level[1] = level;
    } else if (strcasecmp(word, "watch") == 0) {
        session->match_config.level[0] = session->match_config.level[1] = level;
    } else if (strcasecmp(word, "simple") == 0) {
        session->match_config.setup.team[0].simple = true;
        session->match_config.setup.team[1].simple = true;
    } else if (art_find_stage(art, word) >= 0) {
        session->match_config.stage = art_find_stage(art, word);
    } else {
        return error_set(error, "'%s' is not training, cpu, watch, simple, teach, ghost or a stage",
                         word);
    }
    return true;
}

static bool read_initials(const char *word, char initials[INITIALS_LENGTH + 1]) {
    bool valid = utf8_copy(initials, INITIALS_LENGTH + 1, word);
    for (int i = 0; valid && i < INITIALS_LENGTH; i++) {
        initials[i] = (char)toupper((unsigned char)initials[i]);
        valid = isalnum((unsigned char)initials[i]) || initials[i] == '.';
    }
    return valid;
}

/* The first profile with those initials that has a ghost of the right side's fighter. */
static bool field_ghost(const FightArt *art, MatchConfig *config, const GameLaunch *launch,
                        const char *initials, Error *error) {
    RatingSources sources = {art->roster, NULL, launch->summaries, launch->names};
    int character = config->setup.team[1].character[0];
    for (int i = 0; i < launch->names->count; i++) {
        int profile = summary_profile(&launch->names->record[i]);
        if (strcmp(profile_initials(launch->names, profile), initials) != 0) {
            continue;
        }
        RatedPlayer ghost = rating_list_ghost_of(sources, profile);
        for (int member = 0; member < ghost.fighters.count; member++) {
            if (ghost.fighters.character[member] == character) {
                config->ghost[1] = ghost;
                return true;
            }
        }
    }
    const char *name = art->roster->character[character].name;
    return error_set(error,
                     "%s has no ghost of %s; one learns from 'start fighter %s NAME teach %s'",
                     initials, name, name, initials);
}

/* `teach ABC` or `ghost ABC`, which begins at word `at`. */
static bool read_regular(const FightArt *art, Session *session, const GameLaunch *launch, int at,
                         Error *error) {
    const char *word = launch->words[at];
    char initials[INITIALS_LENGTH + 1];
    if (at + 1 == launch->word_count || !read_initials(launch->words[at + 1], initials)) {
        return error_set(error, "'%s' needs three initials after it, as in '%s ABC'", word, word);
    }
    if (!ghosts_are_on(session)) {
        return error_set(error, "'%s' needs ghosts, and [fighter] has 'ghosts = no'", word);
    }
    if (strcasecmp(word, "ghost") == 0) {
        return field_ghost(art, &session->match_config, launch, initials, error);
    }
    memcpy(session->taught, initials, sizeof initials);
    return true;
}

static bool read_extras(const FightArt *art, Session *session, const GameLaunch *launch,
                        Error *error) {
    MatchConfig *config = &session->match_config;
    for (int i = SEATS; i < launch->word_count; i++) {
        const char *word = launch->words[i];
        bool names_regular = strcasecmp(word, "teach") == 0 || strcasecmp(word, "ghost") == 0;
        if (!(names_regular ? read_regular(art, session, launch, i++, error)
                            : read_extra(art, session, word, error))) {
            return false;
        }
    }
    bool has_ghost = config->ghost[1].id != NO_GHOST;
    config->level[1] = has_ghost ? GHOST_CPU_LEVEL : config->level[1];
    return !(config->setup.training && (has_ghost || session->taught[0])) ||
           error_set(error, "ghosts neither learn nor fight in training");
}

static bool names_replay(const GameLaunch *launch) {
    return launch->word_count > 0 && strcasecmp(launch->words[0], "replay") == 0;
}

bool session_prepare(FightContent *content, const GameLaunch *launch, Error *error) {
    if (!names_replay(launch)) {
        return true;
    }
    if (launch->word_count != 2) {
        return error_set(error, "start fighter replay needs the name of one file");
    }
    return replay_load(content->art.roster, launch->words[1], &content->given_replay, error);
}

static void begin_demo(const FightContent *content, Session *session, const GameLaunch *launch) {
    FlowStep first = launch->demo % 2                        ? STEP_CHAMPION
                     : launch->demo % DEMOS_A_HIGHLIGHT == 2 ? STEP_HIGHLIGHT
                                                             : STEP_DEMO;
    session->demo_turn = launch->demo;
    screen_reset(&session->screens, (int)first, demos_choose(content, session, launch));
}

static bool begin_direct(const FightArt *art, Session *session, const GameLaunch *launch,
                         Error *error) {
    int character[SEATS];
    if (launch->word_count < SEATS) {
        return error_set(error, "start fighter needs two fighters' names");
    }
    if (!find_fighter(art, launch->words[0], &character[0], error) ||
        !find_fighter(art, launch->words[1], &character[1], error)) {
        return false;
    }
    MatchConfig *match_config = &session->match_config;
    match_config->setup = match_setup_single(character[0], character[1]);
    match_config->setup.rounds_to_win = session->option[FIGHT_OPTION_ROUNDS];
    match_config->setup.round_seconds = session->option[FIGHT_OPTION_ROUND_SECONDS];
    match_config->stage = art->figure[character[0]].stage;
    session->mode = MODE_SINGLE;
    if (!read_extras(art, session, launch, error)) {
        return false;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (match_config->level[seat] > 0 || (seat == 1 && match_config->setup.training)) {
            match_config->setup.team[seat].simple = false;
        } else {
            seats_admit(session, seat, SEAT_PLAYING);
            session->player[seat].team = match_config->setup.team[seat];
        }
    }
    screen_reset(&session->screens, match_config->setup.training ? STEP_TRAINING : STEP_FIGHT, 0);
    return true;
}

bool session_begin(const FightContent *content, Session *session, const GameLaunch *launch,
                   Error *error) {
    memcpy(session->option, launch->options, sizeof session->option);
    session->launch = launch->kind;
    session->rng = rng_seeded(launch->seed);
    session->last_stage = NO_STAGE;
    if (launch->kind == LAUNCH_DIRECT && names_replay(launch)) {
        seats_admit(session, 0, SEAT_PLAYING);
        screen_reset(&session->screens, STEP_REPLAY, 0);
        return true;
    }
    if (launch->kind == LAUNCH_DIRECT) {
        return begin_direct(&content->art, session, launch, error);
    }
    if (launch->kind == LAUNCH_DEMO) {
        begin_demo(content, session, launch);
        return true;
    }
    if (launch->kind == LAUNCH_RESUME) {
        session->launch = LAUNCH_PLAY;
        checkpoint_restore(&content->art, session, launch->checkpoint);
        screen_reset(&session->screens, STEP_RESUME, launch->seats[0] ? 0 : 1);
        return true;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (launch->seats[seat]) {
            seats_admit(session, seat, SEAT_PLAYING);
            session->player[seat].owed_cpu_match = !launch->seats[1 - seat];
        }
    }
    screen_reset(&session->screens, STEP_MODE, 0);
    return true;
}
