/* filter on the CPU, compiled once for each instruction set. Every shape comes down to runs of cells with a run for
 * each of their other two taps. Wide rows are read in place; narrow ones are gathered into tiles, each one long run. */
#include "cpu.h"
#include "vector.h"

enum {
    WIDE = 128,
    RUN_CELLS = 1 << 12,
    BOX_BYTES = 1 << 16,
    TILE_BYTES = 1 << 12,
    MAX_DIVISOR = 1 << 18, /* over twice the greatest sum, so this and all above it give 0 */
};

typedef struct {
    const gg_filter_job *job;
    int weights[3], half;
    bool fits_16_bits;
    uint16_t multiplier, shift; /* divide 16-bit sums */
    float reciprocal;           /* divides the others */
} plan;

/* At least GG_LANES cells. */
typedef struct {
    const uint8_t *taps[3];
    uint8_t *out;
    size_t count;
} run;

static const uint8_t ZEROS[RUN_CELLS] = {0};

static plan make_plan(const gg_filter_job *job)
{
    int divisor = (int)gg_min((size_t)job->options.divisor, MAX_DIVISOR), least = 0, most = divisor / 2;
    plan made = {.job = job, .half = divisor / 2, .reciprocal = 1.0f / (float)divisor};
    for (int i = 0; i < 3; i++) {
        made.weights[i] = job->options.weights[i];
        *(made.weights[i] < 0 ? &least : &most) += made.weights[i] * UINT8_MAX;
    }
    made.fits_16_bits = least >= INT16_MIN && most <= INT16_MAX && divisor <= INT16_MAX;
    /* Rounded up, 2^(15 + shift) / divisor is off by less than 2^-15 of itself: too little to change a quotient. */
    while (1 << made.shift < divisor)
        made.shift++;
    made.multiplier = (uint16_t)((((uint64_t)1 << (15 + made.shift)) + (uint64_t)divisor - 1) / (uint64_t)divisor);
    return made;
}

/* Takes the even cells, then the odd ones. */
GG_VECTOR_INLINE gg_vec filter_in_16_bits(const plan *how, const gg_vec taps[3])
{
    gg_vec_u16 cells = {0}, zero = {0};
#pragma GCC unroll 2
    for (int bit = 0; bit < 16; bit += 8) {
        gg_vec_u16 sum = zero + (uint16_t)how->half;
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++)
            sum += ((gg_vec_u16)taps[i] >> bit & UINT8_MAX) * (uint16_t)how->weights[i];
        sum = (gg_vec_u16)gg_vec_i16_max((gg_vec_i16)sum, (gg_vec_i16)zero);
        gg_vec_u16 quotient = gg_vec_u16_high_product(sum + sum, zero + how->multiplier) >> how->shift;
        cells |= (gg_vec_u16)gg_vec_i16_min((gg_vec_i16)quotient, (gg_vec_i16)zero + UINT8_MAX) << bit;
    }
    return (gg_vec)cells;
}

/* The sums are exact in floats. Adding a half keeps each quotient 0.5 / divisor from any whole number, and as sums are
 * under 2^18, rounding moves it by less than 2^-4 / divisor. */
GG_VECTOR_INLINE gg_vec filter_in_floats(const plan *how, const gg_vec taps[3])
{
    gg_vec_u64 cells = {0};
#pragma GCC unroll 4
    for (int bit = 0; bit < 32; bit += 8) {
        gg_vec_float sum = (gg_vec_float){0} + ((float)how->half + 0.5f);
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++)
            sum +=
                __builtin_convertvector((gg_vec_i32)taps[i] >> bit & UINT8_MAX, gg_vec_float) * (float)how->weights[i];
        gg_vec_i32 quotient = __builtin_convertvector(sum * how->reciprocal, gg_vec_i32);
        cells |= (gg_vec_u64)((quotient | (quotient > UINT8_MAX)) & (quotient > 0) & UINT8_MAX) << bit;
    }
    return (gg_vec)cells;
}

