/* Crossword's part of a record: the racks and bag as dealt, and the bag after an exchange. */
#include <string.h>

#include "core/text.h"
#include "families/crossword/crossword.h"

static const char *const RACK_KEYS[INK_CROSSWORD_SEATS] = {"rack.1", "rack.2"};

static void write_tiles(const ink_rules *rules, const char *key, const uint8_t *tiles, int count, FILE *out)
{
    fprintf(out, "%s =%s", key, count ? " " : "");
    for (int i = 0; i < count; i++)
        fputs(ink_crossword_tile_name(rules, tiles[i]).text, out);
    fputc('\n', out);
}

void ink_crossword_write_deal(const ink_setup *setup, const void *data, FILE *out)
{
    const crossword_state *state = data;
    for (int seat = 0; seat < INK_CROSSWORD_SEATS; seat++)
        write_tiles(setup->rules, RACK_KEYS[seat], state->racks[seat].tiles, state->racks[seat].count, out);
    write_tiles(setup->rules, "bag", state->bag.tiles, state->bag.count, out);
}

void ink_crossword_write_chance(const ink_setup *setup, const void *data, const ink_turn *turn, FILE *out)
{
    const crossword_state *state = data;
    if (ink_crossword_play_of(&turn->move).kind == INK_CROSSWORD_EXCHANGE)
        write_tiles(setup->rules, "bag", state->bag.tiles, state->bag.count, out);
}

/* Reads "KEY = TILES" with exactly `count` tiles, and takes each from those that are `left`. */
static ink_status read_tiles(const ink_rules *rules, ink_lines *lines, const char *key, uint8_t *tiles, int count,
                             uint16_t *left, ink_error *error)
{
    const char *text = ink_lines_next(lines);
    if (!text || strncmp(text, key, strlen(key)) != 0)
        return ink_fail(error, INK_ERROR_INPUT, "expected %s = TILES", key);
    text += strlen(key);
    text += strspn(text, " \t=");
    int read = 0;
    for (; *text && read < count; read++) {
        const char *letter = text;
        int tile = ink_crossword_rack_tile(rules, ink_text_next(&text));
        if (!left[tile])
            return ink_fail(error, INK_ERROR_INPUT, "%s has a '%.*s' too many", key, (int)(text - letter), letter);
        left[tile]--;
        tiles[read] = (uint8_t)tile;
    }
    return *text || read < count ? ink_fail(error, INK_ERROR_INPUT, "%s should have %d tiles", key, count) : INK_OK;
}

ink_status ink_crossword_read_deal(const ink_setup *setup, uint64_t seed, uint64_t number, ink_lines *lines, void *data,
                                   ink_error *error)
{
    crossword_state *state = data;
    uint16_t left[CROSSWORD_TILE_KINDS];
    memcpy(left, crossword_rules_of(setup)->counts, sizeof left);
    /* The seed gives the sizes, and the record the tiles. */
    INK_TRY(ink_crossword_deal(setup, seed, number, state, error));
    for (int seat = 0; seat < INK_CROSSWORD_SEATS; seat++) {
        ink_crossword_rack *rack = &state->racks[seat];
        INK_TRY(read_tiles(setup->rules, lines, RACK_KEYS[seat], rack->tiles, rack->count, left, error));
        ink_crossword_sort_tiles(rack->tiles, rack->count);
    }
    return read_tiles(setup->rules, lines, "bag", state->bag.tiles, state->bag.count, left, error);
}

ink_status ink_crossword_read_chance(const ink_setup *setup, ink_lines *lines, void *data, ink_turn *turn, void *events,
                                     ink_error *error)
{
    crossword_state *state = data;
    if (ink_crossword_play_of(&turn->move).kind != INK_CROSSWORD_EXCHANGE)
        return ink_fail(error, INK_ERROR_INPUT, "only an exchange is followed by the bag");
    INK_TRY(ink_crossword_check(setup, state, turn, error));
    INK_TRY(ink_crossword_apply(setup, state, turn, events, error));
    uint16_t left[CROSSWORD_TILE_KINDS] = {0};
    for (int i = 0; i < state->bag.count; i++)
        left[state->bag.tiles[i]]++;
    return read_tiles(setup->rules, lines, "bag", state->bag.tiles, state->bag.count, left, error);
}
