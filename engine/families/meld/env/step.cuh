/* The environment's kernel: each warp takes places from a counter and steps their games, with the simulator's board,
 * search and cascade. */
#ifndef INK_MELD_ENV_STEP_CUH
#define INK_MELD_ENV_STEP_CUH

#include "families/meld/env/env.h"
#include "families/meld/sim/cuda/cascade.cuh"
#include "families/meld/sim/cuda/search.cuh"
#include "shortlist.cuh"

namespace meld
{

/* A place's state. The move of each action follows it, with all the cells that it takes. */
template <class Size> struct position {
    board<Size> tiles;
    int64_t points[2];
    int seat;

    __device__ void copy(const position &from)
    {
        static_assert(alignof(position) == sizeof(uint4));
        for (int i = lane(); i < sizeof from / sizeof(uint4); i += LANES)
            ((uint4 *)this)[i] = ((const uint4 *)&from)[i];
        __syncwarp();
    }
};

/* In shared memory. */
template <class Size> struct stepper {
    using set = cell_set<Size::CELLS>;

    position<Size> now;
    stack<Size> waiting;
    uint8_t loose[Size::CELLS]; /* the face of each tile that a pair may take, and else 0 */

    __device__ void step(const job &work, const ink_env_work &env, const scenery<Size> &fixed, uint32_t index,
                         shortlist<Size> best)
    {
        auto &kept = *(position<Size> *)(env.states + (size_t)index * env.state_size);
        auto *actions = (move<Size> *)(&kept + 1);
        ink_env_slot &slot = env.slots[index];
        const bool is_due = ballot(lane() == 0 && ink_env_is_due(&env, index));
        __syncwarp();
        if (is_due) {
            deal(work, fixed, env.seed, slot.number);
        } else {
            now.copy(kept);
            if (slot.has_move)
                play(work, fixed, actions[env.actions[index]]);
        }
        kept.copy(now);
        observe(*(const meld_rules *)env.rules, fixed, env.out.observations + (size_t)index * env.observation_size);
        const bool is_listed = list(work, fixed, best);
        publish(work.rules, env, fixed, index, best, actions);
        if (lane() == 0) {
            slot.failed = !is_listed;
            report(work.rules, env, fixed, index, is_due, best.count);
        }
        __syncwarp();
    }

  private:
    __device__ void deal(const job &work, const scenery<Size> &fixed, uint64_t seed, uint64_t number)
    {
        if (lane() < 2)
            now.points[lane()] = work.openings->points[lane()];
        if (lane() == 0)
            now.seat = 0;
        now.tiles.deal(*work.openings, seed, number);
        now.tiles.refresh(work.rules, fixed);
    }

    __device__ void play(const job &work, const scenery<Size> &fixed, const move<Size> action)
    {
        const int finale_factor = meld_finale_factor(&work.rules, now.tiles.tiles_left());
        const int64_t fallen =
            take_off(work.rules, fixed, now.tiles, action.cells, finale_factor, [](const set &, int, int64_t) {});
        if (lane() == 0) {
            now.points[now.seat] += action.score() * finale_factor + fallen;
            now.seat = work.rules.players - 1 - now.seat;
        }
        __syncwarp();
    }

    /* The kernel may have no number for a cell that never holds a tile, so all are first shown empty. */
    __device__ void observe(const meld_rules &rules, const scenery<Size> &fixed, uint8_t *planes)
    {
        for (int home = lane(); home < rules.board.width * rules.board.height; home += LANES)
            meld_env_show(&rules, home, {}, planes);
        __syncwarp();
        board<Size> &tiles = now.tiles;
        tiles.each_cell([&](int cell) {
            const meld_env_cell seen = {tiles.faces[cell], tiles.equal[cell], tiles.heights[cell],
                                        tiles.less(fixed, cell), tiles.next(cell)};
            loose[cell] = meld_may_pair(&rules, seen.less, seen.height) ? seen.face : 0;
            if (seen.height)
                meld_env_show(&rules, fixed.home(cell), seen, planes);
        });
        __syncwarp();
    }

    /* False if the search gave up. */
    __device__ bool list(const job &work, const scenery<Size> &fixed, shortlist<Size> &best)
    {
        auto offer = [&](bool found, const set &cells, typename Size::score score, uint32_t) {
            best.enter(found, move<Size>::of(cells, score, true));
        };
        if (!search<Size, false, decltype(offer)>(work, now.tiles, waiting, offer).run())
            return false;
        if (best.least > move<Size>::of({}, work.best_pair, false).order)
            return true;
#pragma unroll 1
        for (int cell = 1; cell < Size::CELLS; cell++)
#pragma unroll 1
            for (int face = loose[cell], other = lane(); face && other - lane() < cell; other += LANES)
                best.enter(other < cell && loose[other] == face,
                           move<Size>::of(set::of(cell) | set::of(other),
                                          meld_pair_score(&work.rules, fixed.values[face]), false));
        return true;
    }

    /* A lane an action. */
    __device__ void publish(const meld_rules &rules, const ink_env_work &env, const scenery<Size> &fixed,
                            uint32_t index, const shortlist<Size> &best, move<Size> *actions)
    {
        board<Size> &tiles = now.tiles;
        const int finale_factor = meld_finale_factor(&rules, tiles.tiles_left());
        for (int action = lane(); action < best.count; action += LANES) {
            const move<Size> own = best.moves[action];
            set taken = own.cells;
            if (own.is_word() && rules.sweep)
                own.cells.each([&](int cell) { tiles.add_twins(taken, cell); });
            actions[action] = {own.order, taken};
            float features[INK_ENV_COMMON_FEATURES + MELD_FEATURES] = {(float)(own.score() * finale_factor),
                                                                       (float)own.cells.count(), (float)own.is_word()};
            taken.each([&](int cell) {
                meld_env_take(fixed.values[tiles.faces[cell]], tiles.heights[cell], features + INK_ENV_COMMON_FEATURES);
            });
            float *to = env.out.features + ((size_t)index * env.action_count + action) * env.feature_count;
#pragma unroll
            for (float feature : features)
                *to++ = feature;
            ink_env_allow(&env, index, action);
        }
    }

    __device__ void report(const meld_rules &rules, const ink_env_work &env, const scenery<Size> &fixed, uint32_t index,
                           bool was_dealt, bool has_move)
    {
        int tiles_left = 0, value_left = 0;
        for (int tile = 1; !has_move && tile <= rules.letters; tile++) {
            tiles_left += now.tiles.remaining[tile];
            value_left += now.tiles.remaining[tile] * fixed.values[tile];
        }
        ink_sim_game end;
        meld_end_game(&rules, now.points, tiles_left, value_left, &end);
        ink_env_report(&env, index, was_dealt, has_move, now.seat, end.winner, has_move ? now.points : end.finals);
    }
};

/* Its dynamic shared memory holds a shortlist for each warp. */
template <class Size>
__global__ void __launch_bounds__(LANES *Size::WARPS, Size::BLOCKS)
    step_games(const __grid_constant__ job work, const __grid_constant__ ink_env_work env)
{
    extern __shared__ uint64_t lists[];
    __shared__ scenery<Size> fixed;
    __shared__ stepper<Size> steppers[Size::WARPS];
    fixed.load(work);
    const int warp = own_warp(), room = env.action_count;
    for (uint32_t index; (index = take_next(work.batch.taken)) < env.count;)
        steppers[warp].step(work, env, fixed, index, {(move<Size> *)lists + warp * room, room});
}

} // namespace meld

#endif
