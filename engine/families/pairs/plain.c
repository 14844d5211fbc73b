/* Pairs as plain rules, for bulk runs, lookahead and the general search, on the CPU and the GPU.
 *
 * Nothing is searched for in a turn. Each tile counts the tiles that block it, so taking one only visits those that it
 * blocked. The free tiles of each class form a chain, and a set of bits tells which chains hold two or more. */
#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "families/pairs/pairs.h"

/* A tile's word, from bit 0 up: its class + 1 (6 bits), the tiles above it (7), to its left (2) and to its right (2),
 * and for a free tile the next of its chain + 1 (11). It is 0 once the tile is gone. */
enum {
    CLASS_BITS = 0x3f,
    ONE_ABOVE = 1 << 6,
    ONE_LEFT = 1 << 13,
    ONE_RIGHT = 1 << 15,
    ABOVE_BITS = ONE_LEFT - ONE_ABOVE,
    LEFT_BITS = 3 * ONE_LEFT,
    RIGHT_BITS = 3 * ONE_RIGHT,
    NEXT_SHIFT = 17,
};

/* One of the rules' `blocks`, from bit 0 up: the blocked tile (10 bits), its quarters that are covered (4), and whether
 * the blocker lies to its left (1) or right (1). */
enum {
    TILE_SHIFT = 10,
    TILE_BITS = INK_PAIRS_MAX_TILES - 1,
    ALL_QUARTERS = 15,
    FROM_LEFT = 1 << 14,
    FROM_RIGHT = 1 << 15
};

typedef pairs_rules plain_rules;

typedef struct {
    uint32_t pairable[2]; /* a bit for each class */
    uint32_t tiles_left;
    uint16_t
        chains[INK_PAIRS_CLASSES]; /* the highest free tile + 1; a chain runs down, so equal boards have equal bytes */
    uint32_t tiles[INK_PAIRS_MAX_TILES];
} plain_state;

#define PLAIN_TABLE ink_pairs_plain
#define PLAIN_ENV ink_pairs_env
#define PLAIN_IS_PACKED
#include <ink/kit/plain.h>

INK_RULES size_t plain_size(const plain_rules *rules)
{
    return offsetof(plain_state, tiles) + (size_t)rules->layout.tile_count * sizeof(uint32_t);
}

INK_RULES void plain_wake(const plain_rules *rules, plain_state *state)
{
    (void)rules, (void)state;
}

/* ---- Chains ---- */

GG_INLINE bool is_free(uint32_t word)
{
    return word && !(word & ABOVE_BITS) && !(word & LEFT_BITS && word & RIGHT_BITS);
}

GG_INLINE uint32_t weight_of(uint32_t block)
{
    return block & FROM_LEFT ? ONE_LEFT : block & FROM_RIGHT ? ONE_RIGHT : ONE_ABOVE;
}

/* A link is a tile + 1, or 0 at the end of a chain. */
GG_INLINE uint32_t link_after(const plain_state *state, uint32_t link)
{
    return state->tiles[link - 1] >> NEXT_SHIFT;
}

/* The link before the place of `link` in a chain, or 0 if that place is its head. */
GG_INLINE uint32_t link_before(const plain_state *state, uint32_t kind, uint32_t link)
{
    uint32_t before = 0;
    for (uint32_t at = state->chains[kind]; at > link; at = link_after(state, at))
        before = at;
    return before;
}

GG_INLINE void relink(plain_state *state, uint32_t kind, uint32_t before, uint32_t link)
{
    if (before)
        state->tiles[before - 1] = (state->tiles[before - 1] & ((1u << NEXT_SHIFT) - 1)) | link << NEXT_SHIFT;
    else
        state->chains[kind] = (uint16_t)link;
    uint32_t head = state->chains[kind], bit = 1u << kind % 32;
    state->pairable[kind / 32] = (state->pairable[kind / 32] & ~bit) | (head && link_after(state, head) ? bit : 0);
}

