/* Pairs, the mahjong solitaire family: its layouts, faces, views and moves. docs/pairs.md has the rules. */
#ifndef INK_PAIRS_H
#define INK_PAIRS_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

enum {
    INK_PAIRS_MAX_TILES = 1024,
    INK_PAIRS_MAX_SIDE = 128, /* half-cells */
    INK_PAIRS_MAX_LAYERS = 32,
};

extern const ink_family ink_pairs_family;

/* ---- Layouts ---- */

/* A tile covers half-cells x..x+1 and y..y+1 of its layer. All count from 0, at the top left and on the floor. */
typedef struct ink_pairs_place {
    uint8_t x, y, layer;
} ink_pairs_place;

/* A tile is named by its index in `places`, which are ordered by layer, then y, then x. */
typedef struct ink_pairs_layout {
    int width, height, depth; /* from 0 to the far edge of the furthest tile, in half-cells and layers */
    int layers;               /* those that hold a tile */
    int tile_count;
    ink_pairs_place places[INK_PAIRS_MAX_TILES];
    uint64_t reserved[4];
} ink_pairs_layout;

/* NULL for rules of another family. It lasts as long as the rules. */
const ink_pairs_layout *ink_pairs_layout_of(const ink_rules *rules);

/* The built-in layouts, the default first; NULL past the last. */
const ink_built_in *ink_pairs_built_in_layout(size_t index);

/* ---- Faces ---- */

/* Faces are 1 to INK_PAIRS_FACES. Two match if they have the same class, from 0 to INK_PAIRS_CLASSES - 1. */
enum { INK_PAIRS_FACES = 42, INK_PAIRS_CLASSES = 36 };

typedef enum ink_pairs_suit {
    INK_PAIRS_WINDS = 0,   /* east, south, west, north */
    INK_PAIRS_DRAGONS = 1, /* red, green, white */
    INK_PAIRS_CHARACTERS = 2,
    INK_PAIRS_BAMBOOS = 3,
    INK_PAIRS_CIRCLES = 4,
    INK_PAIRS_FLOWERS = 5,
    INK_PAIRS_SEASONS = 6,
} ink_pairs_suit;

typedef struct ink_pairs_face {
    ink_pairs_suit suit;
    int rank; /* within its suit, from 1 */
    int match_class;
    uint32_t code_point; /* in Unicode's block of mahjong tiles */
    const char *label;   /* two ASCII characters, such as "3b" */
    const char *name;    /* such as "three of bamboos" */
} ink_pairs_face;

/* NULL unless `face` is one. */
const ink_pairs_face *ink_pairs_face_of(int face);

/* ---- What a player sees ---- */

typedef struct ink_pairs_view {
    int tiles_left;
    int shuffles_left;
    bool present[INK_PAIRS_MAX_TILES];
    bool free[INK_PAIRS_MAX_TILES];
    uint8_t faces[INK_PAIRS_MAX_TILES]; /* 0 for a tile that is gone, or whose four quarters are all covered */
    uint64_t reserved[4];
} ink_pairs_view;

/* NULL for a view of another family. */
const ink_pairs_view *ink_pairs_view_of(const ink_view *view);

/* ---- Moves ---- */

typedef enum ink_pairs_kind {
    INK_PAIRS_PAIR = 1,
    INK_PAIRS_SHUFFLE = 2, /* ink_game_check refuses one that cannot leave the board solvable: do not offer it then */
    INK_PAIRS_FINISH = 3,
} ink_pairs_kind;

/* The two tiles in either order make the same move. */
ink_move ink_pairs_pair(int first, int second);
ink_move ink_pairs_shuffle(void);
ink_move ink_pairs_finish(void);

ink_pairs_kind ink_pairs_move_kind(const ink_move *move);

/* Tile 0 or 1 of a pair, the lower index first. */
int ink_pairs_move_tile(const ink_move *move, int which);

/* The `events` of a played turn. */
typedef struct ink_pairs_events {
    uint8_t faces[2]; /* of the pair's tiles */
    uint64_t reserved[4];
} ink_pairs_events;

/* ---- The solver ---- */

/* The solver bot's budget for a deal. */
enum { INK_PAIRS_SOLVER_POSITIONS = 500000 };

/* Peeks at every tile and decides whether those that are left can all leave with no shuffle. It gives up after about
 * `positions` positions, alike on any machine. If they can, `line` gets the moves; it is NULL or has room for one for
 * each two tiles left. */
ink_status ink_pairs_solve(const ink_game *game, int64_t positions, ink_verdict *verdict, ink_move *line,
                           ink_error *error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
