/* Crossword's statistics: what they mean, and counting them from a played game. */
#include "families/crossword/crossword.h"

enum { FROM_WORDS, FROM_MELDS, FROM_BONUSES };

enum { PLAYS, WHOLE_RACKS, EXCHANGES, PASSES };

bool ink_crossword_measure(const ink_rules *rules, size_t index, ink_measure *measure)
{
    static const char *const SOURCES[CROSSWORD_SOURCES] = {"words", "melds", "bonuses"};
    static const char *const EVENTS[CROSSWORD_EVENTS] = {"plays", "whole racks", "exchanges", "passes"};
    const ink_crossword_board *board = &((const crossword_rules *)rules->data)->board;
    size_t width = (size_t)board->width, height = (size_t)board->height;
    const ink_measure all[] = {
        {"point_sources", "Where points come from", INK_MEASURE_LIST, .items = CROSSWORD_SOURCES, .labels = SOURCES,
         .counter = CROSSWORD_COUNT_SOURCES, .base = INK_MEASURE_PER_TOTAL, .is_share = true},
        {"moves", "In a game", INK_MEASURE_LIST, .items = CROSSWORD_EVENTS, .labels = EVENTS,
         .counter = CROSSWORD_COUNT_EVENTS},
        {"word_lengths", "Word lengths", INK_MEASURE_NUMBERS, .items = (width > height ? width : height) + 1,
         .counter = CROSSWORD_COUNT_LENGTHS, .base = INK_MEASURE_PER_TOTAL, .is_share = true},
        {"cell_covered", "Games that cover each cell", INK_MEASURE_CELLS, .items = width * height, .width = width,
         .counter = CROSSWORD_COUNT_CELLS, .is_share = true},
    };
    if (index >= sizeof all / sizeof *all)
        return false;
    *measure = all[index];
    return true;
}

static void count_turn(const ink_crossword_events *events, int rack_size, uint64_t *counters)
{
    const ink_crossword_trace *trace = &events->trace;
    uint64_t *sources = counters + CROSSWORD_COUNT_SOURCES, *moves = counters + CROSSWORD_COUNT_EVENTS;
    if (events->play.kind != INK_CROSSWORD_LAY) {
        moves[events->play.kind == INK_CROSSWORD_PASS ? PASSES : EXCHANGES]++;
        return;
    }
    moves[PLAYS]++;
    moves[WHOLE_RACKS] += events->play.count == rack_size;
    sources[FROM_WORDS] += (uint64_t)(trace->score - trace->meld_points - trace->bonus);
    sources[FROM_MELDS] += (uint64_t)trace->meld_points;
    sources[FROM_BONUSES] += (uint64_t)trace->bonus;
    counters[CROSSWORD_COUNT_LENGTHS + trace->words[0].length]++;
    for (int i = 0; i < events->play.count; i++)
        counters[CROSSWORD_COUNT_CELLS + events->play.cells[i]]++;
}

void ink_crossword_count_game(const ink_game *game, uint64_t *counters)
{
    int rack_size = crossword_rules_of(ink_game_view(game, 0)->setup)->rack_size;
    for (size_t i = 0; i < ink_game_turn_count(game); i++)
        count_turn(ink_game_turn(game, i)->events, rack_size, counters);
}
