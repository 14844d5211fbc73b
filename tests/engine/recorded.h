/* Writing and loading records for the engine's tests. */
#ifndef TEST_ENGINE_RECORDED_H
#define TEST_ENGINE_RECORDED_H

#include "table.h"

#define SAMPLE_RECORD TEST_SOURCE_DIR "/engine/samples/version-1.record"

/* The game's record. The caller frees it. */
char *record_text(const ink_game *game);

/* Loads `text` as the file "save". It must load. */
ink_record *record_load(const char *text);

/* `text` with its first `part` replaced. It lasts until the next call. */
const char *text_with(const char *text, const char *part, const char *replacement);

/* The number of the line where `part` first starts. */
int line_of(const char *text, const char *part);

#endif
