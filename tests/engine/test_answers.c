/* inksim run, compare, sweep and balance. Their figures are held against each other and against the rows of games. */
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "table.h"

#define assert_near(value, expected) assert_true(fabs((value) - (expected)) <= 1e-9)

/* Flags for quick games: a small board, on which pairs abound, and few words. */
static char quick[600];

static cJSON *parsed; /* every answer, kept until the end */

static const cJSON *parse(test_result result, int status)
{
    assert_int_equal(result.status, status);
    cJSON *json = cJSON_Parse(result.out);
    assert_non_null(json);
    cJSON_AddItemToArray(parsed, json);
    return json;
}

static const cJSON *answer(const char *command)
{
    return parse(test_run("inksim %s %s --json", command, quick), 0);
}

/* The member at a path such as "final/mean" or "values/1/games". */
static const cJSON *member(const cJSON *json, const char *path)
{
    char copy[200], *rest = copy;
    snprintf(copy, sizeof copy, "%s", path);
    while (rest) {
        const char *key = strsep(&rest, "/");
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(json, key);
        assert_non_null(json);
    }
    return json;
}

static double number(const cJSON *json, const char *path)
{
    return cJSON_GetNumberValue(member(json, path));
}

static void assert_same(const cJSON *a, const char *a_path, const cJSON *b, const char *b_path)
{
    assert_true(cJSON_Compare(member(a, a_path), member(b, b_path), true));
}

/* Runs a command with --csv, and its rows through an awk program that prints a number. */
static double from_rows(const char *command, const char *program)
{
    test_result result =
        test_run("inksim %s %s --csv | awk -F, -v OFMT=%%.17g 'NR == 1 {next} %s'", command, quick, program);
    char *end;
    double value = strtod(result.out, &end);
    assert_string_equal(end, "\n");
    return value;
}

/* ---- run ---- */

static void a_run_sums_up_its_rows(void **state)
{
    (void)state;
    static const char RUN[] = "run --games 500 --rules duel --set second_player_bonus=0";
    const cJSON *json = answer(RUN);
    assert_near(number(json, "games"), from_rows(RUN, "END {print NR - 1}"));
    assert_near(number(json, "points/mean"), from_rows(RUN, "{s += $5 + $6} END {print s / 500}"));
    assert_near(number(json, "final/sd"),
                from_rows(RUN, "{s += $5; q += $5^2} END {print sqrt((q - s^2 / 500) / 499)}"));
    assert_near(number(json, "wins/1"), from_rows(RUN, "$7 == 2 {n++} END {print n}"));
    assert_near(number(json, "draws"), from_rows(RUN, "$5 == $6 {n++} END {print n + 0}"));
    assert_near(number(json, "turns/p95"),
                from_rows(RUN, "{n[$3]++} END {while ((s += n[t + 0]) < 475) t++; print t}"));
    assert_near(number(json, "histograms/turns/counts/1"),
                from_rows(RUN, "{n[$3]++} END {while (!n[t + 0]) t++; print n[t + 1]}"));
    assert_true(cJSON_IsFalse(member(json, "partial")));
}

static void a_known_game_gives_known_statistics(void **state)
{
    (void)state;
    /* The only word, CAT, scores (3 + 1 + 1) × 2 and strands the Q. */
    const cJSON *json = parse(test_run("inksim run --games 100 --json --board %s %s",
                                       test_file("cat.board", "C A T/DW\n. . Q\n"), strstr(quick, "--words")),
                              0);
    assert_near(number(json, "final/mean"), 10 - 20 + 200);
    assert_near(number(json, "point_sources/premiums/mean"), 0.5);
    assert_near(number(json, "word_lengths/3/mean"), 1);
    assert_near(number(json, "letter_yield/C/mean"), 6);
    assert_true(cJSON_IsNull(member(json, "letter_yield/Z/mean")));
    assert_near(number(json, "cell_points/0/0/mean"), 6);
    assert_near(number(json, "cell_tiles_left/1/2/mean"), 1);
    assert_true(cJSON_IsTrue(member(json, "one_game")));
    assert_near(number(json, "went_out/low"), 1);
    assert_near(number(json, "letter_stranded/Q/low"), 1);
    assert_near(number(json, "cleared/high"), 0);
}

