#include "mixer.h"

#include <math.h>
#include <string.h>

enum { LONGEST_DELAY_MS = 60000, FADE_SAMPLES = SOUND_RATE / 100 };

/* The square makes equal steps of volume sound about equal. */
static float wanted_gain(const sound_mixer *mixer)
{
    return mixer->volume * mixer->volume;
}

bool sound_mixer_add(sound_mixer *mixer, sound_cue cue)
{
    if (mixer->volume <= 0 || mixer->count == MOST_VOICES || cue.delay > LONGEST_DELAY_MS)
        return false;
    if (!mixer->count)
        mixer->gain = wanted_gain(mixer);
    mixer->voices[mixer->count++] = (sound_voice){cue, cue.delay > 0 ? -cue.delay * SAMPLES_PER_MS : 0};
    return true;
}

void sound_mixer_fill(sound_mixer *mixer, float *samples, int count)
{
    memset(samples, 0, (size_t)count * sizeof *samples);
    if (!mixer->count)
        return;
    int playing = 0;
    for (int i = 0; i < mixer->count; i++) {
        sound_voice voice = mixer->voices[i];
        sound_synthesise(voice.cue.id, voice.cue.step, voice.position, samples, count);
        voice.position += count;
        if (voice.position < sound_length(voice.cue.id))
            mixer->voices[playing++] = voice;
    }
    mixer->count = playing;
    const float most_change = 1.0f / FADE_SAMPLES;
    for (int i = 0; i < count; i++) {
        mixer->gain += fmaxf(-most_change, fminf(wanted_gain(mixer) - mixer->gain, most_change));
        samples[i] = tanhf(samples[i]) * mixer->gain;
    }
}
