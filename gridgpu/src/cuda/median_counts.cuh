/* Medians of large windows, at a cost that hardly depends on the radius.
 *
 * A thread walks down a column and counts, for 16 thresholds, the cells of the window's height that do not exceed each.
 * A prefix sum across the block turns those into counts for whole windows, and the median's place among the thresholds
 * is the number of counts that are at most half. The first pass finds the top four bits of every median. Then one more
 * pass, for each value of those that occurs in the block, finds the low four. */
#ifndef GG_MEDIAN_COUNTS_CUH
#define GG_MEDIAN_COUNTS_CUH

#include <gridgpu/cuda/texture.cuh>

namespace gg
{

constexpr int COUNTS_THREADS = 1024, COUNTS_HEIGHT = 64, COUNT_WORDS = 8;

/* A column's counts, a byte each: it has at most 255 cells. */
struct column_counts {
    int base, shift; /* threshold j is base + (j + 1 << shift) - 1 */
    uint32_t words[4] = {};

    __device__ void add(int cell, int times)
    {
        uint32_t first = min(max(cell - base, 0) >> shift, 16) * 0x01010101u;
#pragma unroll
        for (int i = 0; i < 4; i++)
            words[i] += times * ((0x83828180u + 0x04040404u * i - first) >> 7 & 0x01010101u);
    }
};

/* Counts are in pairs of 16 bits. A prefix may carry from one into the other, but a window's difference never does. */
struct window_counts {
    uint4 prefixes[2][COUNTS_THREADS];
    uint32_t warp_totals[WARP][COUNT_WORDS];

    /* Called by the whole block. How many thresholds lie below the median of the columns from this thread's on. */
    __device__ int thresholds_below(const column_counts &column, int radius)
    {
        int lane = threadIdx.x, thread = threadIdx.y * WARP + lane;
        uint32_t own[COUNT_WORDS], sums[COUNT_WORDS];
#pragma unroll
        for (int i = 0; i < COUNT_WORDS; i++) {
            sums[i] = own[i] = __byte_perm(column.words[i / 2], 0, i % 2 ? 0x4342 : 0x4140);
#pragma unroll
            for (int distance = 1; distance < WARP; distance *= 2)
                sums[i] += __shfl_up_sync(~0u, sums[i], distance) * (lane >= distance);
            if (lane == WARP - 1)
                warp_totals[threadIdx.y][i] = sums[i];
        }
        __syncthreads();
        uint32_t earlier = 0;
        for (unsigned warp = lane / COUNT_WORDS; warp < threadIdx.y; warp += WARP / COUNT_WORDS)
            earlier += warp_totals[warp][lane % COUNT_WORDS];
        earlier += __shfl_xor_sync(~0u, earlier, COUNT_WORDS);
        earlier += __shfl_xor_sync(~0u, earlier, 2 * COUNT_WORDS);
#pragma unroll
        for (int i = 0; i < COUNT_WORDS; i++)
            sums[i] += __shfl_sync(~0u, earlier, i);
        prefixes[0][thread] = {sums[0], sums[1], sums[2], sums[3]};
        prefixes[1][thread] = {sums[4], sums[5], sums[6], sums[7]};
        __syncthreads();
        int last = min(thread + 2 * radius, (int)blockDim.y * WARP - 1);
        uint4 low = prefixes[0][last], high = prefixes[1][last];
        const uint32_t through[] = {low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w};
        uint32_t majority = (2 * radius * (radius + 1) + 1) * 0x10001, reached = 0;
#pragma unroll
        for (int i = 0; i < COUNT_WORDS; i++)
            reached += (__vminu2(through[i] - sums[i] + own[i], majority) - majority + 0x80008000) >> 15 & 0x10001;
        return 16 - (reached + (reached >> 16) & 0xffff);
    }
};

template <bool TEXTURE>
__global__ void __launch_bounds__(COUNTS_THREADS) median_counts_kernel(gg_launch launch, place origin, int radius)
{
    __shared__ window_counts windows;
    __shared__ uint32_t tops_found;
    int thread = threadIdx.y * WARP + threadIdx.x, span = blockDim.y * WARP - 2 * radius;
    place corner = tile_corner(origin, COUNTS_HEIGHT);
    ptrdiff_t x = (ptrdiff_t)blockIdx.x * span + thread, width = launch.in.width;
    ptrdiff_t source = x < width + 2 * radius ? gg_border_index(launch.border, x - radius, width) : -1;
    int rows = min(launch.out.height - corner.y, (size_t)COUNTS_HEIGHT);
    bool writes = thread < span && x < width;

    /* Where each row of the block's windows starts, or -1. */
    __shared__ ptrdiff_t starts[COUNTS_HEIGHT + 2 * GG_MAX_RADIUS + 1];
    for (int row = thread; row <= rows + 2 * radius; row += blockDim.y * WARP) {
        ptrdiff_t y = gg_border_index(launch.border, corner.y + row - radius, launch.in.height);
        starts[row] = y < 0 ? -1 : (ptrdiff_t)(corner.z * launch.in.slice_pitch + y * launch.in.row_pitch);
    }
    if (thread == 0)
        tops_found = 0;
    __syncthreads();
    auto cell = [&](int row) -> int {
        if ((starts[row] | source) < 0)
            return 0;
        return TEXTURE ? fetch_cell(launch, launch.texture_offset + starts[row] + source)
                       : __ldg((const uint8_t *)launch.in.data + starts[row] + source);
    };

    /* The output holds the top bits between passes. */
    auto pass = [&](int base, int shift) {
        column_counts column = {base, shift};
#pragma unroll 8
        for (int row = 0; row < 2 * radius; row++)
            column.add(cell(row), 1);
        uint32_t tops = 0;
        uint8_t *to = gg_grid_row(&launch.out, corner.y, corner.z) + x;
        for (int row = 0, entering = cell(2 * radius); row < rows; row++, to += launch.out.row_pitch) {
            column.add(entering, 1);
            entering = cell(row + 2 * radius + 1);
            int leaving = cell(row), so_far = writes && !shift ? *to : 0;
            int below = windows.thresholds_below(column, radius);
            if (writes && so_far == base) {
                *to = base + (below << shift);
                tops |= 1 << below;
            }
            column.add(leaving, -1);
        }
        return tops;
    };
    atomicOr(&tops_found, pass(0, 4));
    __syncthreads();
    for (uint32_t tops = tops_found; tops; tops &= tops - 1)
        pass(16 * (__ffs(tops) - 1), 0);
}

template <bool TEXTURE> cudaError_t launch_median_counts(const gg_launch &launch, int radius)
{
    /* Blocks are as wide as they need be to keep the apron a small share, and share the width evenly. */
    size_t widest = (radius < 32 ? COUNTS_THREADS / 2 : COUNTS_THREADS) - 2 * radius;
    size_t across = steps_over(launch.out.width, widest);
    unsigned warps = steps_over(steps_over(launch.out.width, across) + 2 * radius, WARP);
    tiling tiles = {across, steps_over(launch.out.height, COUNTS_HEIGHT), launch.out.depth, COUNTS_HEIGHT,
                    dim3(WARP, warps)};
    return launch_blocks(median_counts_kernel<TEXTURE>, tiles, launch, radius);
}

} // namespace gg

#endif
