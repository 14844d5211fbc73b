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

#endif
