/* The rules of Pairs from plain geometry, to hold the engine against. */
#ifndef TEST_ENGINE_PLAIN_PAIRS_H
#define TEST_ENGINE_PLAIN_PAIRS_H

#include <ink/pairs.h>

enum { MOST_SEARCHED_TILES = 64 };

bool is_free(const ink_pairs_layout *layout, const bool *present, int tile);

/* Tries every order, on a layout of at most MOST_SEARCHED_TILES. With NULL for `classes`, all tiles match. */
bool can_be_cleared(const ink_pairs_layout *layout, const bool *present, const int *classes);

/* A random number below `count`. */
unsigned draw(uint64_t *chance, unsigned count);

/* Tiles at any offset, some of them floating. It lasts until the next call. */
const char *scattered_layout(uint64_t seed, unsigned width, unsigned height, unsigned depth, int tiles);

#endif
