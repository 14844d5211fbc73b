/* Pairs' part of a record: the layout, the deal, and the result of a shuffle. */
#include <string.h>

#include "core/error.h"
#include "families/pairs/pairs.h"

enum { TILES_A_LINE = 24 };

static const char GONE[] = "..";

void ink_pairs_write_file(const ink_rules *rules, const char *key, FILE *out)
{
    (void)key; /* the layout is the only file */
    ink_pairs_write_layout(ink_pairs_layout_of(rules), NULL, out);
}

static void write_faces(const ink_setup *setup, const pairs_state *state, FILE *out)
{
    int count = pairs_rules_of(setup)->layout.tile_count;
    for (int tile = 0; tile < count; tile++)
        fprintf(out, "%s%c", state->faces[tile] ? ink_pairs_face_of(state->faces[tile])->label : GONE,
                tile + 1 == count || (tile + 1) % TILES_A_LINE == 0 ? '\n' : ' ');
}

void ink_pairs_write_deal(const ink_setup *setup, const void *data, FILE *out)
{
    const pairs_state *state = data;
    write_faces(setup, state, out);
    /* A forked game starts in the middle of another. */
    fprintf(out, "shuffles = %d\n", pairs_rules_of(setup)->shuffles - state->shuffles_used);
}

void ink_pairs_write_chance(const ink_setup *setup, const void *state, const ink_turn *turn, FILE *out)
{
    if (ink_pairs_move_kind(&turn->move) == INK_PAIRS_SHUFFLE)
        write_faces(setup, state, out);
}

static ink_status read_faces(const ink_setup *setup, ink_lines *lines, uint8_t *faces, ink_error *error)
{
    int count = pairs_rules_of(setup)->layout.tile_count;
    const char *text = "";
    for (int tile = 0; tile < count; tile++) {
        if (!*text && !(text = ink_lines_next(lines)))
            return ink_fail(error, INK_ERROR_INPUT, "the faces end after %d of %d tiles", tile, count);
        size_t length = strcspn(text, " \t");
        faces[tile] = (uint8_t)ink_pairs_face_labelled(text);
        if (length != 2 || (!faces[tile] && strncmp(text, GONE, length) != 0))
            return ink_fail(error, INK_ERROR_INPUT, "expected the face of tile %d of %d, not '%.*s'", tile + 1, count,
                            (int)length, text);
        text += length + strspn(text + length, " \t");
    }
    return *text ? ink_fail(error, INK_ERROR_INPUT, "there are more faces than the %d tiles", count) : INK_OK;
}

ink_status ink_pairs_read_deal(const ink_setup *setup, uint64_t seed, uint64_t number, ink_lines *lines, void *data,
                               ink_error *error)
{
    pairs_state *state = data;
    *state = (pairs_state){.seed = seed, .number = number};
    INK_TRY(read_faces(setup, lines, state->faces, error));
    uint64_t odd_classes = 0;
    for (int tile = 0; tile < INK_PAIRS_MAX_TILES; tile++)
        if (state->faces[tile])
            odd_classes ^= UINT64_C(1) << pairs_class_of(state->faces[tile]);
    if (odd_classes)
        return ink_fail(error, INK_ERROR_INPUT, "these faces do not make matching pairs");
    int64_t shuffles_left;
    INK_TRY(ink_lines_number(lines, "shuffles", 0, pairs_rules_of(setup)->shuffles, &shuffles_left, error));
    state->shuffles_used = pairs_rules_of(setup)->shuffles - (int)shuffles_left;
    return ink_pairs_refresh(setup, state, error);
}

static bool holds_the_same_tiles(const uint8_t *before, const uint8_t *after)
{
    int counts[2][INK_PAIRS_FACES + 1] = {{0}};
    for (int tile = 0; tile < INK_PAIRS_MAX_TILES; tile++) {
        if (!before[tile] != !after[tile])
            return false;
        counts[0][before[tile]]++;
        counts[1][after[tile]]++;
    }
    return memcmp(counts[0], counts[1], sizeof counts[0]) == 0;
}

ink_status ink_pairs_read_chance(const ink_setup *setup, ink_lines *lines, void *data, ink_turn *turn, void *events,
                                 ink_error *error)
{
    (void)events;
    pairs_state *state = data;
    if (ink_pairs_move_kind(&turn->move) != INK_PAIRS_SHUFFLE)
        return ink_fail(error, INK_ERROR_INPUT, "only a shuffle is followed by tiles");
    if (state->shuffles_used >= pairs_rules_of(setup)->shuffles)
        return ink_fail(error, INK_ERROR_MOVE, "no shuffle is left");
    uint8_t faces[INK_PAIRS_MAX_TILES] = {0};
    INK_TRY(read_faces(setup, lines, faces, error));
    if (!holds_the_same_tiles(state->faces, faces))
        return ink_fail(error, INK_ERROR_MOVE, "a shuffle must deal the same tiles over the same places");
    memcpy(state->faces, faces, sizeof faces);
    state->shuffles_used++;
    return ink_pairs_refresh(setup, state, error);
}
