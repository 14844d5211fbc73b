/* Runs games in batches that grow until one takes about a tenth of a second. */
#include <ink/sim.h>
#include <inttypes.h>
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "core/rules.h"
#include "core/text.h"
#include "sim/tally.h"

enum { MOST_THREADS = 1024, MOST_BATCH = 1 << 16, MOST_TURNS = 100000 };

static const double BATCH_SECONDS = 0.1;

struct ink_sim {
    ink_setup setup;
    ink_sim_options options;
    uint64_t played;
    size_t batch;
    ink_sim_game *games;
    size_t counters_size; /* of one thread: all groups */
    uint64_t *counters;   /* thread by thread */
    ink_tally *tally;
    char description[64];
};

ink_sim_options ink_sim_options_default(void)
{
    return (ink_sim_options){.seed = 1, .games = 1000};
}

static ink_status check_options(const ink_sim_options *options, ink_error *error)
{
    if (options->games > INK_SIM_MAX_GAMES || options->first_game > UINT64_MAX - options->games)
        return ink_fail(error, INK_ERROR_LIMIT, "a run has at most %llu games, numbered below 2^64", INK_SIM_MAX_GAMES);
    if (options->threads < 0 || options->threads > MOST_THREADS)
        return ink_fail(error, INK_ERROR_LIMIT, "a run has 1 to %d threads", MOST_THREADS);
    if (options->backend == GG_BACKEND_CUDA)
        return ink_fail(error, INK_ERROR_DEVICE, "bulk runs use CPU threads; choose the back end auto or cpu");
    return INK_OK;
}

static ink_status count_seats(const ink_sim *sim, int *seats, ink_error *error)
{
    ink_game *game;
    INK_TRY(ink_game_create(&sim->setup, sim->options.seed, sim->options.first_game, &game, error));
    *seats = ink_game_outcome(game)->seats;
    ink_game_destroy(game);
    return INK_OK;
}

static ink_status prepare(ink_sim *sim, ink_error *error)
{
    ink_sim_options *options = &sim->options;
    int seats;
    INK_TRY(check_options(options, error));
    INK_TRY(count_seats(sim, &seats, error));
    for (int seat = 0; seat < INK_MAX_SEATS; seat++) {
        if (options->bots[seat] && seat >= seats)
            return ink_fail(error, INK_ERROR_INPUT, "there is a bot for seat %d, but these rules are for %d player%s",
                            seat + 1, seats, ink_plural((uint64_t)seats));
        if (!options->bots[seat])
            options->bots[seat] = seat ? options->bots[0] : ink_bot_find("greedy");
    }
    if (!options->threads)
        options->threads = omp_get_max_threads();
    size_t threads = sim->batch = (size_t)options->threads, counter_count = sim->setup.rules->family->counter_count;
    snprintf(sim->description, sizeof sim->description, "cpu (%zu thread%s)", threads, ink_plural(threads));
    sim->counters_size = INK_GROUPS * counter_count;
    sim->counters = calloc(threads * sim->counters_size + 1, sizeof *sim->counters);
    sim->games = calloc(MOST_BATCH, sizeof *sim->games);
    sim->tally = ink_tally_create(seats, counter_count);
    return sim->counters && sim->games && sim->tally ? INK_OK : ink_fail_memory(error);
}

ink_status ink_sim_create(const ink_setup *setup, const ink_sim_options *options, ink_sim **sim, ink_error *error)
{
    *sim = NULL;
    ink_sim *made = calloc(1, sizeof *made);
    if (!made)
        return ink_fail_memory(error);
    made->setup = (ink_setup){.rules = setup->rules, .words = setup->words};
    made->options = options ? *options : ink_sim_options_default();
    ink_status status = prepare(made, error);
    if (status == INK_OK)
        *sim = made;
    else
        ink_sim_destroy(made);
    return status;
}

void ink_sim_destroy(ink_sim *sim)
{
    if (!sim)
        return;
    free(sim->games);
    free(sim->counters);
    free(sim->tally);
    free(sim);
}

