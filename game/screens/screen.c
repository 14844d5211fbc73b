#include "screen.h"

static const screen *const screens[SCREENS] = {
    [SCREEN_PLAY] = &play_screen,      [SCREEN_STUCK] = &prompt_screen,   [SCREEN_RESULT] = &prompt_screen,
    [SCREEN_ABANDON] = &prompt_screen, [SCREEN_MENU] = &menu_screen,      [SCREEN_WELCOME] = &prompt_screen,
    [SCREEN_NEWS] = &prompt_screen,    [SCREEN_UNSAVED] = &prompt_screen, [SCREEN_DEALING] = &dealing_screen,
};

const screen *screen_of(const play_state *play)
{
    return screens[play->screen] ? screens[play->screen] : &play_screen;
}

void play_show(play_state *play, screen_id id)
{
    if (screen_of(play)->leave)
        screen_of(play)->leave(play);
    play->screen = id;
    if (screen_of(play)->enter)
        screen_of(play)->enter(play);
}
