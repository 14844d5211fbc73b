/* sad on the CPU, compiled once for each instruction set. The instruction sums eight differences in each 64-bit lane:
 *   many placings   share a tile of the input, and each lane is a placing that meets the pattern a word at a time;
 *   few placings    are summed one by one, and the lanes run along the pattern's rows. */
#include <stdlib.h>

#include "cpu.h"
#include "vector.h"

enum {
    WORD = 8,
    PART_SIDE = 64, /* a larger pattern is taken in parts */
    BOX_WIDTH = 256,
    TILE_BYTES = 1 << 15,
    DIFFERENCES_A_CELL = 16, /* that take as long as a cell of match */
};

/* A part of the pattern, in words. Cells that are masked or past the end of a row are 0 in both arrays. */
typedef struct {
    size_t rows, words;
    size_t unmasked; /* how many words at the start of each row need no mask */
    uint64_t cells[PART_SIDE][PART_SIDE / WORD], masks[PART_SIDE][PART_SIDE / WORD];
} part;

static void load_part(part *to, const gg_sad_job *job, gg_box box)
{
    to->rows = box.height;
    to->words = gg_round_up(box.width, WORD) / WORD;
    to->unmasked = job->mask.data ? 0 : box.width / WORD;
    for (size_t y = 0; y < box.height; y++) {
        const uint8_t *pattern = gg_grid_row(&job->pattern, box.y + y, box.z) + box.x;
        const uint8_t *mask = job->mask.data ? gg_grid_row(&job->mask, box.y + y, box.z) + box.x : NULL;
        uint8_t *cells = (uint8_t *)to->cells[y], *masks = (uint8_t *)to->masks[y];
        to->cells[y][to->words - 1] = to->masks[y][to->words - 1] = 0;
        for (size_t x = 0; x < box.width; x++) {
            masks[x] = !mask || mask[x] ? UINT8_MAX : 0;
            cells[x] = pattern[x] & masks[x];
        }
    }
}

/* Lane j of `totals[i]` is the placing at 8 j + i. */
GG_VECTOR_INLINE void add_word(gg_vec_u64 totals[WORD], const uint8_t *cells, uint64_t word, uint64_t mask)
{
    gg_vec words = (gg_vec)((gg_vec_u64){0} + word), masks = (gg_vec)((gg_vec_u64){0} + mask);
#pragma GCC unroll 8
    for (int i = 0; i < WORD; i++)
        totals[i] += gg_vec_sad(gg_vec_load(cells + i) & masks, words);
}

/* Adds to GG_LANES sums. */
GG_VECTOR_INLINE void sum_vector(uint32_t *sums, const uint8_t *cells, size_t pitch, const part *pattern)
{
    gg_vec_u64 totals[WORD] = {0};
    for (size_t y = 0; y < pattern->rows; y++, cells += pitch) {
        size_t word = 0;
        for (; word < pattern->unmasked; word++)
            add_word(totals, cells + word * WORD, pattern->cells[y][word], UINT64_MAX);
        for (; word < pattern->words; word++)
            add_word(totals, cells + word * WORD, pattern->cells[y][word], pattern->masks[y][word]);
    }
#pragma GCC unroll 8
    for (int lane = 0; lane < GG_LANES / WORD; lane++)
#pragma GCC unroll 8
        for (int i = 0; i < WORD; i++)
            sums[lane * WORD + i] += (uint32_t)totals[i][lane];
}

/* The sums lie as their placings do in the tile. A vector runs on into the next rows, so narrow ones waste few lanes.
 */
static void sum_tile(uint32_t *sums, const uint8_t *tile, size_t pitch, gg_box box, const part *pattern)
{
    for (size_t at = 0, row = 0; row < box.height * pitch; row += pitch)
        for (at = at < row ? row : at; at < row + box.width; at += GG_LANES)
            sum_vector(sums + at, tile + at, pitch, pattern);
}

