/* Reads a drawing's text, and the files that it imports. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tools/bake/drawing/easel.h"

enum { IMPORTS_MOST = 16, SIDE_MOST = 1024, REACH = 3000 };

/* The words that are not part of a definition. */
enum {
    WORD_SIZE = DEFINABLE_WORDS,
    WORD_ICON,
    WORD_RAMP,
    WORD_SECOND,
    WORD_SHARE,
    WORD_PICTURE,
    WORD_PNG,
    WORD_IMPORT,
    WORD_DEFINE,
    WORD_END
};

static const char *const WORDS[] = {
    "part", "fleece", "shape", "free",    "fill", "oval",   "rim",    "line", "flick",
    "lock", "at",     "group", "pen",     "jaw",  "eyes",   "use",    "size", "icon",
    "ramp", "second", "share", "picture", "png",  "import", "define", "end"};

typedef struct {
    Phrase name;
    int first, count; /* of the reader's kept lines */
} Definition;

typedef struct {
    Drawing *drawing;
    Lines *lines;
    Bake *bake;
    const char *prefix; /* the name of the import being read, or "" */
    Easel easel;
    Phrase import[IMPORTS_MOST];
    int import_count;
    DrawingLine *kept;
    int kept_count;
    Definition *definition;
    int definition_count;
    bool defining;
} DrawingReader;

static void carry_out(DrawingReader *reader, const DrawingLine *line) {
    if (reader->defining) {
        DrawingLine copy = *line; /* it may lie in the list that is about to grow */
        reader->kept = memory_grow(reader->kept, reader->kept_count, sizeof copy);
        reader->kept[reader->kept_count++] = copy;
    } else {
        easel_draw(&reader->easel, reader->lines, line);
    }
}

/* Inside an import, a name with no dot is that import's own. */
static Phrase read_name(const DrawingReader *reader, const char *what) {
    char name[ATLAS_NAME_SIZE];
    lines_name(reader->lines, what, name, sizeof name);
    bool is_whole = !reader->prefix[0] || strchr(name, '.');
    return is_whole ? phrase_format("%s", name) : phrase_format("%s.%s", reader->prefix, name);
}

static void read_knots(Lines *lines, DrawingLine *line, int fewest, int most) {
    while (lines_has_word(lines) && line->knot_count < most) {
        const char *word = lines_word(lines, "a point");
        char *comma;
        char *end;
        CurvePoint at = {strtod(word, &comma), strtod(comma + (*comma == ','), &end)};
        bool corner = *end == '!';
        if (comma == word || *comma != ',' || end == comma + 1 || end[corner] ||
            !(fabs(at.x) < REACH && fabs(at.y) < REACH)) {
            lines_fail(lines, "'%s' is not a point such as 12,34 or a corner such as 12,34!", word);
        }
        line->knot[line->knot_count++] = (Knot){at, corner};
    }
    if (line->knot_count < fewest) {
        lines_fail(lines, "%s needs %d points", WORDS[line->word], fewest);
    }
}

static Placement read_placement(Lines *lines) {
    Placement placement;
    placement.to.x = lines_float(lines, "x");
    placement.to.y = lines_float(lines, "y");
    placement.scale = lines_float(lines, "the scale");
    placement.degrees = lines_float(lines, "the turn");
    placement.pivot.x = lines_float(lines, "the pivot's x");
    placement.pivot.y = lines_float(lines, "the pivot's y");
    return placement;
}

static void read_definable(DrawingReader *reader, int word) {
    Lines *lines = reader->lines;
    DrawingLine line = {.word = word};
    bool is_ribbon = word >= TOUCH_LINE && word <= TOUCH_LOCK;
    if (word < TOUCH_KINDS && word != TOUCH_FREE) {
        line.colour = ramps_find_colour(&reader->easel.ramps, lines, read_name(reader, "a colour"));
    }
    if (is_ribbon || word == WORD_JAW) {
        line.number = lines_float(lines, is_ribbon ? "the width" : "the drop");
    }
    if (word == WORD_PEN) {
        line.number = lines_int(lines, "the percentage", 10, 400) / 100.0;
    } else if (word == WORD_AT || word == WORD_GROUP) {
        line.placement = read_placement(lines);
    } else if (word == TOUCH_RIM || word == WORD_EYES || word == TOUCH_OVAL) {
        read_knots(lines, &line, 1 + (word == TOUCH_OVAL), 1 + (word == TOUCH_OVAL));
    } else if (word != WORD_JAW && word != TOUCH_FREE) {
        read_knots(lines, &line, is_ribbon ? 2 : 3, KNOTS_MOST);
    }
    if (!lines->failed) {
        carry_out(reader, &line);
    }
}

static void read_use(DrawingReader *reader) {
    Phrase name = read_name(reader, "a definition");
    for (int i = reader->definition_count - 1; i >= 0; i--) {
        const Definition *definition = &reader->definition[i];
        if (strcmp(definition->name.text, name.text) == 0) {
            for (int line = 0; line < definition->count; line++) {
                carry_out(reader, &reader->kept[definition->first + line]);
            }
            return;
        }
    }
    lines_fail(reader->lines, "nothing above is defined as '%s'", name.text);
}

static void read_bracket(DrawingReader *reader, bool opens) {
    if (opens == reader->defining) {
        lines_fail(reader->lines, "define and end come in pairs, and do not nest");
    } else if (opens) {
        reader->definition =
            memory_grow(reader->definition, reader->definition_count, sizeof(Definition));
        reader->definition[reader->definition_count] =
            (Definition){read_name(reader, "its name"), reader->kept_count};
    } else {
        Definition *definition = &reader->definition[reader->definition_count++];
        definition->count = reader->kept_count - definition->first;
    }
    reader->defining = opens;
}

