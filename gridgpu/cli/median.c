#include "command.h"

static gg_status median(gg_context *context, const gg_grid *in, const gg_grid *out, const void *options, gg_path *taken,
                        gg_error *error)
{
    return gg_median(context, in, out, options, taken, error);
}

static int run(int argc, char **argv)
{
    gg_median_options options = gg_median_options_default();
    int border = options.border, path = options.path, backend = GG_BACKEND_AUTO, status;
    long long radius = 0;
    const gg_option table[] = {
        {"radius", "R", "0 to 127; the window is 2R+1 cells square", .numbers = {&radius, 1, 0, GG_MAX_RADIUS},
         .required = true},
        gg_border_option(&border, "what lies outside a slice (default clamp)"),
        gg_backend_option(&backend),
        gg_path_option(&path),
        {.name = NULL},
    };
    char **files = gg_command_parse(&gg_median_command, table, argc, argv, &status);
    if (!files)
        return status;
    options.radius = (int)radius;
    options.border = (gg_border)border;
    options.path = (gg_path)path;
    return gg_command_transform((gg_backend)backend, files, median, &options);
}

const gg_command gg_median_command = {"median", " IN OUT", "Give each cell the median of the square window round it.",
                                      2, run};
