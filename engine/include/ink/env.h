/* Many games that step together, for learning. An action is a number, an observation is planes of bytes, and neither
 * tells anything that the player to move cannot see. A seed gives the same episodes on the CPU and on a GPU. */
#ifndef INK_ENV_H
#define INK_ENV_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

enum { INK_ENV_MAX_GAMES = 1 << 22, INK_ENV_MAX_CANDIDATES = 256, INK_ENV_MAX_NAMES = 16 };

typedef struct ink_env_options {
    uint32_t games;      /* that are played side by side */
    uint32_t candidates; /* where a family has no fixed actions: how many moves are listed */
    gg_backend backend;  /* the CPU unless it is GG_BACKEND_CUDA, since it says where the buffers lie */
    int device;          /* CUDA device number */
    int threads;         /* CPU threads; 0 for one a core */
    uint64_t reserved[8];
} ink_env_options;

ink_env_options ink_env_options_default(void);

/* Later versions may add members at the end. */
typedef struct ink_env_shape {
    uint32_t planes, height, width; /* of an observation */
    uint32_t actions;
    /* 0 where each move has a fixed action. Otherwise action k is the kth of the best-scoring moves that differ in
     * their ink_choice's `effect`, and has so many features. */
    uint32_t features;
    uint32_t seats;
    const char *plane_names[INK_ENV_MAX_NAMES], *feature_names[INK_ENV_MAX_NAMES];
} ink_env_shape;

/* What a reset or a step writes: packed arrays of the caller's, each by game first. For a GPU they lie on it. */
typedef struct ink_env_buffers {
    uint8_t *observations; /* [planes][height][width], for the seat to move */
    bool *masks;           /* [actions]: which are legal. A game with no move allows action 0. */
    float *features;       /* [actions][features], and 0 where the mask is not set; NULL if there are none */
    float *rewards;        /* [seats]; over an episode they add up to each seat's final */
    bool *ended;
    int8_t *seats;     /* who moves next */
    int8_t *winners;   /* as in ink_outcome once it has ended, and else -1 */
    uint64_t *numbers; /* of the game that is being played, for ink_env_replay */
    void *reserved[4];
} ink_env_buffers;

/* One thread at a time may use it. */
typedef struct ink_env ink_env;

/* Borrows the setup's rules and words. `options` may be NULL. On failure `*env` is NULL. */
ink_status ink_env_create(const ink_setup *setup, const ink_env_options *options, ink_env **env, ink_error *error);
void ink_env_destroy(ink_env *env);

const ink_env_shape *ink_env_shape_of(const ink_env *env);

/* Deals all games afresh: place i gets game i of `seed`, and then each later episode the game `games` further on.
 * `stream` is a cudaStream_t, on which a GPU's work is queued; the CPU ignores it. */
ink_status ink_env_reset(ink_env *env, uint64_t seed, const ink_env_buffers *buffers, void *stream, ink_error *error);

/* Plays an action in each game. One that ended in the step before ignores its action and is dealt afresh. Bots never
 * shuffle, and so a stuck game ends here too. An action that the mask did not allow gives INK_ERROR_MOVE, and leaves
 * all games and buffers as they were; to tell, it waits for the stream. Any other failure calls for a reset. */
ink_status ink_env_step(ink_env *env, const int64_t *actions, const ink_env_buffers *buffers, void *stream,
                        ink_error *error);

/* Plays an episode's actions in the ordinary engine, which gives a game to show or to write as a record. They are in
 * host memory. Destroy the game before the environment. On failure `*game` is NULL. */
ink_status ink_env_replay(const ink_env *env, uint64_t seed, uint64_t number, const int64_t *actions, size_t count,
                          ink_game **game, ink_error *error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
