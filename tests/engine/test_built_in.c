/* The built-in boards and rule sets. */
#include <stdlib.h>
#include <string.h>

#include "table.h"

static void rule_sets_have_titles_and_load_by_name(void **state)
{
    (void)state;
    assert_string_equal(ink_built_in_rules(2)->name, "duel");
    assert_string_equal(ink_built_in_rules(2)->title, "Duel");
    assert_string_equal(ink_built_in_rules(2)->about, "Meld for two, taking turns on one board.");
    assert_null(ink_built_in_rules(SIZE_MAX));
    const ink_built_in *set;
    for (size_t i = 0; (set = ink_built_in_rules(i)); i++) {
        ink_rules *rules;
        assert_ok(ink_rules_create(&(ink_rules_options){.rules = set->name}, &rules, &failure));
        ink_rules_destroy(rules);
    }
}

static void check_board(const ink_built_in *board, const ink_words *words)
{
    ink_rules *rules;
    assert_ok(ink_rules_create(&(ink_rules_options){.board = board->name}, &rules, &failure));
    ink_setup setup = {.rules = rules, .words = words};
    ink_deal *deal;
    ink_game *game;
    assert_ok(ink_deal_find(&setup, 1, 0, NULL, &deal, &failure));
    assert_ok(ink_game_create(&setup, deal->seed, deal->number, &game, &failure));
    assert_int_equal(ink_game_outcome(game)->tiles_left, strtol(board->about, NULL, 10));
    for (size_t i = 0; i < deal->line_length; i++)
        assert_ok(ink_game_apply(game, &deal->line[i], &failure));
    assert_int_equal(ink_game_outcome(game)->tiles_left, 0);
    ink_game_destroy(game);
    ink_deal_destroy(deal);
    ink_rules_destroy(rules);
}

static void every_board_has_the_tiles_it_claims_and_can_be_emptied(void **state)
{
    (void)state;
    ink_rules *rules;
    ink_words *words;
    assert_ok(ink_rules_create(NULL, &rules, &failure));
    assert_ok(ink_words_create(rules, &words, &failure));
    size_t count = 0;
    for (const ink_built_in *board; (board = ink_built_in_board(count)); count++) {
        assert_int_equal(strcasecmp(board->title, board->name), 0);
        check_board(board, words);
    }
    assert_true(count >= 10);
    ink_words_destroy(words);
    ink_rules_destroy(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rule_sets_have_titles_and_load_by_name),
        cmocka_unit_test(every_board_has_the_tiles_it_claims_and_can_be_emptied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
