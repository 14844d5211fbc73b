/* The inksparrow command. */
#include "player.h"

#include <SDL_image.h>

#define NO_DISPLAY "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER "

static test_result run_game(const char *flags, const char *file)
{
    return test_run(NO_DISPLAY "inksparrow --backend %s --words %s %s %s", gg_backend_name(player_backend),
                    test_file("words.txt", "cat\n"), flags, file);
}

static bool same_bytes(const char *first, const char *second)
{
    return test_run("cmp %s %s", test_path(first), test_path(second)).status == 0;
}

static void a_screenshot_needs_no_display_and_follows_the_seed(void **state)
{
    (void)state;
    test_result result = run_game("--seed 7 --screenshot", test_path("a.png"));
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "seed 7");
    assert_contains(result.err, gg_backend_name(player_backend));
    SDL_Surface *image = IMG_Load(test_path("a.png"));
    assert_non_null(image);
    assert_int_equal(image->w, 1280);
    assert_int_equal(image->h, 800);
    SDL_FreeSurface(image);

    assert_int_equal(run_game("--seed 7 --path texture --screenshot", test_path("b.png")).status, 0);
    assert_true(same_bytes("a.png", "b.png"));
    assert_int_equal(run_game("--screenshot", test_path("c.png")).status, 0);
    assert_false(same_bytes("a.png", "c.png"));
}

static void a_family_without_words_starts(void **state)
{
    (void)state;
    test_result result = run_game("--rules pairs --seed 1 --screenshot", test_path("pairs.png"));
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "deal 12TC-627Z-0000-001W");
}

static void assert_fails(test_result result, int status, const char *message)
{
    assert_int_equal(result.status, status);
    assert_contains(result.err, message);
}

static void wrong_usage_exits_with_2(void **state)
{
    (void)state;
    assert_fails(run_game("--json", ""), 2, "--json");
    assert_fails(run_game("--seed", "soon"), 2, "--seed");
    assert_fails(run_game("--screenshot", ""), 2, "--screenshot");
    assert_fails(run_game("--deal", "10CE-MR64"), 2, "--deal");
    assert_fails(run_game("--deals", "kind"), 2, "fair or raw");
    assert_fails(run_game("--screnshot", "a.png"), 2, "did you mean '--screenshot'?");
    assert_fails(run_game("--versoin", ""), 2, "did you mean '--version'?");
    assert_fails(run_game("extra", ""), 2, "--help");
}

static void bad_files_exit_with_1(void **state)
{
    (void)state;
    assert_fails(run_game("--board", test_file("bad.board", "1 1\n1 2A\n")), 1, "bad.board:2");
    assert_fails(run_game("--screenshot", test_path("missing/a.png")), 1, "missing/a.png: No such file");
}

static void with_no_display_it_points_to_the_terminal_game(void **state)
{
    (void)state;
    assert_fails(run_game("", ""), 1, "inksim play");
}

static void asking_for_a_missing_gpu_is_an_error(void **state)
{
    (void)state;
    assert_fails(test_run("CUDA_VISIBLE_DEVICES= SDL_VIDEODRIVER=dummy inksparrow --backend cuda"), 1, "no usable GPU");
}

int main(int argc, char **argv)
{
    player_backend = test_backend(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screenshot_needs_no_display_and_follows_the_seed),
        cmocka_unit_test(a_family_without_words_starts),
        cmocka_unit_test(wrong_usage_exits_with_2),
        cmocka_unit_test(asking_for_a_missing_gpu_is_an_error),
        cmocka_unit_test(bad_files_exit_with_1),
        cmocka_unit_test(with_no_display_it_points_to_the_terminal_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