GG_INLINE void set_free(plain_state *state, uint32_t tile)
{
    uint32_t kind = (state->tiles[tile] & CLASS_BITS) - 1, before = link_before(state, kind, tile + 1);
    state->tiles[tile] |= (before ? link_after(state, before) : state->chains[kind]) << NEXT_SHIFT;
    relink(state, kind, before, tile + 1);
}

GG_INLINE void take(const plain_rules *rules, plain_state *state, uint32_t tile)
{
    uint32_t kind = (state->tiles[tile] & CLASS_BITS) - 1;
    relink(state, kind, link_before(state, kind, tile + 1), link_after(state, tile + 1));
    state->tiles[tile] = 0;
    state->tiles_left--;
    for (uint32_t i = rules->block_starts[tile], end = rules->block_starts[tile + 1]; i < end; i++) {
        uint32_t block = rules->blocks[i], word = state->tiles[block & TILE_BITS];
        if (!word)
            continue;
        state->tiles[block & TILE_BITS] = word - weight_of(block);
        if (!is_free(word) && is_free(word - weight_of(block)))
            set_free(state, block & TILE_BITS);
    }
}

/* Makes the chains, once each tile has its class and its blockers. */
GG_INLINE void chain_free_tiles(const plain_rules *rules, plain_state *state)
{
    state->pairable[0] = state->pairable[1] = state->tiles_left = 0;
    for (int kind = 0; kind < INK_PAIRS_CLASSES; kind++)
        state->chains[kind] = 0;
    for (int tile = 0; tile < rules->layout.tile_count; tile++) {
        state->tiles_left += state->tiles[tile] != 0;
        if (is_free(state->tiles[tile]))
            set_free(state, (uint32_t)tile);
    }
}

/* ---- Dealing ---- */

INK_RULES void plain_deal(const plain_rules *rules, plain_state *state, uint64_t seed, uint64_t number)
{
    int count = rules->layout.tile_count;
    ink_random random = ink_random_start(seed, number, INK_STREAM_DEAL);
    pairs_draw_classes(count, &random, state->tiles);
    pairs_mix(state->tiles, count, &random);
    for (int tile = 0; tile < count; tile++)
        state->tiles[tile] += 1 + rules->blockers[tile];
    chain_free_tiles(rules, state);
}

/* The quarters of each tile that others lie on. It is hidden if that is all four. */
GG_INLINE void find_covered(const plain_rules *rules, const plain_state *state, uint8_t *covered)
{
    memset(covered, 0, (size_t)rules->layout.tile_count);
    for (int tile = rules->layer_starts[1]; tile < rules->layout.tile_count; tile++)
        for (uint32_t i = rules->block_starts[tile]; state->tiles[tile] && i < rules->block_starts[tile + 1]; i++)
            covered[rules->blocks[i] & TILE_BITS] |= rules->blocks[i] >> TILE_SHIFT & ALL_QUARTERS;
}

/* A hidden tile is never free, so the chains stay as they are. */
INK_RULES void plain_fork(const plain_rules *rules, plain_state *state, uint64_t seed, uint64_t number,
                          ink_plain_hidden hidden)
{
    if (hidden == INK_PLAIN_KEEP)
        return;
    int tile_count = rules->layout.tile_count, count = 0;
    uint8_t covered[INK_PAIRS_MAX_TILES];
    find_covered(rules, state, covered);
    uint32_t classes[INK_PAIRS_MAX_TILES];
    uint16_t counts[INK_PAIRS_CLASSES + 1] = {0};
    for (int tile = 0; tile < tile_count; tile++)
        if (state->tiles[tile] && covered[tile] == ALL_QUARTERS)
            counts[classes[count++] = state->tiles[tile] & CLASS_BITS]++;
    for (uint32_t kind = 1, next = 0; hidden == INK_PLAIN_GUESS && kind <= INK_PAIRS_CLASSES; kind++)
        for (int i = 0; i < counts[kind]; i++)
            classes[next++] = kind;
    ink_random random = ink_random_start(seed, number, INK_STREAM_DEAL);
    pairs_mix(classes, count, &random);
    for (int tile = 0, next = 0; next < count; tile++)
        if (state->tiles[tile] && covered[tile] == ALL_QUARTERS)
            state->tiles[tile] = (state->tiles[tile] & ~(uint32_t)CLASS_BITS) | classes[next++];
}

