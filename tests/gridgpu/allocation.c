/* The linker's --wrap sends the library's allocations through the counters here. */
#include "harness.h"

static gg_backend backend;
static int allocations;

#define COUNTED(type, name, parameters, arguments)                                                                     \
    type real_##name parameters __asm__("__real_" #name);                                                              \
    type counted_##name parameters __asm__("__wrap_" #name);                                                           \
    type counted_##name parameters                                                                                     \
    {                                                                                                                  \
        allocations++;                                                                                                 \
        return real_##name arguments;                                                                                  \
    }

COUNTED(void *, malloc, (size_t size), (size))
COUNTED(void *, calloc, (size_t count, size_t size), (count, size))
#ifdef TEST_HAVE_CUDA
COUNTED(int, cudaMalloc, (void *memory, size_t size), (memory, size))
COUNTED(int, cudaHostAlloc, (void *memory, size_t size, unsigned flags), (memory, size, flags))
COUNTED(int, cudaEventCreateWithFlags, (void *event, unsigned flags), (event, flags))
COUNTED(int, cudaCreateTextureObject, (void *object, void *resource, void *sampling, void *view),
        (object, resource, sampling, view))
#endif

static void expect_no_allocation(gg_context *context, test_shape shape, gg_memory memory, gg_path path)
{
    test_buffer in = test_buffer_create(context, shape, (test_layout){.memory = memory}, 1);
    test_buffer out = test_buffer_create(context, shape, (test_layout){.memory = memory}, 2);
    gg_match_options options = test_variant(0, path);
    assert_int_equal(gg_match(context, &in.grid, &out.grid, &options, NULL, NULL), GG_OK);
    int warm = allocations;
    for (int i = 0; i < 3; i++)
        assert_int_equal(gg_match(context, &in.grid, &out.grid, &options, NULL, NULL), GG_OK);
    assert_int_equal(allocations, warm);
    assert_true(test_buffer_holds_match(&out, &in, options));
    test_buffer_destroy(&in);
    test_buffer_destroy(&out);
}

static void a_warm_call_allocates_nothing(void **state)
{
    (void)state;
    int before = allocations;
    gg_context *context = test_context(backend, 0);
    assert_true(allocations > before);
    const test_shape shapes[] = {{16, 16, 1}, {8, 8, 100}, {1001, 600, 1}};
    gg_memory last = backend == GG_BACKEND_CUDA ? GG_MEMORY_DEVICE : GG_MEMORY_HOST;
    for (gg_memory memory = GG_MEMORY_HOST; memory <= last; memory++)
        for (size_t i = 0; i < COUNT_OF(shapes); i++) {
            expect_no_allocation(context, shapes[i], memory, GG_PATH_AUTO);
            expect_no_allocation(context, shapes[i], memory, GG_PATH_TEXTURE);
        }
    gg_context_destroy(context);
}

int main(int argc, char **argv)
{
    backend = test_backend(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_warm_call_allocates_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
