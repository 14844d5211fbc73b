/* The CPU back end: threads, copies, and the kernels of each instruction set. */
#ifndef GG_CPU_H
#define GG_CPU_H

#include "../grid.h"
#include "../jobs.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The threads to use when `wanted` are asked for: 0 means one a core, and more than that never helps. */
int gg_cpu_threads(int wanted);

/* Calls `work` on each box of a cut, from several threads if the grid is large enough to repay waking them. */
typedef void gg_box_work(const void *argument, gg_box box);
void gg_cpu_for_boxes(const gg_grid *grid, gg_cut_limits limits, int threads, gg_box_work *work, const void *argument);

/* Copies between host grids of one size. */
void gg_cpu_copy(const gg_grid *to, const gg_grid *from, int threads);

/* Copies whole rows of `grid` into packed slices that are 2 * apron wider and taller, with the border filled in. */
void gg_cpu_load_tile(uint8_t *tile, const gg_grid *grid, gg_box box, size_t apron, gg_border border);

/* Kernels take jobs that are checked and not empty. */
typedef void gg_cpu_match(const gg_match_job *job, int threads);
gg_cpu_match gg_match_portable, gg_match_avx2, gg_match_avx512;
typedef void gg_cpu_median(const gg_median_job *job, int threads);
typedef void gg_cpu_filter(const gg_filter_job *job, int threads);
typedef void gg_cpu_sad(const gg_sad_job *job, int threads);

typedef struct {
    gg_cpu_match *match;
    gg_cpu_median *median;
    gg_cpu_filter *filter;
    gg_cpu_sad *sad;
} gg_cpu_kernels;

/* Every CPU path up to this one runs here. */
gg_path gg_cpu_best_path(void);
gg_cpu_kernels gg_cpu_kernels_for(gg_path path);

#ifdef __cplusplus
}
#endif

#endif
