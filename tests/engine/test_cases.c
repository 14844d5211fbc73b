/* The engine against a separate implementation of the rules: see cases/README.md. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "table.h"

static gg_backend backend;

typedef struct {
    const ink_game *game;
    int64_t words, pairs, score_sum;
    char (*spelled)[INK_WORD_BYTES];
} census;

static bool count_move(void *user, const ink_choice *choice)
{
    census *all = user;
    ink_turn turn;
    assert_ok(ink_game_check(all->game, &choice->move, &turn, &failure));
    assert_int_equal(turn.score, choice->score);
    all->score_sum += choice->score;
    if (*turn.word)
        memcpy(all->spelled[all->words++], turn.word, sizeof turn.word);
    else
        all->pairs++;
    return true;
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void check_moves(const table *at, const cJSON *expected)
{
    static char spelled[8192][INK_WORD_BYTES];
    census all = {.game = at->game, .spelled = spelled};
    assert_ok(ink_view_each_move(ink_game_view(at->game, 0), count_move, &all, &failure));
    qsort(spelled, (size_t)all.words, sizeof *spelled, compare_words);
    int distinct = 0;
    for (int i = 0; i < all.words; i++)
        distinct += !i || strcmp(spelled[i], spelled[i - 1]) != 0;
    assert_int_equal(all.words, json_integer(expected, "word_moves"));
    assert_int_equal(all.pairs, json_integer(expected, "pair_moves"));
    assert_int_equal(distinct, json_integer(expected, "distinct_words"));
    assert_int_equal(all.score_sum, json_integer(expected, "score_sum"));
}

/* The greedy bot's move and the recorded one must score alike and leave the same board. */
static void check_greedy_game(table *at, const cJSON *expected)
{
    const cJSON *recorded;
    cJSON_ArrayForEach(recorded, cJSON_GetObjectItem(expected, "greedy"))
    {
        assert_ok(ink_bot_play(ink_bot_find("greedy"), at->game, &failure));
        ink_turn chosen = *ink_game_turn(at->game, ink_game_turn_count(at->game) - 1);
        ink_meld_view after = *table_view(at);
        assert_true(ink_game_undo(at->game));
        const ink_turn *turn = table_play(at, json_text(recorded, "move"));
        assert_string_equal(turn->word, json_text(recorded, "word"));
        assert_int_equal(turn->score, json_integer(recorded, "score"));
        assert_int_equal(turn->points, json_integer(recorded, "points"));
        assert_int_equal(chosen.score, turn->score);
        assert_int_equal(chosen.points, turn->points);
        assert_memory_equal(after.heights, table_view(at)->heights, sizeof after.heights);
    }
    const ink_outcome *outcome = ink_game_outcome(at->game);
    assert_true(outcome->over || outcome->stuck);
    assert_int_equal(outcome->points[0], json_integer(expected, "points"));
    assert_int_equal(outcome->tiles_left, json_integer(expected, "tiles_left"));
    assert_int_equal(outcome->finals[0], json_integer(expected, "final"));
}

static void check_case(const char *board_path)
{
    char path[1024], sets[1024] = "";
    snprintf(path, sizeof path, "%.*sjson", (int)(strlen(board_path) - strlen("board")), board_path);
    cJSON *expected = cJSON_Parse(test_read(path, NULL));
    const cJSON *set;
    cJSON_ArrayForEach(set, cJSON_GetObjectItem(expected, "set"))
    {
        char *value = cJSON_PrintUnformatted(set);
        snprintf(sets + strlen(sets), sizeof sets - strlen(sets), "%s=%s ", set->string, value);
        cJSON_free(value);
    }
    table *at = table_open((table_plan){.board = test_read(board_path, NULL), .sets = sets});
    assert_int_equal(ink_words_count(at->setup.words), 110241);
    check_moves(at, expected);
    check_greedy_game(at, expected);
    cJSON_Delete(expected);
}

static void check_all_cases(gg_path path)
{
    tables_use(backend, path);
    glob_t boards;
    assert_int_equal(glob(TEST_SOURCE_DIR "/engine/cases/*.board", 0, NULL, &boards), 0);
    assert_int_equal(boards.gl_pathc, 20);
    for (size_t i = 0; i < boards.gl_pathc; i++)
        check_case(boards.gl_pathv[i]);
    globfree(&boards);
}

static void every_case_matches(void **state)
{
    (void)state;
    check_all_cases(GG_PATH_AUTO);
}

static void every_case_matches_on_the_fallback_path(void **state)
{
    (void)state;
    check_all_cases(backend == GG_BACKEND_CUDA ? GG_PATH_TEXTURE : GG_PATH_REFERENCE);
}

int main(int argc, char **argv)
{
    backend = test_backend(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_matches),
        cmocka_unit_test(every_case_matches_on_the_fallback_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
