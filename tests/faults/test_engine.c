/* The engine when memory runs out or CUDA fails. */
#include <ink/ink.h>
#include <stdlib.h>
#include <string.h>

#include "faults.h"

#define WORDS "aa\nae\nee\nen\nte\nat\nta\nan\nate\neat\ntea\ntee\nnet\nten\ntan\nant\nneat\nteen\n"
#define LETTERS "alphabet=AENT", "count.A=6", "count.E=6", "count.N=4", "count.T=6"
#define ENGINE(call) SURVIVE(call, error)

/* Small games, since each is set up again for every allocation that it makes. */
typedef struct {
    const char *rules, *board, *sets[8];
    const char *opening; /* a move that brings chance */
    ink_setup setup;
    ink_game *ended;
} sample;

static sample samples[] = {
    {"meld", "2 2 1/DW\n1 2 2\n2 1 1\n", {LETTERS}, .opening = "shuffle"},
    {"crossmeld",
     ". . DL . .\n. . DW* . .\n. DW . . .\n",
     {LETTERS, "rack_size=4", "exchange_min=1"},
     .opening = "pass"},
    {"pairs",
     "kmahjongg-layout-v1.1\nw8\nh2\nd2\n12121212\n43434343\n..1212..\n..4343..\n",
     {"shuffles=2"},
     .opening = "shuffle"},
};
static const sample *const MELD = &samples[0], *const CROSSWORD = &samples[1], *const PAIRS = &samples[2];

enum { SAMPLES = sizeof samples / sizeof *samples };

static gg_backend backend;
static ink_error error;
static const char *words_path, *own_words_path, *rules_path, *pattern_path, *record_path, *gcg_path;

/* What a scenario writes, for faults_observe. */
static char page[1 << 16];
static FILE *out;

static void observe_page(void)
{
    assert_int_equal(fflush(out), 0);
    faults_observe(page, (size_t)ftell(out));
    rewind(out);
}

static void observe_game(const ink_game *game)
{
    ink_game_write_board(game, out);
    for (size_t i = 0; i < ink_game_turn_count(game); i++)
        ink_game_write_turn(game, i, out);
    observe_page();
}

static ink_rules_options options_of(const sample *at)
{
    ink_rules_options options = {.rules = at->rules, .sets = at->sets, .board = "small", .board_text = at->board};
    while (at->sets[options.set_count])
        options.set_count++;
    return options;
}

static void play_out(ink_game *game, const char *bot)
{
    while (!ink_game_outcome(game)->over)
        ENGINE(ink_bot_play(ink_bot_find(bot), game, &error));
}

static void load_rules(const void *user)
{
    ink_rules *rules;
    ENGINE(ink_rules_create(user, &rules, &error));
    ink_rules_write(rules, out);
    observe_page();
    ink_rules_destroy(rules);
}

static void rules_load(void **state)
{
    (void)state;
    ink_rules_options options = options_of(MELD);
    faults_sweep(load_rules, &options);
    faults_sweep(load_rules, &(ink_rules_options){.rules = rules_path});
}

static void load_words(const void *user)
{
    ink_words *words;
    ENGINE(ink_words_create_with(user, &(ink_words_options){.allow = own_words_path, .block = words_path}, &words,
                                 &error));
    fprintf(out, "%zu %zu %s", ink_words_count(words), ink_words_count(ink_words_polite(words)),
            ink_words_notice(words));
    observe_page();
    ink_words_destroy(words);
}

static void open_glossary(const void *user)
{
    (void)user;
    ink_glossary *glossary;
    ENGINE(ink_glossary_create(NULL, &glossary, &error));
    ink_glossary_destroy(glossary);
}

static void word_lists_load(void **state)
{
    (void)state;
    ink_rules *rules;
    ENGINE(ink_rules_create(&(ink_rules_options){.words = words_path}, &rules, &error));
    faults_sweep(load_words, rules);
    ink_rules_destroy(rules);
    faults_sweep(open_glossary, NULL);
}

static void play_game(const void *user)
{
    const sample *at = user;
    ink_game *game, *fork, *copy;
    ENGINE(ink_game_create(&at->setup, 1, 0, &game, &error));
    ENGINE(ink_game_apply_text(game, at->opening, &error));
    ENGINE(ink_game_fork(game, &at->setup, 2, 0, true, &fork, &error));
    ink_choice hint;
    char text[INK_MOVE_TEXT];
    const ink_view *view = ink_game_view(game, ink_game_outcome(game)->seat);
    ENGINE(ink_view_hint(view, &hint, &error));
    ink_turn turn;
    ENGINE(ink_game_check(game, &hint.move, &turn, &error));
    ink_view_format_move(view, &hint.move, text);
    ENGINE(ink_game_apply_text(game, *turn.word ? turn.word : text, &error));
    ENGINE(ink_game_copy(game, &at->setup, &copy, &error));
    play_out(game, "greedy");
    play_out(fork, at == MELD ? "expert" : "random");
    play_out(copy, at == MELD ? "careful" : at == PAIRS ? "solver" : "casual");
    ink_game *all[] = {game, fork, copy};
    for (int i = 0; i < 3; i++) {
        observe_game(all[i]);
        ink_game_destroy(all[i]);
    }
}

