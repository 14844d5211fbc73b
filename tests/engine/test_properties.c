/* Seeded random games of every family, under random rules. properties.h has what must hold in them. */
#include <stdlib.h>

#include "properties.h"

enum { GAMES = 4, MOST_TURNS = 80, MOST_MOVES = 100000 };

static unsigned short seed[3];
static int moves_checked, others_played;

static int roll(int low, int high)
{
    return low + (int)(nrand48(seed) % (high - low + 1));
}

static const char *flag(void)
{
    return roll(0, 1) ? "yes" : "no";
}

/* A move that no search lists: a shuffle, a pass, finishing, or an exchange of the rack's first tile. */
static bool choose_other(const ink_game *game, bool may_end, ink_move *move)
{
    const ink_view *view = ink_game_view(game, ink_game_outcome(game)->seat);
    const ink_crossword_view *crossword = ink_crossword_view_of(view);
    if (crossword && crossword->can_exchange && roll(0, 3)) {
        *move = ink_crossword_move(
            &(ink_crossword_play){INK_CROSSWORD_EXCHANGE, .count = 1, .tiles = {crossword->rack.tiles[0]}});
        return true;
    }
    static const char *const TEXTS[] = {"shuffle", "pass", "finish"};
    for (int i = 0; i < 2 + may_end; i++)
        if (ink_view_parse_move(view, TEXTS[i], move, NULL) == INK_OK &&
            ink_game_check(game, move, NULL, NULL) == INK_OK)
            return true;
    return false;
}

static void play_at_random(table *at)
{
    table_deal(at, (uint64_t)nrand48(seed), (uint64_t)nrand48(seed));
    for (int turn = 0; turn < MOST_TURNS && !ink_game_outcome(at->game)->over; turn++) {
        ink_move move;
        int listed = check_listed_moves(at->game, MOST_MOVES, seed, &move);
        moves_checked += listed;
        ink_move other;
        bool plays_other = (!listed || !roll(0, 7)) && choose_other(at->game, !listed, &other);
        assert_true(listed || plays_other);
        others_played += plays_other;
        check_move(at->game, plays_other ? &other : &move);
        if (!roll(0, 9))
            ink_game_undo(at->game);
    }
    check_record(at->game);
    for (int back = roll(1, 5); back > 0; back--)
        ink_game_undo(at->game);
    check_record(at->game);

    ink_game *fork;
    ink_move move;
    assert_ok(ink_game_fork(at->game, &at->setup, (uint64_t)nrand48(seed), 0, true, &fork, &failure));
    if (check_listed_moves(fork, MOST_MOVES, seed, &move))
        check_move(fork, &move);
    check_record(fork);
    ink_game_destroy(fork);
}

static int begin(void **state)
{
    (void)state;
    const char *given = getenv("INK_TEST_SEED");
    unsigned long number = given ? strtoul(given, NULL, 10) : 1;
    seed[0] = 0, seed[1] = (unsigned short)number, seed[2] = (unsigned short)(number >> 16);
    moves_checked = others_played = 0;
    tables_use(GG_BACKEND_CPU, GG_PATH_AUTO);
    return 0;
}

static void assert_well_tried(void)
{
    print_message("%d listed moves applied, and %d others\n", moves_checked, others_played);
    assert_true(moves_checked > 100 * GAMES && others_played >= GAMES / 2);
}

static const char *any_of(const ink_built_in *(*built_in)(size_t))
{
    int count = 1;
    while (built_in((size_t)count))
        count++;
    return built_in((size_t)roll(0, count - 1))->name;
}

static void meld_games_hold_together(void **state)
{
    (void)state;
    for (int i = 0; i < GAMES; i++) {
        char sets[256];
        snprintf(sets, sizeof sets, "board=%s players=%d min_word=%d jump=%s sweep=%s cascade_twins=%d shuffles=%d",
                 any_of(ink_built_in_board), 1 + i % 2, roll(2, 3), flag(), flag(), roll(1, 3), roll(1, 3));
        play_at_random(table_open_as("meld", (table_plan){.words = FEW_WORDS, .sets = sets}));
    }
    assert_well_tried();
}

static void crossword_games_hold_together(void **state)
{
    (void)state;
    for (int i = 0; i < GAMES; i++) {
        char sets[256];
        snprintf(sets, sizeof sets, "alphabet=AEINORSTQ rack_size=%d melds=%s blanks=%d exchange_min=%d", roll(3, 8),
                 flag(), roll(0, 4), roll(1, 7));
        play_at_random(table_open_as("crossword", (table_plan){.words = FEW_WORDS, .sets = sets}));
    }
    assert_well_tried();
}

static void pairs_games_hold_together(void **state)
{
    (void)state;
    for (int i = 0; i < GAMES; i++) {
        char sets[256];
        snprintf(sets, sizeof sets, "board=%s shuffles=%d", any_of(ink_pairs_built_in_layout), roll(1, 5));
        play_at_random(table_open_as("pairs", (table_plan){.sets = sets}));
    }
    assert_well_tried();
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_setup(meld_games_hold_together, begin),
                                       cmocka_unit_test_setup(crossword_games_hold_together, begin),
                                       cmocka_unit_test_setup(pairs_games_hold_together, begin)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
