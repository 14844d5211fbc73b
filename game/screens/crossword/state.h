/* What the player is doing with the rack and the board of a Crossword game, or with a record. */
#ifndef SCREENS_CROSSWORD_STATE_H
#define SCREENS_CROSSWORD_STATE_H

#include <ink/gcg.h>

#include "views/crossword/draft.h"

typedef enum {
    CROSSWORD_LAYING,
    CROSSWORD_CHOOSING, /* a letter for the blank that was laid last */
    CROSSWORD_EXCHANGING,
    CROSSWORD_COVERED, /* the rack is hidden until the next player asks to see it */
} crossword_step;

typedef enum { CROSSWORD_HAND_EMPTY, CROSSWORD_PRESSED, CROSSWORD_DRAGGED, CROSSWORD_PICKED } crossword_grip;

typedef struct {
    crossword_draft drafts[INK_CROSSWORD_SEATS];
    int seat; /* whose rack shows */
    crossword_step step;

    int cursor; /* the cell where typing goes */
    bool down, cursor_shown;
    bool past_edge; /* typing has filled the last square of its line */
    bool hinted;    /* the cursor stands where the hint starts */
    int choice;     /* the letter that is lit for a blank */

    crossword_grip grip;
    int held;         /* a piece, unless the hand is empty */
    bool was_picked;  /* before it was pressed */
    ui_point pointer; /* where it was pressed, and once it is dragged, where it is */
} crossword_input;

/* Start from zeros. */
typedef struct {
    ink_gcg *gcg; /* NULL unless the window was opened on one */
    size_t place; /* how many events lie behind the position shown */
} crossword_record;

#endif
