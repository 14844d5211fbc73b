#include "cpu.h"

#include <omp.h>

#include "../reference/reference.h"

enum { THREADED_CELLS = 1 << 19 };

int gg_cpu_threads(int wanted)
{
    return (int)gg_min((size_t)(wanted ? wanted : omp_get_max_threads()), (size_t)omp_get_num_procs());
}

void gg_cpu_for_boxes(const gg_grid *grid, gg_cut_limits limits, int threads, gg_box_work *work, const void *argument)
{
    gg_cut cut = gg_cut_make(grid, limits);
    /* Not an `if` clause: OpenMP allocates a team even for one thread. */
    if (threads == 1 || gg_grid_cells(grid) < THREADED_CELLS || omp_in_parallel()) {
        for (size_t i = 0; i < cut.count; i++)
            work(argument, gg_cut_box(&cut, i));
        return;
    }
#pragma omp parallel for num_threads(threads) schedule(static)
    for (size_t i = 0; i < cut.count; i++)
        work(argument, gg_cut_box(&cut, i));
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
        return (gg_cpu_kernels){gg_match_avx512, gg_reference_median, gg_reference_filter, gg_reference_sad};
    case GG_PATH_AVX2:
        return (gg_cpu_kernels){gg_match_avx2, gg_reference_median, gg_reference_filter, gg_reference_sad};
#endif
    default:
        return (gg_cpu_kernels){gg_match_portable, gg_reference_median, gg_reference_filter, gg_reference_sad};
    }
}
