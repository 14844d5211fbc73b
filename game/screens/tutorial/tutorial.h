/* The lessons. */
#ifndef SCREENS_TUTORIAL_TUTORIAL_H
#define SCREENS_TUTORIAL_TUTORIAL_H

#include "lessons.h"

/* Start from zeros. */
typedef struct {
    int lesson;
    ink_rules *rules; /* the default ones, on the lesson's board */
    ink_words *words;
    ink_setup setup;
    ink_game *game;
    ink_turn goal; /* the move to make */
} tutorial_state;

#endif
