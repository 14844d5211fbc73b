/* The gridgpu command and its file formats. */
#include <stdio.h>
#include <string.h>

#include "support.h"

static const char *backend;

static const char SMALL_PGM[] = "P2\n3 2\n255\n1 1 2\n1 0 2\n";
static const uint8_t SMALL_MAP[] = {GG_E | GG_S, GG_W | GG_SW, GG_S, GG_N | GG_NE, GG_SW | GG_S | GG_SE, GG_N};

static test_result gridgpu(const char *command, const char *in, const char *out)
{
    return test_run("gridgpu %s --backend %s %s %s", command, backend, in, out);
}

static const char *npy_file(const char *header, const void *cells, size_t count)
{
    char bytes[512];
    int size = snprintf(bytes, sizeof bytes, "\x93NUMPY%c%c%c%c%s", 1, 0, (int)strlen(header), 0, header);
    memcpy(bytes + size, cells, count);
    return test_file_bytes("in.npy", bytes, (size_t)size + count);
}

/* Both raw formats end in their cells. */
static void assert_output(const char *command, const char *in, const char *name, const void *cells, size_t count)
{
    const char *out = test_path(name);
    test_result result = gridgpu(command, in, out);
    assert_int_equal(result.status, 0);
    assert_contains(result.err, backend);
    size_t size;
    const char *bytes = test_read(out, &size);
    assert_true(size > count);
    assert_memory_equal(bytes + size - count, cells, count);
}

static void assert_refused(const char *in, const char *cause)
{
    const char *out = test_file("kept.npy", "kept");
    test_result result = gridgpu("match", in, out);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, in);
    assert_contains(result.err, cause);
    assert_string_equal(test_read(out, NULL), "kept");
}

static void every_spelling_of_a_grid_gives_its_map(void **state)
{
    (void)state;
    const char *texts[] = {SMALL_PGM, "P2\r\n# a note\r\n3 2 # size\r\n2\r\n\r\n1\t1 2 1 0 2"};
    for (int i = 0; i < 2; i++)
        assert_output("match", test_file("in.PGM", texts[i]), "out.pgm", SMALL_MAP, 6);
    assert_output("match", test_file_bytes("in.pgm", "P5 3 2 255\n\1\1\2\1\0\2", 17), "out.npy", SMALL_MAP, 6);
    assert_output("match", npy_file("{'descr': '|u1', 'fortran_order': False, 'shape': (2, 3)}", "\1\1\2\1\0\2", 6),
                  "out.npy", SMALL_MAP, 6);
    assert_output("match", npy_file("{'shape': (2L, 3L), 'fortran_order': True, 'descr': '<u1'}", "\1\1\1\0\2\2", 6),
                  "out.npy", SMALL_MAP, 6);
}

static void each_format_reads_what_it_wrote(void **state)
{
    (void)state;
    /* The `greater` map of SMALL_MAP, which holds 80 40 64 over 6 224 2. */
    const uint8_t greater[] = {GG_SE, GG_W | GG_E | GG_S, GG_SW, GG_N | GG_NE | GG_E, 0, GG_NW | GG_N | GG_W};
    const char *names[] = {"map.npy", "map.pgm", "map.png"};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(gridgpu("match", test_file("in.pgm", SMALL_PGM), test_path(names[i])).status, 0);
        assert_output("match --test greater", test_path(names[i]), "out.pgm", greater, 6);
    }
}

static void options_reach_the_kernel_and_slices_stay_apart(void **state)
{
    (void)state;
    const char *in = npy_file("{'descr': '|u1', 'fortran_order': False, 'shape': (2, 1, 2)}", "\7\7\7\0", 4);
    assert_output("match --skip-zero", in, "out.npy", (uint8_t[]){GG_E, GG_W, 0, 0}, 4);
    assert_contains(test_read(test_path("out.npy"), NULL) + 10, "'shape': (2, 1, 2)");
    assert_output("match --border wrap --path texture", in, "out.npy", (uint8_t[]){255, 255, GG_N | GG_S, GG_N | GG_S},
                  4);
    assert_contains(gridgpu("match", in, test_path("out.png")).err, "use .npy");
}

static void bad_files_are_refused_by_name_and_cause(void **state)
{
    (void)state;
    assert_refused(npy_file("{'descr': '<f4', 'fortran_order': False, 'shape': (1, 1)}", "abcd", 4), "float32");
    assert_refused(npy_file("{'descr': '|u1', 'fortran_order': False, 'shape': (4,)}", "abcd", 4), "1-D");
    assert_refused(npy_file("{'descr': '|u1', 'fortran_order': False, 'shape': (9999999, 9999999)}", "a", 1),
                   "truncated");
    assert_refused(test_file("in.pgm", "P6 1 1 255\nabc"), "colour");
    assert_refused(test_file("in.pgm", "P5 1 1 65535\nab"), "16-bit");
    assert_refused(test_file("in.pgm", "P2 1 1 9\n10"), "over the maximum");
    assert_refused(test_file("in.png", SMALL_PGM), "not a PNG");
    assert_refused(test_file("in.txt", SMALL_PGM), "must end in");
    assert_refused(test_path("missing.npy"), "No such file");
}

static void wrong_usage_exits_with_2(void **state)
{
    (void)state;
    const char *commands[] = {"",
                              "blur a.npy b.npy",
                              "match a.npy",
                              "match --test same a.npy b.npy",
                              "match --colour a.npy b.npy",
                              "bench --backend cpu --only nothing"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        assert_int_equal(test_run("gridgpu %s", commands[i]).status, 2);
}

static void explicit_cuda_without_a_gpu_is_an_error(void **state)
{
    (void)state;
    const char *in = test_file("in.pgm", SMALL_PGM), *out = test_path("out.pgm");
    assert_int_equal(test_run("CUDA_VISIBLE_DEVICES= gridgpu match --backend cuda %s %s", in, out).status, 1);
    assert_contains(test_run("CUDA_VISIBLE_DEVICES= gridgpu match %s %s", in, out).err, "back end cpu");
}

int main(int argc, char **argv)
{
    backend = gg_backend_name(test_backend(argc, argv));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_a_grid_gives_its_map),
        cmocka_unit_test(each_format_reads_what_it_wrote),
        cmocka_unit_test(options_reach_the_kernel_and_slices_stay_apart),
        cmocka_unit_test(bad_files_are_refused_by_name_and_cause),
        cmocka_unit_test(wrong_usage_exits_with_2),
        cmocka_unit_test(explicit_cuda_without_a_gpu_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
