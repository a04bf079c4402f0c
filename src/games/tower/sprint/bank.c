#include "games/tower/sprint/bank.h"

#include "base/codec.h"
#include "base/mapping.h"

bool sprint_bank_load(const char *path, SprintBank *bank, Error *error) {
    if (!mapping_open(path, SPRINT_BANK_LIMIT, &bank->file, error)) {
        return false;
    }
    Decoder decoder = {.rest = bank->file};
    decode_int(&decoder, SPRINT_BANK_VERSION, SPRINT_BANK_VERSION);
    bank->count = (int)decode_int(&decoder, SPRINT_GRADES, SPRINTS_SHIPPED);
    for (int i = 0; i < bank->count; i++) {
        bank->sprint[i].best_hp = (int)decode_int(&decoder, 1, STAT_MOST);
        bank->sprint[i].bundle = decode_bytes(&decoder);
    }
    return !decoder.failed || error_set(error, "%s: damaged, or from another release", path);
}

void sprint_bank_free(SprintBank *bank) {
    mapping_close(bank->file);
}
