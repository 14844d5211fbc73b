/* Decides whether a board can be emptied, knowing every tile. */
#ifndef INK_PAIRS_SOLVER_H
#define INK_PAIRS_SOLVER_H

#include <ink/pairs.h>

/* The solver bot's `peek`. */
ink_status ink_pairs_peek(void *user, ink_game *game, ink_verdict *verdict, ink_error *error);

#endif
