/* A loaded record, and what it gives. */
#include "core/record.h"

#include <stdlib.h>

#include "core/error.h"
#include "core/game.h"
#include "core/text.h"

ink_record_options ink_record_options_default(void)
{
    return (ink_record_options){0};
}

static ink_status fill(ink_record *record, const char *source, const ink_record_options *options, ink_error *error)
{
    ink_lines lines;
    INK_TRY(ink_lines_split(record->text, source, &lines, error));
    record->notes = calloc(lines.count + 1, sizeof *record->notes);
    record->plays = calloc(lines.count + 1, sizeof *record->plays);
    record->mismatches = calloc(lines.count + 1, sizeof *record->mismatches);
    ink_status status = record->notes && record->plays && record->mismatches
                            ? ink_record_read(&lines, options, record, error)
                            : ink_fail_memory(error);
    free(lines.list);
    return status;
}

/* Takes `text` over. */
static ink_status create(char *text, const char *source, const ink_record_options *options, ink_record **record,
                         ink_error *error)
{
    ink_record *made = calloc(1, sizeof *made);
    if (!made) {
        free(text);
        return ink_fail_memory(error);
    }
    made->text = text;
    ink_record_options defaults = ink_record_options_default();
    ink_status status = fill(made, source, options ? options : &defaults, error);
    if (status == INK_OK)
        *record = made;
    else
        ink_record_destroy(made);
    return status;
}

ink_status ink_record_create(const char *path, const ink_record_options *options, ink_record **record, ink_error *error)
{
    *record = NULL;
    char *text;
    INK_TRY(ink_text_read(path, INK_MAX_RECORD_BYTES, &text, error));
    return create(text, path, options, record, error);
}

ink_status ink_record_create_from_text(const char *text, const char *name, const ink_record_options *options,
                                       ink_record **record, ink_error *error)
{
    *record = NULL;
    char *copy;
    INK_TRY(ink_text_copy(text, name, INK_MAX_RECORD_BYTES, &copy, error));
    return create(copy, name, options, record, error);
}

void ink_record_destroy(ink_record *record)
{
    if (!record)
        return;
    ink_game_destroy(record->game);
    ink_words_destroy((ink_words *)record->setup.words);
    ink_rules_destroy((ink_rules *)record->setup.rules);
    free(record->text);
    free(record->notes);
    free(record->plays);
    free(record->mismatches);
    free(record);
}

const ink_rules *ink_record_rules(const ink_record *record)
{
    return record->setup.rules;
}

ink_game *ink_record_game(ink_record *record)
{
    return record->game;
}

ink_status ink_record_resume(const ink_record *record, const ink_setup *setup, ink_game **game, ink_error *error)
{
    return ink_game_copy(record->game, setup, game, error);
}

const ink_note *ink_record_notes(const ink_record *record, size_t *count)
{
    *count = record->note_count;
    return record->notes;
}

const char *ink_record_note(const ink_record *record, const char *key)
{
    for (size_t i = 0; i < record->note_count; i++)
        if (ink_text_same(record->notes[i].key, key))
            return record->notes[i].value;
    return NULL;
}

const ink_play *ink_record_play(const ink_record *record, size_t index)
{
    return index < record->play_count ? &record->plays[index] : NULL;
}

const ink_mismatch *ink_record_mismatch(const ink_record *record, size_t index)
{
    return index < record->mismatch_count ? &record->mismatches[index] : NULL;
}
