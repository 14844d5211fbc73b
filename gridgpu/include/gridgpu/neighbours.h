/* The 8-neighbour comparison as inline code, for searches and kernels that hold a small board themselves.
 * It compiles as C, C++ and CUDA, needs no library, and gives the bits of gg_match. */
#ifndef GRIDGPU_NEIGHBOURS_H
#define GRIDGPU_NEIGHBOURS_H

#include "gridgpu.h"

#ifdef __CUDACC__
#define GG_INLINE static __host__ __device__ __forceinline__
#else
#define GG_INLINE static inline
#endif

/* The step to the neighbour of bit 0 to 7. The opposite of a direction is 7 minus it. */
GG_INLINE int gg_direction_dx(int direction)
{
    return (0x9224 >> 2 * direction & 3) - 1;
}

GG_INLINE int gg_direction_dy(int direction)
{
    return (0xa940 >> 2 * direction & 3) - 1;
}

GG_INLINE bool gg_test_holds(gg_test test, uint8_t neighbour, uint8_t cell)
{
    return test == GG_TEST_EQUAL ? neighbour == cell : test == GG_TEST_LESS ? neighbour < cell : neighbour > cell;
}

/* One cell of the match map of a packed board, with border zero and zeros skipped. */
GG_INLINE uint8_t gg_match_cell(const uint8_t *board, int width, int height, int x, int y, gg_test test)
{
    uint8_t cell = board[y * width + x], bits = 0;
    for (int direction = 0; cell && direction < 8; direction++) {
        int nx = x + gg_direction_dx(direction), ny = y + gg_direction_dy(direction);
        bool inside = nx >= 0 && nx < width && ny >= 0 && ny < height;
        bits |= (uint8_t)(gg_test_holds(test, inside ? board[ny * width + nx] : 0, cell) << direction);
    }
    return bits;
}

#endif
