/* The engine: the greedy bot plays one game. Give the name of a rule set or a rules file to play another. */
#include <ink/ink.h>
#include <stdio.h>

static ink_status play(const ink_setup *setup, ink_error *error)
{
    ink_game *game;
    ink_status status = ink_game_create(setup, /* seed */ 1, /* number */ 0, &game, error);
    while (status == INK_OK && !ink_game_outcome(game)->over) {
        status = ink_bot_play(ink_bot_find("greedy"), game, error);
        if (status == INK_OK)
            ink_game_write_turn(game, ink_game_turn_count(game) - 1, stdout);
    }
    if (status == INK_OK)
        printf("Final: %lld\n", (long long)ink_game_outcome(game)->finals[0]);
    ink_game_destroy(game);
    return status;
}

int main(int argc, char **argv)
{
    ink_rules_options options = ink_rules_options_default();
    if (argc > 1)
        options.rules = argv[1];
    ink_rules *rules;
    ink_words *words = NULL;
    ink_error error;
    ink_status status = ink_rules_create(&options, &rules, &error);
    if (status == INK_OK)
        status = ink_words_create(rules, &words, &error);
    if (status == INK_OK)
        status = play(&(ink_setup){.rules = rules, .words = words}, &error);
    if (status != INK_OK)
        fprintf(stderr, "%s\n", error.message);
    ink_words_destroy(words);
    ink_rules_destroy(rules);
    return status != INK_OK;
}
