#ifndef GG_ERROR_H
#define GG_ERROR_H

#include <gridgpu/gridgpu.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Fills `error` unless it is NULL. */
void gg_error_set(gg_error *error, gg_status status, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* Describes a failure and yields its status. A macro, so that static analysis sees which. */
#define GG_FAIL(error, status, ...) (gg_error_set(error, status, __VA_ARGS__), status)

/* Passes a failure up to the caller. */
#define GG_TRY(call)                                                                                                   \
    do {                                                                                                               \
        gg_status tried = (call);                                                                                      \
        if (tried != GG_OK)                                                                                            \
            return tried;                                                                                              \
    } while (0)

#ifdef __cplusplus
}
#endif

#endif
