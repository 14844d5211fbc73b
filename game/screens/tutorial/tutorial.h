/* The lessons. */
#ifndef SCREENS_TUTORIAL_TUTORIAL_H
#define SCREENS_TUTORIAL_TUTORIAL_H

#include <stdbool.h>

/* Start from zeros. */
typedef struct {
    int lesson;
} tutorial_state;

#endif
