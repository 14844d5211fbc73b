#include "../grid.h"
#include "reference.h"

static int tap(const gg_filter_job *job, size_t x, size_t y, size_t z, int side)
{
    gg_axis axis = job->options.axis;
    ptrdiff_t at[] = {(ptrdiff_t)x, (ptrdiff_t)y, (ptrdiff_t)z}, size = (ptrdiff_t)gg_axis_size(&job->in, axis);
    at[axis] = gg_border_index(job->options.border, at[axis] + side * (ptrdiff_t)job->options.distance, size);
    return at[axis] < 0 ? 0 : gg_grid_row(&job->in, (size_t)at[1], (size_t)at[2])[at[0]];
}

void gg_reference_filter(const gg_filter_job *job, int threads)
{
#pragma omp parallel for collapse(2) num_threads(threads) if (gg_grid_cells(&job->in) > 1 << 20)
    for (size_t z = 0; z < job->in.depth; z++)
        for (size_t y = 0; y < job->in.height; y++)
            for (size_t x = 0; x < job->in.width; x++) {
                int sum = job->options.divisor / 2;
                for (int i = 0; i < 3; i++)
                    sum += job->options.weights[i] * tap(job, x, y, z, i - 1);
                int value = sum < 0 ? 0 : sum / job->options.divisor;
                gg_grid_row(&job->out, y, z)[x] = value > UINT8_MAX ? UINT8_MAX : (uint8_t)value;
            }
}
