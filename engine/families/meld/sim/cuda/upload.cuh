/* On the host: a kernel with all that it reads, for the simulator and the environment. */
#ifndef INK_MELD_CUDA_UPLOAD_CUH
#define INK_MELD_CUDA_UPLOAD_CUH

#include <cuda_runtime.h>

#include <cstdlib>
#include <memory>

#include "core/error.h"
#include "layout.cuh"
#include "stack.cuh"

namespace meld
{

template <class Item> std::unique_ptr<Item[], void (*)(void *)> scratch(size_t count)
{
    return {(Item *)calloc(count, sizeof(Item)), free};
}

template <class Pointer, class Item>
ink_status upload(ink_device *gpu, Pointer &to, const Item *from, size_t count, ink_error *error)
{
    return ink_device_allocate(gpu, from, count * sizeof(Item), (void **)&to, error);
}

template <class Size> cudaError_t make_texture(job &work, size_t node_count)
{
    cudaResourceDesc memory = {};
    memory.resType = cudaResourceTypeLinear;
    memory.res.linear = {(void *)work.nodes, cudaCreateChannelDesc<typename Size::texel>(),
                         node_count * sizeof(typename Size::texel)};
    cudaTextureDesc reading = {};
    return cudaCreateTextureObject(&work.trie, &memory, &reading, nullptr);
}

template <class Size> ink_status upload_tables(const meld_plan &plan, ink_device *gpu, job &work, ink_error *error)
{
    const ink_words &words = *meld_plan_words(&plan);
    size_t node_count = ROOT_NODE + words.node_count;
    auto nodes = scratch<typename Size::node>(node_count);
    auto tiers = scratch<uint8_t>(node_count);
    auto openings = scratch<opening>(plan.start_count);
    if (!nodes || !tiers || !openings)
        return ink_fail_memory(error);
    const numbering cells(plan, IS_PACKED<Size>);
    memcpy(work.homes, cells.homes, sizeof work.homes);
    lay_out_trie(work.rules, words, nodes.get(), tiers.get());
    for (size_t i = 0; i < plan.start_count; i++)
        lay_out_opening(work.rules, cells, plan.starts[i], openings[i]);
    uint2 neighbours[INK_MELD_MAX_CELLS];
    lay_out_steps(work.rules.board, cells, false, neighbours);
    INK_TRY(upload(gpu, work.nodes, nodes.get(), node_count, error));
    INK_TRY(ink_device_check(make_texture<Size>(work, node_count), error));
    INK_TRY(upload(gpu, work.tiers, tiers.get(), node_count, error));
    INK_TRY(upload(gpu, work.openings, openings.get(), plan.start_count, error));
    return upload(gpu, work.neighbours, neighbours, INK_MELD_MAX_CELLS, error);
}

} // namespace meld

struct meld_device {
    const void *kernel;
    int blocks, warps;
    size_t shared_size; /* dynamic, for a block */
    meld::job job;
    void *spills[INK_LAUNCH_SLOTS];

    /* As many launches as `slots` may run at once. */
    template <class Size>
    ink_status open(const void *chosen, const meld_plan &plan, int slots, ink_device *gpu, ink_error *error)
    {
        kernel = chosen;
        warps = Size::WARPS;
        job.rules = *plan.rules;
        job.best_pair = meld_pair_score(plan.rules, meld::most_value(*plan.rules));
        job.opening_count = plan.start_count;
        INK_TRY(ink_device_check(
            cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, meld::LANES * warps, shared_size), error));
        blocks *= ink_device_processors(gpu);
        for (int slot = 0; slot < slots; slot++)
            INK_TRY(
                ink_device_allocate(gpu, nullptr, sizeof(meld::spill<Size>) * blocks * warps, &spills[slot], error));
        return meld::upload_tables<Size>(plan, gpu, job, error);
    }

    cudaError_t launch(void **arguments, void *stream) const
    {
        return cudaLaunchKernel(kernel, dim3(blocks), dim3(meld::LANES, warps), arguments, shared_size,
                                (cudaStream_t)stream);
    }
};

#endif
