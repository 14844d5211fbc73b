#include "harness.h"

#include <stdlib.h>
#include <string.h>

enum { GUARD_BYTES = 512, REFERENCE_CELLS = 1 << 27 };

gg_context *test_context(gg_backend backend, int threads)
{
    gg_context_options options = gg_context_options_default();
    options.backend = backend;
    options.threads = threads;
    gg_context *context;
    assert_int_equal(gg_context_create(&options, &context, NULL), GG_OK);
    return context;
}

static void fill(uint8_t *bytes, size_t count, uint64_t seed)
{
    static const uint64_t masks[] = {0x81, 0xff, 0x03, 0xc1}, low_bits[] = {0, 0, 0, 0x3e};
    const uint64_t each_byte = 0x0101010101010101u;
    uint64_t state = seed;
    for (size_t at = 0; at < count; at += sizeof state) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        uint64_t eight = ((state ^ state >> 29) & masks[seed % 4] * each_byte) | low_bits[seed % 4] * each_byte;
        memcpy(bytes + at, &eight, sizeof eight);
    }
}

static size_t round_up(size_t value, size_t step)
{
    return (value + step - 1) / step * step;
}

test_buffer test_buffer_create(gg_context *context, test_shape shape, test_layout layout, uint64_t seed)
{
    gg_grid grid = gg_grid_host(NULL, shape.width, shape.height, shape.depth);
    grid.row_pitch = round_up(shape.width + layout.row_gap, layout.pad_rows ? 16 : 1);
    grid.slice_pitch = grid.row_pitch * shape.height + layout.slice_gap;
    size_t start = GUARD_BYTES + layout.offset;
    test_buffer buffer = {.context = context, .grid = grid, .mirror = grid};
    buffer.bytes = round_up(start + grid.slice_pitch * shape.depth + GUARD_BYTES, GUARD_BYTES);
    buffer.host = aligned_alloc(GUARD_BYTES, buffer.bytes);
    if (!buffer.host)
        abort();
    fill(buffer.host, buffer.bytes, seed);
    buffer.grid.data = buffer.mirror.data = buffer.host + start;
    if (layout.memory == GG_MEMORY_DEVICE) {
        assert_int_equal(gg_device_alloc(context, buffer.bytes, &buffer.device, NULL), GG_OK);
        assert_int_equal(gg_device_copy(context, buffer.device, buffer.host, buffer.bytes, NULL), GG_OK);
        buffer.grid.data = (uint8_t *)buffer.device + start;
        buffer.grid.memory = GG_MEMORY_DEVICE;
    }
    buffer.seed = seed;
    return buffer;
}

void test_buffer_destroy(test_buffer *buffer)
{
    gg_device_free(buffer->context, buffer->device);
    free(buffer->host);
}

bool test_buffer_holds_match(test_buffer *out, const test_buffer *in, gg_match_options options)
{
    uint8_t *expected = malloc(out->bytes);
    if (!expected)
        abort();
    fill(expected, out->bytes, out->seed);
    gg_grid wanted = out->mirror;
    wanted.data = expected + ((uint8_t *)wanted.data - out->host);
    /* The reference is too slow for the largest grids; smaller ones vouch for the path that stands in. */
    options.path = out->bytes < REFERENCE_CELLS ? GG_PATH_REFERENCE : GG_PATH_PORTABLE;
    bool right = gg_match(out->context, &in->mirror, &wanted, &options, NULL, NULL) == GG_OK &&
                 (!out->device || gg_device_copy(out->context, out->host, out->device, out->bytes, NULL) == GG_OK) &&
                 memcmp(out->host, expected, out->bytes) == 0;
    free(expected);
    return right;
}

gg_match_options test_variant(unsigned variant, gg_path path)
{
    gg_match_options options = gg_match_options_default();
    options.border = (gg_border)(variant % 3);
    options.test = (gg_test)(variant / 3 % 3);
    options.skip_zero = variant / 9 % 2;
    options.path = path;
    return options;
}

gg_path test_check_match(gg_context *context, test_shape shape, test_layout in, test_layout out,
                         gg_match_options options)
{
    static uint64_t seed;
    test_buffer from = test_buffer_create(context, shape, in, ++seed);
    test_buffer to = test_buffer_create(context, shape, out, ~seed);
    gg_path taken = GG_PATH_AUTO;
    gg_error error = {.message = "wrong bytes"};
    bool right = gg_match(context, &from.grid, &to.grid, &options, &taken, &error) == GG_OK &&
                 test_buffer_holds_match(&to, &from, options);
    test_buffer_destroy(&from);
    test_buffer_destroy(&to);
    if (!right)
        fail_msg("%s: %zu x %zu x %zu, path %s, test %d, border %d, skip %d, memory %d to %d, offset %zu to %zu, "
                 "row pitch %zu to %zu",
                 error.message, shape.width, shape.height, shape.depth, gg_path_name(taken), options.test,
                 options.border, options.skip_zero, in.memory, out.memory, in.offset, out.offset, from.grid.row_pitch,
                 to.grid.row_pitch);
    return taken;
}
