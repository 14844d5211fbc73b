#include "play.h"

#include "family.h"
#include "session/kit.h"
#include "session/session.h"

const ink_view *play_view(const play_state *play)
{
    const ink_outcome *outcome = ink_game_outcome(play->game);
    return ink_game_view(play->game, outcome->over ? 0 : outcome->seat);
}

ink_view play_polite_view(const play_state *play)
{
    ink_view view = *play_view(play);
    if (view.setup == &play->session.kit->setup)
        view.setup = &play->session.kit->polite;
    return view;
}

bool play_is_waiting(const play_state *play)
{
    return play->screen == SCREEN_DEALING || bots_have_turn(play);
}

const ink_turn *play_last_turn(const play_state *play)
{
    size_t count = ink_game_turn_count(play->game);
    return count ? ink_game_turn(play->game, count - 1) : NULL;
}

bool play_takes_moves(const play_state *play)
{
    return !play_is_waiting(play) && !ink_game_outcome(play->game)->over;
}

const char *play_seat_name(const play_state *play, int seat)
{
    static const char *const bots[MODES] = {
        [MODE_CASUAL] = "Casual", [MODE_CAREFUL] = "Careful", [MODE_EXPERT] = "Expert"};
    const char *bot = bots[play->plan.mode];
    if (bot)
        return seat ? bot : "You";
    return seat ? "Player 2" : "Player 1";
}

void play_animate(play_state *play, uint64_t milliseconds)
{
    play->flourish_start = play->now;
    play->flourish_end = play->settings.reduced_motion ? 0 : play->now + milliseconds;
}

bool play_is_animating(const play_state *play)
{
    return play->now < play->flourish_end;
}

float play_share_animated(const play_state *play)
{
    if (!play_is_animating(play))
        return 1;
    return (float)(play->now - play->flourish_start) / (float)(play->flourish_end - play->flourish_start);
}

static void clear_table(play_state *play)
{
    play->notice = (card_text){0};
    play->flourish_end = 0;
    family_of(play)->refresh(play);
}

void play_return_to_board(play_state *play)
{
    if (!play->aside.game && play->screen != SCREEN_PLAY)
        play_show(play, SCREEN_PLAY);
    clear_table(play);
}

static screen_id screen_called_for(const play_state *play)
{
    const ink_outcome *outcome = ink_game_outcome(play->game);
    if (*play->session.news.title)
        return SCREEN_NEWS;
    if (!play->settings.tutorial_offered && family_of(play)->has_lessons)
        return SCREEN_WELCOME;
    return outcome->over ? SCREEN_RESULT : outcome->stuck ? SCREEN_STUCK : SCREEN_PLAY;
}

void play_resume(play_state *play)
{
    /* Leaving a screen may bring the real game back, and that is the one to ask. */
    play_show(play, SCREEN_PLAY);
    play->screen = screen_called_for(play);
}

static void show_new_position(play_state *play)
{
    clear_table(play);
    if (play->aside.game)
        return;
    bots_forget_reply(play);
    saving_save(play);
    play_resume(play);
}

void play_borrow_table(play_state *play, ink_game *game, const ink_setup *setup)
{
    if (!play->aside.game)
        play->aside = (game_aside){play->setup, play->game, play->dealt, play->undone, play->helped};
    play->setup = setup;
    play->game = game;
    if (family_of(play)->note_deal)
        family_of(play)->note_deal(play);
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

void play_notify(play_state *play, card_tone tone, const char *title, const char *detail)
{
    play->notice = (card_text){.tone = tone};
    UI_APPEND(play->notice.title, "%s", title);
    UI_APPEND(play->notice.detail, "%s", ui_sentence_of(detail).text);
}

void play_refuse(play_state *play, const char *title, const char *reason)
{
    play_notify(play, CARD_REFUSED, title, reason);
    play_sound(play, (sound_cue){.id = SOUND_REFUSED});
}

static void refuse(play_state *play, const char *title, const char *reason)
{
    play_return_to_board(play);
    play_refuse(play, title, reason);
}

static void sound_ending(play_state *play)
{
    const ink_outcome *outcome = ink_game_outcome(play->game);
    bool won = outcome->winner == 0 || (outcome->winner == 1 && play->plan.mode == MODE_TWO);
    int delay = play_is_animating(play) ? (int)(play->flourish_end - play->now) : 0;
    play_sound(play, (sound_cue){.id = won ? SOUND_WIN : SOUND_END, .delay = delay});
}

bool play_turn(play_state *play, ink_move move)
{
    ink_error error;
    const window_family *family = family_of(play);
    if (family->before_turn)
        family->before_turn(play);
    ink_status status = ink_game_apply(play->game, &move, &error);
    if (scoring_leave_gpu(play, status))
        status = ink_game_apply(play->game, &move, &error);
    if (status != INK_OK) {
        refuse(play, "Not played", error.message);
        return false;
    }
    play->undone = 0;
    show_new_position(play);
    if (family->show_turn)
        family->show_turn(play);
    if (ink_game_outcome(play->game)->over && !play->aside.game)
        sound_ending(play);
    return true;
}

void play_move(play_state *play, ink_move move)
{
    if (!play_is_waiting(play))
        play_turn(play, move);
}

void play_named_move(play_state *play, const char *name)
{
    ink_move move;
    ink_error error;
    if (ink_view_parse_move(play_view(play), name, &move, &error) == INK_OK)
        play_move(play, move);
    else
        refuse(play, "Not played", error.message);
}

bool play_find_hint(play_state *play, ink_choice *choice)
{
    play_return_to_board(play);
    ink_view view = play_polite_view(play);
    ink_error error;
    if (ink_view_hint(&view, choice, &error) != INK_OK) {
        play_notify(play, CARD_REFUSED, "No hint", error.message);
        return false;
    }
    play->helped = true;
    return true;
}

void play_hint(play_state *play)
{
    if (play_takes_moves(play)) {
        family_of(play)->hint(play);
    } else if (!play_is_waiting(play)) {
        play_return_to_board(play);
        play_notify(play, CARD_REFUSED, "No hint", "The game is over.");
    }
}

/* Against a bot, a step spans the player's move and the reply. */
static bool step(play_state *play, bool (*go)(ink_game *game), int undone)
{
    if (!go(play->game))
        return false;
    play->undone += undone;
    if (bots_have_turn(play) && go(play->game))
        play->undone += undone;
    play->helped = true;
    show_new_position(play);
    play_sound(play, (sound_cue){.id = SOUND_UNDO});
    return true;
}

void play_undo(play_state *play)
{
    if (!step(play, ink_game_undo, 1))
        refuse(play, "Nothing to undo", "No move has been played.");
}

void play_redo(play_state *play)
{
    if (!step(play, ink_game_redo, -1))
        refuse(play, "Nothing to redo", "Redo plays a move again after an undo.");
}

void play_sound(play_state *play, sound_cue cue)
{
    if (play->cue_count < MOST_CUES)
        play->cues[play->cue_count++] = cue;
}

void play_start(play_state *play, const game_plan *plan)
{
    play->session.wanted = *plan;
    play_show(play, SCREEN_PLAY);
    clear_table(play);
    if (play->session.unsaved)
        saving_save(play);
    if (ink_game_outcome(play->game)->over || (ink_game_turn_count(play->game) == 0 && !play->undone))
        dealing_start(play, &play->session.wanted, NULL);
    else
        play_show(play, SCREEN_ABANDON);
}