static void any_game_can_be_played_and_shown_alone(void **state)
{
    (void)state;
    double final = from_rows("run --games 20", "$1 == 17 {print $5}");
    assert_near(number(answer("run --first-game 17 --games 1"), "final/mean"), final);
    const cJSON *replay = parse(test_run("inksim run --show-game 17 %s >%s && inksim replay --json %s", quick,
                                         test_path("game"), test_path("game")),
                                0);
    assert_near(number(replay, "finals/0"), final);
}

/* ---- compare ---- */

static void compare_pairs_the_deals(void **state)
{
    (void)state;
    const cJSON *json = answer("compare pair_factor=3 --games 700");
    const cJSON *a = answer("run --games 700"), *b = answer("run --games 700 --set pair_factor=3");
    assert_same(json, "signatures/0", a, "signature");
    assert_same(json, "signatures/1", b, "signature");
    assert_near(number(json, "figures/final/change/mean"), number(b, "final/mean") - number(a, "final/mean"));
    double sd =
        from_rows("compare pair_factor=3 --games 700", "NR % 2 {d = $(NF - 1) - a; s += d; q += d^2} {a = $(NF - 1)} "
                                                       "END {print sqrt((q - s^2 / 700) / 699)}");
    double margin = number(json, "figures/final/change/high") - number(json, "figures/final/change/mean");
    assert_true(fabs(margin / (sd / sqrt(700)) - 1.9634) < 1e-3);
    assert_true(cJSON_IsTrue(member(json, "point_sources/pairs/differs")));
    assert_same(json, "point_sources/pairs/b", b, "point_sources/pairs");
    assert_same(json, "figures", answer("compare pair_factor=2 pair_factor=3 --games 700 --threads 1"), "figures");
}

static void compare_says_what_differs_and_what_does_not(void **state)
{
    (void)state;
    /* Every game goes out, so each gains exactly the added bonus, and none is played otherwise. */
    const cJSON *json = answer("compare out_bonus=230,clear_bonus=530 --set out_tiles=99 --games 100");
    assert_contains(member(json, "notes/0")->valuestring, " 1 differs beyond chance");
    assert_contains(member(json, "notes/1")->valuestring, "Final score: higher with B by 30.0 ");
    assert_near(number(json, "letter_yield/E/change/mean"), 0);
    assert_contains(member(answer("compare --set shuffles=2 --games 100"), "notes/0")->valuestring,
                    "No difference shown.");
}

static void an_event_that_was_never_seen_may_still_differ(void **state)
{
    (void)state;
    static const char COMMAND[] = "compare jump=no --games 300 --set min_word=4 --set cascade_twins=0";
    const cJSON *json = answer(COMMAND);
    assert_near(number(json, "figures/cleared/a/mean") + number(json, "figures/cleared/b/mean"), 0);
    assert_true(number(json, "figures/cleared/change/low") < -0.009);
    assert_true(number(json, "figures/cleared/change/high") > 0.009);
    assert_near(number(json, "point_sources/cascades/change/high"), 0);
    const char *text = test_run("inksim %s %s", COMMAND, quick).out;
    assert_contains(text, "no difference shown");
    assert_null(strstr(text, "cascades"));
    assert_null(strstr(test_run("inksim run --set cascade_twins=0 %s", quick).out, "cascades"));
}

