/* inksim run */
#include <inttypes.h>
#include <omp.h>
#include <string.h>

#include "command.h"

enum { FLAG_GAMES = 0x300, FLAG_BOT, FLAG_THREADS };

static const struct {
    const char *key;
    ink_figure figure;
} FIGURES[] = {{"points", INK_FIGURE_POINTS},
               {"final", INK_FIGURE_FINAL},
               {"turns", INK_FIGURE_TURNS},
               {"tiles_left", INK_FIGURE_TILES_LEFT}};

enum { FIGURE_COUNT = sizeof FIGURES / sizeof *FIGURES };

static void parse_bots(struct argp_state *state, char *names, ink_sim_options *options)
{
    memset(options->bots, 0, sizeof options->bots);
    for (int seat = 0; names; seat++) {
        const char *name = strsep(&names, ",");
        if (seat == INK_MAX_SEATS)
            argp_error(state, "--bot names at most %d bots", INK_MAX_SEATS);
        else if (!(options->bots[seat] = ink_bot_find(name)))
            argp_error(state, "unknown bot '%s'; the bots are greedy and random", name);
    }
}

static error_t parse_flag(int key, char *text, struct argp_state *state)
{
    ink_sim_options *options = state->input;
    if (key == FLAG_GAMES)
        options->games = cli_number(state, "--games", text, 1, INK_SIM_MAX_GAMES);
    else if (key == FLAG_THREADS)
        options->threads = (int)cli_number(state, "--threads", text, 1, 1024);
    else if (key == FLAG_BOT)
        parse_bots(state, text, options);
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static cJSON *run_json(const ink_sim *sim, const char *signature, double rate)
{
    const ink_tally *tally = ink_sim_tally(sim);
    cJSON *all = cJSON_CreateObject();
    cJSON_AddItemToObject(all, "games", cli_json_integer((int64_t)ink_tally_games(tally)));
    cJSON_AddStringToObject(all, "backend", gg_backend_name(ink_sim_backend(sim)));
    cJSON_AddNumberToObject(all, "games_per_second", rate);
    cJSON_AddStringToObject(all, "signature", signature);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        ink_estimate estimate = ink_tally_figure(tally, FIGURES[i].figure);
        cJSON *figure = cJSON_AddObjectToObject(all, FIGURES[i].key);
        cJSON_AddNumberToObject(figure, "mean", estimate.mean);
        cJSON_AddNumberToObject(figure, "sd", estimate.sd);
    }
    if (ink_tally_seats(tally) > 1) {
        cJSON *wins = cJSON_AddArrayToObject(all, "wins");
        for (int seat = 0; seat < ink_tally_seats(tally); seat++)
            cJSON_AddItemToArray(wins, cli_json_integer((int64_t)ink_tally_count(tally, INK_FIGURE_WIN + seat)));
        cJSON_AddItemToObject(all, "draws", cli_json_integer((int64_t)ink_tally_count(tally, INK_FIGURE_DRAW)));
    }
    return all;
}

static ink_status report(const ink_sim *sim, double seconds, bool json, ink_error *error)
{
    const ink_tally *tally = ink_sim_tally(sim);
    char signature[17];
    snprintf(signature, sizeof signature, "%016" PRIx64, ink_tally_signature(tally));
    double rate = (double)ink_tally_games(tally) / seconds;
    if (json)
        return cli_print_json(run_json(sim, signature, rate), true, error);
    printf("%" PRIu64 " games on %s, %.0f a second, signature %s\n", ink_tally_games(tally), ink_sim_describe(sim),
           rate, signature);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        ink_estimate estimate = ink_tally_figure(tally, FIGURES[i].figure);
        printf("%-11s%10.2f  sd %.2f\n", FIGURES[i].key, estimate.mean, estimate.sd);
    }
    for (int seat = 0; seat < ink_tally_seats(tally); seat++)
        printf("seat %d wins%9.2f%%\n", seat + 1, 100 * ink_tally_figure(tally, INK_FIGURE_WIN + seat).mean);
    return INK_OK;
}

int cli_run(int argc, char **argv)
{
    static const struct argp_option FLAGS[] = {
        {"games", FLAG_GAMES, "N", 0, "How many games to play (default 1000)", 0},
        {"bot", FLAG_BOT, "NAME[,NAME]", 0, "greedy (the default) or random, for all seats or for each", 0},
        {"threads", FLAG_THREADS, "N", 0, "CPU threads (default: one a core)", 0},
        {0}};
    static const struct argp USAGE = {
        .options = FLAGS, .parser = parse_flag, .doc = "Let bots play many random deals, and report on them."};
    cli_arguments arguments = {0};
    ink_sim_options options = ink_sim_options_default();
    cli_parse(&USAGE, &options, argc, argv, &arguments);
    options.seed = arguments.common.seed;
    options.backend = arguments.common.backend;

    ink_setup setup = {0};
    ink_sim *sim = NULL;
    ink_error error;
    ink_status status = cli_setup_load(&arguments.common, &setup, &error);
    if (status == INK_OK)
        status = ink_sim_create(&setup, &options, &sim, &error);
    double start = omp_get_wtime();
    if (status == INK_OK)
        status = ink_sim_finish(sim, &error);
    if (status == INK_OK)
        status = report(sim, omp_get_wtime() - start, arguments.json, &error);
    ink_sim_destroy(sim);
    cli_setup_close(&setup);
    return cli_exit_status(status, &error);
}
