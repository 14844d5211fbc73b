/* Crossword in the window: what its screens, its input and its row in the table of families share. */
#ifndef SCREENS_CROSSWORD_TABLE_H
#define SCREENS_CROSSWORD_TABLE_H

#include "screens/screen.h"

enum { CROSSWORD_CONFIRM = COMMANDS, CROSSWORD_EXCHANGE, CROSSWORD_RECALL, CROSSWORD_EXPORT };

/* ---- table.c ---- */

/* Of the seat whose rack shows, which is never a bot's. */
const ink_view *crossword_view(const play_state *play);
const ink_crossword_view *crossword_seen(const play_state *play);
crossword_draft *crossword_hand(play_state *play);

/* The laying or the exchange that is being made. It may have no tiles yet. */
ink_crossword_play crossword_drafted(const play_state *play);

/* Lays a piece on an empty square. A blank without a letter asks for one. */
void crossword_lay_piece(play_state *play, int piece, int cell);

/* With a letter of 0, the blank goes back to the rack. */
void crossword_name_blank(play_state *play, int letter);

/* Shows the cursor on `cell`. */
void crossword_put_cursor(play_state *play, int cell);

bool crossword_press(play_state *play, int id);

/* ---- pointer.c and keys.c ---- */

bool crossword_point(play_state *play, const window_layout *layout, pointer_action action, ui_point point);
bool crossword_key(play_state *play, const window_layout *layout, const SDL_KeyboardEvent *key);
bool crossword_text(play_state *play, const char *text);

/* Shows the cursor on the square after `cell`. */
void crossword_advance_from(play_state *play, int cell);

/* ---- export.c ---- */

/* Writes the game as GCG among the player's files, and leaves a notice that says where. */
void crossword_export(play_state *play);

/* ---- screen.c and record_screen.c ---- */

extern const screen crossword_screen;
card_text crossword_screen_card(const play_state *play);
card_text crossword_record_card(const play_state *play);

#endif
