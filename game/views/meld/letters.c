#include "letters.h"

#include "ui/shapes.h"
#include "ui/text.h"

static void draw_count(ui_canvas *canvas, ui_box box, const char *letter, int count)
{
    const ui_theme *theme = canvas->theme;
    float size = fminf(13.5f, 0.42f * box.h);
    if (count)
        ui_draw_box(canvas, box, 6, theme->raised);
    ui_draw_text(canvas, ui_part(box, 0, 0.06f, 1, 0.48f),
                 (ui_style){UI_BOLD, size, count ? theme->text : theme->faint, UI_CENTRE}, letter);
    ui_draw_textf(canvas, ui_part(box, 0, 0.52f, 1, 0.42f),
                  (ui_style){UI_REGULAR, 0.9f * size, count ? theme->muted : theme->faint, UI_CENTRE}, "%d", count);
}

void meld_draw_letters(ui_canvas *canvas, ui_box box, const ink_view *view)
{
    const ink_rules *rules = view->setup->rules;
    int letters = ink_rules_letter_count(rules);
    int columns = SDL_max(9, (letters + 4) / 5), rows = SDL_max(3, (letters + columns - 1) / columns);
    ui_draw_caption(canvas, ui_cut_top(&box, 24), UI_LEFT, "STILL ON THE BOARD");
    for (int tile = 1; tile <= letters; tile++)
        draw_count(canvas, ui_grid_cell(box, columns, rows, 3, tile - 1), ink_rules_letter(rules, tile),
                   ink_meld_view_of(view)->remaining[tile]);
}
