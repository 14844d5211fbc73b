#include "speaker.h"

#include <SDL.h>

#include "mixer.h"

/* The device stays open for a while after a sound, since the next tile is seldom far behind. */
enum { BUFFER_SAMPLES = 512, LINGER_MS = 2000 };

struct sound_speaker {
    SDL_Thread *thread;
    SDL_mutex *mutex; /* guards all below */
    SDL_cond *change;
    sound_mixer mixer;
    bool open, no_device, quit;
};

static void fill_buffer(void *user, Uint8 *bytes, int size)
{
    sound_speaker *speaker = user;
    SDL_LockMutex(speaker->mutex);
    sound_mixer_fill(&speaker->mixer, (float *)bytes, size / (int)sizeof(float));
    SDL_UnlockMutex(speaker->mutex);
}

static SDL_AudioDeviceID open_device(sound_speaker *speaker)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return 0;
    SDL_AudioSpec wanted = {.freq = SOUND_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = BUFFER_SAMPLES,
                            .callback = fill_buffer,
                            .userdata = speaker};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device)
        SDL_PauseAudioDevice(device, 0);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return device;
}

/* Pausing would not do: SDL goes on feeding a paused device, and polls for new ones until audio is shut down. */
static void close_device(SDL_AudioDeviceID device)
{
    SDL_CloseAudioDevice(device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

/* Comes and goes with the mutex held, but drops it around the device's calls, which wait for fill_buffer. */
static void play_until_silent(sound_speaker *speaker)
{
    speaker->open = true;
    SDL_UnlockMutex(speaker->mutex);
    SDL_AudioDeviceID device = open_device(speaker);
    SDL_LockMutex(speaker->mutex);
    if (device) {
        while (!speaker->quit) {
            bool undisturbed = SDL_CondWaitTimeout(speaker->change, speaker->mutex, LINGER_MS) != 0;
            if (undisturbed && (!speaker->mixer.count || SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_STOPPED))
                break;
        }
        speaker->mixer.count = 0;
        SDL_UnlockMutex(speaker->mutex);
        close_device(device);
        SDL_LockMutex(speaker->mutex);
    } else {
        speaker->mixer.count = 0;
        speaker->no_device = true;
    }
    speaker->open = false;
}

static int serve(void *user)
{
    sound_speaker *speaker = user;
    SDL_LockMutex(speaker->mutex);
    while (!speaker->quit) {
        if (speaker->mixer.count)
            play_until_silent(speaker);
        else
            SDL_CondWait(speaker->change, speaker->mutex);
    }
    SDL_UnlockMutex(speaker->mutex);
    return 0;
}

sound_speaker *sound_speaker_create(void)
{
    sound_speaker *speaker = SDL_calloc(1, sizeof *speaker);
    if (!speaker)
        return NULL;
    speaker->mixer.volume = 1;
    speaker->mutex = SDL_CreateMutex();
    speaker->change = SDL_CreateCond();
    if (speaker->mutex && speaker->change)
        speaker->thread = SDL_CreateThread(serve, "sound", speaker);
    if (speaker->thread)
        return speaker;
    sound_speaker_destroy(speaker);
    return NULL;
}

void sound_speaker_destroy(sound_speaker *speaker)
{
    if (!speaker)
        return;
    if (speaker->thread) {
        SDL_LockMutex(speaker->mutex);
        speaker->quit = true;
        SDL_CondSignal(speaker->change);
        SDL_UnlockMutex(speaker->mutex);
        SDL_WaitThread(speaker->thread, NULL);
    }
    SDL_DestroyCond(speaker->change);
    SDL_DestroyMutex(speaker->mutex);
    SDL_free(speaker);
}

void sound_speaker_set_volume(sound_speaker *speaker, float volume)
{
    if (!speaker)
        return;
    volume = SDL_clamp(volume, 0, 1);
    SDL_LockMutex(speaker->mutex);
    /* A player who reaches for the volume may have plugged something in. */
    if (volume != speaker->mixer.volume)
        speaker->no_device = false;
    speaker->mixer.volume = volume;
    SDL_UnlockMutex(speaker->mutex);
}

void sound_speaker_play(sound_speaker *speaker, sound_cue cue)
{
    if (!speaker)
        return;
    SDL_LockMutex(speaker->mutex);
    if (!speaker->no_device && sound_mixer_add(&speaker->mixer, cue))
        SDL_CondSignal(speaker->change);
    SDL_UnlockMutex(speaker->mutex);
}

bool sound_speaker_is_busy(sound_speaker *speaker)
{
    if (!speaker)
        return false;
    SDL_LockMutex(speaker->mutex);
    bool busy = speaker->open || speaker->mixer.count;
    SDL_UnlockMutex(speaker->mutex);
    return busy;
}
