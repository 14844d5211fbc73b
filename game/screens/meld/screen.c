/* The board of a Meld game, and its panel. */
#include "table.h"

#include "screens/frame.h"
#include "ui/shapes.h"
#include "views/meld/board.h"
#include "views/meld/flourish.h"
#include "views/meld/legend.h"
#include "views/meld/summary.h"
#include "views/panel.h"

meld_geometry meld_screen_geometry(const play_state *play, const window_layout *layout)
{
    return meld_geometry_fit(&play->dealt, layout->board, layout->scale);
}

static void tell_waiting(const play_state *play, card_text *text)
{
    if (play->screen == SCREEN_DEALING) {
        UI_APPEND(text->title, "Dealing…");
        UI_APPEND(text->detail, "The tiles will be ready in a moment.");
        return;
    }
    if (play_last_turn(play))
        meld_tell_turn(play->setup->rules, play_last_turn(play), text);
    text->note[0] = '\0';
    UI_APPEND(text->note, "%s is thinking…", play_seat_name(play, 1));
}

card_text meld_screen_card(const play_state *play)
{
    const ink_outcome *outcome = ink_game_outcome(play->game);
    card_text text = play->notice;
    if (*text.title)
        return text;
    if (play_is_waiting(play)) {
        tell_waiting(play, &text);
    } else if (play->meld.typed.length) {
        meld_tell_spelling(play->game, play_view(play), &play->meld.typed, &text);
    } else if (play->meld.selection.count) {
        meld_tell_selection(play->game, play_view(play), &play->meld.selection, &text);
    } else if ((outcome->over || outcome->stuck) && (play->screen == SCREEN_PLAY || !play_last_turn(play))) {
        UI_APPEND(text.title, outcome->over ? "Game over" : "No move is left");
        UI_APPEND(text.detail, outcome->over ? "Undo to go back, or start a new game." : "Shuffle, undo or finish.");
    } else if (play_last_turn(play)) {
        meld_tell_turn(play->setup->rules, play_last_turn(play), &text);
    } else {
        UI_APPEND(text.title, "Spell a word");
        UI_APPEND(text.detail, "Drag through neighbouring tiles, click them one by one, or just type.");
        UI_APPEND(text.note, "Or pick two free tiles with the same letter to take them as a pair.");
    }
    return text;
}

/* With two-letter words allowed, the same two tiles can be both a word and a pair. */
static bool could_also_pair(const play_state *play)
{
    const meld_selection *selection = &play->meld.selection;
    ink_meld_trace trace;
    ink_move pair = ink_meld_move(INK_MELD_PAIR, selection->cells, selection->count);
    return selection->count == 2 && meld_selection_trace(selection, play_view(play), &trace) &&
           ink_game_check(play->game, &pair, NULL, NULL) == INK_OK;
}

static int card_button_count(const play_state *play)
{
    const meld_spelling *typed = &play->meld.typed;
    return play->meld.selection.count < 2 || typed->reach < typed->length ? 0 : could_also_pair(play) ? 2 : 1;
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
    ui_buttons_add(&buttons, (ui_button){.id = MELD_ANALYTICS, .label = "Analytics", .shortcut = "F2"});
    frame_place_row(&buttons, on_card, layout->button_rows[0]);

    int second_row = buttons.count;
    command_add_button(&buttons, play, outcome->seats == 1 ? COMMAND_SHUFFLE : COMMAND_PASS);
    if (outcome->over || outcome->seats == 1)
        command_add_button(&buttons, play, COMMAND_FINISH);
    command_add_button(&buttons, play, COMMAND_MENU);
    command_add_button(&buttons, play, COMMAND_NEW_GAME);
    frame_place_row(&buttons, second_row, layout->button_rows[1]);
    return buttons;
}

static uint64_t since_move(const play_state *play)
{
    return play->now - play->flourish_start;
}