/* Keeps the best of a box that is one slice deep. */
static void keep_best(const gg_sad_job *job, gg_box box, gg_sad_best found)
{
    if (box.width == job->sums.width && box.height == job->sums.height)
        job->best[box.z] = found;
    else
        gg_cpu_offer_best(&job->best[box.z], found);
}

static void report(const gg_sad_job *job, gg_box box, const uint32_t *sums, size_t pitch)
{
    for (size_t y = 0; job->sums.data && y < box.height; y++)
        memcpy(gg_sums_row(&job->sums, box.y + y, box.z) + box.x, sums + y * pitch, box.width * sizeof *sums);
    if (!job->best)
        return;
    uint32_t lowest = sums[0];
    size_t best_x = 0, best_y = 0;
    for (size_t y = 0; y < box.height; y++) {
        uint32_t in_row = UINT32_MAX;
        for (size_t x = 0; x < box.width; x++)
            in_row = sums[y * pitch + x] < in_row ? sums[y * pitch + x] : in_row;
        best_y = in_row < lowest ? y : best_y;
        lowest = in_row < lowest ? in_row : lowest;
    }
    while (sums[best_y * pitch + best_x] != lowest)
        best_x++;
    keep_best(job, box, (gg_sad_best){.x = box.x + best_x, .y = box.y + best_y, .sum = lowest});
}

static void load_cells(uint8_t *tile, size_t pitch, const gg_grid *in, gg_box box)
{
    const uint8_t *from = gg_grid_row(in, box.y, box.z) + box.x;
    if (in->row_pitch == pitch && box.width == pitch)
        memcpy(tile, from, pitch * box.height);
    else
        for (size_t y = 0; y < box.height; y++)
            gg_cpu_copy_row(tile + y * pitch, from + y * in->row_pitch, box.width);
}

static void search_tiles(const void *argument, gg_box box)
{
    const gg_sad_job *job = argument;
    /* What is read past the cells is either masked or goes to sums that are not placings. */
    _Alignas(GG_LANES) uint8_t tile[TILE_BYTES + GG_LANES + WORD];
    _Alignas(GG_LANES) uint32_t sums[TILE_BYTES + GG_LANES];
    part pattern;
    size_t width = job->pattern.width, height = job->pattern.height, pitch = box.width + gg_min(width, PART_SIDE) - 1;
    bool one_part = width <= PART_SIDE && height <= PART_SIDE && !job->pattern.slice_pitch && !job->mask.slice_pitch;
    for (size_t z = box.z; z < box.z + box.depth; z++) {
        memset(sums, 0, (pitch * box.height + GG_LANES) * sizeof *sums);
        for (size_t y = 0; y < height; y += PART_SIDE)
            for (size_t x = 0; x < width; x += PART_SIDE) {
                gg_box piece = {x, y, z, gg_min(width - x, PART_SIDE), gg_min(height - y, PART_SIDE), 1};
                if (!one_part || z == box.z)
                    load_part(&pattern, job, piece);
                load_cells(
                    tile, pitch, &job->in,
                    (gg_box){box.x + x, box.y + y, z, box.width + piece.width - 1, box.height + piece.height - 1, 1});
                sum_tile(sums, tile, pitch, box, &pattern);
            }
        report(job, (gg_box){box.x, box.y, z, box.width, box.height, 1}, sums, pitch);
    }
}

/* `count` is WORD or GG_LANES, and the lanes after it are 0. */
GG_VECTOR_INLINE gg_vec load_first(const uint8_t *from, size_t count)
{
    uint64_t word;
    memcpy(&word, from, WORD);
    return count == WORD ? (gg_vec)(gg_vec_u64){word} : gg_vec_load(from);
}

