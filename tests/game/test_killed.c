/* A child plays and undoes moves as fast as it can, and is killed. The next child must resume where it was. */
#include "player.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KILLS = 200, DEEPEST = 10 };

/* Sent before each move. Hints choose the moves, so a number of turns always means the same position. */
typedef struct {
    int turns, next_turns;
    int64_t points;
    uint8_t heights[INK_MELD_MAX_CELLS];
} report;

static _Noreturn void play_until_killed(const cli_options *flags, int out)
{
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    open_program(flags, (session_options){.raw_deals = true});
    if (app.play.screen == SCREEN_WELCOME)
        click_button("Just play");
    for (;;) {
        assert_int_equal(app.play.screen, SCREEN_PLAY);
        report now = {.turns = (int)ink_game_turn_count(app.play.game), .points = outcome()->points[0]};
        bool back = now.turns == DEEPEST || (now.turns && random() % 3 == 0);
        now.next_turns = now.turns + (back ? -1 : 1);
        memcpy(now.heights, board()->heights, sizeof now.heights);
        assert_int_equal(write(out, &now, sizeof now), sizeof now);
        if (back)
            press_key(SDLK_z, KMOD_LCTRL);
        else
            play_hinted_move();
    }
}

static report last, seen[DEEPEST + 1];

/* False at the end of the pipe. */
static bool take_report(int in, bool is_first)
{
    report now;
    if (read(in, &now, sizeof now) != sizeof now)
        return false;
    if (!is_first || now.turns != last.turns)
        assert_int_equal(now.turns, last.next_turns);
    if (!seen[now.turns].points)
        seen[now.turns] = now;
    assert_int_equal(now.points, seen[now.turns].points);
    assert_memory_equal(now.heights, seen[now.turns].heights, sizeof now.heights);
    last = now;
    return true;
}

static void run_and_kill(const cli_options *flags, bool while_starting)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        play_until_killed(flags, ends[1]);
    }
    close(ends[1]);
    bool playing = !while_starting && take_report(ends[0], true);
    usleep((useconds_t)(random() % 20000));
    kill(child, SIGKILL);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (take_report(ends[0], !playing))
        playing = true;
    close(ends[0]);
}

static void a_killed_game_resumes_at_the_move_before_or_the_move_under_way(void **state)
{
    (void)state;
    cli_options first = {.rules = {.board = test_file("kill.board", "8 8 8 8\n8 8 8 8\n8 8 8 8\n8 8 8 8\n8 8 8 8\n"),
                                   .words = test_file("kill.txt", "tea\neat\nate\nsea\nset\nten\nnet\ntoe\n")},
                         .seed = 3,
                         .seed_given = true};
    run_and_kill(&first, false);
    for (int kills = 1; kills <= KILLS; kills++)
        run_and_kill(&(cli_options){0}, kills % 8 == 1);
    assert_true(seen[DEEPEST].points > 0);
}

int main(void)
{
    player_backend = GG_BACKEND_CPU;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_game_resumes_at_the_move_before_or_the_move_under_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
