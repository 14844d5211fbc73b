/* The main menu and its pages. */
#ifndef SCREENS_MENU_MENU_H
#define SCREENS_MENU_MENU_H

#include <stdbool.h>

/* Start from zeros. */
typedef struct {
    int page;
} menu_state;

#endif
