#include "table.h"

#include "screens/family.h"
#include "screens/session/session.h"
#include "views/meld/flourish.h"
#include "views/meld/summary.h"

typedef ink_status overlay_step(meld_overlay *overlay, const ink_game *game, const ink_view *view, ink_error *error);

static void measure(play_state *play, overlay_step *step)
{
    meld_overlay before = play->meld.overlay;
    ink_error error;
    ink_status status = step(&play->meld.overlay, play->game, play_view(play), &error);
    if (scoring_leave_gpu(play, status)) {
        play->meld.overlay = before;
        status = step(&play->meld.overlay, play->game, play_view(play), &error);
    }
    if (status != INK_OK)
        play_notify(play, CARD_REFUSED, "No analytics", error.message);
}

static void refresh(play_state *play)
{
    meld_input *input = &play->meld;
    input->selection = (meld_selection){0};
    input->pointed = MELD_NO_CELL;
    input->typed.length = 0;
    input->hint_step = HINT_NONE;
    if (!play->game)
        return;
    int nearest = meld_nearest_stack(ink_meld_view_of(play_view(play)), input->cursor);
    input->cursor = nearest == MELD_NO_CELL ? 0 : nearest;
    measure(play, meld_overlay_update);
}

void meld_cycle_analytics(play_state *play)
{
    measure(play, meld_overlay_cycle);
}

static void show_turn(play_state *play)
{
    const ink_turn *turn = play_last_turn(play);
    const ink_meld_events *events = turn->events;
    play_animate(play, meld_flourish_length(turn));
    if (events->trace.length)
        play_sound(play, (sound_cue){.id = events->kind == INK_MELD_PAIR ? SOUND_PAIR : SOUND_WORD});
    for (int round = 1; round <= events->rounds; round++)
        play_sound(play, (sound_cue){SOUND_CASCADE, round, meld_flourish_round_start(round)});
    if (events->kind == INK_MELD_SHUFFLE)
        play_sound(play, (sound_cue){.id = SOUND_SHUFFLE});
}

void meld_begin_input(play_state *play)
{
    play->notice = (card_text){0};
    play->flourish_end = 0;
}

void meld_sound_pick(play_state *play)
{
    if (play->meld.selection.count)
        play_sound(play, (sound_cue){.id = SOUND_PICK, .step = play->meld.selection.count - 1});
}

static void tell_start_of_hint(play_state *play)
{
    const meld_selection *hint = &play->meld.hint;
    const char *letter = ink_rules_letter(play->setup->rules, ink_meld_view_of(play_view(play))->faces[hint->cells[0]]);
    UI_APPEND(play->notice.title, "Hint");
    if (hint->as_pair)
        UI_APPEND(play->notice.detail, "The ringed %s is one of a pair.", letter);
    else
        UI_APPEND(play->notice.detail, "A word of %d letters starts at the ringed\u00a0%s.", hint->count, letter);
    UI_APPEND(play->notice.note, "Ask again to see the %s.", hint->as_pair ? "other" : "word");
}

static void hint(play_state *play)
{
    hint_step step = play->meld.hint_step == HINT_NONE ? HINT_START : HINT_MOVE;
    ink_choice choice;
    if (!play_find_hint(play, &choice))
        return;
    play->meld.hint = meld_selection_of(&choice.move);
    play->meld.hint_step = step;
    if (step == HINT_START)
        tell_start_of_hint(play);
    else
        play->meld.selection = play->meld.hint;
}

static bool is_making_move(const play_state *play)
{
    return play->meld.selection.count > 0;
}

static void note_deal(play_state *play)
{
    play->dealt = *ink_meld_view_of(play_view(play));
}

static void before_turn(play_state *play)
{
    play->meld.before_move = *ink_meld_view_of(play_view(play));
}

static bool can_shuffle(const play_state *play)
{
    return ink_meld_view_of(play_view(play))->shuffles_left > 0;
}

static void pick_move(play_state *play, const ink_move *move)
{
    play->meld.selection = meld_selection_of(move);
}

static void draw_line(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit,
                      const card_text *card, const ui_buttons *buttons)
{
    meld_screen_draw_with(canvas, play, layout, lit, card, buttons, NULL);
}

static const line_player solution = {pick_move, meld_screen_card, draw_line};

static const control_row board_controls[] = {
    {"MOUSE AND TOUCH", NULL},
    {"Play a word", "Drag through its tiles"},
    {"Or, tile by tile", "Click each, then the last again"},
    {"Take a pair", "Click both tiles"},
    {"Shorten the path", "Drag back"},
    {"Drop the path", "Right click"},
    {"KEYBOARD", NULL},
    {"Find a word", "Type it"},
    {"Its other paths", "Tab, Shift+Tab"},
    {"Move over the tiles", "Arrows"},
    {"Pick a tile", "Space"},
    {"Play", "Enter"},
    {"Shorten the path", "Backspace"},
    {"Drop the path", "Esc"},
    {0},
};

static const control_row shortcuts[] = {
    {"Shuffle, when alone", "Ctrl+S"},
    {"Finish, when alone", "Ctrl+F"},
    {"Pass, when not alone", "Ctrl+P"},
    {"Analytics", "F2"},
    {0},
};

const window_family meld_window = {
    .rules = &ink_meld_family,
    .screen = &meld_screen,
    .usual_mode = MODE_ALONE,
    .par_bot = "casual",
    .has_strong_bots = true,
    .has_lessons = true,
    .solution = &solution,
    .board_controls = board_controls,
    .shortcuts = shortcuts,
    .refresh = refresh,
    .is_making_move = is_making_move,
    .hint = hint,
    .tell_result = meld_tell_result,
    .note_deal = note_deal,
    .before_turn = before_turn,
    .show_turn = show_turn,
    .can_shuffle = can_shuffle,
};
