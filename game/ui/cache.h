/* A bounded store of rasterised shapes and text, so that a frame is little more than copies. */
#ifndef UI_CACHE_H
#define UI_CACHE_H

#include <SDL.h>

typedef struct {
    SDL_Texture *texture; /* NULL for text that was only measured */
    int w, h;
    int baseline; /* of text, from the top */
} ui_sprite;

typedef struct {
    uint64_t key; /* 0 while vacant */
    uint64_t last_frame;
    ui_sprite sprite;
} ui_cache_entry;

enum { UI_CACHE_SETS = 256, UI_CACHE_WAYS = 8 };

/* Start from zeros. */
typedef struct {
    ui_cache_entry sets[UI_CACHE_SETS][UI_CACHE_WAYS];
    uint64_t frame;
    size_t pixels; /* held in textures */
} ui_cache;

/* Folds bytes into a key; start from 0. */
uint64_t ui_cache_key(uint64_t key, const void *bytes, size_t size);

/* A sprite from these two lasts until the next call that changes the cache. `add` takes over the texture. */
const ui_sprite *ui_cache_find(ui_cache *cache, uint64_t key);
const ui_sprite *ui_cache_add(ui_cache *cache, uint64_t key, ui_sprite sprite);

/* Starts a frame. Past `pixel_budget`, drops whatever the last frame did not use. */
void ui_cache_next_frame(ui_cache *cache, size_t pixel_budget);

void ui_cache_clear(ui_cache *cache);

#endif
