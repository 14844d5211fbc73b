/* Stepping through a game that has ended, or through its proven line. */
#ifndef SCREENS_REVIEW_REVIEW_H
#define SCREENS_REVIEW_REVIEW_H

#include <stdbool.h>

/* Start from zeros. */
typedef struct {
    int turn;
} review_state;

#endif
