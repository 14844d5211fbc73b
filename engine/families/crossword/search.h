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

/* Cross-checks are made only for the `playable` letters. */
void ink_crossword_survey(const ink_setup *setup, const ink_crossword_board *board, uint64_t playable,
                          crossword_grids grids);

/* Where a word may begin. It lays `lead` tiles, or passes tiles that lie there, before its first anchor. */
typedef struct {
    const crossword_square *first, *anchor;
    int lead;
    bool down;
    int64_t bound; /* no play from here scores more */
} crossword_start;

/* What is known of a rack before it meets the board. */
typedef struct {
    const crossword_rules *rules;
    const ink_words *words;
    int count, blanks;
    uint64_t letters;                                /* that it can lay */
    int64_t values[INK_CROSSWORD_MAX_RACK];          /* highest first */
    uint64_t keys[INK_MAX_LETTERS + 1];              /* each letter's anagram key */
    uint64_t tile_keys[INK_CROSSWORD_MAX_RACK], key; /* of its tiles that are no blanks, and their sum */
    bool spells[INK_CROSSWORD_MAX_RACK + 1];         /* whether it has a word of so many tiles by itself */
} crossword_reach;

/* Fills all but `spells`. */
void ink_crossword_size_up(const ink_setup *setup, const ink_crossword_rack *rack, crossword_reach *reach);

/* A score that no play from `start` passes, without melds; -1 if there is no play. */
int64_t ink_crossword_bound(const crossword_reach *reach, const crossword_start *start);

#endif
