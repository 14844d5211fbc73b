/* The inside of a game, for records. */
#ifndef INK_CORE_GAME_H
#define INK_CORE_GAME_H

#include "core/rules.h"

typedef struct {
    ink_turn turn; /* the one that led here */
    ink_outcome outcome;
    void *state;
    max_align_t storage[]; /* the state, then the turn's events */
} ink_position;

struct ink_game {
    const ink_setup *setup;
    const ink_family *family;
    uint64_t seed, number;
    bool by_seed;             /* the seed and number alone give its first position */
    ink_position **positions; /* from the deal on */
    size_t count, room;
    size_t now; /* positions after this one can be redone */
    ink_view views[INK_MAX_SEATS];
    max_align_t view_storage[];
};

/* Starts a game from the deal in a record. It needs no word list. */
ink_status ink_game_read_deal(const ink_setup *setup, uint64_t seed, uint64_t number, ink_lines *lines, ink_game **game,
                              ink_error *error);

/* As ink_game_apply, with or without a word list. `chance` holds the move's recorded result, or is NULL. */
ink_status ink_game_replay(ink_game *game, const ink_move *move, ink_lines *chance, ink_error *error);

/* Makes the current position an ended one. */
ink_status ink_game_end(ink_game *game, ink_error *error);

/* Refuses the setup of a record's own game, which cannot tell what is a word. */
ink_status ink_setup_require_words(const ink_setup *setup, ink_error *error);

#endif