/* ---- Playing ---- */

/* A move holds its higher tile above its lower, both inverted, since greed takes the highest tiles first. */
GG_INLINE uint32_t move_of(uint32_t higher, uint32_t lower)
{
    return (higher ^ TILE_BITS) << TILE_SHIFT | (lower ^ TILE_BITS);
}

GG_INLINE uint32_t tile_of(uint32_t move, int is_higher)
{
    return ~move >> TILE_SHIFT * is_higher & TILE_BITS;
}

enum { WORTH_BELOW = 3, WORTH_BESIDE = 1, WORTH_SAFE = 10000 };

/* A tile is worth taking for those below it, and for the row that it closes. No face counts. */
GG_INLINE int32_t tile_worth(const plain_rules *rules, const plain_state *state, uint32_t tile)
{
    int32_t worth = 0;
    for (uint32_t at = tile, side = FROM_LEFT | FROM_RIGHT, next;; at = next) {
        next = at;
        for (uint32_t i = rules->block_starts[at], end = rules->block_starts[at + 1]; i < end; i++) {
            uint32_t block = rules->blocks[i];
            if (!state->tiles[block & TILE_BITS])
                continue;
            if (block & side) {
                side = block & (FROM_LEFT | FROM_RIGHT);
                next = block & TILE_BITS;
            }
            worth += block & side ? WORTH_BESIDE : at == tile && weight_of(block) == ONE_ABOVE ? WORTH_BELOW : 0;
        }
        if (next == at)
            return worth;
    }
}

/* A bit for each class that has a tile which is not free, as a player can tell by counting. */
GG_INLINE uint64_t risky_classes(const plain_rules *rules, const plain_state *state)
{
    uint64_t classes = 0;
    for (int tile = 0; tile < rules->layout.tile_count; tile++)
        classes |= (uint64_t)!is_free(state->tiles[tile]) << (state->tiles[tile] & CLASS_BITS);
    return classes >> 1;
}

/* What a level sees in a pair. One whose class is all free can do no harm, so it comes first. */
GG_INLINE int32_t later_worth(const plain_rules *rules, const plain_state *state, uint64_t risky, uint32_t one,
                              uint32_t other)
{
    bool is_risky = risky >> ((state->tiles[one] & CLASS_BITS) - 1) & 1;
    return INK_CARE_POINT * (is_risky ? tile_worth(rules, state, one) + tile_worth(rules, state, other) : WORTH_SAFE);
}

INK_RULES void plain_moves(const plain_rules *rules, plain_state *state, plain_offers *offers)
{
    const uint64_t risky = offers->level.care ? risky_classes(rules, state) : 0;
    for (uint64_t rest = (uint64_t)state->pairable[1] << 32 | state->pairable[0]; rest; rest &= rest - 1)
        for (uint32_t high = state->chains[ink_lowest_bit(rest)], next; (next = link_after(state, high)) != 0;
             high = next)
            for (uint32_t low = next; low; low = link_after(state, low))
                plain_offer_with_care(offers, move_of(high - 1, low - 1), PAIRS_POINTS,
                                      offers->level.care ? later_worth(rules, state, risky, high - 1, low - 1) : 0);
}

INK_RULES uint64_t plain_effect(uint32_t move)
{
    return pairs_effect(tile_of(move, 0), tile_of(move, 1));
}

INK_RULES int64_t plain_play(const plain_rules *rules, plain_state *state, uint32_t move, uint64_t *counters)
{
    (void)counters;
    for (int which = 0; which < 2; which++)
        take(rules, state, tile_of(move, which));
    return PAIRS_POINTS;
}

