/* The median of large windows, after Perreault and Hebert (2007), compiled once for each instruction set. Each column
 * has a histogram that slides down, and the window's is a sum of these that slides along the row, so the cost hardly
 * grows with the radius. A coarse histogram counts the high four bits of the cells; each of its bins has a fine one for
 * the low four, which the window brings up to date only when the median lies there. All counts are cumulative, so one
 * comparison of vectors finds a bin. */
#include "cpu.h"
#include "vector.h"

enum {
    BINS = 16,
    STRIP = 1024,
    MAX_COLUMNS = STRIP + 2 * GG_MAX_RADIUS + 1,
    BAND_ROWS = 2048,
    CELL_COST = 64,
};

/* A column has at most 255 cells, and a window 65,025. */
typedef uint8_t column_counts __attribute__((vector_size(BINS)));

#ifdef __AVX2__

typedef uint16_t window_counts __attribute__((vector_size(2 * BINS)));

GG_VECTOR_INLINE window_counts plus(window_counts counts, column_counts column)
{
    return counts + (window_counts)_mm256_cvtepu8_epi16((__m128i)column);
}

GG_VECTOR_INLINE window_counts minus(window_counts counts, column_counts column)
{
    return counts - (window_counts)_mm256_cvtepu8_epi16((__m128i)column);
}

/* The bin of the cell that has `rank` cells before it in sorted order. */
GG_VECTOR_INLINE unsigned bin_of(window_counts counts, uint16_t rank)
{
    window_counts excess = (window_counts)_mm256_subs_epu16((__m256i)counts, _mm256_set1_epi16((short)rank));
    return (unsigned)__builtin_popcount((unsigned)_mm256_movemask_epi8((__m256i)(excess == 0))) / 2;
}

#else

typedef struct {
    gg_vec_u16 low, high;
} window_counts;

GG_VECTOR_INLINE window_counts widen(column_counts column)
{
    window_counts counts;
#ifdef __SSE2__
    counts.low = (gg_vec_u16)_mm_unpacklo_epi8((__m128i)column, _mm_setzero_si128());
    counts.high = (gg_vec_u16)_mm_unpackhi_epi8((__m128i)column, _mm_setzero_si128());
#else
    for (int bin = 0; bin < BINS / 2; bin++) {
        counts.low[bin] = column[bin];
        counts.high[bin] = column[BINS / 2 + bin];
    }
#endif
    return counts;
}

GG_VECTOR_INLINE window_counts plus(window_counts counts, column_counts column)
{
    return (window_counts){counts.low + widen(column).low, counts.high + widen(column).high};
}

GG_VECTOR_INLINE window_counts minus(window_counts counts, column_counts column)
{
    return (window_counts){counts.low - widen(column).low, counts.high - widen(column).high};
}

GG_VECTOR_INLINE unsigned bin_of(window_counts counts, uint16_t rank)
{
    gg_vec_u64 passed = (gg_vec_u64)(-(counts.low <= rank) - (counts.high <= rank));
    return (unsigned)((passed[0] + passed[1]) * 0x0001000100010001u >> 48);
}

#endif

/* The histograms of a strip's columns, apron included. */
typedef struct {
    size_t count, pitch;
    column_counts *coarse, *fine; /* the fine ones of each coarse bin lie together, `pitch` after the last bin's */
} columns;

