/* Looks for a line of common words and pairs that empties a board, seeing the covered tiles.
 *
 * There is a beam for each number of tiles left, so that only positions equally far along compete. Every move takes
 * tiles, so one sweep from the fullest beam down meets each position after all that could displace it. */
#include <stdlib.h>
#include <string.h>

#include "families/meld/sim/playout.h"

/* Lines fail near their end, so the beams are wide only there. In the opening, few of them are even played from. */
enum { ENDGAME_TILES = 40, ENDGAME_WIDTH = 16, OPENING_TILES = 64, OPENING_STRIDE = 3, MOST_BREADTH = 16 };

/* On a board with more cells, a move costs more, and the last tiles lie further apart and need wider beams. */
enum { USUAL_CELLS = 64 };

/* For each tile under a tile, and for a letter that cannot all pair off; an awkward letter costs MELD_CARE_WHOLE. */
enum { DEPTH_COST = 16, ODD_COST = 32 };

/* What work counts as, against the budget: a move that is only weighed is one position. */
enum { STEPS_A_POSITION = 4, FALLEN_A_PLAY = 16, PLAYED_POSITIONS = 12, LISTED_POSITIONS = 40, DEALT_POSITIONS = 200 };

typedef struct position {
    const struct position *parent;
    meld_option move; /* that led here */
    int64_t cost;
    uint8_t heights[INK_MELD_MAX_CELLS];
} position;

typedef struct {
    position *places;
    int count, width, worst;
} beam;

typedef struct {
    meld_listener listener;
    const ink_setup *setup;
    const meld_rules *rules;
    ink_proof *proof;
    meld_care care;
    int size;         /* of the board, in USUAL_CELLS and at least 1 */
    meld_state state; /* of `from` */
    const position *from;
    beam *beams;  /* by tiles left */
    int fewest;   /* tiles left in any position so far */
    bool crowded; /* a position was dropped, so a broader search could differ */
} solver;

/* ---- How hard a position looks ---- */

static int letter_cost(const solver *s, int face, int count)
{
    int awkwardness = s->care.awkwardness[face];
    return count * awkwardness + count % 2 * (ODD_COST + awkwardness);
}

static int64_t cost_of(const solver *s, const ink_meld_view *open)
{
    int64_t cost = 0;
    for (int cell = 0; cell < open->width * open->height; cell++)
        cost += DEPTH_COST * open->heights[cell] * (open->heights[cell] - 1) / 2;
    for (int face = 1; face <= s->rules->letters; face++)
        cost += letter_cost(s, face, open->remaining[face]);
    return cost;
}

/* The cost and the tiles left after a move, if nothing falls. This is far quicker than playing it. */
static int64_t foresee(const solver *s, const meld_option *move, int *tiles_left)
{
    const ink_meld_view *open = &s->state.open;
    meld_cells taken = move->tier ? meld_word_takes(s->rules, open->equal, &move->cells) : move->cells;
    uint8_t gone[INK_MAX_LETTERS + 1] = {0};
    int64_t cost = s->from->cost;
    *tiles_left = open->tiles_left;
    for (int cell; (cell = meld_cells_pop(&taken)) >= 0; --*tiles_left) {
        int face = open->faces[cell], count = open->remaining[face] - gone[face]++;
        cost += letter_cost(s, face, count - 1) - letter_cost(s, face, count) - DEPTH_COST * (open->heights[cell] - 1);
    }
    return cost;
}

/* ---- Beams ---- */

static bool has_room(solver *s, const beam *level, int64_t cost)
{
    s->crowded |= level->count == level->width;
    return level->count < level->width || cost < level->places[level->worst].cost;
}

static void keep(solver *s, const ink_meld_view *open, const meld_option *move)
{
    beam *level = &s->beams[open->tiles_left];
    int64_t cost = cost_of(s, open);
    if (!has_room(s, level, cost))
        return;
    for (const position *other = level->places; other < level->places + level->count; other++)
        if (other->cost == cost && memcmp(other->heights, open->heights, sizeof open->heights) == 0)
            return;
    position *place = &level->places[level->count < level->width ? level->count++ : level->worst];
    *place = (position){.parent = s->from, .move = *move, .cost = cost};
    memcpy(place->heights, open->heights, sizeof open->heights);
    for (int i = 0; i < level->count; i++)
        if (level->places[i].cost > level->places[level->worst].cost)
            level->worst = i;
    s->fewest = open->tiles_left < s->fewest ? open->tiles_left : s->fewest;
}

static void consider(meld_listener *listener, const meld_option *move)
{
    solver *s = (solver *)listener;
    if (move->tier > INK_TIER_COMMON || s->proof->positions <= 0)
        return;
    s->proof->positions--;
    int tiles_left;
    int64_t cost = foresee(s, move, &tiles_left);
    if (!has_room(s, &s->beams[tiles_left], cost))
        return;
    meld_state next = s->state;
    ink_meld_take(s->setup, &next, move, NULL);
    int fallen = tiles_left - next.open.tiles_left;
    s->proof->positions -= (int64_t)PLAYED_POSITIONS * s->size * (1 + fallen / FALLEN_A_PLAY);
    keep(s, &next.open, move);
}

