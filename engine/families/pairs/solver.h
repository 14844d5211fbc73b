/* Decides whether a board can be emptied, knowing every tile. */
#ifndef INK_PAIRS_SOLVER_H
#define INK_PAIRS_SOLVER_H

#include <ink/pairs.h>

/* As ink_pairs_solve, for the tiles of `layout` whose face is not 0. */
ink_status ink_pairs_solve_faces(const ink_pairs_layout *layout, const uint8_t *faces, int64_t positions,
                                 ink_verdict *verdict, ink_move *line, ink_error *error);

/* The solver bot's `peek`. */
ink_status ink_pairs_peek(void *user, ink_game *game, ink_verdict *verdict, ink_error *error);

#endif
