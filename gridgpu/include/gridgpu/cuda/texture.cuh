/* Reads blocks of cells through a launch's texture. The texture is linear, with 32-bit texels, so the grid may have
 * any start and any pitch. The library keeps it under 2 GiB, so an int can index its bytes. */
#ifndef GRIDGPU_CUDA_TEXTURE_CUH
#define GRIDGPU_CUDA_TEXTURE_CUH

#include "tile.cuh"

namespace gg
{

/* ROWS x (4 * WORDS) cells in one thread's registers. */
template <int ROWS, int WORDS, int APRON> struct texture_block {
    uint32_t words[ROWS][WORDS];

    /* Reads from `corner`, at most APRON before the slice. Cells further than APRON past it are left undefined. */
    __device__ texture_block(const gg_launch &launch, place corner)
    {
        int x = corner.x, y = corner.y, width = launch.in.width, height = launch.in.height;
        int slice = launch.texture_offset + corner.z * launch.in.slice_pitch, pitch = launch.in.row_pitch;
        bool rows_inside = y >= 0 && y + ROWS <= height;
        int sources[ROWS];
#pragma unroll
        for (int row = 0; row < ROWS; row++)
            sources[row] = y + row;
        if (!rows_inside)
#pragma unroll
            for (int row = 0; row < ROWS; row++)
                sources[row] = gg_border_index(launch.border, y + row, height);

                /* Nothing branches between the fetches, so all are in flight at once. */
#pragma unroll
        for (int row = 0; row < ROWS; row++)
            fetch(words[row], launch.texture, slice + max(sources[row], 0) * pitch + x);

        if (rows_inside && x >= 0 && x + 4 * WORDS <= width)
            return;
#pragma unroll
        for (int row = 0; row < ROWS; row++)
            if (sources[row] < 0)
                clear(words[row]);
            else
                patch_sides(words[row], launch, slice + sources[row] * pitch, x);
    }

  private:
    __device__ static void fetch(uint32_t (&row)[WORDS], cudaTextureObject_t texture, int byte)
    {
        uint32_t texels[WORDS + 1];
#pragma unroll
        for (int i = 0; i <= WORDS; i++)
            texels[i] = tex1Dfetch<uint32_t>(texture, (byte >> 2) + i);
#pragma unroll
        for (int i = 0; i < WORDS; i++)
            row[i] = __funnelshift_r(texels[i], texels[i + 1], (unsigned)byte * 8);
    }

    __device__ static void clear(uint32_t (&row)[WORDS])
    {
#pragma unroll
        for (uint32_t &word : row)
            word = 0;
    }

    /* Replaces the cells just beyond either end of the row, where the fetch saw other memory. */
    __device__ static void patch_sides(uint32_t (&row)[WORDS], const gg_launch &launch, int start, int x)
    {
        int width = launch.in.width, end = min(x + 4 * WORDS, width + APRON);
#pragma unroll 1
        for (int outside = x < 0 ? x : max(x, width); outside < end; outside = outside == -1 ? width : outside + 1) {
            int source = gg_border_index(launch.border, outside, width), byte = start + source, at = outside - x;
            uint32_t cell = source < 0 ? 0 : tex1Dfetch<uint32_t>(launch.texture, byte >> 2) >> byte % 4 * 8 & 0xff;
#pragma unroll
            for (int i = 0; i < WORDS; i++) {
                uint32_t mask = i == at / 4 ? 0xffu << at % 4 * 8 : 0;
                row[i] = (row[i] & ~mask) | (cell * 0x01010101 & mask);
            }
        }
    }
};

} // namespace gg

#endif
