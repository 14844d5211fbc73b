#include <inttypes.h>
#include <stdlib.h>

#include "app.h"
#include "options.h"

typedef struct {
    cli_options common;
    const char *screenshot;
} arguments;

enum { OPTION_SCREENSHOT = 0x1000 };

const char *argp_program_version = "inksparrow " INK_VERSION;

static error_t parse_option(int key, char *value, struct argp_state *state)
{
    arguments *given = state->input;
    if (key == ARGP_KEY_INIT)
        state->child_inputs[0] = &given->common;
    else if (key == OPTION_SCREENSHOT)
        given->screenshot = value;
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp_option options[] = {
    {"screenshot", OPTION_SCREENSHOT, "FILE.png", 0, "Draw the first frame to a file and exit; needs no display", 0},
    {0},
};
static const struct argp_child children[] = {{.argp = &cli_common_argp}, {0}};
static const struct argp parser = {
    .options = options,
    .parser = parse_option,
    .doc = "Spell words through stacks of letter tiles, in a window. Each run deals afresh unless --seed is given.",
    .children = children,
};

static ink_status show(const arguments *given, const ink_setup *setup, ink_error *error)
{
    uint64_t seed = given->common.seed_given ? given->common.seed : cli_fresh_seed();
    app_state app;
    ink_status status = app_open(&app, setup, seed, given->screenshot != NULL, error);
    if (status == INK_OK) {
        fprintf(stderr, "inksparrow: seed %" PRIu64 ", back end %s\n", seed, gg_context_describe(setup->grids));
        if (given->screenshot) {
            app_draw(&app);
            status = app_window_save(&app.window, given->screenshot, error);
        } else {
            app_run(&app);
        }
    }
    app_close(&app);
    return status;
}

int main(int argc, char **argv)
{
    arguments given = {0};
    if (argp_parse(&parser, argc, argv, 0, NULL, &given) != 0)
        return EXIT_USAGE;
    ink_setup setup = {.path = given.common.path};
    ink_error error;
    ink_status status = cli_setup_load(&given.common, &setup, &error);
    if (status == INK_OK)
        status = cli_grids_open(&given.common, &setup.grids, &error);
    if (status == INK_OK)
        status = show(&given, &setup, &error);
    if (status != INK_OK)
        fprintf(stderr, "inksparrow: %s\n", error.message);
    cli_setup_close(&setup);
    return status == INK_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
