/* match on the CPU, compiled once for each instruction set. Every shape comes down to runs of cells whose
 * neighbours can be read at fixed distances:
 *   wide rows       are read in place, and their two end cells go to the reference;
 *   narrow rows     are copied with their border into a tile, which is one long run;
 *   packed boards   with border zero are one long run in place, with a mask for the neighbours that are outside. */
#include "../reference/reference.h"
#include "cpu.h"
#include "vector.h"

enum {
    WIDE = 512,
    RUN_CELLS = 1 << 14,
    BOX_BYTES = 1 << 16,
    TILE_BYTES = 1 << 13,
    BOARD_CELLS = 1 << 12,
};

/* At least GG_LANES cells. The byte before and the byte after each of the three lines are read too. */
typedef struct {
    const uint8_t *above, *line, *below;
    uint8_t *out;
    size_t count;
    const uint8_t *inside; /* if not NULL, each cell's bits for the neighbours that are not the zero border */
} run;

GG_VECTOR_INLINE gg_lanes holds(gg_test test, gg_vec neighbours, gg_vec cells)
{
    return test == GG_TEST_EQUAL  ? gg_vec_equal(neighbours, cells)
           : test == GG_TEST_LESS ? gg_vec_less(neighbours, cells)
                                  : gg_vec_less(cells, neighbours);
}

GG_VECTOR_INLINE gg_vec match_vector(run cells, size_t at, gg_test test, bool skip_zero)
{
    const uint8_t *lines[] = {cells.above + at, cells.line + at, cells.below + at};
    gg_vec centre = gg_vec_load(lines[1]), zero = {0}, bits = zero;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; direction++) {
        gg_vec neighbours = gg_vec_load(lines[1 + gg_direction_dy(direction)] + gg_direction_dx(direction));
        bits = gg_vec_add_where(holds(test, neighbours, centre), bits, gg_vec_splat((uint8_t)(1 << direction)));
    }
    if (cells.inside) {
        gg_vec inside = gg_vec_load(cells.inside + at);
        bits = gg_vec_add_where(holds(test, zero, centre), bits & inside, ~inside);
    }
    return skip_zero ? gg_vec_clear_where(gg_vec_equal(centre, zero), bits) : bits;
}

/* The first and last vectors overlap the others, whose stores are aligned. Each store comes after the next vector's
 * loads: a load stalls behind a store at the same place in another page, as it is when both grids are aligned. */
GG_VECTOR_INLINE void match_vectors(run cells, gg_test test, bool skip_zero)
{
    size_t last = cells.count - GG_LANES, pending_at = 0;
    gg_vec pending = match_vector(cells, 0, test, skip_zero);
    for (size_t at = GG_LANES - (uintptr_t)cells.out % GG_LANES; at < last; at += GG_LANES) {
        gg_prefetch_after(cells.below + at);
        gg_prefetch_after(cells.out + at);
        gg_vec bits = match_vector(cells, at, test, skip_zero);
        gg_vec_store(cells.out + pending_at, pending);
        pending = bits;
        pending_at = at;
    }
    gg_vec_store(cells.out + last, match_vector(cells, last, test, skip_zero));
    gg_vec_store(cells.out + pending_at, pending);
}

/* Gives each test a loop of its own. */
static void match_run(run cells, const gg_match_options *options)
{
    if (options->test == GG_TEST_EQUAL)
        match_vectors(cells, GG_TEST_EQUAL, options->skip_zero);
    else if (options->test == GG_TEST_LESS)
        match_vectors(cells, GG_TEST_LESS, options->skip_zero);
    else
        match_vectors(cells, GG_TEST_GREATER, options->skip_zero);
}

static run run_of_rows(const uint8_t *first, size_t pitch, uint8_t *out, size_t count)
{
    return (run){.above = first - pitch, .line = first, .below = first + pitch, .out = out, .count = count};
}

static const uint8_t *line_at(const gg_match_job *job, size_t x, ptrdiff_t y, size_t z)
{
    static const uint8_t zeros[RUN_CELLS + 2] = {0};
    y = gg_border_index(job->options.border, y, (ptrdiff_t)job->in.height);
    return y < 0 ? zeros + 1 : gg_grid_row(&job->in, (size_t)y, z) + x;
}

static void match_wide_row(const gg_match_job *job, size_t x, size_t end, size_t y, size_t z)
{
    uint8_t *out = gg_grid_row(&job->out, y, z);
    size_t first = x ? x : 1, stop = gg_min(end, job->in.width - 1);
    if (stop >= first + GG_LANES) {
        run cells = {.above = line_at(job, first, (ptrdiff_t)y - 1, z),
                     .line = line_at(job, first, (ptrdiff_t)y, z),
                     .below = line_at(job, first, (ptrdiff_t)y + 1, z),
                     .out = out + first,
                     .count = stop - first};
        match_run(cells, &job->options);
    } else {
        stop = first;
    }
    if (x == 0)
        out[0] = gg_reference_match_cell(job, 0, y, z);
    for (; stop < end; stop++)
        out[stop] = gg_reference_match_cell(job, stop, y, z);
}

