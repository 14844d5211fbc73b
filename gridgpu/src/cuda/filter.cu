/* Three taps along an axis. Whatever the axis, a warp reads and writes whole rows of a tile. */
#include <gridgpu/cuda/tile.cuh>

#include <utility>

#include "gpu.h"

namespace
{

using namespace gg;

constexpr int WARPS = 4;

/* The arithmetic, with the division as a multiplication. Sums are scaled by 4, so that even a divisor of 1 has a
 * reciprocal that fits. */
struct taps {
    ptrdiff_t distance;
    uint32_t first_two, third_even, third_odd; /* pairs of 16-bit weights */
    int bias, reciprocal, shift;

    explicit taps(const gg_filter_options &options) : distance(options.distance)
    {
        constexpr int ENOUGH = 1 << 18; /* from this divisor on, every result is 0 */
        int divisor = options.divisor < ENOUGH ? options.divisor : ENOUGH;
        auto scaled = [&](int i) { return (uint32_t)(uint16_t)(4 * options.weights[i]); };
        first_two = scaled(0) | scaled(1) << 16;
        third_even = scaled(2);
        third_odd = scaled(2) << 16;
        bias = 4 * (divisor / 2);
        shift = 31 - __builtin_clz(divisor);
        reciprocal = ((1LL << (30 + shift)) + divisor - 1) / divisor;
    }

    __device__ uint4 operator()(uint4 before, uint4 own, uint4 after) const
    {
        return {four(before.x, own.x, after.x), four(before.y, own.y, after.y), four(before.z, own.z, after.z),
                four(before.w, own.w, after.w)};
    }

