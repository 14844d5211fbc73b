/* 3 x 3 kernels for batches of small slices.
 *   boards_kernel   takes any size. A block lays many boards end to end in shared memory, where neighbours are at
 *                   fixed distances. Words may straddle rows and boards, so masks mark the cells on an edge.
 *   eights_kernel   takes packed, aligned 8 x 8 boards. Four lanes hold one in registers and pass rows by shuffles. */
#ifndef GRIDGPU_CUDA_STENCIL_BOARDS_CUH
#define GRIDGPU_CUDA_STENCIL_BOARDS_CUH

#include "tile.cuh"
#include "window.cuh"

namespace gg
{

constexpr int BOARD_CELLS = 16384, BOARD_THREADS = 256;

/* 0xff for each of four successive cells that lies on that edge of its board. */
struct edges {
    uint32_t west = 0, east = 0, north = 0, south = 0;

    __device__ edges(unsigned first, unsigned width, unsigned height)
    {
        unsigned x = first % width, y = first / width % height;
#pragma unroll
        for (int i = 0; i < 4; i++) {
            uint32_t byte = 0xffu << 8 * i;
            west |= x == 0 ? byte : 0;
            east |= x == width - 1 ? byte : 0;
            north |= y == 0 ? byte : 0;
            south |= y == height - 1 ? byte : 0;
            if (++x == width) {
                x = 0;
                y = y == height - 1 ? 0 : y + 1;
            }
        }
    }
};

__device__ inline uint32_t blend(uint32_t mask, uint32_t where_set, uint32_t elsewhere)
{
    return (where_set & mask) | (elsewhere & ~mask);
}

__device__ inline triple blend(uint32_t mask, triple where_set, triple elsewhere)
{
    return {blend(mask, where_set.west, elsewhere.west), blend(mask, where_set.centre, elsewhere.centre),
            blend(mask, where_set.east, elsewhere.east)};
}

/* Cell `index` of the boards from `first` on, counted as if they were packed. */
__device__ inline uint8_t *batch_cell(const gg_grid &grid, size_t first, unsigned index)
{
    unsigned width = grid.width, height = grid.height, row = index / width;
    return gg_grid_row(&grid, row % height, first + row / height) + index % width;
}

/* A block's boards, end to end in shared memory. */
struct board_batch {
    static constexpr int CHUNKS =
        BOARD_CELLS / CHUNK + 4; /* with room for a misaligned start and reads past the ends */

    uint4 *chunks;
    int start, count, width, height;

    /* Called by the whole block. */
    __device__ board_batch(uint4 *storage, const gg_grid &in, size_t first, int cells)
        : chunks(storage), start(CHUNK), count(cells), width(in.width), height(in.height)
    {
        if (gg_grid_is_packed(&in))
            load_packed(gg_grid_row(&in, 0, first));
        else
            for (int i = threadIdx.x; i < count; i += blockDim.x)
                ((uint8_t *)chunks)[start + i] = *batch_cell(in, first, i);
        finish_chunk_copies();
    }

    __device__ window4 window_in_zeros(int at, edges on) const
    {
        auto line = [&](int from) {
            triple cells = read(from);
            return triple{cells.west & ~on.west, cells.centre, cells.east & ~on.east};
        };
        /* The rows above the first board and below the last lie outside the storage. */
        int up = ~on.north ? width : 0;
        return window_of(blend(on.north, triple{}, line(at - up)), line(at),
                         blend(on.south, triple{}, line(min(at + width, count))));
    }

    /* Past an edge, clamp reads the cell itself and wrap the cell at the far edge. */
    __device__ window4 window_in_copies(int at, edges on, bool wrap) const
    {
        int across = wrap ? width - 1 : 0, down = wrap ? (height - 1) * width : 0;
        auto held = [&](int from) { return read(min(max(from, -4), count)); };
        auto line = [&](int from) {
            triple cells = held(from);
            return triple{blend(on.west, held(from + across).centre, cells.west), cells.centre,
                          blend(on.east, held(from - across).centre, cells.east)};
        };
        return window_of(blend(on.north, line(at + down), line(at - width)), line(at),
                         blend(on.south, line(at - down), line(at + width)));
    }

  private:
    __device__ void load_packed(const uint8_t *from)
    {
        start += (uintptr_t)from % CHUNK;
        uint8_t *to = (uint8_t *)chunks + start;
        chunk_split split(from, count);
        for (int i = threadIdx.x; i < split.chunks; i += blockDim.x)
            start_chunk_copy((uint4 *)(to + split.head) + i, from + split.head + i * CHUNK);
        if (int at = split.loose_byte(threadIdx.x); threadIdx.x < WARP && at >= 0)
            to[at] = from[at];
    }

