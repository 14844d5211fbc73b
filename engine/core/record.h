/* The inside of a loaded record. */
#ifndef INK_CORE_RECORD_H
#define INK_CORE_RECORD_H

#include "core/record_text.h"

/* Each list has room for an item a line. */
struct ink_record {
    ink_setup setup; /* owns the rules, and the words if there are any */
    ink_game *game;
    char *text; /* the notes point into it */
    ink_note *notes;
    ink_play *plays;
    ink_mismatch *mismatches;
    size_t note_count, play_count, mismatch_count;
};

/* record_read.c: fills an empty record. */
ink_status ink_record_read(ink_lines *lines, const ink_record_options *options, ink_record *record, ink_error *error);

/* record_rules.c: reads the lines under [rules]. A failure names its own place. */
ink_status ink_record_read_rules(ink_lines *lines, const ink_record_options *options, ink_rules **rules,
                                 ink_error *error);

#endif
