/* WordNet's database files, as wndb(5WN) describes them. */
#ifndef INK_WORDS_WORDNET_H
#define INK_WORDS_WORDNET_H

#include <ink/error.h>

/* The longest line that is read whole. WordNet 3.0's longest has 12,972 bytes. */
enum { INK_WORDNET_LINE = 16384 };

/* A file mapped into memory, so that only the pages looked at are read. Start from zeros. */
typedef struct {
    const char *bytes;
    size_t size;
} ink_wordnet_file;

ink_status ink_wordnet_open(const char *folder, const char *name, ink_wordnet_file *file, ink_error *error);
void ink_wordnet_close(ink_wordnet_file *file);

/* Copies the line at `offset`; "" past the end. */
void ink_wordnet_line(const ink_wordnet_file *file, size_t offset, char line[INK_WORDNET_LINE]);

/* In a sorted file, the offset of the first line that starts with `key`, or else of where it would be. */
size_t ink_wordnet_seek(const ink_wordnet_file *file, const char *key);

typedef struct {
    const char *gloss; /* points into the line */
    bool is_name;      /* the word has a capital here: a person, a place or a symbol */
    bool is_offensive;
} ink_wordnet_sense;

/* Reads a line of a data file, in place, as a sense of `lemma`. False if it is none. */
bool ink_wordnet_read_sense(char *line, const char *lemma, ink_wordnet_sense *sense);

#endif
