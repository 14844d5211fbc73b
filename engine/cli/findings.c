#include "findings.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "append.h"

enum { ANY = INK_MAX_SEATS, MOST_BINS = 40 };

static const cli_figure FIGURES[] = {
    {"final", "Final score", INK_FIGURE_FINAL, 0, 1, 1, .leading = true},
    {"final", "First seat's final", INK_FIGURE_FINAL, 0, 2, ANY, .leading = false},
    {"final_2", "Second seat's final", INK_FIGURE_FINAL + 1, 0, 2, ANY, .leading = false},
    {"lead", "First seat's lead", INK_FIGURE_LEAD, 0, 2, ANY, .leading = true},
    {"points", "Points from moves", INK_FIGURE_POINTS, 0, 1, ANY, .leading = false},
    {"turns", "Turns", INK_FIGURE_TURNS, 0, 1, ANY, .leading = true},
    {"tiles_left", "Tiles left", INK_FIGURE_TILES_LEFT, 0, 1, ANY, .leading = true},
    {"went_out", "Went out", INK_FIGURE_WIN, REPORT_SHARE, 1, 1, .leading = true},
    {"first_seat_wins", "First seat wins", INK_FIGURE_WIN, REPORT_SHARE, 2, ANY, .leading = true},
    {"second_seat_wins", "Second seat wins", INK_FIGURE_WIN + 1, REPORT_SHARE, 2, ANY, .leading = false},
    {"drawn", "Drawn", INK_FIGURE_DRAW, REPORT_SHARE, 2, ANY, .leading = false},
    {"cleared", "Cleared the board", INK_FIGURE_CLEARED, REPORT_SHARE, 1, ANY, .leading = false},
};

static bool applies(const cli_figure *figure, int seats)
{
    return seats >= figure->fewest && seats <= figure->most;
}

bool cli_figure_at(size_t index, const cli_variant *a, const cli_variant *b, cli_figure *figure)
{
    uint64_t dull = ink_rules_family(a->setup.rules)->dull_figures & ink_rules_family(b->setup.rules)->dull_figures;
    for (size_t i = 0; i < sizeof FIGURES / sizeof *FIGURES; i++) {
        *figure = FIGURES[i];
        if (!applies(figure, a->seats) || !applies(figure, b->seats) || index-- != 0)
            continue;
        figure->is_dull = dull >> figure->figure & 1;
        /* Where winning means nothing else, clearing the board takes its place. */
        figure->leading |= figure->figure == INK_FIGURE_CLEARED && dull >> INK_FIGURE_WIN & 1;
        return true;
    }
    return false;
}

const char *cli_item_name(report_model *report, const ink_rules *rules, const ink_measure *measure, size_t item)
{
    if (measure->shape == INK_MEASURE_LIST)
        return measure->labels[item];
    if (measure->shape == INK_MEASURE_LETTERS)
        return ink_rules_letter(rules, (int)item + 1);
    return report_print(report, "%zu", item);
}

const char *cli_item_key(report_model *report, const char *name)
{
    char *key = report_allocate(report, strlen(name) + 1);
    for (size_t i = 0; key && name[i]; i++)
        key[i] = (char)(name[i] == ' ' ? '_' : name[i]);
    return key ? key : name;
}

unsigned cli_measure_style(const ink_measure *measure)
{
    return measure->is_share ? REPORT_SHARE : 0;
}

/* ---- The head ---- */

static void report_deals(report_model *report, const cli_bulk *bulk)
{
    bool is_fair = bulk->options.fair_deals;
    report_value unproven = report_number((double)bulk->unproven, REPORT_WHOLE);
    report_add_fact(report, "deals", is_fair ? "Kind of deals" : NULL, report_text(is_fair ? "fair" : "plain"));
    if (is_fair)
        report_add_fact(report, "unproven", NULL, unproven);
    if (bulk->unproven)
        report_add_note(report, REPORT_WARNING, "No fair deal was found for %s of the games; they had plain ones.",
                        report_phrase(report, unproven));
}

