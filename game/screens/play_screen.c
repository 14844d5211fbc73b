#include "screen.h"

#include <inttypes.h>

#include "ui/shapes.h"
#include "views/meld/board.h"
#include "views/meld/flourish.h"
#include "views/meld/legend.h"
#include "views/meld/letters.h"
#include "views/meld/summary.h"
#include "views/panel.h"

meld_geometry play_screen_geometry(const play_state *play, const window_layout *layout)
{
    return meld_geometry_fit(&play->dealt, layout->board, layout->scale);
}

static const ink_turn *last_turn(const play_state *play)
{
    size_t count = ink_game_turn_count(play->game);
    return count ? ink_game_turn(play->game, count - 1) : NULL;
}

card_text play_screen_card(const play_state *play)
{
    const ink_outcome *outcome = ink_game_outcome(play->game);
    card_text text = play->notice;
    if (*text.title)
        return text;
    if (play->selection.count) {
        meld_tell_selection(play->game, play_view(play), &play->selection, &text);
    } else if ((outcome->over || outcome->stuck) && (play->screen == SCREEN_PLAY || !last_turn(play))) {
        UI_APPEND(text.title, outcome->over ? "Game over" : "No move is left");
        UI_APPEND(text.detail, outcome->over ? "Undo to go back, or start a new game." : "Shuffle, undo or finish.");
    } else if (last_turn(play)) {
        meld_tell_turn(play->setup->rules, last_turn(play), &text);
    } else {
        UI_APPEND(text.title, "Spell a word");
        UI_APPEND(text.detail, "Drag through neighbouring tiles, or click them one by one.");
        UI_APPEND(text.note, "Or click two free tiles with the same letter to take them as a pair.");
    }
    return text;
}

/* With two-letter words allowed, the same two tiles can be both a word and a pair. */
static bool could_also_pair(const play_state *play)
{
    const meld_selection *selection = &play->selection;
    ink_meld_trace trace;
    ink_move pair = ink_meld_move(INK_MELD_PAIR, selection->cells, selection->count);
    return selection->count == 2 && meld_selection_trace(selection, play_view(play), &trace) &&
           ink_game_check(play->game, &pair, NULL, NULL) == INK_OK;
}

static int card_button_count(const play_state *play)
{
    return play->selection.count < 2 ? 0 : could_also_pair(play) ? 2 : 1;
}

static ui_buttons list_buttons(const play_state *play, const window_layout *layout)
{
    const ink_outcome *outcome = ink_game_outcome(play->game);
    ui_buttons buttons = {0};
    int on_card = card_button_count(play);
    if (on_card > 1)
        command_add_button(&buttons, play, COMMAND_PAIR);
    if (on_card > 0)
        command_add_button(&buttons, play, COMMAND_PLAY)->primary = true;
    ui_buttons_spread(&buttons, 0, card_button_row(layout->card, on_card));

    command_add_button(&buttons, play, COMMAND_UNDO);
    command_add_button(&buttons, play, COMMAND_REDO);
    command_add_button(&buttons, play, COMMAND_HINT);
    ui_buttons_spread(&buttons, on_card, layout->button_rows[0]);

    int second_row = buttons.count;
    command_add_button(&buttons, play, outcome->seats == 1 ? COMMAND_SHUFFLE : COMMAND_PASS);
    if (outcome->over)
        command_add_button(&buttons, play, COMMAND_FINISH)->label = "Result";
    else if (outcome->seats == 1)
        command_add_button(&buttons, play, COMMAND_FINISH);
    command_add_button(&buttons, play, COMMAND_NEW_GAME);
    ui_buttons_spread(&buttons, second_row, layout->button_rows[1]);
    return buttons;
}

static void draw_panel(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit,
                       const card_text *card, const ui_buttons *buttons)
{
    const ink_outcome *outcome = ink_game_outcome(play->game);
    int goal = outcome->seats == 1 ? (int)ink_rules_number(play->setup->rules, "out_tiles") : 0;
    int on_card = 0;
    for (int i = 0; i < buttons->count; i++)
        on_card += ui_contains(layout->card, ui_centre(buttons->items[i].box));
    panel_scores scores = {.tiles_dealt = play->dealt.tiles_dealt, .goal = goal};
    ui_draw_plate(canvas, layout->panel, 16, canvas->theme->panel);
    panel_draw_scores(canvas, layout->scores, outcome, &scores);
    card_draw(canvas, layout->card, card, on_card);
    panel_draw_history(canvas, layout->history, play->game, &scores, meld_tell_turn);
    meld_draw_letters(canvas, layout->letters, play_view(play));
    ui_buttons_draw(canvas, buttons, lit);
}

void play_screen_draw_with(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit,
                           const card_text *card, const ui_buttons *buttons, const meld_selection *suggested)
{
    meld_geometry geometry = play_screen_geometry(play, layout);
    ui_draw_felt(canvas);
    char deal[32] = "";
    UI_APPEND(deal, "seed %" PRIu64, play->seed);
    panel_draw_header(canvas, layout->header, play->setup, deal);
    meld_draw_legend(canvas, layout->legend);
    draw_panel(canvas, play, layout, lit, card, buttons);
    meld_draw_board(canvas, &geometry, play_view(play), &play->selection, play->pointed);
    if (suggested)
        meld_draw_suggestion(canvas, &geometry, ink_meld_view_of(play_view(play)), suggested);
    if (play_is_animating(play))
        meld_draw_flourish(canvas, &geometry, &play->before_move, play->setup->rules, last_turn(play),
                           play->now - play->flourish_start);
}

static void draw(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit)
{
    card_text card = play_screen_card(play);
    ui_buttons buttons = list_buttons(play, layout);
    play_screen_draw_with(canvas, play, layout, lit, &card, &buttons, NULL);
}

static bool follow_pointer(play_state *play, const meld_geometry *geometry, ui_point point)
{
    const ink_view *view = play_view(play);
    meld_selection before = play->selection;
    int pointed = play->pointed;
    meld_selection_drag(&play->selection, view, geometry, point);
    play->pointed =
        before.release == MELD_NOT_HELD ? meld_stack_at(geometry, ink_meld_view_of(view), point) : MELD_NO_CELL;
    return pointed != play->pointed || before.count != play->selection.count ||
           memcmp(before.cells, play->selection.cells, sizeof before.cells) != 0;
}

static bool point_at_board(play_state *play, const window_layout *layout, pointer_action action, ui_point point)
{
    if (ink_game_outcome(play->game)->over)
        return false;
    meld_geometry geometry = play_screen_geometry(play, layout);
    if (action == POINTER_MOVE)
        return follow_pointer(play, &geometry, point);
    if (action == POINTER_PRESS) {
        play->notice = (card_text){0};
        play->flourish_end = 0;
        meld_selection_press(&play->selection, play_view(play), &geometry, point);
    } else {
        follow_pointer(play, &geometry, point);
        if (meld_selection_release(&play->selection))
            command_run(play, COMMAND_PLAY);
    }
    return true;
}

const screen play_screen = {.draw = draw, .buttons = list_buttons, .point = point_at_board};
