/* Chooses one of WordNet's senses for a word. */
#include <ctype.h>
#include <ink/glossary.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "words/wordnet.h"

enum { NOUN, VERB, ADJECTIVE, ADVERB, PART_COUNT };

enum { MOST_ENDINGS = 8, MOST_FIELDS = 128, KEY_BYTES = 80 };

/* The endings are WordNet's rules of detachment: what a form ends in, and what its base ends in. */
static const struct {
    const char *name, *index, *data, *exceptions;
    const char *sense_types; /* its digits in a sense key */
    const char *endings[MOST_ENDINGS][2];
} PARTS[PART_COUNT] = {
    {"noun",
     "index.noun",
     "data.noun",
     "noun.exc",
     "1",
     {{"s", ""},
      {"ses", "s"},
      {"xes", "x"},
      {"zes", "z"},
      {"ches", "ch"},
      {"shes", "sh"},
      {"men", "man"},
      {"ies", "y"}}},
    {"verb",
     "index.verb",
     "data.verb",
     "verb.exc",
     "2",
     {{"s", ""}, {"ies", "y"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}}},
    {"adjective", "index.adj", "data.adj", "adj.exc", "35", {{"er", "e"}, {"est", "e"}, {"er", ""}, {"est", ""}}},
    {"adverb", "index.adv", "data.adv", "adv.exc", "4", {{0}}},
};

struct ink_glossary {
    ink_wordnet_file index[PART_COUNT], data[PART_COUNT], exceptions[PART_COUNT];
    ink_wordnet_file counts; /* how often each sense occurs in a sample of text: cntlist(5WN) */
};

/* What speaks for a sense. Each outweighs all below it, and below them comes how often the word is used. */
enum { RANK_AS_WRITTEN = 1, RANK_USE = 2, RANK_NO_NAME = 1 << 28, RANK_POLITE = 1 << 29 };

enum { MOST_USES = RANK_NO_NAME / RANK_USE };

typedef struct {
    const ink_glossary *glossary;
    const char *word;
    long rank; /* of the definition so far; -1 for none */
    ink_definition *definition;
} search;

static ink_status open_files(ink_glossary *glossary, const char *folder, ink_error *error)
{
    for (int part = 0; part < PART_COUNT; part++) {
        INK_TRY(ink_wordnet_open(folder, PARTS[part].index, &glossary->index[part], error));
        INK_TRY(ink_wordnet_open(folder, PARTS[part].data, &glossary->data[part], error));
        INK_TRY(ink_wordnet_open(folder, PARTS[part].exceptions, &glossary->exceptions[part], error));
    }
    return ink_wordnet_open(folder, "cntlist.rev", &glossary->counts, error);
}

ink_status ink_glossary_create(const char *folder, ink_glossary **glossary, ink_error *error)
{
    *glossary = calloc(1, sizeof **glossary);
    if (!*glossary)
        return ink_fail_memory(error);
    ink_status status = open_files(*glossary, folder ? folder : INK_WORDNET_DIR, error);
    if (status != INK_OK) {
        ink_glossary_destroy(*glossary);
        *glossary = NULL;
    }
    return status;
}

void ink_glossary_destroy(ink_glossary *glossary)
{
    if (!glossary)
        return;
    for (int part = 0; part < PART_COUNT; part++) {
        ink_wordnet_close(&glossary->index[part]);
        ink_wordnet_close(&glossary->data[part]);
        ink_wordnet_close(&glossary->exceptions[part]);
    }
    ink_wordnet_close(&glossary->counts);
    free(glossary);
}

/* Splits the line that starts with `word` into its further fields. Returns how many; 0 if there is no such line. */
static int find_fields(const ink_wordnet_file *file, const char *word, char *line, char *fields[MOST_FIELDS])
{
    char key[KEY_BYTES];
    snprintf(key, sizeof key, "%s ", word);
    ink_wordnet_line(file, ink_wordnet_seek(file, key), line);
    if (strncmp(line, key, strlen(key)) != 0)
        return 0;
    int count = 0;
    for (char *rest = line + strlen(key); rest && *rest && *rest != ' ' && count < MOST_FIELDS;)
        fields[count++] = strsep(&rest, " ");
    return count;
}

static long count_uses(const ink_glossary *glossary, int part, const char *lemma)
{
    long uses = 0;
    for (const char *type = PARTS[part].sense_types; *type; type++) {
        char key[KEY_BYTES], line[INK_WORDNET_LINE];
        snprintf(key, sizeof key, "%s%%%c", lemma, *type);
        for (size_t at = ink_wordnet_seek(&glossary->counts, key);; at += strlen(line) + 1) {
            ink_wordnet_line(&glossary->counts, at, line);
            const char *last = strrchr(line, ' ');
            if (!last || strncmp(line, key, strlen(key)) != 0)
                break;
            long more = strtol(last, NULL, 10);
            if (more > 0 && more < MOST_USES - uses)
                uses += more;
        }
    }
    return uses;
}

