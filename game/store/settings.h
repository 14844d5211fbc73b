/* What the player has chosen, kept between runs. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include <stdbool.h>

typedef enum { THEME_DARK, THEME_LIGHT, THEME_CONTRAST, THEMES } theme_id;

enum { MOST_VOLUME = 10 };

typedef struct {
    theme_id theme;
    int volume; /* 0 to MOST_VOLUME */
    bool muted, reduced_motion, full_screen;
    bool tutorial_offered;
} user_settings;

#endif
