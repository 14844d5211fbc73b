#include "words/wordnet.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

ink_status ink_wordnet_open(const char *folder, const char *name, ink_wordnet_file *file, ink_error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    struct stat about;
    void *bytes = MAP_FAILED;
    if (descriptor >= 0 && fstat(descriptor, &about) == 0)
        bytes = about.st_size ? mmap(NULL, (size_t)about.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0) : NULL;
    int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    if (bytes == MAP_FAILED)
        return ink_fail(error, INK_ERROR_FILE, "definitions need the package wordnet-base (%s: %s)", path,
                        strerror(cause));
    *file = (ink_wordnet_file){bytes, (size_t)about.st_size};
    return INK_OK;
}

void ink_wordnet_close(ink_wordnet_file *file)
{
    if (file->bytes)
        munmap((void *)file->bytes, file->size);
}

static size_t line_length(const ink_wordnet_file *file, size_t offset)
{
    const char *start = file->bytes + offset, *end = memchr(start, '\n', file->size - offset);
    return end ? (size_t)(end - start) : file->size - offset;
}

void ink_wordnet_line(const ink_wordnet_file *file, size_t offset, char line[INK_WORDNET_LINE])
{
    *line = 0;
    if (offset < file->size)
        snprintf(line, INK_WORDNET_LINE, "%.*s", (int)line_length(file, offset), file->bytes + offset);
}

size_t ink_wordnet_seek(const ink_wordnet_file *file, const char *key)
{
    size_t low = 0, high = file->size, key_length = strlen(key);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const char *before = memrchr(file->bytes + low, '\n', middle - low);
        size_t start = before ? (size_t)(before + 1 - file->bytes) : low, length = line_length(file, start);
        int order = memcmp(file->bytes + start, key, length < key_length ? length : key_length);
        if (order < 0 || (order == 0 && length < key_length))
            low = start + length + 1;
        else
            high = start;
    }
    return low;
}

static char *next_field(char **rest)
{
    return *rest ? strsep(rest, " ") : "";
}

/* Returns the lemma's place among the synset's words, from 1; 0 if it is not there. */
static long read_words(char **rest, const char *lemma, bool *is_name)
{
    long count = strtol(next_field(rest), NULL, 16), place = 0;
    for (long i = 1; i <= count && *rest; i++) {
        char *word = next_field(rest);
        next_field(rest);
        word = strsep(&word, "(");                                  /* an adjective may carry a marker, such as "(p)" */
        bool is_acronym = *word && isupper((unsigned char)word[1]); /* "WHO" does not define "who" */
        if (strcmp(word, lemma) == 0 || (!place && !is_acronym && strcasecmp(word, lemma) == 0)) {
            place = i;
            *is_name = strcmp(word, lemma) != 0;
        }
    }
    return place;
}

/* A pointer ";u" gives a usage, of the whole synset or of one of its words. */
static bool has_offensive_usage(char **rest, long place)
{
    static const char OFFENSIVE[] = "06717170 06718862 07124340"; /* disparagement, ethnic slur, obscenity in 3.0 */
    for (long left = strtol(next_field(rest), NULL, 10); left > 0 && *rest; left--) {
        const char *symbol = next_field(rest), *target = next_field(rest);
        next_field(rest);
        long source = strtol(next_field(rest), NULL, 16) >> 8;
        if (strcmp(symbol, ";u") == 0 && strstr(OFFENSIVE, target) && (!source || source == place))
            return true;
    }
    return false;
}

/* Many senses are marked only by their wording. */
static bool has_offensive_gloss(const char *gloss)
{
    static const char *const MARKS[] = {"offensive term",  "offensive name",         "obscene term",    "vulgar slang",
                                        "derogatory term", "disparaging term",       "pejorative term", "ethnic slur",
                                        "obscene word",    "have sexual intercourse"};
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++)
        if (strstr(gloss, MARKS[i]))
            return true;
    return false;
}

bool ink_wordnet_read_sense(char *line, const char *lemma, ink_wordnet_sense *sense)
{
    enum { FIELDS_BEFORE_WORDS = 3 };

    const char *bar = strstr(line, "| ");
    if (!bar)
        return false;
    line[bar - line] = 0;
    sense->gloss = bar + 2;
    for (int i = 0; i < FIELDS_BEFORE_WORDS; i++)
        next_field(&line);
    long place = read_words(&line, lemma, &sense->is_name);
    sense->is_offensive = has_offensive_usage(&line, place) || has_offensive_gloss(sense->gloss);
    return place > 0;
}