ink_status ink_sim_replay(const ink_sim *sim, uint64_t number, ink_game **game, ink_error *error)
{
    ink_status status = ink_game_create(&sim->setup, sim->options.seed, number, game, error);
    while (status == INK_OK && !ink_game_outcome(*game)->over)
        status = ink_game_turn_count(*game) < MOST_TURNS
                     ? ink_bot_play(sim->options.bots[ink_game_outcome(*game)->seat], *game, error)
                     : ink_fail(error, INK_ERROR_LIMIT, "it has not ended after %d moves", MOST_TURNS);
    if (status == INK_OK)
        return INK_OK;
    ink_game_destroy(*game);
    *game = NULL;
    return ink_fail_at(error, status, "game %" PRIu64, number);
}

static ink_status play_in_engine(const ink_sim *sim, uint64_t number, ink_sim_game *result, uint64_t *counters,
                                 ink_error *error)
{
    ink_game *game;
    INK_TRY(ink_sim_replay(sim, number, &game, error));
    const ink_outcome *outcome = ink_game_outcome(game);
    *result = (ink_sim_game){.number = number,
                             .turns = outcome->turns,
                             .tiles_left = (int16_t)outcome->tiles_left,
                             .winner = (int16_t)outcome->winner};
    memcpy(result->finals, outcome->finals, sizeof result->finals);
    for (size_t i = 0; i < ink_game_turn_count(game); i++) {
        int64_t points = ink_game_turn(game, i)->points;
        result->points += points;
        result->trail = points ? ink_trail_add(result->trail, points) : result->trail;
    }
    const ink_family *family = sim->setup.rules->family;
    if (family->count_game)
        family->count_game(game, counters + number % INK_GROUPS * family->counter_count);
    ink_game_destroy(game);
    return INK_OK;
}

/* The failure of the lowest game wins, so that a run fails alike with any number of threads. */
static ink_status play_batch(ink_sim *sim, uint64_t first, size_t count, ink_error *error)
{
    size_t failed = count;
    ink_error fault = {0};
#pragma omp parallel for schedule(dynamic) num_threads(sim->options.threads)
    for (size_t i = 0; i < count; i++) {
        uint64_t *counters = sim->counters + (size_t)omp_get_thread_num() * sim->counters_size;
        ink_error own = {0};
        if (i > __atomic_load_n(&failed, __ATOMIC_RELAXED))
            continue;
        own.status = play_in_engine(sim, first + i, &sim->games[i], counters, &own);
        if (own.status == INK_OK)
            continue;
#pragma omp critical(ink_sim_failure)
        if (i < failed) {
            __atomic_store_n(&failed, i, __ATOMIC_RELAXED);
            fault = own;
        }
    }
    return failed == count ? INK_OK : ink_fail(error, fault.status, "%s", fault.message);
}

ink_status ink_sim_next(ink_sim *sim, const ink_sim_game **games, size_t *count, ink_error *error)
{
    uint64_t left = sim->options.games - sim->played;
    size_t size = left < sim->batch ? (size_t)left : sim->batch;
    *games = sim->games;
    *count = 0;
    double start = omp_get_wtime();
    ink_status status = play_batch(sim, sim->options.first_game + sim->played, size, error);
    sim->played = status == INK_OK ? sim->played + size : sim->options.games;
    INK_TRY(status);
    if (omp_get_wtime() - start < BATCH_SECONDS && 2 * sim->batch <= MOST_BATCH)
        sim->batch *= 2;
    ink_tally_add_games(sim->tally, sim->games, *count = size);
    for (size_t thread = 0; thread < (size_t)sim->options.threads; thread++)
        ink_tally_add_counters(sim->tally, sim->counters + thread * sim->counters_size);
    memset(sim->counters, 0, (size_t)sim->options.threads * sim->counters_size * sizeof *sim->counters);
    return INK_OK;
}

ink_status ink_sim_finish(ink_sim *sim, ink_error *error)
{
    const ink_sim_game *games;
    for (size_t count = 1; count;)
        INK_TRY(ink_sim_next(sim, &games, &count, error));
    return INK_OK;
}

const ink_tally *ink_sim_tally(const ink_sim *sim)
{
    return sim->tally;
}

gg_backend ink_sim_backend(const ink_sim *sim)
{
    (void)sim;
    return GG_BACKEND_CPU;
}

const char *ink_sim_describe(const ink_sim *sim)
{
    return sim->description;
}