    __device__ triple read(int at) const
    {
        unsigned byte = start + at - 1;
        const uint32_t *words = (const uint32_t *)chunks + byte / 4;
        return triple_from_west(__funnelshift_r(words[0], words[1], byte * 8),
                                __funnelshift_r(words[1], words[2], byte * 8));
    }
};

/* `stride` is a multiple of a word and of a board, so the words that far apart share their edges. */
template <class Operation>
__global__ void __launch_bounds__(BOARD_THREADS)
    boards_kernel(gg_launch launch, int boards_per_block, int stride, Operation operation)
{
    __shared__ uint4 storage[board_batch::CHUNKS];
    const gg_grid &out = launch.out;
    size_t first = (size_t)blockIdx.x * boards_per_block;
    int count = min(out.depth - first, (size_t)boards_per_block) * out.width * out.height;
    board_batch batch(storage, launch.in, first, count);

    uint8_t *to = gg_grid_row(&out, 0, first);
    bool packed = gg_grid_is_packed(&out);
    int whole_words_end = packed && (uintptr_t)to % 4 == 0 ? count & ~3 : 0;
    for (int lead = 4 * threadIdx.x; lead < min(stride, count); lead += 4 * blockDim.x) {
        edges on(lead, batch.width, batch.height);
        auto compute = [&](auto window_at) {
            int at = lead;
#pragma unroll 2
            for (; at < whole_words_end; at += stride)
                *(uint32_t *)(to + at) = apply(operation, window_at(at));
#pragma unroll 1
            for (; at < count; at += stride) {
                uint32_t cells = apply(operation, window_at(at));
#pragma unroll 1
                for (int i = at; i < min(at + 4, count); i++, cells >>= 8)
                    *(packed ? to + i : batch_cell(out, first, i)) = cells;
            }
        };
        __builtin_assume(stride % 4 == 0);
        if (launch.border == GG_BORDER_ZERO)
            compute([&](int at) { return batch.window_in_zeros(at, on); });
        else
            compute([&](int at) { return batch.window_in_copies(at, on, launch.border == GG_BORDER_WRAP); });
    }
}

/* A row of an 8 x 8 board. */
struct eight {
    triple left, right;

    __device__ eight(uint2 row, gg_border border)
    {
        uint32_t before = border == GG_BORDER_WRAP ? row.y : border == GG_BORDER_CLAMP ? row.x << 24 : 0;
        uint32_t after = border == GG_BORDER_WRAP ? row.x : border == GG_BORDER_CLAMP ? row.y >> 24 : 0;
        left = triple_between(before, row.x, row.y);
        right = triple_between(row.x, row.y, after);
    }
};

/* The facing row of the lane `step` (1 or -1) away among the four that hold a board. */
__device__ inline uint2 row_of_next_lane(uint2 facing, uint2 own, int step, gg_border border)
{
    int lane = threadIdx.x % 4 + step;
    uint2 row = {__shfl_sync(~0u, facing.x, lane & 3, 4), __shfl_sync(~0u, facing.y, lane & 3, 4)};
    if ((unsigned)lane < 4 || border == GG_BORDER_WRAP)
        return row;
    return border == GG_BORDER_CLAMP ? own : uint2{};
}

template <int LOADS, gg_border BORDER, class Operation>
__global__ void __launch_bounds__(BOARD_THREADS)
    eights_kernel(const uint4 *in, uint4 *out, size_t chunks, Operation operation)
{
    size_t first = (size_t)blockIdx.x * BOARD_THREADS * LOADS + threadIdx.x;
    uint4 loaded[LOADS];
#pragma unroll
    for (int i = 0; i < LOADS; i++)
        loaded[i] = first + i * BOARD_THREADS < chunks ? in[first + i * BOARD_THREADS] : uint4{};
#pragma unroll
    for (int i = 0; i < LOADS; i++) {
        uint2 first_row = {loaded[i].x, loaded[i].y}, second_row = {loaded[i].z, loaded[i].w};
        eight above(row_of_next_lane(second_row, first_row, -1, BORDER), BORDER), upper(first_row, BORDER);
        eight lower(second_row, BORDER), below(row_of_next_lane(first_row, second_row, 1, BORDER), BORDER);
        uint4 cells = {apply(operation, window_of(above.left, upper.left, lower.left)),
                       apply(operation, window_of(above.right, upper.right, lower.right)),
                       apply(operation, window_of(upper.left, lower.left, below.left)),
                       apply(operation, window_of(upper.right, lower.right, below.right))};
        if (first + i * BOARD_THREADS < chunks)
            out[first + i * BOARD_THREADS] = cells;
    }
}

template <int LOADS = 2, class Operation> cudaError_t launch_eights(const gg_launch &launch, const Operation &operation)
{
    auto kernel = launch.border == GG_BORDER_ZERO    ? eights_kernel<LOADS, GG_BORDER_ZERO, Operation>
                  : launch.border == GG_BORDER_CLAMP ? eights_kernel<LOADS, GG_BORDER_CLAMP, Operation>
                                                     : eights_kernel<LOADS, GG_BORDER_WRAP, Operation>;
    size_t chunks = launch.in.depth * 4, blocks = (chunks - 1) / (BOARD_THREADS * LOADS) + 1;
    return launch_kernel(kernel, blocks, BOARD_THREADS, launch.stream, (const uint4 *)launch.in.data,
                         (uint4 *)launch.out.data, chunks, operation);
}

inline bool holds_eights(const gg_grid &grid)
{
    return grid.width == 8 && grid.height == 8 && gg_grid_is_packed(&grid) && (uintptr_t)grid.data % CHUNK == 0;
}

template <class Operation> cudaError_t launch_boards(const gg_launch &launch, const Operation &operation)
{
    if (holds_eights(launch.in) && holds_eights(launch.out))
        return launch_eights(launch, operation);
    int cells = launch.in.width * launch.in.height;
    int group = cells % 4 == 0 ? 1 : cells % 2 == 0 ? 2 : 4; /* the fewest boards that fill whole words */
    int boards = BOARD_CELLS / cells;
    if (boards > group)
        boards -= boards % group;
    int period = group * cells / 4, words = period < BOARD_THREADS ? BOARD_THREADS / period * period : period;
    int passes = (words - 1) / BOARD_THREADS + 1, warps = (words - 1) / (passes * WARP) + 1;
    return launch_kernel(boards_kernel<Operation>, (launch.in.depth - 1) / boards + 1, warps * WARP, launch.stream,
                         launch, boards, 4 * words, operation);
}

} // namespace gg

#endif
