#include "family.h"

static const window_family *const families[] = {
    &meld_window,
    &crossword_window,
    &pairs_window,
};

const window_family *family_for(const ink_rules *rules)
{
    for (size_t i = 0; i < SDL_arraysize(families); i++)
        if (families[i]->rules == ink_rules_family(rules))
            return families[i];
    return NULL;
}

const window_family *family_of(const play_state *play)
{
    /* Until the first game is on the table there are no rules to ask. */
    return play->setup ? family_for(play->setup->rules) : &meld_window;
}
