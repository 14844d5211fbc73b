#include <limits.h>

#include "command.h"

static gg_status filter(gg_context *context, const gg_grid *in, const gg_grid *out, const void *options, gg_path *taken,
                        gg_error *error)
{
    return gg_filter(context, in, out, options, taken, error);
}

static int run(int argc, char **argv)
{
    gg_filter_options options = gg_filter_options_default();
    int axis = options.axis, border = options.border, path = options.path, backend = GG_BACKEND_AUTO, status;
    long long weights[3] = {0}, distance = (long long)options.distance, divisor = options.divisor;
    const gg_option table[] = {
        {"axis", "x|y|z", "along a row, down a column or across slices", .choice = &axis, .required = true},
        {"weights", "A,B,C", "-128 to 127, for the cells before, at and after",
         .numbers = {weights, 3, INT8_MIN, INT8_MAX}, .required = true},
        {"distance", "D", "to the cells before and after (default 1)", .numbers = {&distance, 1, 1, PTRDIFF_MAX}},
        {"divisor", "N", "divides the sum, to the nearest (default 1)", .numbers = {&divisor, 1, 1, INT_MAX}},
        gg_border_option(&border, "what lies outside the volume (default zero)"),
        gg_backend_option(&backend),
        gg_path_option(&path),
        {.name = NULL},
    };
    char **files = gg_command_parse(&gg_filter_command, table, argc, argv, &status);
    if (!files)
        return status;
    options.axis = (gg_axis)axis;
    for (int i = 0; i < 3; i++)
        options.weights[i] = (int)weights[i];
    options.distance = (size_t)distance;
    options.divisor = (int)divisor;
    options.border = (gg_border)border;
    options.path = (gg_path)path;
    return gg_command_transform((gg_backend)backend, files, filter, &options);
}

const gg_command gg_filter_command = {"filter", " IN OUT",
                                      "Take a weighted sum of three cells along an axis, held to 0 to 255.", 2, run};