static void draw_scores(ui_canvas *canvas, const play_state *play, const window_layout *layout, const ink_view *shown)
{
    ink_outcome outcome = *ink_game_outcome(play->game);
    outcome.tiles_left = ink_meld_view_of(shown)->tiles_left;
    panel_scores scores = {.tiles_dealt = play->dealt.tiles_dealt,
                           .names = {play_seat_name(play, 0), play_seat_name(play, 1)},
                           .par = play->aside.game ? 0 : play->par};
    if (outcome.seats == 1)
        scores.goal = (int)ink_rules_number(play->setup->rules, "out_tiles");
    if (play_is_animating(play)) {
        const ink_turn *turn = play_last_turn(play);
        scores.uncounted[turn->seat] = meld_flourish_uncounted(turn, since_move(play));
    }
    panel_draw_scores(canvas, layout->scores, &outcome, &scores);
    if (layout->history.w == 0) /* another screen needs the room */
        return;
    panel_draw_history(canvas, layout->history, play->game, &scores, meld_tell_turn);
    panel_draw_letters(canvas, layout->letters, "STILL ON THE BOARD", play->setup->rules,
                       ink_meld_view_of(shown)->remaining, NULL);
}

/* What is laid over the board is of the position after the move, so it waits until the cascades have fallen. */
static void draw_aids(ui_canvas *canvas, const play_state *play, const meld_geometry *geometry,
                      const meld_selection *suggested)
{
    const meld_input *input = &play->meld;
    const ink_meld_view *board = ink_meld_view_of(play_view(play));
    if (input->overlay.map != MELD_NO_MAP)
        meld_draw_overlay(canvas, geometry, &input->overlay);
    if (suggested)
        meld_draw_suggestion(canvas, geometry, board, suggested);
    if (input->hint_step == HINT_START)
        meld_draw_suggestion(canvas, geometry, board, &(meld_selection){.cells = {input->hint.cells[0]}, .count = 1});
    if (input->cursor_shown && play_takes_moves(play))
        meld_draw_cursor(canvas, geometry, board, input->cursor);
}

void meld_screen_draw_with(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit,
                           const card_text *card, const ui_buttons *buttons, const meld_selection *suggested)
{
    ink_view shown = *play_view(play);
    ink_meld_view board = *ink_meld_view_of(&shown);
    shown.data = &board;
    int unfallen = play_is_animating(play) ? meld_flourish_rewind(&board, play_last_turn(play), since_move(play)) : 0;

    ui_draw_felt(canvas);
    frame_draw_header(canvas, play, layout->header);
    if (play->meld.overlay.map != MELD_NO_MAP)
        meld_draw_overlay_legend(canvas, layout->legend, &play->meld.overlay);
    else
        meld_draw_legend(canvas, layout->legend);
    ui_draw_plate(canvas, layout->panel, 16, canvas->theme->panel);
    draw_scores(canvas, play, layout, &shown);
    frame_draw_controls(canvas, layout->card, lit, card, buttons);

    meld_geometry geometry = meld_screen_geometry(play, layout);
    const uint8_t *shades = play->meld.overlay.map != MELD_NO_MAP && !unfallen ? play->meld.overlay.shades : NULL;
    meld_draw_board(canvas, &geometry, &shown, &play->meld.selection, play->meld.pointed, shades);
    if (!unfallen)
        draw_aids(canvas, play, &geometry, suggested);
    if (play_is_animating(play))
        meld_draw_flourish(canvas, &geometry, &play->meld.before_move, play->setup->rules, play_last_turn(play),
                           since_move(play));
}

static void draw(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit)
{
    card_text card = meld_screen_card(play);
    ui_buttons buttons = list_buttons(play, layout);
    meld_screen_draw_with(canvas, play, layout, lit, &card, &buttons, NULL);
}

static bool press(play_state *play, int id)
{
    if (id == MELD_ANALYTICS)
        meld_cycle_analytics(play);
    return id == MELD_ANALYTICS;
}

const screen meld_screen = {
    .draw = draw, .buttons = list_buttons, .point = meld_point, .key = meld_key, .text = meld_text, .press = press};
