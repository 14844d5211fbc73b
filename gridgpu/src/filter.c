#include "context.h"
#include "cpu/cpu.h"
#include "error.h"

gg_filter_options gg_filter_options_default(void)
{
    return (gg_filter_options){.weights = {0, 1, 0}, .distance = 1, .divisor = 1};
}

static gg_status check_options(const gg_filter_options *options, gg_error *error)
{
    if ((unsigned)options->axis > GG_AXIS_Z)
        return GG_FAIL(error, GG_ERROR_ARGUMENT, "unknown axis %d", (int)options->axis);
    for (int i = 0; i < 3; i++)
        if (options->weights[i] < INT8_MIN || options->weights[i] > INT8_MAX)
            return GG_FAIL(error, GG_ERROR_ARGUMENT, "a weight is %d, not -128 to 127", options->weights[i]);
    if (options->distance < 1 || options->divisor < 1)
        return GG_FAIL(error, GG_ERROR_ARGUMENT, "the distance and the divisor must be at least 1");
    return GG_OK;
}

gg_status gg_filter(gg_context *context, const gg_grid *in, const gg_grid *out, const gg_filter_options *options,
                    gg_path *taken, gg_error *error)
{
    if (!context || !in || !out)
        return GG_FAIL(error, GG_ERROR_ARGUMENT, "a filter needs a context, an input and an output");
    gg_filter_job job = {*in, *out, options ? *options : gg_filter_options_default()};
    GG_TRY(check_options(&job.options, error));
    gg_task task = {.in = *in, .out = *out, .border = job.options.border, .path = job.options.path};
    gg_gpu_filter_kernel(&task, &job.options);
    GG_TRY(gg_context_plan(context, &task, error));
    /* A tap may lie anywhere in the volume, so it cannot go in bands. */
    if (task.path == GG_PATH_TEXTURE && !gg_grid_is_empty(in) && !gg_gpu_texture_fits(context->gpu, in))
        task.path = GG_PATH_SHARED;
    if (taken)
        *taken = task.path;
    if (gg_grid_is_empty(in))
        return GG_OK;
    size_t size = gg_axis_size(in, job.options.axis), *distance = &job.options.distance;
    *distance = job.options.border == GG_BORDER_WRAP ? (*distance - 1) % size + 1 : gg_min(*distance, size);
    if (!gg_path_is_cpu(task.path))
        return gg_gpu_run_mirrored(context->gpu, &task, error);
    gg_cpu_kernels_for(task.path).filter(&job, context->threads);
    return GG_OK;
}
