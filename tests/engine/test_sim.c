/* Bulk runs and their statistics. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "table.h"

#define SMALL_BOARD "2 2/DW 2 1\n3 3/TL 3 2\n2 2 2/TW 1/DL\n"

/* A copy of the tally; the caller frees it. */
static ink_tally *run(const table *at, ink_sim_options options)
{
    ink_sim *sim;
    assert_ok(ink_sim_create(&at->setup, &options, &sim, &failure));
    assert_ok(ink_sim_finish(sim, &failure));
    size_t size = ink_tally_size(ink_sim_tally(sim));
    ink_tally *tally = memcpy(malloc(size), ink_sim_tally(sim), size);
    ink_sim_destroy(sim);
    return tally;
}

static ink_sim_options plan(const char *bot, uint64_t first, uint64_t games, int threads)
{
    ink_sim_options options = ink_sim_options_default();
    options.bots[0] = ink_bot_find(bot);
    options.backend = GG_BACKEND_CPU;
    options.first_game = first;
    options.games = games;
    options.threads = threads;
    return options;
}

static void threads_and_splits_do_not_change_a_tally(void **state)
{
    (void)state;
    /* Bonuses this large widen the bins of the finals, at a different moment in each part. */
    table *at = table_open((table_plan){.board = SMALL_BOARD, .sets = "clear_bonus=900000 leftover_penalty=300"});
    ink_tally *whole = run(at, plan("random", 0, 300, 1));
    ink_tally *parts = run(at, plan("random", 299, 1, 2)), *rest = run(at, plan("random", 0, 299, 5));
    assert_int_not_equal(ink_tally_signature(rest), ink_tally_signature(whole));
    ink_tally_merge(parts, rest);
    assert_memory_equal(parts, whole, ink_tally_size(whole));
    free(whole);
    free(parts);
    free(rest);
}

static void greedy_on_pagoda_has_its_pinned_signature_and_known_mean(void **state)
{
    (void)state;
    ink_tally *tally = run(table_open((table_plan){0}), plan("greedy", 0, 300, 0));
    assert_int_equal(ink_tally_signature(tally), 0x8a0edec1b647adc4);
    assert_true(fabs(ink_tally_figure(tally, INK_FIGURE_POINTS).mean - 1644) < 3 * 200 / sqrt(300));
    free(tally);
}

static void figures_are_those_of_the_games(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = SMALL_BOARD});
    ink_sim_options options = plan("greedy", 0, 11, 2);
    ink_sim *sim;
    assert_ok(ink_sim_create(&at->setup, &options, &sim, &failure));
    double sum = 0, squares = 0;
    int64_t lowest = INT64_MAX;
    const ink_sim_game *games;
    for (size_t count = 1, seen = 0; count;) {
        assert_ok(ink_sim_next(sim, &games, &count, &failure));
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(games[i].number, seen++);
            sum += (double)games[i].finals[0];
            squares += pow((double)games[i].finals[0], 2);
            lowest = games[i].finals[0] < lowest ? games[i].finals[0] : lowest;
        }
    }
    ink_estimate final = ink_tally_figure(ink_sim_tally(sim), INK_FIGURE_FINAL);
    double sd = sqrt((squares - sum * sum / 11) / 10);
    assert_true(fabs(final.mean - sum / 11) < 1e-9 && fabs(final.sd - sd) < 1e-9);
    assert_true(fabs(final.margin / (sd / sqrt(11)) - 2.228) < 0.001); /* Student's t at 10 degrees of freedom */
    assert_int_equal(ink_tally_distribution(ink_sim_tally(sim), INK_FIGURE_FINAL).low, lowest);
    ink_sim_destroy(sim);
}

static double measured(const table *at, const ink_tally *tally, const char *key, size_t item)
{
    ink_measure measure;
    for (size_t i = 0; ink_rules_measure(at->setup.rules, i, &measure); i++)
        if (strcmp(measure.key, key) == 0)
            return ink_tally_measure(tally, &measure, item).mean;
    return NAN;
}

static void measures_part_the_points_of_a_known_game(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = EXAMPLE_BOARD, .words = "cat", .sets = "value.X=1"});
    ink_tally *tally = run(at, plan("greedy", 0, 3, 1));
    /* CAT for 12 (5 plain, 1 for the twin, 6 for the cell), then pairs of X, S and E for 2 each. */
    assert_true(ink_tally_figure(tally, INK_FIGURE_POINTS).mean == 18);
    assert_true(measured(at, tally, "point_sources", 0) == 5.0 / 18);
    assert_true(measured(at, tally, "point_sources", 1) == 1.0 / 18);
    assert_true(measured(at, tally, "point_sources", 2) == 6.0 / 18);
    assert_true(measured(at, tally, "moves", 1) == 3);
    assert_true(measured(at, tally, "word_lengths", 3) == 1);
    assert_true(measured(at, tally, "letter_yield", 0) == 4.0 / 2);
    assert_true(measured(at, tally, "letter_stranded", 4) == 1.0 / 3);
    assert_true(isnan(measured(at, tally, "letter_yield", 1)));
    assert_true(measured(at, tally, "cell_points", 0) == 6);
    assert_true(measured(at, tally, "cell_tiles_left", 7) == 1);
    free(tally);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_splits_do_not_change_a_tally),
        cmocka_unit_test(greedy_on_pagoda_has_its_pinned_signature_and_known_mean),
        cmocka_unit_test(figures_are_those_of_the_games),
        cmocka_unit_test(measures_part_the_points_of_a_known_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
