/* Writes a bank of sounds, in the format that audio/bank.h describes. */
#pragma once

#include "base/codec.h"
#include "base/error.h"

/* Release with free(data). */
Encoder bank_writer_begin(uint64_t source_hash);
void bank_writer_add(Encoder *bank, const char *name, int priority, Bytes samples);
bool bank_writer_save(const Encoder *bank, const char *path, Error *error);
