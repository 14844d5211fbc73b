#include "context.h"
#include "cpu/cpu.h"
#include "error.h"

gg_median_options gg_median_options_default(void)
{
    return (gg_median_options){.radius = 1, .border = GG_BORDER_CLAMP};
}

gg_status gg_median(gg_context *context, const gg_grid *in, const gg_grid *out, const gg_median_options *options,
                    gg_path *taken, gg_error *error)
{
    if (!context || !in || !out)
        return GG_FAIL(error, GG_ERROR_ARGUMENT, "a median needs a context, an input and an output");
    gg_median_job job = {*in, *out, options ? *options : gg_median_options_default()};
    if (job.options.radius < 0 || job.options.radius > GG_MAX_RADIUS)
        return GG_FAIL(error, GG_ERROR_ARGUMENT, "the radius is %d, not 0 to %d", job.options.radius, GG_MAX_RADIUS);
    gg_task task = {.in = *in, .out = *out, .border = job.options.border, .path = job.options.path};
    gg_gpu_median_kernel(&task, &job.options);
    GG_TRY(gg_context_plan(context, &task, error));
    if (taken)
        *taken = task.path;
    if (gg_grid_is_empty(in))
        return GG_OK;
    if (gg_path_is_cpu(task.path)) {
        gg_cpu_kernels_for(task.path).median(&job, context->threads);
        return GG_OK;
    }
    if (job.options.radius > 1)
        return gg_gpu_run_mirrored(context->gpu, &task, error);
    GG_TRY(gg_gpu_queue(context->gpu, &task, error));
    return gg_gpu_finish(context->gpu, error);
}
