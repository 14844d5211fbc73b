#include "screen.h"

static const screen *const screens[SCREENS] = {
    [SCREEN_PLAY] = &play_screen,
    [SCREEN_STUCK] = &prompt_screen,
    [SCREEN_RESULT] = &prompt_screen,
    [SCREEN_ABANDON] = &prompt_screen,
};

const screen *screen_of(const play_state *play)
{
    return screens[play->screen];
}
