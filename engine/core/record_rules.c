/* A record's rules, read without opening a file or taking a default. */
#include <string.h>

#include "core/error.h"
#include "core/record.h"
#include "core/rules.h"

static const char *place(ink_settings *settings, const ink_lines *lines)
{
    return ink_settings_keep(settings, "%s:%d", lines->source, lines->number);
}

/* The lines behind a bar, as the text of one file; NULL if there are none. */
static const char *take_file(ink_settings *settings, ink_lines *lines)
{
    size_t size = 0;
    for (size_t i = lines->next; i < lines->count && *lines->list[i].text == '|'; i++)
        size += strlen(lines->list[i].text);
    if (!size)
        return NULL;
    /* A line's end takes the room of its bar. */
    char *text = ink_settings_keep(settings, "%*s", (int)size, ""), *end = text;
    for (const char *line; settings->fault.status == INK_OK && (line = ink_lines_next(lines));)
        end = stpcpy(stpcpy(end, line), "\n");
    return text;
}

static void take_setting(ink_settings *settings, ink_lines *lines)
{
    ink_note pair;
    ink_error fault;
    ink_status status = ink_lines_take_pair(lines, &pair, &fault);
    if (status == INK_OK && ink_settings_find(settings, pair.key))
        status = ink_fail(&fault, INK_ERROR_INPUT, "%s is already set", pair.key);
    if (status != INK_OK) {
        ink_lines_blame(lines, status, &fault);
        ink_settings_fault(settings, &fault);
        return;
    }
    ink_setting setting = {.key = ink_settings_keep(settings, "%s", pair.key),
                           .value = ink_settings_keep(settings, "%s", pair.value),
                           .place = place(settings, lines),
                           .folder = ""};
    setting.file = take_file(settings, lines);
    ink_settings_add(settings, setting);
}

static void gather(ink_settings *settings, void *user)
{
    ink_lines *lines = user;
    settings->record_place = place(settings, lines);
    while (settings->fault.status == INK_OK && ink_lines_in_section(lines))
        take_setting(settings, lines);
    if (settings->fault.status == INK_OK && !ink_settings_find(settings, "family"))
        ink_fail(&settings->fault, INK_ERROR_INPUT, "%s: these rules lack family", settings->record_place);
}

ink_status ink_record_read_rules(ink_lines *lines, const ink_record_options *options, ink_rules **rules,
                                 ink_error *error)
{
    return ink_rules_load(gather, lines, options->families, options->family_count, rules, error);
}
