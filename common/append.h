/* Builds a string piece by piece. Inline, as neither library exports it. */
#ifndef COMMON_APPEND_H
#define COMMON_APPEND_H

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Appends to the string in `text`, as far as `size` allows. */
__attribute__((format(printf, 3, 4))) static inline void append_text(char *text, size_t size, const char *format, ...)
{
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

#endif
