/* The kernel: each warp takes games from a counter and plays them whole, from the deal to the statistics. */
#ifndef INK_MELD_CUDA_GAME_CUH
#define INK_MELD_CUDA_GAME_CUH

#include <ink/playouts.h>

#include "cascade.cuh"
#include "choice.cuh"
#include "families/meld/counters.h"

namespace meld
{

/* All in shared memory, which leaves the registers to the search. Only lane 0 writes the last four. */
template <class Size, bool RANKED> struct game {
    using set = cell_set<Size::CELLS>;

    board<Size> tiles;
    chooser<Size, RANKED> bots;
    ink_sim_game result;
    int64_t points[2];
    int seat;
    uint64_t deadline;

    __device__ void play(const job &work, const scenery<Size> &fixed, uint64_t number)
    {
        const meld_rules &rules = work.rules;
        begin(work, number);
        tiles.refresh(rules, fixed);
        for (int turn = 0;; turn++) {
            choice<Size> move;
            const int mover = RANKED ? __shfl_sync(~0u, seat, 0) : 0;
            const int finale_factor = Size::IS_OPEN ? meld_finale_factor(&rules, tiles.tiles_left()) : 1;
            if (__any_sync(~0u, ink_device_nanoseconds() > deadline) ||
                !bots.choose(work, fixed, tiles, mover, result.number, turn, finale_factor, move))
                return give_up(work, turn + 1);
            if (!move.order || (RANKED && meld_gives_up(work.bots[mover], rules.players, move.rank)))
                return end(work, fixed);
            const set lost = move.is_word() ? take_word(work, fixed, move, finale_factor)
                                            : take_pair(work, fixed, move, finale_factor);
            const int64_t made = move.score() * finale_factor + play_cascade(work, fixed, lost, finale_factor);
            if (lane() == 0) {
                ink_sim_game_add_turn(&result, made);
                result.turns++;
                points[seat] += made;
                seat = rules.players - 1 - seat;
            }
            __syncwarp();
        }
    }

  private:
    __device__ uint64_t *counters(const job &work) const
    {
        return work.batch.counters + (uint32_t)result.number % INK_GROUPS * MELD_COUNTERS;
    }

    __device__ void begin(const job &work, uint64_t number)
    {
        const opening &start = work.openings[work.opening_count == 1 ? 0 : number % work.opening_count];
        if (lane() == 0) {
            result = {};
            result.number = number;
            result.turns = start.turns;
            points[0] = start.points[0];
            points[1] = start.points[1];
            seat = start.seat;
        }
        tiles.deal(start, work.seed, number);
        tiles.each_letter([&](int tile) {
            if (tiles.remaining[tile])
                ink_count(counters(work), MELD_COUNT_LETTER_DEALT + tile, tiles.remaining[tile]);
        });
    }

    /* These two count a move, and return the cells that lose a tile. */
    __device__ set take_word(const job &work, const scenery<Size> &fixed, const choice<Size> &word, int finale_factor)
    {
        const meld_rules &rules = work.rules;
        uint32_t premium = 1, values = 0, melded = 0;
        set lost = word.cells;
        word.cells.each_own([&](int cell) {
            int value = fixed.values[tiles.faces[cell]];
            premium = max(premium, (uint32_t)meld_word_premium(fixed.premiums[cell], tiles.heights[cell]));
            values += value;
            melded += value * meld_twin_factor(&rules, tiles.equal[cell]);
            if (rules.sweep)
                tiles.add_twins(lost, cell);
        });
        premium = warp_max(premium);
        values = warp_add(values);
        melded = warp_add(melded);
        int length = word.cells.count(), factor = meld_length_factor(&rules, length) * finale_factor;
        word.cells.each_own([&](int cell) {
            int face = tiles.faces[cell];
            int worth =
                meld_worth(&rules, fixed.values[face], tiles.equal[cell], fixed.premiums[cell], tiles.heights[cell]);
            meld_count_tile(counters(work), fixed.home(cell), face, meld_scaled_score(worth, premium, factor));
        });
        if (lane() == 0)
            meld_count_word(counters(work), length, factor, values, melded, word.score() * finale_factor);
        return lost.joined();
    }

    __device__ set take_pair(const job &work, const scenery<Size> &fixed, const choice<Size> &pair, int finale_factor)
    {
        if (lane() == 0) {
            int taken = 0;
            pair.cells.each([&](int cell) {
                meld_count_tile(counters(work), fixed.home(cell), tiles.faces[cell],
                                meld_pair_share(pair.score() * finale_factor, taken++));
            });
            meld_count_pair(counters(work), pair.score() * finale_factor);
        }
        return pair.cells;
    }

    __device__ int64_t play_cascade(const job &work, const scenery<Size> &fixed, const set &lost, int finale_factor)
    {
        return take_off(work.rules, fixed, tiles, lost, finale_factor, [&](const set &cells, int round, int64_t made) {
            cells.each_own([&](int cell) {
                const int face = tiles.faces[cell];
                meld_count_tile(counters(work), fixed.home(cell), face,
                                meld_fall_points(&work.rules, fixed.values[face], round) * finale_factor);
            });
            if (lane() == 0)
                meld_count_cascades(counters(work), 1, made);
        });
    }

    __device__ void end(const job &work, const scenery<Size> &fixed)
    {
        uint32_t tiles_left = 0, value_left = 0;
        tiles.each_letter([&](int tile) {
            tiles_left += tiles.remaining[tile];
            value_left += tiles.remaining[tile] * fixed.values[tile];
            if (tiles.remaining[tile])
                ink_count(counters(work), MELD_COUNT_LETTER_LEFT + tile, tiles.remaining[tile]);
        });
        tiles.each_cell([&](int cell) {
            if (tiles.heights[cell])
                ink_count(counters(work), MELD_COUNT_CELL_LEFT + fixed.home(cell), tiles.heights[cell]);
        });
        tiles_left = warp_add(tiles_left);
        value_left = warp_add(value_left);
        __syncwarp();
        if (lane() == 0) {
            meld_end_game(&work.rules, points, tiles_left, value_left, &result);
            work.batch.games[result.number - work.batch.first] = result;
        }
    }

    __device__ void give_up(const job &work, int stages_counted)
    {
        if (lane() == 0) {
            result.winner = INK_UNFINISHED;
            result.turns = stages_counted;
            work.batch.games[result.number - work.batch.first] = result;
        }
    }
};

#if __CUDA_ARCH__ == 750
constexpr bool FEWER_THREADS = true; /* a multiprocessor holds only 1,024 */
#else
constexpr bool FEWER_THREADS = false;
#endif

template <class Size, bool RANKED>
__global__ void __launch_bounds__(LANES *Size::WARPS, RANKED || FEWER_THREADS ? Size::BLOCKS * 4 / 5 : Size::BLOCKS)
    play_games(const __grid_constant__ job work)
{
    __shared__ scenery<Size> fixed;
    __shared__ game<Size, RANKED> games[Size::WARPS];
    fixed.load(work);
    game<Size, RANKED> &own = games[own_warp()];
    if (lane() == 0)
        own.deadline = ink_device_nanoseconds() + work.batch.nanoseconds;
    __syncwarp();
    for (uint32_t index; (index = take_next(work.batch.taken)) < work.batch.count;) {
        own.play(work, fixed, work.batch.first + index);
        __syncwarp();
    }
}

} // namespace meld

#endif
