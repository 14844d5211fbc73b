/* The match maps that families and analytics ask gridgpu for. */
#ifndef INK_CORE_MAPS_H
#define INK_CORE_MAPS_H

#include <ink/game.h>

/* An empty cell, which holds 0, gets no bits, and all beyond the edge is empty. `map` has the size of `cells`. */
static inline gg_match_job ink_map_job(const ink_setup *setup, gg_grid cells, gg_test test, uint8_t *map)
{
    gg_match_job job = {.in = cells,
                        .out = gg_grid_host(map, cells.width, cells.height, cells.depth),
                        .options = gg_match_options_default()};
    job.options.test = test;
    job.options.border = GG_BORDER_ZERO;
    job.options.skip_zero = true;
    job.options.path = setup->path;
    return job;
}

#endif
