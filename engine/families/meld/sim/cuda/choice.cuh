/* A bot's choice among the words and pairs of a board. Each lane keeps the best that it met, and the warp then takes
 * the best of those, so the order of the search cannot matter. */
#ifndef INK_MELD_CUDA_CHOICE_CUH
#define INK_MELD_CUDA_CHOICE_CUH

#include <type_traits>

#include "move.cuh"
#include "outlook.cuh"
#include "search.cuh"

namespace meld
{

template <class Size> struct choice : move<Size> {
    uint64_t rank;
};

template <class Size> struct __align__(16) found_word
{
    cell_set<Size::CELLS> cells;
    typename Size::score score;
    uint32_t node;
};

struct no_outlook {
};

/* A warp's scratch memory. Without RANKED every bot is greedy, which saves registers. */
template <class Size, bool RANKED>
struct chooser : std::conditional_t<RANKED && Size::IS_OPEN, outlook<Size>, no_outlook> {
    using set = cell_set<Size::CELLS>;
    using points = typename Size::score;

    union {
        stack<Size> waiting;
        set free_by_face[Size::LETTERS];
    };

    /* Few lanes find a word in any one round. Words that are costly to rank wait here until every lane has one. */
    found_word<Size> queue[RANKED ? 2 * LANES : 1];
    meld_tile_care cares[RANKED ? Size::CELLS : 1];

    /* False if the search gave up. */
    __device__ bool choose(const job &work, const scenery<Size> &fixed, board<Size> &tiles, int seat, uint64_t number,
                           int turn, int finale_factor, choice<Size> &best)
    {
        const ink_bot_kind bot = work.bots[seat];
        const ink_level &level = work.levels[seat];
        uint64_t chance = 0, odd = 0;
        set melded = {};
        if (RANKED && (bot == MELD_BOT_CAREFUL || level.care)) {
            odd = weigh(work, fixed, tiles);
            melded = set::where([&](int cell) { return work.rules.sweep && tiles.equal[cell]; });
            if constexpr (RANKED && Size::IS_OPEN)
                this->refresh(tiles);
        }
        if (RANKED && bot != MELD_BOT_CAREFUL)
            chance = ink_turn_chance(work.seed, number, turn);
        auto rank_of = [&](const set &cells, int64_t score, bool is_word, uint32_t node) -> uint64_t {
            if (bot == INK_BOT_GREEDY)
                return 0;
            if (bot != MELD_BOT_CAREFUL) {
                const uint64_t effect = fixed.effect(cells, is_word);
                if (bot == INK_BOT_RANDOM)
                    return ink_move_ticket(chance, effect);
                const int tier = is_word ? work.tiers[node] : 0;
                if (bot == INK_BOT_CASUAL)
                    return ink_casual_rank(chance, effect, tier, cells.count());
                const uint64_t rank = ink_level_glance(level, chance, effect, tier, cells.count());
                if (rank != INK_LEVEL_NOTICED || !level.care)
                    return rank + (rank == INK_LEVEL_NOTICED ? ink_level_worth(level, score, 0) : 0);
            }
            const int64_t later =
                later_worth(work, fixed, tiles, cells, is_word ? cells & melded : set{}, odd, finale_factor);
            return bot == MELD_BOT_CAREFUL ? meld_care_begin(score, 0).rank + later
                                           : INK_LEVEL_NOTICED + ink_level_worth(level, score, later);
        };
        best = {};
        auto consider = [&](const set &cells, points score, bool is_word, uint32_t node) {
            uint64_t rank = RANKED ? rank_of(cells, (int64_t)score * finale_factor, is_word, node) : 0;
            const move<Size> found = move<Size>::of(cells, score, is_word);
            if (rank == best.rank ? found.beats(best) : rank > best.rank)
                best = {found, rank};
        };
        if (!each_word(work, tiles, [&](found_word<Size> word) { consider(word.cells, word.score, true, word.node); }))
            return false;
        if ((RANKED && bot != INK_BOT_GREEDY) || !ballot(best.order > move<Size>::of({}, work.best_pair, false).order))
            each_pair(work.rules, fixed, tiles, [&](const set &cells, int face) {
                consider(cells, meld_pair_score(&work.rules, fixed.values[face]), false, 0);
            });
        agree(best);
        return true;
    }

