#include "play.h"

#include "options.h"
#include "table.h"

const ink_view *play_view(const play_state *play)
{
    const ink_outcome *outcome = ink_game_outcome(play->game);
    return ink_game_view(play->game, outcome->over ? 0 : outcome->seat);
}

ink_view play_polite_view(const play_state *play)
{
    return *play_view(play);
}

bool play_is_waiting(const play_state *play)
{
    return !play->aside.game && play->plan.mode >= MODE_CASUAL && play_view(play)->seat == 1;
}

const char *play_seat_name(const play_state *play, int seat)
{
    static const char *const bots[MODES] = {
        [MODE_CASUAL] = "Casual", [MODE_CAREFUL] = "Careful", [MODE_EXPERT] = "Expert"};
    const char *bot = bots[play->plan.mode];
    return bot && seat == 0 ? "You" : bot;
}

bool play_is_animating(const play_state *play)
{
    return play->now < play->flourish_end;
}

static void clear_table(play_state *play)
{
    play->selection = (meld_selection){0};
    play->notice = (card_text){0};
    play->pointed = MELD_NO_CELL;
    play->flourish_end = 0;
    table_refresh(play);
}

void play_return_to_board(play_state *play)
{
    if (!play->aside.game && play->screen != SCREEN_PLAY)
        play_show(play, SCREEN_PLAY);
    clear_table(play);
}

void play_resume(play_state *play)
{
    play_show(play, SCREEN_PLAY);
    const ink_outcome *outcome = ink_game_outcome(play->game);
    play->screen = outcome->over ? SCREEN_RESULT : outcome->stuck ? SCREEN_STUCK : SCREEN_PLAY;
}

static void show_new_position(play_state *play)
{
    clear_table(play);
    if (!play->aside.game)
        play_resume(play);
}

void play_borrow_table(play_state *play, ink_game *game, const ink_setup *setup)
{
    if (!play->aside.game)
        play->aside = (game_aside){play->setup, play->game, play->dealt, play->undone, play->helped};
    play->setup = setup;
    play->game = game;
    play->dealt = *ink_meld_view_of(play_view(play));
    play->undone = 0;
    clear_table(play);
}

void play_return_table(play_state *play)
{
    if (!play->aside.game)
        return;
    play->setup = play->aside.setup;
    play->game = play->aside.game;
    play->dealt = play->aside.dealt;
    play->undone = play->aside.undone;
    play->helped = play->aside.helped;
    play->aside.game = NULL;
    clear_table(play);
}

static void refuse(play_state *play, const char *title, const char *reason)
{
    play_return_to_board(play);
    play->notice.tone = CARD_REFUSED;
    UI_APPEND(play->notice.title, "%s", title);
    UI_APPEND(play->notice.detail, "%s", reason);
}

ink_status play_deal(play_state *play, uint64_t seed, ink_error *error)
{
    ink_game *game;
    ink_status status = ink_game_create(play->setup, seed, 0, &game, error);
    if (status != INK_OK)
        return status;
    play_close(play);
    play->game = game;
    play->seed = seed;
    play->undone = 0;
    play->dealt = *ink_meld_view_of(play_view(play));
    show_new_position(play);
    return INK_OK;
}

void play_close(play_state *play)
{
    play_show(play, SCREEN_PLAY);
    play_return_table(play);
    if (play->game)
        ink_game_destroy(play->game);
    play->game = NULL;
}

void play_move(play_state *play, ink_move move)
{
    ink_error error;
    play->before_move = *ink_meld_view_of(play_view(play));
    if (ink_game_apply(play->game, &move, &error) != INK_OK) {
        refuse(play, "Not played", error.message);
        return;
    }
    play->undone = 0;
    show_new_position(play);
    table_show_turn(play);
}

void play_undo(play_state *play)
{
    if (!ink_game_undo(play->game)) {
        refuse(play, "Nothing to undo", "No move has been played.");
        return;
    }
    play->undone++;
    show_new_position(play);
}

void play_redo(play_state *play)
{
    if (!ink_game_redo(play->game)) {
        refuse(play, "Nothing to redo", "Redo plays a move again after an undo.");
        return;
    }
    play->undone--;
    show_new_position(play);
}

void play_new_game(play_state *play)
{
    ink_error error;
    if (play_deal(play, cli_fresh_seed(), &error) != INK_OK)
        refuse(play, "No new game", error.message);
}

void play_sound(play_state *play, sound_cue cue)
{
    if (play->cue_count < MOST_CUES)
        play->cues[play->cue_count++] = cue;
}

void play_start(play_state *play, const game_plan *plan)
{
    play->plan = *plan;
    play_new_game(play);
}
