/* A bot is a callback that chooses a move from what one seat may know. */
#ifndef INK_BOT_H
#define INK_BOT_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Start from zeros. A simulation calls `choose` from several threads at once, and is exact only if the move depends
 * on nothing but the view. */
typedef struct ink_bot {
    const char *name;
    /* Called only when the view has a move. */
    ink_status (*choose)(void *user, const ink_view *view, ink_move *move, ink_error *error);
    void *user;
    /* NULL unless the bot peeks. A simulation calls it once as a game begins, with the game itself, covered tiles too.
     * It gives its verdict and may play moves; `choose` plays the rest. */
    ink_status (*peek)(void *user, ink_game *game, ink_verdict *verdict, ink_error *error);
    uint64_t reserved[8];
} ink_bot;

/* The built-in bots; NULL for an unknown name or past the last. */
const ink_bot *ink_bot_find(const char *name);
const ink_bot *ink_bot_at(size_t index);

/* Lets `bot` play the next turn, with no peek. A stuck game is finished instead, since bots never shuffle. */
ink_status ink_bot_play(const ink_bot *bot, ink_game *game, ink_error *error);

/* The best-scoring move, with a rare word only if there is nothing else, and never a slur. INK_ERROR_MOVE if there is
 * none. */
ink_status ink_view_hint(const ink_view *view, ink_choice *hint, ink_error *error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
