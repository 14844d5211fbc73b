/* What the player is doing on the board with the keyboard, and what is laid over it. */
#ifndef SCREENS_INPUT_H
#define SCREENS_INPUT_H

#include "views/meld/overlay.h"
#include "views/meld/spelling.h"

typedef enum { HINT_NONE, HINT_START, HINT_MOVE } hint_step;

/* Start from zeros. */
typedef struct {
    meld_spelling typed;
    bool cursor_shown;
    int cursor; /* a cell */
    hint_step hint_step;
    meld_selection hint;
    meld_overlay overlay;
} input_state;

#endif
