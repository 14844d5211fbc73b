#include "frame.h"

#include <inttypes.h>

#include "views/panel.h"

enum { BUTTON_GAP = 6 };

void frame_draw_header(ui_canvas *canvas, const play_state *play, ui_box box)
{
    char deal[sizeof play->deal_code + 32] = "";
    if (play->aside.game)
        UI_APPEND(deal, "%s", play->screen == SCREEN_TUTORIAL ? "tutorial" : "replay");
    else if (*play->deal_code)
        UI_APPEND(deal, "%s %s", play->plan.deal == DEAL_DAILY ? "daily deal" : "deal", play->deal_code);
    else
        UI_APPEND(deal, "seed %" PRIu64, play->seed);
    panel_draw_header(canvas, box, play->setup, deal);
}

void frame_draw_controls(ui_canvas *canvas, ui_box card_box, int lit, const card_text *card, const ui_buttons *buttons)
{
    int on_card = 0;
    for (int i = 0; i < buttons->count; i++)
        on_card += ui_contains(card_box, ui_centre(buttons->items[i].box));
    card_draw(canvas, card_box, card, on_card);
    ui_buttons_draw(canvas, buttons, lit);
}

/* The last button of a row has the longest label. */
void frame_place_row(ui_buttons *buttons, int first, ui_box row)
{
    buttons->items[buttons->count - 1].box = ui_cut_right(&row, 0.3f * row.w);
    for (int i = first, others = buttons->count - 1 - first; i < first + others; i++)
        buttons->items[i].box =
            ui_grid_cell((ui_box){row.x, row.y, row.w - BUTTON_GAP, row.h}, others, 1, BUTTON_GAP, i - first);
}
