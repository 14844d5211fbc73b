/* The GPU's memory and streams for one run. */
#include <cuda_runtime.h>

#include <cstdlib>
#include <memory>

#include "core/error.h"
#include "game.cuh"
#include "layout.cuh"

struct meld_device {
    int number, blocks, warps;
    void (*kernel)(meld::job);
    meld::job job;

    struct batch {
        cudaStream_t stream;
        void *spills;
        ink_sim_game *games, *host_games;
        uint64_t *counters, *host_counters;
    } batches[INK_BATCH_SLOTS];
};

namespace meld
{
namespace
{

constexpr size_t COUNTER_BYTES = (JOB_COUNTERS + 1) * sizeof(uint64_t),
                 GAME_BYTES = INK_MOST_BATCH * sizeof(ink_sim_game);

#define CUDA_TRY(call)                                                                                                 \
    do {                                                                                                               \
        if (cudaError_t failure = (call))                                                                              \
            return failure;                                                                                            \
    } while (0)

/* Runs `work` on the run's GPU, and leaves the caller's current one as it was. */
template <class Work> ink_status on_device(const meld_device &device, ink_error *error, Work work)
{
    int before = device.number;
    cudaGetDevice(&before);
    cudaError_t result = cudaSetDevice(device.number);
    if (result == cudaSuccess)
        result = work();
    cudaSetDevice(before);
    if (result == cudaSuccess)
        return INK_OK;
    cudaGetLastError();
    return ink_fail(error, INK_ERROR_DEVICE, "CUDA failed in the simulator: %s", cudaGetErrorString(result));
}

template <class Item> std::unique_ptr<Item[], void (*)(void *)> scratch(size_t count)
{
    return {(Item *)calloc(count, sizeof(Item)), free};
}

template <class Pointer, class Item> cudaError_t upload(Pointer &to, const Item *from, size_t count)
{
    CUDA_TRY(cudaMalloc((void **)&to, count * sizeof(Item)));
    return cudaMemcpy((void *)to, from, count * sizeof(Item), cudaMemcpyHostToDevice);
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

template <class Size> cudaError_t upload_tables(const meld_plan &plan, job &work)
{
    const ink_words &words = *meld_plan_words(&plan);
    size_t node_count = ROOT_NODE + words.node_count;
    auto nodes = scratch<typename Size::node>(node_count);
    auto tiers = scratch<uint8_t>(node_count);
    auto openings = scratch<opening>(plan.start_count);
    if (!nodes || !tiers || !openings)
        return cudaErrorMemoryAllocation;
    lay_out_trie(work.rules, words, nodes.get(), tiers.get());
    for (size_t i = 0; i < plan.start_count; i++)
        lay_out_opening(work.rules, plan.starts[i], openings[i]);
    uint2 neighbours[INK_MELD_MAX_CELLS];
    lay_out_steps(work.rules.board, work.rules.board.heights, false, neighbours);
    CUDA_TRY(upload(work.nodes, nodes.get(), node_count));
    CUDA_TRY(make_texture<Size>(work, node_count));
    CUDA_TRY(upload(work.tiers, tiers.get(), node_count));
    CUDA_TRY(upload(work.openings, openings.get(), plan.start_count));
    return upload(work.neighbours, neighbours, INK_MELD_MAX_CELLS);
}

template <class Size> cudaError_t open(const meld_plan &plan, meld_device &device, bool ranked)
{
    device.kernel = ranked ? play_games<Size, true> : play_games<Size, false>;
    device.warps = Size::WARPS;
    int processors, blocks_each;
    CUDA_TRY(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, device.number));
    CUDA_TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks_each, device.kernel, LANES * Size::WARPS, 0));
    device.blocks = processors * blocks_each;
    CUDA_TRY(upload_tables<Size>(plan, device.job));
    for (meld_device::batch &batch : device.batches) {
        CUDA_TRY(cudaStreamCreateWithFlags(&batch.stream, cudaStreamNonBlocking));
        CUDA_TRY(cudaMalloc(&batch.spills, sizeof(spill<Size>) * device.blocks * Size::WARPS));
        CUDA_TRY(cudaMalloc((void **)&batch.games, GAME_BYTES));
        CUDA_TRY(cudaMalloc((void **)&batch.counters, COUNTER_BYTES));
        CUDA_TRY(cudaMallocHost((void **)&batch.host_games, GAME_BYTES));
        CUDA_TRY(cudaMallocHost((void **)&batch.host_counters, COUNTER_BYTES));
    }
    return cudaStreamSynchronize(nullptr); /* the batches' streams do not wait for the uploads */
}

} // namespace
} // namespace meld

