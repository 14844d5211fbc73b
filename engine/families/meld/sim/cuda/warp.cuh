/* A warp plays a game. Lane L looks after cells L, L + 32, and so on: its slots. */
#ifndef INK_MELD_CUDA_WARP_CUH
#define INK_MELD_CUDA_WARP_CUH

#include "families/meld/core.h"
#include "sim/warp.cuh"

namespace meld
{

using namespace ink;
using ink::ballot; /* and not the retired one of CUDA */

/* Byte i of the result is the byte of `high:low` that nibble i of `selector` names. */
__device__ inline uint32_t select_bytes(uint32_t low, uint32_t high, uint32_t selector)
{
    uint32_t bytes; /* __byte_perm spends an instruction on masking the selector */
    asm("prmt.b32 %0, %1, %2, %3;" : "=r"(bytes) : "r"(low), "r"(high), "r"(selector));
    return bytes;
}

/* `1 << place`, or 0 for a place outside the word. To clear a bit, the compiler would load and rotate a second
 * constant. */
__device__ inline uint32_t only_bit(int place)
{
    uint32_t bit;
    asm("shl.b32 %0, 1, %1;" : "=r"(bit) : "r"(place));
    return bit;
}

/* Stops the compiler from computing a value twice, or inside a short `if` that would then need a branch. */
__device__ inline int computed_here(int value)
{
    asm volatile("" : "+r"(value));
    return value;
}

/* The search is bound by the pipe that does logic and shifts. A dot product goes down the idle multiply pipe. */
__device__ inline uint32_t high_half(uint32_t word, uint32_t added = 0)
{
    return __dp2a_lo(word, 0x0100u, added);
}

__device__ inline uint32_t low_half(uint32_t word)
{
    return __dp2a_lo(word, 0x0001u, 0u);
}

/* A set of cells in registers, a word a slot, so no word is ever indexed by a variable. */
template <int CELLS> struct cell_set {
    static constexpr int SLOTS = CELLS / LANES;

    uint32_t bits[SLOTS];

    __device__ static cell_set of(int cell)
    {
        cell_set set;
#pragma unroll
        for (int slot = 0; slot < SLOTS; slot++)
            set.bits[slot] = SLOTS == 2 ? 1ULL << cell >> slot * LANES : only_bit(cell - slot * LANES);
        return set;
    }

    /* The cells for which `test(cell)` holds, each asked in its own lane. */
    template <class Test> __device__ static cell_set where(Test test)
    {
        cell_set set;
#pragma unroll
        for (int slot = 0; slot < SLOTS; slot++)
            set.bits[slot] = ballot(test(slot * LANES + lane()));
        return set;
    }

    /* Calls `visit(cell)` for the cells of the set that are this lane's. */
    template <class Visit> __device__ void each_own(Visit visit) const
    {
#pragma unroll
        for (int slot = 0; slot < SLOTS; slot++)
            if (bits[slot] >> lane() & 1)
                visit(slot * LANES + lane());
    }

    /* Calls `visit(cell)` for all, from the lowest. */
    template <class Visit> __device__ void each(Visit visit) const
    {
#pragma unroll
        for (int slot = 0; slot < SLOTS; slot++)
            for (uint32_t rest = bits[slot]; rest; rest &= rest - 1)
                visit(slot * LANES + __ffs(rest) - 1);
    }

    template <class Combine> __device__ cell_set with(const cell_set &other, Combine combine) const
    {
        cell_set set;
#pragma unroll
        for (int i = 0; i < SLOTS; i++)
            set.bits[i] = combine(bits[i], other.bits[i]);
        return set;
    }

    __device__ cell_set operator|(const cell_set &other) const
    {
        return with(other, [](uint32_t a, uint32_t b) { return a | b; });
    }

    __device__ cell_set operator&(const cell_set &other) const
    {
        return with(other, [](uint32_t a, uint32_t b) { return a & b; });
    }

    __device__ cell_set without(const cell_set &other) const
    {
        return with(other, [](uint32_t a, uint32_t b) { return a & ~b; });
    }

    __device__ uint64_t pair(int i) const
    {
        return (uint64_t)(2 * i + 1 < SLOTS ? bits[(2 * i + 1) % SLOTS] : 0) << LANES | bits[2 * i];
    }

    /* Compares the sets as numbers. */
    __device__ bool operator>(const cell_set &other) const
    {
        bool greater = false;
#pragma unroll
        for (int i = 0; i < (SLOTS + 1) / 2; i++)
            greater = i && pair(i) == other.pair(i) ? greater : pair(i) > other.pair(i);
        return greater;
    }

    /* The union of every lane's set. */
    __device__ cell_set joined() const
    {
        return with(*this, [](uint32_t own, uint32_t) { return warp_or(own); });
    }

    __device__ cell_set of_lane(int source) const
    {
        return with(*this, [=](uint32_t own, uint32_t) { return from_lane(own, source); });
    }

    __device__ bool any() const
    {
        uint32_t all = 0;
#pragma unroll
        for (uint32_t word : bits)
            all |= word;
        return all;
    }

    __device__ int count() const
    {
        int cells = 0;
#pragma unroll
        for (uint32_t word : bits)
            cells += __popc(word);
        return cells;
    }
};

} // namespace meld

#endif
