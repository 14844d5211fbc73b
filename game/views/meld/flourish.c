#include "flourish.h"

#include <inttypes.h>

#include "tile.h"
#include "ui/shapes.h"
#include "ui/text.h"

enum { LIFT_MS = 380, ROUND_MS = 320, POINTS_MS = 950 };

typedef struct {
    ui_canvas *canvas;
    const meld_geometry *geometry;
    const ink_rules *rules;
    uint8_t heights[INK_MELD_MAX_CELLS]; /* as the tiles drawn so far have left them */
    float elapsed;
} flourish;

uint64_t meld_flourish_length(const ink_turn *turn)
{
    const ink_meld_events *events = turn->events;
    return events->trace.length ? POINTS_MS + (uint64_t)events->rounds * ROUND_MS : 0;
}

/* Moves `box` up and fades the canvas. False outside the time that a thing of this round is seen. */
static bool rise(const flourish *show, int round, float duration, ui_box *box)
{
    float done = (show->elapsed - round * ROUND_MS) / duration;
    if (done < 0 || done >= 1)
        return false;
    box->y -= 0.45f * show->geometry->tile_w * done * (2 - done);
    show->canvas->opacity = 1 - done * done * done;
    return true;
}

static void lift_tile(flourish *show, int cell, int face, int round, ui_colour fill)
{
    ui_box box = meld_face_box(show->geometry, cell, show->heights[cell]--);
    if (!rise(show, round, LIFT_MS, &box))
        return;
    meld_draw_slab(show->canvas, box, fill);
    meld_draw_letter(show->canvas, box, ink_rules_letter(show->rules, face));
}

static void float_points(const flourish *show, int cell, int round, int64_t points, ui_colour colour)
{
    char text[24];
    SDL_snprintf(text, sizeof text, "+%" PRId64, points);
    ui_style style = {UI_SLAB, ui_clamp(0.3f * show->geometry->tile_w, 13, 26), colour, UI_CENTRE};
    ui_box pill = ui_around(ui_centre(meld_face_box(show->geometry, cell, 1)),
                            ui_text_width(show->canvas, style, text) + style.size, 1.5f * style.size);
    if (!rise(show, round, POINTS_MS, &pill))
        return;
    ui_draw_box(show->canvas, pill, pill.h, show->canvas->theme->panel);
    ui_draw_text(show->canvas, pill, style, text);
}

void meld_draw_flourish(ui_canvas *canvas, const meld_geometry *geometry, const ink_meld_view *before,
                        const ink_rules *rules, const ink_turn *turn, uint64_t elapsed)
{
    const ui_theme *theme = canvas->theme;
    const ink_meld_events *events = turn->events;
    const ink_meld_trace *trace = &events->trace;
    flourish show = {canvas, geometry, rules, .elapsed = (float)elapsed};
    memcpy(show.heights, before->heights, sizeof show.heights);

    for (int i = 0; i < trace->length; i++)
        lift_tile(&show, trace->tiles[i].cell, trace->tiles[i].face, 0, theme->picked);
    for (int i = 0; i < trace->swept_count; i++)
        lift_tile(&show, trace->swept[i], before->faces[trace->swept[i]], 0, theme->swept);
    const ink_meld_fall *end = events->falls + events->fall_count;
    for (const ink_meld_fall *fall = events->falls; fall < end; fall++)
        lift_tile(&show, fall->cell, fall->face, fall->round, theme->falling);

    for (const ink_meld_fall *fall = events->falls; fall < end; fall++)
        float_points(&show, fall->cell, fall->round, fall->points, theme->good);
    if (trace->length)
        float_points(&show, trace->tiles[trace->length - 1].cell, 0, turn->score, theme->accent);
    canvas->opacity = 1;
}
