/* What the window needs to know of a family of rules. Another one takes a row of the table in family.c. */
#ifndef SCREENS_FAMILY_H
#define SCREENS_FAMILY_H

#include <ink/family.h>

#include "screen.h"

/* A row of the Controls page. A list of them ends with zeros. */
typedef struct {
    const char *aim;
    const char *means; /* NULL makes the aim a heading */
} control_row;

/* How a family shows the line that empties a deal. */
typedef struct {
    void (*pick)(play_state *play, const ink_move *move); /* lights the move, as if the player were making it */
    card_text (*card)(const play_state *play);            /* tells the lit move, or else the last turn */
    void (*draw)(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit, const card_text *card,
                 const ui_buttons *buttons);
} line_player;

typedef struct {
    const ink_family *rules;
    const screen *screen; /* the board and its panel; prompts are drawn over it */
    play_mode usual_mode; /* where nobody chose one, or the rules cannot seat the one chosen */
    const char *par_bot;  /* sets a lone player's par; NULL for no par */
    bool has_strong_bots; /* careful and expert can play it */
    bool has_lessons;     /* the welcome and the review are offered */

    const control_row *board_controls, *shortcuts; /* the page has room for 14 and for 4 */
    const line_player *solution;                   /* NULL if its deals come with no line */

    /* The position has changed, or the player has cancelled: drops the move that was being made. */
    void (*refresh)(play_state *play);
    /* Whether Esc has something to drop before it opens the menu. */
    bool (*is_making_move)(const play_state *play);
    /* The player asks for a hint, and the game is not over. */
    void (*hint)(play_state *play);
    /* Fills the dialog of an ended game. For two seats it comes with its title and a named row for each. */
    void (*tell_result)(const ink_rules *rules, const ink_outcome *outcome, ui_dialog *dialog);

    /* The rest are optional. */
    void (*note_deal)(play_state *play);   /* a game is put on the table, and stands at its deal */
    void (*before_turn)(play_state *play); /* a move is about to be tried */
    void (*show_turn)(play_state *play);   /* starts the motion and the sounds of the last turn */
    bool (*can_shuffle)(const play_state *play);
} window_family;

/* NULL if the window cannot show these rules. */
const window_family *family_for(const ink_rules *rules);

/* Of the game on the table. */
const window_family *family_of(const play_state *play);

extern const window_family meld_window, crossword_window, pairs_window;

#endif
