/* A user's word list: a word a line, perhaps followed by a definition. */
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "core/text.h"
#include "words/words.h"

static const char SEPARATORS[] = " \t,;:";

typedef enum { SKIPPED_TITLE, SKIPPED_FOREIGN, SKIPPED_TOO_LONG, TAIL_IGNORED, REMARK_COUNT } remark;

static const char *const REMARKS[REMARK_COUNT] = {
    [SKIPPED_TITLE] = "skipped as a title",
    [SKIPPED_FOREIGN] = "skipped for a character that is not in the alphabet",
    [SKIPPED_TOO_LONG] = "skipped for having more than 31 letters",
    [TAIL_IGNORED] = "read as one word and its definition",
};

typedef struct {
    size_t counts[REMARK_COUNT], first_lines[REMARK_COUNT];
} remarks;

static void add_remark(remarks *all, remark kind, size_t line)
{
    if (!all->counts[kind]++)
        all->first_lines[kind] = line;
}

static void write_notice(const remarks *all, const char *path, char *notice, size_t size)
{
    for (int kind = 0; kind < REMARK_COUNT; kind++)
        if (all->counts[kind])
            ink_text_append(notice, size, "%s%s:%zu: %zu line%s %s", *notice ? "\n" : "", path, all->first_lines[kind],
                            all->counts[kind], ink_plural(all->counts[kind]), REMARKS[kind]);
}

/* Cuts a line down to its first word; NULL for a blank line or a comment. */
static char *cut_word(char *line, bool *has_tail)
{
    static const char EDGES[] = " \t,;:\"";
    line = ink_text_trim(line);
    line += strspn(line, EDGES);
    char *end = line + strcspn(line, SEPARATORS);
    const char *tail = end + strspn(end, EDGES);
    *has_tail = *tail && *tail != '#';
    end -= end > line && end[-1] == '"';
    *end = 0;
    return *line && *line != '#' ? line : NULL;
}

static ink_status read_lines(char *text, const ink_alphabet *alphabet, ink_word_pile *pile, remarks *all,
                             ink_error *error)
{
    size_t number = 0, first_word_line = 0;
    for (char *line; (line = ink_text_next_line(&text));) {
        number++;
        bool has_tail;
        const char *word = cut_word(line, &has_tail);
        if (!word)
            continue;
        uint8_t tiles[INK_MAX_WORD];
        int length = ink_alphabet_spell(alphabet, word, tiles);
        if (length <= 0) {
            add_remark(all, length == INK_SPELL_TOO_LONG ? SKIPPED_TOO_LONG : SKIPPED_FOREIGN, number);
            continue;
        }
        if (has_tail)
            add_remark(all, TAIL_IGNORED, number);
        if (!pile->count)
            first_word_line = number;
        INK_TRY(ink_word_pile_add(pile, tiles, length, INK_TIER_EVERYDAY, error));
    }
    /* Several words on the first line, and on no other, are a title. */
    if (pile->count > 1 && all->counts[TAIL_IGNORED] == 1 && all->first_lines[TAIL_IGNORED] == first_word_line) {
        size_t title = strlen(pile->bytes) + 2;
        memmove(pile->bytes, pile->bytes + title, pile->size -= title);
        pile->count--;
        all->counts[TAIL_IGNORED] = 0;
        add_remark(all, SKIPPED_TITLE, first_word_line);
    }
    return INK_OK;
}

ink_status ink_list_read(const char *path, const char *given, const ink_alphabet *alphabet, ink_word_pile *pile,
                         char notice[INK_NOTICE_BYTES], ink_error *error)
{
    char *text;
    INK_TRY(given ? ink_text_copy(given, path, INK_MAX_LIST_BYTES, &text, error)
                  : ink_text_read(path, INK_MAX_LIST_BYTES, &text, error));
    remarks all = {0};
    ink_status status = read_lines(text, alphabet, pile, &all, error);
    free(text);
    write_notice(&all, path, notice, INK_NOTICE_BYTES);
    return status;
}
