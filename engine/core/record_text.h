/* The lines of a record: how any text is put on one, and how they are taken back. */
#ifndef INK_CORE_RECORD_TEXT_H
#define INK_CORE_RECORD_TEXT_H

#include <ink/family.h>
#include <ink/record.h>

#define INK_RECORD_TITLE "inksparrow record"

/* Writes `lead`, a space and `text` as one line. Bytes that reading would change become \xNN. */
void ink_record_write_line(const char *lead, const char *text, FILE *out);

ink_status ink_record_check_note(const ink_note *note, ink_error *error);

#endif
