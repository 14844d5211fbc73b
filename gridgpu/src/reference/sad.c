#include <stdlib.h>

#include "../grid.h"
#include "reference.h"

static uint32_t sum_at(const gg_sad_job *job, size_t x, size_t y, size_t z)
{
    uint32_t sum = 0;
    for (size_t row = 0; row < job->pattern.height; row++) {
        const uint8_t *cells = gg_grid_row(&job->in, y + row, z) + x, *pattern = gg_grid_row(&job->pattern, row, z);
        const uint8_t *mask = job->mask.data ? gg_grid_row(&job->mask, row, z) : NULL;
        for (size_t i = 0; i < job->pattern.width; i++)
            if (!mask || mask[i])
                sum += (uint32_t)abs(cells[i] - pattern[i]);
    }
    return sum;
}

static void search_row(const gg_sad_job *job, size_t y, size_t z)
{
    gg_sad_best best = {0};
    for (size_t x = 0; x < job->sums.width; x++) {
        uint32_t sum = sum_at(job, x, y, z);
        if (job->sums.data)
            gg_sums_row(&job->sums, y, z)[x] = sum;
        if (x == 0 || sum < best.sum)
            best = (gg_sad_best){.x = x, .y = y, .sum = sum};
    }
#pragma omp critical(gg_reference_sad)
    if (job->best && (best.sum < job->best[z].sum || (best.sum == job->best[z].sum && y < job->best[z].y)))
        job->best[z] = best;
}

void gg_reference_sad(const gg_sad_job *job, int threads)
{
    for (size_t z = 0; job->best && z < job->in.depth; z++)
        job->best[z] = (gg_sad_best){.y = SIZE_MAX, .sum = UINT32_MAX};
#pragma omp parallel for collapse(2) num_threads(threads) if (gg_grid_cells(&job->in) > 1 << 16)
    for (size_t z = 0; z < job->in.depth; z++)
        for (size_t y = 0; y < job->sums.height; y++)
            search_row(job, y, z);
}
