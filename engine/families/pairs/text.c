/* Positions and turns as text. */
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "families/pairs/pairs.h"

enum { CELL_COLUMNS = 2, TILE_COLUMNS = 2 * CELL_COLUMNS, ENTRY_COLUMNS = 14, ENTRIES_A_LINE = 5 };

/* Whether a higher tile lies over any of a tile's half-cells in row `y`. */
static bool is_covered_in_row(const ink_pairs_layout *layout, const ink_pairs_view *open, int tile, int y)
{
    for (int other = tile + 1; other < layout->tile_count; other++) {
        ink_pairs_place above = layout->places[other];
        if (open->present[other] && abs(above.x - layout->places[tile].x) < 2 && (y == above.y || y == above.y + 1))
            return true;
    }
    return false;
}

/* A tile shows its face above its layer, between brackets if it is free. Higher tiles are drawn over lower ones, so a
 * row that is partly covered is only dots, and the face moves down from it. */
static void write_row(const ink_pairs_layout *layout, const ink_pairs_view *open, int y, FILE *out)
{
    char row[INK_PAIRS_MAX_SIDE * CELL_COLUMNS];
    memset(row, ' ', sizeof row);
    for (int tile = 0; tile < layout->tile_count; tile++) {
        ink_pairs_place place = layout->places[tile];
        if (!open->present[tile] || (y != place.y && y != place.y + 1))
            continue;
        char layer[8], drawn[16];
        snprintf(layer, sizeof layer, "%s%d", place.layer < 10 ? "_" : "", place.layer);
        const char *text = layer;
        if (is_covered_in_row(layout, open, tile, y))
            text = "..";
        else if (y == place.y || is_covered_in_row(layout, open, tile, place.y))
            text = ink_pairs_face_of(open->faces[tile])->label;
        snprintf(drawn, sizeof drawn, open->free[tile] ? "[%s]" : " %s ", text);
        memcpy(row + place.x * CELL_COLUMNS, drawn, TILE_COLUMNS);
    }
    int length = sizeof row;
    while (length && row[length - 1] == ' ')
        length--;
    fprintf(out, "%3d%s%.*s\n", y, length ? " " : "", length, row);
}

static void write_free_tiles(const ink_pairs_layout *layout, const ink_pairs_view *open, FILE *out)
{
    int written = 0, padding = 0;
    for (int face = 1; face <= INK_PAIRS_FACES; face++)
        for (int tile = 0; tile < layout->tile_count; tile++) {
            if (!open->free[tile] || open->faces[tile] != face)
                continue;
            if (written % ENTRIES_A_LINE == 0)
                fputs(written ? "\n" : "Free tiles:\n", out);
            else
                fprintf(out, "%*s", padding, "");
            padding = ENTRY_COLUMNS - fprintf(out, " %s %s", ink_pairs_face_of(face)->label,
                                              ink_pairs_place_name(layout->places[tile]).text);
            written++;
        }
    if (written)
        fputc('\n', out);
}

void ink_pairs_write_view(const ink_view *view, FILE *out)
{
    const ink_pairs_layout *layout = &pairs_rules_of(view->setup)->layout;
    const ink_pairs_view *open = view->data;
    fputs("  ", out);
    for (int x = 0; x < layout->width; x += 2)
        fprintf(out, "%*d", TILE_COLUMNS, x);
    fputc('\n', out);
    for (int y = 0; y < layout->height; y++)
        write_row(layout, open, y, out);
    write_free_tiles(layout, open, out);
    fprintf(out, "%d shuffle%s left.\n", open->shuffles_left, ink_plural((uint64_t)open->shuffles_left));
}

/* A layout file has no faces, so they follow it as comments, a row of tiles to a line. */
void ink_pairs_write_board(const ink_setup *setup, const void *data, FILE *out)
{
    const ink_pairs_layout *layout = &pairs_rules_of(setup)->layout;
    const pairs_state *state = data;
    ink_pairs_write_layout(layout, state->faces, out);
    const ink_pairs_place *last = NULL;
    for (int tile = 0; tile < layout->tile_count; tile++) {
        const ink_pairs_place *place = &layout->places[tile];
        if (!state->faces[tile])
            continue;
        if (!last || last->y != place->y || last->layer != place->layer)
            fprintf(out, "%s# Layer %d, row %d:", last ? "\n" : "", place->layer, place->y);
        fprintf(out, " %s", ink_pairs_face_of(state->faces[tile])->label);
        last = place;
    }
    if (last)
        fputc('\n', out);
}

void ink_pairs_write_turn(const ink_setup *setup, const ink_turn *turn, FILE *out)
{
    ink_pairs_kind kind = ink_pairs_move_kind(&turn->move);
    if (kind != INK_PAIRS_PAIR) {
        fputs(kind == INK_PAIRS_SHUFFLE ? "Shuffled.\n" : "Finished.\n", out);
        return;
    }
    const ink_pairs_events *events = turn->events;
    for (int i = 0; i < 2; i++)
        fprintf(out, i ? " and the %s at %s.\n" : "Took the %s at %s", ink_pairs_face_of(events->faces[i])->name,
                ink_pairs_place_name(pairs_rules_of(setup)->layout.places[ink_pairs_move_tile(&turn->move, i)]).text);
}
