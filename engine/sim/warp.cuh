/* For kernels in which a warp plays a game. A block is LANES threads wide, so threadIdx.y is the warp. Every lane must
 * take part in the calls that pass values between lanes. */
#ifndef INK_SIM_WARP_CUH
#define INK_SIM_WARP_CUH

#include <cstdint>

namespace ink
{

constexpr int LANES = 32;

__device__ inline int lane()
{
    return threadIdx.x;
}

__device__ inline uint32_t ballot(bool holds)
{
    return __ballot_sync(~0u, holds);
}

/* How many of the lanes in a ballot come before this one. */
__device__ inline int place_in(uint32_t lanes)
{
    uint32_t before;
    asm("mov.u32 %0, %%lanemask_lt;" : "=r"(before));
    return __popc(lanes & before);
}

template <class Value> __device__ inline Value from_lane(Value own, int source)
{
    return __shfl_sync(~0u, own, source);
}

/* The broadcast tells the compiler that it is the same in every lane. */
__device__ inline int own_warp()
{
    return from_lane(threadIdx.y, 0);
}

/* The warp's next number from a counter that all warps share. */
__device__ inline uint32_t take_next(uint32_t *counter)
{
    return from_lane(lane() ? 0 : atomicAdd(counter, 1u), 0);
}

/* Left to itself, the compiler counts zeros and subtracts. */
__device__ inline int highest_bit(uint32_t bits)
{
    int place;
    asm("bfind.u32 %0, %1;" : "=r"(place) : "r"(bits));
    return place;
}

#if __CUDA_ARCH__ >= 800
#define INK_REDUCTION(name, combined)                                                                                  \
    __device__ inline uint32_t warp_##name(uint32_t own)                                                               \
    {                                                                                                                  \
        return __reduce_##name##_sync(~0u, own);                                                                       \
    }
#else
#define INK_REDUCTION(name, combined)                                                                                  \
    __device__ inline uint32_t warp_##name(uint32_t own)                                                               \
    {                                                                                                                  \
        for (int distance = 1; distance < LANES; distance *= 2) {                                                      \
            uint32_t other = __shfl_xor_sync(~0u, own, distance);                                                      \
            own = combined;                                                                                            \
        }                                                                                                              \
        return own;                                                                                                    \
    }
#endif

INK_REDUCTION(add, own + other)
INK_REDUCTION(max, max(own, other))
INK_REDUCTION(or, own | other)

/* The greatest value of the lanes still `running`. Those that have less stop running. */
__device__ inline uint32_t warp_winner(uint32_t own, bool &running)
{
    uint32_t best = warp_max(running ? own : 0);
    running &= own == best;
    return best;
}

__device__ inline uint64_t warp_winner(uint64_t own, bool &running)
{
    uint64_t high = warp_winner((uint32_t)(own >> 32), running);
    return high << 32 | warp_winner((uint32_t)own, running);
}

} // namespace ink

#endif
