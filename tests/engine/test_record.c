/* Games written as records, read back and played on. */
#include <stdlib.h>
#include <string.h>

#include "recorded.h"

static ink_game *resume(const ink_record *record, const ink_words *words)
{
    static ink_setup setup;
    setup = (ink_setup){.rules = ink_record_rules(record), .words = words};
    ink_game *game;
    assert_ok(ink_record_resume(record, &setup, &game, &failure));
    return game;
}

static ink_words *words_of(const char *list)
{
    ink_rules *rules;
    ink_words *words;
    assert_ok(ink_rules_create(&(ink_rules_options){.words = test_file("other.txt", list)}, &rules, &failure));
    assert_ok(ink_words_create(rules, &words, &failure));
    ink_rules_destroy(rules);
    return words;
}

static void assert_same_position(const ink_game *a, const ink_game *b)
{
    char *board = strdup(board_text(a));
    assert_string_equal(board, board_text(b));
    free(board);
    const ink_outcome *first = ink_game_outcome(a), *second = ink_game_outcome(b);
    assert_int_equal(first->over, second->over);
    assert_int_equal(first->stuck, second->stuck);
    assert_int_equal(first->winner, second->winner);
    assert_int_equal(first->turns, second->turns);
    assert_memory_equal(first->finals, second->finals, sizeof first->finals);
    assert_int_equal(ink_game_turn_count(a), ink_game_turn_count(b));
    assert_int_equal(ink_game_view(a, 0)->chance, ink_game_view(b, 0)->chance);
    assert_memory_equal(ink_game_view(a, 0)->data, ink_game_view(b, 0)->data, sizeof(ink_meld_view));
}

/* Plays up to `count` moves, with a shuffle or pass now and then. Returns how many of those there were. */
static int play_some(ink_game *game, int count)
{
    const char *action = ink_game_outcome(game)->seats == 1 ? "shuffle" : "pass";
    int actions = 0;
    for (int i = 0; i < count && !ink_game_outcome(game)->over; i++) {
        if ((i % 5 == 2 || ink_game_outcome(game)->stuck) && ink_game_apply_text(game, action, NULL) == INK_OK)
            actions++;
        else
            assert_ok(ink_bot_play(ink_bot_find("random"), game, &failure));
    }
    return actions;
}

static void assert_round_trip(ink_game *game, const ink_words *words)
{
    char *text = record_text(game);
    ink_record *record = record_load(text);
    assert_null(ink_record_mismatch(record, 0));
    char *again = record_text(ink_record_game(record));
    assert_string_equal(again, text);

    ink_game *copy = resume(record, words);
    assert_same_position(game, copy);
    while (ink_game_undo(game))
        assert_true(ink_game_undo(copy));
    assert_same_position(game, copy);
    while (ink_game_redo(game)) {
        assert_true(ink_game_redo(copy));
        assert_same_position(game, copy);
    }
    assert_false(ink_game_redo(copy));
    assert_int_equal(play_some(game, 4), play_some(copy, 4));
    assert_same_position(game, copy);
    ink_game_destroy(copy);
    ink_record_destroy(record);
    free(again);
    free(text);
}

static void seeded_games_come_back_whole(void **state)
{
    (void)state;
    const table_plan plans[] = {
        {.sets = "shuffles=3"},
        {.sets = "players=2 second_player_bonus=-5"},
        {.board = "# Tower\n3;;2/tw;EA\n4;./DL;8;2\n5;1;ST/DW;\n",
         .sets = "shuffles=9 jump=no sweep=no min_word=2 cascade_twins=1 value.E=7 count.Z=30"},
        {.board = "3 3 3\nÑЖ 3/TL 3\n",
         .words = "ñaж\naña\nжaa\n",
         .sets = "alphabet=añж count.Ñ=5 value.Ñ=8 count.Ж=4 value.Ж=3 shuffles=2"},
    };
    for (size_t plan = 0; plan < sizeof plans / sizeof *plans; plan++) {
        table *at = table_open(plans[plan]);
        int actions = 0;
        for (int seed = 0; seed < 12; seed++) {
            table_deal(at, UINT64_MAX - (uint64_t)seed, (uint64_t)seed << 40);
            actions += play_some(at->game, seed % 2 ? 1000 : seed);
            for (int undone = 0; undone < seed % 3; undone++)
                ink_game_undo(at->game);
            assert_round_trip(at->game, at->setup.words);
        }
        assert_true(actions >= 6);
    }
}

