/* Environments, on the CPU or the GPU, against the ordinary engine. */
#include <stdlib.h>
#include <string.h>

#include "table.h"

static gg_backend backend;
static gg_context *gpu; /* NULL on the CPU */

enum { ARRAYS = 9, SEED = 7 };

/* An environment with its arrays on the host, and for a GPU on the device too. */
typedef struct {
    ink_env *env;
    const ink_env_shape *shape;
    uint32_t games;
    bool is_on_gpu;
    size_t sizes[ARRAYS];
    void *host[ARRAYS], *device[ARRAYS];
    ink_env_buffers seen;
    int64_t *actions;
} rig;

static ink_env_buffers buffers_of(void *const *at)
{
    return (ink_env_buffers){at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], {0}};
}

static ink_status advance(rig *own, bool resets)
{
    void *const *at = own->is_on_gpu ? own->device : own->host;
    ink_env_buffers buffers = buffers_of(at);
    if (own->is_on_gpu)
        assert_int_equal(gg_device_copy(gpu, at[8], own->actions, own->sizes[8], NULL), GG_OK);
    ink_status status = resets ? ink_env_reset(own->env, SEED, &buffers, NULL, &failure)
                               : ink_env_step(own->env, at[8], &buffers, NULL, &failure);
    for (int i = 0; own->is_on_gpu && i < 8; i++)
        if (own->sizes[i])
            assert_int_equal(gg_device_copy(gpu, own->host[i], at[i], own->sizes[i], NULL), GG_OK);
    return status;
}

static rig make_rig(const table *at, uint32_t games, uint32_t candidates, gg_backend on)
{
    rig own = {.games = games, .is_on_gpu = on == GG_BACKEND_CUDA};
    ink_env_options options = {.games = games, .candidates = candidates, .backend = on};
    assert_ok(ink_env_create(&at->setup, &options, &own.env, &failure));
    const ink_env_shape *shape = own.shape = ink_env_shape_of(own.env);
    size_t actions = shape->actions;
    const size_t each[ARRAYS] = {(size_t)shape->planes * shape->height * shape->width,
                                 actions,
                                 actions * shape->features * sizeof(float),
                                 shape->seats * sizeof(float),
                                 1,
                                 1,
                                 1,
                                 8,
                                 8};
    for (int i = 0; i < ARRAYS; i++) {
        own.sizes[i] = each[i] * games;
        own.host[i] = calloc(1, own.sizes[i] + 1);
        if (own.is_on_gpu)
            assert_int_equal(gg_device_alloc(gpu, own.sizes[i] + 1, &own.device[i], NULL), GG_OK);
    }
    own.seen = buffers_of(own.host);
    own.actions = own.host[8];
    return own;
}

static rig open_rig(const table *at, uint32_t games, uint32_t candidates, gg_backend on)
{
    rig own = make_rig(at, games, candidates, on);
    assert_ok(advance(&own, true));
    return own;
}

static void close_rig(rig *own)
{
    ink_env_destroy(own->env);
    for (int i = 0; i < ARRAYS; i++) {
        free(own->host[i]);
        if (own->is_on_gpu)
            gg_device_free(gpu, own->device[i]);
    }
}

static uint32_t count_legal(const rig *own, uint32_t place)
{
    uint32_t count = 0;
    for (size_t action = 0; action < own->shape->actions; action++)
        count += own->seen.masks[(size_t)place * own->shape->actions + action];
    return count;
}

static void choose_at_random(rig *own, unsigned *seed)
{
    for (uint32_t place = 0; place < own->games; place++) {
        const bool *mask = own->seen.masks + (size_t)place * own->shape->actions;
        int64_t action = 0;
        for (uint32_t skip = ink_random_scale((uint32_t)rand_r(seed) << 1, count_legal(own, place));
             !mask[action] || skip--;)
            action++;
        own->actions[place] = action;
    }
}

enum { MOST_MOVES = 20000 };

static ink_choice choices[MOST_MOVES];

static bool add_choice(void *count, const ink_choice *choice)
{
    assert_in_range(*(uint32_t *)count, 0, MOST_MOVES - 1);
    choices[(*(uint32_t *)count)++] = *choice;
    return true;
}

static int in_greedy_order(const void *a, const void *b, void *view)
{
    return ink_view_compare(view, a, b);
}

/* Leaves in `choices` the first moves that differ in effect. */
static uint32_t list_best(const ink_view *view, uint32_t most)
{
    uint32_t count = 0, kept = 0;
    assert_ok(ink_view_each_move(view, add_choice, &count, &failure));
    qsort_r(choices, count, sizeof *choices, in_greedy_order, (void *)view);
    for (uint32_t i = 0; i < count && kept < most; i++) {
        bool is_new = true;
        for (uint32_t j = 0; j < kept; j++)
            is_new &= choices[j].effect != choices[i].effect;
        if (is_new)
            choices[kept++] = choices[i];
    }
    return kept;
}

