/* A family and a bot written against the public headers alone: Nim, with one heap. */
#include <stdlib.h>
#include <string.h>

#include "recorded.h"

typedef struct {
    int heap, most;
} nim_rules;

typedef struct {
    int heap, turns;
} nim_state;

static const nim_rules *rules_of(const ink_setup *setup)
{
    return ink_rules_data(setup->rules);
}

static ink_status read_rules(ink_settings *settings, void *rules, ink_error *error)
{
    (void)error;
    *(nim_rules *)rules = (nim_rules){(int)ink_settings_number(settings, "heap", 1, 99),
                                      (int)ink_settings_number(settings, "most", 1, 9)};
    return INK_OK;
}

static ink_status deal(const ink_setup *setup, uint64_t seed, uint64_t number, void *state, ink_error *error)
{
    (void)seed, (void)number, (void)error;
    ((nim_state *)state)->heap = rules_of(setup)->heap;
    return INK_OK;
}

static void show_heap(const ink_setup *setup, const void *state, int seat, void *view)
{
    (void)setup, (void)seat;
    *(int *)view = ((const nim_state *)state)->heap;
}

static ink_status each_move(const ink_view *view, ink_choice_visitor *visit, void *user, ink_error *error)
{
    (void)error;
    for (int take = 1; take <= rules_of(view->setup)->most && take <= *(const int *)view->data; take++)
        if (!visit(user, &(ink_choice){.move = {{(uint8_t)take}}, .score = take, .effect = (uint64_t)take}))
            break;
    return INK_OK;
}

static int break_tie(const ink_move *a, const ink_move *b)
{
    return a->bytes[0] - b->bytes[0];
}

static ink_status check(const ink_setup *setup, const void *state, ink_turn *turn, ink_error *error)
{
    turn->score = turn->move.bytes[0];
    if (turn->score < 1 || turn->score > rules_of(setup)->most || turn->score > ((const nim_state *)state)->heap)
        return ink_fail(error, INK_ERROR_MOVE, "you cannot take that many");
    return INK_OK;
}

static ink_status apply(const ink_setup *setup, void *state, ink_turn *turn, void *events, ink_error *error)
{
    (void)setup, (void)events, (void)error;
    ((nim_state *)state)->heap -= (int)(turn->points = turn->score);
    ((nim_state *)state)->turns++;
    return INK_OK;
}

static ink_status outcome(const ink_setup *setup, const void *state, ink_outcome *result, ink_error *error)
{
    (void)setup, (void)error;
    const nim_state *nim = state;
    *result = (ink_outcome){.over = !nim->heap,
                            .seats = 2,
                            .seat = nim->turns % 2,
                            .winner = nim->heap ? -1 : 1 - nim->turns % 2,
                            .turns = nim->turns,
                            .tiles_left = nim->heap};
    return INK_OK;
}

static ink_status parse_move(const ink_view *view, const char *text, ink_move *move, ink_error *error)
{
    (void)view, (void)error;
    move->bytes[0] = (uint8_t)strtol(text, NULL, 10);
    return INK_OK;
}

static void format_move(const ink_view *view, const ink_move *move, char text[INK_MOVE_TEXT])
{
    (void)view;
    snprintf(text, INK_MOVE_TEXT, "%d", move->bytes[0]);
}

static const ink_family NIM = {.name = "nim",
                               .defaults = "heap = 10\nmost = 3\n",
                               .rules_size = sizeof(nim_rules),
                               .state_size = sizeof(nim_state),
                               .view_size = sizeof(int),
                               .read_rules = read_rules,
                               .deal = deal,
                               .view = show_heap,
                               .each_move = each_move,
                               .break_tie = break_tie,
                               .check = check,
                               .apply = apply,
                               .outcome = outcome,
                               .parse_move = parse_move,
                               .format_move = format_move};

static ink_status play_perfectly(void *user, const ink_view *view, ink_move *move, ink_error *error)
{
    (void)user, (void)error;
    int take = *(const int *)view->data % (rules_of(view->setup)->most + 1);
    move->bytes[0] = (uint8_t)(take ? take : 1);
    return INK_OK;
}

static ink_rules *load_nim(void)
{
    const ink_family *families[] = {&NIM};
    ink_rules_options options = ink_rules_options_default();
    options.rules = test_file("nim.ini", "family = nim\nheap = 21\n");
    options.families = families;
    options.family_count = 1;
    ink_rules *rules;
    assert_ok(ink_rules_create(&options, &rules, &failure));
    return rules;
}