GG_VECTOR_INLINE gg_vec filter_vector(const plan *how, run cells, size_t at, bool in_16_bits)
{
    gg_vec taps[] = {gg_vec_load(cells.taps[0] + at), gg_vec_load(cells.taps[1] + at), gg_vec_load(cells.taps[2] + at)};
    return in_16_bits ? filter_in_16_bits(how, taps) : filter_in_floats(how, taps);
}

/* As in match, the ends overlap the aligned vectors, and each store comes after the next vector's loads. */
GG_VECTOR_INLINE void filter_vectors(plan how, run cells, bool in_16_bits)
{
    size_t last = cells.count - GG_LANES, pending_at = 0;
    gg_vec pending = filter_vector(&how, cells, 0, in_16_bits);
    for (size_t at = GG_LANES - (uintptr_t)cells.out % GG_LANES; at < last; at += GG_LANES) {
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++)
            gg_prefetch_after(cells.taps[i] + at);
        gg_prefetch_after(cells.out + at);
        gg_vec filtered = filter_vector(&how, cells, at, in_16_bits);
        gg_vec_store(cells.out + pending_at, pending);
        pending = filtered;
        pending_at = at;
    }
    gg_vec_store(cells.out + last, filter_vector(&how, cells, last, in_16_bits));
    gg_vec_store(cells.out + pending_at, pending);
}

static void filter_run(const plan *how, run cells)
{
    if (how->fits_16_bits)
        filter_vectors(*how, cells, true);
    else
        filter_vectors(*how, cells, false);
}

/* The cells from x on of the row that a tap along y or z reads. */
static const uint8_t *tap_row(const gg_filter_job *job, size_t x, size_t y, size_t z, ptrdiff_t sign)
{
    bool along_y = job->options.axis == GG_AXIS_Y;
    ptrdiff_t at = (ptrdiff_t)(along_y ? y : z) + sign * (ptrdiff_t)job->options.distance;
    at = gg_border_index(job->options.border, at, (ptrdiff_t)gg_axis_size(&job->in, job->options.axis));
    return at < 0 ? ZEROS : gg_grid_row(&job->in, along_y ? (size_t)at : y, along_y ? z : (size_t)at) + x;
}

/* The same along x, by way of `spare` if any of the `count` cells lie outside the row. */
static const uint8_t *tap_span(const gg_filter_job *job, const uint8_t *row, size_t x, size_t count, ptrdiff_t sign,
                               uint8_t *spare)
{
    ptrdiff_t first = (ptrdiff_t)x + sign * (ptrdiff_t)job->options.distance;
    if (first >= 0 && (size_t)first + count <= job->in.width)
        return row + first;
    gg_cpu_load_span(spare, row, job->in.width, first, count, job->options.border);
    return spare;
}

static void filter_wide(const void *argument, gg_box box)
{
    const plan *how = argument;
    const gg_filter_job *job = how->job;
    _Alignas(GG_LANES) uint8_t spare[2][RUN_CELLS];
    for (size_t z = box.z; z < box.z + box.depth; z++)
        for (size_t y = box.y; y < box.y + box.height; y++) {
            const uint8_t *row = gg_grid_row(&job->in, y, z);
            run cells = {{NULL, row + box.x, NULL}, gg_grid_row(&job->out, y, z) + box.x, box.width};
            for (int i = 0; i < 2; i++)
                cells.taps[2 * i] = job->options.axis == GG_AXIS_X
                                        ? tap_span(job, row, box.x, box.width, 2 * i - 1, spare[i])
                                        : tap_row(job, box.x, y, z, 2 * i - 1);
            filter_run(how, cells);
        }
}

static void gather_rows(uint8_t *to, const gg_filter_job *job, gg_box box, ptrdiff_t sign)
{
    ptrdiff_t first = (ptrdiff_t)box.x + sign * (ptrdiff_t)job->options.distance;
    for (size_t z = box.z; z < box.z + box.depth; z++)
        for (size_t y = box.y; y < box.y + box.height; y++, to += box.width)
            if (job->options.axis == GG_AXIS_X)
                gg_cpu_load_span(to, gg_grid_row(&job->in, y, z), job->in.width, first, box.width, job->options.border);
            else
                gg_cpu_copy_row(to, tap_row(job, box.x, y, z, sign), box.width);
}

