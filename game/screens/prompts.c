#include "screen.h"

#include <inttypes.h>

#include "views/meld/summary.h"

static void describe_stuck(const play_state *play, ui_dialog *dialog)
{
    UI_APPEND(dialog->title, "No move is left");
    UI_APPEND(dialog->text, "Shuffle the tiles and play on, take a move back, or finish with %" PRId64 ".",
              ink_game_outcome(play->game)->finals[0]);
}

static void describe_result(const play_state *play, ui_dialog *dialog)
{
    meld_tell_result(play->setup->rules, ink_game_outcome(play->game), dialog);
}

static void describe_abandon(const play_state *play, ui_dialog *dialog)
{
    UI_APPEND(dialog->title, "Leave this game?");
    UI_APPEND(dialog->text, "It is not finished, and its moves will be lost. Seed %" PRIu64 " deals it again.",
              play->seed);
}

enum { MAX_CHOICES = 4 };

static const struct {
    void (*describe)(const play_state *play, ui_dialog *dialog);
    command_id choices[MAX_CHOICES]; /* the last is the one that Enter takes */
    const char *cancel_label;
} prompts[SCREENS] = {
    [SCREEN_STUCK] = {describe_stuck, {COMMAND_CANCEL, COMMAND_UNDO, COMMAND_FINISH, COMMAND_SHUFFLE}, "See board"},
    [SCREEN_RESULT] = {describe_result, {COMMAND_CANCEL, COMMAND_UNDO, COMMAND_NEW_GAME}, "See board"},
    [SCREEN_ABANDON] = {describe_abandon, {COMMAND_CANCEL, COMMAND_ABANDON}, "Keep playing"},
};

ui_dialog prompt_screen_dialog(const play_state *play)
{
    ui_dialog dialog = {0};
    prompts[play->screen].describe(play, &dialog);
    return dialog;
}

static ui_buttons list_buttons(const play_state *play, const window_layout *layout)
{
    const command_id *choices = prompts[play->screen].choices;
    ui_buttons buttons = {0};
    for (int i = 0; i < MAX_CHOICES && choices[i]; i++) {
        ui_button *button = command_add_button(&buttons, play, choices[i]);
        button->primary = i + 1 == MAX_CHOICES || !choices[i + 1];
        if (choices[i] == COMMAND_CANCEL)
            button->label = prompts[play->screen].cancel_label;
    }
    ui_dialog dialog = prompt_screen_dialog(play);
    ui_buttons_spread(&buttons, 0, ui_dialog_button_row(&dialog, layout->board));
    return buttons;
}

static void draw(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit)
{
    ui_dialog dialog = prompt_screen_dialog(play);
    ui_buttons buttons = list_buttons(play, layout);
    play_screen.draw(canvas, play, layout, COMMAND_NONE);
    ui_dialog_draw(canvas, &dialog, layout->board);
    ui_buttons_draw(canvas, &buttons, lit);
}

const screen prompt_screen = {.draw = draw, .buttons = list_buttons};
