#include "core/draft.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"

static ssize_t append(void *cookie, const char *bytes, size_t count)
{
    ink_draft *draft = cookie;
    if (draft->size + count > draft->room) {
        size_t room = 2 * draft->room + count;
        char *larger = realloc(draft->text, room);
        if (!larger)
            return 0;
        draft->text = larger;
        draft->room = room;
    }
    memcpy(draft->text + draft->size, bytes, count);
    draft->size += count;
    return (ssize_t)count;
}

ink_status ink_draft_open(ink_draft *draft, ink_error *error)
{
    *draft = (ink_draft){0};
    draft->out = fopencookie(draft, "w", (cookie_io_functions_t){.write = append});
    return draft->out ? INK_OK : ink_fail_memory(error);
}

ink_status ink_draft_close(ink_draft *draft, ink_error *error)
{
    fputc(0, draft->out);
    bool failed = ferror(draft->out);
    if (fclose(draft->out) == 0 && !failed) {
        draft->size--;
        return INK_OK;
    }
    free(draft->text);
    *draft = (ink_draft){0};
    return ink_fail_memory(error);
}
