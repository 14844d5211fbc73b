/* The CPU back end: threads, copies, and the kernels of each instruction set. */
#ifndef GG_CPU_H
#define GG_CPU_H

#include <string.h>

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

/* The same where a cell takes about `cost` times as long as a cell of match. Boxes shrink until each thread has one. */
void gg_cpu_for_costly_boxes(const gg_grid *grid, gg_cut_limits limits, size_t cost, int threads, gg_box_work *work,
                             const void *argument);

/* Replaces `best` if `found` is lower, or as low and earlier in row order. Threads may call this at once. */
void gg_cpu_offer_best(gg_sad_best *best, gg_sad_best found);

/* For the rows of a board, a call to memcpy would cost more than the copy. */
static inline void gg_cpu_copy_row(uint8_t *to, const uint8_t *from, size_t count)
{
    if (count > 16) {
        memcpy(to, from, count);
    } else if (count >= 8) {
        memcpy(to, from, 8);
        memcpy(to + count - 8, from + count - 8, 8);
    } else if (count >= 4) {
        memcpy(to, from, 4);
        memcpy(to + count - 4, from + count - 4, 4);
    } else {
        to[0] = from[0];
        to[count / 2] = from[count / 2];
        to[count - 1] = from[count - 1];
    }
}

/* Copies between host grids of one size. */
void gg_cpu_copy(const gg_grid *to, const gg_grid *from, int threads);

/* A box of packed cells at `data`. */
static inline gg_grid gg_cpu_packed(uint8_t *data, gg_box box)
{
    return (gg_grid){data, box.width, box.height, box.depth, box.width, box.width * box.height, GG_MEMORY_HOST};
}

/* Copies `count` cells from `first` on of a row of `width`, with the border for those outside it. */
void gg_cpu_load_span(uint8_t *to, const uint8_t *row, size_t width, ptrdiff_t first, size_t count, gg_border border);

/* Copies a box of `grid` into packed slices that are 2 * apron wider and taller, with the border filled in. */
void gg_cpu_load_tile(uint8_t *tile, const gg_grid *grid, gg_box box, size_t apron, gg_border border);

/* Kernels take jobs that are checked and not empty. */
typedef void gg_cpu_match(const gg_match_job *job, int threads);
gg_cpu_match gg_match_portable, gg_match_avx2, gg_match_avx512;
typedef void gg_cpu_median(const gg_median_job *job, int threads);
gg_cpu_median gg_median_portable, gg_median_avx2, gg_median_avx512;
gg_cpu_median gg_histogram_median_portable, gg_histogram_median_avx2, gg_histogram_median_avx512;
typedef void gg_cpu_filter(const gg_filter_job *job, int threads);
gg_cpu_filter gg_filter_portable, gg_filter_avx2, gg_filter_avx512;
typedef void gg_cpu_sad(const gg_sad_job *job, int threads);
gg_cpu_sad gg_sad_portable, gg_sad_avx2, gg_sad_avx512;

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