static void a_forked_game_starts_its_record_where_it_was_forked(void **state)
{
    (void)state;
    for (int players = 1; players <= 2; players++) {
        table *at = table_open((table_plan){.sets = players == 1 ? "shuffles=2" : "players=2"});
        assert_int_equal(play_some(at->game, 3), 1);
        ink_game *fork;
        assert_ok(ink_game_fork(at->game, &at->setup, 9, 4, true, &fork, &failure));
        play_some(fork, 4);
        assert_round_trip(fork, at->setup.words);
        ink_game_destroy(fork);
    }
}

static void a_record_needs_neither_its_board_nor_its_word_list(void **state)
{
    (void)state;
    table *at = table_open((table_plan){.board = EXAMPLE_BOARD, .words = "cat\n"});
    table_play(at, "cat");
    table_play(at, "shuffle");
    char *text = record_text(at->game);
    assert_int_equal(remove(test_path("table.board")) | remove(test_path("table.txt")), 0);
    ink_record *record = record_load(text);
    ink_game *loaded = ink_record_game(record);
    assert_string_equal(ink_game_turn(loaded, 0)->word, "CAT");
    assert_string_equal(ink_rules_text(ink_record_rules(record), "board"), ink_rules_text(at->setup.rules, "board"));
    assert_refused(ink_game_apply_text(loaded, "finish", &failure), "need a word list");
    assert_refused(ink_view_each_move(ink_game_view(loaded, 0), NULL, NULL, &failure), "need a word list");
    assert_refused(ink_bot_play(ink_bot_find("careful"), loaded, &failure), "need a word list");

    ink_words *words = words_of("coat\n");
    ink_game *game = resume(record, words);
    assert_true(ink_game_undo(game) && ink_game_undo(game));
    assert_refused(ink_game_apply_text(game, "a1-b1-d1", &failure), "CAT is not in the word list");
    assert_true(ink_game_redo(game) && ink_game_redo(game));
    assert_same_position(game, at->game);
    assert_true(ink_game_undo(game) && ink_game_undo(game));
    assert_ok(ink_game_apply_text(game, "coat", &failure));
    ink_game_destroy(game);
    assert_refused(ink_record_resume(record, &at->setup, &game, &failure), "the rules that it began with");
    ink_words_destroy(words);
    ink_record_destroy(record);
    free(text);
}

/* How a game that began with CAT, saved with the list `before`, stands with the list `after`. */
static ink_outcome outcome_with_list(const char *sets, const char *before, const char *after)
{
    table *at = table_open((table_plan){.board = "C A T D O G\n", .words = before, .sets = sets});
    table_play(at, "cat");
    char *text = record_text(at->game);
    ink_record *record = record_load(text);
    ink_words *words = words_of(after);
    ink_game *game = resume(record, words);
    ink_outcome outcome = *ink_game_outcome(game);
    ink_game_destroy(game);
    ink_words_destroy(words);
    ink_record_destroy(record);
    free(text);
    return outcome;
}

static void a_new_list_may_end_a_game_but_never_reopens_one(void **state)
{
    (void)state;
    assert_false(outcome_with_list("", "cat\ndog\n", "dog\n").over);
    assert_true(outcome_with_list("", "cat\ndog\n", "cat\n").over);
    assert_true(outcome_with_list("", "cat\ndog\n", "odg\n").stuck);
    ink_outcome ended = outcome_with_list("", "cat\n", "cat\ndog\n");
    assert_true(ended.over);
    assert_int_equal(ended.winner, 0);
    assert_int_equal(outcome_with_list("players=2", "cat\n", "dog\n").winner, 1);
}

