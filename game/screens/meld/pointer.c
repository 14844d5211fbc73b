/* The mouse on the board, and a finger, which SDL reports as a mouse. */
#include "table.h"

static bool differ(const meld_selection *a, const meld_selection *b)
{
    return a->count != b->count || memcmp(a->cells, b->cells, a->count) != 0;
}

bool meld_point(play_state *play, const window_layout *layout, pointer_action action, ui_point point)
{
    if (!play_takes_moves(play))
        return false;
    const ink_view *view = play_view(play);
    meld_geometry geometry = meld_screen_geometry(play, layout);
    meld_selection before = play->meld.selection;
    int pointed = play->meld.pointed, under = meld_stack_at(&geometry, ink_meld_view_of(view), point);
    if (action == POINTER_PRESS) {
        meld_begin_input(play);
        play->meld.typed.length = 0;
        play->meld.cursor_shown = false;
        meld_selection_press(&play->meld.selection, view, &geometry, point);
    } else {
        meld_selection_drag(&play->meld.selection, view, &geometry, point);
        play->meld.pointed = before.release == MELD_NOT_HELD ? under : MELD_NO_CELL;
    }
    bool changed = differ(&before, &play->meld.selection);
    if (changed)
        meld_sound_pick(play);
    if (action == POINTER_RELEASE && meld_selection_release(&play->meld.selection))
        command_run(play, COMMAND_PLAY);
    return action != POINTER_MOVE || changed || pointed != play->meld.pointed;
}
