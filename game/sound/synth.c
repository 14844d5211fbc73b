#include "synth.h"

#include <math.h>

enum { PARTIALS = 3, MOST_STRIKES = 9, ATTACK_SAMPLES = 2 * SAMPLES_PER_MS };

typedef struct {
    float ratio, level; /* to the pitch and the level of the strike */
    float damping;      /* it dies away by e to this power over the strike */
} partial;

/* A marimba's bar is carved to ring at 1, 4 and about 10 times its pitch. A plain block's partials are out of tune. */
static const partial BAR[PARTIALS] = {{1, 0.78f, 4}, {4, 0.18f, 14}, {9.2f, 0.04f, 40}};
static const partial BLOCK[PARTIALS] = {{1, 0.62f, 5}, {1.58f, 0.24f, 8}, {2.76f, 0.14f, 12}};

typedef struct {
    const partial *body; /* NULL after the last strike */
    int start, length;   /* in milliseconds */
    int note;            /* of the pentatonic scale: 0 is middle C, and 5 the C above */
    float level;
} strike;

static const strike SCORES[SOUNDS][MOST_STRIKES + 1] = {
    [SOUND_PICK] = {{BLOCK, 0, 35, 7, 0.10f}, {BAR, 0, 200, 3, 0.26f}},
    [SOUND_WORD] = {{BAR, 0, 320, 5, 0.30f}, {BAR, 65, 340, 7, 0.30f}, {BAR, 130, 520, 8, 0.34f}},
    [SOUND_PAIR] = {{BLOCK, 0, 60, 8, 0.24f}, {BLOCK, 85, 60, 8, 0.18f}, {BAR, 85, 340, 8, 0.28f}},
    [SOUND_CASCADE] = {{BAR, 0, 240, 8, 0.22f}, {BAR, 45, 240, 6, 0.22f}, {BAR, 90, 460, 10, 0.30f}},
    [SOUND_REFUSED] = {{BLOCK, 0, 130, 0, 0.36f}, {BLOCK, 110, 190, -2, 0.40f}},
    [SOUND_UNDO] = {{BAR, 0, 170, 4, 0.26f}, {BAR, 75, 260, 2, 0.26f}},
    [SOUND_SHUFFLE] = {{BLOCK, 0, 50, 8, 0.16f},
                       {BLOCK, 48, 50, 11, 0.22f},
                       {BLOCK, 82, 50, 7, 0.26f},
                       {BLOCK, 135, 50, 10, 0.30f},
                       {BLOCK, 168, 50, 6, 0.26f},
                       {BLOCK, 224, 50, 12, 0.24f},
                       {BLOCK, 262, 50, 9, 0.22f},
                       {BLOCK, 330, 50, 7, 0.18f},
                       {BLOCK, 410, 80, 5, 0.22f}},
    [SOUND_WIN] = {{BAR, 0, 380, 3, 0.32f},
                   {BAR, 110, 380, 5, 0.32f},
                   {BAR, 220, 380, 7, 0.32f},
                   {BAR, 330, 460, 8, 0.34f},
                   {BAR, 550, 300, 7, 0.28f},
                   {BAR, 660, 1100, 10, 0.26f},
                   {BAR, 675, 1100, 8, 0.16f},
                   {BAR, 690, 1100, 0, 0.20f}},
    [SOUND_END] = {{BAR, 0, 480, 3, 0.30f},
                   {BAR, 190, 480, 2, 0.28f},
                   {BAR, 380, 900, 0, 0.30f},
                   {BAR, 395, 900, -2, 0.16f}},
};

/* In hertz. */
static double pitch_of(int note)
{
    static const int SEMITONES[] = {0, 2, 4, 7, 9};
    int degree = (note % 5 + 5) % 5, octave = (note - degree) / 5;
    return 261.63 * exp2(octave + SEMITONES[degree] / 12.0);
}

int sound_length(sound_id id)
{
    int end = 0;
    for (const strike *hit = SCORES[id]; hit->body; hit++)
        end = hit->start + hit->length > end ? hit->start + hit->length : end;
    return end * SAMPLES_PER_MS;
}

/* `first` counts from the strike's own start. The envelope is 0 at both ends, so that neither clicks. */
static void add_partial(const strike *hit, const partial *part, double pitch, int first, float *samples, int count)
{
    double cycles = pitch * part->ratio / SOUND_RATE;
    /* Higher partials are shrill, and past half the rate they would fold back as other notes. */
    if (cycles > 0.25)
        return;
    int length = hit->length * SAMPLES_PER_MS;
    for (int at = first > 0 ? first : 0; at < first + count && at < length; at++) {
        float age = (float)at / (float)length, rise = fminf((float)at / ATTACK_SAMPLES, 1);
        float envelope = rise * rise * (3 - 2 * rise) * expf(-part->damping * age) * (1 - age * age);
        samples[at - first] += hit->level * part->level * envelope * (float)sin(2 * M_PI * cycles * at);
    }
}

void sound_synthesise(sound_id id, int step, int first, float *samples, int count)
{
    step = step < 0 ? 0 : step > HIGHEST_STEP ? HIGHEST_STEP : step;
    for (const strike *hit = SCORES[id]; hit->body; hit++)
        for (const partial *part = hit->body; part < hit->body + PARTIALS; part++)
            add_partial(hit, part, pitch_of(hit->note + step), first - hit->start * SAMPLES_PER_MS, samples, count);
}
