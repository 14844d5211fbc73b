/* The waveforms, the mixer, and the speaker on SDL's driver that plays into a file. */
#include <SDL.h>
#include <math.h>

#include "sound/mixer.h"
#include "sound/speaker.h"
#include "support.h"

enum { SPAN = 2 * SOUND_RATE };

static float wave[SPAN], other[SPAN];

static void synthesise(sound_id id, int step)
{
    memset(wave, 0, sizeof wave);
    sound_synthesise(id, step, 0, wave, SPAN);
}

static float peak(const float *samples, size_t count)
{
    float most = 0;
    for (size_t i = 0; i < count; i++)
        most = fmaxf(most, fabsf(samples[i]));
    return most;
}

static void every_sound_is_audible_unclipped_and_silent_at_both_ends(void **state)
{
    (void)state;
    for (sound_id id = 0; id < SOUNDS; id++)
        for (int step = 0; step <= HIGHEST_STEP; step++) {
            synthesise(id, step);
            int length = sound_length(id);
            assert_in_range(length, 100 * SAMPLES_PER_MS, SPAN - 1);
            assert_in_range(peak(wave, SPAN) * 100, 15, 70);
            assert_true(peak(wave, 4) < 0.002f);
            assert_true(peak(wave + length - SAMPLES_PER_MS, SAMPLES_PER_MS) < 0.001f);
            assert_true(peak(wave + length, (size_t)(SPAN - length)) == 0);
        }
}

static void picks_climb_a_pentatonic_scale(void **state)
{
    (void)state;
    const int hertz[] = {392, 440, 523, 587, 659, 784};
    for (int step = 0; step < 6; step++) {
        synthesise(SOUND_PICK, step);
        int rises = 0;
        for (int at = 80 * SAMPLES_PER_MS; at < 180 * SAMPLES_PER_MS; at++)
            rises += wave[at - 1] < 0 && wave[at] >= 0;
        assert_in_range(rises * 10, hertz[step] - 10, hertz[step] + 10);
    }
}

static void a_delayed_cue_is_the_same_sound_later(void **state)
{
    (void)state;
    sound_mixer mixer = {.volume = 0.5f};
    assert_true(sound_mixer_add(&mixer, (sound_cue){SOUND_WORD, 2, 250}));
    for (int at = 0; at < SPAN; at += 500)
        sound_mixer_fill(&mixer, other + at, 500);
    assert_int_equal(mixer.count, 0);
    synthesise(SOUND_WORD, 2);
    const int delay = SOUND_RATE / 4;
    for (int at = 0; at < SPAN; at++)
        assert_true(fabsf(other[at] - (at < delay ? 0 : tanhf(wave[at - delay]) / 4)) < 1e-5f);
}

static void a_crowd_of_cues_stays_in_range(void **state)
{
    (void)state;
    sound_mixer mixer = {.volume = 1};
    for (int i = 0; i <= MOST_VOICES; i++)
        assert_int_equal(sound_mixer_add(&mixer, (sound_cue){.id = SOUND_PAIR}), i < MOST_VOICES);
    sound_mixer_fill(&mixer, wave, SPAN);
    assert_in_range(peak(wave, SPAN) * 1000, 900, 1000);
}

static void muting_fades_out_and_refuses_cues(void **state)
{
    (void)state;
    sound_mixer mixer = {.volume = 1};
    sound_mixer_add(&mixer, (sound_cue){.id = SOUND_WIN});
    sound_mixer_fill(&mixer, wave, 1000);
    mixer.volume = 0;
    assert_false(sound_mixer_add(&mixer, (sound_cue){.id = SOUND_WIN}));
    sound_mixer_fill(&mixer, wave, SPAN);
    assert_true(peak(wave, 100) > 0.05f);
    assert_true(peak(wave + 500, SPAN - 500) == 0);
}

static void play_out(sound_speaker *speaker)
{
    sound_speaker_play(speaker, (sound_cue){.id = SOUND_PICK});
    while (sound_speaker_is_busy(speaker))
        SDL_Delay(10);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

static void the_device_is_open_only_around_a_sound(void **state)
{
    (void)state;
    const char *path = test_file("played.raw", "");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    sound_speaker *speaker = sound_speaker_create();
    sound_speaker_set_volume(speaker, 0);
    play_out(speaker);
    assert_int_equal(test_run("test -s %s", path).status, 1);

    sound_speaker_set_volume(speaker, 1);
    play_out(speaker);
    size_t size;
    const float *played = (const void *)test_read(path, &size);
    synthesise(SOUND_PICK, 0);
    assert_true(fabsf(peak(played, size / sizeof *played) - tanhf(peak(wave, SPAN))) < 1e-4f);

    sound_speaker_play(speaker, (sound_cue){.id = SOUND_WIN});
    sound_speaker_destroy(speaker);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

static void with_no_device_cues_are_dropped(void **state)
{
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
    sound_speaker *speaker = sound_speaker_create();
    play_out(speaker);
    sound_speaker_play(speaker, (sound_cue){.id = SOUND_WIN});
    assert_false(sound_speaker_is_busy(speaker));
    sound_speaker_destroy(speaker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_audible_unclipped_and_silent_at_both_ends),
        cmocka_unit_test(picks_climb_a_pentatonic_scale),
        cmocka_unit_test(a_delayed_cue_is_the_same_sound_later),
        cmocka_unit_test(a_crowd_of_cues_stays_in_range),
        cmocka_unit_test(muting_fades_out_and_refuses_cues),
        cmocka_unit_test(the_device_is_open_only_around_a_sound),
        cmocka_unit_test(with_no_device_cues_are_dropped),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
