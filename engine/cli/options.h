/* The flags that inksim and inksparrow share, and opening what they name. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <argp.h>

#include <ink/ink.h>

enum { EXIT_USAGE = 2, CLI_MAX_SETS = 256 };

/* Start from zeros. */
typedef struct {
    ink_rules_options rules;
    const char *sets[CLI_MAX_SETS];
    uint64_t seed; /* 1 unless given */
    bool seed_given;
    gg_backend backend;
    gg_path path;
} cli_options;

/* An argp child for --rules, --set, --board, --words, --seed, --backend and --path. Its input is a cli_options. It
 * makes wrong usage exit with EXIT_USAGE, and suggests the program's nearest flag for an unknown one. */
extern const struct argp cli_common_argp;

/* Reads the whole number given to `flag`, or stops with a usage error. */
uint64_t cli_number(struct argp_state *state, const char *flag, const char *text, uint64_t low, uint64_t high);

/* Stops with a usage error that lists the `choices`, as in "a, b or c", and suggests the one nearest to `text`. */
void cli_refuse_choice(struct argp_state *state, const char *flag, const char *choices, const char *text);

/* A seed that differs from run to run and is short enough to retype. */
uint64_t cli_fresh_seed(void);

/* Loads the rules and the words into a zeroed `setup`, and tells of skipped words on standard error. */
ink_status cli_setup_load(const cli_options *options, ink_setup *setup, ink_error *error);

/* Starts the chosen back end. */
ink_status cli_grids_open(const cli_options *options, gg_context **grids, ink_error *error);

/* Frees the rules, words and grids, also after a failure. */
void cli_setup_close(ink_setup *setup);

#endif
