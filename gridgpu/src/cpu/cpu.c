#include "cpu.h"

#include <omp.h>

#include "../reference/reference.h"

enum { THREADED_CELLS = 1 << 19 };

int gg_cpu_threads(int wanted)
{
    return (int)gg_min((size_t)(wanted ? wanted : omp_get_max_threads()), (size_t)omp_get_num_procs());
}

void gg_cpu_for_costly_boxes(const gg_grid *grid, gg_cut_limits limits, size_t cost, int threads, gg_box_work *work,
                             const void *argument)
{
    gg_cut cut = gg_cut_make(grid, limits);
    /* Not an `if` clause: OpenMP allocates a team even for one thread. */
    if (threads == 1 || gg_grid_cells(grid) < THREADED_CELLS / cost || omp_in_parallel()) {
        for (size_t i = 0; i < cut.count; i++)
            work(argument, gg_cut_box(&cut, i));
        return;
    }
    size_t rows_each = 1 + (grid->height * grid->depth * cut.across - 1) / (size_t)threads;
    limits.bytes = gg_min(limits.bytes, (cut.step.width + limits.pad_x) * (rows_each + limits.pad_y));
    cut = gg_cut_make(grid, limits);
#pragma omp parallel for num_threads(threads) schedule(static)
    for (size_t i = 0; i < cut.count; i++)
        work(argument, gg_cut_box(&cut, i));
}

void gg_cpu_for_boxes(const gg_grid *grid, gg_cut_limits limits, int threads, gg_box_work *work, const void *argument)
{
    gg_cpu_for_costly_boxes(grid, limits, 1, threads, work, argument);
}

void gg_cpu_offer_best(gg_sad_best *best, gg_sad_best found)
{
#pragma omp critical(gg_cpu_offer_best)
    if (found.sum != best->sum ? found.sum < best->sum : found.y != best->y ? found.y < best->y : found.x < best->x)
        *best = found;
}

gg_path gg_cpu_best_path(void)
{
#ifdef GG_X86
    if (__builtin_cpu_supports("avx512bw"))
        return GG_PATH_AVX512;
    if (__builtin_cpu_supports("avx2"))
        return GG_PATH_AVX2;
#endif
    return GG_PATH_PORTABLE;
}

gg_cpu_kernels gg_cpu_kernels_for(gg_path path)
{
    switch (path) {
    case GG_PATH_REFERENCE:
        return (gg_cpu_kernels){gg_reference_match, gg_reference_median, gg_reference_filter, gg_reference_sad};
#ifdef GG_X86
    case GG_PATH_AVX512:
        return (gg_cpu_kernels){gg_match_avx512, gg_median_avx512, gg_filter_avx512, gg_sad_avx512};
    case GG_PATH_AVX2:
        return (gg_cpu_kernels){gg_match_avx2, gg_median_avx2, gg_filter_avx2, gg_sad_avx2};
#endif
    default:
        return (gg_cpu_kernels){gg_match_portable, gg_median_portable, gg_filter_portable, gg_sad_portable};
    }
}
