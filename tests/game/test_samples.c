/* Saves as earlier releases wrote them. Players keep them, so nothing here may ever change. */
#include "player.h"

#include "store/folders.h"

typedef struct {
    const char *file, *code;
    play_mode mode;
    size_t moves, solution_length;
    int64_t points[2];
} sample;

static void resume(sample saved)
{
    char slot[PATH_MAX];
    move_home();
    assert_int_equal(store_path(STORE_DATA, "saves/slot-1.record", slot, NULL), INK_OK);
    assert_int_equal(store_make_way(slot, NULL), INK_OK);
    assert_int_equal(test_run("cp '" TEST_SOURCE_DIR "/game/samples/%s' '%s'", saved.file, slot).status, 0);
    open_program(&(cli_options){0}, (session_options){0});

    assert_string_equal(app.play.deal_code, saved.code);
    assert_int_equal(app.play.plan.mode, saved.mode);
    assert_int_equal(app.play.seed, 7);
    assert_true(app.play.helped);
    assert_int_equal(app.play.solution_length, saved.solution_length);
    assert_int_equal(ink_game_turn_count(app.play.game), saved.moves);
    assert_memory_equal(outcome()->points, saved.points, sizeof saved.points);
    assert_true(ink_game_redo(app.play.game));
}

static void version_1_of_meld_resumes(void **state)
{
    (void)state;
    resume((sample){"save-1-meld.record", "10CE-MR64-0000-007H", MODE_ALONE, 2, 46, {254}});
}

static void version_1_of_crossword_resumes(void **state)
{
    (void)state;
    resume((sample){"save-1-crossword.record", "1KDY-VWZG-0000-0076", MODE_CASUAL, 4, 0, {41, 31}});
}

static void version_1_of_pairs_resumes(void **state)
{
    (void)state;
    resume((sample){"save-1-pairs.record", "12TC-627Z-0000-007G", MODE_ALONE, 2, 72, {4}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {game_test(version_1_of_meld_resumes), game_test(version_1_of_crossword_resumes),
                                       game_test(version_1_of_pairs_resumes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
