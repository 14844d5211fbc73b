/* Meld in the window: what its screen, its input and its row in the table of families share. */
#ifndef SCREENS_MELD_TABLE_H
#define SCREENS_MELD_TABLE_H

#include "screens/screen.h"

enum { MELD_ANALYTICS = COMMANDS + 100 }; /* clear of the buttons of screens that wrap this one */

/* ---- table.c ---- */

/* Makes way for a move that the player is making: the notice goes, and any motion skips to its end. */
void meld_begin_input(play_state *play);

/* Sounds the last tile of the selection. */
void meld_sound_pick(play_state *play);

void meld_cycle_analytics(play_state *play);

/* ---- screen.c ---- */

extern const screen meld_screen;
card_text meld_screen_card(const play_state *play);
meld_geometry meld_screen_geometry(const play_state *play, const window_layout *layout);

/* Draws it with another card and other buttons. The tiles of `suggested`, which may be NULL, are ringed in order. */
void meld_screen_draw_with(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit,
                           const card_text *card, const ui_buttons *buttons, const meld_selection *suggested);

/* ---- pointer.c and keys.c ---- */

bool meld_point(play_state *play, const window_layout *layout, pointer_action action, ui_point point);
bool meld_key(play_state *play, const window_layout *layout, const SDL_KeyboardEvent *key);
bool meld_text(play_state *play, const char *text);

#endif
