#include "../grid.h"
#include "reference.h"

/* The values in a window, counted as it slides along a row. */
typedef struct {
    int counts[256];
    int median, below; /* how many values are less than the median */
} window;

static void count_column(window *values, const gg_median_job *job, ptrdiff_t x, ptrdiff_t y, size_t z, int change)
{
    for (int down = -job->options.radius; down <= job->options.radius; down++) {
        uint8_t value = gg_grid_cell(&job->in, job->options.border, x, y + down, z);
        values->counts[value] += change;
        values->below += value < values->median ? change : 0;
    }
}

static void filter_row(const gg_median_job *job, size_t y, size_t z)
{
    int radius = job->options.radius, half = (2 * radius + 1) * (2 * radius + 1) / 2;
    window values = {{0}, 0, 0};
    for (ptrdiff_t x = -radius; x < radius; x++)
        count_column(&values, job, x, (ptrdiff_t)y, z, 1);
    for (ptrdiff_t x = 0; x < (ptrdiff_t)job->in.width; x++) {
        count_column(&values, job, x + radius, (ptrdiff_t)y, z, 1);
        while (values.below > half)
            values.below -= values.counts[--values.median];
        while (values.below + values.counts[values.median] <= half)
            values.below += values.counts[values.median++];
        gg_grid_row(&job->out, y, z)[x] = (uint8_t)values.median;
        count_column(&values, job, x - radius, (ptrdiff_t)y, z, -1);
    }
}

void gg_reference_median(const gg_median_job *job, int threads)
{
#pragma omp parallel for collapse(2) num_threads(threads) if (gg_grid_cells(&job->in) > 1 << 18)
    for (size_t z = 0; z < job->in.depth; z++)
        for (size_t y = 0; y < job->in.height; y++)
            filter_row(job, y, z);
}
