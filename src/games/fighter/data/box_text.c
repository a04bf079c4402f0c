/* A boxes.txt: the hurt and hit boxes that the baker measured on each phase of each clip. */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "games/fighter/data/draft.h"

enum { PIXELS_MOST = 700, CLIP_PHASES_MOST = 64 };

/* Where the boxes of the current block go: one body clip, each form of a move, or nowhere. */
typedef struct {
    Boxes *boxes[FORMS];
    int count;
    bool open;
} BoxBlock;

static BoxBlock open_block(Draft *draft, Lines *lines) {
    char clip[FIGHT_NAME_SIZE] = "";
    lines_name(lines, "the clip", clip, sizeof clip);
    int phase = lines_int(lines, "the phase", 0, CLIP_PHASES_MOST);
    BoxBlock block = {.open = true};
    for (int i = 0; i < draft->form[0].count; i++) {
        const Move *named = &draft->form[0].move[i].move;
        if (named->phase_count == 0 || strcmp(named->clip, clip) != 0) {
            continue;
        }
        for (int form = 0; form < FORMS; form++) {
            MoveDraft *move = &draft->form[form].move[i];
            if (phase >= move->move.phase_count) {
                lines_fail(lines, "clip '%s' has more phases than the %d of its move's 'frames'",
                           clip, move->move.phase_count);
                return block;
            }
            block.boxes[block.count++] = &move->phase[phase].boxes;
        }
        return block;
    }
    for (int i = 0; i < BODY_CLIPS && phase == 0; i++) {
        if (strcmp(BODY_CLIP_NAMES[i], clip) == 0) {
            block.boxes[block.count++] = &draft->character->body[i];
        }
    }
    return block;
}

static void read_box(Draft *draft, Lines *lines, const BoxBlock *block, bool hit) {
    Rect box;
    box.x = lines_int(lines, "x", -PIXELS_MOST, PIXELS_MOST);
    box.y = lines_int(lines, "y", -PIXELS_MOST, PIXELS_MOST);
    box.w = lines_int(lines, "the width", 1, PIXELS_MOST);
    box.h = lines_int(lines, "the height", 1, PIXELS_MOST);
    if (!block->open) {
        lines_fail(lines, "a box belongs under a 'boxes' line");
    }
    for (int i = 0; i < block->count; i++) {
        Boxes *boxes = block->boxes[i];
        int *count = hit ? &boxes->hit_count : &boxes->hurt_count;
        int most = hit ? HIT_BOXES_MOST : HURT_BOXES_MOST;
        if (*count == most) {
            lines_fail(lines, "a phase may have only %d %s boxes", most, hit ? "hit" : "hurt");
            return;
        }
        (hit ? boxes->hit : boxes->hurt)[(*count)++] = box;
        const int figures[] = {hit, box.x, box.y, box.w, box.h};
        for (int k = 0; k < COUNT_OF(figures); k++) {
            draft->character->hash = hash_int(draft->character->hash, figures[k]);
        }
    }
}

static void list_if_bare(char *list, size_t size, const char *clip, const Boxes *boxes) {
    size_t used = strlen(list);
    if (boxes->hurt_count == 0) {
        snprintf(list + used, size - used, " %s", clip);
    }
}

/* These clips need no boxes of their own. */
static void lend_boxes(Boxes body[BODY_CLIPS]) {
    static const BodyClip LENDERS[BODY_CLIPS] = {
        [BODY_INTRO_RIVAL] = BODY_INTRO, [BODY_TAUNT] = BODY_STAND,   [BODY_CRUMPLE] = BODY_HIT_LOW,
        [BODY_COLLAPSE] = BODY_FALL,     [BODY_SPIN] = BODY_LAUNCHED, [BODY_LIMP] = BODY_LAUNCHED,
        [BODY_WALL_HIT] = BODY_LAUNCHED, [BODY_BOUNCE] = BODY_FALL,
    };
    for (int clip = BODY_INTRO_RIVAL; clip < BODY_CLIPS; clip++) {
        if (body[clip].hurt_count == 0) {
            body[clip] = body[LENDERS[clip]];
        }
    }
}

static bool check_complete(const Draft *draft, Error *error) {
    char missing[360] = "";
    for (int i = 0; i < BODY_INTRO_RIVAL; i++) {
        list_if_bare(missing, sizeof missing, BODY_CLIP_NAMES[i], &draft->character->body[i]);
    }
    for (int i = 0; i < draft->form[0].count; i++) {
        const MoveDraft *move = &draft->form[0].move[i];
        if (move->move.phase_count > 0) {
            list_if_bare(missing, sizeof missing, move->move.clip, &move->phase[0].boxes);
        }
    }
    return !missing[0] ||
           error_set(error, "%s: no hurt boxes for:%s", draft->boxes_path.text, missing);
}

bool read_box_file(Draft *draft, Error *error) {
    enum { BOXES, HURT, HIT, FORMAT };
    static const char *const KEYWORDS[] = {"boxes", "hurt", "hit", "format"};
    Lines lines;
    BoxBlock block = {0};
    lines_open(&lines, draft->boxes_path.text, FIGHTER_FILE_LIMIT);
    while (lines_next(&lines)) {
        int keyword = lines_choice(&lines, "a statement", KEYWORDS, COUNT_OF(KEYWORDS));
        if (keyword == BOXES) {
            block = open_block(draft, &lines);
        } else if (keyword == FORMAT) {
            lines_int(&lines, "the format's version", 1, 1);
        } else {
            read_box(draft, &lines, &block, keyword == HIT);
        }
    }
    lend_boxes(draft->character->body);
    return lines_close(&lines, error) && check_complete(draft, error);
}
