/* Points and boxes in layout units, which the canvas scales to pixels. */
#ifndef UI_GEOMETRY_H
#define UI_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y;
} ui_point;

typedef struct {
    float x, y, w, h;
} ui_box;

static inline float ui_clamp(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static inline float ui_distance(ui_point a, ui_point b)
{
    return hypotf(b.x - a.x, b.y - a.y);
}

/* The point `share` of the way from `a` to `b`. */
static inline ui_point ui_between(ui_point a, ui_point b, float share)
{
    return (ui_point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static inline ui_point ui_centre(ui_box box)
{
    return (ui_point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline ui_box ui_around(ui_point centre, float w, float h)
{
    return (ui_box){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline bool ui_contains(ui_box box, ui_point point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y && point.y < box.y + box.h;
}

static inline ui_box ui_inset(ui_box box, float dx, float dy)
{
    return (ui_box){box.x + dx, box.y + dy, box.w - 2 * dx, box.h - 2 * dy};
}

static inline ui_box ui_moved(ui_box box, float dx, float dy)
{
    return (ui_box){box.x + dx, box.y + dy, box.w, box.h};
}

/* A part of `box`, given in shares of its size. */
static inline ui_box ui_part(ui_box box, float x, float y, float w, float h)
{
    return (ui_box){box.x + x * box.w, box.y + y * box.h, w * box.w, h * box.h};
}

/* Each cut returns a strip from one side and leaves the rest in `box`. */
static inline ui_box ui_cut_top(ui_box *box, float h)
{
    box->y += h;
    box->h -= h;
    return (ui_box){box->x, box->y - h, box->w, h};
}

static inline ui_box ui_cut_bottom(ui_box *box, float h)
{
    box->h -= h;
    return (ui_box){box->x, box->y + box->h, box->w, h};
}

static inline ui_box ui_cut_left(ui_box *box, float w)
{
    box->x += w;
    box->w -= w;
    return (ui_box){box->x - w, box->y, w, box->h};
}

static inline ui_box ui_cut_right(ui_box *box, float w)
{
    box->w -= w;
    return (ui_box){box->x + box->w, box->y, w, box->h};
}

/* Cell `index`, in reading order, of a grid that fills `box` with `gap` between its cells. */
static inline ui_box ui_grid_cell(ui_box box, int columns, int rows, float gap, int index)
{
    float w = (box.w + gap) / columns, h = (box.h + gap) / rows;
    int column = index % columns, row = index / columns;
    return (ui_box){box.x + column * w, box.y + row * h, w - gap, h - gap};
}

#endif
