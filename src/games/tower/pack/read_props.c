/* A floor's props and scenery. */
#include "games/tower/pack/reader.h"

void read_scenery(PackReader *reader) {
    static const char *const NAMES[SCENERIES] = {"keep", "crypt", "library", "forge", "stars"};
    if (reader_under_a_floor(reader, PROBLEM("'scenery'"))) {
        reader->pack->floor[reader->floor].scenery =
            lines_choice(&reader->lines, "scenery", NAMES, SCENERIES);
    }
}

static int read_prop_kind(PackReader *reader) {
    const char *name = lines_peek(&reader->lines);
    for (int kind = NO_PROP + 1; kind < PROP_KINDS; kind++) {
        if (lines_accept(&reader->lines, prop_kind(kind)->name)) {
            return kind;
        }
    }
    lines_raise(&reader->lines, PROBLEM("unknown prop '{1}'; docs/tiles.md lists them", name));
    return NO_PROP;
}

static Point read_corner(PackReader *reader) {
    TowerPlace place = read_place(reader, reader->floor);
    if (place.floor != reader->floor) {
        lines_raise(&reader->lines,
                    PROBLEM("these cells must be on the floor that they stand under"));
    }
    return cell_point(place.cell);
}

static Rect read_area(PackReader *reader) {
    Point first = read_corner(reader);
    Point last = lines_accept(&reader->lines, "to") ? read_corner(reader) : first;
    Point low = {min_int(first.x, last.x), min_int(first.y, last.y)};
    return (Rect){low.x, low.y, max_int(first.x, last.x) - low.x + 1,
                  max_int(first.y, last.y) - low.y + 1};
}

/* Returns false if the middle cell does not suit it. */
static bool place_prop(TowerFloor *floor, int kind, Point middle) {
    if (!prop_suits(kind, floor->tile[cell_at(middle.x, middle.y)])) {
        return false;
    }
    Rect cells = rect_inset((Rect){middle.x, middle.y, 1, 1}, -prop_kind(kind)->reach);
    cells = rect_intersection(cells, (Rect){0, 0, FLOOR_SIDE, FLOOR_SIDE});
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            if (prop_suits(kind, floor->tile[cell_at(x, y)])) {
                floor->prop[cell_at(x, y)] =
                    (TowerProp){(uint8_t)kind, (int8_t)(x - middle.x), (int8_t)(y - middle.y)};
            }
        }
    }
    return true;
}

static Error misplaced(int kind, Rect area) {
    const char *name = prop_kind(kind)->name;
    switch (prop_kind(kind)->place) {
    case PROP_ON_FLOOR:
        return PROBLEM("prop '{1}' needs open floor, and there is none at {2},{3}", name, area.x,
                       area.y);
    case PROP_ON_VOID:
        return PROBLEM("prop '{1}' needs the void, and there is none at {2},{3}", name, area.x,
                       area.y);
    default:
        return PROBLEM("prop '{1}' needs a wall, and there is none at {2},{3}", name, area.x,
                       area.y);
    }
}

void read_prop(PackReader *reader) {
    if (!reader_under_a_floor(reader, PROBLEM("'prop'"))) {
        return;
    }
    TowerFloor *floor = &reader->pack->floor[reader->floor];
    int kind = read_prop_kind(reader);
    do {
        Rect area = read_area(reader);
        if (reader->lines.failed) {
            return;
        }
        bool placed = false;
        for (int i = 0; i < area.w * area.h; i++) {
            placed |= place_prop(floor, kind, (Point){area.x + i % area.w, area.y + i / area.w});
        }
        /* A row that could not be read has been reported, and its cells are unknown. */
        if (!placed && !reader->draft[reader->floor].bad_row) {
            lines_raise(&reader->lines, misplaced(kind, area));
        }
    } while (lines_has_word(&reader->lines));
}
