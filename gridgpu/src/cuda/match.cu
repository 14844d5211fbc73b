/* match as a 3 x 3 operation on four cells at a time. */
#include <gridgpu/stencil.cuh>

#include "gpu.h"

namespace
{

/* The kernels are bound by integer instructions, so each choice gets code of its own. */
template <gg_test TEST, bool SKIP_ZERO> struct match {
    __device__ uint32_t operator()(const gg::window4 &window) const
    {
        return gg_match4(TEST, SKIP_ZERO, window.cells, window.neighbours);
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
