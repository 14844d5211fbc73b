/* The plain code that defines each kernel's answer. Jobs are checked already, and in host memory. */
#ifndef GG_REFERENCE_H
#define GG_REFERENCE_H

#include <gridgpu/gridgpu.h>

void gg_reference_match(const gg_match_job *job, int threads);
uint8_t gg_reference_match_cell(const gg_match_job *job, size_t x, size_t y, size_t z);

#endif