  private:
    /* Two signed weights times the low or high two of four unsigned cells. */
    template <bool HIGH> __device__ static int dot(uint32_t weights, uint32_t cells, int sum)
    {
        if (HIGH)
            asm("dp2a.hi.s32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(weights), "r"(cells));
        else
            asm("dp2a.lo.s32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(weights), "r"(cells));
        return sum;
    }

    /* Holds two numbers to bytes, and shifts them into `packed` from below. */
    __device__ static uint32_t pack(int high, int low, uint32_t packed)
    {
        asm("cvt.pack.sat.u8.s32.b32 %0, %1, %2, %0;" : "+r"(packed) : "r"(high), "r"(low));
        return packed;
    }

    template <int CELL> __device__ int one(uint32_t interleaved, uint32_t after) const
    {
        int sum = dot<CELL / 2>(CELL % 2 ? third_odd : third_even, after, dot<CELL % 2>(first_two, interleaved, bias));
        return __mulhi(sum, reciprocal) >> shift;
    }

    __device__ uint32_t four(uint32_t before, uint32_t own, uint32_t after) const
    {
        uint32_t low = __byte_perm(before, own, 0x5140), high = __byte_perm(before, own, 0x7362);
        return pack(one<1>(low, after), one<0>(low, after), pack(one<3>(high, after), one<2>(high, after), 0));
    }
};

/* The 16 cells that begin `offset` cells after `chunk`, for an offset of up to 16. It is unsigned because ptxas 13.0
 * gets the sign of a negated and shifted index wrong. */
__device__ uint4 shifted(const uint4 *chunk, unsigned offset)
{
    uint4 low = chunk[offset >> 4], high = chunk[(offset >> 4) + 1];
    uint32_t words[] = {low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w};
#pragma unroll
    for (int i = 0; i < 6; i++)
        words[i] = offset & 8 ? words[i + 2] : words[i];
#pragma unroll
    for (int i = 0; i < 5; i++)
        words[i] = offset & 4 ? words[i + 1] : words[i];
    auto word = [&](int i) { return __funnelshift_r(words[i], words[i + 1], offset * 8); };
    return {word(0), word(1), word(2), word(3)};
}

constexpr int NEAR_HEIGHT = 16, FAR_HEIGHT = 8;

/* Along x. Taps within a chunk of the cell come from its tile's apron; FAR ones get a tile each. */
template <bool TEXTURE, bool FAR>
__global__ void __launch_bounds__(WARP *WARPS) across_kernel(gg_launch launch, place origin, taps filter)
{
    constexpr int HEIGHT = FAR ? FAR_HEIGHT : NEAR_HEIGHT;
    __shared__ tile<HEIGHT, CHUNK, 0> tiles[FAR ? 3 : 1];
    __shared__ row_writer writers[WARPS];
    place corner = tile_corner(origin, HEIGHT);
    unsigned rest = filter.distance % CHUNK;
#pragma unroll 1
    for (int side = -FAR; side <= FAR; side++)
        tiles[FAR + side].template load<WARPS, TEXTURE>(
            launch, {corner.x + side * (filter.distance - rest), corner.y, corner.z}, filter.distance);
#pragma unroll
    for (int first = 0; first < HEIGHT; first += WARPS) {
        int row = first + threadIdx.y;
        if (corner.y + row >= (ptrdiff_t)launch.out.height)
            return;
        uint4 cells = filter(shifted(tiles[0].chunk(row) - 1, CHUNK - rest), *tiles[FAR].chunk(row),
                             shifted(tiles[2 * FAR].chunk(row), rest));
        writers[threadIdx.y].write(launch.out, {corner.x, corner.y + row, corner.z}, cells);
    }
}

__device__ __noinline__ uint4 read_cells(const uint8_t *row, ptrdiff_t x, ptrdiff_t width)
{
    uint4 cells = {};
    load_cells((uint8_t *)&cells, row, x, width, GG_BORDER_ZERO, 0);
    return cells;
}

/* Reads one chunk from each of ROWS rows that lie `step` apart. */
template <bool TEXTURE, int ROWS>
__device__ void read_strand(uint4 (&chunks)[ROWS], const gg_launch &launch, place first, ptrdiff_t step)
{
    const gg_grid &in = launch.in;
    auto each_row = [&](auto read) {
#pragma unroll
        for (int row = 0; row < ROWS; row++) {
            ptrdiff_t y = gg_border_index(launch.border, first.y + row * step, in.height);
            chunks[row] = y < 0 ? uint4{} : read(gg_grid_row(&in, y, first.z));
        }
    };
    if constexpr (TEXTURE) {
        texture_block<ROWS, 4> block(launch, first, 0, step);
#pragma unroll
        for (int row = 0; row < ROWS; row++)
            chunks[row] = block.chunk(row);
    } else if (!gg_grid_is_aligned(&in, CHUNK) || first.x + CHUNK > (ptrdiff_t)in.width) {
        each_row([&](const uint8_t *row) {
            return first.x < (ptrdiff_t)in.width ? read_cells(row, first.x, in.width) : uint4{};
        });
    } else if (first.y < 0 || first.y + (ROWS - 1) * step >= (ptrdiff_t)in.height) {
        each_row([&](const uint8_t *row) { return __ldg((const uint4 *)(row + first.x)); });
    } else {
        const uint8_t *from = gg_grid_row(&in, first.y, first.z) + first.x;
#pragma unroll
        for (int row = 0; row < ROWS; row++)
            chunks[row] = __ldg((const uint4 *)(from + row * step * in.row_pitch));
    }
}

constexpr int STRAND = 8;

/* Along y. A warp takes a strand of rows that lie one distance apart, so that each row it reads serves three. */
template <bool TEXTURE>
__global__ void __launch_bounds__(WARP *WARPS) down_kernel(gg_launch launch, place origin, taps filter)
{
    __shared__ row_writer writers[WARPS];
    place corner = tile_corner(origin, WARPS);
    size_t strand = corner.y + threadIdx.y, band = strand / filter.distance;
    corner.y = strand + band * (STRAND - 1) * filter.distance;
    if (corner.y >= (ptrdiff_t)launch.out.height)
        return;
    uint4 chunks[STRAND + 2];
    read_strand<TEXTURE>(chunks, launch, {corner.x + threadIdx.x * CHUNK, corner.y - filter.distance, corner.z},
                         filter.distance);
#pragma unroll
    for (int row = 0; row < STRAND; row++, corner.y += filter.distance)
        if (corner.y < (ptrdiff_t)launch.out.height)
            writers[threadIdx.y].write(launch.out, corner, filter(chunks[row], chunks[row + 1], chunks[row + 2]));
}

void swap_y_and_z(gg_grid &grid)
{
    std::swap(grid.height, grid.depth);
    std::swap(grid.row_pitch, grid.slice_pitch);
}

template <bool TEXTURE> cudaError_t launch_axis(gg_launch launch, const gg_filter_options &options)
{
    taps filter(options);
    if (options.axis == GG_AXIS_X)
        return filter.distance < CHUNK ? launch_tiles(across_kernel<TEXTURE, false>, WARPS, NEAR_HEIGHT, launch, filter)
                                       : launch_tiles(across_kernel<TEXTURE, true>, WARPS, FAR_HEIGHT, launch, filter);
    if (options.axis == GG_AXIS_Z) {
        swap_y_and_z(launch.in);
        swap_y_and_z(launch.out);
    }
    size_t strands = steps_over(launch.out.height, STRAND * options.distance) * options.distance;
    tiling tiles = {steps_over(launch.out.width, TILE_WIDTH), steps_over(strands, WARPS), launch.out.depth, WARPS,
                    dim3(WARP, WARPS)};
    return launch_blocks(down_kernel<TEXTURE>, tiles, launch, filter);
}

int launch_filter(const gg_launch *launch, const void *operation)
{
    const auto &options = *(const gg_filter_options *)operation;
    return launch->path == GG_PATH_TEXTURE ? launch_axis<true>(*launch, options) : launch_axis<false>(*launch, options);
}

} // namespace

void gg_gpu_filter_kernel(gg_task *task, const gg_filter_options *options)
{
    task->launcher = launch_filter;
    task->operation = options;
}
