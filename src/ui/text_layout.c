#include "ui/text_layout.h"

#include <limits.h>
#include <string.h>
#include <uchar.h>

#include "base/utf8.h"
#include "ui/fonts.h"

int text_button(uint32_t character) {
    return character >= U'Ⓐ' && character <= U'Ⓓ' ? (int)(character - U'Ⓐ') : -1;
}

int text_button_radius(Font font) {
    return FONT_METRICS[font].line_height / 2 - 1;
}

int text_advance(Ui *ui, Font font, uint32_t character) {
    if (text_button(character) >= 0) {
        return 2 * text_button_radius(font) + 2;
    }
    return fonts_glyph(ui->fonts, font, character)->advance;
}

static bool is_among(uint32_t character, const char32_t *set) {
    while (*set && *set != character) {
        set++;
    }
    return *set != 0;
}

static bool is_closing(uint32_t character) {
    return is_among(character, U"，。！？、；：）》」』”’…—～,.!?:;)");
}

/* Chinese breaks between any two characters, but punctuation stays with what it belongs to. */
static bool may_break_between(uint32_t before, uint32_t after) {
    return (after == ' ' || before >= FIRST_CHINESE || after >= FIRST_CHINESE) &&
           !is_closing(after) && !is_among(before, U"（《「『“‘(");
}

/* Whether all that is left of the paragraph is one Chinese character and its punctuation. */
static bool is_orphan(const char *rest) {
    if (utf8_next(&rest) < FIRST_CHINESE) {
        return false;
    }
    uint32_t next = utf8_next(&rest);
    while (is_closing(next)) {
        next = utf8_next(&rest);
    }
    return next == 0 || next == '\n';
}

TextLine text_take_line(Ui *ui, Font font, const char *text, int width) {
    TextLine line = {text, text, NULL, 0};
    TextLine at_break = line;
    TextLine at_earlier_break = line;
    for (uint32_t before = 0; *line.end && *line.end != '\n';) {
        const char *after = line.end;
        uint32_t character = utf8_next(&after);
        if (before && before != ' ' && may_break_between(before, character)) {
            at_earlier_break = at_break;
            at_break = line;
        }
        int advance = text_advance(ui, font, character);
        if (advance > width - line.width && line.end > text) {
            line = at_break.end > text ? at_break : line;
            line = at_earlier_break.end > text && is_orphan(line.end) ? at_earlier_break : line;
            break;
        }
        line.end = after;
        line.width += advance;
        before = character;
    }
    line.next = line.end + strspn(line.end, " ");
    line.next += *line.next == '\n';
    return line;
}

int text_width(Ui *ui, Font font, const char *text) {
    int widest = 0;
    while (*text) {
        TextLine line = text_take_line(ui, font, text, INT_MAX);
        widest = max_int(widest, line.width);
        text = line.next;
    }
    return widest;
}

int text_line_height(Font font) {
    return FONT_METRICS[font].line_height;
}

int text_length(const char *text) {
    int length = 0;
    while (utf8_next(&text)) {
        length++;
    }
    return length;
}

int text_line_count(Ui *ui, Font font, const char *text, int width) {
    int count = 0;
    for (; *text; count++) {
        text = text_take_line(ui, font, text, width).next;
    }
    return count;
}

const char *text_line_start(Ui *ui, Font font, const char *text, int width, int line) {
    for (; *text && line > 0; line--) {
        text = text_take_line(ui, font, text, width).next;
    }
    return text;
}

Phrase text_shortened(Ui *ui, Font font, const char *text, int width) {
    static const char ELLIPSIS[] = "...";
    Phrase phrase = {""};
    size_t length = 0;
    size_t length_with_ellipsis = 0;
    int ellipsis_width = text_width(ui, font, ELLIPSIS);
    for (const char *start = text; *text; start = text) {
        uint32_t character = utf8_next(&text);
        bool drawable = character >= ' ' && !fonts_glyph(ui->fonts, font, character)->missing;
        size_t size = drawable ? (size_t)(text - start) : 1;
        width -= text_advance(ui, font, drawable ? character : '?');
        if (width < 0 || length + size + sizeof ELLIPSIS > sizeof phrase.text) {
            memcpy(phrase.text + length_with_ellipsis, ELLIPSIS, sizeof ELLIPSIS);
            break;
        }
        memcpy(phrase.text + length, drawable ? start : "?", size);
        length += size;
        length_with_ellipsis = width >= ellipsis_width ? length : length_with_ellipsis;
    }
    return phrase;
}
