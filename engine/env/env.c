/* Keeps an environment's games, checks its actions, and has each place stepped by CPU threads or a GPU. */
#include <ink/family.h>
#include <inttypes.h>
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "env/env.h"
#include "sim/device.h"

#ifdef INK_HAVE_CUDA
#define ON_GPU(call) ink_device_check(call, error)
#else
#define ON_GPU(call) ink_device_check(0, error)
#endif

struct ink_env {
    ink_setup setup;
    const ink_env_steps *steps; /* NULL where the ordinary engine plays */
    ink_env_shape shape;
    ink_env_work work;
    int threads;
    bool is_dealt;
    ink_device *device; /* NULL on the CPU; else it owns the work's memory */
    uint32_t *scratch;
    void *stream; /* of the latest call */
};

ink_env_options ink_env_options_default(void)
{
    return (ink_env_options){.games = 1, .candidates = 32, .backend = GG_BACKEND_CPU};
}

static uint32_t count_names(const char *const *names)
{
    uint32_t count = 0;
    while (count < INK_ENV_MAX_NAMES && names[count])
        count++;
    return count;
}

/* Dealing a game also checks the setup. */
static ink_status describe(ink_env *env, const ink_env_options *options, ink_error *error)
{
    const ink_env_steps *steps = ink_rules_family(env->setup.rules)->env;
    ink_env_shape *shape = &env->shape;
    ink_game *game;
    INK_TRY(ink_game_create(&env->setup, 0, 0, &game, error));
    size_t size = steps ? steps->describe(env->setup.rules, options->candidates, shape) : 0;
    if (!steps)
        ink_env_describe_faces(ink_game_view(game, 0), shape);
    shape->seats = (uint32_t)ink_game_outcome(game)->seats;
    ink_game_destroy(game);
    shape->planes = count_names(shape->plane_names);
    if (!shape->actions) {
        const char *names[2 * INK_ENV_MAX_NAMES] = {"score", "length", "is_word"};
        memcpy(names + INK_ENV_COMMON_FEATURES, shape->feature_names, sizeof shape->feature_names);
        memcpy(shape->feature_names, names, sizeof shape->feature_names);
        shape->features = count_names(names);
        shape->actions = options->candidates;
    }
    env->steps = steps && (steps->step || (steps->launch && options->backend == GG_BACKEND_CUDA)) ? steps : NULL;
    env->work = (ink_env_work){
        .rules = ink_rules_data(env->setup.rules),
        .count = options->games,
        .state_size = (uint32_t)(env->steps ? size : sizeof(ink_env_listed) + shape->actions * sizeof(ink_move)),
        .observation_size = shape->planes * shape->height * shape->width,
        .action_count = shape->actions,
        .legal_words = (shape->actions + 31) / 32,
        .feature_count = shape->features,
        .seats = shape->seats};
    return INK_OK;
}

static ink_status allocate(ink_env *env, size_t each, void *pointer, ink_error *error)
{
    void *memory = NULL;
    if (env->device)
        INK_TRY(ink_device_allocate(env->device, NULL, each * env->work.count, &memory, error));
    else if (!(memory = calloc(env->work.count, each)))
        return ink_fail_memory(error);
    memcpy(pointer, &memory, sizeof memory);
    return INK_OK;
}

static ink_status make_room(void *user, ink_error *error)
{
    ink_env *env = user;
    ink_env_work *work = &env->work;
    if (env->device) {
        INK_TRY(ink_device_allocate(env->device, NULL, sizeof *env->scratch, (void **)&env->scratch, error));
        INK_TRY(ink_device_allocate(env->device, work->rules, ink_rules_family(env->setup.rules)->rules_size,
                                    (void **)&work->rules, error));
        if (env->steps->open)
            INK_TRY(env->steps->open(&env->setup, env->device, work, error));
    }
    INK_TRY(allocate(env, work->state_size, &work->states, error));
    INK_TRY(allocate(env, sizeof *work->slots, &work->slots, error));
    return allocate(env, work->legal_words * sizeof *work->legal, &work->legal, error);
}

