#include "command.h"

static gg_status match(gg_context *context, const gg_grid *in, const gg_grid *out, const void *options, gg_path *taken,
                       gg_error *error)
{
    return gg_match(context, in, out, options, taken, error);
}

static int run(int argc, char **argv)
{
    gg_match_options options = gg_match_options_default();
    int test = options.test, border = options.border, path = options.path, backend = GG_BACKEND_AUTO, status;
    const gg_option table[] = {
        {"test", "equal|less|greater", "when a neighbour's bit is set (default equal)", .choice = &test},
        {"skip-zero", NULL, "a cell that holds 0 gives 0", .flag = &options.skip_zero},
        gg_border_option(&border, "what lies outside a slice (default zero)"),
        gg_backend_option(&backend),
        gg_path_option(&path),
        {.name = NULL},
    };
    char **files = gg_command_parse(&gg_match_command, table, argc, argv, &status);
    if (!files)
        return status;
    options.test = (gg_test)test;
    options.border = (gg_border)border;
    options.path = (gg_path)path;
    return gg_command_transform((gg_backend)backend, files, match, &options);
}

const gg_command gg_match_command = {
    "match", " IN OUT", "Compare each cell with its neighbours: bits 0 to 7 are NW, N, NE, W, E, SW, S, SE.", 2, run};
