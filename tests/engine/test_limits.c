/* Input past a stated limit is refused by name, within 1 GB of memory. */
#include "table.h"

static void assert_past_limit(const char *source, const char *command, const char *limit)
{
    /* Sanitizers reserve terabytes, and so cannot start under a cap. */
    static int can_cap = -1;
    if (can_cap < 0)
        can_cap = test_run("(ulimit -v 1000000; inksim --version)").status == 0;
    test_result result =
        test_run("%s | (%s inksim %s --backend cpu)", source, can_cap ? "ulimit -v 1000000;" : "", command);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, limit);
}

static void endless_input_is_refused(void **state)
{
    (void)state;
    assert_past_limit("true", "rules --rules /dev/zero", "limit of 1 MiB");
    assert_past_limit("true", "rules --board /dev/zero", "limit of 1 MiB");
    assert_past_limit("true", "rules --rules crossword --board /dev/zero", "limit of 1 MiB");
    assert_past_limit("true", "moves --words /dev/zero", "limit of 96 MiB");
    assert_past_limit("true", "replay /dev/zero", "limit of 4 MiB");
    assert_past_limit("cat /dev/zero", "play --rules duel", "limit of 4096 bytes");
}

static void a_huge_line_is_refused(void **state)
{
    (void)state;
    assert_past_limit("(echo cat; head -c 2000000 /dev/zero | tr '\\0' a)", "moves --words /dev/stdin",
                      "stdin:2: the line is longer than the limit of 1 MiB");
    assert_past_limit("yes '\xcc\x81\xcc\xa3' | head -n 200000 | tr -d '\\n'", "rules --board /dev/stdin",
                      "stdin:1: a letter has more than 100 accents");
}

static void too_many_words_or_settings_are_refused(void **state)
{
    (void)state;
    assert_past_limit("yes a | head -n 10000001", "moves --words /dev/stdin",
                      "stdin: 10000001 lines; the limit is 10000000");
    assert_past_limit("yes 'jump = no' | head -n 3000", "rules --rules /dev/stdin", "more than 2048 settings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endless_input_is_refused),
        cmocka_unit_test(a_huge_line_is_refused),
        cmocka_unit_test(too_many_words_or_settings_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
