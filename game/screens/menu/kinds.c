#include "kinds.h"

#include <ink/crossword.h>
#include <ink/meld.h>

#include "append.h"
#include "preview.h"
#include "ui/text.h"
#include "views/pairs/board.h"

static const char TWO[] = "Two people take turns at this screen.";
static const char CASUAL[] = "An opponent that knows short everyday words and misses much.";

static int measure_meld(const ink_rules *rules, char *text, size_t size)
{
    ink_meld_view shape;
    ink_meld_shape_of(rules, &shape);
    append_text(text, size, "%d × %d · %d tile%s", shape.width, shape.height, shape.tiles_dealt,
                ui_plural(shape.tiles_dealt));
    return shape.tiles_dealt;
}

static int measure_crossword(const ink_rules *rules, char *text, size_t size)
{
    const ink_crossword_board *board = ink_crossword_empty_board(rules);
    append_text(text, size, "%d × %d", board->width, board->height);
    return board->width * board->height;
}

static int measure_pairs(const ink_rules *rules, char *text, size_t size)
{
    const ink_pairs_layout *layout = ink_pairs_layout_of(rules);
    append_text(text, size, "%d tiles · %d layer%s", layout->tile_count, layout->layers, ui_plural(layout->layers));
    return layout->tile_count;
}

static const ink_built_in *crossword_board(size_t index)
{
    static const ink_built_in standard = {.name = "standard", .title = "Standard"};
    return index ? NULL : &standard;
}

static const menu_kind kinds[] = {
    {&ink_meld_family,
     ".board",
     ink_built_in_board,
     {[MODE_ALONE] = "Empty the board, and try to beat par.",
      [MODE_TWO] = TWO,
      [MODE_CASUAL] = CASUAL,
      [MODE_CAREFUL] = "An opponent that minds what it leaves you.",
      [MODE_EXPERT] = "The strongest opponent, which looks ahead."},
     measure_meld,
     menu_draw_stacks},
    {&ink_crossword_family,
     ".board",
     crossword_board,
     {[MODE_TWO] = TWO, [MODE_CASUAL] = CASUAL},
     measure_crossword,
     menu_draw_squares},
    {&ink_pairs_family,
     ".layout",
     ink_pairs_built_in_layout,
     {[MODE_ALONE] = "Take matching free tiles until none is left."},
     measure_pairs,
     pairs_draw_layout},
};

const menu_kind *menu_kind_of(const ink_rules *rules)
{
    for (size_t i = 0; i < SDL_arraysize(kinds); i++)
        if (kinds[i].family == ink_rules_family(rules))
            return &kinds[i];
    return NULL;
}
