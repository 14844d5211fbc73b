/* Rules files, and each of their lines as a --set value. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

static const char *path;

void fuzz_start(void)
{
    path = test_path("input.ini");
}

static char *text_of(const ink_rules *rules)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    ink_rules_write(rules, out);
    fclose(out);
    return text;
}

static void check_written(const ink_rules *rules)
{
    char *written = text_of(rules);
    fuzz_write(path, written, strlen(written));
    ink_rules *again;
    assert_ok(ink_rules_create(&(ink_rules_options){.rules = path}, &again, &failure));
    char *rewritten = text_of(again);
    assert_string_equal(rewritten, written);
    free(rewritten);
    ink_rules_destroy(again);
    free(written);
}

static void try_rules(const ink_rules_options *options)
{
    ink_rules *rules;
    if (!fuzz_accepted(ink_rules_create(options, &rules, &failure)))
        return;
    /* Any other word list is a file that is not there, and so has no full name to be written by. */
    if (!ink_rules_text(rules, "words") || strcmp(ink_rules_text(rules, "words"), "english") == 0)
        check_written(rules);
    fuzz_play(rules, NULL);
    ink_rules_destroy(rules);
}

/* An input of odd length is a file, and one of even length is flags. */
void fuzz_one(char *input, size_t size)
{
    enum { MOST_SETS = 256 };

    /* Rules name other files, and those outside the scratch folder are not ours to open. */
    for (char *slash = input; (slash = memchr(slash, '/', size - (size_t)(slash - input)));)
        *slash = '_';
    if (size % 2) {
        fuzz_write(path, input, size);
        try_rules(&(ink_rules_options){.rules = path});
        return;
    }
    const char *sets[MOST_SETS];
    ink_rules_options options = {.sets = sets};
    for (char *line; options.set_count < MOST_SETS && (line = strsep(&input, "\n"));)
        if (*line && *line != '#')
            sets[options.set_count++] = line;
    try_rules(&options);
}
