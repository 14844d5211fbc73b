/* The rules of Meld, move by move. */
#include <string.h>

#include "table.h"

static table *open_example(const char *sets)
{
    return table_open((table_plan){.board = EXAMPLE_BOARD, .sets = sets});
}

static void a_word_reports_its_worths_and_swept_twins(void **state)
{
    (void)state;
    table *at = open_example(NULL);
    const ink_meld_events *events = table_play(at, "a1-b1-d1")->events;
    assert_int_equal(events->trace.tiles[1].worth, 2);
    assert_int_equal(events->trace.word_premium, 2);
    assert_int_equal(events->trace.swept_count, 1);
    assert_int_equal(events->trace.swept[0], 4);
    assert_int_equal(events->rounds, 0);
    char formula[INK_MELD_FORMULA_BYTES];
    ink_meld_trace_formula(&events->trace, formula);
    assert_string_equal(formula, "(3 + 1×2 + 1) × 2 for the cell");
    assert_string_equal(board_text(at->game), ". E . ./DW\n. O E RS\nX E S X\n");
}

static void cascades_fall_round_by_round(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = "QKX K K\nQ Q X\n"});
    const ink_turn *turn = table_play(at, "a1=c2");
    const ink_meld_events *events = turn->events;
    assert_int_equal(events->rounds, 0); /* the K at a1 has one twin; the twin of its twin does not count */
    at = table_open((table_plan){.board = "QKX K .\nQK Q X\n"});
    turn = table_play(at, "a1=c2");
    events = turn->events;
    assert_int_equal(events->rounds, 2);
    assert_int_equal(events->fall_count, 6);
    assert_int_equal(events->falls[5].points, 10 * 10 * 2);
    assert_int_equal(turn->points, 16 + 3 * 50 + 3 * 200);
    assert_true(ink_game_outcome(at->game)->over);
    assert_int_equal(ink_game_outcome(at->game)->finals[0], turn->points + 500);
}

static void a_refused_move_says_why_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const REFUSALS[][2] = {
        {"a1-b1", "at least 3 letters"},
        {"a1-b1-b2", "CAO is not in the word list"},
        {"a1-c1-d1", "c1 is empty"},
        {"a1-b1-a1", "a1 is used twice"},
        {"a1-c2-d1", "c2 is not in line with a1"},
        {"a1-d1-b1", "the tile at b1 is in the way from a1 to d1"},
        {"b1-a1-d1", "the tile at b1 is in the way"},
        {"a1-b1-e1", "e1 is off the board, which ends at d3"},
        {"a0-a1-a2", "a0 is off the board"},
        {"a99999999999999999999", "off the board"},
        {"a1=a2", "equal letters, not C and A"},
        {"c2=b3", "the E at c2 is not free"},
        {"a1=a1", "two different tiles"},
        {"a3=d3=a1", "two different tiles"},
        {"1a-2b", "write a word as"},
        {"zebra", "no path on the board spells"},
        {"qqq", "not in the word list"},
        {"c@t", "neither a move"},
        {"", "at least 3 letters"},
        {"pass", "only a game for two"},
    };
    table *at = open_example(NULL);
    for (size_t i = 0; i < sizeof REFUSALS / sizeof *REFUSALS; i++) {
        assert_int_equal(ink_game_apply_text(at->game, REFUSALS[i][0], &failure), INK_ERROR_MOVE);
        assert_contains(failure.message, REFUSALS[i][1]);
        assert_string_equal(board_text(at->game), EXAMPLE_BOARD);
        assert_int_equal(ink_game_turn_count(at->game), 0);
    }
    assert_refused(ink_game_apply_text(open_example("jump=no")->game, "a1-b1-d1", &failure), "no jumps");
}

static void moves_of_arbitrary_bytes_are_refused(void **state)
{
    (void)state;
    table *at = open_example(NULL);
    for (int kind = 0; kind <= INK_MELD_PAIR; kind++)
        for (int fill = 0; fill < 256; fill++) {
            ink_move move;
            memset(&move, fill, sizeof move);
            move.bytes[0] = (uint8_t)kind;
            assert_int_equal(ink_game_apply(at->game, &move, NULL), INK_ERROR_MOVE);
        }
}

static void moves_are_read_as_people_type_them(void **state)
{
    (void)state;
    static const char *const FORMS[] = {"A1-B1-D1", " a1 b1 d1 ", "a1, b1, d1", "a1b1d1", "cat", "CAT", "\"Cat\""};
    table *at = open_example(NULL);
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        char text[INK_MOVE_TEXT];
        ink_view_format_move(ink_game_view(at->game, 0), &table_play(at, FORMS[i])->move, text);
        assert_string_equal(text, "a1-b1-d1");
        ink_game_undo(at->game);
    }
    ink_move one_way = table_play(at, "d3 = a3")->move;
    ink_game_undo(at->game);
    assert_memory_equal(&one_way, &table_play(at, "a3=d3")->move, sizeof one_way);
    assert_string_equal(table_play(table_open((table_plan){.board = "P A S S"}), "\"pass\"")->word, "PASS");
}

