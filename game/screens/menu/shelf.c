#include "shelf.h"

#include <stdlib.h>

#include "store/folders.h"
#include "views/panel.h"

static shelf_item *add_item(shelf_row *row, const char *source, bool own)
{
    shelf_item *item = &row->items[row->count++];
    SDL_strlcpy(item->source, source, sizeof item->source);
    panel_name_file(source, item->name, sizeof item->name);
    item->own = own;
    return item;
}

static void read_shape(shelf_item *item, const char *rules, const char *board)
{
    ink_rules_options options = {.rules = *rules ? rules : NULL, .board = *board ? board : NULL};
    ink_rules *loaded;
    if (ink_rules_create(&options, &loaded, &item->problem) == INK_OK && !ink_meld_shape_of(loaded, &item->shape))
        ink_fail(&item->problem, INK_ERROR_INPUT, "%s: the window cannot show the %s family", rules,
                 ink_rules_family(loaded)->name);
    ink_rules_destroy(loaded);
}

static size_t count_built_in_boards(void)
{
    size_t count = 0;
    while (ink_built_in_board(count))
        count++;
    return count;
}

static void fill_rules(shelf_row *row, const store_list *own)
{
    UI_APPEND(add_item(row, "", false)->name, "Standard");
    for (size_t i = 0; i < own->count; i++)
        add_item(row, own->paths[i], true);
    for (int i = 0; i < row->count; i++)
        read_shape(&row->items[i], row->items[i].source, "");
}

static bool same_shape(const ink_meld_view *a, const ink_meld_view *b)
{
    return a->width == b->width && memcmp(a->heights, b->heights, sizeof a->heights) == 0 &&
           memcmp(a->premiums, b->premiums, sizeof a->premiums) == 0;
}

static int compare_sizes(const void *a, const void *b)
{
    const shelf_item *first = a, *second = b;
    int more_tiles = first->shape.tiles_dealt - second->shape.tiles_dealt;
    return more_tiles ? more_tiles : strcmp(first->name, second->name);
}

static void fill_boards(shelf_row *row, const store_list *own, const shelf_item *rules)
{
    const ink_built_in *built_in;
    for (size_t i = 0; (built_in = ink_built_in_board(i)); i++) {
        shelf_item *item = add_item(row, built_in->name, false);
        SDL_utf8strlcpy(item->name, built_in->title, sizeof item->name);
        item->about = built_in->about;
        read_shape(item, rules->source, item->source);
    }
    qsort(row->items, row->count, sizeof *row->items, compare_sizes);
    for (size_t i = 0; i < own->count; i++)
        read_shape(add_item(row, own->paths[i], true), rules->source, own->paths[i]);

    while (row->usual < row->count && !same_shape(&row->items[row->usual].shape, &rules->shape))
        row->usual++;
    if (row->usual == row->count) {
        shelf_item *item = add_item(row, "", true);
        UI_APPEND(item->name, "As in the rules");
        item->shape = rules->shape;
    }
}

static bool fill(menu_shelf *shelf, const char *rules, const store_list *own_boards, const store_list *own_rules)
{
    shelf->rules.items = calloc(1 + own_rules->count, sizeof(shelf_item));
    shelf->boards.items = calloc(1 + count_built_in_boards() + own_boards->count, sizeof(shelf_item));
    if (!shelf->rules.items || !shelf->boards.items)
        return false;
    fill_rules(&shelf->rules, own_rules);
    /* Under broken rules the boards still show, as the standard rules read them. */
    const shelf_item *chosen = &shelf->rules.items[shelf_row_find(&shelf->rules, rules)];
    fill_boards(&shelf->boards, own_boards, chosen->problem.status == INK_OK ? chosen : shelf->rules.items);
    return true;
}

menu_shelf *menu_shelf_create(const char *rules, ink_error *trouble)
{
    store_list own_boards, own_rules;
    store_list_own(STORE_RULES, &own_rules, trouble);
    store_list_own(STORE_BOARDS, &own_boards, trouble);
    menu_shelf *shelf = calloc(1, sizeof *shelf);
    if (!shelf || !fill(shelf, rules, &own_boards, &own_rules)) {
        menu_shelf_destroy(shelf);
        shelf = NULL;
        ink_fail(trouble, INK_ERROR_MEMORY, "there is not enough memory to list the boards");
    }
    store_list_free(&own_boards);
    store_list_free(&own_rules);
    return shelf;
}

void menu_shelf_destroy(menu_shelf *shelf)
{
    if (!shelf)
        return;
    free(shelf->boards.items);
    free(shelf->rules.items);
    free(shelf);
}

int shelf_row_find(const shelf_row *row, const char *source)
{
    for (int i = 0; i < row->count; i++)
        if (strcmp(row->items[i].source, source) == 0)
            return i;
    return row->usual;
}