static void two_bots_swap_seats(void **state)
{
    (void)state;
    const cJSON *json = answer("compare random greedy --rules duel --games 300");
    const cJSON *first = answer("run --bot greedy,random --rules duel --games 300");
    const cJSON *second = answer("run --bot random,greedy --rules duel --games 300");
    assert_near(number(json, "figures/wins/b/mean"), (number(first, "wins/0") + number(second, "wins/1")) / 600);
    assert_near(number(json, "figures/final/a/mean"),
                (number(first, "final_2/mean") + number(second, "final/mean")) / 2);
    assert_near(number(json, "figures/second_seat_wins/a/mean"), number(first, "wins/1") / 300);
    const cJSON *rules = answer("compare jump=no --bot greedy,random --rules duel --games 300");
    assert_same(rules, "figures/first_bot_wins/a", json, "figures/wins/b");
    assert_near(number(answer("compare greedy greedy --rules duel --games 300"), "figures/wins/change/mean"), 0);
}

static void a_comparison_of_bots_says_what_it_cannot_show(void **state)
{
    (void)state;
    const char *words = strstr(quick, "--words");
    assert_contains(test_run("inksim compare random greedy --rules crossword --games 4 %s", words).out, "`inksim run");
    const cJSON *json =
        parse(test_run("inksim compare random greedy --rules crossword --set players=3 --games 4 --json %s", words), 0);
    assert_contains(member(json, "notes/0")->valuestring, "never meet");
    assert_non_null(member(json, "tile_held/E/b"));
}

/* ---- sweep and balance ---- */

static void a_sweep_is_a_run_for_each_value(void **state)
{
    (void)state;
    const cJSON *json = answer("sweep --set value.e=1,4,9 --set jump=no --games 200");
    const cJSON *run = answer("run --set value.e=4 --set jump=no --games 200");
    assert_near(number(json, "values/1/value"), 4);
    assert_same(json, "values/1/signature", run, "signature");
    assert_same(json, "values/1/went_out/low", run, "went_out/low");
    assert_same(json, "letter/1/letter_yield", run, "letter_yield/E");
    assert_near(from_rows("sweep --set players=1,2 --games 30", "NF == 8 {n++} END {print n}"), 60);
}

static void two_keys_make_a_grid(void **state)
{
    (void)state;
    static const char COMMAND[] = "sweep --set out_tiles=5,10,20 --set jump=yes,no --games 100";
    const cJSON *json = answer(COMMAND);
    assert_near(number(json, "values/3/value"), 10);
    assert_string_equal(member(json, "values/3/value_2")->valuestring, "no");
    assert_same(json, "values/3/signature", answer("run --set out_tiles=10 --set jump=no --games 100"), "signature");
    assert_contains(test_run("inksim %s %s", COMMAND, quick).out, "Went out\n  out_tiles down, jump across\n");
}

static void balance_recommends_no_bonus_that_the_rules_lack(void **state)
{
    (void)state;
    const char *words = strstr(quick, "--words");
    const cJSON *json = parse(test_run("inksim balance --rules crossword --games 20 --json %s", words), 0);
    assert_true(cJSON_IsFalse(member(json, "can_be_set")));
    assert_contains(member(json, "notes/0")->valuestring, "none to recommend");
    assert_int_equal(cJSON_GetArraySize(member(json, "bonuses")), 1);
}

static void the_balanced_bonus_evens_a_real_run(void **state)
{
    (void)state;
    const cJSON *json = answer("balance --games 999");
    const cJSON *present = answer("run --set players=2 --games 999");
    assert_near(number(json, "first_seat_share/mean"),
                (number(present, "wins/0") + number(present, "draws") / 2) / 999);
    assert_contains(member(json, "notes/1")->valuestring, "favours the second seat");
    double even = number(json, "even_bonus/mean");
    assert_true(number(json, "even_bonus/low") <= even && even <= number(json, "even_bonus/high"));
    char command[200];
    snprintf(command, sizeof command, "run --games 999 --rules duel --set second_player_bonus=%.0f", even);
    const cJSON *evened = answer(command), *row;
    assert_true(number(evened, "wins/0") < 500 && number(evened, "wins/1") < 500);
    row = member(json, "bonuses/0");
    while (number(row, "bonus") != even)
        assert_non_null(row = row->next);
    assert_same(row, "first_seat_wins/low", evened, "first_seat_wins/low");
    /* A bonus that is far out makes the tally's bins wide. */
    const cJSON *coarse = answer("balance --games 999 --set second_player_bonus=100000");
    assert_true(number(coarse, "even_bonus/low") <= even && even <= number(coarse, "even_bonus/high"));
}