INK_RULES void plain_count_end(const plain_rules *rules, plain_state *state, uint64_t *counters)
{
    for (int layer = 0; layer < rules->layout.depth; layer++) {
        int left = 0;
        for (int tile = rules->layer_starts[layer]; tile < rules->layer_starts[layer + 1]; tile++)
            left += state->tiles[tile] != 0;
        ink_count(counters, PAIRS_COUNT_LAYER_TILES + layer,
                  rules->layer_starts[layer + 1] - rules->layer_starts[layer]);
        if (left)
            ink_count(counters, PAIRS_COUNT_LAYER_LEFT + layer, left);
    }
}

INK_RULES ink_plain_standing plain_stand(const plain_rules *rules, const plain_state *state)
{
    ink_plain_standing standing = {1, 0, (rules->layout.tile_count - (int)state->tiles_left) / 2, 0,
                                   (int)state->tiles_left / 2};
    return standing;
}

INK_RULES void plain_judge(const plain_rules *rules, plain_state *state, ink_plain_result *result)
{
    result->winner = state->tiles_left ? -1 : 0;
    result->tiles_left = (int)state->tiles_left;
    result->finals[0] = plain_stand(rules, state).turns * PAIRS_POINTS;
}

/* All positions that are ranked together have the same points, and the one with the fewest blocks has the most left to
 * try. */
INK_RULES int64_t plain_estimate(const plain_rules *rules, plain_state *state)
{
    int blocks = 0;
    for (int tile = 0; tile < rules->layout.tile_count; tile++)
        blocks += (state->tiles[tile] && !is_free(state->tiles[tile])) + (state->tiles[tile] & ABOVE_BITS) / ONE_ABOVE;
    return -blocks;
}

/* ---- The environment ---- */

/* Pairs are numbered by their higher tile and then their lower: (1, 0), (2, 0), (2, 1), (3, 0) and so on. */
INK_RULES uint32_t plain_action_of(const plain_rules *rules, uint32_t move)
{
    (void)rules;
    return tile_of(move, 1) * (tile_of(move, 1) - 1) / 2 + tile_of(move, 0);
}

/* A float holds the root closely enough that it never rounds up to the next tile. */
INK_RULES uint32_t plain_move_of(const plain_rules *rules, uint32_t action)
{
    (void)rules;
    uint32_t higher = (uint32_t)((1 + sqrtf((float)(8 * action + 1))) / 2);
    return move_of(higher, action - higher * (higher - 1) / 2);
}

/* Writes the first `count` of eight cells, from the lowest byte. A GPU thread pays as much for one as for all. */
GG_INLINE void put_cells(uint8_t *to, uint64_t cells, int count)
{
    if (count == 8 && (uintptr_t)to % 8 == 0)
        memcpy(__builtin_assume_aligned(to, 8), &cells, 8);
    else
        for (int i = 0; i < count; i++)
            to[i] = (uint8_t)(cells >> 8 * i);
}

/* A plane is one row, with a cell for each tile of the layout. `open` has the bits of the `less` map that the rules
 * read: GG_W and GG_E where no tile touches that side. */
INK_RULES void plain_observe(const plain_rules *rules, plain_state *state, uint8_t *planes)
{
    int count = rules->layout.tile_count;
    uint8_t covered[INK_PAIRS_MAX_TILES];
    find_covered(rules, state, covered);
    for (int first = 0; first < count; first += 8) {
        int run = count - first < 8 ? count - first : 8;
        uint64_t seen[4] = {0};
        for (int tile = first + run - 1; tile >= first; tile--) {
            uint32_t word = state->tiles[tile];
            seen[0] = seen[0] << 8 | (covered[tile] == ALL_QUARTERS ? 0 : word & CLASS_BITS);
            seen[1] = seen[1] << 8 | (word ? (word & LEFT_BITS ? 0 : GG_W) | (word & RIGHT_BITS ? 0 : GG_E) : 0);
            seen[2] = seen[2] << 8 | (word != 0);
            seen[3] = seen[3] << 8 | is_free(word);
        }
        for (int plane = 0; plane < 4; plane++)
            put_cells(planes + plane * count + first, seen[plane], run);
    }
}

