/* Picks sad's kernel, brings its grids to the device, and turns the least keys into best places. */
#include "sad_kernels.cuh"
#include "state.cuh"

namespace
{

using namespace gg;

constexpr size_t BUSY_THREADS = 1 << 16, BUSY_BLOCKS = 128, UNPACK_THREADS = 256;

__global__ void unpack_keys(sad_search search, gg_grid sums, gg_sad_best *best)
{
    size_t z = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (z >= sums.depth)
        return;
    sad_key key = search.keys[z], number = key & ((1ULL << search.place_bits) - 1);
    best[z] = {number % sums.width, number / sums.width, (uint32_t)(key >> search.place_bits), 0};
}

cudaError_t launch_texture(const gg_launch &launch, sad_search search)
{
    size_t groups = steps_over(launch.out.width, CHUNK) * launch.out.height, split = 1;
    while (split < WARP && 2 * split <= search.pattern.height &&
           (groups * split < WARP || groups * split * launch.out.depth < BUSY_THREADS))
        split *= 2;
    search.split = split;
    size_t warps = steps_over(groups * split, WARP), blocks = steps_over(warps, SAD_WARPS);
    return launch_blocks(sad_texture_kernel, {blocks, 1, launch.out.depth, 1, dim3(WARP, steps_over(warps, blocks))},
                         launch, search);
}

int launch_sad(const gg_launch *launch, const void *operation)
{
    const auto &search = *(const sad_search *)operation;
    return launch->path == GG_PATH_TEXTURE ? launch_texture(*launch, search)
                                           : launch_tiles(sad_shared_kernel, SAD_WARPS, SAD_WARPS, *launch, search);
}

gg_path choose_path(const gg_gpu *gpu, const gg_sad_job &job)
{
    if (job.path == GG_PATH_SHARED || !job.in.depth || !gg_gpu_texture_fits(gpu, &job.in))
        return GG_PATH_SHARED;
    size_t tiles = steps_over(job.sums.width, TILE_WIDTH) * steps_over(job.sums.height, SAD_WARPS) * job.sums.depth;
    bool unaligned = job.in.memory == GG_MEMORY_DEVICE && !gg_grid_is_aligned(&job.in, CHUNK);
    bool small = tiles < BUSY_BLOCKS || job.sums.width < TILE_WIDTH * 3 / 4;
    return job.path == GG_PATH_TEXTURE || unaligned || small ? GG_PATH_TEXTURE : GG_PATH_SHARED;
}

gg_status run(gg_gpu *gpu, const gg_sad_job &job, int place_bits, gg_error *error)
{
    gg_mirrored grids[6];
    int count = 0;
    const gg_grid none = {};
    gg_status status = GG_OK;
    auto need = [&](gg_grid grid, size_t cell_bytes, bool is_output, const char *role) -> const gg_grid & {
        if (grid.data && status == GG_OK)
            status = gg_gpu_check_memory(gpu, &grid, role, error);
        grid.width *= cell_bytes;
        grids[count] = {grid, is_output, {}};
        return grids[count++].on_device;
    };
    gg_grid list = {job.best, job.in.depth, 1, 1, 0, 0, job.best_memory},
            scratch = gg_grid_host(nullptr, list.width, 1, 1);
    const gg_grid &in = need(job.in, 1, false, "input"), &pattern = need(job.pattern, 1, false, "pattern");
    const gg_grid &mask = job.mask.data ? need(job.mask, 1, false, "mask") : none;
    const gg_grid &sum_bytes = job.sums.data ? need(job.sums, sizeof(uint32_t), true, "grid of sums") : none;
    const gg_grid &best = job.best ? need(list, sizeof *job.best, true, "list of best places") : none;
    const gg_grid &keys = job.best ? need(scratch, sizeof(sad_key), false, nullptr) : none;
    GG_TRY(status);
    GG_TRY(gg_mirror_begin(gpu, grids, count, error));

    gg_grid sums = job.sums.data ? sum_bytes : job.sums;
    sums.width = job.sums.width;
    sad_search search = {pattern, mask, (sad_key *)keys.data, place_bits, 1};
    gg_task task = {};
    task.path = job.path;
    task.launcher = launch_sad;
    task.operation = &search;
    if (job.best)
        GG_CUDA_TRY(cudaMemsetAsync(keys.data, 0xff, keys.width, gpu->stream), "clearing the best places");
    GG_TRY(gg_gpu_launch(gpu, &task, in, sums, error));
    if (job.best)
        GG_CUDA_TRY(launch_kernel(unpack_keys, steps_over(sums.depth, UNPACK_THREADS), UNPACK_THREADS, gpu->stream,
                                  search, sums, (gg_sad_best *)best.data),
                    "launching a kernel");
    return gg_mirror_end(gpu, grids, count, error);
}

} // namespace

gg_status gg_gpu_sad(gg_gpu *gpu, gg_sad_job *job, gg_error *error)
{
    if (job->path == GG_PATH_BOARDS)
        return GG_FAIL(error, GG_ERROR_ARGUMENT, "sad has no boards path; its texture path takes batches");
    job->path = choose_path(gpu, *job);
    int place_bits = __builtin_clzll(255ULL * job->pattern.width * job->pattern.height);
    if (job->best && job->sums.width * job->sums.height >> place_bits)
        return GG_FAIL(error, GG_ERROR_ARGUMENT, "with this pattern the GPU finds the best of under 2^%d placings",
                       place_bits);
    return job->in.depth ? gg_run_or_abandon(gpu, error, [&] { return run(gpu, *job, place_bits, error); }) : GG_OK;
}
