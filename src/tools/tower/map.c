/* `tower map`: every floor on one sheet, the lowest at the top left. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/log.h"
#include "base/version.h"
#include "games/tower/view/map.h"
#include "tools/command.h"
#include "tools/tower/commands.h"
#include "ui/widgets.h"

enum {
    FLOOR_PX = FLOOR_SIDE * 32,
    GAP_PX = 16,
    CAPTION_PX = 22,
    FRAME_W = FLOOR_PX + GAP_PX,
    FRAME_H = FLOOR_PX + CAPTION_PX + GAP_PX,
    COLUMNS_MOST = 10,
};

/* Floors under the first come last, so that in a tower numbered from 1 each row is a zone. */
static int place_on_sheet(const TowerPack *pack, int floor) {
    int cellars = 0;
    while (cellars < pack->floor_count && pack->floor[cellars].number < 1) {
        cellars++;
    }
    return wrap_int(floor - cellars, pack->floor_count);
}

static void draw_floor(Ui *ui, TowerMap map, int columns) {
    const TowerFloor *floor = &map.pack->floor[map.floor];
    int place = place_on_sheet(map.pack, map.floor);
    Rect caption = {GAP_PX + place % columns * FRAME_W, GAP_PX + place / columns * FRAME_H,
                    FLOOR_PX, CAPTION_PX};
    Phrase title =
        phrase_format("%d  %s  %s", floor->number, floor->name.english, floor->name.chinese);
    text_draw(ui, caption, title.text,
              (TextStyle){.colour = floor->hidden ? COLOUR_CYAN : COLOUR_CREAM});
    map.origin = (Point){caption.x, caption.y + CAPTION_PX};
    tower_map_draw(ui->canvas, &map);
}

static bool write_sheet(Ui *ui, TowerMap map, const char *path, Error *error) {
    int columns = min_int(map.pack->floor_count, COLUMNS_MOST);
    int rows = (map.pack->floor_count + columns - 1) / columns;
    Canvas sheet = canvas_new(columns * FRAME_W + GAP_PX, rows * FRAME_H + GAP_PX);
    Ui on_sheet = *ui;
    on_sheet.canvas = &sheet;
    canvas_fill(&sheet, (Rect){0, 0, sheet.w, sheet.h}, COLOUR_INK);
    for (map.floor = 0; map.floor < map.pack->floor_count; map.floor++) {
        draw_floor(&on_sheet, map, columns);
    }
    bool written = canvas_save_png(&sheet, path, 1, error);
    canvas_free(&sheet);
    return written;
}

int tower_map_command(int count, char **arguments) {
    /* With the picture's name forgotten, the last word is the author's own file. */
    const char *ending = strrchr(arguments[count - 1], '.');
    if (!ending || strcasecmp(ending, ".png") != 0) {
        log_error("the last word is the picture to write, and must end in .png, not '%s'",
                  arguments[count - 1]);
        return EXIT_USAGE;
    }
    TowerPack *pack = tower_tool_load(count > 1 ? arguments[0] : NULL);
    if (!pack) {
        return EXIT_FAILURE;
    }
    Error error = {""};
    TowerState state;
    tower_state_fresh(pack, &state);
    TowerLooks looks;
    TowerArt *art = tower_art_load(&error);
    Ui *ui = art && tower_looks_find(art, pack, &looks, &error) ? ui_open(&error) : NULL;
    bool written =
        ui && write_sheet(ui, (TowerMap){art, &looks, pack, &state}, arguments[count - 1], &error);
    ui_close(ui);
    tower_art_free(art);
    tower_pack_free(pack);
    return command_result(written, &error);
}
