/* What the built-in bots share with the simulator's own playouts. */
#ifndef INK_CORE_BOTS_H
#define INK_CORE_BOTS_H

#include <ink/bot.h>

#include "core/random.h"

/* Indexes for ink_bot_at. */
typedef enum {
    INK_BOT_GREEDY,
    INK_BOT_RANDOM,
    INK_BOT_CASUAL,
    INK_BOT_CAREFUL,
    INK_BOT_EXPERT,
    INK_BOT_SOLVER
} ink_bot_kind;

enum { INK_CASUAL_UNKNOWN, INK_CASUAL_OVERLOOKED, INK_CASUAL_NOTICED };

enum { INK_CASUAL_LONGEST = 5, INK_CASUAL_NOTICES_ONE_IN = 4 };

/* The casual bot knows short everyday words and moves that spell none. It finds a move that it overlooked only when it
 * has noticed nothing. */
GG_INLINE uint64_t ink_casual_rank(uint64_t chance, uint64_t effect, int tier, int length)
{
    if (tier != INK_TIER_NONE && (tier != INK_TIER_EVERYDAY || length > INK_CASUAL_LONGEST))
        return INK_CASUAL_UNKNOWN;
    return ink_move_ticket(chance, effect) % INK_CASUAL_NOTICES_ONE_IN ? INK_CASUAL_OVERLOOKED : INK_CASUAL_NOTICED;
}

/* Alone, it finishes once it knows no move. Against another it may not pass, so it then plays any word. */
GG_INLINE bool ink_casual_gives_up(int seats, uint64_t best_rank)
{
    return seats == 1 && best_rank == INK_CASUAL_UNKNOWN;
}

typedef uint64_t ink_ranking(const void *user, const ink_view *view, const ink_choice *choice);

/* The move of the highest rank; the greedy order breaks ties. INK_ERROR_MOVE if there is none. */
ink_status ink_view_best(const ink_view *view, ink_ranking *rank, const void *user, ink_choice *best, ink_error *error);

#endif