void cli_report_play(report_model *report, const cli_bulk *bulk)
{
    const cli_progress *progress = &bulk->progress;
    report_add_fact(report, "games", "Deals", report_number((double)bulk->deals, REPORT_WHOLE));
    report_deals(report, bulk);
    report_add_fact(report, "seed", "Seed", report_digits(report, bulk->options.seed));
    report_add_fact(report, "first_game", bulk->options.first_game ? "First game" : NULL,
                    report_digits(report, bulk->options.first_game));
    report_add_fact(report, "backend", NULL, report_text(bulk->backend));
    report_add_fact(report, "device", "Back end", report_text(bulk->device));
    double rate = (double)progress->done / progress->seconds;
    report_add_fact(report, "games_per_second", "Games a second", report_number(rate, rate < 100 ? 0 : REPORT_WHOLE));
    report_add_fact(report, "partial", NULL, report_flag(bulk->partial));
    if (bulk->partial)
        report_add_note(report, REPORT_WARNING, "Partial results: stopped after %s of %s games.",
                        report_phrase(report, report_number((double)progress->done, REPORT_WHOLE)),
                        report_phrase(report, report_number((double)progress->total, REPORT_WHOLE)));
    report_add_note(report, REPORT_FOOTNOTE, "A ± or a range in brackets gives the 95%% interval.");
}

void cli_report_bots(report_model *report, const ink_sim_options *options, int seats)
{
    char names[256] = "";
    for (int seat = 0; seat < seats; seat++) {
        const ink_bot *bot = options->bots[seat] ? options->bots[seat] : options->bots[0];
        const char *name = bot ? bot->name : "greedy";
        append_text(names, sizeof names, "%s%s", seat ? " against " : "", name);
        report_add_item(report, "bots", report_text(name));
    }
    report_add_fact(report, NULL, seats > 1 ? "Bots" : "Bot", report_text(names));
}

report_value cli_signature(report_model *report, const ink_tally *tally)
{
    return report_text(report_print(report, "%016" PRIx64, ink_tally_signature(tally)));
}

void cli_report_head(report_model *report, const cli_bulk *bulk, const cli_variant *variant, const ink_tally *tally)
{
    report_add_fact(report, "rules", "Rules", report_text(variant->name));
    cli_report_bots(report, &bulk->options, variant->seats);
    cli_report_play(report, bulk);
    report_add_fact(report, "signature", "Signature", cli_signature(report, tally));
    if (variant->seats == 1)
        return;
    for (int seat = 0; seat < variant->seats; seat++)
        report_add_item(report, "wins",
                        report_number((double)ink_tally_count(tally, INK_FIGURE_WIN + seat), REPORT_WHOLE));
    report_add_fact(report, "draws", NULL,
                    report_number((double)ink_tally_count(tally, INK_FIGURE_DRAW), REPORT_WHOLE));
}

/* ---- Distributions ---- */

int64_t cli_value_at_rank(const ink_distribution *distribution, double rank)
{
    size_t bin = 0;
    for (rank = fmax(1, ceil(rank)); bin + 1 < distribution->count && rank > (double)distribution->bins[bin]; bin++)
        rank -= (double)distribution->bins[bin];
    double within = fmin(rank, (double)distribution->bins[bin]) - 0.5;
    return distribution->low + (int64_t)bin * distribution->width +
           (int64_t)(within / (double)distribution->bins[bin] * (double)distribution->width);
}

static int64_t floor_divide(int64_t number, int64_t divisor)
{
    return number / divisor - (number % divisor < 0);
}

/* The least of 1, 2, 5, 10, 20… that fits the span into the bins, made up to whole bins of the tally. */
static int64_t round_width(int64_t first, int64_t last, int64_t unit)
{
    static const int64_t STEPS[] = {1, 2, 5};
    for (int64_t power = 1;; power *= 10)
        for (int i = 0; i < 3; i++) {
            int64_t width = (STEPS[i] * power + unit - 1) / unit * unit;
            if (floor_divide(last, width) - floor_divide(first, width) < MOST_BINS)
                return width;
        }
}