static void read_picture(DrawingReader *reader) {
    Drawing *drawing = reader->drawing;
    if (drawing->picture_count == PICTURES_MOST) {
        lines_fail(reader->lines, "a drawing has at most %d pictures", PICTURES_MOST);
        return;
    }
    DrawnPicture *picture = &drawing->picture[drawing->picture_count++];
    lines_name(reader->lines, "its name", picture->name, sizeof picture->name - strlen("_icon"));
    picture->eyes = reader->easel.eyes;
    easel_draw(&reader->easel, reader->lines, &(DrawingLine){.word = TOUCH_FREE});
}

static void read_png(const DrawingReader *reader) {
    Lines *lines = reader->lines;
    Path path = path_beside(lines->path.text, lines_word(lines, "a file"));
    if (reader->drawing->picture_count == 0) {
        lines_fail(lines, "png belongs under a picture");
        return;
    }
    drawing_import_png(reader->drawing, lines, path.text);
    if (!lines->failed) {
        bake_note_source(reader->bake, path.text);
    }
}

static void read_file(DrawingReader *reader);

static void read_import(DrawingReader *reader) {
    Lines *outer = reader->lines;
    const char *outer_prefix = reader->prefix;
    char name[ATLAS_NAME_SIZE];
    lines_name(outer, "its name", name, sizeof name);
    Path path = path_beside(outer->path.text, lines_word(outer, "a file"));
    for (int i = 0; i < reader->import_count; i++) {
        if (strcmp(reader->import[i].text, name) == 0) {
            return;
        }
    }
    if (reader->defining || reader->import_count == IMPORTS_MOST) {
        lines_fail(outer, "a drawing has at most %d imports, outside any define", IMPORTS_MOST);
        return;
    }
    reader->import[reader->import_count++] = phrase_format("%s", name);
    Lines inner;
    bake_open_source(reader->bake, &inner, path.text);
    reader->lines = &inner;
    reader->prefix = name;
    read_file(reader);
    reader->lines = outer;
    reader->prefix = outer_prefix;
    Error error;
    if (!lines_close(&inner, &error)) {
        lines_fail(outer, "%s", error.text);
    }
}

static bool is_imported(const DrawingReader *reader, int word) {
    return word == WORD_RAMP || word == WORD_IMPORT || word == WORD_DEFINE || word == WORD_END ||
           (reader->defining && word < DEFINABLE_WORDS);
}

static void read_line(DrawingReader *reader) {
    Drawing *drawing = reader->drawing;
    Lines *lines = reader->lines;
    bool importing = reader->prefix[0];
    int word = lines_choice(lines, "a word", WORDS, COUNT_OF(WORDS));
    if (importing && !is_imported(reader, word)) {
        lines_rest(lines);
    } else if ((word == WORD_SIZE) != (drawing->w == 0)) {
        lines_fail(lines, "size comes first, and once");
    } else if (word == WORD_SIZE) {
        drawing->w = lines_int(lines, "the width", 1, SIDE_MOST);
        drawing->h = lines_int(lines, "the height", 1, SIDE_MOST);
    } else if (word == WORD_USE) {
        read_use(reader);
    } else if (word < DEFINABLE_WORDS) {
        read_definable(reader, word);
    } else if (word == WORD_DEFINE || word == WORD_END) {
        read_bracket(reader, word == WORD_DEFINE);
    } else if (word == WORD_ICON) {
        drawing->icon_size = lines_int(lines, "the side", 1, SIDE_MOST);
        drawing->icon_zoom = lines_int(lines, "the percentage", 10, 100) / 100.0;
    } else if (word == WORD_RAMP) {
        ramps_read(&reader->easel.ramps, lines, read_name(reader, "its name"), importing);
    } else if (word == WORD_SECOND) {
        ramps_read_second(&reader->easel.ramps, lines, read_name(reader, "a ramp"));
    } else if (word == WORD_SHARE) {
        Phrase name = read_name(reader, "a ramp");
        ramps_share(&reader->easel.ramps, lines, name, read_name(reader, "another ramp"));
    } else if (word == WORD_PICTURE) {
        read_picture(reader);
    } else if (word == WORD_IMPORT) {
        read_import(reader);
    } else {
        read_png(reader);
    }
}

static void read_file(DrawingReader *reader) {
    while (lines_next(reader->lines)) {
        read_line(reader);
    }
    if (reader->defining) {
        lines_fail(reader->lines, "a define has no end");
    }
}

bool drawing_read(Drawing *drawing, Lines *lines, Bake *bake, Error *error) {
    DrawingReader reader = {drawing, lines, bake, "", easel_for(drawing)};
    drawing->colour_count = 1;
    read_file(&reader);
    if (drawing->picture_count == 0) {
        lines_fail(lines, "there is no picture");
    }
    free(reader.kept);
    free(reader.definition);
    free(reader.easel.ramps.ramp);
    return lines_close(lines, error);
}

void drawing_free(Drawing *drawing) {
    for (int i = 0; i < drawing->touch_count; i++) {
        free(drawing->touch[i].curve.point);
    }
    for (int i = 0; i < drawing->picture_count; i++) {
        free(drawing->picture[i].bitmap);
    }
    free(drawing->touch);
}
