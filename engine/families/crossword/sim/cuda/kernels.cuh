/* The kernels. Each warp takes games, or the expert's trials, from a counter and plays them whole. */
#ifndef INK_CROSSWORD_CUDA_KERNELS_CUH
#define INK_CROSSWORD_CUDA_KERNELS_CUH

#include "families/crossword/counters.h"
#include "game.cuh"

namespace crossword
{

using plain_build = build<CROSSWORD_NARROW_SIDE, CROSSWORD_NARROW_RACK, CROSSWORD_NARROW_BAG, false, 4, 6>;
using narrow_build = build<CROSSWORD_NARROW_SIDE, CROSSWORD_NARROW_RACK, CROSSWORD_NARROW_BAG, true, 4, 5>;
using wide_build = build<INK_CROSSWORD_MAX_SIDE, CROSSWORD_GPU_RACK, INK_CROSSWORD_MAX_TILES, true, 2, 6>;

/* A game's statistics. None reaches the counters before the game ends, so one that is given up leaves no trace. */
template <class Size> struct chronicle {
    /* A lane has the tile of its own letter, the words of its own length, and the moves of its own kind. */
    crossword_tile_story story = {};
    int words = 0, events = 0;
    uint64_t trail = 0;
    int64_t meld_points = 0;

    __device__ void add_move(const job &work, const game<Size> &now)
    {
        const crossword_move &move = now.best.move;
        const int used = __popc(now.rack.slots_of[lane()] & move.slots);
        story.held += __popc(now.rack.slots_of[lane()]);
        story.drawn[now.seat] += used; /* a tile is counted when it leaves the rack, or at the end */
        story.laid += move.length ? used : 0;
        story.scored += used * move.score;
        words += move.length && move.length == lane();
        events += lane() == (move.length ? CROSSWORD_PLAYS : move.slots ? CROSSWORD_EXCHANGES : CROSSWORD_PASSES);
        events += lane() == CROSSWORD_WHOLE_RACKS && move.length && __popc(move.slots) == work.rack_size;
        trail = move.score ? ink_trail_add(trail, move.score) : trail;
        if constexpr (Size::GENERAL)
            meld_points += move.meld_points;
    }

    __device__ ink_sim_game close(const job &work, const scenery<Size> &fixed, const game<Size> &ended,
                                  uint32_t opening, uint64_t number)
    {
        const crossword_opening &from = work.openings[opening];
        uint64_t *counters = work.launch.counters + (uint32_t)number % INK_GROUPS * CROSSWORD_COUNTERS;
        ink_sim_game result = {number, trail};
        ended.find_finals(work, result.finals);
        result.winner = crossword_sole_leader(work.seats, result.finals);
        result.turns = from.layings + from_lane(events, CROSSWORD_PLAYS);
        int32_t all_drawn[INK_MAX_SEATS], on_racks = 0;
        for (int seat = 0; seat < work.seats; seat++) {
            int kept = __popc(ended.rack.own_slots(fixed, ended.supply.racks[seat]));
            on_racks += kept;
            all_drawn[seat] = warp_add(story.drawn[seat] += kept);
            result.points += ended.points[seat] - from.points[seat];
        }
        result.tiles_left = ended.supply.count + warp_add(on_racks);
        crossword_count_tile(counters, lane() ? fixed.tiles[lane()] - 1 : work.letter_count, &story, all_drawn,
                             result.finals, work.seats);
        int64_t bonuses = (int64_t)from_lane(events, CROSSWORD_WHOLE_RACKS) * work.bonus;
        if (lane() < CROSSWORD_SOURCES)
            ink_count(counters, CROSSWORD_COUNT_SOURCES + lane(),
                      lane() == CROSSWORD_FROM_WORDS   ? result.points - meld_points - bonuses
                      : lane() == CROSSWORD_FROM_MELDS ? meld_points
                                                       : bonuses);
        if (events)
            ink_count(counters, CROSSWORD_COUNT_EVENTS + lane(), events);
        if (words)
            ink_count(counters, CROSSWORD_COUNT_LENGTHS + lane(), words);
        const board<Size> &before = ((const board<Size> *)work.boards)[opening];
        for (int row = 0; row < work.height; row++)
            if ((ended.grid.taken[row] ^ before.taken[row]) >> lane() & 1)
                ink_count(counters, CROSSWORD_COUNT_CELLS + row * work.width + lane(), 1);
        return result;
    }
};

__device__ inline bool is_past(uint64_t deadline)
{
    return ballot(ink_device_nanoseconds() > deadline);
}

template <class Size> __device__ __noinline__ void note_turn(const game<Size> &now, crossword_notes &notes)
{
    const crossword_move &move = now.best.move;
    if (lane() == 0 && now.turn < CROSSWORD_NOTED_TURNS && (!now.turn || now.supply.count >= now.rack.count))
        notes.turns[now.turn] = {*(const uint64_t *)now.supply.racks[now.seat], move.slots ? now.best.grade : 0,
                                 move.length ? __popc(move.slots) : 0};
    __syncwarp();
}

template <class Size>
__device__ ink_sim_game play_game(const job &work, const scenery<Size> &fixed, game<Size> &own, uint64_t number,
                                  uint64_t deadline)
{
    const crossword_lead_in &lead_in = work.lead_ins[work.lead_in_count == 1 ? 0 : number % work.lead_in_count];
    own.begin(work, lead_in.opening, work.seed, work.shares_numbers ? number / work.lead_in_count : number);
    chronicle<Size> events;
    do {
        const crossword_move *given = lead_in.has_move && !own.turn ? &lead_in.move : nullptr;
        if (is_past(deadline) || !own.choose(work, fixed, given, work.bots[own.seat], work.leaves[own.seat])) {
            ink_sim_game given_up = {number};
            given_up.winner = INK_UNFINISHED;
            return given_up;
        }
        if (work.notes)
            note_turn(own, work.notes[number - work.launch.first]);
        events.add_move(work, own);
        own.play_best(work, fixed);
    } while (!own.is_over(work));
    return events.close(work, fixed, own, lead_in.opening, number);
}

template <class Size>
__global__ void __launch_bounds__(LANES *Size::WARPS, Size::BLOCKS) play_games(const __grid_constant__ job work)
{
    __shared__ scenery<Size> fixed;
    __shared__ game<Size> games[Size::WARPS];
    const uint64_t deadline = ink_device_nanoseconds() + work.launch.nanoseconds;
    fixed.load(work);
    /* A broadcast tells the compiler that the index is the same in every lane. */
    game<Size> &own = games[own_warp()];
    for (uint32_t index; (index = take_next(work.launch.taken)) < work.launch.count;) {
        ink_sim_game result = play_game(work, fixed, own, work.launch.first + index, deadline);
        if (lane() == 0)
            work.launch.games[index] = result;
    }
}

/* As run_trial in bots/expert.c. False if it is given up. */
template <class Size>
__device__ bool run_trial(const job &work, const scenery<Size> &fixed, game<Size> &own, const crossword_trials &trials,
                          const crossword_move &candidate, uint64_t deadline, int64_t &value)
{
    int32_t own_kept = 0; /* of the seat of this lane's number */
    do {
        if (is_past(deadline) ||
            !own.choose(work, fixed, own.turn ? nullptr : &candidate, CROSSWORD_BOT_CAREFUL, work.leaves[trials.seat]))
            return false;
        if (own.turn && lane() == own.seat)
            own_kept = own.best.move.slots ? own.best.grade - CROSSWORD_POINT * own.best.move.score : 0;
        own.play_best(work, fixed);
    } while (own.turn <= trials.plies && !own.is_over(work));
    int64_t finals[INK_MAX_SEATS];
    int32_t kept[INK_MAX_SEATS];
    for (int seat = 0; seat < INK_MAX_SEATS; seat++)
        kept[seat] = from_lane(own_kept, seat);
    if (own.is_over(work))
        own.find_finals(work, finals);
    value = crossword_trial_value(&trials, own.is_over(work) ? finals : own.points, kept, own.is_over(work));
    return true;
}

template <class Size>
__global__ void __launch_bounds__(LANES *Size::WARPS, Size::BLOCKS)
    run_trials(const __grid_constant__ job work, crossword_panel *panel)
{
    __shared__ scenery<Size> fixed;
    __shared__ game<Size> games[Size::WARPS];
    const uint64_t deadline = ink_device_nanoseconds() + work.launch.nanoseconds;
    fixed.load(work);
    game<Size> &own = games[own_warp()];
    for (uint32_t index; (index = take_next(work.launch.taken)) < work.launch.count;) {
        int asked = 0;
        while (index >= panel->questions[asked].end)
            asked++;
        const auto &question = panel->questions[asked];
        const uint32_t place = question.end - 1 - index, candidate = place % question.count;
        own.begin(work, asked, question.trials.seed, question.trials.first + place / question.count);
        int64_t value;
        bool is_done = run_trial(work, fixed, own, question.trials, question.candidates[candidate], deadline, value);
        if (lane() == 0 && is_done)
            ink_count((uint64_t *)panel->verdicts[asked].sums, candidate, value);
        else if (lane() == 0)
            panel->verdicts[asked].is_given_up[candidate] = true;
    }
}

/* A warp works out the board of each opening, which its games then only copy. */
template <class Size> __global__ void set_up_boards(const __grid_constant__ job work, uint32_t count)
{
    __shared__ scenery<Size> fixed;
    __shared__ board<Size> grids[Size::WARPS];
    fixed.load(work);
    uint32_t opening = blockIdx.x * Size::WARPS + threadIdx.y;
    if (opening >= count)
        return;
    grids[threadIdx.y].set_up(work, fixed, work.openings[opening].tiles);
    ((board<Size> *)work.boards)[opening].copy(grids[threadIdx.y]);
}

} // namespace crossword

#endif