/* The first plane shows what the view shows, and the second is its match map. */
static void check_planes(const rig *own, const ink_view *view)
{
    size_t cells = (size_t)own->shape->width * own->shape->height;
    const uint8_t *planes = own->seen.observations;
    const ink_meld_view *meld = ink_meld_view_of(view);
    const ink_grid *grid = ink_grid_view_of(view);
    const ink_pairs_view *pairs = ink_pairs_view_of(view);
    if (meld || grid) {
        assert_memory_equal(planes, meld ? meld->faces : grid->cells, cells);
        assert_memory_equal(planes + cells, meld ? meld->equal : grid->equal, cells);
    }
    if (meld)
        assert_memory_equal(planes + 3 * cells, meld->less, cells);
    for (size_t cell = 0; meld && own->shape->planes == 7 && cell < cells; cell++)
        assert_int_equal(planes[6 * cells + cell], ink_meld_next_face(view, (int)cell));
    for (size_t tile = 0; pairs && tile < cells; tile++) {
        assert_int_equal(planes[tile], pairs->faces[tile] ? 1 + ink_pairs_face_of(pairs->faces[tile])->match_class : 0);
        assert_int_equal(planes[3 * cells + tile], pairs->free[tile]);
    }
    if (ink_crossword_view_of(view))
        assert_memory_equal(planes, ink_crossword_view_of(view)->board.tiles, cells);
}

static void check_actions(const rig *own, const ink_game *game)
{
    const ink_outcome *outcome = ink_game_outcome(game);
    uint32_t count = outcome->over ? 0 : list_best(ink_game_view(game, outcome->seat), own->shape->actions);
    assert_int_equal(count_legal(own, 0), count ? count : 1);
    for (size_t i = 0; own->shape->features && i < count; i++) {
        assert_int_equal(own->seen.features[i * own->shape->features], choices[i].score);
        assert_int_equal(own->seen.features[i * own->shape->features + 1], choices[i].length);
    }
}

/* Follows the first place through two episodes. */
static void check_episodes(const table *at, uint32_t candidates, gg_backend on)
{
    rig own = open_rig(at, 2, candidates, on);
    unsigned seed = 1;
    for (uint64_t number = 0; number < 4; number += 2) {
        int64_t actions[400], earned[INK_MAX_SEATS] = {0};
        for (size_t steps = 0, ended = false; !ended; steps++) {
            assert_int_equal(own.seen.numbers[0], number);
            ink_game *game;
            assert_ok(ink_env_replay(own.env, SEED, number, actions, steps, &game, &failure));
            const ink_outcome *outcome = ink_game_outcome(game);
            ended = own.seen.ended[0];
            assert_int_equal(ended, outcome->over && steps);
            check_actions(&own, game);
            if (!ended) {
                assert_int_equal(own.seen.seats[0], outcome->seat);
                check_planes(&own, ink_game_view(game, outcome->seat));
            }
            for (int seat = 0; seat < outcome->seats; seat++) {
                earned[seat] += (int64_t)own.seen.rewards[seat];
                assert_true(!steps || earned[seat] == (ended ? outcome->finals : outcome->points)[seat]);
            }
            assert_int_equal(own.seen.winners[0], ended ? outcome->winner : -1);
            ink_game_destroy(game);
            choose_at_random(&own, &seed);
            assert_in_range(steps, 0, 399);
            actions[steps] = own.actions[0];
            assert_ok(advance(&own, false));
        }
    }
    close_rig(&own);
}

static const struct {
    const char *rules;
    table_plan plan;
    uint32_t candidates;
} GAMES[] = {
    {"samegame", {.sets = "width=7 height=6"}, 1},
    {"samegame", {.board = "AB\n"}, 1},
    {"match3", {.sets = "moves=6"}, 1},
    {"rain", {.sets = "players=3"}, 1},
    {"pairs", {0}, 1},
    {"pairs", {.board = "kmahjongg-layout-v1.1\nw10\nh4\nd1\n1212121212\n4343434343\n1212121212\n4343434343\n"}, 1},
    {NULL, {.board = "2 2/DW 3 1\n2 3/TL 2 2\n1 2 . 3\n2 2 2 2\n"}, 8},
    {NULL, {.board = "2 2 3 1\n2 3 2 2\n1 2 2 3\n", .sets = "players=2 jump=no"}, 256},
    {NULL,
     {.board = "2 . . . . . . . . . . . . . . 2\n. . . . . . . . . . . . . . . .\n. . . . . . . . . . . . . . . .\n"
               ". . . . . . . . . . . . . . . .\n3 2 2 . . . . . . . . . . 2 2 3\n"},
     1},
    {"open-meld", {.board = "3 3 3 3\n3 4/DW 4 3\n3 3 3 3\n"}, 5},
};

static void episodes_are_games_of_the_ordinary_engine(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++)
        check_episodes(table_open_as(GAMES[i].rules, GAMES[i].plan), GAMES[i].candidates, backend);
    check_episodes(table_open_as("crossword", (table_plan){.words = "at\nte\neat\ntea\nion\none\nto\n"}), 4,
                   GG_BACKEND_CPU);
}

