#include "gfx/span_cache.h"

#include <string.h>

/* A stage takes about a third. */
enum { RING_SIZE = 10 << 20, PICTURE_SIZE_MOST = RING_SIZE / 3, SETS = 1024, WAYS = 4 };

typedef struct {
    uint64_t key;
    uint64_t at; /* the value of `head` when it was written */
    size_t size;
    uint64_t used; /* the value of `head` when it was last wanted */
} CachedSpans;

static _Alignas(Span) uint8_t ring[RING_SIZE];
/* Counts every byte ever handed out. It starts well above 0, so that a zeroed entry reads as
 * overwritten. */
static uint64_t head = (uint64_t)2 * RING_SIZE;
static CachedSpans entries[SETS][WAYS];

static Span *spans_at(uint64_t at) {
    return (Span *)&ring[at % RING_SIZE];
}

static Span *room_for(size_t size) {
    if (head % RING_SIZE + size > RING_SIZE) {
        head += RING_SIZE - head % RING_SIZE;
    }
    return spans_at(head);
}

/* Copying what is still in use, before the ring comes round to it, is far cheaper than unpacking it
 * again. */
static void renew(CachedSpans *entry) {
    memmove(room_for(entry->size), spans_at(entry->at), entry->size);
    entry->at = head;
    head += entry->size;
}

void span_cache_prepare(void) {
    enum { PAGE = 4096 };
    for (volatile uint8_t *byte = ring; byte < ring + RING_SIZE; byte += PAGE) {
        *byte = *byte;
    }
}

const Span *span_cache_find(uint64_t key) {
    for (CachedSpans *entry = entries[key % SETS]; entry < entries[key % SETS] + WAYS; entry++) {
        if (entry->key == key && head - entry->at <= RING_SIZE) {
            if (head - entry->at > RING_SIZE - PICTURE_SIZE_MOST) {
                renew(entry);
            }
            entry->used = head;
            return spans_at(entry->at);
        }
    }
    return NULL;
}

Span *span_cache_begin(int w, int h) {
    size_t size = spans_size_most(w, h);
    return size <= PICTURE_SIZE_MOST ? room_for(size) : NULL;
}

const Span *span_cache_keep(uint64_t key, Span *end) {
    *end = (Span){.y = SPANS_END};
    CachedSpans *oldest = entries[key % SETS];
    for (CachedSpans *entry = oldest; entry < entries[key % SETS] + WAYS; entry++) {
        oldest = entry->used < oldest->used ? entry : oldest;
    }
    *oldest =
        (CachedSpans){key, head, (size_t)((uint8_t *)end->pixel - (uint8_t *)spans_at(head)), head};
    head += oldest->size;
    return spans_at(oldest->at);
}

uint64_t span_cache_turnover(void) {
    return head;
}