/* A gloss is a definition and then examples in quotes. One that is too long is cut between words. */
static void shorten(const char *gloss, char *text, size_t size)
{
    static const char DOTS[] = "...";
    gloss += strspn(gloss, " ");
    size_t length = strlen(gloss);
    for (size_t i = 0; i < length; i++)
        if (strchr(";:,", gloss[i]) && gloss[i + 1 + strspn(gloss + i + 1, " ")] == '"')
            length = i;
    bool cut = length >= size;
    if (cut)
        for (length = size - sizeof DOTS; length && gloss[length] != ' ';)
            length--;
    while (length && strchr(" ;:,", gloss[length - 1]))
        length--;
    snprintf(text, size, "%.*s%s", (int)length, gloss, cut ? DOTS : "");
}

/* An index line ends with the offsets of its senses, the most usual first. */
static void try_lemma(search *s, int part, const char *lemma)
{
    char entry[INK_WORDNET_LINE], line[INK_WORDNET_LINE], *fields[MOST_FIELDS];
    int count = find_fields(&s->glossary->index[part], lemma, entry, fields);
    long senses = count > 1 ? strtol(fields[1], NULL, 10) : 0;
    if (senses <= 0 || senses > count)
        return;
    long base = RANK_USE * count_uses(s->glossary, part, lemma) + RANK_AS_WRITTEN * (strcmp(lemma, s->word) == 0);
    for (long i = count - senses; i < count && s->rank < base + RANK_POLITE + RANK_NO_NAME; i++) {
        ink_wordnet_line(&s->glossary->data[part], strtoul(fields[i], NULL, 10), line);
        ink_wordnet_sense sense;
        if (!ink_wordnet_read_sense(line, lemma, &sense))
            continue;
        long rank = base + RANK_POLITE * !sense.is_offensive + RANK_NO_NAME * !sense.is_name;
        if (rank <= s->rank)
            continue;
        s->rank = rank;
        s->definition->part = PARTS[part].name;
        snprintf(s->definition->headword, sizeof s->definition->headword, "%s", lemma);
        shorten(sense.gloss, s->definition->text, sizeof s->definition->text);
    }
}

/* The first rule that gives a word counts: HOPED is a form of "hope", and not of "hop". */
static void try_endings(search *s, int part)
{
    enum { SHORTEST_BASE = 2 };

    size_t length = strlen(s->word);
    for (int i = 0; i < MOST_ENDINGS && PARTS[part].endings[i][0]; i++) {
        const char *ending = PARTS[part].endings[i][0];
        if (length <= strlen(ending))
            continue;
        size_t stem = length - strlen(ending);
        if (strcmp(s->word + stem, ending) != 0 || (strcmp(ending, "s") == 0 && s->word[stem - 1] == 's'))
            continue;
        char base[sizeof s->definition->headword], line[INK_WORDNET_LINE], *fields[MOST_FIELDS];
        snprintf(base, sizeof base, "%.*s%s", (int)stem, s->word, PARTS[part].endings[i][1]);
        if (strlen(base) >= SHORTEST_BASE && find_fields(&s->glossary->index[part], base, line, fields)) {
            try_lemma(s, part, base);
            return;
        }
    }
}

bool ink_glossary_define(const ink_glossary *glossary, const char *word, ink_definition *definition)
{
    *definition = (ink_definition){.part = ""};
    char lower[sizeof definition->headword] = "";
    if (!glossary || !*word || strlen(word) >= sizeof lower || strchr(word, ' '))
        return false;
    for (size_t i = 0; word[i]; i++)
        lower[i] = (char)tolower((unsigned char)word[i]);
    search s = {glossary, lower, -1, definition};
    for (int part = 0; part < PART_COUNT; part++)
        try_lemma(&s, part, lower);
    bool is_headword = s.rank >= RANK_POLITE + RANK_NO_NAME;
    for (int part = 0; part < PART_COUNT; part++) {
        char line[INK_WORDNET_LINE], *bases[MOST_FIELDS];
        int count = find_fields(&glossary->exceptions[part], lower, line, bases);
        for (int i = 0; i < count; i++)
            try_lemma(&s, part, bases[i]);
        /* OWNER and OFFER do not compare "own" and "off". */
        if (!count && !(part == ADJECTIVE && is_headword))
            try_endings(&s, part);
    }
    return s.rank >= 0;
}
