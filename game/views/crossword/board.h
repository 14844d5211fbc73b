/* How the board, its tiles and its marks look, in a game and in a record. */
#ifndef VIEWS_CROSSWORD_BOARD_H
#define VIEWS_CROSSWORD_BOARD_H

#include "geometry.h"
#include "ui/canvas.h"

/* A tile of 0 lies face down. */
void crossword_draw_tile(ui_canvas *canvas, ui_box box, const ink_rules *rules, int tile, ui_colour fill);

/* The tiles of `last` stand out. They land one by one as `landed` goes from 0 to 1. */
void crossword_draw_board(ui_canvas *canvas, const crossword_geometry *geometry, const ink_crossword_board *board,
                          const ink_crossword_play *last, float landed);

typedef enum { CROSSWORD_PLAYED, CROSSWORD_PLAYABLE, CROSSWORD_FAULTY } crossword_verdict;

/* Rings the squares from the first tile of a laying to its last, and tags them with the score. */
void crossword_draw_score(ui_canvas *canvas, const crossword_geometry *geometry, const ink_crossword_play *laying,
                          int64_t score, crossword_verdict verdict);

/* Links each tile of a laying to its twins, and writes its factor on it. `board` need not hold the laying. */
void crossword_draw_twins(ui_canvas *canvas, const crossword_geometry *geometry, const ink_crossword_board *board,
                          const ink_crossword_play *laying, const ink_crossword_trace *trace);

void crossword_draw_cursor(ui_canvas *canvas, const crossword_geometry *geometry, int cell, bool down);

/* The empty rack. */
void crossword_draw_rack(ui_canvas *canvas, const crossword_geometry *geometry);

/* The alphabet, over the board. `lit` is a letter, or 0. */
void crossword_draw_chooser(ui_canvas *canvas, const crossword_geometry *geometry, int lit);

#endif