static void a_new_family_gets_rules_files_undo_and_the_built_in_bots(void **state)
{
    (void)state;
    ink_rules *rules = load_nim();
    ink_setup setup = {.rules = rules};
    ink_game *game;
    assert_ok(ink_game_create(&setup, 1, 0, &game, &failure));
    assert_null(ink_meld_view_of(ink_game_view(game, 0)));
    assert_refused(ink_game_apply_text(game, "4", &failure), "that many");
    assert_ok(ink_game_apply_text(game, "2", &failure));
    assert_ok(ink_bot_play(ink_bot_find("greedy"), game, &failure));
    assert_int_equal(ink_game_outcome(game)->tiles_left, 16);
    assert_true(ink_game_undo(game));
    assert_int_equal(ink_game_outcome(game)->tiles_left, 19);
    ink_game_destroy(game);
    ink_rules_destroy(rules);
}

static void a_new_bot_plays_in_the_simulator(void **state)
{
    (void)state;
    ink_rules *rules = load_nim();
    ink_sim_options options = ink_sim_options_default();
    options.games = 200;
    options.bots[0] = &(ink_bot){.name = "perfect", .choose = play_perfectly};
    options.bots[1] = ink_bot_find("random");
    ink_sim *sim;
    assert_ok(ink_sim_create(&(ink_setup){.rules = rules}, &options, &sim, &failure));
    assert_ok(ink_sim_finish(sim, &failure));
    assert_int_equal(ink_tally_count(ink_sim_tally(sim), INK_FIGURE_WIN), 200);
    ink_sim_destroy(sim);
    ink_rules_destroy(rules);
}

static ink_status load_record(const ink_family *family, const char *text, ink_record **record)
{
    ink_record_options options = ink_record_options_default();
    options.families = &family;
    options.family_count = 1;
    return ink_record_create_from_text(text, "save", &options, record, &failure);
}

static void a_new_family_is_recorded_by_seed(void **state)
{
    (void)state;
    ink_rules *rules = load_nim();
    ink_setup setup = {.rules = rules};
    ink_game *game;
    assert_ok(ink_game_create(&setup, 1, 0, &game, &failure));
    assert_ok(ink_game_apply_text(game, "2", &failure));
    char *text = record_text(game);
    ink_record *record;
    assert_ok(load_record(&NIM, text, &record));
    assert_int_equal(ink_game_outcome(ink_record_game(record))->tiles_left, 19);
    ink_record_destroy(record);
    assert_refused(load_record(&ink_meld_family, text, &record), "unknown family 'nim'");
    assert_refused(load_record(&NIM, text_with(text, "ended = no", "ended = yes"), &record), "do not end the game");

    /* As if the record were older than the key. */
    assert_refused(load_record(&NIM, text_with(text, "most = 3", ""), &record), "lack most");
    ink_family later = NIM;
    later.record_defaults = "most = 2";
    assert_ok(load_record(&later, text_with(text, "most = 3", ""), &record));
    assert_int_equal(ink_rules_number(ink_record_rules(record), "most"), 2);
    ink_record_destroy(record);
    free(text);
    ink_game_destroy(game);
    ink_rules_destroy(rules);
}

/* The heap has a match for each byte of a file. */
static ink_status read_heap_file(ink_settings *settings, void *rules, ink_error *error)
{
    (void)error;
    const char *source, *text = ink_settings_file(settings, "board", &source);
    *(nim_rules *)rules = (nim_rules){text ? (int)strlen(text) : 0, 3};
    return INK_OK;
}

static ink_status keep_heap(const ink_setup *setup, uint64_t seed, uint64_t number, bool redeal, void *state,
                            ink_error *error)
{
    (void)setup, (void)seed, (void)number, (void)redeal, (void)state, (void)error;
    return INK_OK;
}

