#include "preview.h"

#include <ink/crossword.h>

#include "ui/shapes.h"
#include "ui/text.h"
#include "views/meld/tile.h"

enum { WIDEST_TILE = 22, BRIGHTEST_HEIGHT = 5 };

void menu_draw_stacks(ui_canvas *canvas, ui_box box, const ink_rules *meld)
{
    ink_meld_view stacks, *shape = &stacks;
    ink_meld_shape_of(meld, shape);
    const ui_theme *theme = canvas->theme;
    box = ui_around(ui_centre(box), fminf(box.w, shape->width * WIDEST_TILE), box.h);
    /* In whole pixels, or the gaps between such small tiles would be uneven. */
    float fits = fminf(box.w / shape->width, box.h / (shape->height + 0.3f));
    float pitch = fmaxf(floorf(fits * canvas->scale), 2) / canvas->scale,
          tile = pitch - fmaxf(0.1f * pitch, 1 / canvas->scale);
    box = ui_around(ui_centre(box), shape->width * pitch, shape->height * pitch);
    for (int cell = 0; cell < shape->width * shape->height; cell++) {
        int height = shape->heights[cell], x = cell % shape->width, y = cell / shape->width;
        if (!height)
            continue;
        ui_box stack = {box.x + x * pitch, box.y + y * pitch, tile, tile}, face = stack;
        float rise = fminf((height - 1.f) / (BRIGHTEST_HEIGHT - 1), 1);
        face.h -= tile * (0.1f + 0.25f * rise);
        ui_draw_box(canvas, stack, 0.18f * tile, theme->edge);
        meld_draw_slab(canvas, face, ui_mix(theme->side, theme->face_high, rise));
        if (shape->premiums[cell])
            ui_draw_dot(canvas, ui_centre(face), 0.42f * tile, meld_premium_colour(theme, shape->premiums[cell]));
    }
}

void menu_draw_squares(ui_canvas *canvas, ui_box box, const ink_rules *crossword)
{
    const ui_theme *theme = canvas->theme;
    const ink_crossword_board *board = ink_crossword_empty_board(crossword);
    ui_colour colours[] = {theme->face_high, theme->double_letter, theme->triple_letter, theme->double_word,
                           theme->triple_word};
    float pixel = 1 / canvas->scale, fits = fminf(fminf(box.w / board->width, box.h / board->height), WIDEST_TILE);
    float pitch = fmaxf(floorf(fits / pixel), 2) * pixel;
    box = ui_around(ui_centre(box), board->width * pitch - pixel, board->height * pitch - pixel);
    ui_draw_box(canvas, ui_inset(box, -pixel, -pixel), 2, theme->edge);
    for (int cell = 0; cell < board->width * board->height; cell++)
        ui_draw_box(canvas, ui_grid_cell(box, board->width, board->height, pixel, cell), 0,
                    colours[board->premiums[cell]]);
}

void menu_draw_preview(ui_canvas *canvas, ui_box card, const shelf_item *board)
{
    const ui_theme *theme = canvas->theme;
    ui_box inside = ui_inset(card, 12, 10);
    ui_box measures = ui_cut_bottom(&inside, 19), name = ui_cut_bottom(&inside, 24);
    ui_style small = {UI_REGULAR, 13.5f, theme->muted, UI_CENTRE};
    ui_draw_text(canvas, name, (ui_style){UI_BOLD, 16, theme->text, UI_CENTRE}, board->name);
    if (board->rules) {
        menu_kind_of(board->rules)->draw(canvas, ui_inset(inside, inside.h > inside.w ? 0 : 16, 2), board->rules);
        ui_draw_textf(canvas, measures, small, "%s%s", board->measures, board->own ? " · yours" : "");
        return;
    }
    /* The folder would crowd out the line and the reason. */
    const char *message = board->problem.message, *file = strrchr(board->source, '/');
    if (file && strncmp(message, board->source, file - board->source) == 0)
        message += file - board->source + 1;
    ui_draw_text(canvas, measures, small, "cannot be played");
    small.colour = theme->bad;
    ui_cut_top(&inside, 24);
    ui_draw_paragraph(canvas, inside, small, ui_sentence_of(message).text);
}
