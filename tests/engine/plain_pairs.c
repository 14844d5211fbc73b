#include "plain_pairs.h"

#include <stdio.h>
#include <string.h>

bool is_free(const ink_pairs_layout *layout, const bool *present, int tile)
{
    ink_pairs_place at = layout->places[tile];
    bool covered = false, left = false, right = false;
    for (int i = 0; i < layout->tile_count; i++) {
        ink_pairs_place other = layout->places[i];
        if (!present[i] || other.y >= at.y + 2 || at.y >= other.y + 2)
            continue;
        covered |= other.layer > at.layer && other.x < at.x + 2 && at.x < other.x + 2;
        left |= other.layer == at.layer && other.x + 2 == at.x;
        right |= other.layer == at.layer && other.x == at.x + 2;
    }
    return present[tile] && !covered && !(left && right);
}

enum { REMEMBERED = 16381 };

typedef struct {
    const ink_pairs_layout *layout;
    const int *classes;
    bool present[MOST_SEARCHED_TILES];
    uint64_t lost[REMEMBERED]; /* sets of tiles that cannot be cleared */
} full_search;

static bool clears(full_search *search, uint64_t left)
{
    if (!left || search->lost[left % REMEMBERED] == left)
        return !left;
    int open[MOST_SEARCHED_TILES], count = 0;
    for (int tile = 0; tile < search->layout->tile_count; tile++)
        if (search->present[tile] && is_free(search->layout, search->present, tile))
            open[count++] = tile;
    for (int i = 0; i < count; i++)
        for (int k = 0; k < i; k++) {
            int a = open[i], b = open[k];
            if (search->classes && search->classes[a] != search->classes[b])
                continue;
            search->present[a] = search->present[b] = false;
            if (clears(search, left ^ UINT64_C(1) << a ^ UINT64_C(1) << b))
                return true;
            search->present[a] = search->present[b] = true;
        }
    search->lost[left % REMEMBERED] = left;
    return false;
}

bool can_be_cleared(const ink_pairs_layout *layout, const bool *present, const int *classes)
{
    full_search search = {.layout = layout, .classes = classes};
    uint64_t left = 0;
    for (int tile = 0; tile < layout->tile_count; tile++) {
        search.present[tile] = present[tile];
        left |= (uint64_t)present[tile] << tile;
    }
    return clears(&search, left);
}

unsigned draw(uint64_t *chance, unsigned count)
{
    *chance = *chance * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(*chance >> 33) % count;
}

const char *scattered_layout(uint64_t seed, unsigned width, unsigned height, unsigned depth, int tiles)
{
    static char text[4096];
    char *rows = text + snprintf(text, sizeof text, "kmahjongg-layout-v1.1\nw%u\nh%u\nd%u\n", width, height, depth);
    size_t pitch = width + 1, size = pitch * height * depth;
    for (size_t i = 0; i < size; i++)
        rows[i] = i % pitch == width ? '\n' : '.';
    rows[size] = 0;
    while (tiles) {
        size_t row = (size_t)draw(&seed, depth) * height;
        row += draw(&seed, height - 1);
        char *at = rows + row * pitch + draw(&seed, width - 1);
        if (strncmp(at, "..", 2) != 0 || strncmp(at + pitch, "..", 2) != 0)
            continue;
        at[0] = '1', at[1] = '2', at[pitch] = '4', at[pitch + 1] = '3';
        tiles--;
    }
    return text;
}
