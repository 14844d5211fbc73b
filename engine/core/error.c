#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/text.h"

/* A message may quote any bytes, or be cut short within a letter. */
static void mend_utf8(char *message)
{
    for (const char *at = message; *at;)
        if (ink_text_next(&at) < 0)
            message[at - message - 1] = '?';
}

ink_status ink_fail(ink_error *error, ink_status status, const char *format, ...)
{
    if (!error)
        return status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    mend_utf8(error->message);
    return error->status = status;
}

ink_status ink_fail_at(ink_error *error, ink_status status, const char *format, ...)
{
    if (!error)
        return status;
    ink_error cause = *error;
    char place[sizeof cause.message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    return ink_fail(error, status, "%s: %s", place, cause.message);
}

ink_status ink_fail_grids(ink_error *error, const gg_error *cause)
{
    ink_status status = cause->status == GG_ERROR_MEMORY     ? INK_ERROR_MEMORY
                        : cause->status == GG_ERROR_ARGUMENT ? INK_ERROR_INPUT
                                                             : INK_ERROR_DEVICE;
    return ink_fail(error, status, "%s", cause->message);
}
