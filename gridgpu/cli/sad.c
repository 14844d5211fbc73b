#include <inttypes.h>
#include <stdlib.h>

#include "command.h"

typedef struct {
    gg_grid pattern;
    gg_sad_options options;
    gg_sad_best *best;
} sad_arguments;

static gg_status sad(gg_context *context, const gg_grid *in, const gg_grid *sums, const void *options, gg_path *taken,
                     gg_error *error)
{
    const sad_arguments *arguments = options;
    return gg_sad(context, in, &arguments->pattern, sums, arguments->best, &arguments->options, taken, error);
}

static int search(gg_backend backend, const gg_image *in, const gg_image *pattern, gg_sad_options options,
                  const char *file)
{
    gg_sad_best *best = calloc(in->depth ? in->depth : 1, sizeof *best);
    if (!best)
        return gg_say(GG_EXIT_FAILURE, "no memory for the best places of %zu slices", in->depth);
    sad_arguments arguments = {gg_command_grid(pattern), options, best};
    gg_grid cells = gg_command_grid(in), placings = gg_sad_sums(&cells, &arguments.pattern, NULL, GG_MEMORY_HOST);
    gg_image sums = {NULL, placings.width, placings.height, placings.depth, in->is_volume, .is_sums = true};
    int status = gg_command_produce(backend, in, sums, file, sad, &arguments);
    for (size_t z = 0; status == 0 && z < in->depth; z++)
        printf("slice %zu: sum %" PRIu32 " at x %zu, y %zu\n", z, best[z].sum, best[z].x, best[z].y);
    free(best);
    return status;
}

static int run(int argc, char **argv)
{
    gg_sad_options options = gg_sad_options_default();
    int path = options.path, backend = GG_BACKEND_AUTO, status;
    const char *pattern_file = NULL, *mask_file = NULL;
    const gg_option table[] = {
        {"pattern", "FILE", "one slice for all, or one for each of IN's", .text = &pattern_file, .required = true},
        {"mask", "FILE", "the pattern is left out where this is 0", .text = &mask_file},
        gg_backend_option(&backend),
        gg_path_option(&path),
        {.name = NULL},
    };
    char **files = gg_command_parse(&gg_sad_command, table, argc, argv, &status);
    if (!files)
        return status;
    gg_image in = {0}, pattern = {0}, mask = {0};
    bool all_read = gg_command_read(files[0], &in) && gg_command_read(pattern_file, &pattern) &&
                    (!mask_file || gg_command_read(mask_file, &mask));
    gg_grid mask_grid = gg_command_grid(&mask);
    options.mask = mask_file ? &mask_grid : NULL;
    options.path = (gg_path)path;
    status = all_read ? search((gg_backend)backend, &in, &pattern, options, files[1]) : GG_EXIT_FAILURE;
    free(in.cells);
    free(pattern.cells);
    free(mask.cells);
    return status;
}

const gg_command gg_sad_command = {
    "sad", " IN OUT.npy", "Sum absolute differences for each placing of a pattern, and print each slice's best.", 2,
    run};