/* What one cell in `bin` adds to cumulative counts. */
GG_VECTOR_INLINE column_counts one_in(unsigned bin)
{
    static const uint8_t step[2 * BINS] = {[BINS] = 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    column_counts counts;
    memcpy(&counts, step + BINS - bin, sizeof counts);
    return counts;
}

static void add_row(columns strip, const uint8_t *cells)
{
    for (size_t x = 0; x < strip.count; x++) {
        unsigned cell = cells[x];
        strip.coarse[x] += one_in(cell / BINS);
        strip.fine[cell / BINS * strip.pitch + x] += one_in(cell % BINS);
    }
}

static void replace_row(columns strip, const uint8_t *leaving, const uint8_t *entering)
{
    for (size_t x = 0; x < strip.count; x++) {
        unsigned gone = leaving[x], cell = entering[x];
        strip.coarse[x] += one_in(cell / BINS) - one_in(gone / BINS);
        strip.fine[gone / BINS * strip.pitch + x] -= one_in(gone % BINS);
        strip.fine[cell / BINS * strip.pitch + x] += one_in(cell % BINS);
    }
}

GG_VECTOR_INLINE window_counts sum_of(const column_counts *first, size_t count)
{
    window_counts counts = {0};
    for (size_t x = 0; x < count; x++)
        counts = plus(counts, first[x]);
    return counts;
}

/* Finds the coarse bin of each median, and its rank among the cells of that bin. */
static void find_coarse(columns strip, size_t side, uint8_t *bins, uint16_t *ranks)
{
    uint16_t half = (uint16_t)(side * side / 2), before_bin[BINS + 1] = {0};
    window_counts counts = sum_of(strip.coarse, side - 1);
    for (size_t x = 0; x + side <= strip.count; x++) {
        counts = plus(counts, strip.coarse[x + side - 1]);
        memcpy(before_bin + 1, &counts, sizeof counts);
        unsigned bin = bin_of(counts, half);
        bins[x] = (uint8_t)bin;
        ranks[x] = (uint16_t)(half - before_bin[bin]);
        counts = minus(counts, strip.coarse[x]);
    }
}

/* `bins` ends with one that does not exist. */
static void find_fine(columns strip, size_t side, const uint8_t *bins, const uint16_t *ranks, uint8_t *out)
{
    /* Each bin's counts are those of the window at `left_at`, without its last column. 0 stands for none yet. */
    window_counts kept[BINS];
    size_t left_at[BINS] = {0};
    for (size_t x = 0; bins[x] < BINS;) {
        unsigned bin = bins[x];
        const column_counts *fine = strip.fine + bin * strip.pitch;
        window_counts counts;
        if (left_at[bin] && 2 * (x - left_at[bin]) < side) {
            counts = kept[bin];
            for (size_t at = left_at[bin]; at < x; at++)
                counts = minus(plus(counts, fine[at + side - 1]), fine[at]);
        } else {
            counts = sum_of(fine + x, side - 1);
        }
        for (; bins[x] == bin; x++) {
            counts = plus(counts, fine[x + side - 1]);
            out[x] = (uint8_t)(bin * BINS + bin_of(counts, ranks[x]));
            counts = minus(counts, fine[x]);
        }
        kept[bin] = counts;
        left_at[bin] = x;
    }
}

static void load_row(uint8_t *to, const gg_median_job *job, gg_box box, ptrdiff_t y)
{
    size_t count = box.width + 2 * (size_t)job->options.radius;
    y = gg_border_index(job->options.border, y, (ptrdiff_t)job->in.height);
    if (y < 0)
        memset(to, 0, count);
    else
        gg_cpu_load_span(to, gg_grid_row(&job->in, (size_t)y, box.z), job->in.width,
                         (ptrdiff_t)box.x - job->options.radius, count, job->options.border);
}

/* `box` is one slice deep. */
static void slide_down(const gg_median_job *job, gg_box box)
{
    column_counts histograms[(1 + BINS) * MAX_COLUMNS];
    uint8_t leaving[MAX_COLUMNS], entering[MAX_COLUMNS], bins[STRIP + 1];
    uint16_t ranks[STRIP] = {0};
    ptrdiff_t radius = job->options.radius, top = (ptrdiff_t)box.y;
    size_t side = 2 * (size_t)radius + 1, count = box.width + side - 1;
    size_t pitch = count | 1; /* odd, so that a column's bins fall in different sets of the cache */
    columns strip = {count, pitch, histograms, histograms + pitch};
    memset(histograms, 0, (1 + BINS) * pitch * sizeof *histograms);
    for (ptrdiff_t y = top - radius; y <= top + radius; y++) {
        load_row(entering, job, box, y);
        add_row(strip, entering);
    }
    bins[box.width] = BINS;
    for (ptrdiff_t y = top; y < top + (ptrdiff_t)box.height; y++) {
        if (y > top) {
            load_row(leaving, job, box, y - radius - 1);
            load_row(entering, job, box, y + radius);
            replace_row(strip, leaving, entering);
        }
        find_coarse(strip, side, bins, ranks);
        find_fine(strip, side, bins, ranks, gg_grid_row(&job->out, (size_t)y, box.z) + box.x);
    }
}

static void slide_box(const void *job, gg_box box)
{
    for (size_t z = box.z; z < box.z + box.depth; z++)
        slide_down(job, (gg_box){box.x, box.y, z, box.width, box.height, 1});
}

void GG_FOR_ISA(gg_histogram_median)(const gg_median_job *job, int threads)
{
    /* Strips of one width give the threads equal shares. */
    size_t strips = gg_round_up(job->in.width, STRIP) / STRIP, width = gg_round_up(job->in.width, strips) / strips;
    gg_cut_limits limits = {.width = width, .bytes = width * BAND_ROWS};
    gg_cpu_for_costly_boxes(&job->in, limits, CELL_COST, threads, slide_box, job);
}
