/* Checked calls, as the back ends get them. */
#ifndef GG_JOBS_H
#define GG_JOBS_H

#include <gridgpu/cells.h>

typedef struct {
    gg_grid in, out;
    gg_median_options options;
} gg_median_job;

/* The distance is at most the size of the axis. */
typedef struct {
    gg_grid in, out;
    gg_filter_options options;
} gg_filter_job;

/* The pattern and mask are as deep as the input; one that serves all slices has a slice pitch of 0. */
typedef struct {
    gg_grid in, pattern;
    gg_grid mask;      /* `data` is NULL for none */
    gg_grid sums;      /* always sized; `data` is NULL if they are not wanted */
    gg_sad_best *best; /* may be NULL */
    gg_memory best_memory;
    gg_path path;
} gg_sad_job;

GG_INLINE uint32_t *gg_sums_row(const gg_grid *sums, size_t y, size_t z)
{
    return (uint32_t *)gg_grid_row(sums, y, z);
}

GG_INLINE size_t gg_axis_size(const gg_grid *grid, gg_axis axis)
{
    return axis == GG_AXIS_X ? grid->width : axis == GG_AXIS_Y ? grid->height : grid->depth;
}

#endif
