/* Anchors and cross-checks. */
#include <string.h>

#include "families/crossword/search.h"

static void check_crossing(const ink_words *words, uint64_t playable, crossword_square *square)
{
    const crossword_square *above = square;
    while ((above - CROSSWORD_STRIDE)->letter)
        above -= CROSSWORD_STRIDE;
    const ink_trie_node *node = words->nodes;
    for (; above < square; above += CROSSWORD_STRIDE) {
        square->points += above->points;
        node = node ? ink_trie_child(words, node, above->letter) : NULL;
    }
    for (const crossword_square *below = square + CROSSWORD_STRIDE; below->letter; below += CROSSWORD_STRIDE)
        square->points += below->points;
    square->allowed = square->everyday = 0;
    for (uint64_t letters = node ? node->tiles & playable : 0; letters; letters &= letters - 1) {
        const ink_trie_node *end = ink_trie_child(words, node, __builtin_ctzll(letters));
        for (const crossword_square *below = square + CROSSWORD_STRIDE; end && below->letter; below += CROSSWORD_STRIDE)
            end = ink_trie_child(words, end, below->letter);
        if (!end || !end->tier)
            continue;
        uint64_t bit = letters & -letters;
        square->allowed |= bit;
        square->everyday |= end->tier == INK_TIER_EVERYDAY ? bit : 0;
        square->rare |= end->tier == INK_TIER_RARE ? bit : 0;
    }
}

void ink_crossword_survey(const ink_setup *setup, const ink_crossword_board *board, uint64_t playable,
                          crossword_grids grids)
{
    const crossword_rules *rules = crossword_rules_of(setup);
    memset(grids, 0, sizeof(crossword_grids));
    for (int y = 0, cell = 0; y < board->height; y++)
        for (int x = 0; x < board->width; x++, cell++) {
            int tile = board->tiles[cell];
            crossword_square square = {
                .allowed = tile ? 0 : UINT64_MAX,
                .everyday = UINT64_MAX,
                .points = rules->values[tile],
                .cell = (uint16_t)cell,
                .letter = tile & INK_CROSSWORD_LETTER,
                .letter_factor = (uint8_t)crossword_letter_factor(board->premiums[cell]),
                .word_factor = (uint8_t)crossword_word_factor(board->premiums[cell]),
            };
            grids[0][(y + 1) * CROSSWORD_STRIDE + x + 1] = square;
            grids[1][(x + 1) * CROSSWORD_STRIDE + y + 1] = square;
        }
    for (int down = 0; down < 2; down++)
        for (crossword_square *square = grids[down]; square < grids[down] + CROSSWORD_SQUARES; square++) {
            if (!square->allowed)
                continue;
            square->is_crossed = square[-CROSSWORD_STRIDE].letter || square[CROSSWORD_STRIDE].letter;
            square->is_anchor =
                square->is_crossed || square[-1].letter || square[1].letter || square->cell == board->start;
            if (square->is_crossed)
                check_crossing(setup->words, playable, square);
        }
}
