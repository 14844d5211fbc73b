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

#ifdef __CUDA_ARCH__
/* Two cells, each in the low byte of a half-precision number. Such numbers order and add as the bytes do, and one
 * instruction compares both, so this takes half the integer instructions that bound the form below. */
static __device__ __forceinline__ uint32_t gg_match2(gg_test test, uint32_t cells, const uint32_t neighbours[8],
                                                     uint32_t selector)
{
    uint32_t bits = 0, cell = __byte_perm(cells, 0, selector);
    for (int direction = 0; direction < 8; direction++) {
        uint32_t holds, neighbour = __byte_perm(neighbours[direction], 0, selector);
        if (test == GG_TEST_EQUAL)
            asm("set.eq.f16x2.f16x2 %0, %1, %2;" : "=r"(holds) : "r"(neighbour), "r"(cell));
        else if (test == GG_TEST_LESS)
            asm("set.lt.f16x2.f16x2 %0, %1, %2;" : "=r"(holds) : "r"(neighbour), "r"(cell));
        else
            asm("set.gt.f16x2.f16x2 %0, %1, %2;" : "=r"(holds) : "r"(neighbour), "r"(cell));
        asm("fma.rn.f16x2 %0, %1, %2, %0;" : "+r"(bits) : "r"(holds), "r"(0x00010001u << direction));
    }
    return bits;
}
#endif

/* Four cells of a match map. Each byte of `neighbours[direction]` is that neighbour of the same byte of `cells`. */
GG_INLINE uint32_t gg_match4(gg_test test, bool skip_zero, uint32_t cells, const uint32_t neighbours[8])
{
#ifdef __CUDA_ARCH__
    uint32_t bits = gg_match2(test, cells, neighbours, 0x4240) + gg_match2(test, cells, neighbours, 0x4341) * 256;
#else
    uint32_t bits = 0;
    for (int direction = 0; direction < 8; direction++)
        bits += gg_test_holds4(test, neighbours[direction], cells) >> (7 - direction);
#endif
    return skip_zero && test != GG_TEST_LESS ? bits & ~gg_mask4(gg_equal4(cells, 0)) : bits;
}

#endif
