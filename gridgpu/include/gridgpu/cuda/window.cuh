/* What a 3 x 3 operation sees, and how the kernels build it from rows of words. */
#ifndef GRIDGPU_CUDA_WINDOW_CUH
#define GRIDGPU_CUDA_WINDOW_CUH

#include <type_traits>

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

/* Two windows at once, in the low bytes of 16-bit halves: room for sums, and the form of the GPU's paired
 * instructions. */
struct window2 {
    uint32_t cells, neighbours[8];
};

/* Bytes 0 and 2 of a word, and 1 and 3, as halves. */
__device__ inline uint32_t evens(uint32_t word)
{
    return word & 0x00ff00ff;
}

__device__ inline uint32_t odds(uint32_t word)
{
    return __byte_perm(word, 0, 0x4341);
}

/* Four cells, and those to the west and east of each. The compiler drops whichever form an operation does not use. */
struct triple {
    uint32_t west, centre, east;
    uint32_t halves[4]; /* [i] holds cells i - 1 and i + 1, so the even and odd windows share two of them */
};

/* The triple of a word, given the words before and after it. */
__device__ inline triple triple_between(uint32_t before, uint32_t word, uint32_t after)
{
    return {__funnelshift_l(before, word, 8),
            word,
            __funnelshift_r(word, after, 8),
            {__funnelshift_r(odds(before), odds(word), 16), evens(word), odds(word),
             __funnelshift_r(evens(word), evens(after), 16)}};
}

/* The triple whose west cells are `word`. */
__device__ inline triple triple_from_west(uint32_t word, uint32_t after)
{
    return {word,
            __funnelshift_r(word, after, 8),
            __funnelshift_r(word, after, 16),
            {evens(word), odds(word), __funnelshift_r(evens(word), evens(after), 16),
             __funnelshift_r(odds(word), odds(after), 16)}};
}

__device__ inline window4 window_of(triple above, triple line, triple below)
{
    return {line.centre,
            {above.west, above.centre, above.east, line.west, line.east, below.west, below.centre, below.east}};
}

template <class Operation> constexpr bool takes_twos = std::is_invocable_v<Operation, window2>;
template <class Operation> constexpr bool takes_fours = std::is_invocable_v<Operation, window4>;

/* Four results from three rows, two at a time if the operation can. */
template <class Operation>
__device__ uint32_t apply(const Operation &operation, triple above, triple line, triple below)
{
    if constexpr (takes_twos<Operation>) {
        auto two = [&](int i) {
            const uint32_t *up = above.halves + i, *at = line.halves + i, *down = below.halves + i;
            return operation(window2{at[1], {up[0], up[1], up[2], at[0], at[2], down[0], down[1], down[2]}});
        };
        return two(0) + two(1) * 0x100;
    } else {
        return operation(window_of(above, line, below));
    }
}

/* Four results from their windows, all at once if the operation can. */
template <class Operation> __device__ uint32_t apply(const Operation &operation, const window4 &four)
{
    if constexpr (takes_fours<Operation>) {
        return operation(four);
    } else {
        window2 even = {evens(four.cells), {}}, odd = {odds(four.cells), {}};
#pragma unroll
        for (int direction = 0; direction < 8; direction++) {
            even.neighbours[direction] = evens(four.neighbours[direction]);
            odd.neighbours[direction] = odds(four.neighbours[direction]);
        }
        return operation(even) + operation(odd) * 0x100;
    }
}

} // namespace gg

#endif