  private:
    /* Compares the lanes' choices part by part, from the weightiest, among those that are level so far. */
    __device__ static void agree(choice<Size> &best)
    {
        bool running = true;
        if (RANKED)
            best.rank = warp_winner(best.rank, running);
        best.order = warp_winner(best.order, running);
#pragma unroll
        for (int i = set::SLOTS - 1; i >= 0; i--)
            best.cells.bits[i] = warp_winner(best.cells.bits[i], running);
    }

    template <class Visit> __device__ bool each_word(const job &work, board<Size> &tiles, Visit visit)
    {
        int queued = 0;
        auto offer = [&](bool found, const set &cells, points score, uint32_t node) {
            if constexpr (RANKED) {
                assert(queued < LANES);
                uint32_t finders = ballot(found);
                if (found)
                    queue[queued + place_in(finders)] = {cells, score, node};
                queued += __popc(finders);
                __syncwarp();
                if (queued >= LANES) {
                    queued %= LANES; /* as a subtraction, ptxas 13.0 applies it to the address twice */
                    visit(queue[queued + lane()]);
                }
            } else if (found) {
                visit({cells, score, node});
            }
        };
        if (!search<Size, !RANKED, decltype(offer)>(work, tiles, waiting, offer).run())
            return false;
        if (lane() < queued)
            visit(queue[lane()]);
        return true;
    }

    template <class Visit>
    __device__ void each_pair(const meld_rules &rules, const scenery<Size> &fixed, board<Size> &tiles, Visit visit)
    {
        tiles.each_letter([&](int tile) { free_by_face[tile] = {}; });
        __syncwarp();
        set free_cells = set::where([&](int cell) {
            const uint8_t less = tiles.less(fixed, cell);
            return Size::IS_OPEN ? meld_may_pair(&rules, less, tiles.heights[cell]) : meld_is_free(less);
        });
        free_cells.each_own(
            [&](int cell) { atomicOr((uint32_t *)&free_by_face[tiles.faces[cell]] + cell / LANES, 1u << lane()); });
        __syncwarp();
        free_cells.each_own([&](int cell) {
            int face = tiles.faces[cell];
            const uint32_t *others = (const uint32_t *)&free_by_face[face];
#pragma unroll 1
            for (int slot = 0; slot <= cell / LANES; slot++)
                for (uint32_t rest = others[slot] & (slot < cell / LANES ? ~0u : (1u << lane()) - 1); rest;
                     rest &= rest - 1)
                    visit(set::of(cell) | set::of(slot * LANES + __ffs(rest) - 1), face);
        });
        __syncwarp();
    }

    /* Fills `cares`, and returns the letters of which an odd number remain. */
    __device__ uint64_t weigh(const job &work, const scenery<Size> &fixed, board<Size> &tiles)
    {
        uint64_t odd = 0;
        int tiles_left = 0;
        tiles.each_letter([&](int tile) {
            odd |= (uint64_t)ballot(tiles.remaining[tile] & 1) << (tile - lane());
            tiles_left += warp_add(tiles.remaining[tile]);
        });
        tiles.each_cell([&](int cell) {
            if (int face = tiles.faces[cell])
                cares[cell] = meld_care_of_tile(&work.rules, &work.care, face, tiles.heights[cell],
                                                fixed.premiums[cell], tiles.remaining[face], tiles_left);
        });
        __syncwarp();
        return odd;
    }

    __device__ int64_t later_worth(const job &work, const scenery<Size> &fixed, board<Size> &tiles, set taken,
                                   const set &sweeping, uint64_t odd, int finale_factor)
    {
        sweeping.each([&](int cell) { tiles.add_twins(taken, cell); });
        int64_t falls = 0;
        if constexpr (RANKED && Size::IS_OPEN)
            if (work.rules.show_next)
                falls =
                    meld_fall_points(&work.rules, this->foresee(work.rules, fixed, tiles, taken), 1) * finale_factor;
        meld_care_sum sum = meld_care_begin(falls, odd);
        taken.each([&](int cell) { meld_care_take(&sum, cares[cell], tiles.faces[cell]); });
        return meld_care_later(sum.rank);
    }
};

} // namespace meld

#endif
