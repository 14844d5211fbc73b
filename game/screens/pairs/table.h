/* Pairs in the window: what its screen, its input and its row in the table of families share. */
#ifndef SCREENS_PAIRS_TABLE_H
#define SCREENS_PAIRS_TABLE_H

#include "screens/screen.h"

const ink_pairs_view *pairs_board(const play_state *play);

/* ---- screen.c ---- */

extern const screen pairs_screen;
pairs_geometry pairs_screen_geometry(const play_state *play, const window_layout *layout);
card_text pairs_screen_card(const play_state *play);
void pairs_screen_draw_with(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit,
                            const card_text *card, const ui_buttons *buttons);

/* ---- input.c ---- */

bool pairs_point(play_state *play, const window_layout *layout, pointer_action action, ui_point point);
bool pairs_key(play_state *play, const window_layout *layout, const SDL_KeyboardEvent *key);

#endif
