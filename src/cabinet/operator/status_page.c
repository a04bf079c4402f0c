#include "cabinet/operator/status_page.h"

#include <ctype.h>
#include <string.h>

#include "base/version.h"

typedef enum {
    FACT_VERSION,
    FACT_SCREEN,
    FACT_MISSED,
    FACT_SOUND,
    FACT_CLOCK,
    FACT_TEMPERATURE,
    FACT_POWER,
    FACT_STORAGE,
    FACT_UPTIME,
    FACT_COUNT
} Fact;

static const char *const FACT_KEYS[FACT_COUNT] = {
    [FACT_VERSION] = "status.version", [FACT_SCREEN] = "status.screen",
    [FACT_MISSED] = "status.missed",   [FACT_SOUND] = "status.sound",
    [FACT_CLOCK] = "status.clock",     [FACT_TEMPERATURE] = "status.temperature",
    [FACT_POWER] = "status.power",     [FACT_STORAGE] = "status.storage",
    [FACT_UPTIME] = "status.uptime",
};

static Phrase clock_value(const MachineHealth *machine, Ui *ui) {
    if (machine->clock_mhz == 0) {
        return page_text(ui, "unknown");
    }
    return machine->clock_mhz < machine->full_clock_mhz
               ? phrase_format("%d / %d MHz", machine->clock_mhz, machine->full_clock_mhz)
               : phrase_format("%d MHz", machine->clock_mhz);
}

static Phrase fact_value(const Health *health, Ui *ui, Fact fact) {
    static const char *const STORAGE[] = {[STORE_SAVING] = "storage.saving",
                                          [STORE_UNUSED] = "storage.unused",
                                          [STORE_MISSING] = "storage.missing",
                                          [STORE_FAILING] = "storage.failing",
                                          [STORE_NEWER] = "storage.newer"};
    const MachineHealth *machine = &health->machine;
    switch (fact) {
    case FACT_VERSION:
        return phrase_format("%s", COINOP_VERSION);
    case FACT_SCREEN:
        return machine->screen[0] ? phrase_format("%s", machine->screen) : page_text(ui, "unknown");
    case FACT_MISSED:
        return phrase_format("%s", NUMBER(machine->missed_frames));
    case FACT_SOUND:
        return machine->sound_card[0] ? phrase_format("%s", machine->sound_card)
                                      : page_text(ui, "status.sound.none");
    case FACT_CLOCK:
        return clock_value(machine, ui);
    case FACT_TEMPERATURE:
        return machine->temperature_c ? phrase_format("%d °C", machine->temperature_c)
                                      : page_text(ui, "unknown");
    case FACT_POWER:
        return page_text(ui, !machine->senses_voltage ? "power.unsensed"
                             : machine->under_voltage ? "power.weak"
                                                      : "power.good");
    case FACT_STORAGE:
        return page_text(ui, STORAGE[health->storage.state]);
    default:
        return page_duration(ui->tick / TICKS_PER_SECOND);
    }
}

enum { LIMITS_MOST = 2 };

/* What this kernel cannot do on this board. These are not problems, since those put a warning in
 * the attract mode for as long as they last. */
static int list_limits(const MachineHealth *machine, const char *keys[LIMITS_MOST]) {
    int count = 0;
    if (machine->lacks_hdmi_sound) {
        keys[count++] = "status.no_hdmi_sound";
    }
    if (machine->lacks_fan) {
        keys[count++] = "status.no_fan";
    }
    return count;
}

/* The problems come first, or else one row to say that there are none. */
static int count_problem_rows(const Health *health) {
    int rows = 1;
    while (health_problem(health, rows)) {
        rows++;
    }
    return rows;
}

static int count(const ListView *view) {
    const Health *health = ((const StatusParts *)view->parts)->health;
    const char *limits[LIMITS_MOST];
    return count_problem_rows(health) + list_limits(&health->machine, limits) + FACT_COUNT;
}

/* A row is too short to spend on the folders of the file that a problem names. */
static Phrase without_folders(Phrase problem) {
    char *first = strchr(problem.text, '/');
    if (!first) {
        return problem;
    }
    const char *wide_colon = strstr(first, "：");
    size_t length = strcspn(first, ":");
    if (wide_colon && wide_colon < first + length) {
        length = (size_t)(wide_colon - first);
    }
    /* A slash after the place, as in "I/O error", is part of the cause. */
    bool starts_path = first == problem.text || !isalnum((unsigned char)first[-1]);
    if (starts_path && first[length] != '\0') {
        const char *name = (const char *)memrchr(first, '/', length) + 1;
        memmove(first, name, strlen(name) + 1);
    }
    return problem;
}

static void describe_problem(const Health *health, Ui *ui, int index, ListRow *row) {
    const StoreReport *storage = &health->storage;
    const Error *problem = health_problem(health, index);
    if (!problem) {
        row_name(row, "status.problems");
        row->value = phrase_format("0");
        return;
    }
    row_name(row, "problem");
    row->help = tr_problem(ui, problem);
    Phrase brief = without_folders(row->help);
    row->label = phrase_format("! %s", brief.text);
    bool card_is_at_fault = storage->state == STORE_SAVING || storage->state == STORE_FAILING;
    if (card_is_at_fault && (problem == &storage->trouble || problem == &storage->notice)) {
        row->help = phrase_format("%s\n%s", brief.text, tr(ui, "operator.status.bad_card"));
    }
}

static void describe(const ListView *view, Ui *ui, int index, ListRow *row) {
    const Health *health = ((const StatusParts *)view->parts)->health;
    const char *limits[LIMITS_MOST];
    int limit = index - count_problem_rows(health);
    int fact = limit - list_limits(&health->machine, limits);
    if (limit < 0) {
        describe_problem(health, ui, index, row);
    } else if (fact < 0) {
        row_name(row, limits[limit]);
        row->value = page_text(ui, "status.not_in_kernel");
    } else {
        row_name(row, FACT_KEYS[fact]);
        row->value = fact_value(health, ui, (Fact)fact);
    }
}

const ListPage STATUS_PAGE = {LIST_SCREEN("status", ListState), .count = count,
                              .describe = describe};
