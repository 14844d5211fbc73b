/* What the benchmark needs from CUDA itself, on the default stream. */
#ifndef GG_BENCH_EVENTS_H
#define GG_BENCH_EVENTS_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef bool gg_bench_work(void *argument);

/* The time between events before and after `calls` calls; negative on failure. */
double gg_bench_device_seconds(gg_bench_work *work, void *argument, int calls);

bool gg_bench_queue_copy(void *to, const void *from, size_t bytes);

#ifdef __cplusplus
}
#endif

#endif