static ink_status prepare(ink_env *env, const ink_env_options *options, ink_error *error)
{
    if (options->games < 1 || options->games > INK_ENV_MAX_GAMES)
        return ink_fail(error, INK_ERROR_LIMIT, "an environment has 1 to %d games", INK_ENV_MAX_GAMES);
    if (options->candidates < 1 || options->candidates > INK_ENV_MAX_CANDIDATES)
        return ink_fail(error, INK_ERROR_LIMIT, "an environment lists 1 to %d candidates", INK_ENV_MAX_CANDIDATES);
    if (options->threads < 0 || options->threads > 1024)
        return ink_fail(error, INK_ERROR_LIMIT, "an environment has 1 to 1024 threads");
    env->threads = options->threads ? options->threads : omp_get_max_threads();
    INK_TRY(describe(env, options, error));
    if (options->backend != GG_BACKEND_CUDA)
        return make_room(env, error);
    INK_TRY(ink_device_open(options->device, &env->device, error));
    if (!env->steps || !env->steps->launch)
        return ink_fail(error, INK_ERROR_DEVICE, "an environment of %s %s", ink_rules_family(env->setup.rules)->name,
                        env->steps ? "needs that family built with CUDA to run on a GPU" : "runs only on the CPU");
    return ink_device_run(env->device, make_room, env, error);
}

ink_status ink_env_create(const ink_setup *setup, const ink_env_options *options, ink_env **env, ink_error *error)
{
    ink_env_options given = options ? *options : ink_env_options_default();
    if (!(*env = calloc(1, sizeof **env)))
        return ink_fail_memory(error);
    (*env)->setup = (ink_setup){.rules = setup->rules, .words = setup->words};
    ink_status status = prepare(*env, &given, error);
    if (status != INK_OK) {
        ink_env_destroy(*env);
        *env = NULL;
    }
    return status;
}

void ink_env_destroy(ink_env *env)
{
    if (!env)
        return;
    ink_env_work *work = &env->work;
    for (size_t i = 0; !env->steps && work->states && i < work->count; i++)
        ink_game_destroy(((ink_env_listed *)(work->states + i * work->state_size))->game);
    if (!env->device) {
        free(work->states);
        free(work->slots);
        free(work->legal);
    }
    ink_device_close(env->device, env->steps && work->tables ? env->steps->close : NULL, work->tables);
    free(env);
}

const ink_env_shape *ink_env_shape_of(const ink_env *env)
{
    return &env->shape;
}

/* ---- Stepping ---- */

static ink_status refuse(ink_env *env, uint32_t place, int64_t action, const ink_env_slot *slot, ink_error *error)
{
    if (slot->failed) {
        env->is_dealt = false;
        return ink_fail(error, INK_ERROR_LIMIT, "game %" PRIu64 " has so many moves that their search met its limit",
                        slot->number);
    }
    if (action < 0 || action >= env->shape.actions)
        return ink_fail(error, INK_ERROR_MOVE,
                        "action %" PRId64 " at place %u is out of range: the actions are 0 to %u", action, place,
                        env->shape.actions - 1);
    return ink_fail(error, INK_ERROR_MOVE, "action %" PRId64 " at place %u is illegal there: see the action mask",
                    action, place);
}

static ink_status step_on_gpu(void *user, ink_error *error)
{
    ink_env *env = user;
    const ink_env_work *work = &env->work;
    uint32_t place = UINT32_MAX;
    if (work->actions)
        INK_TRY(ON_GPU(ink_env_check_on_gpu(work, env->scratch, env->stream, &place)));
    if (place != UINT32_MAX) {
        int64_t action;
        ink_env_slot slot;
        INK_TRY(ink_device_copy(env->device, 0, &action, work->actions + place, sizeof action, error));
        INK_TRY(ink_device_copy(env->device, 0, &slot, work->slots + place, sizeof slot, error));
        INK_TRY(ink_device_wait(env->device, 0, NULL, error));
        return refuse(env, place, action, &slot, error);
    }
    INK_TRY(ON_GPU(ink_env_clear_on_gpu(work, env->stream)));
    return ink_device_check(env->steps->launch(work, env->stream), error);
}

static ink_status step_place(const ink_env *env, uint32_t place, ink_error *error)
{
    const ink_env_work *work = &env->work;
    size_t actions = work->action_count, features = actions * work->feature_count;
    memset(work->out.masks + place * actions, 0, actions);
    memset(work->legal + (size_t)place * work->legal_words, 0, work->legal_words * sizeof *work->legal);
    if (features)
        memset(work->out.features + place * features, 0, features * sizeof *work->out.features);
    if (!env->steps)
        return ink_env_step_listed(&env->setup, work, place, error);
    env->steps->step(work, place);
    return INK_OK;
}

