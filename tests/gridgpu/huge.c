/* Grids past the limits of launches, textures, staging and 32-bit indexes. Needs about 7 GB on the host and 5 GB on
 * the device. */
#include "harness.h"

static gg_context *context;
static const test_layout host = {0}, device = {.memory = GG_MEMORY_DEVICE};
static const test_layout unaligned = {.memory = GG_MEMORY_DEVICE, .offset = 3};

static gg_path check(test_shape shape, test_layout in, test_layout out, unsigned variant, gg_path path)
{
    return test_check_match(context, shape, in, out, test_variant(variant, path));
}

static void more_rows_and_slices_than_one_launch_takes(void **state)
{
    (void)state;
    for (gg_path path = GG_PATH_SHARED; path <= GG_PATH_TEXTURE; path++) {
        check((test_shape){5, 2200000, 1}, device, device, GG_BORDER_WRAP, path);
        check((test_shape){7, 3, 140000}, device, device, GG_BORDER_CLAMP, path);
    }
}

static void host_grids_go_in_pieces(void **state)
{
    (void)state;
    const test_shape shapes[] = {{3001, 3000, 1}, {900001, 11, 1}, {5000003, 1, 2}, {1, 700000, 1}, {300, 200, 150}};
    for (unsigned i = 0; i < 3 * COUNT_OF(shapes); i++) {
        test_layout in = i % 4 == 1 ? unaligned : host, out = i % 4 == 3 ? unaligned : host;
        check(shapes[i / 3], in, out, i, i % 2 ? GG_PATH_TEXTURE : GG_PATH_SHARED);
    }
    assert_int_equal(check((test_shape){8, 8, 200001}, host, host, 0, GG_PATH_AUTO), GG_PATH_BOARDS);
    assert_int_equal(check((test_shape){15, 15, 50001}, host, host, 5, GG_PATH_AUTO), GG_PATH_BOARDS);
}

static void the_largest_single_texture(void **state)
{
    (void)state;
    assert_int_equal(check((test_shape){32767, 32768, 1}, unaligned, device, GG_BORDER_WRAP, GG_PATH_AUTO),
                     GG_PATH_TEXTURE);
}

static void more_than_2_to_the_31_cells(void **state)
{
    (void)state;
    assert_int_equal(check((test_shape){50000, 43001, 1}, device, device, 0, GG_PATH_AUTO), GG_PATH_SHARED);
    assert_int_equal(check((test_shape){2150000001, 1, 1}, unaligned, device, GG_BORDER_WRAP, GG_PATH_AUTO),
                     GG_PATH_TEXTURE);
    assert_int_equal(check((test_shape){15, 15, 9600000}, device, device, 3, GG_PATH_AUTO), GG_PATH_BOARDS);
}

static void a_pitch_past_the_texture_limit(void **state)
{
    (void)state;
    test_layout sparse = {.memory = GG_MEMORY_DEVICE, .row_gap = 1 << 28};
    assert_int_equal(check((test_shape){1001, 5, 1}, sparse, device, GG_BORDER_WRAP, GG_PATH_AUTO), GG_PATH_TEXTURE);
}

int main(int argc, char **argv)
{
    context = test_context(test_backend(argc, argv), 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(more_rows_and_slices_than_one_launch_takes),
        cmocka_unit_test(host_grids_go_in_pieces),
        cmocka_unit_test(the_largest_single_texture),
        cmocka_unit_test(more_than_2_to_the_31_cells),
        cmocka_unit_test(a_pitch_past_the_texture_limit),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    gg_context_destroy(context);
    return failures;
}
