/* The Pairs solver against a search of every order, and as a bot. */
#include <ink/family.h>
#include <stdlib.h>
#include <string.h>

#include "plain_pairs.h"
#include "recorded.h"

#define assert_verdict(game, positions, expected) assert_int_equal(verdict_of(game, positions), expected)

enum { PLENTY = INK_PAIRS_SOLVER_POSITIONS };

/* Borrowed by the one game that is open. */
static ink_setup setup;

/* `board` is a built-in name or the text of a layout. NULL if it is refused. */
static ink_rules *rules_on(const char *board)
{
    const char *text = strchr(board, '\n') ? board : NULL;
    ink_rules *rules;
    ink_rules_options options = {.rules = "pairs", .board = text ? "mine" : board, .board_text = text};
    return ink_rules_create(&options, &rules, NULL) == INK_OK ? rules : NULL;
}

static ink_game *dealt(const ink_rules *rules, uint64_t number)
{
    ink_game *game;
    setup.rules = rules;
    assert_ok(ink_game_create(&setup, 1, number, &game, &failure));
    return game;
}

/* Solves a game, plays any line that is found to an empty board, and destroys the game. */
static ink_verdict verdict_of(ink_game *game, int64_t positions)
{
    int moves = ink_game_outcome(game)->tiles_left / 2;
    ink_move *line = calloc((size_t)moves + 1, sizeof *line);
    ink_verdict verdict;
    assert_ok(ink_pairs_solve(game, positions, &verdict, line, &failure));
    for (int i = 0; verdict == INK_SOLVABLE && i < moves; i++)
        assert_ok(ink_game_apply(game, &line[i], &failure));
    assert_int_equal(ink_game_outcome(game)->tiles_left, verdict == INK_SOLVABLE ? 0 : 2 * moves);
    free(line);
    ink_game_destroy(game);
    return verdict;
}

/* Two classes get `copies` tiles each, and the others four. */
static void draw_classes(uint64_t *chance, int count, int copies, int *classes)
{
    for (int tile = 0; tile < count; tile++) {
        classes[tile] = tile < 2 * copies ? tile / copies : 2 + (tile - 2 * copies) / 4;
        int other = (int)draw(chance, (unsigned)tile + 1), moved = classes[other];
        classes[other] = classes[tile];
        classes[tile] = moved;
    }
}

/* A record of this deal, since the engine would deal only fours on a small layout. */
static ink_record *laid(const ink_rules *rules, const int *classes)
{
    ink_game *game = dealt(rules, 0);
    char *own = record_text(game), *text = NULL;
    ink_game_destroy(game);
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fprintf(out, "%.*s[deal]\n", (int)(strstr(own, "[deal]") - own), own);
    for (int tile = 0; tile < ink_pairs_layout_of(rules)->tile_count; tile++)
        fprintf(out, "| %s\n", ink_pairs_face_of(classes[tile] + 1)->label);
    fputs(strstr(strstr(own, "[deal]"), "| shuffles"), out);
    fclose(out);
    ink_record *record = record_load(text);
    free(text);
    free(own);
    return record;
}

/* Some deals are solved after a few random moves. */
static void assert_as_full_search(int tiles, int copies, unsigned layers, int deals)
{
    int counts[2] = {0};
    for (uint64_t seed = 0, chance = 1; counts[false] + counts[true] < deals; seed++) {
        ink_rules *rules = rules_on(scattered_layout(seed, 18 + seed % 5, 4 + seed % 2, layers, tiles));
        for (int deal = 0; rules && deal < 10; deal++) {
            int classes[MOST_SEARCHED_TILES];
            draw_classes(&chance, tiles, copies, classes);
            ink_record *record = laid(rules, classes);
            ink_game *game;
            setup.rules = ink_record_rules(record);
            assert_ok(ink_record_resume(record, &setup, &game, &failure));
            for (int moves = deal - 6; moves > 0 && !ink_game_outcome(game)->over; moves--)
                assert_ok(ink_bot_play(ink_bot_find("random"), game, &failure));
            const bool *present = ink_pairs_view_of(ink_game_view(game, 0))->present;
            bool solvable = can_be_cleared(ink_pairs_layout_of(rules), present, classes);
            assert_verdict(game, PLENTY, solvable ? INK_SOLVABLE : INK_UNSOLVABLE);
            counts[solvable]++;
            ink_record_destroy(record);
        }
        ink_rules_destroy(rules);
    }
    assert_in_range(counts[true], deals / 20, deals - deals / 20);
}

