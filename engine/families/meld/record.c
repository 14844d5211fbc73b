/* Meld's part of a record: the board, the deal, and the result of a shuffle. */
#include <inttypes.h>
#include <string.h>

#include "core/text.h"
#include "families/meld/meld.h"

void ink_meld_write_file(const ink_rules *rules, const char *key, FILE *out)
{
    (void)key; /* the board is Meld's only file */
    ink_meld_write_stacks(rules, &((const meld_rules *)rules->data)->board, out);
}

/* Without premiums, which belong to the rules. */
static void write_tiles(const ink_setup *setup, const meld_state *state, FILE *out)
{
    meld_board board = ink_meld_start_of_state(state, false).board;
    memset(board.premiums, INK_MELD_PLAIN, sizeof board.premiums);
    ink_meld_write_stacks(setup->rules, &board, out);
}

void ink_meld_write_deal(const ink_setup *setup, const void *data, FILE *out)
{
    const meld_state *state = data;
    const ink_meld_view *open = &state->open;
    write_tiles(setup, state, out);
    /* A forked game starts in the middle of another. */
    fprintf(out, "tiles = %d\nturns = %d\nseat = %d\npasses = %d\nshuffles = %d\n", open->tiles_left, state->turns,
            open->seat + 1, open->passes, open->shuffles_left);
    for (int seat = 0; seat < meld_rules_of(setup)->players; seat++)
        fprintf(out, "points.%d = %" PRId64 "\n", seat + 1, open->points[seat]);
}

void ink_meld_write_chance(const ink_setup *setup, const void *state, const ink_turn *turn, FILE *out)
{
    if (ink_meld_move_kind(&turn->move) == INK_MELD_SHUFFLE)
        write_tiles(setup, state, out);
}
