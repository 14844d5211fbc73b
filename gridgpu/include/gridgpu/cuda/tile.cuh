/* What tiled kernels share, whatever they compute: the loader of a tile with its apron, the writer of a row, and the
 * launch over a grid of any size. A warp spans a tile, 16 cells (four uchar4s) to a lane. Blocks are 32 x WARPS. */
#ifndef GRIDGPU_CUDA_TILE_CUH
#define GRIDGPU_CUDA_TILE_CUH

#include <cuda_pipeline_primitives.h>
#include <cuda_runtime.h>

#include "../cells.h"
#include "../task.h"

namespace gg
{

constexpr int WARP = 32, CHUNK = 16, TILE_WIDTH = WARP * CHUNK;

struct place {
    ptrdiff_t x, y;
    size_t z;
};

/* Starts copying an aligned chunk. From sm_80 on it bypasses registers; before that it is a plain load and store. */
__device__ inline void start_chunk_copy(uint4 *shared, const uint8_t *global)
{
    __pipeline_memcpy_async(shared, global, CHUNK);
}

/* Waits for the copies of the whole block. */
__device__ inline void finish_chunk_copies()
{
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
}

/* TILE_WIDTH x HEIGHT cells and all those within APRON of them. Declare it __shared__. */
template <int HEIGHT, int APRON> struct tile {
    static constexpr int SIDE = (APRON + CHUNK - 1) / CHUNK, COLUMNS = WARP + 2 * SIDE, ROWS = HEIGHT + 2 * APRON;

    uint4 chunks[ROWS][COLUMNS];

    /* The calling lane's chunk in a row from -APRON to HEIGHT + APRON - 1. */
    __device__ const uint4 *chunk(int row) const
    {
        return &chunks[APRON + row][SIDE + threadIdx.x];
    }

    /* Called by the whole block. Cells further than APRON from the slice are left undefined. */
    template <int WARPS> __device__ void load(const gg_grid &in, gg_border border, place corner)
    {
        place first = {corner.x - SIDE * CHUNK, corner.y - APRON, corner.z};
        bool aligned = gg_grid_is_aligned(&in, CHUNK);
        bool middle_inside = aligned && corner.x + TILE_WIDTH <= (ptrdiff_t)in.width && first.y >= 0 &&
                             first.y + ROWS <= (ptrdiff_t)in.height;
        bool sides_inside = middle_inside && first.x >= 0 && first.x + COLUMNS * CHUNK <= (ptrdiff_t)in.width;
        const uint8_t *from = gg_grid_row(&in, first.y, first.z) + first.x;
        auto copy = [&](unsigned row, unsigned column) {
            start_chunk_copy(&chunks[row][column], from + row * in.row_pitch + column * CHUNK);
        };
        auto check_and_copy = [&](unsigned row, unsigned column) {
            load_chunk(in, border, aligned, first, row, column);
        };

        if (middle_inside)
            for_middle<WARPS, ROWS>(copy);
        else
            for_middle<WARPS, 1>(check_and_copy);
        if (sides_inside)
            for_sides<WARPS>(copy);
        else
            for_sides<WARPS>(check_and_copy);
        finish_chunk_copies();
    }

  private:
    template <int WARPS, int UNROLL, class Load> __device__ static void for_middle(Load load)
    {
#pragma unroll UNROLL
        for (unsigned row = 0; row < ROWS; row += WARPS)
            if (row + WARPS <= ROWS || row + threadIdx.y < ROWS)
                load(row + threadIdx.y, SIDE + threadIdx.x);
    }

    template <int WARPS, class Load> __device__ static void for_sides(Load load)
    {
#pragma unroll 1
        for (unsigned i = threadIdx.y * WARP + threadIdx.x; i < ROWS * 2 * SIDE; i += WARPS * WARP) {
            unsigned side = i % (2 * SIDE);
            load(i / (2 * SIDE), side < SIDE ? side : WARP + side);
        }
    }

    __device__ void load_chunk(const gg_grid &in, gg_border border, bool aligned, place first, int row, int column)
    {
        ptrdiff_t x = first.x + column * CHUNK, y = first.y + row, width = in.width, height = in.height;
        if (x >= width + APRON || y >= height + APRON)
            return;
        uint4 *to = &chunks[row][column];
        y = gg_border_index(border, y, height);
        if (y < 0 || (border == GG_BORDER_ZERO && (x < 0 || x >= width)))
            *to = uint4{};
        else if (aligned && x >= 0 && x + CHUNK <= width)
            start_chunk_copy(to, gg_grid_row(&in, y, first.z) + x);
        else
            load_cells((uint8_t *)to, gg_grid_row(&in, y, first.z), x, width, border);
    }

    __device__ static void load_cells(uint8_t *to, const uint8_t *row, ptrdiff_t x, ptrdiff_t width, gg_border border)
    {
        int end = x + CHUNK <= width + APRON ? CHUNK : width + APRON - x;
#pragma unroll 1
        for (int i = x < -APRON ? -APRON - x : 0; i < end; i++) {
            ptrdiff_t source = gg_border_index(border, x + i, width);
            to[i] = source < 0 ? 0 : row[source];
        }
    }
};

/* Splits `count` bytes at `start` into single bytes up to an aligned address, whole chunks, and a tail. */
struct chunk_split {
    int head, chunks, tail_start, count;

