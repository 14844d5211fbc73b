/* Medians of up to 15 x 15, one bit of the answer at a time.
 *
 * The tile is turned into bit planes. A thread walks down a column and keeps its window as eight strings of bits, one
 * for each plane. From the top plane down, it counts the ones among the cells still in the running, which says whether
 * the median has that bit, and drops the cells that differ. */
#ifndef GG_MEDIAN_BITS_CUH
#define GG_MEDIAN_BITS_CUH

#include <gridgpu/cuda/tile.cuh>

namespace gg
{

constexpr int BITS_WARPS = 8, BITS_HEIGHT = 32;

/* 16 cells as eight planes of 16 bits. */
__device__ inline uint4 planes_of(uint4 cells)
{
    auto plane = [&](int bit) {
        uint32_t mask = 0x01010101u << bit;
        auto eight = [&](uint32_t first, uint32_t second) {
            return __dp4a(first & mask, 0x08040201u, __dp4a(second & mask, 0x80402010u, 0u));
        };
        return (eight(cells.x, cells.y) + eight(cells.z, cells.w) * 0x100) >> bit;
    };
    auto pair = [&](int bit) { return plane(bit) + plane(bit + 1) * 0x10000; };
    return {pair(0), pair(2), pair(4), pair(6)};
}

template <int SIDE> struct bit_window {
    static constexpr int CELLS = SIDE * SIDE, WORDS = (CELLS + 31) / 32;

    uint32_t planes[8][WORDS] = {}; /* the newest row is at the top of the last word */

    /* Takes in the cells from `offset` on of two chunks of planes, and lets the oldest row go. */
    __device__ void slide(uint4 left, uint4 right, int offset)
    {
        const uint32_t lefts[] = {left.x, left.y, left.z, left.w}, rights[] = {right.x, right.y, right.z, right.w};
#pragma unroll
        for (int bit = 0; bit < 8; bit++) {
            uint32_t row = __byte_perm(lefts[bit / 2], rights[bit / 2], bit % 2 ? 0x7632 : 0x5410) >> offset;
#pragma unroll
            for (int i = 0; i < WORDS; i++)
                planes[bit][i] = __funnelshift_r(planes[bit][i], i + 1 < WORDS ? planes[bit][i + 1] : row, SIDE);
        }
    }

    __device__ uint8_t median() const
    {
        uint32_t running[WORDS];
#pragma unroll
        for (int i = 0; i < WORDS; i++)
            running[i] = i ? ~0u : ~0u << (32 * WORDS - CELLS);
        int wanted = CELLS / 2 + 1, value = 0; /* the median's place among those running, from the greatest */
#pragma unroll
        for (int bit = 7; bit >= 0; bit--) {
            int ones = 0;
#pragma unroll
            for (int i = 0; i < WORDS; i++)
                ones += __popc(running[i] & planes[bit][i]);
            int lacks = (ones - wanted) >> 31; /* -1 if the median's bit is 0 */
#pragma unroll
            for (int i = 0; i < WORDS; i++)
                running[i] &= planes[bit][i] ^ lacks;
            wanted += ones * lacks;
            value = 2 * value + lacks;
        }
        return 255 + value;
    }
};

template <int RADIUS, bool TEXTURE>
__global__ void __launch_bounds__(WARP *BITS_WARPS) median_bits_kernel(gg_launch launch, place origin, int)
{
    __shared__ tile<BITS_HEIGHT, CHUNK, RADIUS> cells;
    place corner = tile_corner(origin, BITS_HEIGHT);
    cells.template load<BITS_WARPS, TEXTURE>(launch, corner, RADIUS);
    int thread = threadIdx.y * WARP + threadIdx.x;
    int columns = min(launch.out.width - corner.x, (size_t)TILE_WIDTH);
    int rows = min(launch.out.height - corner.y, (size_t)BITS_HEIGHT) + 2 * RADIUS;
    uint4 *chunks = &cells.chunks[0][0];
    for (int i = thread; i < rows * cells.COLUMNS; i += WARP * BITS_WARPS)
        chunks[i] = planes_of(chunks[i]);
    __syncthreads();

    for (int x = thread; x < columns; x += WARP * BITS_WARPS) {
        unsigned first = CHUNK + x - RADIUS;
        const uint4 *from = chunks + first / CHUNK;
        uint8_t *to = gg_grid_row(&launch.out, corner.y, corner.z) + corner.x + x;
        bit_window<2 * RADIUS + 1> window;
#pragma unroll 1
        for (int row = 0; row < 2 * RADIUS; row++, from += cells.COLUMNS)
            window.slide(from[0], from[1], first % CHUNK);
#pragma unroll 2
        for (int row = 2 * RADIUS; row < rows; row++, from += cells.COLUMNS, to += launch.out.row_pitch) {
            window.slide(from[0], from[1], first % CHUNK);
            *to = window.median();
        }
    }
}

template <int RADIUS, bool TEXTURE> cudaError_t launch_median_bits(const gg_launch &launch)
{
    return launch_tiles(median_bits_kernel<RADIUS, TEXTURE>, BITS_WARPS, BITS_HEIGHT, launch, 0);
}

} // namespace gg

#endif
