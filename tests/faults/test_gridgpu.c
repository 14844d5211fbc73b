/* gridgpu when memory runs out or CUDA fails. */
#include <string.h>

#include "faults.h"

enum { WIDTH = 100, PITCH = 104, HEIGHT = 20, BYTES = PITCH * HEIGHT };

typedef enum { MATCHES, MEDIAN, FILTER, SAD } kernel;

typedef struct {
    kernel kernel;
    gg_path path;
    gg_memory from, to;
} job;

static gg_backend backend;
static gg_error error;

/* Its rows have gaps, so that they are copied one by one. */
static gg_grid place(gg_context *context, uint8_t *bytes, gg_memory memory)
{
    gg_grid grid = {bytes, WIDTH, HEIGHT, 1, PITCH, BYTES, memory};
    if (memory == GG_MEMORY_DEVICE) {
        SURVIVE(gg_device_alloc(context, BYTES, &grid.data, &error), error);
        SURVIVE(gg_device_copy(context, grid.data, bytes, BYTES, &error), error);
    }
    return grid;
}

static void take_back(gg_context *context, gg_grid grid, uint8_t *bytes)
{
    if (grid.memory == GG_MEMORY_DEVICE) {
        SURVIVE(gg_device_copy(context, bytes, grid.data, BYTES, &error), error);
        gg_device_free(context, grid.data);
    }
    faults_observe(bytes, BYTES);
}

static gg_status match_twice(gg_context *context, gg_path path, gg_grid in, gg_grid out)
{
    in.height = out.height = HEIGHT / 2;
    gg_match_job jobs[] = {{in, out, {.path = path}, path}, {in, out, {GG_TEST_LESS, .path = path}, path}};
    jobs[1].out.data = (uint8_t *)out.data + BYTES / 2;
    return gg_match_many(context, jobs, 2, &error);
}

static gg_status find_pattern(gg_context *context, gg_path path, gg_grid in, gg_grid out)
{
    static const uint8_t CELLS[] = {1, 2, 3, 0, 1, 2};
    gg_grid pattern = gg_grid_host(CELLS, 3, 2, 1);
    in.width = WIDTH / sizeof(uint32_t);
    gg_grid sums = gg_sad_sums(&in, &pattern, out.data, out.memory);
    gg_sad_best best = {0};
    gg_status status = gg_sad(context, &in, &pattern, &sums, &best, &(gg_sad_options){.path = path}, NULL, &error);
    if (status == GG_OK)
        faults_observe(&best, sizeof best);
    return status;
}

static gg_status run_kernel(gg_context *context, const job *work, gg_grid in, gg_grid out)
{
    gg_median_options median = {.radius = 9, .path = work->path};
    gg_filter_options filter = {GG_AXIS_Y, {1, 2, 1}, .distance = 1, .divisor = 4, .path = work->path};
    return work->kernel == MATCHES  ? match_twice(context, work->path, in, out)
           : work->kernel == MEDIAN ? gg_median(context, &in, &out, &median, NULL, &error)
           : work->kernel == FILTER ? gg_filter(context, &in, &out, &filter, NULL, &error)
                                    : find_pattern(context, work->path, in, out);
}

static void run_job(const void *user)
{
    const job *work = user;
    static _Alignas(uint32_t) uint8_t input[BYTES], output[BYTES];
    for (int i = 0; i < BYTES; i++)
        input[i] = (uint8_t)(i * i / 7 % 5);
    memset(output, 0, BYTES);
    gg_context *context;
    SURVIVE(gg_context_create(&(gg_context_options){.backend = backend, .threads = 1}, &context, &error), error);
    gg_grid in = place(context, input, work->from), out = place(context, output, work->to);
    SURVIVE(run_kernel(context, work, in, out), error);
    SURVIVE(gg_context_wait(context, &error), error);
    take_back(context, in, input);
    take_back(context, out, output);
    gg_context_destroy(context);
}

static void kernels_on_host_grids(void **state)
{
    (void)state;
    for (kernel each = MATCHES; each <= SAD; each++)
        faults_sweep(run_job, &(job){each, GG_PATH_TEXTURE, GG_MEMORY_HOST, GG_MEMORY_HOST});
}

static void kernels_on_device_grids(void **state)
{
    (void)state;
    if (backend != GG_BACKEND_CUDA)
        skip();
    faults_sweep(run_job, &(job){MATCHES, GG_PATH_SHARED, GG_MEMORY_DEVICE, GG_MEMORY_HOST});
    faults_sweep(run_job, &(job){MATCHES, GG_PATH_SHARED, GG_MEMORY_HOST, GG_MEMORY_DEVICE});
    faults_sweep(run_job, &(job){MEDIAN, GG_PATH_TEXTURE, GG_MEMORY_DEVICE, GG_MEMORY_DEVICE});
    faults_sweep(run_job, &(job){SAD, GG_PATH_SHARED, GG_MEMORY_DEVICE, GG_MEMORY_DEVICE});
}

int main(int argc, char **argv)
{
    backend = test_backend(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(kernels_on_host_grids),
                                       cmocka_unit_test(kernels_on_device_grids)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
