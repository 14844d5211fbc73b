/* What the player is doing on the board of a Meld game, and what is laid over it. */
#ifndef SCREENS_MELD_STATE_H
#define SCREENS_MELD_STATE_H

#include "views/meld/overlay.h"
#include "views/meld/spelling.h"

typedef enum { HINT_NONE, HINT_START, HINT_MOVE } hint_step;

/* Start from zeros. */
typedef struct {
    meld_selection selection;
    int pointed; /* the cell under the pointer */
    meld_spelling typed;
    bool cursor_shown;
    int cursor; /* a cell */
    hint_step hint_step;
    meld_selection hint;
    meld_overlay overlay;
    ink_meld_view before_move; /* for the motion of the last turn */
} meld_input;

#endif