/* ---- The host's side ---- */
#ifndef __CUDACC__

static void plain_describe(const plain_rules *rules, ink_env_shape *shape)
{
    uint32_t count = (uint32_t)rules->layout.tile_count;
    *shape = (ink_env_shape){.height = 1,
                             .width = count,
                             .actions = count * (count - 1) / 2,
                             .plane_names = {"classes", "open", "present", "free"}};
}

static uint32_t block_between(ink_pairs_place blocker, ink_pairs_place blocked)
{
    int dx = blocker.x - blocked.x, dy = blocker.y - blocked.y;
    if (abs(dy) < 2 && blocker.layer == blocked.layer && abs(dx) == 2)
        return dx < 0 ? FROM_LEFT : FROM_RIGHT;
    if (abs(dy) >= 2 || abs(dx) >= 2 || blocker.layer <= blocked.layer)
        return 0;
    uint32_t columns = dx < 0 ? 0x5 : dx > 0 ? 0xa : ALL_QUARTERS, rows = dy < 0 ? 0x3 : dy > 0 ? 0xc : ALL_QUARTERS;
    return (columns & rows) << TILE_SHIFT;
}

void ink_pairs_find_blocks(pairs_rules *rules)
{
    const ink_pairs_layout *layout = &rules->layout;
    uint32_t count = 0;
    for (int tile = 0; tile < layout->tile_count; tile++) {
        for (int other = 0; other < layout->tile_count; other++) {
            uint32_t block = block_between(layout->places[tile], layout->places[other]);
            if (!block)
                continue;
            /* Tiles of one layer do not overlap, so a tile blocks at most four in each. */
            assert(count < sizeof rules->blocks / sizeof *rules->blocks);
            rules->blocks[count++] = (uint16_t)(block | (uint32_t)other);
            rules->blockers[other] += weight_of(block);
        }
        rules->block_starts[tile + 1] = count;
        for (int layer = layout->places[tile].layer; layer < INK_PAIRS_MAX_LAYERS; layer++)
            rules->layer_starts[layer + 1]++;
    }
}

static void plain_enter(const plain_rules *rules, const void *family_state, plain_state *state)
{
    const uint8_t *faces = ((const pairs_state *)family_state)->faces;
    for (int tile = 0; tile < rules->layout.tile_count; tile++)
        state->tiles[tile] = faces[tile] ? 1 + (uint32_t)pairs_class_of(faces[tile]) : 0;
    for (int tile = 0; tile < rules->layout.tile_count; tile++)
        for (uint32_t i = rules->block_starts[tile]; faces[tile] && i < rules->block_starts[tile + 1]; i++)
            if (faces[rules->blocks[i] & TILE_BITS])
                state->tiles[rules->blocks[i] & TILE_BITS] += weight_of(rules->blocks[i]);
    chain_free_tiles(rules, state);
}

const ink_level ink_pairs_levels[INK_LEVELS] = {
    {.sight = 60, .care = INK_FULL_CARE},  {.sight = 170, .care = INK_FULL_CARE},
    {.sight = 260, .care = INK_FULL_CARE}, {.sight = 350, .care = INK_FULL_CARE},
    {.sight = 470, .care = INK_FULL_CARE}, {.sight = 620, .care = INK_FULL_CARE},
    {.sight = 800, .care = INK_FULL_CARE}, {.sight = INK_FULL_SIGHT, .care = INK_FULL_CARE},
};

static ink_move plain_write_move(uint32_t move)
{
    return ink_pairs_pair((int)tile_of(move, 0), (int)tile_of(move, 1));
}

static uint32_t plain_read_move(const ink_move *move)
{
    return ink_pairs_move_kind(move) == INK_PAIRS_PAIR
               ? move_of((uint32_t)ink_pairs_move_tile(move, 1), (uint32_t)ink_pairs_move_tile(move, 0))
               : INK_PLAIN_NO_MOVE;
}

#endif
