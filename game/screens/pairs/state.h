/* What the player is doing with the tiles of a Pairs game. */
#ifndef SCREENS_PAIRS_STATE_H
#define SCREENS_PAIRS_STATE_H

#include "views/pairs/board.h"

/* Start from zeros. */
typedef struct {
    pairs_marks marks;
    int cursor; /* the keyboard's free tile, also while the marks do not show it */
    int open_pairs;
    bool can_shuffle; /* the engine searches to tell, so it is asked once for a position */
} pairs_input;

#endif