static void sweep_samples(faults_scenario *scenario)
{
    for (int i = 0; i < SAMPLES; i++)
        faults_sweep(scenario, &samples[i]);
}

static void solve_pairs(const void *user)
{
    ink_game *game;
    ink_verdict verdict;
    ink_move line[INK_PAIRS_MAX_TILES / 2];
    ENGINE(ink_game_create(user, 1, 0, &game, &error));
    ENGINE(ink_pairs_solve(game, INK_PAIRS_SOLVER_POSITIONS, &verdict, line, &error));
    faults_observe(&verdict, sizeof verdict);
    ink_game_destroy(game);
}

static void games_go_on(void **state)
{
    (void)state;
    sweep_samples(play_game);
    faults_sweep(solve_pairs, &PAIRS->setup);
}

static void write_record(const void *user)
{
    /* A long note, so that the record outgrows its first buffer. */
    static char note[9000] = "Zoë";
    memset(note + strlen(note), '.', sizeof note - 1 - strlen(note));
    ENGINE(ink_game_write_record_with_notes(((const sample *)user)->ended, &(ink_note){"by", note}, 1, out, &error));
    fputc(0, out);
    rewind(out);

    /* It is the meaning that counts: without memory to check a letter, the record escapes it. */
    faults_look_away(true);
    ink_record *record;
    ENGINE(ink_record_create_from_text(page, "the record", NULL, &record, &error));
    assert_string_equal(ink_record_note(record, "by"), note);
    observe_game(ink_record_game(record));
    ink_record_destroy(record);
    faults_look_away(false);
}

static void read_record(const void *user)
{
    ink_record *record;
    ink_game *game;
    ENGINE(ink_record_create(record_path, NULL, &record, &error));
    ink_setup setup = {.rules = ink_record_rules(record), .words = ((const sample *)user)->setup.words};
    ENGINE(ink_record_resume(record, &setup, &game, &error));
    observe_game(game);
    ink_game_destroy(game);
    ink_record_destroy(record);
}

static void records_are_written_and_read(void **state)
{
    (void)state;
    sweep_samples(write_record);
    for (int i = 0; i < SAMPLES; i++) {
        ENGINE(ink_game_write_record(samples[i].ended, out, &error));
        record_path = test_file_bytes("game.record", page, (size_t)ftell(out));
        rewind(out);
        faults_sweep(read_record, &samples[i]);
    }
}

static void copy_gcg(const void *user)
{
    ink_gcg *gcg;
    ENGINE(user ? ink_gcg_create_from_game(user, &gcg, &error) : ink_gcg_create(gcg_path, NULL, &gcg, &error));
    if (user)
        ENGINE((rewind(out), ink_gcg_write(gcg, out, &error)));
    for (size_t i = 0; i < ink_gcg_event_count(gcg); i++)
        fprintf(out, "%s %s", ink_gcg_event_at(gcg, i)->text, ink_gcg_event_at(gcg, i)->note);
    observe_page();
    ink_gcg_destroy(gcg);
}

static void gcg_is_written_and_read(void **state)
{
    (void)state;
    faults_sweep(copy_gcg, CROSSWORD->ended);
    faults_sweep(copy_gcg, NULL);
}

static void find_deal(const void *user)
{
    const sample *at = user;
    ink_deal *deal, *again;
    ENGINE(ink_deal_find(&at->setup, 1, 0, NULL, &deal, &error));
    ENGINE(ink_deal_prove(&at->setup, deal->seed, deal->number, NULL, &again, &error));
    fprintf(out, "%s %d %zu %zu", deal->code, deal->fairness, deal->line_length, again->line_length);
    observe_page();
    ink_deal_destroy(deal);
    ink_deal_destroy(again);
}

static void read_code(const void *user)
{
    const sample *at = user;
    char code[INK_DEAL_CODE_BYTES];
    ink_deal_address address;
    ENGINE(ink_deal_code_write(at->setup.rules, 5, 6, code, &error));
    ENGINE(ink_deal_code_read(code, &(ink_deal_shelf){.own = options_of(at)}, &address, &error));
    fprintf(out, "%s %s %s", code, address.rules.rules, address.rules.board);
    observe_page();
}

static void deals_are_found_and_named(void **state)
{
    (void)state;
    sweep_samples(find_deal);
    faults_sweep(read_code, PAIRS);
}

typedef struct {
    const sample *at;
    ink_sim_options options;
} simulation;

