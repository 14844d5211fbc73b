/* Records, which are also the saves. */
#include <string.h>

#include "fuzz.h"

void fuzz_start(void)
{
}

void fuzz_one(char *input, size_t size)
{
    (void)size;
    /* Such a deal would load the word list that the record names. */
    ink_record *record;
    if (strcasestr(input, "by seed") ||
        !fuzz_accepted(ink_record_create_from_text(input, "input", NULL, &record, &failure)))
        return;
    check_record(ink_record_game(record));
    fuzz_play(ink_record_rules(record), record);
    ink_record_destroy(record);
}
