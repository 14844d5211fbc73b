#include "families/meld/meld.h"

static void arrange(meld_state *state, int attempt)
{
    const ink_meld_view *open = &state->open;
    uint32_t stream = (uint32_t)(INK_STREAM_FAMILY + open->shuffles_left * MELD_SHUFFLE_TRIES + attempt);
    ink_random random = ink_random_start(state->seed, state->number, stream);
    meld_bag bag = {{0}, 0};
    for (int cell = 0; cell < open->width * open->height; cell++)
        for (int level = 0; level < open->heights[cell]; level++)
            state->tiles[cell][level] = meld_draw(&bag, open->remaining, &random);
}

ink_status ink_meld_shuffle(const ink_setup *setup, meld_state *state, bool *found, ink_error *error)
{
    /* Trying arrangements is a search, so it makes its maps inline, and all tries share one limit. */
    ink_setup searching = *setup;
    searching.grids = NULL;
    ink_view view = meld_view_of_state(&searching, state);
    int64_t steps = MELD_SEARCH_STEPS;
    *found = false;
    for (int attempt = 0; attempt < MELD_SHUFFLE_TRIES && !*found; attempt++) {
        arrange(state, attempt);
        INK_TRY(ink_meld_refresh(&searching, state, error));
        INK_TRY(ink_meld_has_move(&view, &steps, found, error));
    }
    return INK_OK;
}
