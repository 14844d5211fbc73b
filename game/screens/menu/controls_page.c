#include "page.h"

#include <ink/pairs.h>

typedef struct {
    const char *aim;
    const char *means; /* NULL makes the aim a heading */
} control;

static const control on_the_board[] = {
    {"MOUSE AND TOUCH", NULL},
    {"Play a word", "Drag through its tiles"},
    {"Or, tile by tile", "Click each, then the last again"},
    {"Take a pair", "Click both tiles"},
    {"Shorten the path", "Drag back"},
    {"Drop the path", "Right click"},
    {"KEYBOARD", NULL},
    {"Find a word", "Type it"},
    {"Its other paths", "Tab, Shift+Tab"},
    {"Move over the tiles", "Arrows"},
    {"Pick a tile", "Space"},
    {"Play", "Enter"},
    {"Shorten the path", "Backspace"},
    {"Drop the path", "Esc"},
};

static const control in_pairs[] = {
    {"MOUSE AND TOUCH", NULL},
    {"Take a pair", "Click both tiles"},
    {"Drop a pick", "Click it again"},
    {"KEYBOARD", NULL},
    {"Move among the free tiles", "Arrows"},
    {"Pick a tile", "Space"},
    {"Take the hinted pair", "Enter"},
    {"Drop a pick", "Esc"},
};

static const control elsewhere[] = {
    {"THE GAME", NULL},
    {"Undo, redo", "Ctrl+Z, Ctrl+Y"},
    {"Hint, step by step", "Ctrl+H"},
    {"Shuffle", "Ctrl+S"},
    {"Finish", "Ctrl+F"},
    {"Pass", "Ctrl+P"},
    {"Analytics", "F2"},
    {"New game", "Ctrl+N"},
    {"THE WINDOW", NULL},
    {"Menu, or back", "Esc"},
    {"Choose a button", "Tab or arrows"},
    {"Press it", "Enter or Space"},
    {"Full screen", "F11"},
    {"Quit", "Ctrl+Q"},
};

static void draw_column(ui_canvas *canvas, ui_box box, const control *controls, int count)
{
    const ui_theme *theme = canvas->theme;
    for (int i = 0; i < count; i++) {
        ui_box row = ui_grid_cell(box, 1, SDL_max(count, (int)SDL_arraysize(elsewhere)), 0, i);
        if (!controls[i].means) {
            ui_draw_caption(canvas, ui_moved(row, 0, 5), UI_LEFT, controls[i].aim);
            continue;
        }
        ui_draw_box(canvas, ui_cut_top(&row, 1), 0, theme->rule);
        ui_cut_right(
            &row, 12 + ui_draw_text(canvas, row, (ui_style){UI_BOLD, 15, theme->accent, UI_RIGHT}, controls[i].means));
        ui_draw_text(canvas, row, (ui_style){UI_REGULAR, 15, theme->text, UI_LEFT}, controls[i].aim);
    }
}

static void draw(ui_canvas *canvas, const play_state *play, menu_frame frame)
{
    ui_box left = ui_grid_cell(frame.body, 2, 1, 48, 0);
    if (ink_rules_family(play->setup->rules) == &ink_pairs_family)
        draw_column(canvas, left, in_pairs, SDL_arraysize(in_pairs));
    else
        draw_column(canvas, left, on_the_board, SDL_arraysize(on_the_board));
    draw_column(canvas, ui_grid_cell(frame.body, 2, 1, 48, 1), elsewhere, SDL_arraysize(elsewhere));
}

const menu_page menu_controls_page = {.title = "Controls", .draw = draw};
