/* 3 x 3 kernels for large slices. A lane walks down a strip 16 cells wide and keeps three rows in registers, so it
 * reads and shifts each row once. The two kernels differ only in where the rows come from. */
#ifndef GRIDGPU_CUDA_STENCIL_TILES_CUH
#define GRIDGPU_CUDA_STENCIL_TILES_CUH

#include "tile.cuh"
#include "window.cuh"

namespace gg
{

struct strip_row {
    triple words[4];
};

/* `read` gives rows -1 to ROWS, and `write` takes rows 0 to ROWS - 1. */
template <int ROWS, class Operation, class Read, class Write>
__device__ void walk_strip(const Operation &operation, Read read, Write write)
{
    strip_row above = read(-1), line = read(0);
#pragma unroll
    for (int row = 0; row < ROWS; row++) {
        strip_row below = read(row + 1);
        auto word = [&](int i) { return apply(operation, above.words[i], line.words[i], below.words[i]); };
        write(row, uint4{word(0), word(1), word(2), word(3)});
        above = line;
        line = below;
    }
}

/* Computes the calling warp's ROWS rows from `corner`, which must be inside the output. */
template <int WARPS, int ROWS, class Operation, class Read>
__device__ void compute_rows(const gg_grid &out, place corner, const Operation &operation, Read read)
{
    __shared__ row_writer writers[WARPS];
    uint8_t *to = gg_grid_row(&out, corner.y, corner.z) + corner.x;
    int columns = min(out.width - corner.x, (size_t)TILE_WIDTH), rows = min(out.height - corner.y, (size_t)ROWS);
    if (columns == TILE_WIDTH && rows == ROWS && gg_grid_is_aligned(&out, CHUNK))
        walk_strip<ROWS>(operation, read,
                         [&](int row, uint4 cells) { ((uint4 *)(to + row * out.row_pitch))[threadIdx.x] = cells; });
    else
        walk_strip<ROWS>(operation, read, [&](int row, uint4 cells) {
            if (row < rows)
                writers[threadIdx.y].write(to + row * out.row_pitch, columns, cells);
        });
}

template <int WARPS, int ROWS, class Operation>
__global__ void __launch_bounds__(WARP *WARPS) shared_kernel(gg_launch launch, place origin, Operation operation)
{
    __shared__ tile<WARPS * ROWS, 1> cells;
    place corner = tile_corner(origin, WARPS * ROWS);
    cells.template load<WARPS>(launch, corner);
    corner.y += threadIdx.y * ROWS;
    if (corner.y >= (ptrdiff_t)launch.out.height)
        return;
    compute_rows<WARPS, ROWS>(launch.out, corner, operation, [&](int row) {
        const uint4 *chunk = cells.chunk(threadIdx.y * ROWS + row);
        uint4 own = *chunk;
        return strip_row{{triple_between(chunk[-1].w, own.x, own.y), triple_between(own.x, own.y, own.z),
                          triple_between(own.y, own.z, own.w), triple_between(own.z, own.w, chunk[1].x)}};
    });
}

template <int WARPS, int ROWS, class Operation>
__global__ void __launch_bounds__(WARP *WARPS) texture_kernel(gg_launch launch, place origin, Operation operation)
{
    place corner = tile_corner(origin, WARPS * ROWS);
    corner.y += threadIdx.y * ROWS;
    if (corner.y >= (ptrdiff_t)launch.out.height)
        return;
    texture_block<ROWS + 2, 5> cells(launch, {corner.x + threadIdx.x * CHUNK - 1, corner.y - 1, corner.z}, 1);
    compute_rows<WARPS, ROWS>(launch.out, corner, operation, [&](int row) {
        const uint32_t *words = cells.words[row + 1];
        return strip_row{{triple_from_west(words[0], words[1]), triple_from_west(words[1], words[2]),
                          triple_from_west(words[2], words[3]), triple_from_west(words[3], words[4])}};
    });
}

template <int WARPS = 4, int ROWS = 8, class Operation>
cudaError_t launch_shared(const gg_launch &launch, const Operation &operation)
{
    return launch_tiles(shared_kernel<WARPS, ROWS, Operation>, WARPS, WARPS * ROWS, launch, operation);
}

template <int WARPS = 4, int ROWS = 4, class Operation>
cudaError_t launch_texture(const gg_launch &launch, const Operation &operation)
{
    return launch_tiles(texture_kernel<WARPS, ROWS, Operation>, WARPS, WARPS * ROWS, launch, operation);
}

} // namespace gg

#endif
