/* <ink/analytics.h> against values worked out by hand. */
#include <math.h>

#include "table.h"

/* The example's top tiles, their values, and its heights:
 *     C A . T     3 1 0 1     1 2 0 1
 *     A O E S     1 1 1 1     1 1 1 2
 *     X E S X     8 1 1 8     1 1 1 1 */
static const table_plan EXAMPLE = {EXAMPLE_BOARD, "cat\n", NULL};

#define assert_cells(cells, ...)                                                                                       \
    do {                                                                                                               \
        const double expected[] = {__VA_ARGS__};                                                                       \
        for (size_t cell = 0; cell < sizeof expected / sizeof *expected; cell++)                                       \
            assert_true((cells)[cell] == expected[cell]);                                                              \
    } while (0)

static ink_board_analysis analyze(const table *at, const ink_pattern *pattern, const ink_meld_view *other)
{
    ink_analysis_options options = ink_analysis_options_default();
    options.pattern = pattern;
    options.other = other;
    ink_board_analysis analysis;
    assert_ok(ink_analyze_board(&at->setup, table_view(at), &options, &analysis, &failure));
    return analysis;
}

static ink_status read_pattern(const table *at, const char *text, ink_pattern_kind kind, ink_pattern *pattern)
{
    return ink_pattern_read(at->setup.rules, test_file("pattern.csv", text), kind, pattern, &failure);
}

static void melds_free_tiles_and_symmetry(void **state)
{
    (void)state;
    ink_board_analysis analysis = analyze(table_open(EXAMPLE), NULL, NULL);
    assert_cells(analysis.twins, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0);
    assert_cells(analysis.is_free, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1);
    assert_cells(analysis.metrics + INK_METRIC_MELDED, 6, 6, 0, 0, 7, 2, 27);
    assert_cells(analysis.metrics + INK_METRIC_VALUE_ASYMMETRY, 3, 13, 13);
    assert_cells(analysis.metrics + INK_METRIC_HEIGHT_ASYMMETRY, 3, 2, 3);

    analysis = analyze(table_open((table_plan){"A A A B\nA C C B\n", "cat\n", NULL}), NULL, NULL);
    assert_cells(analysis.twins, 2, 3, 1, 1, 2, 1, 1, 1);
    assert_cells(analysis.metrics + INK_METRIC_MELDED, 8, 5, 2, 1);
}

static void medians_keep_values_past_a_byte(void **state)
{
    (void)state;
    /* In one row the window's median is that of three cells. The mean value is 3,258 / 7. */
    table *at = table_open((table_plan){"Q Z Q A AAAX A Q\n", "cat\n", "value.Q=1000 value.Z=256 value.X=0"});
    ink_board_analysis analysis = analyze(at, NULL, NULL);
    assert_cells(analysis.median_values, 1000, 1000, 256, 1, 1, 1, 1000);
    assert_cells(analysis.regions, 1, 1, -1, -1, -1, -1, 1);
    assert_cells(analysis.towers, 0, 0, 0, 0, 3, 0, 0);
    assert_cells(analysis.metrics + INK_METRIC_TOP_VALUE, 3258, 3, 4, 1);
    assert_cells(analysis.metrics + INK_METRIC_VALUE_ASYMMETRY, 1255, 0, 1255);
}

static void differences_keep_values_past_a_byte(void **state)
{
    (void)state;
    ink_meld_view other = *table_view(table_open((table_plan){"A AQ\nZ .\n", "cat\n", "value.Q=700"}));
    table *at = table_open((table_plan){"Q Z\nA Q\n", "cat\n", "value.Q=1000 value.Z=256"});
    ink_pattern pattern;
    assert_ok(read_pattern(at, "300\n", INK_PATTERN_VALUES, &pattern));
    ink_board_analysis analysis = analyze(at, &pattern, &other);
    assert_cells(analysis.misfits, 700, 44, 299, 700);
    assert_cells(analysis.metrics + INK_METRIC_MISFIT, 44, 999 + 444 + 9 + 1000, 2);
    assert_int_equal(analysis.best_x, 1);

    /* Only the pattern passes a byte. */
    at = table_open(EXAMPLE);
    assert_int_equal(analyze(at, &pattern, NULL).metrics[INK_METRIC_MISFIT], 292);
}

static void patterns_leave_out_their_wildcards(void **state)
{
    (void)state;
    table *at = table_open(EXAMPLE);
    ink_pattern pattern;
    assert_ok(read_pattern(at, ". ?\n* 2\n", INK_PATTERN_HEIGHTS, &pattern));
    ink_board_analysis analysis = analyze(at, &pattern, NULL);
    assert_cells(analysis.misfits, 2, 3, 0, 2, 2, 2);
    assert_int_equal(analysis.best_x, 2);
    assert_int_equal(analysis.best_y, 0);

    assert_ok(read_pattern(at,
                           "\xef\xbb\xbf"
                           "My patch\r\n\"\";1.0;\r\ne;x;\r\n",
                           INK_PATTERN_VALUES, &pattern));
    analysis = analyze(at, &pattern, NULL);
    assert_cells(analysis.misfits, 7, 8, 7, 14, 7, 0);
    assert_int_equal(analysis.best_y, 1);
}