/* Tiles never move, so the heights are the whole position. */
static void go_to(solver *s, const position *at)
{
    ink_meld_view *open = &s->state.open;
    s->from = at;
    memcpy(open->heights, at->heights, sizeof open->heights);
    memset(open->remaining, 0, sizeof open->remaining);
    open->tiles_left = 0;
    for (int cell = 0; cell < open->width * open->height; cell++)
        for (int level = 0; level < open->heights[cell]; level++, open->tiles_left++)
            open->remaining[s->state.tiles[cell][level]]++;
    ink_meld_refresh(s->setup, &s->state, NULL);
}

static ink_status check_cancelled(const ink_proof *proof, ink_error *error)
{
    if (proof->cancelled && proof->cancelled(proof->user))
        return ink_fail(error, INK_ERROR_CANCELLED, "the search for a fair deal was cancelled");
    return INK_OK;
}

static ink_status sweep(solver *s, int tiles, ink_error *error)
{
    ink_proof *proof = s->proof;
    for (; tiles > 0; tiles--) {
        if (tiles > OPENING_TILES && tiles % (OPENING_STRIDE * s->size) && tiles > s->fewest)
            continue;
        for (int i = 0; i < s->beams[tiles].count && s->fewest && proof->positions > 0; i++) {
            INK_TRY(check_cancelled(proof, error));
            go_to(s, &s->beams[tiles].places[i]);
            /* A board with too many paths to list is one that cannot be proven. */
            if (ink_meld_list_options(s->setup, &s->state.open, &s->listener, NULL) != INK_OK) {
                proof->is_last = true;
                return INK_OK;
            }
            proof->positions -= LISTED_POSITIONS + s->listener.steps / STEPS_A_POSITION;
        }
    }
    return INK_OK;
}

/* ---- The line ---- */

typedef struct {
    const meld_option *sought;
    ink_move *move;
} spelling;

static bool spell(void *user, const ink_choice *choice)
{
    const spelling *job = user;
    meld_option option = ink_meld_option_of(choice);
    if (option.tier != job->sought->tier || meld_cells_compare(&option.cells, &job->sought->cells) != 0)
        return true;
    *job->move = choice->move;
    return false;
}

/* The beams know a move only by its cells, so each is looked up again for its path. */
static ink_status write_line(solver *s, const position *end, ink_error *error)
{
    size_t length = 0;
    for (const position *at = end; at->parent; at = at->parent)
        length++;
    ink_move *line = calloc(length + 1, sizeof *line);
    if (!line)
        return ink_fail_memory(error);
    s->proof->line = line;
    s->proof->line_length = length;
    for (const position *at = end; at->parent; at = at->parent) {
        go_to(s, at->parent);
        ink_view view = meld_view_of_state(s->setup, &s->state);
        INK_TRY(ink_meld_each_move(&view, spell, &(spelling){&at->move, &line[--length]}, error));
    }
    return INK_OK;
}

/* ---- Searching ---- */

static int beam_width(const solver *s, int tiles, int breadth)
{
    return breadth * (tiles <= ENDGAME_TILES ? ENDGAME_WIDTH * s->size : 1);
}

static ink_status search(solver *s, const meld_state *start, int breadth, ink_error *error)
{
    int tiles = start->open.tiles_left;
    size_t room = 0;
    for (int left = 0; left <= tiles; left++)
        room += (size_t)beam_width(s, left, breadth);
    s->beams = calloc(1, ((size_t)tiles + 1) * sizeof(beam) + room * sizeof(position));
    if (!s->beams)
        return ink_fail_memory(error);
    position *places = (position *)(s->beams + tiles + 1);
    beam *level = s->beams;
    do {
        *level = (beam){.places = places, .width = beam_width(s, (int)(level - s->beams), breadth)};
        places += level->width;
    } while (++level <= s->beams + tiles);
    s->state = *start;
    s->from = NULL;
    s->fewest = tiles;
    s->crowded = false;
    keep(s, &start->open, &(meld_option){0});
    ink_status status = sweep(s, tiles, error);
    if (status == INK_OK && !s->fewest && !s->proof->is_last)
        status = write_line(s, s->beams[0].places, error);
    free(s->beams);
    return status;
}

ink_status ink_meld_prove(const ink_setup *setup, const void *state, ink_proof *proof, ink_error *error)
{
    solver s = {.listener = {.hear = consider},
                .setup = setup,
                .rules = meld_rules_of(setup),
                .proof = proof,
                .care = ink_meld_care(setup)};
    s.size = (s.rules->board.width * s.rules->board.height + USUAL_CELLS - 1) / USUAL_CELLS;
    proof->positions -= DEALT_POSITIONS;
    /* Another deal is cheaper than a broader search, where there is one. */
    int breadth = 1;
    do {
        INK_TRY(search(&s, state, breadth, error));
        breadth *= 2;
    } while (proof->is_only_deal && breadth <= MOST_BREADTH && s.crowded && !proof->line && !proof->is_last);
    return INK_OK;
}
