/* The most that a rack can score from a place, so that a search for the top play can skip most places. */
#include "families/crossword/search.h"

/* Beyond these, looking for anagrams costs more than it saves. */
enum { MOST_KEPT = 1, MOST_BLANKS = 2 };

/* Adds to `count` numbers that are in falling order. */
static void insert(int64_t *numbers, int count, int64_t number)
{
    for (; count && numbers[count - 1] < number; count--)
        numbers[count] = numbers[count - 1];
    numbers[count] = number;
}

void ink_crossword_size_up(const ink_setup *setup, const ink_crossword_rack *rack, crossword_reach *reach)
{
    *reach = (crossword_reach){.rules = crossword_rules_of(setup), .words = setup->words, .count = rack->count};
    for (int letter = 1; letter <= setup->words->alphabet.count; letter++)
        reach->keys[letter] = ink_anagram_key(letter);
    for (int i = 0; i < rack->count; i++) {
        int tile = rack->tiles[i];
        insert(reach->values, i, reach->rules->values[tile]);
        if (tile == INK_CROSSWORD_BLANK) {
            reach->blanks++;
            reach->letters = UINT64_MAX;
        } else {
            reach->letters |= 1ULL << tile;
            reach->key += reach->tile_keys[i - reach->blanks] = reach->keys[tile];
        }
    }
}

/* Whether the tiles of `key` may make a word with so many blanks, which stand for `letter` or later ones. */
static bool may_spell(const crossword_reach *reach, uint64_t key, int blanks, int letter)
{
    if (!blanks)
        return ink_anagram_may_exist(reach->words, key);
    for (; letter <= reach->words->alphabet.count; letter++)
        if (may_spell(reach, key + reach->keys[letter], blanks - 1, letter))
            return true;
    return false;
}

/* Whether `count` tiles of the rack may make a word with those that lie on the board. */
static bool may_lay(const crossword_reach *reach, int count, uint64_t lying)
{
    int kept = reach->count - count;
    if (!lying)
        return reach->spells[count];
    if (kept > MOST_KEPT || reach->blanks > MOST_BLANKS || (kept && reach->blanks))
        return true;
    if (!kept)
        return may_spell(reach, reach->key + lying, reach->blanks, 1);
    for (int i = 0; i < reach->count; i++)
        if (ink_anagram_may_exist(reach->words, reach->key + lying - reach->tile_keys[i]))
            return true;
    return false;
}

/* A play that ends after some tile. */
typedef struct {
    const crossword_square *square; /* of that tile */
    int64_t factor;                 /* of its main word */
    int64_t lying, crossing;        /* the points of the tiles that it passes, and of those that it meets aside */
    uint64_t key;                   /* of the tiles that it passes */
} ending;

/* With the rack's highest values on the weightiest squares. */
static int64_t best_score(const crossword_reach *reach, const ending *endings, int count)
{
    const ending *last = &endings[count];
    int64_t weights[INK_CROSSWORD_MAX_RACK], sum = last->lying * last->factor + last->crossing;
    for (int i = 0; i < count; i++) {
        const crossword_square *square = endings[i + 1].square;
        insert(weights, i, square->letter_factor * (last->factor + (square->is_crossed ? square->word_factor : 0)));
    }
    for (int i = 0; i < count; i++)
        sum += weights[i] * reach->values[i];
    return sum + (count == reach->rules->rack_size ? reach->rules->bonus : 0);
}

/* A longer play never has a lower bound, so only the longest that may be a word is scored. */
int64_t ink_crossword_bound(const crossword_reach *reach, const crossword_start *start)
{
    ending endings[INK_CROSSWORD_MAX_RACK + 1], now = {.factor = 1}; /* by the number of tiles laid */
    int count = 0;
    for (const crossword_square *square = start->first;; square++) {
        if (square->letter) {
            now.lying += square->points;
            now.key += reach->keys[square->letter];
            continue;
        }
        endings[count] = now;
        if (count == reach->count || !square->allowed)
            break;
        count++;
        now.square = square;
        now.factor *= square->word_factor;
        now.crossing += (int64_t)square->points * square->word_factor;
    }
    for (; count > start->lead; count--)
        if (may_lay(reach, count, endings[count].key))
            return best_score(reach, endings, count);
    return -1;
}
