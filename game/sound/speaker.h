/* Plays cues. A thread of its own opens the audio device for the first one and closes it after a short silence, so no
 * call waits for the device and an idle game does no work. With no device, cues are dropped. */
#ifndef SOUND_SPEAKER_H
#define SOUND_SPEAKER_H

#include <stdbool.h>

#include "sound.h"

typedef struct sound_speaker sound_speaker;

/* NULL if that fails, which the calls below take for a speaker that stays silent. */
sound_speaker *sound_speaker_create(void);

/* Call it before SDL_Quit. */
void sound_speaker_destroy(sound_speaker *speaker);

/* From 0, which mutes and leaves the device alone, to 1, where it starts. It also applies to what is playing. */
void sound_speaker_set_volume(sound_speaker *speaker, float volume);

void sound_speaker_play(sound_speaker *speaker, sound_cue cue);

/* Whether it has a cue to play or still holds the device. */
bool sound_speaker_is_busy(sound_speaker *speaker);

#endif
