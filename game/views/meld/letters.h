/* How many of each letter are still on the board, covered ones too. */
#ifndef VIEWS_MELD_LETTERS_H
#define VIEWS_MELD_LETTERS_H

#include <ink/ink.h>

#include "ui/canvas.h"

void meld_draw_letters(ui_canvas *canvas, ui_box box, const ink_view *view);

#endif
