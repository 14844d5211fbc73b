/* Word lists, and WordNet's files. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "words/wordnet.h"

static const char *path;
static ink_rules *rules;

/* The input's parts between form feeds stand for the index, data, exceptions and counts of every part of speech. */
enum { INDEX, DATA, EXCEPTIONS, COUNTS, PARTS };

static ink_wordnet_file parts[PARTS];

/* In place of mapped files, since a sanitizer sees past the end of only what malloc gave. */
ink_status open_part(const char *folder, const char *name, ink_wordnet_file *file,
                     ink_error *error) __asm__("__wrap_ink_wordnet_open");
void close_part(ink_wordnet_file *file) __asm__("__wrap_ink_wordnet_close");

ink_status open_part(const char *folder, const char *name, ink_wordnet_file *file, ink_error *error)
{
    (void)folder, (void)error;
    *file = parts[strstr(name, "index")  ? INDEX
                  : strstr(name, "data") ? DATA
                  : strstr(name, ".exc") ? EXCEPTIONS
                                         : COUNTS];
    return INK_OK;
}

void close_part(ink_wordnet_file *file)
{
    (void)file;
}

void fuzz_start(void)
{
    path = test_path("input.txt");
    assert_ok(ink_rules_create(&(ink_rules_options){.words = path}, &rules, &failure));
}

static void look_up_words(const char *input, size_t size)
{
    for (int part = 0; part < PARTS; part++) {
        const char *end = memchr(input, '\f', size);
        size_t length = end ? (size_t)(end - input) : size, taken = length + (end != NULL);
        char *copy = length ? malloc(length) : NULL;
        parts[part] = (ink_wordnet_file){copy ? memcpy(copy, input, length) : NULL, length};
        input += taken;
        size -= taken;
    }
    ink_glossary *glossary;
    assert_ok(ink_glossary_create("nowhere", &glossary, &failure));
    static const char *const WORDS[] = {"ant", "YAKS", "mice", "hoping"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
        ink_definition found;
        if (ink_glossary_define(glossary, WORDS[i], &found))
            assert_true(*found.headword && *found.part);
        fuzz_note_message(found.text);
    }
    ink_glossary_destroy(glossary);
    for (int part = 0; part < PARTS; part++)
        free((void *)parts[part].bytes);
}

/* Writes each word that starts with the tiles so far, and returns how many there are. */
static size_t write_words(const ink_words *words, uint8_t *tiles, int length, FILE *out)
{
    size_t count = length && ink_words_find(words, tiles, length) != INK_TIER_NONE;
    for (int i = 0; count && i < length; i++)
        fprintf(out, "%s%s", ink_rules_letter(rules, tiles[i]), i + 1 < length ? "" : "\n");
    if (length && !ink_words_continue(words, tiles, length))
        return count;
    assert_true(length < INK_MAX_WORD);
    for (tiles[length] = 1; tiles[length] <= ink_rules_letter_count(rules); tiles[length]++)
        count += write_words(words, tiles, length + 1, out);
    return count;
}

static void load_list(void)
{
    ink_words *words, *rest;
    if (!fuzz_accepted(ink_words_create(rules, &words, &failure)))
        return;
    char *list;
    size_t size;
    FILE *out = open_memstream(&list, &size);
    assert_int_equal(write_words(words, (uint8_t[INK_MAX_WORD]){0}, 0, out), ink_words_count(words));
    fclose(out);
    /* The same file, as words to block, leaves none. */
    assert_refused(ink_words_create_with(rules, &(ink_words_options){.text = list, .block = path}, &rest, &failure),
                   "blocked");
    free(list);
    ink_words_destroy(words);
}

void fuzz_one(char *input, size_t size)
{
    if (memchr(input, '\f', size)) {
        look_up_words(input, size);
    } else {
        fuzz_write(path, input, size);
        load_list();
    }
}