static void match_wide(const void *job, gg_box box)
{
    for (size_t z = box.z; z < box.z + box.depth; z++)
        for (size_t y = box.y; y < box.y + box.height; y++)
            match_wide_row(job, box.x, box.x + box.width, y, z);
}

static void match_narrow(const void *argument, gg_box box)
{
    const gg_match_job *job = argument;
    _Alignas(GG_LANES) uint8_t tile[TILE_BYTES + GG_LANES], bits[TILE_BYTES];
    size_t pitch = box.width + 2, slice = pitch * (box.height + 2), size = slice * box.depth;
    gg_cpu_load_tile(tile, &job->in, box, 1, job->options.border);
    memset(tile + size, 0, GG_LANES);
    size_t count = gg_round_up(size - 2 * (pitch + 1), GG_LANES);
    match_run(run_of_rows(tile + pitch + 1, pitch, bits, count), &job->options);

    gg_grid from = {bits, box.width, box.height, box.depth, pitch, slice, GG_MEMORY_HOST};
    gg_grid to = gg_grid_crop(&job->out, box);
    gg_cpu_copy(&to, &from, 1);
}

static void match_narrow_grid(const gg_match_job *job, int threads)
{
    gg_cut_limits limits = {.width = WIDE, .bytes = TILE_BYTES, .pad_x = 2, .pad_y = 2};
    gg_cpu_for_boxes(&job->in, limits, threads, match_narrow, job);
}

typedef struct {
    gg_match_job job;
    uint8_t inside[TILE_BYTES]; /* for as many whole boards as fit */
} boards;

static void match_boards(const void *argument, gg_box box)
{
    const boards *batch = argument;
    gg_grid in = gg_grid_crop(&batch->job.in, box), out = gg_grid_crop(&batch->job.out, box);
    run cells = run_of_rows(in.data, in.width, out.data, gg_grid_cells(&in));
    cells.inside = batch->inside;
    if (cells.count < GG_LANES)
        match_narrow(&batch->job, box);
    else
        match_run(cells, &batch->job.options);
}

static void mark_inside(uint8_t *inside, size_t width, size_t height)
{
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            *inside++ = (uint8_t) ~((y == 0 ? GG_NW | GG_N | GG_NE : 0) | (y == height - 1 ? GG_SW | GG_S | GG_SE : 0) |
                                    (x == 0 ? GG_NW | GG_W | GG_SW : 0) | (x == width - 1 ? GG_NE | GG_E | GG_SE : 0));
}

static gg_match_job slices_of(const gg_match_job *job, size_t first, size_t count)
{
    gg_box box = {.z = first, .width = job->in.width, .height = job->in.height, .depth = count};
    return (gg_match_job){gg_grid_crop(&job->in, box), gg_grid_crop(&job->out, box), job->options, job->taken};
}

/* A run reads up to two boards past each of its ends, so those at the ends of the batch go through tiles. */
static void match_batch(const gg_match_job *job, int threads)
{
    size_t cells = job->in.width * job->in.height, depth = job->in.depth;
    boards batch = {.job = slices_of(job, 2, depth - 4)};
    mark_inside(batch.inside, job->in.width, job->in.height);
    for (size_t at = cells; at + cells <= TILE_BYTES; at += cells)
        memcpy(batch.inside + at, batch.inside, cells);
    gg_cpu_for_boxes(&batch.job.in, (gg_cut_limits){.width = WIDE, .bytes = TILE_BYTES}, threads, match_boards, &batch);

    gg_match_job head = slices_of(job, 0, 2), tail = slices_of(job, depth - 2, 2);
    match_narrow_grid(&head, 1);
    match_narrow_grid(&tail, 1);
}

static bool is_batch(const gg_match_job *job)
{
    return job->options.border == GG_BORDER_ZERO && job->in.depth >= 32 &&
           job->in.width * job->in.height <= BOARD_CELLS && gg_grid_is_packed(&job->in) && gg_grid_is_packed(&job->out);
}

void GG_FOR_ISA(gg_match)(const gg_match_job *job, int threads)
{
    if (job->in.width > WIDE)
        gg_cpu_for_boxes(&job->in, (gg_cut_limits){.width = RUN_CELLS, .bytes = BOX_BYTES}, threads, match_wide, job);
    else if (is_batch(job))
        match_batch(job, threads);
    else
        match_narrow_grid(job, threads);
}