/* ---- All of them ---- */

static const char *const COMMANDS[] = {"run", "compare jump=no", "sweep --set min_word=3,4", "balance"};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static int widest_line(const char *text)
{
    int widest = 0;
    for (int width = 0; *text; text++) {
        width = *text == '\n' ? 0 : width + ((*text & 0xc0) != 0x80);
        widest = width > widest ? width : widest;
    }
    return widest;
}

static void every_command_has_every_form_from_one_game_up(void **state)
{
    (void)state;
    const char *rules = test_file("<b>.ini", "family = meld\n");
    for (int i = 0; i < COMMAND_COUNT; i++)
        for (int games = 1; games < 100; games += 98) {
            test_result text = test_run("inksim %s --games %d %s", COMMANDS[i], games, quick);
            assert_contains(text.out, "\n  Back end  ");
            assert_in_range(widest_line(text.out), 40, 100);
            test_result page =
                test_run("inksim %s --games %d --rules '%s' --html %s", COMMANDS[i], games, rules, quick);
            assert_contains(page.out, "/&#60;b&#62;.ini");
            assert_contains(page.out, "</html>\n");
            assert_null(strstr(page.out, "nan"));
        }
}

/* Shell that waits until the process $p catches SIGUSR1, as it does once play begins, or has ended. */
#define AWAIT_PLAY                                                                                                     \
    "while grep -Eqs '^SigCgt:.*[014589cd]..$' /proc/$p/status && ! grep -qs '^State:.Z' /proc/$p/status; do sleep "   \
    "0.01; done"

/* Plays on while the shell runs `meanwhile`, and then gets Ctrl-C. */
static const char *interrupted(const char *command, const char *flags, const char *meanwhile)
{
    char script[1200];
    snprintf(script, sizeof script,
             "inksim %s --games 1000000000000 %s %s & p=$!; " AWAIT_PLAY "; %s; kill -INT $p; wait $p\n", command,
             flags, quick, meanwhile);
    return test_file("interrupt.sh", script);
}

static void ctrl_c_reports_the_games_so_far(void **state)
{
    (void)state;
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const cJSON *json = parse(test_run("sh %s", interrupted(COMMANDS[i], "--json", "sleep 0.1")), 130);
        assert_true(cJSON_IsTrue(member(json, "partial")));
        assert_contains(member(json, "notes/0")->valuestring, "Partial results");
        for (const cJSON *row = i == 2 ? member(json, "values/0") : NULL; row; row = row->next)
            assert_near(number(row, "games"), number(json, "games"));
        if (i > 0 || number(json, "games") == 0)
            continue;
        char command[64];
        snprintf(command, sizeof command, "run --games %.0f", number(json, "games"));
        assert_same(json, "signature", answer(command), "signature");
    }
    assert_contains(test_run("sh %s", interrupted("run", "--csv >/dev/null", "true")).err, "the results are partial");
}

/* One game of this run would take many minutes. */
static void every_signal_stops_a_run_inside_a_game(void **state)
{
    (void)state;
    char board[16 * 32 + 1] = "";
    for (size_t cell = 0; cell < 256; cell++)
        memcpy(board + 2 * cell, cell % 16 == 15 ? "8\n" : "8 ", 3);
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < 3; i++) {
        test_result result =
            test_run("inksim run --bot expert --backend cpu --json --words %s --board %s & p=$!; " AWAIT_PLAY
                     "; sleep 0.2; kill -%d $p; wait $p",
                     cases_words(), test_file("tall.board", board), SIGNALS[i]);
        const cJSON *json = parse(result, 128 + SIGNALS[i]);
        assert_true(cJSON_IsTrue(member(json, "partial")));
        assert_near(number(json, "games"), 0);
    }
}

