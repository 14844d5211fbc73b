/* The tiles of the last move lifting off the board, cascades round by round. It is drawn over the new position. */
#ifndef VIEWS_MELD_FLOURISH_H
#define VIEWS_MELD_FLOURISH_H

#include "geometry.h"
#include "ui/canvas.h"

/* In milliseconds; 0 for a turn that took no tile. */
uint64_t meld_flourish_length(const ink_turn *turn);

void meld_draw_flourish(ui_canvas *canvas, const meld_geometry *geometry, const ink_meld_view *before,
                        const ink_rules *rules, const ink_turn *turn, uint64_t elapsed);

#endif
