/* What a 3 x 3 operation sees, and how the kernels build it from rows of words. */
#ifndef GRIDGPU_CUDA_WINDOW_CUH
#define GRIDGPU_CUDA_WINDOW_CUH

#include "../neighbours.h"

namespace gg
{

/* A cell and its neighbours, in the order NW, N, NE, W, E, SW, S, SE. */
struct window {
    uint8_t cell, neighbours[8];
};

/* Four windows at once: the same byte of every word belongs to the same cell. */
struct window4 {
    uint32_t cells, neighbours[8];
};

/* Four cells, and those to the west and east of each. */
struct triple {
    uint32_t west, centre, east;
};

/* The triple of a word, given the words before and after it. */
__device__ inline triple triple_between(uint32_t before, uint32_t word, uint32_t after)
{
    return {__funnelshift_l(before, word, 8), word, __funnelshift_r(word, after, 8)};
}

/* The triple whose west cells are `word`. */
__device__ inline triple triple_from_west(uint32_t word, uint32_t after)
{
    return {word, __funnelshift_r(word, after, 8), __funnelshift_r(word, after, 16)};
}

__device__ inline window4 window_of(triple above, triple line, triple below)
{
    return {line.centre,
            {above.west, above.centre, above.east, line.west, line.east, below.west, below.centre, below.east}};
}

} // namespace gg

#endif
