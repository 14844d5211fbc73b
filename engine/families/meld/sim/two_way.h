/* A path read backwards takes the same tiles for the same score, so playouts may look for a word from either end. */
#ifndef INK_MELD_SIM_TWO_WAY_H
#define INK_MELD_SIM_TWO_WAY_H

#include "families/meld/meld.h"

/* Makes a list that holds each word forwards or backwards, whichever adds fewer steps to a search of a board dealt
 * from the rules' bag. The caller destroys `*made`, also after a failure. */
ink_status ink_meld_two_way_words(const meld_rules *rules, const ink_words *words, ink_words **made, ink_error *error);

#endif
