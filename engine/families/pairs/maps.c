/* Free tiles, read from the match map of the layers. A half-cell holds 1 under a tile and 0 elsewhere, so the `less`
 * map has a quarter's W or E bit where nothing lies beside it. */
#include <stdlib.h>

#include "core/error.h"
#include "core/maps.h"
#include "families/pairs/pairs.h"

typedef struct {
    int width, height;
    uint8_t *filled; /* a slice for each layer */
    uint8_t *less;   /* its match map; NULL if that is worked out inline */
    uint8_t *tops;   /* one slice: the highest layer that fills each half-cell */
} grids;

static int cell_of(const grids *all, ink_pairs_place place, int quarter)
{
    return (place.y + quarter / 2) * all->width + place.x + quarter % 2;
}

static uint8_t less_at(const grids *all, ink_pairs_place place, int quarter)
{
    int slice = place.layer * all->width * all->height;
    if (all->less)
        return all->less[slice + cell_of(all, place, quarter)];
    return gg_match_cell(all->filled + slice, all->width, all->height, place.x + quarter % 2, place.y + quarter / 2,
                         GG_TEST_LESS);
}

static bool has_open_side(const grids *all, ink_pairs_place place)
{
    return (less_at(all, place, 0) & less_at(all, place, 2) & GG_W) ||
           (less_at(all, place, 1) & less_at(all, place, 3) & GG_E);
}

static ink_status make_map(const ink_setup *setup, const grids *all, int depth, ink_error *error)
{
    gg_grid in = gg_grid_host(all->filled, (size_t)all->width, (size_t)all->height, (size_t)depth);
    gg_match_job job = ink_map_job(setup, in, GG_TEST_LESS, all->less);
    gg_error cause;
    if (gg_match(setup->grids, &job.in, &job.out, &job.options, NULL, &cause) != GG_OK)
        return ink_fail_grids(error, &cause);
    return INK_OK;
}

static void read_map(const grids *all, const ink_pairs_layout *layout, pairs_state *state)
{
    state->tiles_left = 0;
    for (int tile = 0; tile < layout->tile_count; tile++) {
        ink_pairs_place place = layout->places[tile];
        int open_quarters = 0;
        for (int quarter = 0; quarter < 4 && state->faces[tile]; quarter++)
            open_quarters += all->tops[cell_of(all, place, quarter)] == place.layer;
        state->tiles_left += state->faces[tile] != 0;
        state->seen[tile] = open_quarters > 0;
        state->free[tile] = open_quarters == 4 && has_open_side(all, place);
    }
}

ink_status ink_pairs_refresh(const ink_setup *setup, pairs_state *state, ink_error *error)
{
    const ink_pairs_layout *layout = &pairs_rules_of(setup)->layout;
    int area = layout->width * layout->height, volume = area * layout->depth;
    uint8_t *cells = calloc((size_t)area + 2 * (size_t)volume, 1);
    if (!cells)
        return ink_fail_memory(error);
    grids all = {layout->width, layout->height, cells + area, setup->grids ? cells + area + volume : NULL, cells};
    for (int tile = 0; tile < layout->tile_count; tile++)
        for (int quarter = 0; quarter < 4 && state->faces[tile]; quarter++) {
            ink_pairs_place place = layout->places[tile];
            all.filled[place.layer * area + cell_of(&all, place, quarter)] = 1;
            all.tops[cell_of(&all, place, quarter)] = place.layer;
        }
    ink_status status = setup->grids ? make_map(setup, &all, layout->depth, error) : INK_OK;
    if (status == INK_OK)
        read_map(&all, layout, state);
    free(cells);
    return status;
}
