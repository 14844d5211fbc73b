#include "recorded.h"

#include <string.h>

char *record_text(const ink_game *game)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    assert_ok(ink_game_write_record(game, out, &failure));
    fclose(out);
    return text;
}

ink_record *record_load(const char *text)
{
    ink_record *record;
    assert_ok(ink_record_create_from_text(text, "save", NULL, &record, &failure));
    return record;
}

const char *text_with(const char *text, const char *part, const char *replacement)
{
    static char changed[16384];
    assert_contains(text, part);
    const char *at = strstr(text, part);
    snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, replacement, at + strlen(part));
    return changed;
}

int line_of(const char *text, const char *part)
{
    assert_contains(text, part);
    int line = 1;
    for (const char *end = strstr(text, part); text < end; text++)
        line += *text == '\n';
    return line;
}
