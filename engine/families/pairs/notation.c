/* Moves as bytes and as text. */
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "core/text.h"
#include "families/pairs/pairs.h"

/* The kind, then the higher and the lower tile with their high bytes first, so that bytes compare as tiles do. */
enum { KIND_BYTE = 0, HIGHER_BYTE = 1, LOWER_BYTE = 3 };

ink_move ink_pairs_pair(int first, int second)
{
    unsigned lower = (unsigned)(first < second ? first : second), higher = (unsigned)(first < second ? second : first);
    return (ink_move){{INK_PAIRS_PAIR, (uint8_t)(higher >> 8), (uint8_t)higher, (uint8_t)(lower >> 8), (uint8_t)lower}};
}

ink_move ink_pairs_shuffle(void)
{
    return (ink_move){{INK_PAIRS_SHUFFLE}};
}

ink_move ink_pairs_finish(void)
{
    return (ink_move){{INK_PAIRS_FINISH}};
}

ink_pairs_kind ink_pairs_move_kind(const ink_move *move)
{
    return (ink_pairs_kind)move->bytes[KIND_BYTE];
}

int ink_pairs_move_tile(const ink_move *move, int which)
{
    const uint8_t *bytes = move->bytes + (which ? HIGHER_BYTE : LOWER_BYTE);
    return bytes[0] << 8 | bytes[1];
}

/* Tiles late in the layout, which are the high ones, go first. */
int ink_pairs_break_tie(const ink_move *a, const ink_move *b)
{
    return memcmp(b->bytes, a->bytes, sizeof a->bytes);
}

pairs_name ink_pairs_place_name(ink_pairs_place place)
{
    pairs_name name;
    snprintf(name.text, sizeof name.text, "%d,%d,%d", place.x, place.y, place.layer);
    return name;
}

/* Reads "X,Y,LAYER" and then `last`, and steps past them. */
static ink_status parse_tile(const ink_pairs_layout *layout, const char **text, char last, int *tile, ink_error *error)
{
    long numbers[3];
    for (int i = 0; i < 3; i++) {
        char *end;
        numbers[i] = strtol(*text, &end, 10);
        const char *mark = end + strspn(end, " ");
        if (end == *text || *mark != (i < 2 ? ',' : last))
            return ink_fail(error, INK_ERROR_MOVE, "expected a pair such as 2,0,0=24,0,0, or a face such as 3b");
        *text = mark + 1;
    }
    for (*tile = 0; *tile < layout->tile_count; ++*tile) {
        ink_pairs_place place = layout->places[*tile];
        if (place.x == numbers[0] && place.y == numbers[1] && place.layer == numbers[2])
            return INK_OK;
    }
    return ink_fail(error, INK_ERROR_MOVE, "no tile has its top left quarter at %ld,%ld,%ld", numbers[0], numbers[1],
                    numbers[2]);
}

/* A face stands for the two highest free tiles that match it. */
static ink_status pair_of_face(const ink_view *view, int face, ink_move *move, ink_error *error)
{
    const ink_pairs_view *open = view->data;
    int tiles[2], count = 0;
    for (int tile = INK_PAIRS_MAX_TILES - 1; tile >= 0 && count < 2; tile--)
        if (open->free[tile] && pairs_class_of(open->faces[tile]) == pairs_class_of(face))
            tiles[count++] = tile;
    if (count < 2)
        return ink_fail(error, INK_ERROR_MOVE, "no two free tiles match the %s", ink_pairs_face_of(face)->name);
    *move = ink_pairs_pair(tiles[0], tiles[1]);
    return INK_OK;
}

ink_status ink_pairs_parse_move(const ink_view *view, const char *text, ink_move *move, ink_error *error)
{
    char copy[INK_MOVE_TEXT];
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return ink_fail(error, INK_ERROR_MOVE, "this is too long to be a move");
    text = ink_text_trim(copy);
    bool shuffles = ink_text_same(text, "shuffle");
    if (shuffles || ink_text_same(text, "finish")) {
        *move = shuffles ? ink_pairs_shuffle() : ink_pairs_finish();
        return INK_OK;
    }
    int face = ink_pairs_face_labelled(text);
    if (face && !text[2])
        return pair_of_face(view, face, move, error);
    const ink_pairs_layout *layout = &pairs_rules_of(view->setup)->layout;
    int first = 0, second = 0;
    INK_TRY(parse_tile(layout, &text, '=', &first, error));
    INK_TRY(parse_tile(layout, &text, 0, &second, error));
    *move = ink_pairs_pair(first, second);
    return INK_OK;
}

void ink_pairs_format_move(const ink_view *view, const ink_move *move, char text[INK_MOVE_TEXT])
{
    const ink_pairs_layout *layout = &pairs_rules_of(view->setup)->layout;
    ink_pairs_kind kind = ink_pairs_move_kind(move);
    int first = ink_pairs_move_tile(move, 0), second = ink_pairs_move_tile(move, 1);
    if (kind == INK_PAIRS_PAIR && first < layout->tile_count && second < layout->tile_count)
        snprintf(text, INK_MOVE_TEXT, "%s=%s", ink_pairs_place_name(layout->places[first]).text,
                 ink_pairs_place_name(layout->places[second]).text);
    else
        snprintf(text, INK_MOVE_TEXT, "%s",
                 kind == INK_PAIRS_SHUFFLE  ? "shuffle"
                 : kind == INK_PAIRS_FINISH ? "finish"
                                            : "?");
}
