/* The link between a CUDA kernel and the library, which checks the grids, picks the path, stages host memory and
 * binds textures. stencil.cuh is built on it; programs rarely need it themselves. */
#ifndef GRIDGPU_TASK_H
#define GRIDGPU_TASK_H

#include "gridgpu.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* One launch over grids that are not empty and that the device can reach. */
typedef struct gg_launch {
    gg_grid in, out;
    gg_border border;
    gg_path path; /* shared, texture or boards */
    void *stream;
    uint64_t texture;        /* on the texture path, 32-bit texels that cover `in` */
    uint32_t texture_offset; /* the bytes in the texture before `in.data` */
} gg_launch;

/* Queues the kernel and returns a cudaError_t. */
typedef int gg_launcher(const gg_launch *launch, const void *operation);

typedef struct gg_task {
    gg_grid in, out;
    gg_border border;
    gg_path path;
    size_t apron;       /* how far from a cell the kernel reads within its slice; at most 255 */
    size_t board_cells; /* the largest slice that its boards path takes; at most 65,536 */
    gg_launcher *launcher;
    const void *operation;
    uint64_t reserved[4]; /* zeros */
} gg_task;

/* Runs a task as gg_match runs a match, calling its launcher once for each piece. Needs a CUDA context. */
gg_status gg_task_run(gg_context *context, const gg_task *task, gg_path *taken, gg_error *error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
