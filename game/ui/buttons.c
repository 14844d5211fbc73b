#include "buttons.h"

#include <assert.h>

#include "shapes.h"
#include "text.h"

enum { RADIUS = 9 };

ui_button *ui_buttons_add(ui_buttons *buttons, ui_button button)
{
    assert(buttons->count < UI_MAX_BUTTONS);
    buttons->items[buttons->count] = button;
    return &buttons->items[buttons->count++];
}

void ui_buttons_spread(ui_buttons *buttons, int first, ui_box row)
{
    for (int i = first; i < buttons->count; i++)
        buttons->items[i].box = ui_grid_cell(row, buttons->count - first, 1, 8, i - first);
}

int ui_buttons_at(const ui_buttons *buttons, ui_point point)
{
    for (int i = 0; i < buttons->count; i++)
        if (ui_contains(buttons->items[i].box, point))
            return buttons->items[i].id;
    return 0;
}

int ui_buttons_primary(const ui_buttons *buttons)
{
    for (int i = 0; i < buttons->count; i++)
        if (buttons->items[i].primary)
            return buttons->items[i].id;
    return 0;
}

static void draw_button(ui_canvas *canvas, const ui_button *button, bool lit)
{
    const ui_theme *theme = canvas->theme;
    ui_colour fill = lit ? theme->button_lit : theme->button, ink = theme->text;
    if (button->dimmed) {
        fill = ui_fade(theme->button, 0.5f);
        ink = theme->faint;
    } else if (button->primary) {
        fill = lit ? theme->primary_lit : theme->primary;
        ink = theme->on_primary;
    }
    if (button->selected)
        ui_draw_edged_box(canvas, button->box, RADIUS, fill, 2, theme->accent);
    else
        ui_draw_edged_box(canvas, button->box, RADIUS, fill, 1,
                          ui_mix(theme->rule, theme->faint, button->dimmed ? 0 : 0.3f));
    if (lit)
        ui_draw_outline(canvas, ui_inset(button->box, -4, -4), RADIUS + 4, 2.5f, theme->focus);
    ui_box label = ui_inset(button->box, 4, 3);
    if (button->selected) {
        ui_box mark = ui_cut_left(&label, 18);
        ui_draw_tick(canvas, (ui_point){mark.x + 13, mark.y + fminf(mark.h / 2, 20)}, 11, ink);
    }
    if (button->blank)
        return;
    if (lit && button->shortcut)
        ui_draw_text(canvas, ui_cut_bottom(&label, 13), (ui_style){UI_REGULAR, 10.5f, ink, UI_CENTRE},
                     button->shortcut);
    ui_draw_text(canvas, label, (ui_style){UI_BOLD, button->box.h < 48 ? 14 : 17, ink, UI_CENTRE}, button->label);
}

void ui_buttons_draw(ui_canvas *canvas, const ui_buttons *buttons, int lit)
{
    for (int i = 0; i < buttons->count; i++)
        draw_button(canvas, &buttons->items[i], buttons->items[i].id == lit);
}
