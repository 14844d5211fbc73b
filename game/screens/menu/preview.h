/* A board in small: its stacks and premiums, with no letters. */
#ifndef SCREENS_MENU_PREVIEW_H
#define SCREENS_MENU_PREVIEW_H

#include "shelf.h"
#include "ui/canvas.h"

/* The picture, the name and the measures; for a broken file, its problem. */
void menu_draw_preview(ui_canvas *canvas, ui_box card, const shelf_item *board);

#endif
