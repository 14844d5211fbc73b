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

/* scowl also lists possessives, letters and their plurals ("ks"), and symbols with capitals ("kHz"). */
static bool is_playable(const char *entry)
{
    size_t length = strlen(entry);
    bool letter_plural = length == 2 && entry[1] == 's' && !strchr("aiu", entry[0]);
    return length >= 2 && !letter_plural && !strpbrk(entry, "'ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

static ink_status read_level(const char *path, ink_tier tier, const ink_alphabet *alphabet, ink_word_pile *pile,
                             ink_error *error)
{
    char *text;
    ink_status status = ink_text_read(path, INK_MAX_LIST_BYTES, &text, error);
    if (status == INK_ERROR_FILE)
        return ink_fail_at(error, status, "the default word list needs the package scowl");
    for (char *rest = text, *entry; status == INK_OK && (entry = ink_text_next_line(&rest));) {
        uint8_t tiles[INK_MAX_WORD];
        int length = is_playable(entry) ? ink_alphabet_spell(alphabet, entry, tiles) : 0;
        if (length > 0)
            status = ink_word_pile_add(pile, tiles, length, tier, error);
    }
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
    return INK_OK;
}