void cli_report_histogram(report_model *report, const ink_tally *tally, const cli_figure *figure)
{
    /* Among millions of games a few freaks would squeeze all others into a corner, so the end bins take them in. */
    static const double TAIL = 0.0005;
    ink_distribution all = ink_tally_distribution(tally, figure->figure);
    double games = (double)ink_tally_games(tally);
    int64_t least = cli_value_at_rank(&all, floor(games * TAIL) + 1);
    int64_t most = cli_value_at_rank(&all, games - floor(games * TAIL));
    int64_t width = round_width(least, most, all.width);
    int64_t first = floor_divide(least, width), last = floor_divide(most, width);
    uint64_t bins[MOST_BINS] = {0};
    report_histogram histogram = {.key = figure->key,
                                  .title = figure->title,
                                  .low = first * width,
                                  .width = width,
                                  .count = (size_t)(last - first + 1),
                                  .bins = bins};
    for (size_t i = 0; i < all.count; i++) {
        int64_t bin = floor_divide(all.low + (int64_t)i * all.width, width);
        histogram.open_below |= bin < first;
        histogram.open_above |= bin > last;
        bins[(bin < first ? first : bin > last ? last : bin) - first] += all.bins[i];
    }
    report_add_histogram(report, histogram);
}

/* ---- A run ---- */

static void add_spread(report_row *row, const ink_tally *tally, ink_figure figure)
{
    ink_distribution all = ink_tally_distribution(tally, figure);
    double games = (double)ink_tally_games(tally);
    report_put(row, "sd", "SD", report_number(ink_tally_figure(tally, figure).sd, 0));
    report_put(row, "p5", "5% up to", report_number((double)cli_value_at_rank(&all, games / 20), REPORT_WHOLE));
    report_put(row, "median", "Median", report_number((double)cli_value_at_rank(&all, games / 2), REPORT_WHOLE));
    report_put(row, "p95", "95% up to", report_number((double)cli_value_at_rank(&all, games * 19 / 20), REPORT_WHOLE));
}

static void add_figures(report_model *report, const cli_variant *variant, const ink_tally *tally)
{
    report_table *table = report_add_table(report, (report_table_def){.key = "", .title = "A game"});
    cli_figure figure;
    for (size_t i = 0; cli_figure_at(i, variant, variant, &figure); i++) {
        report_value mean = report_estimate(ink_tally_figure(tally, figure.figure), figure.style);
        report_row *row =
            report_add_row(table, figure.key, figure.title, figure.is_dull ? REPORT_HIDDEN : REPORT_PLAIN);
        report_put(row, "", "Mean", mean);
        if (figure.leading && !figure.is_dull)
            report_add_highlight(report, figure.title, mean);
        if (figure.style & REPORT_SHARE)
            continue;
        add_spread(row, tally, figure.figure);
        if ((figure.leading || figure.figure == INK_FIGURE_FINAL) && !figure.is_dull)
            cli_report_histogram(report, tally, &figure);
    }
}

static void add_verdicts(report_model *report, const ink_tally *tally)
{
    static const struct {
        const char *key, *title;
        ink_verdict verdict;
    } VERDICTS[] = {{"solvable", "Solvable", INK_SOLVABLE},
                    {"unsolvable", "Unsolvable", INK_UNSOLVABLE},
                    {"undecided", "Undecided", INK_UNDECIDED}};

    report_table *table = report_add_table(
        report, (report_table_def){.key = "verdicts", .title = "With every tile known, and no shuffle"});
    double games = (double)ink_tally_games(tally);
    for (size_t i = 0; i < sizeof VERDICTS / sizeof *VERDICTS; i++) {
        double share = (double)ink_tally_verdicts(tally, VERDICTS[i].verdict) / games;
        report_add_fact(report, VERDICTS[i].key, NULL, report_number(share, REPORT_SHARE));
        report_put(report_add_row(table, VERDICTS[i].key, VERDICTS[i].title, REPORT_PLAIN), "", "Deals",
                   report_estimate(ink_share_estimate(share, games), REPORT_SHARE));
    }
}

