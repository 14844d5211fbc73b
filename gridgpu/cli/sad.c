#include <inttypes.h>
#include <stdlib.h>

#include "command.h"

static const double DIFFERENCE_SECONDS = 0.02e-9; /* about what one takes on a CPU core */

typedef struct {
    gg_image in, pattern, mask;
    gg_path path;
    gg_sad_best *best;
    uint32_t *channel_sums; /* room for one channel's, if there are three */
} search;

/* Adds a channel's sums to those before, and finds the best places afresh. */
static void add_channel(const search *job, const gg_image *sums)
{
    uint32_t *total = (uint32_t *)sums->cells;
    const uint32_t *more = job->channel_sums;
    for (size_t z = 0; z < sums->depth; z++)
        for (size_t y = 0; y < sums->height; y++)
            for (size_t x = 0; x < sums->width; x++, total++) {
                *total += *more++;
                if (x + y == 0 || *total < job->best[z].sum)
                    job->best[z] = (gg_sad_best){.x = x, .y = y, .sum = *total};
            }
}

static gg_status sad(gg_context *context, const gg_image *out, const void *argument, gg_path *taken, gg_error *error)
{
    const search *job = argument;
    gg_grid mask = gg_command_grid(&job->mask, 0), sums = gg_command_grid(out, 0);
    gg_sad_options options = gg_sad_options_default();
    options.mask = mask.data ? &mask : NULL;
    options.path = job->path;
    gg_status status = GG_OK;
    for (size_t channel = 0; status == GG_OK && channel < (job->channel_sums ? 3 : 1); channel++) {
        gg_grid in = gg_command_grid(&job->in, channel), pattern = gg_command_grid(&job->pattern, channel);
        status = gg_sad(context, &in, &pattern, &sums, job->best, &options, taken, error);
        if (status == GG_OK && channel > 0)
            add_channel(job, out);
        sums.data = job->channel_sums;
    }
    return status;
}

/* A colour mask leaves out the cells that are black. Its first channel then stands for all. */
static void merge_channels(const gg_image *mask)
{
    for (size_t i = 0; mask->is_colour && i < mask->width * mask->height; i++)
        mask->cells[i] |= gg_image_channel(mask, 1)[i] | gg_image_channel(mask, 2)[i];
}

static int run_search(const gg_arguments *arguments, search *job)
{
    const gg_image *in = &job->in;
    gg_grid cells = gg_command_grid(in, 0), pattern = gg_command_grid(&job->pattern, 0);
    gg_grid placings = gg_sad_sums(&cells, &pattern, NULL, GG_MEMORY_HOST);
    gg_image sums = {NULL,          placings.width,  placings.height,     placings.depth,
                     in->is_volume, .is_sums = true, .maximum = UINT8_MAX};
    size_t channels = in->is_colour || job->pattern.is_colour ? 3 : 1, count = gg_image_cells(&sums);
    if (channels > 1 && pattern.width * pattern.height > GG_MAX_PATTERN_CELLS / channels)
        return gg_say(EXIT_FAILURE, "the pattern has over %zu cells, so a sum of colours could pass 32 bits",
                      GG_MAX_PATTERN_CELLS / channels);
    job->best = calloc(in->depth + 1, sizeof *job->best);
    job->channel_sums = channels > 1 ? calloc(count + 1, sizeof *job->channel_sums) : NULL;
    if (!job->best || (channels > 1 && !job->channel_sums))
        return gg_say(EXIT_FAILURE, "no memory for the sums and best places of %zu slices", in->depth);
    merge_channels(&job->mask);
    double differences = (double)(channels * count) * (double)(pattern.width * pattern.height);
    gg_backend backend =
        gg_command_backend(arguments, differences * DIFFERENCE_SECONDS, channels * count * sizeof(uint32_t));
    int status = gg_command_produce(backend, sums, arguments->out, sad, job);
    for (size_t z = 0; status == 0 && z < in->depth; z++)
        printf("slice %zu: sum %" PRIu32 " at x %zu, y %zu\n", z, job->best[z].sum, job->best[z].x, job->best[z].y);
    return status;
}

enum { FLAG_PATTERN = GG_OWN_FLAGS, FLAG_MASK };

typedef struct {
    const char *pattern, *mask;
} sad_files;

static error_t parse_flag(int key, char *text, struct argp_state *state)
{
    sad_files *files = state->input;
    if (key == FLAG_PATTERN)
        files->pattern = text;
    else if (key == FLAG_MASK)
        files->mask = text;
    else if (key == ARGP_KEY_END && !files->pattern)
        argp_error(state, "needs --pattern FILE");
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

/* Three slices may be a batch or a picture. Beside a colour picture they are one. */
static void settle_colour(const char *in, const sad_files *files, search *job)
{
    if (job->in.is_colour || job->pattern.is_colour) {
        gg_command_take_as_colour(in, &job->in);
        gg_command_take_as_colour(files->pattern, &job->pattern);
        gg_command_take_as_colour(files->mask, &job->mask);
    } else if (job->in.depth == 3) {
        gg_say(0, "%s: searched as three grey slices; if it is a colour image, save it as .png or .ppm", in);
    }
}

/* Cells may be labels or shades, and only shades could be scaled to one white. */
static void compare_whites(const char *in, const char *pattern, const search *job)
{
    if (job->in.maximum != job->pattern.maximum && !gg_image_is_array(in) && !gg_image_is_array(pattern))
        gg_say(0,
               "%s: white is %d here but %d in %s, and values are compared as they stand; to compare shades, save both "
               "with one depth",
               pattern, job->pattern.maximum, job->in.maximum, in);
}

int gg_sad_command(int argc, char **argv)
{
    static const struct argp_option FLAGS[] = {
        {"pattern", FLAG_PATTERN, "FILE", 0, "One slice for all, or one for each of IN's (required)", 0},
        {"mask", FLAG_MASK, "FILE", 0, "The pattern is left out where this is 0", 0},
        {0}};
    static const struct argp USAGE = {
        FLAGS, parse_flag, "IN OUT.npy",
        .doc = "Sum absolute differences for each placing of a pattern, and print each slice's best."};
    sad_files files = {0};
    gg_arguments arguments = gg_command_parse(&USAGE, &files, argc, argv);
    search job = {.path = arguments.path};
    bool all_read = gg_command_read(arguments.in, &job.in) && gg_command_read(files.pattern, &job.pattern) &&
                    (!files.mask || gg_command_read(files.mask, &job.mask));
    if (all_read) {
        settle_colour(arguments.in, &files, &job);
        compare_whites(arguments.in, files.pattern, &job);
    }
    int status = all_read ? run_search(&arguments, &job) : EXIT_FAILURE;
    gg_image_free(&job.in);
    gg_image_free(&job.pattern);
    gg_image_free(&job.mask);
    free(job.best);
    free(job.channel_sums);
    return status;
}
