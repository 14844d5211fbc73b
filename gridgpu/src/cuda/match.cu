/* match as a 3 x 3 operation on two or four cells at a time. */
#include <gridgpu/stencil.cuh>

#include "gpu.h"

namespace
{

/* On pairs of half-precision numbers. A comparison gives 1.0 or 0.0. */
__device__ uint32_t equal(uint32_t a, uint32_t b)
{
    uint32_t holds;
    asm("set.eq.f16x2.f16x2 %0, %1, %2;" : "=r"(holds) : "r"(a), "r"(b));
    return holds;
}

__device__ uint32_t less(uint32_t a, uint32_t b)
{
    uint32_t holds;
    asm("set.lt.f16x2.f16x2 %0, %1, %2;" : "=r"(holds) : "r"(a), "r"(b));
    return holds;
}

__device__ uint32_t multiply_add(uint32_t a, uint32_t b, uint32_t c)
{
    uint32_t sum;
    asm("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(sum) : "r"(a), "r"(b), "r"(c));
    return sum;
}

/* The kernels are bound by integer instructions, so each choice gets code of its own. */
template <gg_test TEST, bool SKIP_ZERO> struct match {
    __device__ uint32_t operator()(const gg::window4 &window) const
    {
        return gg_match4(TEST, SKIP_ZERO, window.cells, window.neighbours);
    }

    /* Bytes order and add alike as half-precision numbers, which takes the sums off the integer pipe. */
    __device__ uint32_t operator()(const gg::window2 &window) const
    {
        uint32_t bits = 0;
#pragma unroll
        for (int direction = 0; direction < 8; direction++)
            bits =
                multiply_add(holds(window.neighbours[direction], window.cells, direction), 0x10001 << direction, bits);
        return SKIP_ZERO && TEST != GG_TEST_LESS ? multiply_add(less(0, window.cells), bits, 0) : bits;
    }

    /* Two cells compare with each other in one order, so the compiler does it once for both. */
    __device__ static uint32_t holds(uint32_t neighbours, uint32_t cells, int direction)
    {
        if (TEST == GG_TEST_EQUAL)
            return direction < 4 ? equal(neighbours, cells) : equal(cells, neighbours);
        return TEST == GG_TEST_LESS ? less(neighbours, cells) : less(cells, neighbours);
    }
};

template <gg_test TEST> cudaError_t launch_test(const gg_launch &launch, bool skip_zero)
{
    return skip_zero ? gg::launch_stencil(launch, match<TEST, true>{})
                     : gg::launch_stencil(launch, match<TEST, false>{});
}

int launch_match(const gg_launch *launch, const void *operation)
{
    const auto &options = *(const gg_match_options *)operation;
    if (options.test == GG_TEST_EQUAL)
        return launch_test<GG_TEST_EQUAL>(*launch, options.skip_zero);
    if (options.test == GG_TEST_LESS)
        return launch_test<GG_TEST_LESS>(*launch, options.skip_zero);
    return launch_test<GG_TEST_GREATER>(*launch, options.skip_zero);
}

} // namespace

void gg_gpu_match_kernel(gg_task *task, const gg_match_options *options)
{
    gg::set_stencil(*task, launch_match, options);
}