static void assert_same_arrays(const rig *a, const rig *b)
{
    for (int i = 0; i < 8; i++)
        assert_true(memcmp(a->host[i], b->host[i], a->sizes[i]) == 0);
}

static void a_seed_gives_the_same_steps_everywhere(void **state)
{
    (void)state;

    static const struct {
        const char *rules, *sets;
        uint32_t candidates, games; /* on a GPU */
    } CASES[] = {{"samegame", NULL, 1, 333},
                 {"match3", NULL, 1, 333},
                 {"pairs", NULL, 1, 333},
                 {"meld", NULL, 32, 333},
                 {"open-meld", NULL, 7, 333},
                 {"duel", "pair_factor=40", 256, 65},
                 {"open-meld", "board=castle sweep=no", 70, 33},
                 {"meld", "value.e=1000 twin_bonus=100", 16, 33}};

    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        table *at = table_open_as(CASES[i].rules, (table_plan){.sets = CASES[i].sets});
        uint32_t games = gpu ? CASES[i].games : 3, room = CASES[i].candidates;
        rig ours = open_rig(at, games, room, backend), plain = open_rig(at, games, room, GG_BACKEND_CPU);
        for (unsigned step = 0, seed = 2; step < 80; step++) {
            assert_same_arrays(&ours, &plain);
            choose_at_random(&ours, &seed);
            memcpy(plain.actions, ours.actions, ours.sizes[8]);
            assert_ok(advance(&ours, false));
            assert_ok(advance(&plain, false));
        }
        assert_true(ours.seen.numbers[0] > 0);
        close_rig(&ours);
        close_rig(&plain);
    }
}

static void a_refused_action_leaves_all_games_as_they_were(void **state)
{
    (void)state;
    table *at = table_open_as("pairs", (table_plan){0});
    rig ours = open_rig(at, 3, 1, backend), plain = open_rig(at, 3, 1, GG_BACKEND_CPU);
    choose_at_random(&plain, &(unsigned){3});
    static const int64_t WRONG[] = {-1, 10296, 10295};
    for (int i = 0; i < 3; i++) {
        memcpy(ours.actions, plain.actions, ours.sizes[8]);
        ours.actions[2] = WRONG[i];
        assert_int_equal(advance(&ours, false), INK_ERROR_MOVE);
        assert_contains(failure.message, i < 2 ? "at place 2 is out of range" : "at place 2 is illegal");
        assert_same_arrays(&ours, &plain);
    }
    ours.actions[2] = plain.actions[2];
    assert_ok(advance(&ours, false));
    assert_ok(advance(&plain, false));
    assert_same_arrays(&ours, &plain);
    close_rig(&ours);
    close_rig(&plain);
}

static void a_search_past_its_limit_calls_for_a_reset(void **state)
{
    (void)state;
    table *at =
        table_open((table_plan){.board = "A A A A\nA A A A\nA A A A\nA A A A\n", .words = "aaa\naaaaaaaaaaaaaaaa\n"});
    rig own = make_rig(at, 1, 4, backend);
    if (gpu) /* nothing waits for a GPU's search until the next step */
        assert_ok(advance(&own, true));
    assert_refused(advance(&own, !gpu), gpu ? "met its limit" : "stopped at its limit of 10000000 steps");
    assert_refused(advance(&own, false), "needs a reset");
    close_rig(&own);
}

static void mistakes_are_named(void **state)
{
    (void)state;
    table *at = table_open_as("pairs", (table_plan){0});
    ink_env *env;
    assert_refused(ink_env_create(&at->setup, &(ink_env_options){.candidates = 1}, &env, &failure),
                   "1 to 4194304 games");
    assert_refused(ink_env_create(&at->setup, &(ink_env_options){.games = 1}, &env, &failure), "1 to 256 candidates");
    assert_ok(ink_env_create(&at->setup, NULL, &env, &failure));
    assert_refused(ink_env_reset(env, 1, &(ink_env_buffers){0}, NULL, &failure), "all its buffers");
    ink_game *game;
    assert_refused(ink_env_replay(env, 1, 0, (int64_t[]){10295}, 1, &game, &failure), "step 1, action 10295");
    assert_null(game);
    ink_env_destroy(env);
    assert_ok(ink_env_create(&table_open((table_plan){.board = "A A\n"})->setup, NULL, &env, &failure));
    assert_refused(ink_env_replay(env, 1, 0, (int64_t[]){0, 0}, 2, &game, &failure),
                   "step 2, action 0: the game is over");
    ink_env_destroy(env);
}

int main(int argc, char **argv)
{
    backend = test_backend(argc, argv);
    if (backend == GG_BACKEND_CUDA && gg_context_create(&(gg_context_options){.backend = backend}, &gpu, NULL) != GG_OK)
        return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(episodes_are_games_of_the_ordinary_engine),
        cmocka_unit_test(a_seed_gives_the_same_steps_everywhere),
        cmocka_unit_test(a_refused_action_leaves_all_games_as_they_were),
        cmocka_unit_test(a_search_past_its_limit_calls_for_a_reset),
        cmocka_unit_test(mistakes_are_named),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    gg_context_destroy(gpu);
    return failed;
}