/* A failure ends a run, so the whole run is tried again. */
static ink_status run_simulation(const simulation *run)
{
    ink_sim *sim;
    ink_game *game = NULL;
    ink_status status = ink_sim_create(&run->at->setup, &run->options, &sim, &error);
    if (status == INK_OK)
        status = ink_sim_finish(sim, &error);
    if (status == INK_OK)
        status = ink_sim_replay(sim, 1, &game, &error);
    if (status == INK_OK) {
        faults_observe(&(uint64_t){ink_tally_signature(ink_sim_tally(sim))}, sizeof(uint64_t));
        observe_game(game);
    }
    ink_game_destroy(game);
    ink_sim_destroy(sim);
    return status;
}

static void simulate(const void *user)
{
    ENGINE(run_simulation(user));
}

static void begin_long_run(const void *user)
{
    (void)user;
    ink_sim *sim;
    ENGINE(
        ink_sim_create(&MELD->setup, &(ink_sim_options){.games = 100000000, .backend = GG_BACKEND_CPU}, &sim, &error));
    ink_sim_destroy(sim);
}

static void compare_runs(const void *user)
{
    (void)user;
    ink_contrast *contrast;
    ENGINE(ink_contrast_create(3, &contrast, &error));
    ink_contrast_destroy(contrast);
}

static void simulations_run(void **state)
{
    (void)state;
    ink_sim_options plain = {.seed = 1, .games = 2, .backend = GG_BACKEND_CPU, .threads = 1};
    faults_sweep(simulate, &(simulation){MELD, plain});
    faults_sweep(simulate, &(simulation){PAIRS, plain});
    faults_sweep(begin_long_run, NULL);
    ink_sim_options solving = plain, fair = plain, forked = plain;
    solving.bots[0] = ink_bot_find("solver");
    faults_sweep(simulate, &(simulation){PAIRS, solving});
    fair.fair_deals = true;
    faults_sweep(simulate, &(simulation){MELD, fair});
    ink_game *start;
    ENGINE(ink_game_create(&MELD->setup, 1, 0, &start, &error));
    forked.starts = (const ink_game *[]){start};
    forked.start_count = 1;
    faults_sweep(simulate, &(simulation){MELD, forked});
    ink_game_destroy(start);
    faults_sweep(compare_runs, NULL);
}

static ink_status run_study(void)
{
    const ink_ratings *ratings;
    ink_study_options options = {
        .play = {.seed = 1, .games = 1, .bots = {ink_bot_of_level(2)}, .backend = GG_BACKEND_CPU, .threads = 1}};
    ink_words *words = NULL;
    ink_study *study = NULL;
    ink_status status = ink_words_create_with(MELD->setup.rules, &(ink_words_options){.text = WORDS}, &words, &error);
    ink_setup setup = {MELD->setup.rules, .words = words};
    if (status == INK_OK)
        status = ink_study_create(&options, &study, &error);
    if (status == INK_OK)
        status = ink_study_rate(study, &setup, &(ink_rate_options){.plays = 1}, &ratings, &error);
    ink_study_destroy(study);
    ink_words_destroy(words);
    return status;
}

static void rate_with_a_level(const void *user)
{
    (void)user;
    ENGINE(run_study());
}

static void deals_are_rated(void **state)
{
    (void)state;
    faults_sweep(rate_with_a_level, NULL);
}

static void the_gpu_simulates(void **state)
{
    (void)state;
    faults_sweep(simulate, &(simulation){MELD, {.seed = 1, .games = 5000, .backend = GG_BACKEND_CUDA, .threads = 1}});
}

static void open_environment(const void *user)
{
    ink_env *env;
    ink_env_options options = {.games = 2, .candidates = 4, .backend = backend};
    ENGINE(ink_env_create(&((const sample *)user)->setup, &options, &env, &error));
    ink_env_destroy(env);
}

static void environments_open(void **state)
{
    (void)state;
    faults_sweep(open_environment, MELD);
    faults_sweep(open_environment, PAIRS);
}

/* The context outlives the sweep, so two runs first give it the scratch memory that it keeps, and textures on that. */
static void sweep_with_grids(faults_scenario *scenario, const sample *at)
{
    sample own = *at;
    gg_error cause;
    SURVIVE(gg_context_create(&(gg_context_options){.backend = backend, .threads = 1}, &own.setup.grids, &cause),
            cause);
    own.setup.path = GG_PATH_SHARED;
    scenario(&own);
    scenario(&own);
    faults_sweep(scenario, &own);
    gg_context_destroy(own.setup.grids);
}

static void score_turns(const void *user)
{
    const sample *at = user;
    ink_game *game;
    ENGINE(ink_game_create(&at->setup, 1, 0, &game, &error));
    ENGINE(ink_game_apply_text(game, at->opening, &error));
    ENGINE(ink_bot_play(ink_bot_find("greedy"), game, &error));
    observe_game(game);
    ink_game_destroy(game);
}

