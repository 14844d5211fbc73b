/* Adds up the cues that are playing. It knows nothing of devices or threads. */
#ifndef SOUND_MIXER_H
#define SOUND_MIXER_H

#include <stdbool.h>

#include "synth.h"

enum { MOST_VOICES = 32 };

typedef struct {
    sound_cue cue;
    int position; /* in samples; negative during the delay */
} sound_voice;

/* Start from zeros and a volume. */
typedef struct {
    float volume; /* 0 to 1 */
    float gain;   /* follows the volume smoothly, since a jump would click */
    sound_voice voices[MOST_VOICES];
    int count;
} sound_mixer;

/* False if the cue is dropped, because the mixer is muted or full. */
bool sound_mixer_add(sound_mixer *mixer, sound_cue cue);

/* Writes the next samples, each between -1 and 1 however many cues overlap. */
void sound_mixer_fill(sound_mixer *mixer, float *samples, int count);

#endif
