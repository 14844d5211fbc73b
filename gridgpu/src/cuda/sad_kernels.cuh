/* Sums of absolute differences. A thread sums 16 placings side by side, four cells to an instruction, against a part
 * of the pattern in shared memory. The launch's output is the grid of sums, whose data may be NULL. */
#ifndef GG_SAD_KERNELS_CUH
#define GG_SAD_KERNELS_CUH

#include <gridgpu/cuda/tile.cuh>

#include "../jobs.h"

namespace gg
{

constexpr int PART_WORDS = 16, PART_WIDTH = 4 * PART_WORDS, ROW_WORDS = PART_WORDS + CHUNK / 4;

/* A key is a sum above the number of its placing, so the least key of a slice is its best place. */
using sad_key = unsigned long long;

struct sad_search {
    gg_grid pattern, mask;
    sad_key *keys; /* by slice; may be NULL */
    int place_bits;
    int split; /* on the texture path, the lanes that share out the pattern's rows */
};

__device__ inline uint32_t add_differences(uint32_t a, uint32_t b, uint32_t sum)
{
    asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b)); /* __vsadu4 takes an add more */
    return sum;
}

/* Up to PART_WIDTH x ROWS cells of the pattern. Declare it __shared__. */
template <int ROWS> struct pattern_part {
    /* The extra word keeps lanes in different rows on different banks. Cells left out are 0 in both. */
    uint32_t cells[ROWS][PART_WORDS + 1], kept[ROWS][PART_WORDS + 1];

    /* Called by the whole block, which must then synchronise. */
    __device__ void load(const sad_search &search, int x, int y, size_t z)
    {
        int width = min((int)search.pattern.width - x, PART_WIDTH), rows = min((int)search.pattern.height - y, ROWS);
#pragma unroll 4
        for (int i = threadIdx.y * WARP + threadIdx.x; i < rows * PART_WORDS; i += blockDim.y * WARP) {
            int row = i / PART_WORDS, word = i % PART_WORDS;
            const uint8_t *from = gg_grid_row(&search.pattern, y + row, z) + x;
            const uint8_t *mask = gg_grid_row(&search.mask, y + row, z) + x;
            uint32_t four = 0, wanted = 0;
#pragma unroll
            for (int byte = 0; byte < 4; byte++) {
                int at = 4 * word + byte;
                four |= (uint32_t)(at < width ? __ldg(from + at) : 0) << 8 * byte;
                wanted |= at < width && (!search.mask.data || __ldg(mask + at)) ? 0xffu << 8 * byte : 0;
            }
            cells[row][word] = four & wanted;
            kept[row][word] = wanted;
        }
    }

    /* Adds one row of a part that is `width` wide, against the input's cells from the first placing on. */
    __device__ void add_row(uint32_t (&sums)[CHUNK], const uint32_t (&input)[ROW_WORDS], int row, int width,
                            bool masked) const
    {
        uint32_t at[4 * ROW_WORDS]; /* the four cells from each cell on */
        auto shift = [&](int word) {
#pragma unroll
            for (int byte = 0; byte < 4; byte++)
                at[4 * word + byte] = __funnelshift_r(input[word], input[word + 1], 8 * byte);
        };
        shift(0), shift(1), shift(2);
        int whole = masked ? 0 : width / 4;
#pragma unroll
        for (int word = 0; word < PART_WORDS; word++) {
            if (4 * word >= width)
                break;
            shift(word + 3);
            uint32_t four = cells[row][word];
            if (word < whole) {
#pragma unroll
                for (int i = 0; i < CHUNK; i++)
                    sums[i] = add_differences(at[4 * word + i], four, sums[i]);
            } else {
                uint32_t wanted = kept[row][word];
#pragma unroll
                for (int i = 0; i < CHUNK; i++)
                    sums[i] = add_differences(at[4 * word + i] & wanted, four, sums[i]);
            }
        }
    }
};

/* Called by a whole warp within one slice. The first `count` of a lane's sums are of placings from `first` on. */
__device__ inline void enter_best(const sad_search &search, const gg_grid &out, place first,
                                  const uint32_t (&sums)[CHUNK], int count)
{
    if (!search.keys)
        return;
    sad_key best = ~0ULL, number = first.y * out.width + first.x;
#pragma unroll
    for (int i = 0; i < CHUNK; i++)
        best = i < count ? min(best, (sad_key)sums[i] << search.place_bits | (number + i)) : best;
    for (int distance = 1; distance < WARP; distance *= 2)
        best = min(best, __shfl_xor_sync(~0u, best, distance));
    if (threadIdx.x == 0)
        atomicMin(search.keys + first.z, best);
}

