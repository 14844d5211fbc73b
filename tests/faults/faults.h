/* Makes each allocation and each CUDA call fail in turn. The linker's --wrap sends them here. */
#ifndef TEST_FAULTS_H
#define TEST_FAULTS_H

#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Makes its calls through SURVIVE, shows what they gave to faults_observe, and frees what it made. */
typedef void faults_scenario(const void *user);

/* Runs the scenario undisturbed, and then once for each fallible call with that call failing. Every run must observe
 * the same, and leave nothing allocated. */
void faults_sweep(faults_scenario *scenario, const void *user);

void faults_observe(const void *bytes, size_t size);

/* A library call may fail only because of the fault, and must say so. Made again, it must then work. */
#define SURVIVE(call, error)                                                                                           \
    while (((error).message[0] = 0, (call) != 0) && faults_excuse(#call, (error).message))                             \
    ((void)0)

/* Fails the test unless the message tells of a fault that has just struck. */
bool faults_excuse(const char *call, const char *message);

/* ---- For the wrappers ---- */

/* Whether this call is the one to fail. */
bool faults_strike(const char *name);

/* Counts a resource as held, or as given back. */
void faults_hold(const char *name, uintptr_t resource);
void faults_release(uintptr_t resource);

/* Leaves calls alone for a while, such as those that the static CUDA runtime makes itself. */
void faults_look_away(bool away);

#define WRAP(type, name, parameters)                                                                                   \
    type real_##name parameters __asm__("__real_" #name);                                                              \
    type faulty_##name parameters __asm__("__wrap_" #name);                                                            \
    type faulty_##name parameters

#ifdef __cplusplus
}
#endif

#endif
