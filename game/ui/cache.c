#include "cache.h"

/* FNV-1a, with the top bit set to tell a key from a vacancy. */
uint64_t ui_cache_key(uint64_t key, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        key = (key ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3;
    return key | UINT64_C(1) << 63;
}

static ui_cache_entry *set_of(ui_cache *cache, uint64_t key)
{
    return cache->sets[(key ^ key >> 32) % UI_CACHE_SETS];
}

static size_t pixels_of(const ui_sprite *sprite)
{
    return sprite->texture ? (size_t)sprite->w * sprite->h : 0;
}

static void vacate(ui_cache *cache, ui_cache_entry *entry)
{
    cache->pixels -= pixels_of(&entry->sprite);
    if (entry->sprite.texture)
        SDL_DestroyTexture(entry->sprite.texture);
    *entry = (ui_cache_entry){0};
}

const ui_sprite *ui_cache_find(ui_cache *cache, uint64_t key)
{
    ui_cache_entry *set = set_of(cache, key);
    for (int way = 0; way < UI_CACHE_WAYS; way++) {
        if (set[way].key == key) {
            set[way].last_frame = cache->frame;
            return &set[way].sprite;
        }
    }
    return NULL;
}

const ui_sprite *ui_cache_add(ui_cache *cache, uint64_t key, ui_sprite sprite)
{
    ui_cache_entry *set = set_of(cache, key), *oldest = set;
    for (int way = 1; way < UI_CACHE_WAYS; way++)
        if (set[way].last_frame < oldest->last_frame)
            oldest = &set[way];
    vacate(cache, oldest);
    *oldest = (ui_cache_entry){key, cache->frame, sprite};
    cache->pixels += pixels_of(&sprite);
    return &oldest->sprite;
}

static void drop_before(ui_cache *cache, uint64_t frame)
{
    for (int set = 0; set < UI_CACHE_SETS; set++)
        for (int way = 0; way < UI_CACHE_WAYS; way++)
            if (cache->sets[set][way].last_frame < frame)
                vacate(cache, &cache->sets[set][way]);
}

void ui_cache_next_frame(ui_cache *cache, size_t pixel_budget)
{
    if (cache->pixels > pixel_budget)
        drop_before(cache, cache->frame);
    cache->frame++;
}

void ui_cache_clear(ui_cache *cache)
{
    drop_before(cache, UINT64_MAX);
}
