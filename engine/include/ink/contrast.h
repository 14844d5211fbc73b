/* Two runs on the same deals, compared deal by deal, so that the luck of the deal drops out. */
#ifndef INK_CONTRAST_H
#define INK_CONTRAST_H

#include "tally.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct ink_difference {
    ink_estimate a, b;
    ink_estimate change; /* b less a */
    double p_value;      /* how often chance alone gives a change as large, either way; NaN if a or b is unknown */
} ink_difference;

/* Exact sums of pairs of numbers. */
typedef struct ink_contrast ink_contrast;

/* For `count` pairs from each deal. On failure `*contrast` is NULL. */
ink_status ink_contrast_create(size_t count, ink_contrast **contrast, ink_error *error);
void ink_contrast_destroy(ink_contrast *contrast);

/* Adds one deal: `count` numbers from each run. */
void ink_contrast_add(ink_contrast *contrast, const int64_t *a, const int64_t *b);

ink_difference ink_contrast_difference(const ink_contrast *contrast, size_t index);

/* One item of a measure in one tally. */
typedef struct ink_measured {
    const ink_tally *tally;
    const ink_measure *measure;
    size_t item;
} ink_measured;

/* Games of the same number are paired. */
ink_difference ink_measured_difference(ink_measured a, ink_measured b);

/* Holm's rule for many comparisons at once: count those with a p-value up to the result as real, and the risk of
 * even one false alarm stays within `risk`. Negative if there is none. Sorts `p_values`, none of which may be NaN. */
double ink_holm_threshold(double *p_values, size_t count, double risk);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
