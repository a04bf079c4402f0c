#include "tools/bake/sound/bank_writer.h"

#include "audio/bank.h"
#include "base/file.h"
#include "base/memory.h"

Encoder bank_writer_begin(uint64_t source_hash) {
    Encoder bank = {.data = memory_new(BANK_FILE_LIMIT, 1), .capacity = BANK_FILE_LIMIT};
    encode_text(&bank, BANK_MAGIC);
    encode_int(&bank, BANK_VERSION);
    encode_int(&bank, (int64_t)source_hash);
    return bank;
}

void bank_writer_add(Encoder *bank, const char *name, int priority, Bytes samples) {
    encode_text(bank, name);
    encode_int(bank, priority);
    encode_bytes(bank, samples.data, samples.size);
}

bool bank_writer_save(const Encoder *bank, const char *path, Error *error) {
    if (bank->failed) {
        return error_set(error, "%s: the sounds take over %d bytes", path, BANK_FILE_LIMIT);
    }
    return file_write(path, bank->data, bank->size, error);
}