static void turns_are_scored_by_kernels(void **state)
{
    (void)state;
    for (int i = 0; i < SAMPLES; i++)
        sweep_with_grids(score_turns, &samples[i]);
}

static ink_status run_survey(const ink_setup *setup, const ink_analysis_options *analysis)
{
    ink_survey_options options = {*analysis, {.games = 3, .backend = GG_BACKEND_CPU, .threads = 1}, .predict = true};
    ink_survey *survey;
    ink_status status = ink_survey_create(setup, &options, &survey, &error);
    for (size_t count = 1; status == INK_OK && count;)
        status = ink_survey_next(survey, &count, &error);
    if (status == INK_OK)
        faults_observe(ink_survey_counted(survey)->rich, sizeof ink_survey_counted(survey)->rich);
    ink_survey_destroy(survey);
    return status;
}

static void analyze(const void *user)
{
    const ink_setup *setup = &((const sample *)user)->setup;
    ink_pattern pattern;
    ink_meld_view board, other;
    ink_board_analysis analysis;
    ENGINE(ink_pattern_read(setup->rules, pattern_path, INK_PATTERN_HEIGHTS, &pattern, &error));
    ENGINE(ink_deal_board(setup, 1, 0, &board, &error));
    ENGINE(ink_deal_board(setup, 1, 1, &other, &error));
    ink_analysis_options options = {.radius = 1, .pattern = &pattern, .other = &other};
    ENGINE(ink_analyze_board(setup, &board, &options, &analysis, &error));
    faults_observe(analysis.metrics, sizeof analysis.metrics);
    ENGINE(run_survey(setup, &options));

    double map[] = {1, 5, 2, 8, 3, 4};
    ENGINE(ink_smooth_map(setup, map, 3, 2, 1, &error));
    faults_observe(map, sizeof map);

    ink_game *game;
    ink_game_analysis *history;
    ENGINE(ink_game_copy(((const sample *)user)->ended, setup, &game, &error));
    ENGINE(ink_game_analysis_create(game, &history, &error));
    faults_observe(history->heat, sizeof history->heat);
    ink_game_analysis_destroy(history);
    ink_game_destroy(game);
}

static void boards_are_analyzed(void **state)
{
    (void)state;
    sweep_with_grids(analyze, MELD);
}

static int set_up(void **state)
{
    (void)state;
    out = fmemopen(page, sizeof page, "w");
    words_path = test_file("words.txt", WORDS);
    own_words_path = test_file("own.txt", "zebra\nwop\nit's\n");
    rules_path = test_file("own.ini", "family = pairs\nboard = own.layout\n");
    test_file("own.layout", PAIRS->board);
    pattern_path = test_file("pattern.board", "2 ?\n");
    gcg_path =
        test_file("game.gcg", "#player1 z Zo\xeb\n#player2 b Bo\n>z: AT 8H AT +4 4\n#note short\n>b: AE - +0 0\n");
    for (sample *at = samples; at < samples + SAMPLES; at++) {
        ink_rules_options options = options_of(at);
        ENGINE(ink_rules_create(&options, (ink_rules **)&at->setup.rules, &error));
        ENGINE(ink_words_create_with(at->setup.rules, &(ink_words_options){.text = WORDS},
                                     (ink_words **)&at->setup.words, &error));
        ENGINE(ink_game_create(&at->setup, 1, 0, &at->ended, &error));
        ENGINE(ink_game_apply_text(at->ended, at->opening, &error));
        play_out(at->ended, "greedy");
    }
    return 0;
}

int main(int argc, char **argv)
{
    backend = test_backend(argc, argv);
    const struct CMUnitTest on_gpu[] = {cmocka_unit_test(the_gpu_simulates), cmocka_unit_test(environments_open),
                                        cmocka_unit_test(turns_are_scored_by_kernels),
                                        cmocka_unit_test(boards_are_analyzed)};
    const struct CMUnitTest on_cpu[] = {
        cmocka_unit_test(rules_load),
        cmocka_unit_test(word_lists_load),
        cmocka_unit_test(games_go_on),
        cmocka_unit_test(records_are_written_and_read),
        cmocka_unit_test(gcg_is_written_and_read),
        cmocka_unit_test(deals_are_found_and_named),
        cmocka_unit_test(simulations_run),
        cmocka_unit_test(deals_are_rated),
        cmocka_unit_test(environments_open),
        cmocka_unit_test(turns_are_scored_by_kernels),
        cmocka_unit_test(boards_are_analyzed),
    };
    return backend == GG_BACKEND_CUDA ? cmocka_run_group_tests(on_gpu, set_up, NULL)
                                      : cmocka_run_group_tests(on_cpu, set_up, NULL);
}
