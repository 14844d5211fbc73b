/* The plain code that defines each kernel's answer. Jobs are checked already, and in host memory. */
#ifndef GG_REFERENCE_H
#define GG_REFERENCE_H

#include "../jobs.h"

void gg_reference_match(const gg_match_job *job, int threads);
uint8_t gg_reference_match_cell(const gg_match_job *job, size_t x, size_t y, size_t z);
void gg_reference_median(const gg_median_job *job, int threads);
void gg_reference_filter(const gg_filter_job *job, int threads);
void gg_reference_sad(const gg_sad_job *job, int threads);

#endif
