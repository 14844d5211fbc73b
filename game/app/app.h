/* The game as a whole: SDL events go in, frames come out. */
#ifndef APP_APP_H
#define APP_APP_H

#include "screens/screen.h"
#include "window.h"

typedef struct {
    app_window window;
    play_state play;
    command_id lit, pressed; /* the buttons under the pointer now and when it went down */
    bool focused;            /* the keyboard chose `lit`, so Enter and Space press it */
    bool stale;              /* the window needs drawing again */
} app_state;

/* Deals a game and opens its window. `setup` is borrowed, and its grids must be set. Close `app` also after a
 * failure. */
ink_status app_open(app_state *app, const ink_setup *setup, uint64_t seed, bool unseen, ink_error *error);
void app_close(app_state *app);

window_layout app_layout(const app_state *app);

/* Acts on the events that are waiting. */
void app_take_events(app_state *app);

/* Draws a frame without presenting it. */
void app_draw(app_state *app);

/* Plays until the player quits, and sleeps while nothing moves. */
void app_run(app_state *app);

#endif