static void fours_get_the_verdict_of_a_full_search(void **state)
{
    (void)state;
    assert_as_full_search(14, 4, 4, 200);
    assert_as_full_search(24, 4, 6, 300);
}

static void larger_classes_get_the_verdict_of_a_full_search(void **state)
{
    (void)state;
    assert_as_full_search(22, 6, 7, 200);
    assert_as_full_search(24, 8, 9, 150);
}

static void deals_built_to_be_solvable_are_solved(void **state)
{
    (void)state;
    for (size_t i = 0; ink_pairs_built_in_layout(i); i++) {
        ink_rules *rules = rules_on(ink_pairs_built_in_layout(i)->name);
        for (uint64_t number = 0; number < 15; number++)
            assert_verdict(dealt(rules, ink_pairs_family.built_deals | number), PLENTY, INK_SOLVABLE);
        ink_rules_destroy(rules);
    }
}

static void a_small_budget_leaves_deals_undecided_but_never_wrong(void **state)
{
    (void)state;
    ink_rules *rules = rules_on("kite");
    assert_verdict(dealt(rules, 0), 0, INK_UNDECIDED);
    int counts[INK_UNSOLVABLE + 1] = {0};
    for (uint64_t number = 0; number < 30; number++) {
        ink_verdict hasty = verdict_of(dealt(rules, number), 100);
        if (hasty != INK_UNDECIDED)
            assert_verdict(dealt(rules, number), PLENTY, hasty);
        counts[hasty]++;
    }
    assert_true(counts[INK_UNDECIDED] && counts[INK_SOLVABLE] && counts[INK_UNSOLVABLE]);
    ink_rules_destroy(rules);
}

static void inksim_reports_the_verdicts_of_plain_deals(void **state)
{
    (void)state;

    enum { DEALS = 16 };

    ink_rules *rules = rules_on("kite");
    int counts[INK_UNSOLVABLE + 1] = {0};
    for (uint64_t number = 0; number < DEALS; number++)
        counts[verdict_of(dealt(rules, number), PLENTY)]++;
    ink_rules_destroy(rules);
    assert_in_range(counts[INK_UNSOLVABLE], 1, DEALS - 1);

    cJSON *run =
        cJSON_Parse(test_run("inksim run --rules pairs --board kite --bot solver --games %d --json", DEALS).out);
    assert_contains(json_text(run, "device"), "the solver is CPU-only");
    const char *const keys[] = {
        [INK_UNDECIDED] = "undecided", [INK_SOLVABLE] = "solvable", [INK_UNSOLVABLE] = "unsolvable"};
    for (int verdict = 0; verdict <= INK_UNSOLVABLE; verdict++) {
        double share = (double)counts[verdict] / DEALS;
        const cJSON *estimate = cJSON_GetObjectItem(cJSON_GetObjectItem(run, "verdicts"), keys[verdict]);
        assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(run, keys[verdict])) == share);
        assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(estimate, "mean")) == share);
        assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(estimate, "high")) > share);
    }
    assert_true(cJSON_Compare(cJSON_GetObjectItem(cJSON_GetObjectItem(run, "cleared"), "mean"),
                              cJSON_GetObjectItem(run, "solvable"), true));
    cJSON_Delete(run);
    assert_null(strstr(test_run("inksim run --rules pairs --games 1 --json").out, "solvable"));
}

static void the_solver_refuses_other_families_and_opponents(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = EXAMPLE_BOARD, .words = "cat", .sets = "players=2"});
    ink_verdict verdict;
    assert_refused(ink_pairs_solve(at->game, PLENTY, &verdict, NULL, &failure), "the solver plays only Pairs");
    ink_sim_options options = ink_sim_options_default();
    options.bots[1] = ink_bot_find("solver");
    ink_sim *sim;
    assert_refused(ink_sim_create(&at->setup, &options, &sim, &failure), "peeks, so it plays only alone");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fours_get_the_verdict_of_a_full_search),
        cmocka_unit_test(larger_classes_get_the_verdict_of_a_full_search),
        cmocka_unit_test(deals_built_to_be_solvable_are_solved),
        cmocka_unit_test(a_small_budget_leaves_deals_undecided_but_never_wrong),
        cmocka_unit_test(inksim_reports_the_verdicts_of_plain_deals),
        cmocka_unit_test(the_solver_refuses_other_families_and_opponents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
