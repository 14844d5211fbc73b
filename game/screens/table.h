/* What the play screen does with the pointer, the keys and a move just played. */
#ifndef SCREENS_TABLE_H
#define SCREENS_TABLE_H

#include "screen.h"

enum { BUTTON_ANALYTICS = COMMANDS + 100 }; /* clear of the buttons of screens that wrap this one */

/* Makes way for a move that the player is making: the notice goes, and any motion skips to its end. */
void table_begin_input(play_state *play);

/* Sounds the last tile of the selection. */
void table_sound_pick(play_state *play);

void table_cycle_analytics(play_state *play);

/* The members of the play screen. */
bool table_point(play_state *play, const window_layout *layout, pointer_action action, ui_point point);
bool table_key(play_state *play, const window_layout *layout, const SDL_KeyboardEvent *key);
bool table_text(play_state *play, const char *text);

#endif
