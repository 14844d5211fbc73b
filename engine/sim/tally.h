/* Filling a tally. */
#ifndef INK_SIM_TALLY_H
#define INK_SIM_TALLY_H

#include <ink/tally.h>

#include "core/random.h"

/* A game's counters go to group `number % INK_GROUPS`. The spread between groups gives a measure its interval, with
 * no sum of squares to keep for each counter. */
enum { INK_GROUPS = 32 };

__extension__ typedef __int128 ink_wide;

/* Start from zeros. */
typedef struct {
    uint64_t count;
    ink_wide sum, squares;
} ink_moments;

static inline void ink_moments_add(ink_moments *moments, int64_t value)
{
    moments->count++;
    moments->sum += value;
    moments->squares += (ink_wide)value * value;
}

ink_estimate ink_moments_estimate(const ink_moments *moments);

/* The 97.5% point of Student's t. */
double ink_student_t(uint64_t freedom);

/* An item of a measure, and how far each group's games pull it. */
typedef struct {
    double mean, base;
    uint64_t groups; /* that hold a game */
    double errors[INK_GROUPS];
} ink_ratio;

ink_ratio ink_tally_ratio(const ink_tally *tally, const ink_measure *measure, size_t item);
ink_estimate ink_ratio_estimate(const ink_ratio *ratio);

/* A game's trail starts at 0. */
GG_INLINE uint64_t ink_trail_add(uint64_t trail, int64_t points)
{
    return (trail + (uint64_t)points + 1) * 0x9e3779b97f4a7c15ULL;
}

/* NULL if memory runs out; release it with free. */
ink_tally *ink_tally_create(int seats, size_t counter_count);

void ink_tally_add_games(ink_tally *tally, const ink_sim_game *games, size_t count);

void ink_tally_add_unproven(ink_tally *tally, uint64_t count);
void ink_tally_add_verdicts(ink_tally *tally, uint64_t solvable, uint64_t unsolvable);

/* `counters` holds the family's counters for each of the groups. */
void ink_tally_add_counters(ink_tally *tally, const uint64_t *counters);

#endif