/* The packed `cells` hold whole lines of the axis, whose places are `stride` apart. One copy shifts them all, and then
 * the places whose taps lie outside are mended. */
static void shift_lines(uint8_t *to, const uint8_t *cells, size_t count, size_t stride, const gg_filter_job *job,
                        ptrdiff_t sign)
{
    size_t size = gg_axis_size(&job->in, job->options.axis), distance = job->options.distance;
    size_t shift = distance * stride, line = size * stride;
    memcpy(to + (sign < 0 ? shift : 0), cells + (sign < 0 ? 0 : shift), count - shift);
    for (size_t i = 0; i < distance; i++) {
        size_t place = sign < 0 ? i : size - 1 - i;
        ptrdiff_t tap =
            gg_border_index(job->options.border, (ptrdiff_t)place + sign * (ptrdiff_t)distance, (ptrdiff_t)size);
        const uint8_t *from = tap < 0 ? ZEROS : cells + (size_t)tap * stride;
        for (size_t at = 0; at < count; at += line)
            gg_cpu_copy_row(to + place * stride + at, from + at, stride);
    }
}

static void filter_narrow(const void *argument, gg_box box)
{
    const plan *how = argument;
    const gg_filter_job *job = how->job;
    _Alignas(GG_LANES) uint8_t taps[3][TILE_BYTES + GG_LANES], filtered[TILE_BYTES];
    gg_grid in = gg_grid_crop(&job->in, box), out = gg_grid_crop(&job->out, box), packed = gg_cpu_packed(taps[1], box);
    gg_axis axis = job->options.axis;
    size_t count = gg_grid_cells(&in), strides[] = {1, packed.row_pitch, packed.slice_pitch};
    gg_cpu_copy(&packed, &in, 1);
    for (int i = 0; i < 2; i++)
        if (gg_axis_size(&in, axis) == gg_axis_size(&job->in, axis))
            shift_lines(taps[2 * i], taps[1], count, strides[axis], job, 2 * i - 1);
        else
            gather_rows(taps[2 * i], job, box, 2 * i - 1);
    for (int i = 0; i < 3; i++)
        memset(taps[i] + count, 0, GG_LANES);
    filter_run(how, (run){{taps[0], taps[1], taps[2]}, filtered, gg_round_up(count, GG_LANES)});
    packed.data = filtered;
    gg_cpu_copy(&out, &packed, 1);
}

/* The last box of a long row may be narrow. */
static void filter_box(const void *how, gg_box box)
{
    _Static_assert(BOX_BYTES / RUN_CELLS * GG_LANES <= TILE_BYTES, "such a box fits a tile");
    if (box.width >= GG_LANES)
        filter_wide(how, box);
    else
        filter_narrow(how, box);
}

/* Along z, narrow rows that follow one another with no gap can be taken as one long row. */
static gg_filter_job with_rows_joined(gg_filter_job job)
{
    if (job.options.axis == GG_AXIS_Z && job.in.width < WIDE && job.in.row_pitch == job.in.width &&
        job.out.row_pitch == job.out.width) {
        job.in.width *= job.in.height;
        job.in.row_pitch = job.out.row_pitch = job.out.width = job.in.width;
        job.in.height = job.out.height = 1;
    }
    return job;
}

void GG_FOR_ISA(gg_filter)(const gg_filter_job *job, int threads)
{
    gg_filter_job joined = with_rows_joined(*job);
    plan how = make_plan(&joined);
    if (joined.in.width >= (job->options.axis == GG_AXIS_X ? WIDE : GG_LANES))
        gg_cpu_for_boxes(&joined.in, (gg_cut_limits){.width = RUN_CELLS, .bytes = BOX_BYTES}, threads, filter_box,
                         &how);
    else
        gg_cpu_for_boxes(&joined.in, (gg_cut_limits){.width = WIDE, .bytes = TILE_BYTES}, threads, filter_narrow, &how);
}