static void only_a_terminal_gets_a_progress_bar(void **state)
{
    (void)state;
    /* A busy GPU may take long over the first games, so this waits for the bar, for up to a minute. */
    const char *script =
        interrupted("run", ">/dev/null", "for i in $(seq 600); do grep -q games/s $1 && break; sleep 0.1; done");
    const char *screen = test_path("screen");
    assert_contains(test_run("script -qfc 'sh %s %s' %s", script, screen, screen).out, "░   0%  ");
    assert_null(strchr(test_run("sh %s", interrupted("run", ">/dev/null", "sleep 0.3")).err, '\r'));
}

static void mistakes_are_named_before_any_play(void **state)
{
    (void)state;

    static const struct {
        const char *command, *message;
        int status;
    } MISTAKES[] = {
        {"run --html --json", "choose one", 2},
        {"run --csv --html", "choose one", 2},
        {"run --bot nobody", "careful", 2},
        {"run --show-game 1 --csv", "prints a record", 2},
        {"run --games 1000000000000 --csv >/dev/full", "cannot write", 1},
        {"compare", "name two", 2},
        {"compare greedy duel", "two rule sets or two bots", 2},
        {"compare greedy random --bot casual", "leave out --bot", 2},
        {"compare meld nowhere.ini", "nowhere.ini", 1},
        {"sweep --set jump=no", "a rule and its values", 2},
        {"sweep --set jump=no,yes --set sweep=no,yes --set players=1,2", "at most two", 2},
        {"sweep --set jump=no,yes --set JUMP=no,yes", "two different ones", 1},
        {"run --deal fair", "--deal names one deal", 2},
        {"sweep --games 1000000000000 --set min_word=3,99", "min_word=99", 1},
    };

    for (size_t i = 0; i < sizeof MISTAKES / sizeof *MISTAKES; i++) {
        test_result result = test_run("inksim %s %s", MISTAKES[i].command, quick);
        assert_contains(result.err, MISTAKES[i].message);
        assert_int_equal(result.status, MISTAKES[i].status);
        assert_string_equal(result.out, "");
    }
}

int main(int argc, char **argv)
{
    snprintf(quick, sizeof quick, "--board %s --words %s --backend %s",
             test_file("small.board", "2 3 3 2\n3 4/DW 4 3\n2 3 3 2\n"),
             test_file("words.txt", "cat\neat\ntea\nate\nore\nrat\ntie\nsea\nnet\nrate\nnote\n"),
             gg_backend_name(test_backend(argc, argv)));
    parsed = cJSON_CreateArray();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_sums_up_its_rows),
        cmocka_unit_test(a_known_game_gives_known_statistics),
        cmocka_unit_test(any_game_can_be_played_and_shown_alone),
        cmocka_unit_test(compare_pairs_the_deals),
        cmocka_unit_test(compare_says_what_differs_and_what_does_not),
        cmocka_unit_test(two_bots_swap_seats),
        cmocka_unit_test(a_comparison_of_bots_says_what_it_cannot_show),
        cmocka_unit_test(a_sweep_is_a_run_for_each_value),
        cmocka_unit_test(an_event_that_was_never_seen_may_still_differ),
        cmocka_unit_test(two_keys_make_a_grid),
        cmocka_unit_test(balance_recommends_no_bonus_that_the_rules_lack),
        cmocka_unit_test(the_balanced_bonus_evens_a_real_run),
        cmocka_unit_test(every_command_has_every_form_from_one_game_up),
        cmocka_unit_test(ctrl_c_reports_the_games_so_far),
        cmocka_unit_test(every_signal_stops_a_run_inside_a_game),
        cmocka_unit_test(only_a_terminal_gets_a_progress_bar),
        cmocka_unit_test(mistakes_are_named_before_any_play),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cJSON_Delete(parsed);
    return failed;
}