ink_status ink_meld_device_open(void *data, int number, ink_error *error)
{
    meld_plan &plan = *(meld_plan *)data;
    if (!(plan.device = (meld_device *)calloc(1, sizeof *plan.device)))
        return ink_fail_memory(error);
    meld_device &device = *plan.device;
    device.number = number;
    device.job.rules = *plan.rules;
    device.job.care = plan.care;
    memcpy(device.job.bots, plan.bots, sizeof plan.bots);
    device.job.best_pair = meld_pair_score(plan.rules, meld::most_value(*plan.rules));
    device.job.seed = plan.seed;
    device.job.opening_count = plan.start_count;
    bool ranked = plan.bots[0] != INK_BOT_GREEDY || plan.bots[1] != INK_BOT_GREEDY;
    return meld::on_device(device, error, [&] {
        return meld::fits_narrow(*plan.rules, *plan.setup->words) ? meld::open<meld::narrow>(plan, device, ranked)
                                                                  : meld::open<meld::wide>(plan, device, ranked);
    });
}

ink_status ink_meld_device_submit(void *plan, int slot, uint64_t first, size_t count, ink_error *error)
{
    meld_device &device = *((meld_plan *)plan)->device;
    meld_device::batch &batch = device.batches[slot];
    meld::job work = device.job;
    work.first = first;
    work.count = count;
    work.spills = batch.spills;
    work.games = batch.games;
    work.counters = batch.counters;
    void *arguments[] = {&work};
    return meld::on_device(device, error, [&] {
        CUDA_TRY(cudaMemsetAsync(batch.counters, 0, meld::COUNTER_BYTES, batch.stream));
        CUDA_TRY(cudaLaunchKernel((const void *)device.kernel, dim3(device.blocks), dim3(meld::LANES, device.warps),
                                  arguments, 0, batch.stream));
        CUDA_TRY(cudaMemcpyAsync(batch.host_games, batch.games, count * sizeof(ink_sim_game), cudaMemcpyDeviceToHost,
                                 batch.stream));
        return cudaMemcpyAsync(batch.host_counters, batch.counters, meld::COUNTER_BYTES, cudaMemcpyDeviceToHost,
                               batch.stream);
    });
}

ink_status ink_meld_device_collect(void *plan, int slot, ink_sim_game **games, const uint64_t **counters,
                                   ink_error *error)
{
    meld_device &device = *((meld_plan *)plan)->device;
    meld_device::batch &batch = device.batches[slot];
    *games = batch.host_games;
    *counters = batch.host_counters;
    return meld::on_device(device, error, [&] { return cudaStreamSynchronize(batch.stream); });
}

void ink_meld_device_close(meld_device *device)
{
    if (!device)
        return;
    auto release = [&] {
        for (meld_device::batch &batch : device->batches) {
            if (!batch.stream)
                continue;
            cudaStreamSynchronize(batch.stream);
            cudaStreamDestroy(batch.stream);
            for (void *memory : {batch.spills, (void *)batch.games, (void *)batch.counters})
                cudaFree(memory);
            cudaFreeHost(batch.host_games);
            cudaFreeHost(batch.host_counters);
        }
        const meld::job &work = device->job;
        if (work.trie)
            cudaDestroyTextureObject(work.trie);
        for (auto table :
             {work.nodes, (const void *)work.tiers, (const void *)work.openings, (const void *)work.neighbours})
            cudaFree((void *)table);
        return cudaSuccess;
    };
    /* Even if the GPU cannot be made current, since nobody could try again. */
    if (meld::on_device(*device, nullptr, release) != INK_OK)
        release();
    free(device);
}
