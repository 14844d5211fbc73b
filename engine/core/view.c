/* A seat's view, served by its family. */
#include "core/error.h"
#include "core/game.h"

static const ink_family *family_of(const ink_view *view)
{
    return view->setup->rules->family;
}

ink_status ink_view_each_move(const ink_view *view, ink_choice_visitor *visit, void *user, ink_error *error)
{
    INK_TRY(ink_setup_require_words(view->setup, error));
    return family_of(view)->each_move(view, visit, user, error);
}

int ink_view_compare(const ink_view *view, const ink_choice *a, const ink_choice *b)
{
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return family_of(view)->break_tie(&a->move, &b->move);
}

ink_status ink_view_parse_move(const ink_view *view, const char *text, ink_move *move, ink_error *error)
{
    *move = (ink_move){{0}};
    return family_of(view)->parse_move(view, text, move, error);
}

void ink_view_format_move(const ink_view *view, const ink_move *move, char text[INK_MOVE_TEXT])
{
    family_of(view)->format_move(view, move, text);
}

void ink_view_write(const ink_view *view, FILE *out)
{
    if (family_of(view)->write_view)
        family_of(view)->write_view(view, out);
}
