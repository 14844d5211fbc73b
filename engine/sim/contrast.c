#include <ink/contrast.h>
#include <math.h>
#include <stdlib.h>

#include "core/error.h"
#include "sim/tally.h"

typedef struct {
    ink_moments a, b, change;
    uint64_t unequal;
} pair_sums;

struct ink_contrast {
    size_t count;
    pair_sums pairs[];
};

ink_status ink_contrast_create(size_t count, ink_contrast **contrast, ink_error *error)
{
    *contrast =
        count < SIZE_MAX / 2 / sizeof(pair_sums) ? calloc(1, sizeof **contrast + count * sizeof(pair_sums)) : NULL;
    if (!*contrast)
        return ink_fail_memory(error);
    (*contrast)->count = count;
    return INK_OK;
}

void ink_contrast_destroy(ink_contrast *contrast)
{
    free(contrast);
}

void ink_contrast_add(ink_contrast *contrast, const int64_t *a, const int64_t *b)
{
    for (size_t i = 0; i < contrast->count; i++) {
        pair_sums *sums = &contrast->pairs[i];
        ink_moments_add(&sums->a, a[i]);
        ink_moments_add(&sums->b, b[i]);
        ink_moments_add(&sums->change, b[i] - a[i]);
        sums->unequal += a[i] != b[i];
    }
}

/* Both tails of Student's t: the finite series in cos² of atan(t / √freedom), or the normal curve where they agree. */
static double student_tails(double t, uint64_t freedom)
{
    if (freedom > 10000)
        return erfc(t / M_SQRT2);
    double angle = atan(t / sqrt((double)freedom)), cosine = cos(angle), sum = 0;
    bool odd = freedom % 2;
    double term = odd ? cosine : 1;
    for (uint64_t k = odd ? 3 : 2; k <= freedom; k += 2) {
        sum += term;
        term *= cosine * cosine * (double)(k - 1) / (double)k;
    }
    return fmax(0, 1 - (odd ? M_2_PI * (angle + sin(angle) * sum) : sin(angle) * sum));
}

/* A few unequal pairs may all lean one way by chance, however alike they are, which the t test overlooks. */
static double p_value_of(ink_estimate change, uint64_t samples, uint64_t unequal)
{
    if (isnan(change.mean))
        return NAN;
    if (change.mean == 0 || samples < 2)
        return 1;
    double t = fabs(change.mean) / change.margin * ink_student_t(samples - 1);
    return fmin(1, fmax(student_tails(t, samples - 1), exp2(1 - (double)unequal)));
}

ink_difference ink_contrast_difference(const ink_contrast *contrast, size_t index)
{
    const pair_sums *sums = &contrast->pairs[index];
    ink_estimate change = ink_moments_estimate(&sums->change);
    return (ink_difference){ink_moments_estimate(&sums->a), ink_moments_estimate(&sums->b), change,
                            p_value_of(change, sums->change.count, sums->unequal)};
}

ink_difference ink_measured_difference(ink_measured a, ink_measured b)
{
    ink_ratio from = ink_tally_ratio(a.tally, a.measure, a.item), change = ink_tally_ratio(b.tally, b.measure, b.item);
    change.mean -= from.mean;
    change.groups = change.groups < from.groups ? change.groups : from.groups;
    for (int group = 0; group < INK_GROUPS; group++)
        change.errors[group] -= from.errors[group];
    ink_estimate estimate = ink_ratio_estimate(&change);
    return (ink_difference){ink_tally_measure(a.tally, a.measure, a.item),
                            ink_tally_measure(b.tally, b.measure, b.item), estimate,
                            p_value_of(estimate, change.groups, change.groups)};
}

static int ascending(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double ink_holm_threshold(double *p_values, size_t count, double risk)
{
    qsort(p_values, count, sizeof *p_values, ascending);
    double threshold = -1;
    for (size_t i = 0; i < count && p_values[i] <= risk / (double)(count - i); i++)
        threshold = p_values[i];
    return threshold;
}
