/* On the host: the plan's starts and word list, laid out as the kernel reads them. */
#ifndef INK_MELD_CUDA_LAYOUT_CUH
#define INK_MELD_CUDA_LAYOUT_CUH

#include <cstring>

#include "job.cuh"
#include "sizes.cuh"
#include "words/words.h"

namespace meld
{

/* `heights` says which cells have a tile. */
inline void lay_out_steps(const meld_board &board, const uint8_t *heights, bool jump, uint2 *steps)
{
    for (int cell = 0; cell < INK_MELD_MAX_CELLS; cell++)
        for (int way = 0; way < 8; way++) {
            int x = cell % board.width, y = cell / board.width;
            int next = y < board.height ? meld_step(heights, board.width, board.height, jump, x, y, way) : -1;
            ((uint8_t *)&steps[cell])[way] = next < 0 ? cell : next;
        }
}

inline void lay_out_opening(const meld_rules &rules, const meld_start &start, opening &made)
{
    const meld_board &board = start.board;
    made = {};
    lay_out_steps(board, board.heights, rules.jump, made.steps);
    memcpy(made.stacks, board.fixed, sizeof made.stacks);
    memcpy(made.heights, board.heights, sizeof made.heights);
    for (int cell = 0; cell < board.width * board.height; cell++)
        for (int level = 0; level < board.heights[cell]; level++)
            if (!board.fixed[cell][level])
                made.places[made.place_count++] = cell * INK_MELD_MAX_STACK + level;
    for (int tile = 1; tile < 64; tile++)
        made.bag_through[tile] = made.bag_through[tile - 1] + (tile <= rules.letters ? start.counts[tile] : 0);
    made.seat = start.seat;
    made.turns = start.turns;
    memcpy(made.points, start.points, sizeof made.points);
}

/* Until its turn comes, a node's `link` holds where it lies in the word list's own trie. */
template <class Node> void lay_out_trie(const meld_rules &rules, const ink_words &words, Node *nodes, uint8_t *tiers)
{
    static_assert(ROOT_NODE + INK_MAX_TRIE_NODES <= UINT32_MAX >> LINK_CHILD_SHIFT);
    nodes[DEAD_NODE] = nodes[ROOT_NODE] = {};
    int length = 0;
    for (uint32_t at = ROOT_NODE, placed = at + 1, level_end = placed; at < placed; at++) {
        if (at == level_end) {
            level_end = placed;
            length++;
        }
        const ink_trie_node &node = words.nodes[nodes[at].link];
        tiers[at] = node.tier;
        nodes[at].tiles = node.tiles;
        nodes[at].link = placed << LINK_CHILD_SHIFT |
                         (node.tier && length >= rules.min_word ? meld_length_factor(&rules, length) : 0);
        for (int child = 0; child < __builtin_popcountll(node.tiles); child++)
            nodes[placed++].link = node.first + child;
    }
}

inline int most_value(const meld_rules &rules)
{
    int most = 0;
    for (uint16_t value : rules.values)
        most = value > most ? value : most;
    return most;
}

inline bool fits_narrow(const meld_rules &rules, const ink_words &words)
{
    int longest = INK_MAX_WORD;
    while (!words.of_length[longest])
        longest--;
    return rules.board.width * rules.board.height <= narrow::CELLS && rules.letters < narrow::LETTERS &&
           longest * meld_worth(&rules, most_value(rules), 0xff, INK_MELD_TL, 1) <= narrow::MOST_WORTHS;
}

} // namespace meld

#endif
