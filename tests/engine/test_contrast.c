/* Intervals and tests against values worked out apart from the engine. */
#include <math.h>

#include "table.h"

#define assert_near(value, expected, tolerance) assert_true(fabs((value) - (expected)) <= (tolerance))

static void shares_get_wilson_intervals(void **state)
{
    (void)state;
    ink_estimate tenth = ink_share_estimate(0.1, 100), none = ink_share_estimate(0, 100),
                 all = ink_share_estimate(1, 100);
    assert_near(tenth.low, 0.055229, 1e-6);
    assert_near(tenth.high, 0.174366, 1e-6);
    assert_true(none.low == 0 && all.high == 1);
    assert_near(none.high, 0.036993, 1e-6);
    assert_near(all.low, 1 - 0.036993, 1e-6);
}

/* The deals differ by far more than the changes do. */
static ink_difference difference_of(const int64_t *changes, size_t count)
{
    ink_contrast *contrast;
    assert_ok(ink_contrast_create(1, &contrast, &failure));
    for (size_t i = 0; i < count; i++) {
        int64_t a = 1000 * (int64_t)i, b = a + changes[i];
        ink_contrast_add(contrast, &a, &b);
    }
    ink_difference difference = ink_contrast_difference(contrast, 0);
    ink_contrast_destroy(contrast);
    return difference;
}

static void pairs_get_students_t_test(void **state)
{
    (void)state;
    static const int64_t CHANGES[] = {1, 2, 3, -1, 2, 0, 4, -2, 1, 2, 3};
    ink_difference ten = difference_of(CHANGES, 10);
    assert_near(ten.a.mean, 4500, 1e-9);
    assert_near(ten.b.mean, 4501.2, 1e-9);
    assert_near(ten.change.low, 1.2 - 1.2973, 1e-3);
    assert_near(ten.p_value, 0.06592, 1e-4);
    assert_near(difference_of(CHANGES, 11).p_value, 0.03107, 1e-4);
}

static void a_few_equal_changes_prove_nothing(void **state)
{
    (void)state;
    assert_near(difference_of((int64_t[]){5, 5, 5}, 3).p_value, 0.25, 1e-12);
    assert_near(difference_of((int64_t[]){5}, 1).p_value, 1, 0);
    assert_near(difference_of((int64_t[]){0, 0, 0}, 3).p_value, 1, 0);
}

static void holm_steps_down_and_stops_at_the_first_miss(void **state)
{
    (void)state;
    assert_near(ink_holm_threshold((double[]){0.04, 0.016, 0.03, 0.012}, 4, 0.05), 0.016, 0);
    assert_true(ink_holm_threshold((double[]){0.02, 0.02, 0.02}, 3, 0.05) < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shares_get_wilson_intervals),
        cmocka_unit_test(pairs_get_students_t_test),
        cmocka_unit_test(a_few_equal_changes_prove_nothing),
        cmocka_unit_test(holm_steps_down_and_stops_at_the_first_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
