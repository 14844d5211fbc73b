#include "core/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "core/error.h"

/* IGNORE drops a byte order mark, and NLF2LF unifies line ends. */
static const utf8proc_option_t CLEAN = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_IGNORE | UTF8PROC_NLF2LF;

bool ink_text_compose_short(const char *text, char composed[INK_SHORT_TEXT])
{
    enum { MOST_POINTS = INK_SHORT_TEXT / 4 - 1 };

    utf8proc_int32_t points[MOST_POINTS + 1];
    utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)text, 0, points, MOST_POINTS, CLEAN | UTF8PROC_NULLTERM);
    utf8proc_ssize_t size = count >= 0 && count <= MOST_POINTS ? utf8proc_reencode(points, count, CLEAN) : -1;
    if (size >= 0)
        memcpy(composed, points, (size_t)size + 1);
    return size >= 0;
}

char *ink_text_compose(const char *text)
{
    utf8proc_uint8_t *clean = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &clean, CLEAN | UTF8PROC_NULLTERM);
    return (char *)clean;
}

int32_t ink_text_next(const char **text)
{
    utf8proc_int32_t point = 0;
    if (**text) {
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &point);
        *text += size > 0 ? size : 1;
    }
    return point;
}

static const char *instead_of_utf8(const char *bytes, bool has_zero)
{
    if (strncmp(bytes, "PK\3\4", 4) == 0 || strncmp(bytes, "\xd0\xcf\x11\xe0", 4) == 0)
        return "a workbook, document or archive; save it as CSV or plain text, in UTF-8";
    if (strncmp(bytes, "\xff\xfe", 2) == 0 || strncmp(bytes, "\xfe\xff", 2) == 0)
        return "UTF-16 or UTF-32; save the file as UTF-8";
    return has_zero ? "holds a zero byte, as UTF-16 and binary files do; save the file as UTF-8"
                    : "perhaps Latin-1 or Windows-1252; save the file as UTF-8";
}

/* Composing takes time by the square of a run of accents, and memory by the length of a line. */
static ink_status check_text(const char *path, const char *bytes, size_t size, ink_error *error)
{
    enum { MOST_ACCENTS = 100, MOST_LINE_BYTES = 1 << 20 };

    size_t line = 1, accents = 0;
    for (const char *at = bytes, *start = bytes; at < bytes + size;) {
        int32_t point = *at >= ' ' && *at <= '~' ? *at++ : ink_text_next(&at);
        if (point <= 0)
            return ink_fail(error, INK_ERROR_INPUT, "%s:%zu: this is not UTF-8 text, but %s", path, line,
                            instead_of_utf8(bytes, point == 0));
        if (point == '\n' || (point == '\r' && *at != '\n')) {
            line++;
            start = at;
        }
        if (at - start > MOST_LINE_BYTES)
            return ink_fail(error, INK_ERROR_LIMIT, "%s:%zu: the line is longer than the limit of 1 MiB", path, line);
        const utf8proc_property_t *kind = point > '~' ? utf8proc_get_property(point) : NULL;
        bool joins = kind && (kind->combining_class || kind->category == UTF8PROC_CATEGORY_MN || kind->ignorable);
        accents = joins ? accents + 1 : 0;
        if (accents > MOST_ACCENTS)
            return ink_fail(error, INK_ERROR_LIMIT, "%s:%zu: a letter has more than %d accents", path, line,
                            MOST_ACCENTS);
    }
    return INK_OK;
}

/* The bytes of the next few thousand lines. */
static size_t piece_size(const char *bytes)
{
    size_t size = strnlen(bytes, 1 << 16);
    size += strcspn(bytes + size, "\r\n");
    return size + (bytes[size] == '\r' && bytes[size + 1] == '\n' ? 2 : bytes[size] != 0);
}

/* Cleaning changes nothing below U+0300 (0xcc 0x80), but for line ends and some signs that start with 0xc2. */
static bool is_plain_latin(const char *bytes, size_t size)
{
    unsigned char highest = 0;
    for (size_t i = 0; i < size; i++)
        highest = (unsigned char)bytes[i] > highest ? (unsigned char)bytes[i] : highest;
    return highest < 0xcc && !memchr(bytes, 0xc2, size);
}

static char *copy_with_line_feeds(char *to, const char *from, size_t size)
{
    for (const char *end = from + size; from < end; from++)
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    return to;
}

typedef struct {
    char *bytes;
    size_t used, room;
} growing_text;

/* Composing makes a few characters longer, and so the text may outgrow its source. */
static bool append_composed(growing_text *text, const char *piece, size_t size)
{
    utf8proc_uint8_t *clean = NULL;
    utf8proc_ssize_t length = (utf8proc_ssize_t)size;
    if (!is_plain_latin(piece, size))
        length = utf8proc_map((const utf8proc_uint8_t *)piece, length, &clean, CLEAN);
    if (length < 0)
        return false;
    size_t end = text->used + (size_t)length;
    char *bytes = end < text->room ? text->bytes : realloc(text->bytes, text->room = 2 * end);
    if (bytes) {
        char *last = copy_with_line_feeds(bytes + text->used, clean ? (char *)clean : piece, (size_t)length);
        *last = 0;
        text->used = (size_t)(last - bytes);
        text->bytes = bytes;
    }
    free(clean);
    return bytes;
}