static void notes_and_names_keep_every_byte(void **state)
{
    (void)state;
    const ink_note notes[] = {{"mode", "alone"},
                              {"empty", ""},
                              {"odd.1", " a # b = \"c\"\t "},
                              {"lines", "one\r\n[end]\n| two"},
                              {"slash", "\\x41\\"},
                              {"bytes", "caf\xe9"},
                              {"apart", "e\xcc\x81\xef\xbb\xbf"},
                              {"Plain-text", "é\xc2\xa0"}};
    const size_t count = sizeof notes / sizeof *notes;
    const char *board = test_file("my # e\xcc\x81\n\xff.board ", EXAMPLE_BOARD), *path = test_path("notes.record");
    ink_rules *rules;
    assert_ok(ink_rules_create(&(ink_rules_options){.board = board}, &rules, &failure));
    ink_setup setup = {.rules = rules, .words = table_open((table_plan){0})->setup.words};
    ink_game *game;
    assert_ok(ink_game_create(&setup, 1, 0, &game, &failure));
    FILE *out = fopen(path, "w");
    assert_refused(ink_game_write_record_with_notes(game, &(ink_note){"a b", ""}, 1, out, &failure), "'a b'");
    assert_ok(ink_game_write_record_with_notes(game, notes, count, out, &failure));
    fclose(out);

    ink_record *record;
    assert_ok(ink_record_create(path, NULL, &record, &failure));
    size_t loaded_count;
    const ink_note *loaded = ink_record_notes(record, &loaded_count);
    assert_int_equal(loaded_count, count);
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(loaded[i].key, notes[i].key);
        assert_string_equal(ink_record_note(record, notes[i].key), notes[i].value);
    }
    assert_null(ink_record_note(record, "absent"));
    assert_string_equal(ink_rules_text(ink_record_rules(record), "board"), ink_rules_text(rules, "board"));
    ink_record_destroy(record);
    ink_game_destroy(game);
    ink_rules_destroy(rules);
}

/* Only an edited record has such a start: no turn has passed, yet it is not as dealt. */
static void a_crossword_keeps_whatever_sets_its_start_apart(void **state)
{
    (void)state;

    static const struct {
        const char *row, *rack, *bag;
        int seat, points;
    } STARTS[] = {
        {"A.", "AA", "A", 1, 0}, {"..", "AA", "AA", 2, 0}, {"..", "AA", "AA", 1, 9}, {"..", "A", "AAA", 1, 0}};

    table_plan plan = {"* .\n. .\n", "AA\n", "alphabet=AB count.A=6 count.B=0 blanks=0 rack_size=2"};
    char *dealt = record_text(table_open_as("crossword", plan)->game), start[256];
    for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++) {
        snprintf(start, sizeof start,
                 "row = %s\n| row = ..\n| turns = 0\n| seat = %d\n| scoreless = 0\n| points.1 = %d\n| held.1 = %zu\n"
                 "| points.2 = 0\n| held.2 = 2\n| rack.1 = %s\n| rack.2 = AA\n| bag = %s\n",
                 STARTS[i].row, STARTS[i].seat, STARTS[i].points, strlen(STARTS[i].rack), STARTS[i].rack,
                 STARTS[i].bag);
        ink_record *record = record_load(text_with(dealt, "rack.1 = AA\n| rack.2 = AA\n| bag = AA\n", start));
        char *written = record_text(ink_record_game(record));
        assert_contains(written, start);
        free(written);
        ink_record_destroy(record);
    }
    free(dealt);
}

static void writing_reports_a_full_stream_and_the_size_limit(void **state)
{
    (void)state;
    table *at = table_open((table_plan){0});
    char room[100];
    FILE *out = fmemopen(room, sizeof room, "w");
    char *value = calloc(INK_MAX_RECORD_BYTES + 2, 1);
    memset(value, 'x', INK_MAX_RECORD_BYTES + 1);
    assert_int_equal(ink_game_write_record_with_notes(at->game, &(ink_note){"long", value}, 1, out, NULL),
                     INK_ERROR_LIMIT);
    assert_int_equal(ftell(out), 0);
    assert_int_equal(ink_game_write_record(at->game, out, NULL), INK_ERROR_FILE);
    fclose(out);
    ink_record *record;
    assert_refused(ink_record_create_from_text(value, "save", NULL, &record, &failure), "limit of 4 MiB");
    free(value);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_games_come_back_whole),
        cmocka_unit_test(a_forked_game_starts_its_record_where_it_was_forked),
        cmocka_unit_test(a_record_needs_neither_its_board_nor_its_word_list),
        cmocka_unit_test(a_new_list_may_end_a_game_but_never_reopens_one),
        cmocka_unit_test(notes_and_names_keep_every_byte),
        cmocka_unit_test(a_crossword_keeps_whatever_sets_its_start_apart),
        cmocka_unit_test(writing_reports_a_full_stream_and_the_size_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
