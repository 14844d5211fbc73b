/* What the player is doing on the board with the keyboard, and what is laid over it. */
#ifndef SCREENS_INPUT_H
#define SCREENS_INPUT_H

#include <stdbool.h>

/* Start from zeros. */
typedef struct {
    int hint_step;
} input_state;

#endif
