/* What scripts and tests can do to the cabinet besides working its switches, and its status. */
#include "cabinet/core.h"

void cabinet_force_language(Cabinet *cabinet, Language language) {
    Setting *chosen = &cabinet->settings.setting[SETTING_LANGUAGE];
    chosen->value = chosen->base = value_from_number(&chosen->spec, (int)language);
}

bool cabinet_start(Cabinet *cabinet, const char *const *words, int count, Error *error) {
    Slot *slot = lineup_find(&cabinet->lineup, count > 0 ? words[0] : "", error);
    bool was_playing = cabinet->running.playing != NULL;
    if (slot && running_start_direct(&cabinet->running, slot, words + 1, count - 1, error)) {
        core_show_only(cabinet, SCREEN_PLAY, PLAY_FROM_SCRIPT);
        return true;
    }
    /* A failed launch may have overwritten the state of the game or demo that was showing. */
    if (slot && !cabinet->running.playing &&
        (was_playing || screen_top(&cabinet->stack) == SCREEN_ATTRACT)) {
        core_show_only(cabinet, SCREEN_ATTRACT, 0);
    }
    return false;
}

/* `screen` in the status. */
static const char *screen_family(const Cabinet *cabinet) {
    int top = screen_top(&cabinet->stack);
    if (cabinet->screens.table[top]->traits & TRAIT_OPERATOR) {
        return "operator";
    }
    const Slot *shown = core_game_shown(cabinet);
    return shown ? slot_status_name(shown) : top == SCREEN_ATTRACT ? "attract" : "menu";
}

void cabinet_status(const Cabinet *cabinet, Status *status) {
    const Screen *screen = cabinet->screens.table[screen_top(&cabinet->stack)];
    bool is_page = screen->traits & TRAIT_PAGE;
    ScreenView screens = core_screen_view(cabinet);
    status_int(status, "tick", cabinet->tick);
    status_text(status, "screen", screen_family(cabinet));
    status_int(status, "credits", cabinet->ledger.books.life.count[BOOK_CREDITS]);
    status_int(status, "held_credits", cabinet->ledger.books.withheld[BOOK_CREDITS]);
    status_int(status, "units", cabinet->ledger.books.life.count[BOOK_UNITS]);
    status_text(status, "page", is_page ? "operator" : screen->name);
    status_text(status, "language", language_codes()[core_language(cabinet)]);
    status_bool(status, "free_play", till_is_free(&cabinet->till));
    status_bool(status, "saving", cabinet->health.storage.state == STORE_SAVING);
    status_text(status, "closed", switch_set_names(controls_closed(cabinet->controls)).text);
    status_bool(status, "setup_offered", cabinet->safeguards.offer.phase == OFFER_OPEN);
    if (is_page) {
        status_enter(status, "operator");
        status_text(status, "page", screen->name);
    }
    screen_status(&screens, status);
    if (is_page) {
        status_leave(status);
    }
}