static void add_list(report_model *report, const ink_rules *rules, const ink_tally *tally, const ink_measure *measure)
{
    size_t first = 0, end = measure->items;
    /* The empty ends of a distribution say nothing; elsewhere a 0 is a result. */
    if (measure->shape == INK_MEASURE_NUMBERS && measure->base == INK_MEASURE_PER_TOTAL) {
        while (end > 0 && !(ink_tally_measure(tally, measure, end - 1).mean > 0))
            end--;
        while (first < end && !(ink_tally_measure(tally, measure, first).mean > 0))
            first++;
    }
    report_table *table = report_add_table(
        report,
        (report_table_def){.key = "", .title = measure->title, .layout = REPORT_BY_COLUMN, .chart = REPORT_BARS});
    for (size_t item = first; item < end; item++) {
        const char *name = cli_item_name(report, rules, measure, item);
        report_put(report_add_row(table, cli_item_key(report, name), name, REPORT_PLAIN), measure->key, "",
                   report_estimate(ink_tally_measure(tally, measure, item), cli_measure_style(measure)));
    }
}

void cli_put_letter(report_row *row, const ink_rules *rules, const ink_tally *tally, int tile)
{
    ink_measure measure;
    for (size_t i = 0; ink_rules_measure(rules, i, &measure); i++)
        if (measure.shape == INK_MEASURE_LETTERS)
            report_put(
                row, measure.key, measure.title,
                report_estimate(ink_tally_measure(tally, &measure, (size_t)tile - 1), cli_measure_style(&measure)));
}

/* All measures of letters share one table. */
static void add_letters(report_model *report, const ink_rules *rules, const ink_tally *tally)
{
    report_table *table = report_add_table(
        report, (report_table_def){.key = "", .title = "Letters", .layout = REPORT_BY_COLUMN, .chart = REPORT_BARS});
    for (int tile = 1; tile <= ink_rules_letter_count(rules); tile++) {
        const char *letter = ink_rules_letter(rules, tile), *key = report_print(report, "value.%s", letter);
        report_row *row = report_add_row(table, letter, letter, REPORT_PLAIN);
        if (ink_rules_text(rules, key))
            report_put(row, NULL, "Value", report_number((double)ink_rules_number(rules, key), REPORT_WHOLE));
        cli_put_letter(row, rules, tally, tile);
    }
}

static void add_board(report_model *report, const ink_tally *tally, const ink_measure *measure)
{
    bool is_count = measure->base == INK_MEASURE_PER_GAME && !measure->is_share;
    report_value *cells = report_allocate(report, measure->items * sizeof *cells);
    for (size_t item = 0; cells && item < measure->items; item++)
        cells[item] = report_estimate(ink_tally_measure(tally, measure, item), cli_measure_style(measure));
    report_add_heat_map(report, (report_heat_map){.key = measure->key,
                                                  .title = measure->title,
                                                  .caption = is_count ? "In a game" : NULL,
                                                  .width = measure->width,
                                                  .height = measure->items / measure->width,
                                                  .cells = cells});
}

report_model *cli_run_report(const cli_bulk *bulk, const cli_variant *variant, const ink_tally *tally)
{
    const ink_rules *rules = variant->setup.rules;
    report_model *report = report_create("How the game plays");
    cli_report_head(report, bulk, variant, tally);
    if (bulk->options.bots[0] && bulk->options.bots[0]->peek)
        add_verdicts(report, tally);
    add_figures(report, variant, tally);
    bool letters_added = false;
    ink_measure measure;
    for (size_t i = 0; ink_rules_measure(rules, i, &measure); i++) {
        if (measure.shape == INK_MEASURE_CELLS)
            add_board(report, tally, &measure);
        else if (measure.shape != INK_MEASURE_LETTERS)
            add_list(report, rules, tally, &measure);
        else if (!letters_added)
            add_letters(report, rules, tally);
        letters_added |= measure.shape == INK_MEASURE_LETTERS;
    }
    return report;
}
