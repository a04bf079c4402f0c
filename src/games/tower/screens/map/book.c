/* The monster book: what each monster of a floor would cost. */
#include "games/tower/screens/screens.h"
#include "ui/menu.h"

enum { PAGE_H = MAP_PX - WINDOW_EXTRA_H, GAP_PX = 1, EMPTY_H = 50 };

typedef struct {
    Menu page;
    int pages;
} MonsterBook;

/* Entries differ in height, so each page takes as many as fit. */
typedef struct {
    BookEntry entry[MONSTERS_MOST];
    int page_of[MONSTERS_MOST], height[MONSTERS_MOST];
    int count, pages, tallest_page_h;
} BookLayout;

static void lay_out(const TowerPack *pack, const TowerState *state, int floor, BookLayout *book) {
    book->count = tower_book(pack, state, floor, book->entry);
    book->pages = 1;
    book->tallest_page_h = book->count > 0 ? 0 : EMPTY_H;
    for (int i = 0, used = 0; i < book->count; i++) {
        book->height[i] = tower_entry_height(pack, &state->hero, &book->entry[i]);
        if (used + book->height[i] > PAGE_H) {
            book->pages++;
            used = 0;
        }
        book->page_of[i] = book->pages - 1;
        book->tallest_page_h = max_int(book->tallest_page_h, used + book->height[i]);
        used += book->height[i] + GAP_PX;
    }
}

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    BookLayout book;
    lay_out(tower_climb_pack(tower), &tower->climb->state, screen->self->argument, &book);
    ((MonsterBook *)state)->pages = book.pages;
    events_sound(screen->events, "tower.book", 0);
}

static void tick(void *state, const ScreenTick *screen) {
    MonsterBook *book = state;
    MenuRules rules = {.count = book->pages, .columns = 1, .stops_at_ends = true};
    if (tower_screen_backs_out(screen, BUTTONS_ACTION)) {
        screen_close(screen->stack, RESULT_NONE);
    } else {
        menu_tick(&book->page, rules, &screen->pad, screen->events);
    }
}

static void draw_page(const TowerView *view, int page, int pages) {
    Ui *ui = view->ui;
    BookLayout book;
    lay_out(view->pack, view->state, view->floor, &book);
    Rect box = tower_view_draw_window(
        view, tower_view_centred(MAP_PX, WINDOW_EXTRA_H + book.tallest_page_h),
        tr(ui, "tower.title.book"));
    if (book.count == 0) {
        text_draw(ui, box, tr(ui, "tower.book.empty"), tower_view_text(ALIGN_CENTRE, COLOUR_GREEN));
    }
    if (pages > 1) {
        text_draw(ui, (Rect){box.x, box.y - 26, box.w - 4, LINE_H},
                  phrase_format("←%d/%d→", page + 1, pages).text,
                  tower_view_text(ALIGN_RIGHT, COLOUR_WHITE));
    }
    for (int i = 0; i < book.count; i++) {
        if (book.page_of[i] == page) {
            box.h = book.height[i];
            canvas_fill(view->canvas, box, RGBA(i % 2 ? COLOUR_INK : COLOUR_PANEL, 110));
            tower_entry_draw(view, box, &book.entry[i]);
            box.y += box.h + GAP_PX;
        }
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)ui;
    const MonsterBook *book = state;
    TowerView view = tower_screen_backdrop(
        screen, (TowerBackdrop){.browsing = true, .floor = screen->self->argument});
    draw_page(&view, book->page.cursor, book->pages);
}

const Screen TOWER_BOOK_SCREEN = {
    .name = "book",
    .state_size = sizeof(MonsterBook),
    .traits = TRAIT_CLOCK_RUNS,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
