/* The calls by which the libraries get memory from the host. CMake wraps each that starts a line here. */
#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "faults.h"

static bool runs_out(const char *name)
{
    bool struck = faults_strike(name);
    errno = struck ? ENOMEM : errno;
    return struck;
}

#define ALLOCATOR(type, name, parameters, arguments)                                                                   \
    WRAP(type, name, parameters)                                                                                       \
    {                                                                                                                  \
        type made = runs_out(#name) ? NULL : real_##name arguments;                                                    \
        faults_hold(#name, (uintptr_t)made);                                                                           \
        return made;                                                                                                   \
    }

ALLOCATOR(void *, malloc, (size_t size), (size))
ALLOCATOR(void *, calloc, (size_t count, size_t size), (count, size))
ALLOCATOR(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
ALLOCATOR(char *, strdup, (const char *text), (text))
ALLOCATOR(char *, strndup, (const char *text, size_t most), (text, most))
ALLOCATOR(FILE *, fopen, (const char *path, const char *mode), (path, mode))
ALLOCATOR(FILE *, fopencookie, (void *cookie, const char *mode, cookie_io_functions_t calls), (cookie, mode, calls))

WRAP(void *, realloc, (void *memory, size_t size))
{
    if (runs_out("realloc"))
        return NULL;
    faults_release((uintptr_t)memory);
    void *made = real_realloc(memory, size);
    faults_hold("realloc", (uintptr_t)made);
    return made;
}

WRAP(void, free, (void *memory))
{
    faults_release((uintptr_t)memory);
    real_free(memory);
}

WRAP(int, fclose, (FILE * file))
{
    faults_release((uintptr_t)file);
    return real_fclose(file);
}

WRAP(utf8proc_ssize_t, utf8proc_map,
     (const utf8proc_uint8_t *text, utf8proc_ssize_t size, utf8proc_uint8_t **made, utf8proc_option_t options))
{
    *made = NULL;
    utf8proc_ssize_t result =
        runs_out("utf8proc_map") ? UTF8PROC_ERROR_NOMEM : real_utf8proc_map(text, size, made, options);
    faults_hold("utf8proc_map", (uintptr_t)*made);
    return result;
}

WRAP(iconv_t, iconv_open, (const char *to, const char *from))
{
    bool struck = runs_out("iconv_open");
    iconv_t made = real_iconv_open(struck ? "no such encoding" : to, from);
    errno = struck ? ENOMEM : errno;
    faults_hold("iconv_open", struck ? 0 : (uintptr_t)made);
    return made;
}

WRAP(int, iconv_close, (iconv_t converter))
{
    faults_release((uintptr_t)converter);
    return real_iconv_close(converter);
}