/* Works in pieces, as utf8proc needs four bytes or more for each character. */
static ink_status clean_text(const char *path, const char *bytes, size_t size, char **text, ink_error *error)
{
    INK_TRY(check_text(path, bytes, size, error));
    growing_text clean = {calloc(size + 1, 1), 0, size + 1};
    if (!clean.bytes)
        return ink_fail_memory(error);
    for (size_t piece; (piece = piece_size(bytes)); bytes += piece)
        if (!append_composed(&clean, bytes, piece)) {
            free(clean.bytes);
            return ink_fail_memory(error);
        }
    *text = clean.bytes;
    return INK_OK;
}

static ink_status refuse_size(const char *path, size_t limit, ink_error *error)
{
    return ink_fail(error, INK_ERROR_LIMIT, "%s: larger than the limit of %zu MiB", path, limit >> 20);
}

/* Reads to the end rather than by size, so that pipes work. */
static ink_status read_bytes(FILE *file, const char *path, size_t limit, char **bytes, size_t *size, ink_error *error)
{
    for (size_t room = 1 << 16;; room *= 2) {
        room = room > limit ? limit + 1 : room;
        char *larger = realloc(*bytes, room + 1);
        if (!larger)
            return ink_fail_memory(error);
        *bytes = larger;
        *size += fread(larger + *size, 1, room - *size, file);
        larger[*size] = 0;
        if (ferror(file))
            return ink_fail(error, INK_ERROR_FILE, "%s: %s", path, strerror(errno));
        if (*size > limit)
            return refuse_size(path, limit, error);
        if (*size < room)
            return INK_OK;
    }
}

ink_status ink_text_read_bytes(const char *path, size_t limit, char **bytes, size_t *size, ink_error *error)
{
    *bytes = NULL;
    *size = 0;
    FILE *file = fopen(path, "rb");
    if (!file) {
        ink_fail(error, INK_ERROR_FILE, "%s: %s", path, strerror(errno));
        return INK_ERROR_FILE;
    }
    ink_status status = read_bytes(file, path, limit, bytes, size, error);
    fclose(file);
    return status;
}

ink_status ink_text_read(const char *path, size_t limit, char **text, ink_error *error)
{
    *text = NULL;
    char *bytes;
    size_t size;
    ink_status status = ink_text_read_bytes(path, limit, &bytes, &size, error);
    if (status == INK_OK)
        status = clean_text(path, bytes, size, text, error);
    free(bytes);
    return status;
}

ink_status ink_text_copy(const char *bytes, const char *name, size_t limit, char **text, ink_error *error)
{
    *text = NULL;
    size_t size = strlen(bytes);
    return size > limit ? refuse_size(name, limit, error) : clean_text(name, bytes, size, text, error);
}

char *ink_text_next_line(char **rest)
{
    char *line = *rest;
    if (!line || !*line)
        return NULL;
    *rest = strchr(line, '\n'); /* several times quicker than strsep, on a word list's short lines */
    if (*rest)
        *(*rest)++ = 0;
    return line;
}

static char *trim_spaces(char *text)
{
    static const char NO_BREAK_SPACE[] = "\xc2\xa0";
    for (char *space = text; (space = strstr(space, NO_BREAK_SPACE));)
        space[0] = space[1] = ' ';
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        text[--length] = 0;
    return text;
}

char *ink_text_trim(char *text)
{
    text = trim_spaces(text);
    if (*text != '"' && *text != '\'')
        return text;
    char *close = strchr(text + 1, *text);
    if (!close || close[1])
        return text;
    *close = 0;
    return trim_spaces(text + 1);
}

/* What parts the fields of a spreadsheet's row; NULL for a typed one. Tabs among spaced cells only align them. */
static const char *field_separator(const char *line)
{
    if (strchr(line, ';'))
        return ";";
    if (strchr(line, ','))
        return ",";
    for (const char *at = line; *at; at++)
        if (!strchr(" \t/", *at) && at[1] == ' ' && !strchr("\t/", at[1 + strspn(at + 1, " ")]))
            return NULL;
    return strchr(line, '\t') ? "\t" : NULL;
}

/* A failed formula looks like a comment, which would silently blank its cell. */
static bool is_failed_formula(const char *text)
{
    static const char *const FAILURES[] = {"#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
    for (size_t i = 0; i < sizeof FAILURES / sizeof *FAILURES; i++)
        if (strncmp(text, FAILURES[i], strlen(FAILURES[i])) == 0)
            return true;
    return false;
}

ink_status ink_text_open_row(char *line, ink_text_row *row, ink_error *error)
{
    ink_status status = INK_OK;
    char *comment = strchr(line, '#');
    if (comment && is_failed_formula(comment))
        status = ink_fail(error, INK_ERROR_INPUT, "'%.*s' is a spreadsheet's error, not a cell",
                          (int)strcspn(comment, " \t,;\""), comment);
    else if (comment) /* a spreadsheet may have put a quote before it */
        comment[comment > line && comment[-1] == '"' ? -1 : 0] = 0;
    row->separator = field_separator(line);
    row->rest = row->separator ? line : ink_text_trim(line);
    return status;
}

char *ink_text_next_field(ink_text_row *row)
{
    for (char *field; (field = strsep(&row->rest, row->separator ? row->separator : " \t"));) {
        field = ink_text_trim(field);
        if (*field || row->separator)
            return field;
    }
    return NULL;
}

bool ink_text_same(const char *a, const char *b)
{
    /* Loading rules compares thousands of keys, most of which start alike. */
    while (*a && *a == *b && (unsigned char)*a < 0x80)
        a++, b++;
    while (*a && *b)
        if (utf8proc_toupper(ink_text_next(&a)) != utf8proc_toupper(ink_text_next(&b)))
            return false;
    return *a == *b;
}
