/* Pairs' statistics. */
#include "families/pairs/pairs.h"

bool ink_pairs_measure(const ink_rules *rules, size_t index, ink_measure *measure)
{
    if (index > 0)
        return false;
    *measure = (ink_measure){"layer_stranded",
                             "Left at the end, by layer",
                             INK_MEASURE_NUMBERS,
                             .items = (size_t)ink_pairs_layout_of(rules)->depth,
                             .counter = PAIRS_COUNT_LAYER_LEFT,
                             .base = INK_MEASURE_PER_COUNTER,
                             .base_counter = PAIRS_COUNT_LAYER_TILES,
                             .is_share = true};
    return true;
}

void ink_pairs_count_game(const ink_game *game, uint64_t *counters)
{
    const ink_view *view = ink_game_view(game, 0);
    const ink_pairs_layout *layout = &pairs_rules_of(view->setup)->layout;
    const ink_pairs_view *end = view->data;
    for (int tile = 0; tile < layout->tile_count; tile++) {
        counters[PAIRS_COUNT_LAYER_TILES + layout->places[tile].layer]++;
        counters[PAIRS_COUNT_LAYER_LEFT + layout->places[tile].layer] += end->present[tile];
    }
}
