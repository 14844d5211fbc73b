#include "core/record_text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

char *ink_record_unescape(char *text)
{
    char *end = text;
    for (const char *at = text; *at; at++) {
        long byte = 0;
        if (at[0] == '\\' && at[1] == 'x' && isxdigit((unsigned char)at[2]) && isxdigit((unsigned char)at[3]))
            byte = strtol((char[]){at[2], at[3], 0}, NULL, 16);
        *end++ = (char)(byte ? byte : *at);
        at += byte ? 3 : 0;
    }
    *end = 0;
    return text;
}

/* Unlike ink_text_trim, it leaves quotes and no-break spaces, which a note may hold. */
char *ink_record_trim(char *text)
{
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length && strchr(" \t", text[length - 1]);)
        text[--length] = 0;
    return text;
}

bool ink_record_number(const char *text, int64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return !errno && end != text && !*end;
}

const char *ink_record_value(const char *line, const char *key)
{
    if (strncasecmp(line, key, strlen(key)) != 0)
        return NULL;
    line += strlen(key);
    line += strspn(line, " \t");
    return *line == '=' ? line + 1 + strspn(line + 1, " \t") : NULL;
}

ink_status ink_lines_split(char *text, const char *source, ink_lines *lines, ink_error *error)
{
    size_t most = 1;
    for (const char *at = text; *at; at++)
        most += *at == '\n';
    *lines = (ink_lines){.source = source, .list = calloc(most, sizeof *lines->list), .number = 1};
    if (!lines->list)
        return ink_fail_memory(error);
    char *line;
    for (int number = 1; (line = ink_text_next_line(&text)); number++) {
        line = ink_record_trim(line);
        if (*line && *line != '#')
            lines->list[lines->count++] = (ink_line){line, number};
    }
    return INK_OK;
}

static const char *ahead(const ink_lines *lines)
{
    return lines->next < lines->count ? lines->list[lines->next].text : "";
}

bool ink_lines_in_section(const ink_lines *lines)
{
    return *ahead(lines) && *ahead(lines) != '[';
}

bool ink_lines_in_block(const ink_lines *lines)
{
    return *ahead(lines) == '|';
}

char *ink_lines_take(ink_lines *lines)
{
    if (lines->next == lines->count)
        return lines->nothing;
    lines->number = lines->list[lines->next].number;
    return lines->list[lines->next++].text;
}

bool ink_lines_skip(ink_lines *lines, const char *text)
{
    bool found = ink_text_same(ahead(lines), text);
    if (found)
        ink_lines_take(lines);
    return found;
}

ink_status ink_lines_take_pair(ink_lines *lines, ink_note *pair, ink_error *error)
{
    char *value = ink_lines_take(lines), *key = strsep(&value, "=");
    *pair = (ink_note){ink_record_trim(key), value ? ink_record_unescape(ink_record_trim(value)) : ""};
    return value ? INK_OK : ink_fail(error, INK_ERROR_INPUT, "expected KEY = VALUE");
}

ink_status ink_lines_blame(const ink_lines *lines, ink_status status, ink_error *error)
{
    return status == INK_OK ? INK_OK : ink_fail_at(error, status, "%s:%d", lines->source, lines->number);
}

const char *ink_lines_next(ink_lines *lines)
{
    return ink_lines_in_block(lines) ? ink_record_unescape(ink_record_trim(ink_lines_take(lines) + 1)) : NULL;
}

ink_status ink_lines_number(ink_lines *lines, const char *key, int64_t low, int64_t high, int64_t *number,
                            ink_error *error)
{
    const char *line = ink_lines_next(lines), *value = line ? ink_record_value(line, key) : NULL;
    if (value && ink_record_number(value, number) && *number >= low && *number <= high)
        return INK_OK;
    *number = low;
    return ink_fail(error, INK_ERROR_INPUT, "expected %s = a whole number from %" PRId64 " to %" PRId64, key, low,
                    high);
}
