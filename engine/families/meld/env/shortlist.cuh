/* The best few moves of a position that differ in their effect, which a warp keeps sorted in shared memory.
 *
 * Most moves of a search are worse than the last of a full list, and one comparison in their own lane drops them. The
 * others are inserted one at a time, by all lanes together. The list is then the same in whatever order they came. */
#ifndef INK_MELD_ENV_SHORTLIST_CUH
#define INK_MELD_ENV_SHORTLIST_CUH

#include <cassert>

#include "families/meld/sim/cuda/move.cuh"

namespace meld
{

template <class Size> struct shortlist {
    move<Size> *const moves; /* from the best */
    const int room;
    /* These are the same in every lane. */
    int count = 0;
    typename Size::score least = 0; /* the order that a move needs to get in */

    /* The whole warp calls it, with the move that each lane found. */
    __device__ void enter(bool found, const move<Size> &own)
    {
        for (uint32_t rest = ballot(found & (own.order >= least)); rest; rest &= rest - 1) {
            const int source = __ffs(rest) - 1;
            insert({from_lane(own.order, source), own.cells.of_lane(source)});
        }
    }

  private:
    __device__ void insert(const move<Size> &fresh)
    {
        int place = 0, not_behind = 0;
#pragma unroll 1
        for (int first = 0; first < count; first += LANES) {
            const bool is_held = first + lane() < count;
            const move<Size> held = moves[is_held ? first + lane() : 0];
            place += __popc(ballot(is_held & held.beats(fresh)));
            not_behind += __popc(ballot(is_held & !fresh.beats(held)));
        }
        assert(not_behind - place <= 1);
        /* Moves of one effect have one score, so a repeat is level with the move that it repeats. */
        if (place == room || not_behind > place)
            return;
        count = min(count + 1, room);
#pragma unroll 1
        for (int last = count - 1; last >= place; last -= LANES) {
            const int at = last - lane();
            const move<Size> shifted = at > place ? moves[at - 1] : fresh;
            __syncwarp();
            if (at >= place)
                moves[at] = shifted;
        }
        __syncwarp();
        least = count == room ? moves[room - 1].order : 0;
    }
};

} // namespace meld

#endif
