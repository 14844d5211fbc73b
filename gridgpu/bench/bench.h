/* The benchmark. A case names a kernel, a shape and a baseline; the harness makes the data, checks the kernel's
 * result against the reference, and only then times both. */
#ifndef GG_BENCH_H
#define GG_BENCH_H

#include <gridgpu/gridgpu.h>

enum { GG_BENCH_MAX_OUTPUTS = 2 };

/* Runs a kernel from `in` into the case's outputs. */
typedef gg_status gg_bench_kernel(gg_context *context, const gg_grid *in, const gg_grid *outs, gg_path path,
                                  gg_error *error);

typedef enum {
    GG_BENCH_DEVICE,   /* device memory, against a device copy */
    GG_BENCH_HOST,     /* the GPU from host memory to host memory, against all CPU threads */
    GG_BENCH_ONE_CORE, /* against memcpy */
    GG_BENCH_THREADS,  /* all CPU threads, against one */
} gg_bench_setting;

typedef struct {
    const char *name;
    gg_bench_kernel *kernel;
    gg_bench_setting setting;
    int outputs;
    size_t width, height, depth;
    gg_path path;
} gg_bench_case;

/* Ends with a case whose name is NULL. */
extern const gg_bench_case gg_bench_cases[];

typedef struct {
    const char *baseline;
    double seconds, baseline_seconds; /* for one call; medians */
} gg_bench_result;

gg_backend gg_bench_backend(const gg_bench_case *item);

/* `context` is of the case's back end. A result unlike the reference's is a failure. */
bool gg_bench_measure(gg_context *context, const gg_bench_case *item, gg_bench_result *result, gg_error *error);

#endif
