/* What a family adds to its environment. Without it, the ordinary engine plays on the CPU, the planes are those of
 * faces.h, and a candidate's features are the common ones. */
#ifndef INK_ENV_STEPS_H
#define INK_ENV_STEPS_H

#include "env.h"
#include "playouts.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Every candidate starts with these features: its score, its length, and 1 if it spells a word. */
enum { INK_ENV_COMMON_FEATURES = 3 };

/* The place of one game. */
typedef struct ink_env_slot {
    uint64_t number;
    int64_t paid[INK_MAX_SEATS]; /* its rewards so far */
    bool ended;
    bool has_move;
    bool failed; /* its search met its limit */
} ink_env_slot;

/* A reset or a step, with pointers that the back end can read. Masks, features and `legal` start from zeros. */
typedef struct ink_env_work {
    const void *rules;
    void *tables; /* what `open` gave */
    uint8_t *states;
    ink_env_slot *slots;
    uint32_t *legal;        /* the masks once more, as bits that the caller cannot change */
    const int64_t *actions; /* NULL for a reset */
    uint64_t seed;
    uint32_t count, state_size, observation_size, action_count, legal_words, feature_count, seats;
    ink_env_buffers out;
} ink_env_work;

/* Whether place `index` is due for a deal. If so, its slot now has the number of that game. */
GG_INLINE bool ink_env_is_due(const ink_env_work *work, uint32_t index)
{
    ink_env_slot *slot = &work->slots[index];
    if (work->actions && !slot->ended)
        return false;
    slot->number = work->actions ? slot->number + work->count : index;
    for (int seat = 0; seat < INK_MAX_SEATS; seat++)
        slot->paid[seat] = 0;
    slot->failed = false;
    return true;
}

GG_INLINE void ink_env_allow(const ink_env_work *work, uint32_t index, uint32_t action)
{
    work->out.masks[(size_t)index * work->action_count + action] = true;
    uint32_t *word = &work->legal[(size_t)index * work->legal_words + action / 32];
#ifdef __CUDA_ARCH__
    atomicOr(word, 1u << action % 32); /* unlike |=, it does not wait for the word */
#else
    *word |= 1u << action % 32;
#endif
}

GG_INLINE bool ink_env_is_allowed(const ink_env_work *work, uint32_t index)
{
    uint64_t action = (uint64_t)work->actions[index];
    return work->slots[index].ended ||
           (action < work->action_count &&
            work->legal[(size_t)index * work->legal_words + action / 32] >> action % 32 & 1);
}

/* Ends the step of a place. `earned` is by seat: the finals if there is no move, and else the points so far. A deal
 * never ends an episode, so one with no move takes a step of its own. */
GG_INLINE void ink_env_report(const ink_env_work *work, uint32_t index, bool was_dealt, bool has_move, int seat,
                              int winner, const int64_t *earned)
{
    ink_env_slot *slot = &work->slots[index];
    slot->has_move = has_move;
    slot->ended = !has_move && !was_dealt;
    if (!has_move)
        ink_env_allow(work, index, 0);
    for (uint32_t i = 0; i < work->seats; i++) {
        int64_t reward = was_dealt ? 0 : earned[i] - slot->paid[i];
        work->out.rewards[(size_t)index * work->seats + i] = (float)reward;
        slot->paid[i] += reward;
    }
    work->out.ended[index] = slot->ended;
    work->out.seats[index] = (int8_t)seat;
    work->out.winners[index] = (int8_t)(slot->ended ? winner : -1);
    work->out.numbers[index] = slot->number;
}

/* Members added later will be optional, so fill the table by name. */
typedef struct ink_env_steps {
    /* Fills the size of a plane, the names of the planes, and either `actions` or the names of any features beyond the
     * common ones. With `step`, it returns the bytes of a state, which are a multiple of 8. */
    size_t (*describe)(const ink_rules *rules, uint32_t candidates, ink_env_shape *shape);

    /* With these two the ordinary engine plays on the CPU. `features` are those beyond the common ones. */
    void (*observe)(const ink_view *view, uint8_t *planes);
    void (*measure)(const ink_view *view, const ink_move *move, float *features);

    /* Steps of its own, which must give the ordinary engine's games and candidates. `step` takes the place of the two
     * above, and does one place, on any thread. `launch` queues all places on a GPU and returns a cudaError_t. */
    void (*step)(const ink_env_work *work, uint32_t index);
    int (*launch)(const ink_env_work *work, void *stream);
    /* Optional, for a GPU. `open` gives the work its `tables`, and may change its `state_size`. `close` frees them,
     * also after `open` has failed. */
    ink_status (*open)(const ink_setup *setup, ink_device *device, ink_env_work *work, ink_error *error);
    void (*close)(void *tables);
    /* With fixed actions. */
    ink_move (*move_of)(const ink_rules *rules, uint32_t action);
    void *reserved[8];
} ink_env_steps;

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