    __device__ chunk_split(const void *start, int bytes) : count(bytes)
    {
        head = min(count, (int)(-(uintptr_t)start % CHUNK));
        chunks = (count - head) / CHUNK;
        tail_start = head + chunks * CHUNK;
    }

    /* The byte of the head or tail that a lane takes, or -1. */
    __device__ int loose_byte(int lane) const
    {
        int at = lane < CHUNK ? lane : tail_start + lane - CHUNK;
        return at < (lane < CHUNK ? head : count) ? at : -1;
    }
};

/* Writes a warp's row to any address with aligned stores. Declare one __shared__ for each warp. */
struct row_writer {
    uint4 chunks[WARP + 1];

    /* Called by the whole warp, to write the first `count` of its TILE_WIDTH cells. */
    __device__ void write(uint8_t *to, int count, uint4 cells)
    {
        int lane = threadIdx.x;
        chunk_split split(to, count);
        chunks[lane] = cells;
        __syncwarp();
        if (lane < split.chunks) {
            const uint32_t *words = (const uint32_t *)&chunks[lane] + split.head / 4;
            int shift = split.head % 4 * 8;
            ((uint4 *)(to + split.head))[lane] = {
                __funnelshift_r(words[0], words[1], shift), __funnelshift_r(words[1], words[2], shift),
                __funnelshift_r(words[2], words[3], shift), __funnelshift_r(words[3], words[4], shift)};
        }
        if (int at = split.loose_byte(lane); at >= 0)
            to[at] = ((const uint8_t *)chunks)[at];
        __syncwarp();
    }
};

/* Unlike <<<>>> with cudaGetLastError, this neither reports nor clears an earlier error of the caller's. */
template <class... Parameters>
cudaError_t launch_kernel(void (*kernel)(Parameters...), dim3 blocks, dim3 threads, void *stream,
                          Parameters... parameters)
{
    void *addresses[] = {&parameters...};
    return cudaLaunchKernel((const void *)kernel, blocks, threads, addresses, 0, (cudaStream_t)stream);
}

/* The corner of the calling block's tile, given the `origin` that launch_tiles passed. */
__device__ inline place tile_corner(place origin, int height)
{
    return {(ptrdiff_t)blockIdx.x * TILE_WIDTH, origin.y + blockIdx.y * height, origin.z + blockIdx.z};
}

/* Launches a block for each tile of the output, in several launches where gridDim.y or .z would overflow. */
template <class Operation>
cudaError_t launch_tiles(void (*kernel)(gg_launch, place, Operation), int warps, size_t tile_height,
                         const gg_launch &launch, const Operation &operation)
{
    constexpr size_t MAX_BLOCKS = 65535;
    auto blocks_for = [](size_t count) { return (unsigned)(count < MAX_BLOCKS ? count : MAX_BLOCKS); };
    size_t across = (launch.out.width + TILE_WIDTH - 1) / TILE_WIDTH;
    size_t down = (launch.out.height + tile_height - 1) / tile_height;
    for (size_t z = 0; z < launch.out.depth; z += MAX_BLOCKS)
        for (size_t row = 0; row < down; row += MAX_BLOCKS) {
            dim3 blocks(across, blocks_for(down - row), blocks_for(launch.out.depth - z));
            place origin = {0, (ptrdiff_t)(row * tile_height), z};
            if (cudaError_t failure =
                    launch_kernel(kernel, blocks, dim3(WARP, warps), launch.stream, launch, origin, operation))
                return failure;
        }
    return cudaSuccess;
}

} // namespace gg

#endif