static void a_record_by_seed_holds_the_files_but_no_fork(void **state)
{
    (void)state;
    static const char HEAP[] = "\t| # |  \n\n[end]\n";
    ink_family family = NIM;
    family.read_rules = read_heap_file;
    family.fork = keep_heap;
    ink_rules_options options = {.rules = test_file("heap.ini", "family = nim\n"),
                                 .board = test_file("heap", HEAP),
                                 .families = (const ink_family *[]){&family},
                                 .family_count = 1};
    ink_rules *rules;
    assert_ok(ink_rules_create(&options, &rules, &failure));
    assert_int_equal(remove(options.board), 0);
    ink_setup setup = {.rules = rules};
    ink_game *game, *fork;
    assert_ok(ink_game_create(&setup, 1, 0, &game, &failure));
    char *text = record_text(game);
    ink_record *record;
    assert_ok(load_record(&family, text, &record));
    assert_int_equal(ink_game_outcome(ink_record_game(record))->tiles_left, strlen(HEAP));
    assert_ok(ink_game_fork(game, &setup, 1, 1, false, &fork, &failure));
    assert_refused(ink_game_write_record(fork, stdout, &failure), "a forked game of nim cannot be recorded");
    ink_record_destroy(record);
    free(text);
    ink_game_destroy(fork);
    ink_game_destroy(game);
    ink_rules_destroy(rules);
}

static ink_status load_family(const ink_family *family, ink_rules **rules)
{
    return ink_rules_create(&(ink_rules_options){.rules = "Nim", .families = &family, .family_count = 1}, rules,
                            &failure);
}

static ink_status forget_seats(const ink_setup *setup, const void *state, ink_outcome *result, ink_error *error)
{
    (void)setup, (void)state, (void)result, (void)error;
    return INK_OK;
}

static void a_familys_slips_are_named(void **state)
{
    (void)state;
    ink_rules *rules;
    ink_family family = NIM;
    family.name = NULL;
    assert_refused(load_family(&family, &rules), "a family needs a name");
    family = NIM;
    family.break_tie = NULL;
    assert_refused(load_family(&family, &rules), "the family nim lacks break_tie");
    family = NIM;
    family.state_size = 0;
    assert_refused(load_family(&family, &rules), "the family nim lacks state_size");
    assert_null(rules);

    family = NIM;
    family.outcome = forget_seats;
    assert_ok(load_family(&family, &rules));
    assert_int_equal(ink_rules_number(rules, "heap"), 10);
    ink_game *game;
    assert_refused(ink_game_create(&(ink_setup){.rules = rules}, 1, 0, &game, &failure), "gave seat 0 of 0");
    ink_rules_destroy(rules);
}

static void show_last_matches(const ink_setup *setup, const void *state, int seat, void *view)
{
    if (((const nim_state *)state)->heap < 10)
        show_heap(setup, state, seat, view);
}

static void an_undone_view_keeps_nothing_of_a_later_one(void **state)
{
    (void)state;
    ink_family family = NIM;
    family.view = show_last_matches;
    ink_rules *rules;
    assert_ok(load_family(&family, &rules));
    ink_setup setup = {.rules = rules};
    ink_game *game;
    assert_ok(ink_game_create(&setup, 1, 0, &game, &failure));
    assert_ok(ink_game_apply_text(game, "2", &failure));
    assert_int_equal(*(const int *)ink_game_view(game, 0)->data, 8);
    assert_true(ink_game_undo(game));
    assert_int_equal(*(const int *)ink_game_view(game, 0)->data, 0);
    assert_refused(ink_bot_play(ink_bot_find("nobody"), game, &failure), "no such bot");
    ink_game_destroy(game);
    ink_rules_destroy(rules);
}

/* With seed and game 0, the first four are the published answer of Philox 4x32-10 for a counter and key of zeros. */
static void a_family_draws_the_same_numbers_anywhere(void **state)
{
    (void)state;
    static const uint32_t HIGH_HALVES[] = {0x6627, 0xe169, 0xbc57, 0x9b00};
    for (uint32_t i = 0; i < 4; i++) {
        assert_int_equal(ink_random_draw(0, 0, i, 1 << 16), HIGH_HALVES[i]);
        assert_int_not_equal(ink_random_draw(0, 0, i + 4, 1 << 16), HIGH_HALVES[i]);
        assert_int_not_equal(ink_random_draw(1, 0, i, 1 << 16), HIGH_HALVES[i]);
        assert_int_not_equal(ink_random_draw(0, 1, i, 1 << 16), HIGH_HALVES[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_family_gets_rules_files_undo_and_the_built_in_bots),
        cmocka_unit_test(a_new_bot_plays_in_the_simulator),
        cmocka_unit_test(a_new_family_is_recorded_by_seed),
        cmocka_unit_test(a_record_by_seed_holds_the_files_but_no_fork),
        cmocka_unit_test(a_familys_slips_are_named),
        cmocka_unit_test(an_undone_view_keeps_nothing_of_a_later_one),
        cmocka_unit_test(a_family_draws_the_same_numbers_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
