#include "faults.h"

#include <string.h>

enum { MOST_HELD = 1 << 14 };

typedef struct {
    const char *name;
    uintptr_t resource;
} holding;

static struct {
    long calls, doomed; /* counted from 1; with 0, none fails */
    const char *struck;
    bool is_excused;
    uint64_t observed;
    holding held[MOST_HELD];
    size_t held_count;
} run;

/* Only the thread that runs the scenario is watched, so its calls always come in the same order. */
static _Thread_local bool is_running, is_away;

static bool is_watching(void)
{
    return is_running && !is_away;
}

void faults_look_away(bool away)
{
    is_away = away;
}

bool faults_strike(const char *name)
{
    if (!is_watching() || ++run.calls != run.doomed)
        return false;
    run.struck = name;
    return true;
}

void faults_hold(const char *name, uintptr_t resource)
{
    if (!is_watching() || !resource)
        return;
    assert_true(run.held_count < MOST_HELD);
    run.held[run.held_count++] = (holding){name, resource};
}

void faults_release(uintptr_t resource)
{
    for (size_t i = is_watching() ? run.held_count : 0; i-- > 0;)
        if (run.held[i].resource == resource) {
            run.held[i] = run.held[--run.held_count];
            return;
        }
}

void faults_observe(const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        run.observed = (run.observed ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3u + 1;
}

bool faults_excuse(const char *call, const char *message)
{
    bool tells_cause = strstr(message, "memory") || strstr(message, "CUDA") || strstr(message, "GPU");
    if (!run.struck || run.is_excused || !tells_cause) {
        is_running = false;
        fail_msg("with call %ld (%s) failing, %s said '%s'", run.doomed, run.struck ? run.struck : "none yet", call,
                 message);
    }
    return run.is_excused = true;
}

static uint64_t run_once(faults_scenario *scenario, const void *user, long doomed)
{
    run.calls = 0;
    run.doomed = doomed;
    run.struck = NULL;
    run.is_excused = false;
    run.observed = run.held_count = 0;
    is_running = true;
    scenario(user);
    is_running = false;
    if (run.held_count)
        fail_msg("with call %ld (%s) failing, what %s gave is never freed", doomed, run.struck ? run.struck : "none",
                 run.held[0].name);
    return run.observed;
}

void faults_sweep(faults_scenario *scenario, const void *user)
{
    uint64_t undisturbed = run_once(scenario, user, 0);
    long doomed = 0, reported = 0;
    do {
        if (run_once(scenario, user, ++doomed) != undisturbed)
            fail_msg("with call %ld (%s) failing, the result differs", doomed, run.struck ? run.struck : "none");
        reported += run.is_excused;
    } while (run.struck);
    print_message("%ld calls failed in turn, and %ld gave a status\n", doomed - 1, reported);
    assert_true(reported > 0);
}
