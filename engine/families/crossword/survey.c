/* Anchors, cross-checks, and the most that a place can score. */
#include <string.h>

#include "families/crossword/search.h"

static void check_crossing(const ink_words *words, crossword_square *square)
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
    const ink_trie_node *child = node ? words->nodes + node->first : NULL;
    for (uint64_t letters = node ? node->tiles : 0; letters; letters &= letters - 1) {
        const ink_trie_node *end = child++;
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

void ink_crossword_survey(const ink_setup *setup, const ink_crossword_board *board, crossword_grids grids)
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
                check_crossing(setup->words, square);
        }
}

/* The rack's highest values on the weightiest squares. */
static int64_t best_fit(const crossword_reach *rack, const crossword_square *const *laid, int count, int64_t factor)
{
    int64_t weights[INK_CROSSWORD_MAX_RACK], sum = 0;
    for (int i = 0; i < count; i++) {
        int64_t weight = laid[i]->letter_factor * (factor + (laid[i]->is_crossed ? laid[i]->word_factor : 0));
        int at = i;
        for (; at && weights[at - 1] < weight; at--)
            weights[at] = weights[at - 1];
        weights[at] = weight;
    }
    for (int i = 0; i < count; i++)
        sum += weights[i] * rack->values[i];
    return sum;
}

/* A longer play never has a lower bound, so only the longest that may be a word is scored. */
int64_t ink_crossword_bound(const crossword_rules *rules, const crossword_reach *rack, const crossword_start *start)
{
    const crossword_square *laid[INK_CROSSWORD_MAX_RACK];
    int64_t lying = 0, crossing = 0, factor = 1, longest_points = 0, longest_factor = 1;
    int count = 0, longest = 0;
    bool passes_tiles = false;
    for (const crossword_square *square = start->first;; square++) {
        if (square->letter) {
            lying += square->points;
            passes_tiles = true;
            continue;
        }
        if (square > start->anchor && (passes_tiles || rack->spells[count])) {
            longest = count;
            longest_factor = factor;
            longest_points = lying * factor + crossing;
        }
        if (count == rack->count || !(square->allowed & rack->letters))
            break;
        laid[count++] = square;
        factor *= square->word_factor;
        crossing += (int64_t)square->points * square->word_factor;
    }
    if (!longest)
        return -1;
    return longest_points + best_fit(rack, laid, longest, longest_factor) +
           (longest == rules->rack_size ? rules->bonus : 0);
}
