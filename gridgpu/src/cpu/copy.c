/* Copies of grids and tiles in host memory. */
#include <string.h>

#include "cpu.h"

enum { COPY_BYTES = 1 << 16 };

/* For the rows of a board, a call to memcpy would cost more than the copy. */
static inline void copy_row(uint8_t *to, const uint8_t *from, size_t count)
{
    if (count > 16) {
        memcpy(to, from, count);
    } else if (count >= 8) {
        memcpy(to, from, 8);
        memcpy(to + count - 8, from + count - 8, 8);
    } else if (count >= 4) {
        memcpy(to, from, 4);
        memcpy(to + count - 4, from + count - 4, 4);
    } else {
        to[0] = from[0];
        to[count / 2] = from[count / 2];
        to[count - 1] = from[count - 1];
    }
}

static void copy_box(const void *to_and_from, gg_box box)
{
    const gg_grid *grids = to_and_from;
    gg_grid to = gg_grid_crop(&grids[0], box), from = gg_grid_crop(&grids[1], box);
    if (gg_grid_is_packed(&to) && gg_grid_is_packed(&from)) {
        memcpy(to.data, from.data, gg_grid_cells(&to));
        return;
    }
    for (size_t z = 0; z < box.depth; z++)
        for (size_t y = 0; y < box.height; y++)
            copy_row(gg_grid_row(&to, y, z), gg_grid_row(&from, y, z), box.width);
}

void gg_cpu_copy(const gg_grid *to, const gg_grid *from, int threads)
{
    gg_grid grids[] = {*to, *from};
    gg_cpu_for_boxes(to, (gg_cut_limits){.width = COPY_BYTES, .bytes = COPY_BYTES}, threads, copy_box, grids);
}

static void load_row(uint8_t *to, const uint8_t *row, ptrdiff_t width, ptrdiff_t apron, gg_border border)
{
    copy_row(to, row, (size_t)width);
    for (ptrdiff_t i = 1; border != GG_BORDER_ZERO && i <= apron; i++) {
        to[-i] = row[gg_border_index(border, -i, width)];
        to[width - 1 + i] = row[gg_border_index(border, width - 1 + i, width)];
    }
}

void gg_cpu_load_tile(uint8_t *tile, const gg_grid *grid, gg_box box, size_t apron, gg_border border)
{
    gg_grid from = *grid; /* a copy that stores to the tile cannot alias */
    size_t pitch = from.width + 2 * apron, rows = box.height + 2 * apron;
    if (border == GG_BORDER_ZERO)
        memset(tile, 0, pitch * rows * box.depth);
    for (size_t z = box.z; z < box.z + box.depth; z++)
        for (size_t row = 0; row < rows; row++, tile += pitch) {
            ptrdiff_t y = gg_border_index(border, (ptrdiff_t)(box.y + row) - (ptrdiff_t)apron, (ptrdiff_t)from.height);
            if (y >= 0)
                load_row(tile + apron, gg_grid_row(&from, (size_t)y, z), (ptrdiff_t)from.width, (ptrdiff_t)apron,
                         border);
        }
}
