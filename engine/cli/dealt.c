#include "dealt.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FLAG_DAILY = 0x400, FLAG_DEAL };

/* argp gives an optional value only after "=". No move starts as a date does. */
static const char *take_date(struct argp_state *state)
{
    const char *next = state->next < state->argc ? state->argv[state->next] : "";
    size_t digits = strspn(next, "0123456789");
    return digits && next[digits] == '-' ? state->argv[state->next++] : NULL;
}

static uint64_t daily_seed(struct argp_state *state, const char *text)
{
    struct tm date = {0};
    if (text) {
        const char *end = strptime(text, "%Y-%m-%d", &date);
        struct tm real = date;
        timegm(&real); /* carries 30 February over into March */
        if (!end || *end || strcspn(text, "-") != 4 || real.tm_mday != date.tm_mday)
            argp_error(state, "--daily takes a date as YYYY-MM-DD, not '%s'", text);
    } else {
        localtime_r(&(time_t){time(NULL)}, &date);
    }
    return ink_deal_daily_seed(date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

static error_t parse_flag(int key, char *text, struct argp_state *state)
{
    cli_arguments *arguments = state->input;
    switch (key) {
    case FLAG_DAILY:
        arguments->common.seed = daily_seed(state, text ? text : take_date(state));
        arguments->is_daily = true;
        return 0;
    case FLAG_DEAL:
        arguments->code = text;
        return 0;
    case ARGP_KEY_END:
        if (arguments->common.seed_given + arguments->is_daily + (arguments->code != NULL) > 1)
            argp_error(state, "choose one of --seed, --daily and --deal");
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

void cli_parse_dealt(const struct argp *usage, int argc, char **argv, cli_arguments *arguments)
{
    static const struct argp_option FLAGS[] = {
        {"daily", FLAG_DAILY, "YYYY-MM-DD", OPTION_ARG_OPTIONAL, "The daily deal: today's, or that day's", 0},
        {"deal", FLAG_DEAL, "CODE", 0, "The deal that a code names, with its board and rules", 0},
        {0}};
    const struct argp own = {.options = FLAGS, .parser = parse_flag, .args_doc = usage->args_doc, .doc = usage->doc};
    cli_parse(&own, arguments, argc, argv, arguments);
}

static ink_status load_deal(const cli_arguments *arguments, bool wants_line, ink_setup *setup, ink_deal **deal,
                            ink_error *error)
{
    cli_options options = arguments->common;
    ink_deal_address address = {.rules = options.rules, .seed = options.seed};
    ink_status status = INK_OK;
    if (arguments->code)
        status = ink_deal_code_read(arguments->code, &(ink_deal_shelf){.own = options.rules}, &address, error);
    options.rules = address.rules;
    if (status == INK_OK)
        status = cli_setup_load(&options, setup, error);
    if (status != INK_OK)
        return status;
    if (!arguments->code && !ink_deal_is_fixed(setup->rules))
        return ink_deal_find(setup, address.seed, 0, NULL, deal, error);
    ink_deal_options search = ink_deal_options_default();
    if (!wants_line)
        search.positions = 0;
    return ink_deal_prove(setup, address.seed, address.number, &search, deal, error);
}

int cli_with_game(const cli_arguments *arguments, bool wants_line, cli_game_action *action)
{
    ink_setup setup = {0};
    ink_deal *deal = NULL;
    ink_game *game = NULL;
    ink_error error;
    ink_status status = load_deal(arguments, wants_line, &setup, &deal, &error);
    if (status == INK_OK)
        status = cli_grids_open(&arguments->common, &setup.grids, &error);
    if (status == INK_OK) {
        fprintf(stderr, "back end: %s\n", gg_context_describe(setup.grids));
        status = ink_game_create(&setup, deal->seed, deal->number, &game, &error);
    }
    if (status == INK_OK)
        status = action(arguments, game, deal, &error);
    ink_game_destroy(game);
    ink_deal_destroy(deal);
    cli_setup_close(&setup);
    return cli_exit_status(status, &error);
}

cJSON *cli_json_board(const ink_game *game)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    ink_game_write_board(game, out);
    cJSON *board = fclose(out) == 0 ? cJSON_CreateString(text) : NULL;
    free(text);
    return board;
}
