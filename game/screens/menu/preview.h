/* A board in small: its shape and premiums, with no letters or faces. */
#ifndef SCREENS_MENU_PREVIEW_H
#define SCREENS_MENU_PREVIEW_H

#include "shelf.h"
#include "ui/canvas.h"

void menu_draw_stacks(ui_canvas *canvas, ui_box box, const ink_rules *meld);
void menu_draw_squares(ui_canvas *canvas, ui_box box, const ink_rules *crossword);

/* The picture, the name and the measures; for a broken file, its problem. */
void menu_draw_preview(ui_canvas *canvas, ui_box card, const shelf_item *board);

#endif
