/* Every sound is a few strikes on wooden bars and blocks, worked out as it plays. */
#ifndef SOUND_SYNTH_H
#define SOUND_SYNTH_H

#include "sound.h"

enum { SOUND_RATE = 48000, SAMPLES_PER_MS = SOUND_RATE / 1000 };

/* Higher steps sound like this one. */
enum { HIGHEST_STEP = 10 };

/* In samples. */
int sound_length(sound_id id);

/* Adds `count` samples of a sound, from sample `first` on, to `samples`. It is silent before 0 and past its length. */
void sound_synthesise(sound_id id, int step, int first, float *samples, int count);

#endif
