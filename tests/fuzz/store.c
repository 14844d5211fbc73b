/* The game's settings and statistics. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fuzz.h"
#include "store/folders.h"
#include "store/settings.h"
#include "store/statistics.h"

static char settings_path[PATH_MAX], damaged_path[PATH_MAX], statistics_path[PATH_MAX];

/* Nothing here must outlast a power cut. */
int skip_sync(int file) __asm__("__wrap_fsync");

int skip_sync(int file)
{
    (void)file;
    return 0;
}

void fuzz_start(void)
{
    setenv("XDG_CONFIG_HOME", test_path("config"), 1);
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    assert_ok(store_path(STORE_CONFIG, "settings.ini", settings_path, &failure));
    assert_ok(store_path(STORE_CONFIG, "settings.ini.damaged-1", damaged_path, &failure));
    assert_ok(store_path(STORE_DATA, "statistics.tsv", statistics_path, &failure));
    assert_ok(store_make_way(settings_path, &failure));
    assert_ok(store_make_way(statistics_path, &failure));
}

/* A change is kept, and so is all else. */
static void change_settings(void)
{
    user_settings before, after;
    fuzz_accepted(store_load_settings(&before, &failure));
    assert_in_range(before.theme, 0, THEMES - 1);
    assert_in_range(before.volume, 0, MOST_VOLUME);
    user_settings now = before;
    now.volume = (before.volume + 1) % MOST_VOLUME;
    now.muted = !before.muted;
    if (!fuzz_accepted(store_save_settings(&before, &now, &failure))) {
        assert_int_equal(failure.status, INK_ERROR_VERSION);
        return;
    }
    assert_ok(store_load_settings(&after, &failure));
    assert_true(after.volume == now.volume && after.muted == now.muted && after.theme == now.theme);
    assert_true(after.reduced_motion == now.reduced_motion && after.full_screen == now.full_screen);
    unlink(damaged_path);
}

static int count_games(void)
{
    store_statistics statistics;
    assert_ok(store_load_statistics(&statistics, &failure));
    int games = 0;
    for (size_t i = 0; i < statistics.count; i++) {
        const store_totals *totals = &statistics.totals[i];
        assert_int_equal(totals->games, totals->helped.games + totals->unaided.games);
        assert_true(totals->perfect <= totals->wins && totals->wins <= totals->games);
        games += totals->games;
    }
    store_statistics_free(&statistics);
    return games;
}

/* Whatever the file holds, and whatever the board is called, a new game counts once. */
static void add_game(const char *board)
{
    static game_facts facts = {.rules = "meld", .mode = "alone"};
    store_new_id(facts.id);
    snprintf(facts.board, sizeof facts.board, "%s", board);
    int before = count_games();
    for (int i = 0; i < 2; i++)
        assert_ok(store_count_game(&facts, &(ink_outcome){.over = true, .seats = 1}, 0, &failure));
    assert_int_equal(count_games(), before + 1);
}

void fuzz_one(char *input, size_t size)
{
    fuzz_write(settings_path, input, size);
    change_settings();
    fuzz_write(statistics_path, input, size);
    add_game(input);
}
