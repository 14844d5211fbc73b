/* The default word list, from the scowl package. */
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "core/text.h"
#include "words/words.h"

static const struct {
    int level;
    ink_tier tier;
} LEVELS[] = {{10, INK_TIER_EVERYDAY}, {20, INK_TIER_EVERYDAY}, {35, INK_TIER_COMMON}, {40, INK_TIER_RARE},
              {50, INK_TIER_RARE},     {55, INK_TIER_RARE},     {60, INK_TIER_RARE},   {70, INK_TIER_RARE}};

/* A crossword leans on two-letter words, and these dictionary words are not in the levels above. */
static const char *const SHORT_WORDS[] = {"aa", "ab", "ae", "ag", "al", "ar", "aw", "ay", "ba", "bo",
                                          "da", "ed", "ef", "el", "ew", "fe", "gi", "hm", "mm", "mo",
                                          "na", "oe", "op", "os", "oy", "po", "te", "un", "za"};

/* scowl also lists possessives, letters and their plurals ("ks"), and symbols ("kHz", "ln"). */
static bool is_playable(const char *entry)
{
    size_t length = strlen(entry);
    bool is_symbol = length == 2 && !strpbrk(entry, "aeiouy") && strcmp(entry, "sh") != 0;
    return length >= 2 && !is_symbol && !strpbrk(entry, "'ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

/* An entry that the alphabet cannot spell is left out. */
static ink_status add_entry(const char *entry, ink_tier tier, const ink_alphabet *alphabet, ink_word_pile *pile,
                            ink_error *error)
{
    uint8_t tiles[INK_MAX_WORD];
    int length = ink_alphabet_spell(alphabet, entry, tiles);
    return length > 0 ? ink_word_pile_add(pile, tiles, length, tier, error) : INK_OK;
}

static ink_status read_level(const char *path, ink_tier tier, const ink_alphabet *alphabet, ink_word_pile *pile,
                             ink_error *error)
{
    char *text;
    ink_status status = ink_text_read(path, INK_MAX_LIST_BYTES, &text, error);
    if (status == INK_ERROR_FILE)
        return ink_fail_at(error, status, "the default word list needs the package scowl");
    for (char *rest = text, *entry; status == INK_OK && (entry = ink_text_next_line(&rest));)
        if (is_playable(entry))
            status = add_entry(entry, tier, alphabet, pile, error);
    free(text);
    return status;
}

ink_status ink_english_read(const ink_alphabet *alphabet, ink_word_pile *pile, ink_error *error)
{
    static const char *const SPELLINGS[] = {"english", "american"};
    for (size_t spelling = 0; spelling < sizeof SPELLINGS / sizeof *SPELLINGS; spelling++)
        for (size_t i = 0; i < sizeof LEVELS / sizeof *LEVELS; i++) {
            char path[sizeof INK_SCOWL_DIR + 32];
            snprintf(path, sizeof path, "%s/%s-words.%d", INK_SCOWL_DIR, SPELLINGS[spelling], LEVELS[i].level);
            INK_TRY(read_level(path, LEVELS[i].tier, alphabet, pile, error));
        }
    for (size_t i = 0; i < sizeof SHORT_WORDS / sizeof *SHORT_WORDS; i++)
        INK_TRY(add_entry(SHORT_WORDS[i], INK_TIER_RARE, alphabet, pile, error));
    return INK_OK;
}
