/* The medians of a vector of windows, each window on its own. */
#ifndef GG_MEDIAN_SELECT_H
#define GG_MEDIAN_SELECT_H

#include "vector.h"

GG_VECTOR_INLINE void gg_order(gg_vec *low, gg_vec *high)
{
    gg_vec least = gg_vec_min(*low, *high);
    *high = gg_vec_max(*low, *high);
    *low = least;
}

GG_VECTOR_INLINE void gg_sort_3(gg_vec *a, gg_vec *b, gg_vec *c)
{
    gg_order(a, b);
    gg_order(b, c);
    gg_order(a, b);
}

/* Sorts four, then merges the fifth in. The compiler drops whatever leads only to places that nobody reads. */
GG_VECTOR_INLINE void gg_sort_5(gg_vec *a, gg_vec *b, gg_vec *c, gg_vec *d, gg_vec *e)
{
    gg_order(a, b);
    gg_order(c, d);
    gg_order(a, c);
    gg_order(b, d);
    gg_order(b, c);
    gg_order(a, e);
    gg_order(c, e);
    gg_order(b, c);
    gg_order(d, e);
}

GG_VECTOR_INLINE gg_vec gg_median_of_3(gg_vec a, gg_vec b, gg_vec c)
{
    gg_sort_3(&a, &b, &c);
    return b;
}

/* With its rows sorted and then its columns, a 3 x 3 window has its median on the rising diagonal. */
GG_VECTOR_INLINE gg_vec gg_median_of_9(gg_vec w[3][3])
{
#pragma GCC unroll 3
    for (int y = 0; y < 3; y++)
        gg_sort_3(&w[y][0], &w[y][1], &w[y][2]);
    return gg_median_of_3(gg_vec_max(gg_vec_max(w[0][0], w[1][0]), w[2][0]), gg_median_of_3(w[0][1], w[1][1], w[2][1]),
                          gg_vec_min(gg_vec_min(w[0][2], w[1][2]), w[2][2]));
}

GG_VECTOR_INLINE gg_vec gg_median_3x3(const uint8_t *corner, size_t pitch)
{
    gg_vec w[3][3];
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++)
        w[i / 3][i % 3] = gg_vec_load(corner + i / 3 * pitch + i % 3);
    return gg_median_of_9(w);
}

/* Sorted likewise, a 5 x 5 window has three candidates: the median of the rising diagonal, the greatest of the diagonal
 * before it and the least of the one after. */
GG_VECTOR_INLINE gg_vec gg_median_5x5(const uint8_t *corner, size_t pitch)
{
    gg_vec w[5][5];
#pragma GCC unroll 5
    for (int y = 0; y < 5; y++) {
#pragma GCC unroll 5
        for (int x = 0; x < 5; x++)
            w[y][x] = gg_vec_load(corner + y * pitch + x);
        gg_sort_5(&w[y][0], &w[y][1], &w[y][2], &w[y][3], &w[y][4]);
    }
#pragma GCC unroll 5
    for (int x = 0; x < 5; x++)
        gg_sort_5(&w[0][x], &w[1][x], &w[2][x], &w[3][x], &w[4][x]);
    gg_sort_5(&w[4][0], &w[3][1], &w[2][2], &w[1][3], &w[0][4]);
    return gg_median_of_3(gg_vec_max(gg_vec_max(w[3][0], w[2][1]), gg_vec_max(w[1][2], w[0][3])), w[2][2],
                          gg_vec_min(gg_vec_min(w[4][1], w[3][2]), gg_vec_min(w[2][3], w[1][4])));
}

/* From the top bit down, a bit is set if at most half of the window is less than the value that this would give.
 * The counts are bytes, so the side is at most 15. */
GG_VECTOR_INLINE gg_vec gg_median_bitwise(const uint8_t *corner, size_t pitch, int side)
{
    gg_vec median = {0}, one = gg_vec_splat(1), over_half = gg_vec_splat((uint8_t)(side * side / 2 + 1));
#pragma GCC unroll 1
    for (int bit = 128; bit; bit /= 2) {
        gg_vec step = gg_vec_splat((uint8_t)bit), trial = median | step, below = {0};
#pragma GCC unroll 1
        for (int y = 0; y < side; y++) {
            gg_vec in_row = {0};
#pragma GCC unroll 15
            for (int x = 0; x < side; x++)
                in_row = gg_vec_add_where(gg_vec_less(gg_vec_load(corner + y * pitch + x), trial), in_row, one);
            below += in_row;
        }
        median = gg_vec_add_where(gg_vec_less(below, over_half), median, step);
    }
    return median;
}

#endif
