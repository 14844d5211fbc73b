/* The lines of a record: how any text is put on one, and how they are taken back. */
#ifndef INK_CORE_RECORD_TEXT_H
#define INK_CORE_RECORD_TEXT_H

#include <ink/family.h>
#include <ink/record.h>

#define INK_RECORD_TITLE "inksparrow record"

/* Writes `lead`, a space and `text` as one line. Bytes that reading would change become \xNN. */
void ink_record_write_line(const char *lead, const char *text, FILE *out);

ink_status ink_record_check_note(const ink_note *note, ink_error *error);

/* These two work in place. */
char *ink_record_unescape(char *text);
char *ink_record_trim(char *text);

/* Whether all of `text` is a whole number. */
bool ink_record_number(const char *text, int64_t *number);

/* The value in a line "KEY = VALUE"; NULL if the line is anything else. */
const char *ink_record_value(const char *line, const char *key);

typedef struct {
    char *text;
    int number;
} ink_line;

/* A record's lines, trimmed, without blank ones and comments. */
struct ink_lines {
    const char *source;
    ink_line *list;
    size_t count, next;
    int number;      /* of the line last taken, which a fault is blamed on */
    char nothing[1]; /* what is taken past the end */
};

/* Cuts `text` up in place. The caller frees `lines->list`. */
ink_status ink_lines_split(char *text, const char *source, ink_lines *lines, ink_error *error);

/* Whether there is a next line that is no heading, and whether it starts with a bar. */
bool ink_lines_in_section(const ink_lines *lines);
bool ink_lines_in_block(const ink_lines *lines);

/* The next line; "" past the end. */
char *ink_lines_take(ink_lines *lines);

/* Takes the next line if it is `text`. */
bool ink_lines_skip(ink_lines *lines, const char *text);

ink_status ink_lines_take_pair(ink_lines *lines, ink_note *pair, ink_error *error);

/* Puts the file and line in front of a failure's message. Returns `status`. */
ink_status ink_lines_blame(const ink_lines *lines, ink_status status, ink_error *error);

#endif