constexpr int SAD_WARPS = 8, SHARED_PART_ROWS = 25, TEXTURE_PART_ROWS = 64;

/* A warp takes one row of a tile of placings. */
__global__ void __launch_bounds__(WARP *SAD_WARPS) sad_shared_kernel(gg_launch launch, place origin, sad_search search)
{
    __shared__ union {
        tile<SAD_WARPS + SHARED_PART_ROWS - 1, PART_WIDTH / 2, 0> input;
        uint32_t results[SAD_WARPS][WARP][CHUNK + 1];
    } room;

    __shared__ pattern_part<SHARED_PART_ROWS> part;
    place corner = tile_corner(origin, SAD_WARPS);
    uint32_t sums[CHUNK] = {};
    for (int y = 0; y < (int)search.pattern.height; y += SHARED_PART_ROWS)
        for (int x = 0; x < (int)search.pattern.width; x += PART_WIDTH) {
            part.load(search, x, y, corner.z);
            room.input.load<SAD_WARPS>(launch, {corner.x + x + PART_WIDTH / 2, corner.y + y, corner.z}, 0);
            int width = min((int)search.pattern.width - x, PART_WIDTH);
            for (int row = 0; row < min((int)search.pattern.height - y, SHARED_PART_ROWS); row++) {
                uint32_t input[ROW_WORDS];
#pragma unroll
                for (int i = 0; i < ROW_WORDS / 4; i++) {
                    uint4 chunk = room.input.chunks[threadIdx.y + row][threadIdx.x + i];
                    memcpy(input + 4 * i, &chunk, sizeof chunk);
                }
                part.add_row(sums, input, row, width, search.mask.data);
            }
            __syncthreads();
        }
    corner.y += threadIdx.y;
    if (corner.y >= (ptrdiff_t)launch.out.height)
        return;
    int columns = min(launch.out.width - corner.x, (size_t)TILE_WIDTH), own = threadIdx.x * CHUNK;
    enter_best(search, launch.out, {corner.x + own, corner.y, corner.z}, sums, columns - own);
    if (!launch.out.data)
        return;
    /* Through shared memory, so that the stores coalesce. */
    auto &results = room.results[threadIdx.y];
#pragma unroll
    for (int i = 0; i < CHUNK; i++)
        results[threadIdx.x][i] = sums[i];
    __syncwarp();
    uint32_t *to = gg_sums_row(&launch.out, corner.y, corner.z) + corner.x;
    for (int i = threadIdx.x; i < columns; i += WARP)
        to[i] = results[i / CHUNK][i % CHUNK];
}

/* Threads go over a slice's placings in row order, whatever its width. Where those are too few to fill the GPU, `split`
 * lanes share each 16. */
__global__ void __launch_bounds__(WARP *SAD_WARPS) sad_texture_kernel(gg_launch launch, place origin, sad_search search)
{
    __shared__ pattern_part<TEXTURE_PART_ROWS> part;
    unsigned thread = (blockIdx.x * blockDim.y + threadIdx.y) * WARP + threadIdx.x;
    unsigned group = thread / search.split, share = thread % search.split,
             across = (launch.out.width + CHUNK - 1) / CHUNK;
    place first = {group % across * CHUNK, group / across, origin.z + blockIdx.z};
    bool inside = first.y < (ptrdiff_t)launch.out.height;
    uint32_t sums[CHUNK] = {};
    for (int y = 0; y < (int)search.pattern.height; y += TEXTURE_PART_ROWS)
        for (int x = 0; x < (int)search.pattern.width; x += PART_WIDTH) {
            part.load(search, x, y, first.z);
            __syncthreads();
            int width = min((int)search.pattern.width - x, PART_WIDTH);
            int rows = inside ? min((int)search.pattern.height - y, TEXTURE_PART_ROWS) : 0;
            for (int row = share; row < rows; row += search.split) {
                uint32_t input[ROW_WORDS];
                fetch_words(input, launch, texture_byte(launch, first.x + x, first.y + y + row, first.z));
                part.add_row(sums, input, row, width, search.mask.data);
            }
            __syncthreads();
        }
    for (int distance = 1; distance < search.split; distance *= 2)
#pragma unroll
        for (uint32_t &sum : sums)
            sum += __shfl_xor_sync(~0u, sum, distance);
    int count = inside && !share ? min(launch.out.width - first.x, (size_t)CHUNK) : 0;
    enter_best(search, launch.out, first, sums, count);
#pragma unroll
    for (int i = 0; i < CHUNK; i++)
        if (launch.out.data && i < count)
            gg_sums_row(&launch.out, first.y, first.z)[first.x + i] = sums[i];
}

} // namespace gg

#endif
