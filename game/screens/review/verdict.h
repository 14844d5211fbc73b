/* A played turn set against the best move that the player could have seen. */
#ifndef SCREENS_REVIEW_VERDICT_H
#define SCREENS_REVIEW_VERDICT_H

#include <ink/ink.h>

/* Start from zeros. */
typedef struct {
    bool known;
    ink_turn played; /* without its events */
    ink_turn best;   /* if `lost` is not 0 */
    int64_t lost;    /* in score, since no player can see a cascade coming */
    bool unsearched; /* the search for moves failed */
} turn_verdict;

/* Judges the turn that `game` can redo. The best move is never a slur. */
turn_verdict verdict_of_next_turn(ink_game *game);

#endif
