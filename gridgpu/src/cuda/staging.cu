/* Runs a task whose grids a kernel cannot take where they are: host memory, or more than a texture covers.
 *
 * The grid goes in pieces of bounded size. Each is copied with its apron into scratch memory and treated as a grid
 * of its own, and only its middle is copied out, so kernels know nothing of pieces. Scratch for host grids is pinned
 * memory that kernels use in place: a small job costs one launch and no transfer, and a large one keeps both
 * directions of the bus busy. */
#include "../cpu/cpu.h"
#include "state.cuh"

namespace
{

constexpr size_t HOST_PIECE_BYTES = 4 << 20, DEVICE_PIECE_BYTES = 32 << 20, SLOT_BYTES = 2 * HOST_PIECE_BYTES;
constexpr size_t ROW_ALIGNMENT = 16, PIECE_ALIGNMENT = 512;

/* Where a piece and its aprons come from along one axis. A new run starts each time that they wrap. */
struct axis {
    struct run {
        size_t from, to, count;
    } runs[3];

    size_t own_start, length;

    axis(size_t start, size_t count, size_t size, const gg_task *task)
    {
        /* At the grid's own edge the kernel supplies the border, unless it wraps to cells of another piece. */
        bool wraps = task->border == GG_BORDER_WRAP && count < size;
        own_start = wraps ? task->apron : gg_min(start, task->apron);
        length = own_start + count + (wraps ? task->apron : gg_min(size - start - count, task->apron));
        size_t from = (start + size - own_start) % size, to = 0;
        for (run &next : runs) {
            next = {from, to, gg_min(length - to, size - from)};
            from = 0;
            to += next.count;
        }
    }
};

gg_status deliver(gg_gpu *gpu, gg_slot &slot, gg_error *error)
{
    if (!slot.used)
        return GG_OK;
    GG_CUDA_TRY(cudaEventSynchronize(slot.done), "running a kernel");
    for (int i = 0; i < slot.result_count; i++)
        gg_cpu_copy(&slot.results[i].to, &slot.results[i].from, gpu->threads);
    slot.used = slot.result_count = 0;
    return GG_OK;
}

/* Closes the slot being filled, and empties the other to take its place. */
gg_status swap_slots(gg_gpu *gpu, gg_error *error)
{
    if (gg_slot &full = gpu->slots[gpu->filling]; full.used)
        GG_CUDA_TRY(cudaEventRecord(full.done, gpu->stream), "recording an event");
    gpu->filling ^= 1;
    return deliver(gpu, gpu->slots[gpu->filling], error);
}

gg_status make_room(gg_gpu *gpu, size_t bytes, gg_error *error)
{
    const gg_slot &current = gpu->slots[gpu->filling];
    if (current.used + bytes > SLOT_BYTES || current.result_count == gg_slot::MAX_RESULTS)
        GG_TRY(swap_slots(gpu, error));
    gg_slot &slot = gpu->slots[gpu->filling];
    if (!slot.done)
        GG_CUDA_TRY(cudaEventCreateWithFlags(&slot.done, cudaEventDisableTiming), "creating an event");
    if (!slot.memory)
        GG_CUDA_TRY(cudaHostAlloc(&slot.memory, SLOT_BYTES, cudaHostAllocMapped), "allocating pinned memory");
    return GG_OK;
}

/* Gives `in` and `out` scratch memory of the kind that they name. Stream order protects that on the device. */
gg_status reserve(gg_gpu *gpu, gg_grid &in, gg_grid &out, gg_error *error)
{
    size_t bytes = gg_round_up(in.slice_pitch * in.depth, PIECE_ALIGNMENT);
    int on_host = (in.memory == GG_MEMORY_HOST) + (out.memory == GG_MEMORY_HOST);
    if (on_host > 0)
        GG_TRY(make_room(gpu, on_host * bytes, error));
    if (on_host < 2 && !gpu->device_scratch)
        GG_CUDA_TRY(cudaMalloc(&gpu->device_scratch, 2 * DEVICE_PIECE_BYTES), "allocating scratch memory");
    gg_slot &slot = gpu->slots[gpu->filling];
    auto place = [&](gg_grid &grid, size_t device_offset) {
        bool host = grid.memory == GG_MEMORY_HOST;
        grid.data = host ? slot.memory + slot.used : gpu->device_scratch + device_offset;
        slot.used += host ? bytes : 0;
    };
    place(in, 0);
    place(out, DEVICE_PIECE_BYTES);
    return GG_OK;
}

gg_status copy_in(gg_gpu *gpu, const gg_grid &to, const gg_grid &from, gg_error *error)
{
    if (from.memory == GG_MEMORY_DEVICE)
        return gg_gpu_copy_grid(gpu, to, from, error);
    gg_cpu_copy(&to, &from, gpu->threads);
    return GG_OK;
}

gg_status copy_out(gg_gpu *gpu, const gg_grid &to, const gg_grid &from, gg_error *error)
{
    if (to.memory == GG_MEMORY_DEVICE)
        return gg_gpu_copy_grid(gpu, to, from, error);
    gg_slot &slot = gpu->slots[gpu->filling];
    slot.results[slot.result_count++] = {to, from};
    return GG_OK;
}

gg_status run_piece(gg_gpu *gpu, const gg_task *task, gg_box box, gg_error *error)
{
    axis across(box.x, box.width, task->in.width, task), down(box.y, box.height, task->in.height, task);
    size_t pitch = task->path == GG_PATH_BOARDS ? across.length : gg_round_up(across.length, ROW_ALIGNMENT);
    gg_grid in = {nullptr, across.length, down.length, box.depth, pitch, pitch * down.length, task->in.memory};
    gg_grid out = in;
    out.memory = task->out.memory;
    GG_TRY(reserve(gpu, in, out, error));

    for (axis::run y : down.runs)
        for (axis::run x : across.runs)
            if (x.count && y.count)
                GG_TRY(copy_in(gpu, gg_grid_crop(&in, {x.to, y.to, 0, x.count, y.count, box.depth}),
                               gg_grid_crop(&task->in, {x.from, y.from, box.z, x.count, y.count, box.depth}), error));
    GG_TRY(gg_gpu_launch(gpu, task, in, out, error));
    gg_box own = {across.own_start, down.own_start, 0, box.width, box.height, box.depth};
    return copy_out(gpu, gg_grid_crop(&task->out, box), gg_grid_crop(&out, own), error);
}

gg_cut_limits piece_limits(const gg_task *task)
{
    bool on_device = task->in.memory == GG_MEMORY_DEVICE && task->out.memory == GG_MEMORY_DEVICE;
    size_t bytes = on_device ? DEVICE_PIECE_BYTES : HOST_PIECE_BYTES;
    if (task->path == GG_PATH_BOARDS)
        return {GG_MAX_BOARD_CELLS, bytes, 0, 0};
    /* Narrow enough that a piece has many more rows of its own than of apron. */
    size_t rows = gg_min(task->in.height, 8 * task->apron) + 2 * task->apron + 1;
    return {bytes / rows / 2, bytes, 2 * task->apron + ROW_ALIGNMENT - 1, 2 * task->apron};
}

} // namespace

gg_status gg_staging_queue(gg_gpu *gpu, const gg_task *task, gg_error *error)
{
    gg_cut cut = gg_cut_make(&task->in, piece_limits(task));
    for (size_t i = 0; i < cut.count; i++)
        GG_TRY(run_piece(gpu, task, gg_cut_box(&cut, i), error));
    return GG_OK;
}

gg_status gg_staging_finish(gg_gpu *gpu, gg_error *error)
{
    GG_TRY(swap_slots(gpu, error));
    GG_TRY(swap_slots(gpu, error));
    gpu->filling = 0; /* the same call then uses the same addresses, and so the same textures */
    return GG_OK;
}

void gg_staging_abandon(gg_gpu *gpu)
{
    gg_gpu_wait(gpu, nullptr);
    for (gg_slot &slot : gpu->slots)
        slot.used = slot.result_count = 0;
}

void gg_staging_release(gg_gpu *gpu)
{
    for (gg_slot &slot : gpu->slots) {
        if (slot.done)
            cudaEventDestroy(slot.done);
        cudaFreeHost(slot.memory);
    }
    cudaFree(gpu->device_scratch);
}
