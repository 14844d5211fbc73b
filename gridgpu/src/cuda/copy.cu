/* A copy between device grids. cudaMemcpy3D limits pitches, and needs a slice to be a whole number of rows. */
#include <gridgpu/cuda/launch.cuh>

#include "state.cuh"

constexpr int COPY_WARPS = 8;

/* A warp takes a tile's width of one row. */
static __global__ void copy_kernel(gg_launch launch, gg::place origin, int)
{
    gg::place corner = gg::tile_corner(origin, COPY_WARPS);
    size_t y = corner.y + threadIdx.y;
    if (y >= launch.out.height)
        return;
    const uint8_t *from = gg_grid_row(&launch.in, y, corner.z) + corner.x + threadIdx.x;
    uint8_t *to = gg_grid_row(&launch.out, y, corner.z) + corner.x + threadIdx.x;
    ptrdiff_t left = launch.out.width - corner.x - threadIdx.x;
    uint8_t cells[gg::CHUNK];
#pragma unroll
    for (int i = 0; i < gg::CHUNK; i++)
        cells[i] = i * gg::WARP < left ? from[i * gg::WARP] : 0;
#pragma unroll
    for (int i = 0; i < gg::CHUNK; i++)
        if (i * gg::WARP < left)
            to[i * gg::WARP] = cells[i];
}

gg_status gg_gpu_copy_grid(gg_gpu *gpu, const gg_grid &to, const gg_grid &from, gg_error *error)
{
    if (gg_grid_is_packed(&to) && gg_grid_is_packed(&from))
        return gg_cuda_check(cudaMemcpyAsync(to.data, from.data, gg_grid_cells(&to), cudaMemcpyDefault, gpu->stream),
                             "copying a grid", error);
    gg_launch launch = {from, to, GG_BORDER_ZERO, GG_PATH_AUTO, gpu->stream, 0, 0};
    return gg_cuda_check(gg::launch_tiles(copy_kernel, COPY_WARPS, COPY_WARPS, launch, 0), "copying a grid", error);
}

cudaError_t gg_gpu_probe_kernels()
{
    cudaFuncAttributes attributes;
    return cudaFuncGetAttributes(&attributes, copy_kernel);
}
