/* What the tutorial teaches: for each lesson a tiny board of fixed letters, the move to make, and what to say. */
#ifndef SCREENS_TUTORIAL_LESSONS_H
#define SCREENS_TUTORIAL_LESSONS_H

#include <ink/ink.h>

enum { LESSONS = 6, LESSON_TEXT_BYTES = 400 };

typedef struct {
    const char *title;
    const char *board; /* a board file's text */
    const char *move;  /* in writing */
    const char *task;
    const char *reminder;    /* after another move */
    const char *finish_task; /* if not NULL, the player then has to finish the game */

    /* Adds what came of the lesson to `text`, which has LESSON_TEXT_BYTES. */
    void (*explain)(const ink_rules *rules, const ink_turn *turn, const ink_outcome *outcome, char *text);
} lesson;

extern const lesson lessons[LESSONS];

/* The everyday words that those boards hold, as a word list's text. */
extern const char lesson_words[];

#endif