static ink_status step_on_cpu(ink_env *env, ink_error *error)
{
    const ink_env_work *work = &env->work;
    for (uint32_t place = 0; work->actions && place < work->count; place++)
        if (work->slots[place].failed || !ink_env_is_allowed(work, place))
            return refuse(env, place, work->actions[place], &work->slots[place], error);
    /* Fixed actions are so quick that a few are not worth waking the threads for. */
    uint32_t chunk = work->feature_count ? 1 : 64, failed = work->count;
    ink_status status = INK_OK;
#pragma omp parallel for schedule(dynamic, chunk) num_threads(env->threads) if (work->count > chunk)
    for (uint32_t place = 0; place < work->count; place++) {
        ink_error own;
        if (step_place(env, place, &own) == INK_OK)
            continue;
#pragma omp critical(ink_env_failure)
        if (place < failed) {
            failed = place;
            env->is_dealt = false;
            status = ink_fail(error, own.status, "game %" PRIu64 ": %s", work->slots[place].number, own.message);
        }
    }
    return status;
}

static ink_status step(ink_env *env, const int64_t *actions, const ink_env_buffers *out, void *stream, ink_error *error)
{
    if (!out || !out->observations || !out->masks || (env->shape.features && !out->features) || !out->rewards ||
        !out->ended || !out->seats || !out->winners || !out->numbers)
        return ink_fail(error, INK_ERROR_INPUT, "an environment needs all its buffers");
    env->work.actions = actions;
    env->work.out = *out;
    env->stream = stream;
    return env->device ? ink_device_run(env->device, step_on_gpu, env, error) : step_on_cpu(env, error);
}

ink_status ink_env_reset(ink_env *env, uint64_t seed, const ink_env_buffers *buffers, void *stream, ink_error *error)
{
    env->work.seed = seed;
    ink_status status = step(env, NULL, buffers, stream, error);
    env->is_dealt = status == INK_OK;
    return status;
}

ink_status ink_env_step(ink_env *env, const int64_t *actions, const ink_env_buffers *buffers, void *stream,
                        ink_error *error)
{
    if (!env->is_dealt)
        return ink_fail(error, INK_ERROR_INPUT, "an environment needs a reset before it steps");
    return actions ? step(env, actions, buffers, stream, error)
                   : ink_fail(error, INK_ERROR_INPUT, "a step needs an action for each game");
}

/* ---- Replaying ---- */

static ink_status replay_action(const ink_env *env, ink_game *game, int64_t action, ink_error *error)
{
    ink_choice choices[INK_ENV_MAX_CANDIDATES];
    uint32_t count = env->shape.actions;
    if (env->shape.features)
        INK_TRY(ink_env_list(game, choices, count, &count, error));
    if (ink_game_outcome(game)->over)
        return ink_fail(error, INK_ERROR_MOVE, "the game is over");
    if (action < 0 || action >= count)
        return ink_fail(error, INK_ERROR_MOVE, "it is none of the %u that there are", count);
    ink_move move =
        env->shape.features ? choices[action].move : env->steps->move_of(env->setup.rules, (uint32_t)action);
    INK_TRY(ink_game_apply(game, &move, error));
    return ink_env_settle(game, error);
}

ink_status ink_env_replay(const ink_env *env, uint64_t seed, uint64_t number, const int64_t *actions, size_t count,
                          ink_game **game, ink_error *error)
{
    INK_TRY(ink_game_create(&env->setup, seed, number, game, error));
    ink_status status = ink_env_settle(*game, error);
    bool had_no_move = ink_game_outcome(*game)->over; /* its one step played nothing */
    for (size_t i = had_no_move; status == INK_OK && i < count; i++)
        if ((status = replay_action(env, *game, actions[i], error)) != INK_OK)
            ink_fail_at(error, status, "step %zu, action %" PRId64, i + 1, actions[i]);
    if (status != INK_OK) {
        ink_game_destroy(*game);
        *game = NULL;
    }
    return status;
}
