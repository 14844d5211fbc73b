/* Pictures come out of the gridgpu command looking as they went in, as libpng shows them. */
#include <png.h>
#include <string.h>

#include "support.h"

enum { WIDTH = 3, HEIGHT = 2, PIXELS = WIDTH * HEIGHT };

typedef struct {
    int type, bits;
    bool has_clear, is_interlaced; /* the first makes sample 1 transparent */
    double gamma;
    bool is_animated;
} png_kind;

/* Every sample is its own number, as far as the bits go. */
static const char *png_file(png_kind kind)
{
    const char *path = test_path("in.png");
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kind.bits, kind.type, kind.is_interlaced, 0, 0);
    if (kind.type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, (png_color[]){{200, 0, 9}, {1, 99, 3}, {40, 50, 255}, {7, 7, 7}}, 4);
    if (kind.has_clear)
        png_set_tRNS(png, info, (png_byte[]){255, 1}, 2, &(png_color_16){.gray = 1, .red = 0, .green = 1, .blue = 2});
    if (kind.gamma > 0)
        png_set_gAMA(png, info, kind.gamma);
    png_unknown_chunk two_frames = {"acTL", (png_byte[8]){[3] = 2}, 8, PNG_HAVE_IHDR};
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, NULL, 0);
    png_set_unknown_chunks(png, info, &two_frames, kind.is_animated);
    png_byte samples[8 * PIXELS];
    for (size_t i = 0; i < sizeof samples; i++)
        samples[i] = (png_byte)(i % (1u << kind.bits));
    png_set_rows(png, info, (png_bytep[]){samples, samples + (size_t)WIDTH * png_get_channels(png, info)});
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return path;
}

static void show(const char *path, uint8_t rgba[4 * PIXELS])
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    assert_true(image.width == WIDTH && image.height == HEIGHT);
    image.format = PNG_FORMAT_RGBA;
    assert_true(png_image_finish_read(&image, NULL, rgba, 0, NULL));
}

/* Returns what the command said. */
static const char *run(const char *command, const char *in, const char *out_name)
{
    test_result result = test_run("gridgpu %s %s %s", command, in, test_path(out_name));
    assert_int_equal(result.status, 0);
    return result.err;
}

#define assert_file(name, bytes) assert_file_holds(name, bytes, sizeof(bytes) - 1)

static void assert_file_holds(const char *name, const char *bytes, size_t count)
{
    size_t size;
    const char *held = test_read(test_path(name), &size);
    assert_int_equal(size, count);
    assert_memory_equal(held, bytes, count);
}

static void every_kind_of_png_looks_the_same(void **state)
{
    (void)state;
    const int kinds[][2] = {{PNG_COLOR_TYPE_GRAY, 1}, {PNG_COLOR_TYPE_GRAY, 2}, {PNG_COLOR_TYPE_GRAY, 4},
                            {PNG_COLOR_TYPE_GRAY, 8}, {PNG_COLOR_TYPE_GA, 8},   {PNG_COLOR_TYPE_PALETTE, 2},
                            {PNG_COLOR_TYPE_RGB, 8},  {PNG_COLOR_TYPE_RGBA, 8}};
    for (size_t i = 0; i < 4 * sizeof kinds / sizeof *kinds; i++) {
        int type = kinds[i / 4][0];
        const char *in = png_file((png_kind){type, kinds[i / 4][1], i % 2 && !(type & PNG_COLOR_MASK_ALPHA), i % 4 == 1,
                                             i % 4 == 2 ? 1.0 : 0, false});
        run("median --radius 0", in, "out.png");
        uint8_t before[4 * PIXELS], after[4 * PIXELS];
        show(in, before);
        show(test_path("out.png"), after);
        assert_memory_equal(after, before, sizeof before);
    }
}

static void channels_are_filtered_apart_and_alpha_is_kept(void **state)
{
    (void)state;
    const char *in = png_file((png_kind){PNG_COLOR_TYPE_RGBA, .bits = 8});
    run("median --radius 2 --rank 24", in, "out.png");
    uint8_t shown[4 * PIXELS];
    show(test_path("out.png"), shown);
    for (int i = 0; i < 4 * PIXELS; i++)
        assert_int_equal(shown[i], i % 4 == 3 ? i : 20 + i % 4);
    /* Along z a channel has no neighbours. */
    assert_contains(run("filter --axis z --weights 1,1,1", in, "out.ppm"), "without the alpha");
    assert_file("out.ppm", "P6\n3 2\n255\n\0\1\2\4\5\6\10\11\12\14\15\16\20\21\22\24\25\26");
    run("median --radius 0", test_path("out.ppm"), "out.npy");
    const char *array = test_read(test_path("out.npy"), NULL);
    assert_contains(array + 10, "(3, 2, 3)");
    assert_memory_equal(array + 128, "\0\4\10\14\20\24\1\5", 8);
}

