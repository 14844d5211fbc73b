/* A word or a pair as a warp keeps it. */
#ifndef INK_MELD_CUDA_MOVE_CUH
#define INK_MELD_CUDA_MOVE_CUH

#include "warp.cuh"

namespace meld
{

template <class Size> struct move {
    using points = typename Size::score;

    points order; /* 0 for no move, else twice the score before any finale, plus 1 for a pair or 2 for a word */
    cell_set<Size::CELLS> cells;

    __device__ static move of(const cell_set<Size::CELLS> &cells, points score, bool is_word)
    {
        return {2 * score + 1 + is_word, cells};
    }

    __device__ bool is_word() const
    {
        return order % 2 == 0;
    }

    __device__ int64_t score() const
    {
        return (order - 1) / 2;
    }

    /* In greedy's order. */
    __device__ bool beats(const move &other) const
    {
        return (order > other.order) | ((order == other.order) & (cells > other.cells));
    }
};

} // namespace meld

#endif
