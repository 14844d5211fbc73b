/* The game's sounds, which it synthesises. */
#ifndef SOUND_SOUND_H
#define SOUND_SOUND_H

typedef enum {
    SOUND_PICK, /* its step is the tile's place in the word */
    SOUND_WORD,
    SOUND_PAIR,
    SOUND_CASCADE, /* its step is the round */
    SOUND_REFUSED,
    SOUND_UNDO,
    SOUND_SHUFFLE,
    SOUND_WIN,
    SOUND_END,
    SOUNDS
} sound_id;

typedef struct {
    sound_id id;
    int step;  /* raises the pitch */
    int delay; /* in milliseconds */
} sound_cue;

#endif