static void bad_questions_are_refused(void **state)
{
    (void)state;
    ink_meld_view other = *table_view(table_open((table_plan){"A B\n", "cat\n", NULL}));
    table *at = table_open(EXAMPLE);
    ink_pattern pattern;
    assert_refused(read_pattern(at, "1 1\n1 9\n", INK_PATTERN_HEIGHTS, &pattern),
                   "pattern.csv:2: cell 2: a stack of 9");
    assert_refused(read_pattern(at, "EA B\nC D\n", INK_PATTERN_VALUES, &pattern), "one letter");
    assert_refused(read_pattern(at, "1,#N/A\n", INK_PATTERN_VALUES, &pattern), "spreadsheet's error");
    assert_refused(read_pattern(at, "1001\n", INK_PATTERN_VALUES, &pattern), "the limit is 1000");
    assert_refused(read_pattern(at, "? *\n", INK_PATTERN_VALUES, &pattern), "no cell to look for");
    assert_refused(read_pattern(at, "", INK_PATTERN_VALUES, &pattern), "no cell to look for");
    assert_ok(read_pattern(at, "1 1 1 1 1\n", INK_PATTERN_VALUES, &pattern));

    ink_board_analysis analysis;
    ink_analysis_options options = {.pattern = &pattern};
    assert_refused(ink_analyze_board(&at->setup, table_view(at), &options, &analysis, &failure), "does not fit");
    options = (ink_analysis_options){.other = &other};
    assert_refused(ink_analyze_board(&at->setup, table_view(at), &options, &analysis, &failure), "of one size");
    ink_setup bare = {.rules = at->setup.rules};
    assert_refused(ink_analyze_board(&bare, table_view(at), NULL, &analysis, &failure), "gridgpu context");
}

static void a_game_shows_where_and_when_tiles_left(void **state)
{
    (void)state;
    table *at = table_open((table_plan){"AAB C AAB\n", "cat\n", NULL});
    table_play(at, "a1=c1");
    table_play(at, "a1=c1");
    ink_game_analysis *analysis;
    assert_ok(ink_game_analysis_create(at->game, &analysis, &failure));
    assert_cells(analysis->taken, 0, 0, 0, 1, 0, 1, 1, 0, 1);
    assert_cells(analysis->heat, 2, 0, 2);
    assert_cells(analysis->mean_turns, 1.5);
    assert_true(isnan(analysis->mean_turns[1]));
    assert_cells(analysis->taken_by_phase[1], 1, 0, 1);
    assert_cells(analysis->taken_by_phase[2], 0, 0, 0);
    ink_game_analysis_destroy(analysis);
}

static void a_shuffle_changes_cells_and_takes_nothing(void **state)
{
    (void)state;
    /* Only A B A has a move, so the B must change places with the second A. */
    table *at = table_open((table_plan){"A A B\n", "cat\n", NULL});
    table_play(at, "shuffle");
    ink_game_analysis *analysis;
    assert_ok(ink_game_analysis_create(at->game, &analysis, &failure));
    assert_cells(analysis->changed + 3, 0, 1, 1);
    assert_cells(analysis->taken + 3, 0, 0, 0);
    ink_game_analysis_destroy(analysis);
}

static void smoothing_is_an_exact_median(void **state)
{
    (void)state;
    table *at = table_open(EXAMPLE);
    double cells[] = {0.25, 9000, 0.5, NAN, -3, 0.125};
    assert_ok(ink_smooth_map(&at->setup, cells, 6, 1, 1, &failure));
    assert_cells(cells, 0.25, 0.5, 0.5, 0, 0, 0.125);
    assert_refused(ink_smooth_map(&at->setup, cells, 17, 16, 1, &failure), "at most 256");
}

static ink_survey *survey_all(const table *at, const ink_survey_options *options)
{
    ink_survey *survey;
    assert_ok(ink_survey_create(&at->setup, options, &survey, &failure));
    for (size_t count = 1; count;)
        assert_ok(ink_survey_next(survey, &count, &failure));
    assert_int_equal(ink_survey_counted(survey)->deals, options->deals.games);
    return survey;
}

