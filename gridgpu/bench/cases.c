#include "bench.h"

static gg_match_job job_for(const gg_grid *in, const gg_grid *out, gg_test test, gg_path path)
{
    gg_match_job job = {.in = *in, .out = *out, .options = gg_match_options_default()};
    job.options.test = test;
    job.options.skip_zero = true;
    job.options.path = path;
    return job;
}

static gg_status equal(gg_context *context, const gg_grid *in, const gg_grid *outs, gg_path path, gg_error *error)
{
    gg_match_job job = job_for(in, outs, GG_TEST_EQUAL, path);
    return gg_match_many(context, &job, 1, error);
}

static gg_status less(gg_context *context, const gg_grid *in, const gg_grid *outs, gg_path path, gg_error *error)
{
    gg_match_job job = job_for(in, outs, GG_TEST_LESS, path);
    return gg_match_many(context, &job, 1, error);
}

/* The two maps that a played turn needs. */
static gg_status turn(gg_context *context, const gg_grid *in, const gg_grid *outs, gg_path path, gg_error *error)
{
    gg_match_job jobs[] = {job_for(in, &outs[0], GG_TEST_EQUAL, path), job_for(in, &outs[1], GG_TEST_LESS, path)};
    return gg_match_many(context, jobs, 2, error);
}

const gg_bench_case gg_bench_cases[] = {
    {"match", equal, GG_BENCH_DEVICE, 1, 16384, 16384, 1, GG_PATH_SHARED},
    {"match-less", less, GG_BENCH_DEVICE, 1, 16384, 16384, 1, GG_PATH_SHARED},
    {"match-texture", equal, GG_BENCH_DEVICE, 1, 16384, 16384, 1, GG_PATH_TEXTURE},
    {"match-unaligned", equal, GG_BENCH_DEVICE, 1, 16383, 16383, 1, GG_PATH_AUTO},
    {"match-boards", equal, GG_BENCH_DEVICE, 1, 8, 8, 4000000, GG_PATH_AUTO},
    {"match-boards-15", equal, GG_BENCH_DEVICE, 1, 15, 15, 1000000, GG_PATH_AUTO},
    {"match-turn", turn, GG_BENCH_HOST, 2, 8, 8, 1, GG_PATH_AUTO},
    {"match-turn-texture", turn, GG_BENCH_HOST, 2, 8, 8, 1, GG_PATH_TEXTURE},
    {"match-host-256", equal, GG_BENCH_HOST, 1, 256, 256, 1, GG_PATH_AUTO},
    {"match-host-1024", equal, GG_BENCH_HOST, 1, 1024, 1024, 1, GG_PATH_AUTO},
    {"match-host-4096", equal, GG_BENCH_HOST, 1, 4096, 4096, 1, GG_PATH_AUTO},
    {"match-host-16384", equal, GG_BENCH_HOST, 1, 16384, 16384, 1, GG_PATH_AUTO},
    {"match-device-256", equal, GG_BENCH_DEVICE, 1, 256, 256, 1, GG_PATH_AUTO},
    {"match-device-1024", equal, GG_BENCH_DEVICE, 1, 1024, 1024, 1, GG_PATH_AUTO},

    {"match", equal, GG_BENCH_ONE_CORE, 1, 16384, 16384, 1, GG_PATH_AUTO},
    {"match-less", less, GG_BENCH_ONE_CORE, 1, 16384, 16384, 1, GG_PATH_AUTO},
    {"match-portable", equal, GG_BENCH_ONE_CORE, 1, 16384, 16384, 1, GG_PATH_PORTABLE},
    {"match-narrow", equal, GG_BENCH_ONE_CORE, 1, 64, 4000000, 1, GG_PATH_AUTO},
    {"match-boards", equal, GG_BENCH_ONE_CORE, 1, 8, 8, 4000000, GG_PATH_AUTO},
    {"match-boards-15", equal, GG_BENCH_ONE_CORE, 1, 15, 15, 1000000, GG_PATH_AUTO},
    {"match-threads", equal, GG_BENCH_THREADS, 1, 16384, 16384, 1, GG_PATH_AUTO},
    {.name = NULL},
};
