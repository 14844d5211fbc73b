/* The game in the window and what the player is doing with it. Screens draw this; input changes it. */
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "crossword/state.h"
#include "meld/state.h"
#include "menu/menu.h"
#include "pairs/state.h"
#include "plan.h"
#include "review/review.h"
#include "session/state.h"
#include "sound/sound.h"
#include "store/settings.h"
#include "tutorial/tutorial.h"
#include "views/card.h"

typedef enum {
    SCREEN_PLAY,
    SCREEN_STUCK,
    SCREEN_RESULT,
    SCREEN_ABANDON,
    SCREEN_WELCOME,
    SCREEN_NEWS,
    SCREEN_UNSAVED,
    SCREEN_DEALING,
    SCREEN_MENU,
    SCREEN_TUTORIAL,
    SCREEN_REVIEW,
    SCREEN_SOLUTION,
    SCREEN_RECORD,
    SCREENS
} screen_id;

enum { MOST_CUES = 16 };

/* The real game, while another is on the table. */
typedef struct {
    const ink_setup *setup;
    ink_game *game; /* NULL unless the table is borrowed */
    ink_meld_view dealt;
    int undone;
    bool helped;
} game_aside;

/* Start from zeros, and open its session. */
typedef struct {
    const ink_setup *setup;
    ink_game *game;
    uint64_t seed;
    ink_meld_view dealt;
    int undone; /* moves that can be redone */
    game_aside aside;

    screen_id screen, came_from;
    card_text notice; /* shown, if it has a title, until the player does something else */
    bool quit;

    game_plan plan;           /* of the game in play */
    user_settings settings;   /* the app applies and stores them when they change */
    bool helped;              /* by a hint or an undo */
    const ink_move *solution; /* a line that empties the deal; NULL if none is known */
    size_t solution_length;
    char deal_code[sizeof((game_plan *)0)->code]; /* "" if the deal has none */
    int64_t par;                                  /* for a lone player; 0 until it is known */

    session_state session;
    meld_input meld;
    crossword_input crossword;
    crossword_record record;
    pairs_input pairs;
    menu_state menu;
    review_state review;
    tutorial_state tutorial;

    sound_cue cues[MOST_CUES]; /* for the app to play */
    int cue_count;

    uint64_t now, flourish_start, flourish_end; /* in milliseconds */
    uint64_t alarm;                             /* when to wake the screen; 0 for never */
} play_state;

/* The view of the seat to move. */
const ink_view *play_view(const play_state *play);

/* The same with the polite word list: the view to search for hints. It lasts until the game changes. */
ink_view play_polite_view(const play_state *play);

/* True while tiles are being dealt or it is a bot's turn. The board then takes no move from the player. */
bool play_is_waiting(const play_state *play);

/* Sets the real game aside and shows `game`, which the caller keeps owning; calling it again swaps one borrowed game
 * for another. Until the table is returned no move is saved or counted, no bot plays, and moves, undo, redo and
 * play_return_to_board leave the screen as it is. Returning a table that is not borrowed does nothing. */
void play_borrow_table(play_state *play, ink_game *game, const ink_setup *setup);
void play_return_table(play_state *play);

/* NULL before the first. */
const ink_turn *play_last_turn(const play_state *play);

/* False while waiting, and once the game is over. */
bool play_takes_moves(const play_state *play);

/* The move that a hint suggests; the game then counts as helped. False, with a notice, if there is none. */
bool play_find_hint(play_state *play, ink_choice *choice);

/* "You" and the bot's name, or else "Player 1" and "Player 2". */
const char *play_seat_name(const play_state *play, int seat);

/* Starts the motion of the last turn, unless motion is reduced. */
void play_animate(play_state *play, uint64_t milliseconds);
bool play_is_animating(const play_state *play);

/* Runs from 0 to 1, and is 1 when nothing moves. */
float play_share_animated(const play_state *play);

/* Leaves the current screen and enters another. */
void play_show(play_state *play, screen_id id);

/* Returns to the menu if the screen was entered from there, and else resumes the game. */
void play_go_back(play_state *play);

void play_sound(play_state *play, sound_cue cue);

/* Starts a game, asking first if an unfinished one would be lost. */
void play_start(play_state *play, const game_plan *plan);

/* Goes to the board, or to the prompt that the position calls for. This is the way back from any other screen. */
void play_resume(play_state *play);

/* Drops the selection, the notice and any prompt. */
void play_return_to_board(play_state *play);

/* Replaces the notice. `detail` is made a sentence. */
void play_notify(play_state *play, card_tone tone, const char *title, const char *detail);

/* A notice with the sound of a refusal. The move that is being made stays as it is. */
void play_refuse(play_state *play, const char *title, const char *reason);

/* Plays for whichever seat is to move. False, with a notice, if the move is refused. */
bool play_turn(play_state *play, ink_move move);

/* Each of these does as it says, or leaves a notice that tells why not. */
void play_move(play_state *play, ink_move move);
void play_named_move(play_state *play, const char *name); /* "pass", "shuffle" or "finish" */
void play_undo(play_state *play);
void play_redo(play_state *play);
void play_hint(play_state *play);

#endif
