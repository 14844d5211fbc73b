/* What the play screens of all families put around their boards. */
#ifndef SCREENS_FRAME_H
#define SCREENS_FRAME_H

#include "screen.h"

void frame_draw_header(ui_canvas *canvas, const play_state *play, ui_box box);

/* The card, and the buttons on it and elsewhere. */
void frame_draw_controls(ui_canvas *canvas, ui_box card_box, int lit, const card_text *card, const ui_buttons *buttons);

/* Lays the buttons from `first` on along one of the panel's rows. */
void frame_place_row(ui_buttons *buttons, int first, ui_box row);

#endif
