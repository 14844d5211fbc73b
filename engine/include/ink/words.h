/* A word list, spelled in the alphabet of some rules. It never changes, so threads may share it. */
#ifndef INK_WORDS_H
#define INK_WORDS_H

#include "rules.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ink_words ink_words;

/* How well known a word is. Every word of a user's own list counts as everyday. */
typedef enum ink_tier { INK_TIER_NONE = 0, INK_TIER_EVERYDAY = 1, INK_TIER_COMMON = 2, INK_TIER_RARE = 3 } ink_tier;

/* Loads the list that the rules' `words` key names. It serves any rules with the same alphabet. On failure, and for
 * a family without words, `*words` is NULL. */
ink_status ink_words_create(const ink_rules *rules, ink_words **words, ink_error *error);
void ink_words_destroy(ink_words *words);

size_t ink_words_count(const ink_words *words);

/* Which lines of a user's list were skipped and why; "" if none. */
const char *ink_words_notice(const ink_words *words);

/* INK_TIER_NONE if the tiles spell no word. */
ink_tier ink_words_find(const ink_words *words, const uint8_t *tiles, int length);

/* Whether a longer word starts with these tiles. */
bool ink_words_continue(const ink_words *words, const uint8_t *tiles, int length);

#ifdef __cplusplus
}
#endif

#endif
