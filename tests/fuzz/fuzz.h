/* What the libFuzzer targets share. A failed cmocka assertion is a finding. */
#ifndef TEST_FUZZ_H
#define TEST_FUZZ_H

#include "properties.h"

/* Each target defines these. The input has a 0 after it, and may be changed. */
void fuzz_start(void);
void fuzz_one(char *input, size_t size);

/* Replaces the file at `path`. */
void fuzz_write(const char *path, const void *bytes, size_t size);

/* Whether a call that was given `&failure` succeeded. If not, it must blame the input, in a message of UTF-8. */
bool fuzz_accepted(ink_status status);

/* Keeps an input that brings a new kind of message, so that a build without coverage also gets further. */
void fuzz_note_message(const char *message);

/* Plays a few moves with a few words, and checks the properties of games and their records. It goes on from `record`,
 * or with NULL from a deal. */
void fuzz_play(const ink_rules *rules, const ink_record *record);

#endif
