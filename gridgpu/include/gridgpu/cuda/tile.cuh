/* What tiled kernels share, whatever they compute: the loader of a tile with its apron, and the writer of a row. */
#ifndef GRIDGPU_CUDA_TILE_CUH
#define GRIDGPU_CUDA_TILE_CUH

#include <cuda_pipeline_primitives.h>

#include "texture.cuh"

namespace gg
{

/* Starts copying an aligned chunk. From sm_80 on it bypasses registers; before that it is a plain load and store. */
__device__ inline void start_chunk_copy(uint4 *shared, const uint8_t *global)
{
    __pipeline_memcpy_async(shared, global, CHUNK);
}

/* The same, asking L2 for the 256 bytes around the chunk. For tiles with an apron that is worth 3% of a
 * device copy. */
__device__ inline void start_burst_copy(uint4 *shared, const uint8_t *global)
{
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.cg.shared.global.L2::256B [%0], [%1], 16;" ::"r"((unsigned)__cvta_generic_to_shared(shared)),
                 "l"(global)
                 : "memory");
#else
    start_chunk_copy(shared, global);
#endif
}

/* Waits for the copies of the whole block. */
__device__ inline void finish_chunk_copies()
{
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
}

/* Copies the chunk at `x` of a row cell by cell, as far as `reach` beyond its ends. */
__device__ inline void load_cells(uint8_t *to, const uint8_t *row, ptrdiff_t x, ptrdiff_t width, gg_border border,
                                  ptrdiff_t reach)
{
    int end = min(width + reach - x, (ptrdiff_t)CHUNK);
#pragma unroll 1
    for (int i = min(max(-reach - x, (ptrdiff_t)0), (ptrdiff_t)CHUNK); i < end; i++) {
        ptrdiff_t source = gg_border_index(border, x + i, width);
        to[i] = source < 0 ? 0 : row[source];
    }
}

/* TILE_WIDTH x HEIGHT cells, with APRON more on either side and APRON_Y above and below. Declare it __shared__. */
template <int HEIGHT, int APRON, int APRON_Y = APRON> struct tile {
    static constexpr int SIDE = (APRON + CHUNK - 1) / CHUNK, COLUMNS = WARP + 2 * SIDE, ROWS = HEIGHT + 2 * APRON_Y;

    uint4 chunks[ROWS][COLUMNS];

    /* The calling lane's chunk in a row from -APRON_Y to HEIGHT + APRON_Y - 1. */
    __device__ const uint4 *chunk(int row) const
    {
        return &chunks[APRON_Y + row][SIDE + threadIdx.x];
    }

    /* Called by the whole block, with a corner whose x is a multiple of CHUNK. Cells further than `reach` to either
     * side of the slice, or than APRON_Y below it, are left undefined. */
    template <int WARPS, bool TEXTURE = false>
    __device__ void load(const gg_launch &launch, place corner, ptrdiff_t reach = APRON)
    {
        place first = {corner.x - SIDE * CHUNK, corner.y - APRON_Y, corner.z};
        if (TEXTURE)
            fetch<WARPS>(launch, first, reach);
        else
            copy<WARPS>(launch.in, launch.border, first, reach);
    }

  private:
    template <int WARPS> __device__ void fetch(const gg_launch &launch, place first, ptrdiff_t reach)
    {
        auto at = [&](unsigned row, unsigned column) {
            return place{first.x + column * CHUNK, first.y + row, first.z};
        };
        /* A lane fetches all its rows of the middle at once. */
        texture_block<(ROWS + WARPS - 1) / WARPS, 4> middle(launch, at(threadIdx.y, SIDE + threadIdx.x), reach, WARPS);
        int taken = 0;
#pragma unroll
        for (unsigned row = 0; row < ROWS; row += WARPS, taken++)
            if (row + threadIdx.y < ROWS)
                chunks[row + threadIdx.y][SIDE + threadIdx.x] = middle.chunk(taken);
        for_sides<WARPS>([&](unsigned row, unsigned column) {
            chunks[row][column] = texture_block<1, 4>(launch, at(row, column), reach).chunk(0);
        });
        __syncthreads();
    }

    template <int WARPS> __device__ void copy(const gg_grid &in, gg_border border, place first, ptrdiff_t reach)
    {
        ptrdiff_t middle = first.x + SIDE * CHUNK;
        bool aligned = gg_grid_is_aligned(&in, CHUNK);
        bool middle_inside = aligned && middle >= 0 && middle + TILE_WIDTH <= (ptrdiff_t)in.width && first.y >= 0 &&
                             first.y + ROWS <= (ptrdiff_t)in.height;
        bool sides_inside = middle_inside && first.x >= 0 && first.x + COLUMNS * CHUNK <= (ptrdiff_t)in.width;
        const uint8_t *from = gg_grid_row(&in, first.y, first.z) + first.x;
        auto copy = [&](unsigned row, unsigned column) {
            start_burst_copy(&chunks[row][column], from + row * in.row_pitch + column * CHUNK);
        };
        auto check_and_copy = [&](unsigned row, unsigned column) {
            load_chunk(in, border, aligned, first, row, column, reach);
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

    __device__ void load_chunk(const gg_grid &in, gg_border border, bool aligned, place first, int row, int column,
                               ptrdiff_t reach)
    {
        ptrdiff_t x = first.x + column * CHUNK, y = first.y + row, width = in.width, height = in.height;
        if (x >= width + reach || y >= height + APRON_Y)
            return;
        uint4 *to = &chunks[row][column];
        y = gg_border_index(border, y, height);
        if (y < 0 || (border == GG_BORDER_ZERO && (x < 0 || x >= width)))
            *to = uint4{};
        else if (aligned && x >= 0 && x + CHUNK <= width)
            start_burst_copy(to, gg_grid_row(&in, y, first.z) + x);
        else
            load_cells((uint8_t *)to, gg_grid_row(&in, y, first.z), x, width, border, reach);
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

    /* Writes as much of a tile's row as lies within `out`. */
    __device__ void write(const gg_grid &out, place row, uint4 cells)
    {
        uint8_t *to = gg_grid_row(&out, row.y, row.z) + row.x;
        int count = min(out.width - row.x, (size_t)TILE_WIDTH);
        if (count == TILE_WIDTH && gg_grid_is_aligned(&out, CHUNK))
            ((uint4 *)to)[threadIdx.x] = cells;
        else
            write(to, count, cells);
    }
};

} // namespace gg

#endif