static void an_array_of_three_slices_is_colour_beside_a_picture(void **state)
{
    (void)state;
    const char *in = png_file((png_kind){PNG_COLOR_TYPE_RGB, .bits = 8}), *array = test_path("planes.npy");
    run("median --radius 0", in, "planes.npy");
    assert_contains(run("median --radius 0", array, "out.png"), "read as red, green and blue");
    uint8_t before[4 * PIXELS], after[4 * PIXELS];
    show(in, before);
    show(test_path("out.png"), after);
    assert_memory_equal(after, before, sizeof before);
    const char *sums = test_path("sums.npy"), *found = "slice 0: sum 0 at x 0, y 0\n";
    assert_string_equal(test_run("gridgpu sad --pattern %s %s %s", in, array, sums).out, found);
    assert_string_equal(test_run("gridgpu sad --pattern %s --mask %s %s %s", array, array, in, sums).out, found);
    assert_contains(test_run("gridgpu sad --pattern %s %s %s", array, array, sums).err, "three grey slices");
}

static void sad_tells_of_two_whites(void **state)
{
    (void)state;
    const char *full = test_file("full.pgm", "P5 1 1 255 \xff"), *bit = test_file("bit.pgm", "P5 1 1 1 \1");
    const char *sums = test_path("sums.npy");
    test_result result = test_run("gridgpu sad --pattern %s %s %s", bit, full, sums);
    assert_contains(result.err, "white is 1 here but 255 in");
    assert_string_equal(result.out, "slice 0: sum 254 at x 0, y 0\n");
    assert_null(strstr(test_run("gridgpu sad --pattern %s %s %s", bit, bit, sums).err, "white is"));
}

static void further_frames_get_a_notice(void **state)
{
    (void)state;
    assert_contains(run("match", png_file((png_kind){PNG_COLOR_TYPE_RGB, 8, .is_animated = true}), "out.png"),
                    "only the first");
    assert_null(strstr(run("match", test_path("out.png"), "out.ppm"), "only the first"));
    assert_contains(run("match", test_file("in.pgm", "P5 1 1 255 aP5 1 1 255 b"), "out.pgm"), "only the first");
}

static void white_stays_white(void **state)
{
    (void)state;
    const char *in = test_file("in.pgm", "P2 3 2 15\n0 7 15 15 7 0");
    run("median --radius 0", in, "out.pgm");
    assert_file("out.pgm", "P5\n3 2\n15\n\0\7\17\17\7\0");
    assert_contains(run("filter --axis x --weights 0,2,0", in, "out.pgm"), "white is now 30");
    assert_file("out.pgm", "P5\n3 2\n30\n\0\16\36\36\16\0");
    run("median --radius 0", test_path("out.pgm"), "out.png");
    uint8_t shown[4 * PIXELS];
    show(test_path("out.png"), shown);
    assert_true(shown[0] == 0 && shown[4] == 119 && shown[8] == 255);
    run("median --radius 0", png_file((png_kind){PNG_COLOR_TYPE_GRAY, .bits = 1}), "out.pgm");
    assert_file("out.pgm", "P5\n3 2\n1\n\0\1\0\1\0\1");
    run("match", test_file("in.pgm", "P2 1 1 15\n9"), "out.pgm");
    assert_file("out.pgm", "P5\n1 1\n255\n\0");
}

static void deep_samples_and_lost_colour_are_refused(void **state)
{
    (void)state;
    const char *out = test_path("refused.pgm");
    test_result result = test_run("gridgpu match %s %s", png_file((png_kind){PNG_COLOR_TYPE_RGB, .bits = 16}), out);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "a 16-bit image");
    result = test_run("gridgpu match %s %s", png_file((png_kind){PNG_COLOR_TYPE_RGB, .bits = 8}), out);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "holds no colour");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_looks_the_same),
        cmocka_unit_test(channels_are_filtered_apart_and_alpha_is_kept),
        cmocka_unit_test(an_array_of_three_slices_is_colour_beside_a_picture),
        cmocka_unit_test(sad_tells_of_two_whites),
        cmocka_unit_test(further_frames_get_a_notice),
        cmocka_unit_test(white_stays_white),
        cmocka_unit_test(deep_samples_and_lost_colour_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
