/* The board as a search for plays sees it. */
#ifndef INK_FAMILIES_CROSSWORD_SEARCH_H
#define INK_FAMILIES_CROSSWORD_SEARCH_H

#include "families/crossword/crossword.h"
#include "words/words.h"

/* A frame of squares that take no letter surrounds the board, so no walk needs to look for the edge. */
enum { CROSSWORD_STRIDE = INK_CROSSWORD_MAX_SIDE + 2, CROSSWORD_SQUARES = CROSSWORD_STRIDE * CROSSWORD_STRIDE };

/* A cell as a word along one line meets it. */
typedef struct {
    uint64_t allowed;  /* the cross-check: a bit for each letter that may be laid here */
    uint64_t everyday; /* of those, the letters that make no crossing word or an everyday one */
    uint64_t rare;     /* and those that make a rare one */
    int32_t points;    /* the value of its tile, or if it is empty, of the tiles that cross here */
    uint16_t cell;     /* on the board */
    uint8_t letter;    /* 0 if empty */
    uint8_t letter_factor, word_factor;
    bool is_crossed;
    bool is_anchor; /* empty, and beside a tile or the start */
} crossword_square;

/* The board's rows, and then its columns as the rows of a second grid. */
typedef crossword_square crossword_grids[2][CROSSWORD_SQUARES];

void ink_crossword_survey(const ink_setup *setup, const ink_crossword_board *board, crossword_grids grids);

/* Where a word may begin. It lays `lead` tiles, or passes tiles that lie there, before its first anchor. */
typedef struct {
    const crossword_square *first, *anchor;
    int lead;
    bool down;
    int64_t bound; /* no play from here scores more */
} crossword_start;

/* What is known of a rack before it meets the board. */
typedef struct {
    int count;
    uint64_t letters;                        /* that it can lay */
    int values[INK_CROSSWORD_MAX_RACK];      /* highest first */
    bool spells[INK_CROSSWORD_MAX_RACK + 1]; /* whether it has a word of so many tiles by itself */
} crossword_reach;

/* A score that no play from `first` passes, without melds; -1 if there is no play. */
int64_t ink_crossword_bound(const crossword_rules *rules, const crossword_reach *rack, const crossword_start *start);

#endif
