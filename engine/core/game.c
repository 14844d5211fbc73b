/* A game keeps the position after every move, so undo is a step back and a failed move is simply dropped. */
#include "core/game.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "core/random.h"
#include "words/words.h"

static size_t aligned(size_t size)
{
    return (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
}

static const ink_position *current(const ink_game *game)
{
    return game->positions[game->now];
}

static void *events_of(const ink_game *game, ink_position *at)
{
    return (char *)at->storage + aligned(game->family->state_size);
}

/* Also makes room to list it, so that nothing can fail after the move is played. */
static ink_position *new_position(ink_game *game)
{
    if (game->count == game->room) {
        size_t room = 2 * game->room + 32;
        ink_position **longer = realloc(game->positions, room * sizeof(ink_position *));
        if (!longer)
            return NULL;
        game->positions = longer;
        game->room = room;
    }
    ink_position *made = calloc(1, sizeof *made + aligned(game->family->state_size) + game->family->events_size);
    if (made)
        made->state = made->storage;
    return made;
}

static void go_to(ink_game *game, size_t index)
{
    game->now = index;
    uint64_t chance = ink_turn_chance(game->seed, game->number, (uint32_t)index);
    for (int seat = 0; seat < current(game)->outcome.seats; seat++) {
        void *data = (char *)game->view_storage + (size_t)seat * aligned(game->family->view_size);
        game->family->view(game->setup, current(game)->state, seat, data);
        game->views[seat] = (ink_view){game->setup, seat, current(game)->outcome.seats, chance, data};
    }
}

static void forget_from(ink_game *game, size_t index)
{
    while (game->count > index)
        free(game->positions[--game->count]);
}

/* Takes `next` over: it becomes position `index` if `status` and its outcome are good, and is freed if not. */
static ink_status settle(ink_game *game, size_t index, ink_position *next, ink_status status, ink_error *error)
{
    if (status == INK_OK)
        status = game->family->outcome(game->setup, next->state, &next->outcome, error);
    if (status != INK_OK) {
        free(next);
        return status;
    }
    forget_from(game, index);
    game->positions[game->count++] = next;
    go_to(game, index);
    return INK_OK;
}

static ink_status check_setup(const ink_setup *setup, ink_error *error)
{
    if (!setup || !setup->rules)
        return ink_fail(error, INK_ERROR_INPUT, "a game needs rules");
    const ink_alphabet *alphabet = &setup->rules->alphabet;
    if (alphabet->count && !setup->words)
        return ink_fail(error, INK_ERROR_INPUT, "these rules need a word list");
    if (alphabet->count && memcmp(alphabet->capitals, setup->words->alphabet.capitals, sizeof alphabet->capitals) != 0)
        return ink_fail(error, INK_ERROR_INPUT, "the word list was loaded for another alphabet");
    return INK_OK;
}

static ink_status fill_first(const ink_game *game, const void *from, bool redeal, void *state, ink_error *error)
{
    if (!from)
        return game->family->deal(game->setup, game->seed, game->number, state, error);
    memcpy(state, from, game->family->state_size);
    return game->family->fork(game->setup, game->seed, game->number, redeal, state, error);
}

/* Forks the state `from`, or deals if that is NULL. */
static ink_status start(const ink_setup *setup, uint64_t seed, uint64_t number, const void *from, bool redeal,
                        ink_game **game, ink_error *error)
{
    const ink_family *family = setup->rules->family;
    ink_game *made = calloc(1, sizeof *made + INK_MAX_SEATS * aligned(family->view_size));
    if (!made)
        return ink_fail_memory(error);
    *made = (ink_game){.setup = setup, .family = family, .seed = seed, .number = number, .by_seed = !from};
    ink_position *deal = new_position(made);
    ink_status status = deal ? fill_first(made, from, redeal, deal->state, error) : ink_fail_memory(error);
    status = settle(made, 0, deal, status, error);
    if (status == INK_OK)
        *game = made;
    else
        ink_game_destroy(made);
    return status;
}

ink_status ink_game_create(const ink_setup *setup, uint64_t seed, uint64_t number, ink_game **game, ink_error *error)
{
    *game = NULL;
    INK_TRY(check_setup(setup, error));
    return start(setup, seed, number, NULL, false, game, error);
}

ink_status ink_game_fork(const ink_game *game, const ink_setup *setup, uint64_t seed, uint64_t number, bool redeal,
                         ink_game **fork, ink_error *error)
{
    *fork = NULL;
    INK_TRY(check_setup(setup, error));
    if (setup->rules != game->setup->rules)
        return ink_fail(error, INK_ERROR_INPUT, "a game goes on only under the rules that it began with");
    if (!game->family->fork)
        return ink_fail(error, INK_ERROR_INPUT, "games of %s cannot start from a position", game->family->name);
    return start(setup, seed, number, ink_game_state(game), redeal, fork, error);
}

const void *ink_game_state(const ink_game *game)
{
    return current(game)->state;
}

void ink_game_destroy(ink_game *game)
{
    if (!game)
        return;
    forget_from(game, 0);
    free(game->positions);
    free(game);
}

const ink_outcome *ink_game_outcome(const ink_game *game)
{
    return &current(game)->outcome;
}

const ink_view *ink_game_view(const ink_game *game, int seat)
{
    return seat >= 0 && seat < current(game)->outcome.seats ? &game->views[seat] : NULL;
}

const ink_turn *ink_game_turn(const ink_game *game, size_t index)
{
    return index < game->now ? &game->positions[index + 1]->turn : NULL;
}

size_t ink_game_turn_count(const ink_game *game)
{
    return game->now;
}

ink_status ink_game_check(const ink_game *game, const ink_move *move, ink_turn *turn, ink_error *error)
{
    const ink_position *now = current(game);
    if (now->outcome.over)
        return ink_fail(error, INK_ERROR_MOVE, "the game is over");
    ink_turn checked = {.move = *move, .seat = now->outcome.seat};
    INK_TRY(game->family->check(game->setup, now->state, &checked, error));
    if (turn)
        *turn = checked;
    return INK_OK;
}

ink_status ink_game_apply(ink_game *game, const ink_move *move, ink_error *error)
{
    ink_turn turn;
    INK_TRY(ink_game_check(game, move, &turn, error));
    ink_position *next = new_position(game);
    if (!next)
        return ink_fail_memory(error);
    memcpy(next->state, current(game)->state, game->family->state_size);
    next->turn = turn;
    next->turn.events = events_of(game, next);
    ink_status status = game->family->apply(game->setup, next->state, &next->turn, events_of(game, next), error);
    return settle(game, game->now + 1, next, status, error);
}

ink_status ink_game_apply_text(ink_game *game, const char *text, ink_error *error)
{
    ink_move move;
    INK_TRY(ink_view_parse_move(&game->views[current(game)->outcome.seat], text, &move, error));
    return ink_game_apply(game, &move, error);
}

bool ink_game_undo(ink_game *game)
{
    if (!game->now)
        return false;
    go_to(game, game->now - 1);
    return true;
}

bool ink_game_redo(ink_game *game)
{
    if (game->now + 1 == game->count)
        return false;
    go_to(game, game->now + 1);
    return true;
}

void ink_game_write_board(const ink_game *game, FILE *out)
{
    if (game->family->write_board)
        game->family->write_board(game->setup, current(game)->state, out);
}

void ink_game_write_turn(const ink_game *game, size_t index, FILE *out)
{
    const ink_turn *turn = ink_game_turn(game, index);
    if (turn && game->family->write_turn)
        game->family->write_turn(game->setup, turn, out);
}
