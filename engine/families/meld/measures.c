/* Meld's statistics: what they mean, and counting them from a played game. */
#include "families/meld/counters.h"
#include "families/meld/meld.h"

bool ink_meld_measure(const ink_rules *loaded, size_t index, ink_measure *measure)
{
    static const char *const SOURCES[MELD_SOURCES] = {"letters", "melds", "premiums", "pairs", "cascades"};
    static const char *const EVENTS[MELD_EVENTS] = {"words", "pairs", "cascade rounds"};
    const meld_rules *rules = loaded->data;
    size_t letters = (size_t)rules->letters, width = (size_t)rules->board.width;
    size_t cells = width * (size_t)rules->board.height;
    const ink_measure all[] = {
        {"point_sources", "Where points come from", INK_MEASURE_LIST, .items = MELD_SOURCES, .labels = SOURCES,
         .counter = MELD_COUNT_SOURCES, .base = INK_MEASURE_PER_TOTAL, .is_share = true},
        {"moves", "In a game", INK_MEASURE_LIST, .items = MELD_EVENTS, .labels = EVENTS, .counter = MELD_COUNT_EVENTS},
        {"word_lengths", "Word lengths", INK_MEASURE_NUMBERS, .items = INK_MAX_WORD + 1, .counter = MELD_COUNT_LENGTHS,
         .base = INK_MEASURE_PER_TOTAL, .is_share = true},
        {"letter_yield", "Points a tile", INK_MEASURE_LETTERS, .items = letters,
         .counter = MELD_COUNT_LETTER_POINTS + 1, .base = INK_MEASURE_PER_COUNTER,
         .base_counter = MELD_COUNT_LETTER_DEALT + 1},
        {"letter_stranded", "Left at the end", INK_MEASURE_LETTERS, .items = letters,
         .counter = MELD_COUNT_LETTER_LEFT + 1, .base = INK_MEASURE_PER_COUNTER,
         .base_counter = MELD_COUNT_LETTER_DEALT + 1, .is_share = true},
        {"cell_points", "Points made on each cell", INK_MEASURE_CELLS, .items = cells, .width = width,
         .counter = MELD_COUNT_CELL_POINTS},
        {"cell_tiles_left", "Tiles left on each cell", INK_MEASURE_CELLS, .items = cells, .width = width,
         .counter = MELD_COUNT_CELL_LEFT},
    };
    if (index >= sizeof all / sizeof *all)
        return false;
    *measure = all[index];
    return true;
}

static void count_tile(uint64_t *counters, int cell, int face, int64_t points)
{
    counters[MELD_COUNT_LETTER_DEALT + face]++;
    counters[MELD_COUNT_LETTER_POINTS + face] += (uint64_t)points;
    counters[MELD_COUNT_CELL_POINTS + cell] += (uint64_t)points;
}

static void count_word(const ink_meld_trace *trace, uint64_t *counters)
{
    uint64_t *sources = counters + MELD_COUNT_SOURCES;
    counters[MELD_COUNT_EVENTS + MELD_WORDS_PLAYED]++;
    counters[MELD_COUNT_LENGTHS + trace->length]++;
    for (const ink_meld_worth *tile = trace->tiles; tile < trace->tiles + trace->length; tile++) {
        int64_t plain = (int64_t)tile->value * trace->length_factor, melded = plain * tile->twin_factor;
        int64_t points = melded * tile->letter_premium * trace->word_premium;
        sources[MELD_FROM_LETTERS] += (uint64_t)plain;
        sources[MELD_FROM_MELDS] += (uint64_t)(melded - plain);
        sources[MELD_FROM_PREMIUMS] += (uint64_t)(points - melded);
        count_tile(counters, tile->cell, tile->face, points);
    }
    for (int i = 0; i < trace->swept_count; i++)
        count_tile(counters, trace->swept[i], trace->swept_faces[i], 0);
}

static void count_turn(const ink_meld_events *events, uint64_t *counters)
{
    const ink_meld_trace *trace = &events->trace;
    if (events->kind == INK_MELD_WORD)
        count_word(trace, counters);
    if (events->kind == INK_MELD_PAIR) {
        counters[MELD_COUNT_EVENTS + MELD_PAIRS_PLAYED]++;
        counters[MELD_COUNT_SOURCES + MELD_FROM_PAIRS] += (uint64_t)trace->score;
        for (int i = 0; i < 2; i++)
            count_tile(counters, trace->tiles[i].cell, trace->tiles[i].face, (trace->score + i) / 2);
    }
    counters[MELD_COUNT_EVENTS + MELD_CASCADE_ROUNDS] += (uint64_t)events->rounds;
    for (const ink_meld_fall *fall = events->falls; fall < events->falls + events->fall_count; fall++) {
        counters[MELD_COUNT_SOURCES + MELD_FROM_CASCADES] += (uint64_t)fall->points;
        count_tile(counters, fall->cell, fall->face, fall->points);
    }
}

void ink_meld_count_game(const ink_game *game, uint64_t *counters)
{
    for (size_t i = 0; i < ink_game_turn_count(game); i++)
        count_turn(ink_game_turn(game, i)->events, counters);
    const ink_meld_view *end = ink_game_view(game, 0)->data;
    for (int tile = 1; tile <= INK_MAX_LETTERS; tile++) {
        counters[MELD_COUNT_LETTER_DEALT + tile] += end->remaining[tile];
        counters[MELD_COUNT_LETTER_LEFT + tile] += end->remaining[tile];
    }
    for (int cell = 0; cell < end->width * end->height; cell++)
        counters[MELD_COUNT_CELL_LEFT + cell] += end->heights[cell];
}
