/* Short definitions of English words, from WordNet. A glossary never changes, so threads may share it. */
#ifndef INK_GLOSSARY_H
#define INK_GLOSSARY_H

#include "error.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct ink_glossary ink_glossary;

/* `folder` holds WordNet's files; NULL for the installed ones. They are not read until a word is looked up. Where they
 * are missing, `*glossary` is NULL, the status is INK_ERROR_FILE and the message names the package to install. */
ink_status ink_glossary_create(const char *folder, ink_glossary **glossary, ink_error *error);
void ink_glossary_destroy(ink_glossary *glossary);

typedef struct ink_definition {
    char headword[64]; /* "mouse", for MICE */
    const char *part;  /* "noun", "verb", "adjective" or "adverb" */
    char text[256];    /* one sense, without examples or a full stop */
    uint64_t reserved[4];
} ink_definition;

/* Finds the most usual sense of a word in any letter case, or of the word that it is a form of. A sense marked as a
 * slur or as obscene is given only if there is no other. False if there is none, or if `glossary` is NULL. */
bool ink_glossary_define(const ink_glossary *glossary, const char *word, ink_definition *definition);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
