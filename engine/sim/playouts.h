/* A family's own fast way to play whole games, on the CPU and on a GPU. The results are those of the ordinary engine.
 */
#ifndef INK_SIM_PLAYOUTS_H
#define INK_SIM_PLAYOUTS_H

#include <ink/sim.h>

#include "sim/tally.h"

/* A GPU works on one batch while the host reads the other. */
enum { INK_BATCH_SLOTS = 2, INK_MOST_BATCH = 1 << 18 };

/* The winner of a game that the GPU gave up. Its `turns` then says how many stages it had counted. */
enum { INK_UNFINISHED = -2 };

GG_INLINE void ink_sim_game_add_turn(ink_sim_game *game, int64_t points)
{
    game->points += points;
    game->trail = points ? ink_trail_add(game->trail, points) : game->trail;
}

struct ink_playouts {
    /* `*plan` stays NULL if these bots need the ordinary engine. It borrows what `setup` and `options` point to. */
    ink_status (*create)(const ink_setup *setup, const ink_sim_options *options, void **plan, ink_error *error);
    void (*destroy)(void *plan);

    /* On any thread. The deal and each turn are stages; the first `counted` of them are left out of `counters`. */
    ink_status (*play)(const void *plan, uint64_t number, int counted, ink_sim_game *result, uint64_t *counters,
                       ink_error *error);

    /* NULL in a build without CUDA. What `collect` gives lasts until its slot is used again. */
    ink_status (*open_device)(void *plan, int device, ink_error *error);
    ink_status (*submit)(void *plan, int slot, uint64_t first, size_t count, ink_error *error);
    ink_status (*collect)(void *plan, int slot, ink_sim_game **games, const uint64_t **counters, ink_error *error);
};

#endif