static void a_survey_measures_the_deals_of_the_games(void **state)
{
    (void)state;

    enum { FIRST = 40, GAMES = 300 };

    table *at = table_open((table_plan){NULL, "cat\n", "value.E=600"});
    ink_meld_view other = *table_view(at);
    ink_pattern pattern;
    assert_ok(read_pattern(at, "600 ?\n4 590\n", INK_PATTERN_VALUES, &pattern));
    ink_survey_options options = ink_survey_options_default();
    options.analysis.other = &other;
    options.analysis.pattern = &pattern;
    options.deals.seed = 7;
    options.deals.first_game = FIRST;
    options.deals.games = GAMES;
    ink_survey *survey = survey_all(at, &options);
    const ink_survey_counts *counts = ink_survey_counted(survey);

    double sums[INK_METRIC_COUNT] = {0};
    int melded_on_b1 = 0, rich_on_c1 = 0, nearer_than_last = 0;
    for (uint64_t game = FIRST; game < FIRST + GAMES; game++) {
        table_deal(at, 7, game);
        ink_board_analysis analysis = analyze(at, &pattern, &other);
        for (int metric = 0; metric < INK_METRIC_COUNT; metric++)
            sums[metric] += analysis.metrics[metric];
        melded_on_b1 += analysis.twins[1] > 0;
        rich_on_c1 += analysis.regions[2] > 0;
        int distance = analysis.metrics[INK_METRIC_VALUE_DISTANCE];
        assert_true(game != counts->nearest[0].game || distance == counts->nearest[0].amount);
        nearer_than_last += distance < counts->nearest[9].amount ||
                            (distance == counts->nearest[9].amount && game < counts->nearest[9].game);
    }
    for (int metric = 0; metric < INK_METRIC_COUNT; metric++)
        assert_int_equal(llround(ink_survey_metric(survey, metric).estimate.mean * GAMES), (int64_t)sums[metric]);
    assert_int_equal(counts->melded[1], melded_on_b1);
    assert_int_equal(counts->rich[2], rich_on_c1);
    assert_int_equal(nearer_than_last, 9);
    ink_survey_destroy(survey);
}

static void a_survey_finds_a_deal_past_its_first_chunk(void **state)
{
    (void)state;
    table *at = table_open((table_plan){"1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1\n", "cat\n", NULL});
    table_deal(at, 3, 66000);
    ink_survey_options options = ink_survey_options_default();
    options.analysis.other = table_view(at);
    options.deals.seed = 3;
    options.deals.games = 66001;
    options.deals.threads = 1;
    ink_survey *alone = survey_all(at, &options);
    options.deals.threads = 3;
    ink_survey *threaded = survey_all(at, &options);
    assert_int_equal(ink_survey_counted(alone)->nearest[0].game, 66000);
    assert_int_equal(ink_survey_counted(alone)->nearest[0].amount, 0);
    assert_memory_equal(ink_survey_counted(alone), ink_survey_counted(threaded), offsetof(ink_survey_counts, nearest));
    ink_survey_destroy(alone);
    ink_survey_destroy(threaded);
}

static void a_measure_that_decides_the_game_predicts_it_fully(void **state)
{
    (void)state;
    /* Two tiles and no word: twins are a pair that clears the board, and other tiles both stay. */
    table *at = table_open((table_plan){"1 1\n", "cat\n", "leftover_penalty=0 pair_factor=0"});
    ink_survey_options options = ink_survey_options_default();
    options.deals.games = 500;
    options.deals.backend = gg_context_backend(at->setup.grids);
    options.predict = true;
    ink_survey *survey = survey_all(at, &options);
    assert_float_equal(ink_survey_metric(survey, INK_METRIC_MELDED).with_final.mean, 1, 1e-6);
    assert_float_equal(ink_survey_metric(survey, INK_METRIC_MELDED).with_tiles_left.mean, -1, 1e-6);
    assert_true(isnan(ink_survey_metric(survey, INK_METRIC_TOWERS).with_final.mean));
    ink_estimate weak = ink_survey_metric(survey, INK_METRIC_TOP_VALUE).with_final;
    assert_float_equal((atanh(weak.high) - atanh(weak.low)), 0.175833, 1e-5); /* 2 × 1.96 / √497 */
    ink_survey_destroy(survey);
}

int main(int argc, char **argv)
{
    tables_use(test_backend(argc, argv), GG_PATH_AUTO);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(melds_free_tiles_and_symmetry),
        cmocka_unit_test(medians_keep_values_past_a_byte),
        cmocka_unit_test(differences_keep_values_past_a_byte),
        cmocka_unit_test(patterns_leave_out_their_wildcards),
        cmocka_unit_test(bad_questions_are_refused),
        cmocka_unit_test(a_game_shows_where_and_when_tiles_left),
        cmocka_unit_test(a_shuffle_changes_cells_and_takes_nothing),
        cmocka_unit_test(smoothing_is_an_exact_median),
        cmocka_unit_test(a_survey_measures_the_deals_of_the_games),
        cmocka_unit_test(a_survey_finds_a_deal_past_its_first_chunk),
        cmocka_unit_test(a_measure_that_decides_the_game_predicts_it_fully),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
