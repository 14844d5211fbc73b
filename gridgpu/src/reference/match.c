#include "reference.h"

#include "../grid.h"

uint8_t gg_reference_match_cell(const gg_match_job *job, size_t x, size_t y, size_t z)
{
    uint8_t cell = gg_grid_row(&job->in, y, z)[x], bits = 0;
    if (job->options.skip_zero && cell == 0)
        return 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; direction++) {
        uint8_t neighbour = gg_grid_cell(&job->in, job->options.border, (ptrdiff_t)x + gg_direction_dx(direction),
                                         (ptrdiff_t)y + gg_direction_dy(direction), z);
        bits |= (uint8_t)(gg_test_holds(job->options.test, neighbour, cell) << direction);
    }
    return bits;
}

void gg_reference_match(const gg_match_job *job, int threads)
{
#pragma omp parallel for collapse(2) num_threads(threads) if (gg_grid_cells(&job->in) > 1 << 20)
    for (size_t z = 0; z < job->in.depth; z++)
        for (size_t y = 0; y < job->in.height; y++)
            for (size_t x = 0; x < job->in.width; x++)
                gg_grid_row(&job->out, y, z)[x] = gg_reference_match_cell(job, x, y, z);
}
