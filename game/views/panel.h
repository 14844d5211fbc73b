/* The parts around the board that any family of rules has: the header, the scores and the last moves. */
#ifndef VIEWS_PANEL_H
#define VIEWS_PANEL_H

#include <ink/ink.h>

#include "card.h"

void panel_draw_header(ui_canvas *canvas, ui_box box, const ink_setup *setup, uint64_t seed);

/* The bar is full when `goal` tiles are left. */
void panel_draw_scores(ui_canvas *canvas, ui_box box, const ink_outcome *outcome, int tiles_dealt, int goal);

/* Tells a played turn. */
typedef void turn_teller(const ink_rules *rules, const ink_turn *turn, card_text *text);

void panel_draw_history(ui_canvas *canvas, ui_box box, const ink_game *game, turn_teller *tell);

#endif
