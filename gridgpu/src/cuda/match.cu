/* match as a 3 x 3 operation on two or four cells at a time. */
#include <gridgpu/stencil.cuh>

#include "gpu.h"

namespace
{

/* These work on pairs of half-precision numbers. A comparison of two cells gives 1.0 or 0.0. */
__device__ uint32_t equal(uint32_t a, uint32_t b)
{
    uint32_t holds;
    asm("set.eq.f16x2.f16x2 %0, %1, %2;" : "=r"(holds) : "r"(a), "r"(b));
    return holds;
}

/* Added to the bits of 1024.0, cells are whole numbers, so their difference cut to 0..1 compares them. That takes no
 * time on the integer pipe. */
__device__ uint32_t less(uint32_t a, uint32_t b)
{
    uint32_t holds;
    asm("sub.rn.sat.f16x2 %0, %1, %2;" : "=r"(holds) : "r"(b + 0x64006400), "r"(a + 0x64006400));
    return holds;
}

__device__ uint32_t nan_where_zero(uint32_t cells)
{
    uint32_t mask;
    asm("set.eq.u32.f16x2 %0, %1, %2;" : "=r"(mask) : "r"(cells), "r"(0));
    return mask;
}

/* A NaN comes out as 0 if it `settles`. */
__device__ uint32_t multiply_add(uint32_t a, uint32_t b, uint32_t sum, bool settles)
{
    if (settles)
        asm("fma.rn.sat.f16x2 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
    else
        asm("fma.rn.f16x2 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
    return sum;
}

/* The kernels are bound by integer instructions, so each choice gets code of its own. */
template <gg_test TEST, bool SKIP_ZERO> struct match {
    __device__ uint32_t operator()(const gg::window4 &window) const
    {
        return gg_match4(TEST, SKIP_ZERO, window.cells, window.neighbours);
    }

    /* Bytes add alike as half-precision numbers, which takes the sums off the integer pipe. */
    __device__ uint32_t operator()(const gg::window2 &window) const
    {
        uint32_t bits = SKIP_ZERO && TEST != GG_TEST_LESS ? nan_where_zero(window.cells) : 0;
#pragma unroll
        for (int direction = 0; direction < 8; direction++)
            bits = multiply_add(holds(window.neighbours[direction], window.cells, direction), 0x10001 << direction,
                                bits, direction == 7);
        return bits;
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
