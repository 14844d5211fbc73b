/* match as a 3 x 3 operation on four cells at a time. */
#include <gridgpu/stencil.cuh>

#include "gpu.h"

namespace
{

template <gg_test TEST> struct match {
    bool skip_zero;

    __device__ uint32_t operator()(const gg::window4 &window) const
    {
        return gg_match4(TEST, skip_zero, window.cells, window.neighbours);
    }
};

int launch_match(const gg_launch *launch, const void *operation)
{
    const auto &options = *(const gg_match_options *)operation;
    if (options.test == GG_TEST_EQUAL)
        return gg::launch_stencil(*launch, match<GG_TEST_EQUAL>{options.skip_zero});
    if (options.test == GG_TEST_LESS)
        return gg::launch_stencil(*launch, match<GG_TEST_LESS>{options.skip_zero});
    return gg::launch_stencil(*launch, match<GG_TEST_GREATER>{options.skip_zero});
}

} // namespace

void gg_gpu_match_kernel(gg_task *task, const gg_match_options *options)
{
    gg::set_stencil(*task, launch_match, options);
}
