#include "core/record_text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "core/text.h"

void ink_record_write_line(const char *lead, const char *text, FILE *out)
{
    /* A file's name need not be UTF-8, nor composed. */
    char *composed = ink_text_compose(text);
    bool survives = composed && strcmp(composed, text) == 0;
    free(composed);
    fprintf(out, "%s%s", lead, *text ? " " : "");
    for (const char *at = text; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        bool outer_space = byte == ' ' && (at == text || !at[1]);
        if (byte < ' ' || byte == '\\' || outer_space || (byte > '~' && !survives))
            fprintf(out, "\\x%02x", byte);
        else
            fputc(byte, out);
    }
    fputc('\n', out);
}

ink_status ink_record_check_note(const ink_note *note, ink_error *error)
{
    static const char ALLOWED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
    if (!note->key || !*note->key || !note->value)
        return ink_fail(error, INK_ERROR_INPUT, "a note needs a key and a value");
    if (note->key[strspn(note->key, ALLOWED)])
        return ink_fail(error, INK_ERROR_INPUT, "'%s' is not a note's key: use ASCII letters, digits, '_', '-' and '.'",
                        note->key);
    return INK_OK;
}
