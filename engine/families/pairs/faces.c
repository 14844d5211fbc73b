/* The 42 faces, in Unicode's order. */
#include <strings.h>

#include "families/pairs/pairs.h"

enum { FIRST_CODE_POINT = 0x1F000, FLOWER_CLASS = 34, SEASON_CLASS = 35 };

#define FACE(suit, first, rank, match_class, label, name)                                                              \
    {                                                                                                                  \
        suit, rank, match_class, FIRST_CODE_POINT - 1 + (first) + (rank), label, name                                  \
    }
#define PLAIN(suit, first, rank, label, name) FACE(suit, first, rank, (first) + (rank)-1, label, name)
#define NUMBERS(suit, first, letter, name)                                                                             \
    PLAIN(suit, first, 1, "1" letter, "one of " name), PLAIN(suit, first, 2, "2" letter, "two of " name),              \
        PLAIN(suit, first, 3, "3" letter, "three of " name), PLAIN(suit, first, 4, "4" letter, "four of " name),       \
        PLAIN(suit, first, 5, "5" letter, "five of " name), PLAIN(suit, first, 6, "6" letter, "six of " name),         \
        PLAIN(suit, first, 7, "7" letter, "seven of " name), PLAIN(suit, first, 8, "8" letter, "eight of " name),      \
        PLAIN(suit, first, 9, "9" letter, "nine of " name)

static const ink_pairs_face FACES[INK_PAIRS_FACES] = {
    PLAIN(INK_PAIRS_WINDS, 0, 1, "Ew", "east wind"),
    PLAIN(INK_PAIRS_WINDS, 0, 2, "Sw", "south wind"),
    PLAIN(INK_PAIRS_WINDS, 0, 3, "Ww", "west wind"),
    PLAIN(INK_PAIRS_WINDS, 0, 4, "Nw", "north wind"),
    PLAIN(INK_PAIRS_DRAGONS, 4, 1, "Rd", "red dragon"),
    PLAIN(INK_PAIRS_DRAGONS, 4, 2, "Gd", "green dragon"),
    PLAIN(INK_PAIRS_DRAGONS, 4, 3, "Wd", "white dragon"),
    NUMBERS(INK_PAIRS_CHARACTERS, 7, "c", "characters"),
    NUMBERS(INK_PAIRS_BAMBOOS, 16, "b", "bamboos"),
    NUMBERS(INK_PAIRS_CIRCLES, 25, "o", "circles"),
    FACE(INK_PAIRS_FLOWERS, 34, 1, FLOWER_CLASS, "1f", "plum"),
    FACE(INK_PAIRS_FLOWERS, 34, 2, FLOWER_CLASS, "2f", "orchid"),
    FACE(INK_PAIRS_FLOWERS, 34, 3, FLOWER_CLASS, "3f", "bamboo"),
    FACE(INK_PAIRS_FLOWERS, 34, 4, FLOWER_CLASS, "4f", "chrysanthemum"),
    FACE(INK_PAIRS_SEASONS, 38, 1, SEASON_CLASS, "1s", "spring"),
    FACE(INK_PAIRS_SEASONS, 38, 2, SEASON_CLASS, "2s", "summer"),
    FACE(INK_PAIRS_SEASONS, 38, 3, SEASON_CLASS, "3s", "autumn"),
    FACE(INK_PAIRS_SEASONS, 38, 4, SEASON_CLASS, "4s", "winter"),
};

const ink_pairs_face *ink_pairs_face_of(int face)
{
    return face >= 1 && face <= INK_PAIRS_FACES ? &FACES[face - 1] : NULL;
}

int ink_pairs_face_labelled(const char *text)
{
    for (int face = 1; face <= INK_PAIRS_FACES; face++)
        if (strncasecmp(FACES[face - 1].label, text, 2) == 0)
            return face;
    return 0;
}
