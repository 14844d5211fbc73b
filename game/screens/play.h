/* The game in the window and what the player is doing with it. Screens draw this; input changes it. */
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "views/card.h"
#include "views/meld/selection.h"

typedef enum { SCREEN_PLAY, SCREEN_STUCK, SCREEN_RESULT, SCREEN_ABANDON, SCREENS } screen_id;

/* Start from zeros and a setup. */
typedef struct {
    const ink_setup *setup;
    ink_game *game;
    uint64_t seed;
    ink_meld_view dealt, before_move;
    int undone; /* moves that can be redone */

    screen_id screen;
    meld_selection selection;
    int pointed;      /* the cell under the pointer */
    card_text notice; /* shown, if it has a title, until the player does something else */
    bool quit;

    uint64_t now, flourish_start, flourish_end; /* in milliseconds */
} play_state;

/* On failure the game in progress is kept. */
ink_status play_deal(play_state *play, uint64_t seed, ink_error *error);
void play_close(play_state *play);

/* The view of the seat to move. */
const ink_view *play_view(const play_state *play);

bool play_is_animating(const play_state *play);

/* Drops the selection, the notice and any prompt. */
void play_return_to_board(play_state *play);

/* Each of these does as it says, or leaves a notice that tells why not. */
void play_move(play_state *play, ink_move move);
void play_undo(play_state *play);
void play_redo(play_state *play);
void play_hint(play_state *play);
void play_new_game(play_state *play);

#endif
