/* A stream in memory. Unlike glibc's open_memstream, it tells when memory runs out, and does not just drop text. */
#ifndef INK_CORE_DRAFT_H
#define INK_CORE_DRAFT_H

#include <ink/error.h>
#include <stdio.h>

/* It must not move while it is open. */
typedef struct {
    FILE *out;
    char *text;
    size_t size, room;
} ink_draft;

ink_status ink_draft_open(ink_draft *draft, ink_error *error);

/* Leaves `text`, with a 0 after it, for the caller to free. On failure it is NULL. */
ink_status ink_draft_close(ink_draft *draft, ink_error *error);

#endif
