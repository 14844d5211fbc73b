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

/* ---- Four cells in a 32-bit word, the leftmost in the low byte ---- */

#define GG_TOP_BITS 0x80808080u
#define GG_LOW_BITS 0x7f7f7f7fu

/* Each comparison gives 0x80 in the bytes where it holds and 0 in the others. The low seven bits are worked apart
 * from the top one, so that no carry crosses into the next cell. */
GG_INLINE uint32_t gg_equal4(uint32_t a, uint32_t b)
{
    uint32_t difference = a ^ b;
    return ~(((difference & GG_LOW_BITS) + GG_LOW_BITS) | difference) & GG_TOP_BITS;
}

GG_INLINE uint32_t gg_less4(uint32_t a, uint32_t b)
{
    uint32_t low_at_least = (a | GG_TOP_BITS) - (b & GG_LOW_BITS);
    return ((~a & b) | (~(a ^ b) & ~low_at_least)) & GG_TOP_BITS;
}

GG_INLINE uint32_t gg_greater4(uint32_t a, uint32_t b)
{
    return gg_less4(b, a);
}

GG_INLINE uint32_t gg_test_holds4(gg_test test, uint32_t neighbours, uint32_t cells)
{
    return test == GG_TEST_EQUAL  ? gg_equal4(neighbours, cells)
           : test == GG_TEST_LESS ? gg_less4(neighbours, cells)
                                  : gg_greater4(neighbours, cells);
}

/* Widens the result of a comparison to 0xff where it holds. */
GG_INLINE uint32_t gg_mask4(uint32_t holds)
{
#ifdef __CUDA_ARCH__
    uint32_t mask; /* __byte_perm drops the selector bit that repeats a byte's sign */
    asm("prmt.b32 %0, %1, 0, 0xba98;" : "=r"(mask) : "r"(holds));
    return mask;
#else
    return (holds >> 7) * 0xff;
#endif
}

/* One cell of a match map, with zeros skipped. `first` holds its neighbours 0 to 3, and `last` 4 to 7. */
GG_INLINE uint8_t gg_match8(gg_test test, uint8_t cell, uint32_t first, uint32_t last)
{
    uint32_t cells = cell * 0x01010101u;
    uint32_t holds = gg_test_holds4(test, first, cells) >> 7 | gg_test_holds4(test, last, cells) >> 3;
    return cell ? (uint8_t)(holds * 0x01020408u >> 24) : 0; /* the product gathers the bits in its top byte */
}

/* Four cells of a match map. Each byte of `neighbours[direction]` is that neighbour of the same byte of `cells`. */
GG_INLINE uint32_t gg_match4(gg_test test, bool skip_zero, uint32_t cells, const uint32_t neighbours[8])
{
    uint32_t bits = 0;
    for (int direction = 0; direction < 8; direction++)
        bits += gg_test_holds4(test, neighbours[direction], cells) >> (7 - direction);
    return skip_zero && test != GG_TEST_LESS ? bits & ~gg_mask4(gg_equal4(cells, 0)) : bits;
}

#endif