GG_VECTOR_INLINE gg_vec_u64 compare(const uint8_t *cells, const uint8_t *pattern, const uint8_t *mask, size_t at,
                                    size_t count)
{
    gg_vec a = load_first(cells + at, count), b = load_first(pattern + at, count);
    if (!mask)
        return gg_vec_sad(a, b);
    gg_lanes left_out = gg_vec_equal(load_first(mask + at, count), (gg_vec){0});
    return gg_vec_sad(gg_vec_clear_where(left_out, a), gg_vec_clear_where(left_out, b));
}

/* The pattern is taken as `rows` rows of `width`. */
GG_VECTOR_INLINE uint32_t sum_placing(const gg_sad_job *job, size_t x, size_t y, size_t z, size_t width, size_t rows)
{
    gg_vec_u64 totals = {0};
    uint64_t sum = 0;
    for (size_t row = 0; row < rows; row++) {
        const uint8_t *cells = gg_grid_row(&job->in, y + row, z) + x, *pattern = gg_grid_row(&job->pattern, row, z);
        const uint8_t *mask = job->mask.data ? gg_grid_row(&job->mask, row, z) : NULL;
        gg_prefetch_after(cells);
        size_t at = 0;
        for (; at + GG_LANES <= width; at += GG_LANES)
            totals += compare(cells, pattern, mask, at, GG_LANES);
        for (; at + WORD <= width; at += WORD)
            totals += compare(cells, pattern, mask, at, WORD);
        for (; at < width; at++)
            sum += !mask || mask[at] ? (uint64_t)abs(cells[at] - pattern[at]) : 0;
    }
    for (int lane = 0; lane < GG_LANES / WORD; lane++)
        sum += totals[lane];
    return (uint32_t)sum;
}

/* Whether the rows of a placing follow one another with no gap, as do those of the pattern and the mask. */
static bool is_one_row(const gg_sad_job *job)
{
    size_t width = job->pattern.width;
    return job->in.row_pitch == width && job->pattern.row_pitch == width &&
           (!job->mask.data || job->mask.row_pitch == width);
}

static void search_placings(const void *argument, gg_box box)
{
    const gg_sad_job job = *(const gg_sad_job *)argument; /* a copy that stores of results cannot alias */
    size_t rows = is_one_row(&job) ? 1 : job.pattern.height, width = job.pattern.width * job.pattern.height / rows;
    for (size_t z = box.z; z < box.z + box.depth; z++) {
        gg_sad_best found = {.x = box.x, .y = box.y, .sum = UINT32_MAX};
        for (size_t y = box.y; y < box.y + box.height; y++)
            for (size_t x = box.x; x < box.x + box.width; x++) {
                uint32_t sum = sum_placing(&job, x, y, z, width, rows);
                if (job.sums.data)
                    gg_sums_row(&job.sums, y, z)[x] = sum;
                if (sum < found.sum)
                    found = (gg_sad_best){.x = x, .y = y, .sum = sum};
            }
        if (job.best)
            keep_best(&job, (gg_box){box.x, box.y, z, box.width, box.height, 1}, found);
    }
}

void GG_FOR_ISA(gg_sad)(const gg_sad_job *job, int threads)
{
    size_t width = job->pattern.width, height = job->pattern.height, across = job->sums.width;
    bool slices_may_be_cut = job->sums.height > 1 || across > BOX_WIDTH;
    for (size_t z = 0; job->best && slices_may_be_cut && z < job->in.depth; z++)
        job->best[z] = (gg_sad_best){.y = SIZE_MAX, .sum = UINT32_MAX};
    bool few = across * job->sums.height == 1 || across * WORD <= gg_min(width, GG_LANES);
    gg_cut_limits limits = {BOX_WIDTH, TILE_BYTES, gg_min(width, PART_SIDE) - 1, gg_min(height, PART_SIDE) - 1};
    size_t cost = 4 + width * height / DIFFERENCES_A_CELL;
    gg_cpu_for_costly_boxes(&job->sums, limits, cost, threads, few ? search_placings : search_tiles, job);
}