static void undo_and_redo_restore_the_position(void **state)
{
    (void)state;
    table *at = open_example(NULL);
    assert_false(ink_game_undo(at->game));
    table_play(at, "cat");
    ink_meld_view after = *table_view(at);
    assert_true(ink_game_undo(at->game));
    assert_string_equal(board_text(at->game), EXAMPLE_BOARD);
    assert_true(ink_game_redo(at->game));
    assert_memory_equal(&after, table_view(at), sizeof after);
    ink_game_undo(at->game);
    table_play(at, "a3=d3");
    assert_false(ink_game_redo(at->game));
}

static void a_shuffle_keeps_the_tiles_and_stacks_and_brings_a_move(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = "ZZ Q J"});
    ink_meld_view before = *table_view(at);
    assert_true(ink_game_outcome(at->game)->stuck);
    table_play(at, "shuffle");
    assert_memory_equal(before.heights, table_view(at)->heights, sizeof before.heights);
    assert_memory_equal(before.remaining, table_view(at)->remaining, sizeof before.remaining);
    assert_false(ink_game_outcome(at->game)->stuck);
    assert_refused(ink_game_apply_text(at->game, "shuffle", &failure), "no shuffle is left");
    assert_int_equal(table_play(at, "a1=c1")->score, 20);
}

static void a_game_ends_when_no_shuffle_can_help(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = "Q Z\nX J"});
    assert_true(ink_game_outcome(at->game)->over);
    assert_refused(ink_game_apply_text(at->game, "shuffle", &failure), "the game is over");
    assert_true(ink_game_outcome(table_open((table_plan){.board = "ZZ Q J", .sets = "shuffles=0"})->game)->over);
}

static void finishing_takes_the_penalty_and_the_bonus(void **state)
{
    (void)state;
    table *at = open_example("out_tiles=9");
    assert_int_equal(ink_game_outcome(at->game)->finals[0], -2 * 29);
    table_play(at, "cat");
    table_play(at, "finish");
    const ink_outcome *outcome = ink_game_outcome(at->game);
    assert_true(outcome->over);
    assert_int_equal(outcome->winner, 0);
    assert_int_equal(outcome->turns, 1);
    assert_int_equal(outcome->finals[0], 12 - 2 * 23 + 200);
}

static void two_players_take_turns_until_two_passes(void **state)
{
    (void)state;
    table *at = open_example("players=2");
    assert_refused(ink_game_apply_text(at->game, "shuffle", &failure), "no shuffle");
    assert_refused(ink_game_apply_text(at->game, "finish", &failure), "both players pass");
    assert_int_equal(table_play(at, "pass")->seat, 0);
    assert_int_equal(table_play(at, "cat")->seat, 1);
    table_play(at, "pass");
    assert_false(ink_game_outcome(at->game)->over);
    table_play(at, "pass");
    const ink_outcome *outcome = ink_game_outcome(at->game);
    assert_true(outcome->over);
    assert_int_equal(outcome->finals[0], 0);
    assert_int_equal(outcome->finals[1], 84 + 12);
    assert_int_equal(outcome->winner, 1);

    at = table_open((table_plan){.board = "C A T", .sets = "players=2 second_player_bonus=5"});
    table_play(at, "cat");
    assert_true(ink_game_outcome(at->game)->over);
    assert_int_equal(ink_game_outcome(at->game)->winner, -1);
}

static void a_view_is_the_same_whatever_lies_covered(void **state)
{
    (void)state;
    ink_meld_view one = *table_view(table_open((table_plan){.board = "QC ZA T"}));
    assert_memory_equal(&one, table_view(table_open((table_plan){.board = "ZC QA T"})), sizeof one);
}

static void a_deal_draws_whole_bags_and_spares_fixed_letters(void **state)
{
    (void)state;
    table *at = table_open((table_plan){0});
    assert_int_equal(table_view(at)->remaining[5], 18);
    assert_int_equal(table_view(at)->remaining[17], 2);
    const char *row = "8 8 8 8 8 8 8 8 8 8 8 8 QQQ\n";
    char board[128];
    snprintf(board, sizeof board, "%s%s%s", row, row, row);
    at = table_open((table_plan){.board = board});
    assert_int_equal(table_view(at)->remaining[5], 2 * 18);
    assert_int_equal(table_view(at)->remaining[17], 2 * 2 + 9);
}

