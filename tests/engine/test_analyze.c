/* inksim analyze and inksim run --smooth, as scripts and people use them. */
#include <string.h>

#include "table.h"

static const char *backend;

static test_result inksim(const char *command, const char *operand)
{
    return test_run("inksim %s %s --backend %s", command, operand, backend);
}

static cJSON *json_of(test_result result)
{
    assert_int_equal(result.status, 0);
    cJSON *json = cJSON_Parse(result.out);
    assert_non_null(json);
    return json;
}

static const cJSON *cell_of(const cJSON *json, const char *map, int x, int y)
{
    const cJSON *cell = cJSON_GetArrayItem(cJSON_GetArrayItem(cJSON_GetObjectItem(json, map), y), x);
    assert_non_null(cell);
    return cell;
}

static void a_board_needs_no_word_list(void **state)
{
    (void)state;
    cJSON *json = json_of(test_run(
        "inksim analyze --json --backend %s --board %s --find %s --find-in values --against-board %s --words %s",
        backend, test_file("example.board", EXAMPLE_BOARD), test_file("pattern.csv", "?,1\n1,8\n"),
        test_file("other.board", "C EA . T\nA O E RS\nX E S AQ\n"), test_file("not-utf-8.txt", "\xff\n")));
    const cJSON *measures = cJSON_GetObjectItem(json, "measures");
    assert_string_equal(json_text(json, "backend"), backend);
    assert_string_equal(json_text(json, "best_place"), "c2");
    assert_int_equal(json_integer(measures, "melded"), 6);
    assert_int_equal(json_integer(measures, "value_distance"), 2);
    assert_int_equal(json_integer(measures, "height_distance"), 1);
    assert_int_equal(cell_of(json, "towers", 1, 0)->valueint, 1);
    cJSON_Delete(json);
}

static void a_saved_game_is_told_turn_by_turn(void **state)
{
    (void)state;
    test_result played = test_run("inksim run --show-game 0 --board %s --words %s",
                                  test_file("example.board", EXAMPLE_BOARD), test_file("words.txt", "cat\n"));
    const char *record = test_file("game.ink", played.out);
    cJSON *json = json_of(inksim("analyze --json --turn 1", record));
    /* The pair of Xs outscores CAT. */
    assert_int_equal(json_integer(cJSON_GetObjectItem(json, "turns")->child, "taken"), 2);
    assert_int_equal(cell_of(json, "heat", 0, 2)->valueint, 1);
    assert_int_equal(json_integer(cJSON_GetObjectItem(json, "measures"), "top_value"), 27 - 16);
    cJSON_Delete(json);
    assert_contains(inksim("analyze --html", record).out, "aria-label=\"Where the board changed\"");
    test_result late = inksim("analyze --turn 99", record);
    assert_int_equal(late.status, 1);
    assert_contains(late.err, "past the last turn");
}

static void a_batch_is_the_same_on_every_back_end(void **state)
{
    (void)state;
    const char *command = "analyze --json --games 1000 --against 5 --nearest 2 --radius 2 --set value.E=900";
    cJSON *plain = json_of(test_run("inksim %s --backend cpu --threads 1", command));
    const char *const variations[] = {"--threads 3", "--path shared", "--path texture"};
    const char *const parts[] = {"measures", "nearest", "histograms", "melded", "rich"};
    for (size_t i = 0; i < sizeof variations / sizeof *variations; i++) {
        cJSON *varied = json_of(inksim(command, variations[i]));
        for (size_t part = 0; part < sizeof parts / sizeof *parts; part++)
            assert_true(
                cJSON_Compare(cJSON_GetObjectItem(plain, parts[part]), cJSON_GetObjectItem(varied, parts[part]), true));
        cJSON_Delete(varied);
    }
    const cJSON *nearest = cJSON_GetObjectItem(plain, "nearest");
    assert_int_equal(cJSON_GetArraySize(nearest), 2);
    assert_int_not_equal(json_integer(nearest->child, "game"), 5);
    cJSON_Delete(plain);
}

static void a_prediction_names_the_best_measure(void **state)
{
    (void)state;
    test_result result = test_run("inksim analyze --games 500 --predict --backend %s --board %s --words %s", backend,
                                  test_file("two.board", "1 1\n"), test_file("words.txt", "cat\n"));
    assert_contains(result.out, "predictor of the tiles left is \"Melded tiles\": it explains 100.0%");
}

static void smoothing_flattens_a_lone_peak(void **state)
{
    (void)state;
    const char *board = test_file("peak.board", "A BCDE F . G\n"), *words = test_file("words.txt", "cat\n");
    for (int radius = 0; radius <= 1; radius++) {
        cJSON *json = json_of(test_run("inksim run --json --games 2 --smooth %d --backend %s --board %s --words %s",
                                       radius, backend, board, words));
        assert_int_equal(json_integer(cell_of(json, "cell_tiles_left", 1, 0), "mean"), radius ? 1 : 4);
        assert_int_equal(json_integer(cell_of(json, "cell_tiles_left", 3, 0), "mean"), 0);
        cJSON_Delete(json);
    }
}

static void flags_that_do_not_go_together_are_wrong_usage(void **state)
{
    (void)state;
    const char *const wrong[] = {"--predict", "--turn 1",    "--games 5 --nearest 2", "--games 5 game.ink",
                                 "a b",       "--radius 16", "--find-in values",      "--games 5 --bot greedy"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_int_equal(inksim("analyze", wrong[i]).status, 2);
}

int main(int argc, char **argv)
{
    backend = gg_backend_name(test_backend(argc, argv));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_needs_no_word_list),
        cmocka_unit_test(a_saved_game_is_told_turn_by_turn),
        cmocka_unit_test(a_batch_is_the_same_on_every_back_end),
        cmocka_unit_test(a_prediction_names_the_best_measure),
        cmocka_unit_test(smoothing_flattens_a_lone_peak),
        cmocka_unit_test(flags_that_do_not_go_together_are_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
