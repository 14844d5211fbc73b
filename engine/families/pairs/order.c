/* Takes blank tiles off a layout, two free ones at a time. Matching faces laid along that order make a solvable board.
 * Deal codes depend on every line here. */
#include <stdlib.h>
#include <string.h>

#include "families/pairs/pairs.h"

enum { ATTEMPTS = 200, EVEN_ATTEMPTS = 8, LOTS = 1024 };

/* A tile still on the board, and how many others block it. */
typedef struct {
    ink_pairs_place place;
    uint16_t tile;
    int16_t above, left, right;
    int16_t beneath; /* the tiles of the tallest pile that it covers */
} blank;

static void count_blocker(blank *tiles, int count, ink_pairs_place blocker, int change)
{
    for (blank *at = tiles; at < tiles + count; at++) {
        int dx = blocker.x - at->place.x;
        if (abs(blocker.y - at->place.y) >= 2)
            continue;
        if (blocker.layer > at->place.layer && abs(dx) < 2)
            at->above += change;
        if (blocker.layer == at->place.layer && abs(dx) == 2)
            *(dx < 0 ? &at->left : &at->right) += change;
    }
}

/* Lower tiles come first in the list. */
static void measure_piles(blank *tiles, int count)
{
    for (blank *at = tiles; at < tiles + count; at++)
        for (const blank *low = tiles; low->place.layer < at->place.layer; low++)
            if (abs(low->place.x - at->place.x) < 2 && abs(low->place.y - at->place.y) < 2 &&
                low->beneath >= at->beneath)
                at->beneath = (int16_t)(low->beneath + 1);
}

/* Draws a free tile by lot, adding `lean` for each beneath it, and takes it off the list. False if none is free. */
static bool draw_free(blank *tiles, int *count, int lean, ink_random *random, blank *drawn)
{
    blank *best = NULL;
    int best_lot = -1;
    for (blank *at = tiles; at < tiles + *count; at++) {
        if (at->above || (at->left && at->right))
            continue;
        int lot = (int)ink_random_below(random, LOTS) + lean * at->beneath;
        if (lot > best_lot)
            best = at, best_lot = lot;
    }
    if (!best)
        return false;
    *drawn = *best;
    *best = tiles[--*count];
    return true;
}

static bool take_all(blank *tiles, int count, int lean, ink_random *random, uint16_t *order)
{
    for (uint16_t *next = order; count;) {
        blank pair[2] = {0};
        if (!draw_free(tiles, &count, lean, random, &pair[0]) || !draw_free(tiles, &count, lean, random, &pair[1])) {
            order[0] = pair[0].tile; /* the top layer always has a free tile */
            return false;
        }
        for (int i = 0; i < 2; i++) {
            count_blocker(tiles, count, pair[i].place, -1);
            *next++ = pair[i].tile;
        }
    }
    return true;
}

bool ink_pairs_find_order(const ink_pairs_layout *layout, const uint8_t *faces, ink_random *random, uint16_t *order)
{
    blank start[INK_PAIRS_MAX_TILES], tiles[INK_PAIRS_MAX_TILES];
    int count = 0;
    for (int tile = 0; tile < layout->tile_count; tile++)
        if (!faces || faces[tile])
            start[count++] = (blank){.place = layout->places[tile], .tile = (uint16_t)tile};
    for (int i = 0; i < count; i++)
        count_blocker(start, count, start[i].place, 1);
    measure_piles(start, count);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        /* An attempt fails when one pile outlasts the rest, so later ones lean towards tall piles. */
        int lean = attempt < EVEN_ATTEMPTS ? 0 : attempt % 3 * LOTS / 2;
        memcpy(tiles, start, (size_t)count * sizeof *tiles);
        if (take_all(tiles, count, lean, random, order))
            return true;
    }
    return false;
}
