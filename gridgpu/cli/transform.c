#include <stdlib.h>

#include "command.h"
#include "image.h"

gg_context *gg_command_open(gg_backend backend)
{
    gg_context_options options = gg_context_options_default();
    options.backend = backend;
    gg_context *context;
    gg_error error;
    if (gg_context_create(&options, &context, &error) != GG_OK)
        gg_say(GG_EXIT_FAILURE, "%s", error.message);
    return context;
}

static int compute(gg_backend backend, const gg_image *in, const gg_image *out, gg_file_kernel *kernel,
                   const void *options)
{
    gg_context *context = gg_command_open(backend);
    if (!context)
        return GG_EXIT_FAILURE;
    gg_grid from = gg_grid_host(in->cells, in->width, in->height, in->depth), to = from;
    to.data = out->cells;
    gg_path taken;
    gg_error error;
    int status = kernel(context, &from, &to, options, &taken, &error) == GG_OK
                     ? gg_say(0, "back end %s, path %s", gg_context_describe(context), gg_path_name(taken))
                     : gg_say(GG_EXIT_FAILURE, "%s", error.message);
    gg_context_destroy(context);
    return status;
}

static int transform(gg_backend backend, const gg_image *in, const char *file, gg_file_kernel *kernel,
                     const void *options)
{
    gg_image out = *in;
    gg_cause cause;
    if (!gg_image_fits(file, &out, &cause) || !gg_image_allocate(&out, &cause))
        return gg_say(GG_EXIT_FAILURE, "%s: %s", file, cause.text);
    int status = compute(backend, in, &out, kernel, options);
    if (status == 0 && !gg_image_write(file, &out, &cause))
        status = gg_say(GG_EXIT_FAILURE, "%s: %s", file, cause.text);
    free(out.cells);
    return status;
}

int gg_command_transform(gg_backend backend, char **files, gg_file_kernel *kernel, const void *options)
{
    gg_image in;
    gg_cause cause;
    if (!gg_image_read(files[0], &in, &cause))
        return gg_say(GG_EXIT_FAILURE, "%s: %s", files[0], cause.text);
    int status = transform(backend, &in, files[1], kernel, options);
    free(in.cells);
    return status;
}
