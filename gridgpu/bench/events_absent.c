/* A build without CUDA has no device case to time. */
#include "events.h"

double gg_bench_device_seconds(gg_bench_work *work, void *argument, int calls)
{
    (void)work, (void)argument, (void)calls;
    return -1;
}

bool gg_bench_queue_copy(void *to, const void *from, size_t bytes)
{
    (void)to, (void)from, (void)bytes;
    return false;
}
