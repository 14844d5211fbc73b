#ifndef GG_CONTEXT_H
#define GG_CONTEXT_H

#include "cuda/gpu.h"

struct gg_context {
    gg_gpu *gpu; /* NULL on the CPU */
    int threads;
    char description[280];
};

/* Checks a path. If the CPU is to do the work, replaces it with the one that the CPU will take. */
gg_status gg_context_plan_path(const gg_context *context, bool uses_device, gg_path *path, gg_error *error);

/* Checks a task's grids, border and path, and replaces the path with the one that it will take. */
gg_status gg_context_plan(const gg_context *context, gg_task *task, gg_error *error);

static inline bool gg_path_is_cpu(gg_path path)
{
    return path >= GG_PATH_REFERENCE;
}

#endif
