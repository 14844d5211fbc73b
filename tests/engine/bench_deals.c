/* bench_deals [SEEDS [BOARD [RULES]]]: times the fair deal of each seed from 1, and plays its line. */
#include <ink/ink.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    double *seconds;
    int proven, cleared;
    uint64_t raw_deals;
    int64_t most_positions;
} results;

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool empties_board(const ink_setup *setup, const ink_deal *deal)
{
    ink_game *game;
    ink_status status = ink_game_create(setup, deal->seed, deal->number, &game, NULL);
    for (size_t i = 0; status == INK_OK && i < deal->line_length; i++)
        status = ink_game_apply(game, &deal->line[i], NULL);
    bool empty = status == INK_OK && ink_game_outcome(game)->tiles_left == 0;
    ink_game_destroy(game);
    return empty;
}

static ink_status measure(const ink_setup *setup, int seed, results *all, ink_error *error)
{
    ink_deal *deal;
    double start = cpu_seconds();
    ink_status status = ink_deal_find(setup, (uint64_t)seed, 0, NULL, &deal, error);
    all->seconds[seed - 1] = cpu_seconds() - start;
    if (status != INK_OK)
        return status;
    if (deal->fairness == INK_DEAL_PROVEN) {
        all->proven++;
        all->cleared += empties_board(setup, deal);
        all->raw_deals += deal->number % INK_DEAL_TRIES + 1;
    }
    all->most_positions = deal->positions > all->most_positions ? deal->positions : all->most_positions;
    ink_deal_destroy(deal);
    return INK_OK;
}

static void report(results *all, int seeds)
{
    qsort(all->seconds, (size_t)seeds, sizeof *all->seconds, by_size);
    printf("%d seeds: %d proven from %llu raw deals, %d lines empty their board\n", seeds, all->proven,
           (unsigned long long)all->raw_deals, all->cleared);
    printf("CPU seconds: median %.4f, 95%% %.4f, worst %.4f; at most %lld positions\n", all->seconds[seeds / 2],
           all->seconds[seeds * 95 / 100], all->seconds[seeds - 1], (long long)all->most_positions);
}

int main(int argc, char **argv)
{
    long seeds = argc > 1 ? strtol(argv[1], NULL, 10) : 1000;
    if (seeds < 1 || seeds > 1000000 || argc > 4) {
        fputs("Usage: bench_deals [SEEDS [BOARD [RULES]]], with 1 to 1000000 seeds\n", stderr);
        return 2;
    }
    ink_rules_options options = ink_rules_options_default();
    options.board = argc > 2 ? argv[2] : NULL;
    options.rules = argc > 3 ? argv[3] : NULL;
    ink_rules *rules = NULL;
    ink_words *words = NULL;
    ink_error error;
    results all = {.seconds = calloc((size_t)seeds, sizeof *all.seconds)};
    if (!all.seconds)
        return EXIT_FAILURE;
    ink_status status = ink_rules_create(&options, &rules, &error);
    if (status == INK_OK)
        status = ink_words_create(rules, &words, &error);
    for (int seed = 1; status == INK_OK && seed <= seeds; seed++)
        status = measure(&(ink_setup){.rules = rules, .words = words}, seed, &all, &error);
    if (status == INK_OK)
        report(&all, (int)seeds);
    else
        fprintf(stderr, "bench_deals: %s\n", error.message);
    free(all.seconds);
    ink_words_destroy(words);
    ink_rules_destroy(rules);
    return status == INK_OK && all.cleared == seeds ? EXIT_SUCCESS : EXIT_FAILURE;
}
