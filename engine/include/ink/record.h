/* A record is a game as text that stands alone: its rules, deal, moves and ending. It is also the save file, and every
 * later release reads it. */
#ifndef INK_RECORD_H
#define INK_RECORD_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { INK_RECORD_VERSION = 1, INK_MAX_RECORD_BYTES = 4 << 20 };

/* What a program keeps beside a game. A key is made of ASCII letters, digits, '_', '-' and '.'; a value is any text. */
typedef struct ink_note {
    const char *key, *value;
} ink_note;

/* Writes the game, with the moves that can be redone, and flushes `out`. After INK_ERROR_FILE a part may have been
 * written; after any other failure, nothing. */
ink_status ink_game_write_record(const ink_game *game, FILE *out, ink_error *error);
ink_status ink_game_write_record_with_notes(const ink_game *game, const ink_note *notes, size_t note_count, FILE *out,
                                            ink_error *error);

#ifdef __cplusplus
}
#endif

#endif
