#include "options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "suggest.h"

enum { FLAG_RULES = 0x100, FLAG_SET, FLAG_BOARD, FLAG_WORDS, FLAG_SEED, FLAG_BACKEND, FLAG_PATH };

static const struct argp_option FLAGS[] = {
    {"rules", FLAG_RULES, "NAME|FILE", 0,
     "The rules: meld (the default), duel, crossword, crossmeld, pairs, french, german, french-crossword, "
     "german-crossword or a rules file",
     0},
    {"set", FLAG_SET, "KEY=VALUE", 0, "Change one rule; may be repeated", 0},
    {"board", FLAG_BOARD, "NAME|FILE", 0, "A built-in board or a file, in place of the rules' own", 0},
    {"words", FLAG_WORDS, "NAME|FILE", 0, "english, french, german or a word list, in place of the rules' own", 0},
    {"seed", FLAG_SEED, "N", 0, "The seed of the deal", 0},
    {"backend", FLAG_BACKEND, "NAME", 0, "auto (the default), cpu or cuda", 0},
    {"path", FLAG_PATH, "NAME", 0, "How the GPU reads the board: auto, shared or texture", 0},
    {0},
};

uint64_t cli_number(struct argp_state *state, const char *flag, const char *text, uint64_t low, uint64_t high)
{
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (errno || *text < '0' || *text > '9' || *end || number < low || number > high)
        argp_error(state, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", flag, low, high, text);
    return number;
}

void cli_refuse_choice(struct argp_state *state, const char *flag, const char *choices, const char *text)
{
    argp_error(state, "%s takes %s, not '%s'%s", flag, choices, text, suggest_among(text, choices).text);
}

/* As in argp, the start of a flag's name stands for it, unless it is another's whole name. */
static void find_flag(const struct argp *parser, const struct argp_option **found, suggestion *nearest)
{
    for (const struct argp_option *flag = parser->options; flag && (flag->name || flag->key || flag->doc); flag++) {
        if (!flag->name)
            continue;
        if (strncmp(flag->name, nearest->typed, strlen(nearest->typed)) == 0 &&
            (!*found || strcmp(flag->name, nearest->typed) == 0))
            *found = flag;
        suggest_offer(nearest, "--", flag->name);
    }
    for (const struct argp_child *child = parser->children; child && child->argp; child++)
        find_flag(child->argp, found, nearest);
}

/* argp has no hook for an unknown flag, so this looks ahead. Where no flag is near, argp's own message follows. */
static void suggest_flags(struct argp_state *state)
{
    state->name = basename(state->argv[0]); /* argp sets it only later */
    for (int i = 1; i < state->argc && strcmp(state->argv[i], "--") != 0; i++) {
        const char *argument = state->argv[i];
        char name[SUGGEST_LONGEST + 1];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
        if (*name != '-' || strlen(name) < 3)
            continue;
        const struct argp_option *flag = NULL;
        suggestion nearest = suggest_for(name);
        find_flag(state->root_argp, &flag, &nearest);
        if (flag && strspn(name, "-") == 2)
            i += flag->arg && !strchr(argument, '=');
        else if (*nearest.name)
            argp_error(state, "unknown option '%s'%s", name, nearest.text);
    }
}

static error_t parse_flag(int key, char *text, struct argp_state *state)
{
    cli_options *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        argp_err_exit_status = EXIT_USAGE;
        suggest_flags(state);
        options->rules = ink_rules_options_default();
        options->rules.sets = options->sets;
        options->seed = 1;
        return 0;
    case FLAG_RULES:
        options->rules.rules = text;
        return 0;
    case FLAG_SET:
        if (options->rules.set_count == CLI_MAX_SETS)
            argp_error(state, "--set may be given at most %d times; use a rules file", CLI_MAX_SETS);
        options->sets[options->rules.set_count++] = text;
        return 0;
    case FLAG_BOARD:
        options->rules.board = text;
        return 0;
    case FLAG_WORDS:
        options->rules.words = text;
        return 0;
    case FLAG_SEED:
        options->seed = cli_number(state, "--seed", text, 0, UINT64_MAX);
        options->seed_given = true;
        return 0;
    case FLAG_BACKEND:
        if (!gg_backend_parse(text, &options->backend))
            cli_refuse_choice(state, "--backend", "auto, cpu or cuda", text);
        return 0;
    case FLAG_PATH:
        if (!gg_path_parse(text, &options->path) || options->path > GG_PATH_TEXTURE)
            cli_refuse_choice(state, "--path", "auto, shared or texture", text);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

const struct argp cli_common_argp = {.options = FLAGS, .parser = parse_flag};

uint64_t cli_fresh_seed(void)
{
    uint64_t bits = (uint64_t)time(NULL);
    if (getentropy(&bits, sizeof bits) != 0)
        bits += (uint64_t)getpid();
    return bits % 1000000000;
}

ink_status cli_setup_load(const cli_options *options, ink_setup *setup, ink_error *error)
{
    ink_rules *rules;
    ink_words *words = NULL;
    ink_status status = ink_rules_create(&options->rules, &rules, error);
    if (status == INK_OK)
        status = ink_words_create(rules, &words, error);
    if (words && *ink_words_notice(words))
        fprintf(stderr, "%s\n", ink_words_notice(words));
    setup->rules = rules;
    setup->words = words;
    setup->path = options->path;
    return status;
}

ink_status cli_grids_open(const cli_options *options, gg_context **grids, ink_error *error)
{
    gg_context_options context = gg_context_options_default();
    context.backend = options->backend;
    gg_error cause;
    if (gg_context_create(&context, grids, &cause) != GG_OK)
        return ink_fail(error, INK_ERROR_DEVICE, "%s", cause.message);
    return INK_OK;
}

void cli_setup_close(ink_setup *setup)
{
    gg_context_destroy(setup->grids);
    ink_words_destroy((ink_words *)setup->words);
    ink_rules_destroy((ink_rules *)setup->rules);
    *setup = (ink_setup){0};
}
