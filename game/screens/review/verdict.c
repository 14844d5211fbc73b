#include "verdict.h"

typedef struct {
    const ink_view *view;
    ink_choice best;
    bool found;
} best_search;

static bool keep_best(void *user, const ink_choice *choice)
{
    best_search *search = user;
    if (!search->found || ink_view_compare(search->view, choice, &search->best) < 0)
        search->best = *choice;
    search->found = true;
    return true;
}

turn_verdict verdict_of_next_turn(ink_game *game)
{
    turn_verdict verdict = {.known = true};
    ink_game_redo(game);
    verdict.played = *ink_game_turn(game, ink_game_turn_count(game) - 1);
    verdict.played.events = NULL;
    ink_game_undo(game);

    ink_view view = *ink_game_view(game, verdict.played.seat);
    ink_setup polite = *view.setup;
    polite.words = ink_words_polite(polite.words);
    view.setup = &polite;
    best_search search = {.view = &view};
    verdict.unsearched = ink_view_each_move(&view, keep_best, &search, NULL) != INK_OK;

    /* A shuffle costs no turn, so it forgoes nothing. */
    bool forgoes = ink_meld_move_kind(&verdict.played.move) != INK_MELD_SHUFFLE;
    if (!verdict.unsearched && forgoes && search.found && search.best.score > verdict.played.score &&
        ink_game_check(game, &search.best.move, &verdict.best, NULL) == INK_OK)
        verdict.lost = verdict.best.score - verdict.played.score;
    return verdict;
}
