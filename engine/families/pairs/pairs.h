/* The Pairs family's rules and state, and what its files share. */
#ifndef INK_FAMILIES_PAIRS_H
#define INK_FAMILIES_PAIRS_H

#include <ink/family.h>
#include <ink/pairs.h>

typedef struct pairs_rules {
    ink_pairs_layout layout;
    int shuffles;
} pairs_rules;

typedef struct pairs_state {
    uint64_t seed, number;
    int tiles_left, shuffles_used;
    bool finished;
    uint8_t faces[INK_PAIRS_MAX_TILES]; /* by tile of the layout; 0 once it is gone */
    bool free[INK_PAIRS_MAX_TILES];
} pairs_state;

extern const ink_family ink_pairs_family;

#endif