static void a_seed_always_deals_the_same_tiles(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = "3 3 3 3"});
    assert_string_equal(board_text(at->game), "UTN RAC EAE IEL\n");
    table_deal(at, UINT64_MAX, 1ULL << 40);
    assert_string_equal(board_text(at->game), "EUR LLO MUD ATK\n");
}

static void scores_pass_32_bits(void **state)
{
    (void)state;
    table *at = table_open((table_plan){
        .board =
            "A/TL A/TL A/TL A/TL A/TL A/TL A/TL A/TL\nA/TW B B B B B B A/TL\nA/TL A/TL A/TL A/TL A/TL A/TL A/TL A/TL",
        .words = "aaaaaaaaaaaaaaaaaabbbbbb",
        .sets = "value.A=1000 value.B=1000 twin_bonus=100 length_offset=0"});
    /* The A's have 44 twins and the B's 10. The A on TW has 4 of them and, like the B's, no letter premium. */
    assert_int_equal(table_play(at, "aaaaaaaaaaaaaaaaaabbbbbb")->score,
                     1000LL * (3 * (17 + 100 * 40) + (1 + 100 * 4) + (6 + 100 * 10)) * 3 * 24);
}

static void tiles_may_be_any_letters(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = "Д о м\nÄд ä ß",
                                        .words = "дом\nДОМÄ\n",
                                        .sets = "alphabet=домäß count.Д=1 count.о=1 count.М=1 count.ä=1 count.ß=1 "
                                                "value.д=2 value.О=1 value.м=3 value.Ä=6 value.ß=9"});
    assert_string_equal(ink_rules_letter(at->setup.rules, 4), "Ä");
    const ink_turn *turn = table_play(at, "домä");
    assert_string_equal(turn->word, "ДОМÄ");
    assert_int_equal(turn->score, (2 * 2 + 1 + 3 + 6) * 2);
    assert_string_equal(board_text(at->game), ". . .\nÄ . ẞ\n");
}

static bool count_word(void *count, const ink_choice *choice)
{
    *(size_t *)count += choice->tier != INK_TIER_NONE;
    return true;
}

static void endless_paths_stop_at_the_limit(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = "A A A A A A\nA A A A A A\nA A A A A A\nA A A A A A\nA A A A A A",
                                        .words = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"});
    size_t count = 0;
    assert_int_equal(ink_view_each_move(ink_game_view(at->game, 0), count_word, &count, &failure), INK_ERROR_LIMIT);
    assert_contains(failure.message, "limit of 10000000 steps");
}

static void a_full_board_of_easy_letters_is_within_the_limit(void **state)
{
    (void)state;
    char board[1024] = "";
    for (size_t cell = 0; cell < 256; cell++) {
        board[2 * cell] = "SSEENSSLE"[cell / 16 % 3 * 3 + cell % 16 % 3];
        board[2 * cell + 1] = cell % 16 == 15 ? '\n' : ' ';
    }
    table *at = table_open((table_plan){.board = board});
    size_t count = 0;
    assert_ok(ink_view_each_move(ink_game_view(at->game, 0), count_word, &count, &failure));
    assert_int_equal(count, 602056); /* counted by a separate program */
}

int main(int argc, char **argv)
{
    tables_use(test_backend(argc, argv), GG_PATH_AUTO);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_reports_its_worths_and_swept_twins),
        cmocka_unit_test(cascades_fall_round_by_round),
        cmocka_unit_test(a_refused_move_says_why_and_changes_nothing),
        cmocka_unit_test(moves_of_arbitrary_bytes_are_refused),
        cmocka_unit_test(moves_are_read_as_people_type_them),
        cmocka_unit_test(undo_and_redo_restore_the_position),
        cmocka_unit_test(a_shuffle_keeps_the_tiles_and_stacks_and_brings_a_move),
        cmocka_unit_test(a_game_ends_when_no_shuffle_can_help),
        cmocka_unit_test(finishing_takes_the_penalty_and_the_bonus),
        cmocka_unit_test(two_players_take_turns_until_two_passes),
        cmocka_unit_test(a_view_is_the_same_whatever_lies_covered),
        cmocka_unit_test(a_deal_draws_whole_bags_and_spares_fixed_letters),
        cmocka_unit_test(a_seed_always_deals_the_same_tiles),
        cmocka_unit_test(scores_pass_32_bits),
        cmocka_unit_test(tiles_may_be_any_letters),
        cmocka_unit_test(endless_paths_stop_at_the_limit),
        cmocka_unit_test(a_full_board_of_easy_letters_is_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
