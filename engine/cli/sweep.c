/* inksim sweep */
#include <stdlib.h>
#include <string.h>

#include "findings.h"

enum { MOST_VALUES = 200, MOST_LISTS = 8 };

typedef struct {
    cli_bulk *bulk;
    report_model *report;
    const char *key;
    const char *sets[MOST_VALUES]; /* each "KEY=VALUE" */
    size_t count;
    int most_seats;
    report_table *figures, *letter, *lists[MOST_LISTS];
} sweep;

static const char *value_of(const char *set)
{
    return strchr(set, '=') + 1;
}

/* Takes the --set that lists several values out of the common options. Returns a complaint, or NULL. */
static const char *take_range(sweep *all)
{
    cli_options *options = &all->bulk->arguments.common;
    const char *range = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < options->rules.set_count; i++) {
        const char *set = options->sets[i];
        if (!strchr(set, '=') || !strchr(value_of(set), ','))
            options->sets[kept++] = set;
        else if (range)
            return "only one --set may list several values";
        else
            range = set;
    }
    options->rules.set_count = kept;
    if (!range)
        return "name a rule and its values, as in --set value.Q=5,10,15";
    all->key = range;
    for (const char *comma = strchr(range, '='); comma; comma = strchr(comma + 1, ','))
        all->count++;
    return all->count > MOST_VALUES ? "a sweep has at most 200 values" : NULL;
}

/* Parts the range in `all->key` into the key and a set for each value, in `text`. */
static void split_range(sweep *all, char *text)
{
    const char *range = all->key + strspn(all->key, " "), *value = value_of(range);
    int key_size = (int)strcspn(range, " =");
    all->key = text;
    text += sprintf(text, "%.*s", key_size, range) + 1;
    for (size_t i = 0; i < all->count; i++) {
        value += strspn(value, " ");
        int size = (int)strcspn(value, ",");
        all->sets[i] = text;
        text += sprintf(text, "%.*s=%.*s", key_size, range, size, value) + 1;
        value += size + 1;
    }
}

static ink_status vary(const sweep *all, size_t index, cli_variant *variant, ink_error *error)
{
    cli_variant_init(variant, all->bulk);
    return cli_variant_change(variant, all->sets[index], error);
}

/* A slip in the last value should not wait for the games of all the others. */
static ink_status check_values(sweep *all, ink_error *error)
{
    ink_status status = INK_OK;
    for (size_t i = 0; status == INK_OK && i < all->count; i++) {
        cli_variant variant;
        ink_rules *rules = NULL;
        status = vary(all, i, &variant, error);
        if (status == INK_OK)
            status = ink_rules_create(&variant.options.rules, &rules, error);
        if (status == INK_OK && ink_rules_number(rules, "players") > all->most_seats)
            all->most_seats = (int)ink_rules_number(rules, "players");
        ink_rules_destroy(rules);
    }
    return status;
}

/* ---- A row for each value ---- */

static report_row *add_row(sweep *all, report_table **table, const char *key, const char *title, report_value value)
{
    if (!*table)
        *table = report_add_table(
            all->report,
            (report_table_def){.key = key, .title = title, .layout = REPORT_AS_LIST, .chart = REPORT_CURVES});
    report_row *row = report_add_row(*table, NULL, NULL, REPORT_PLAIN);
    report_put(row, "value", all->key, value);
    return row;
}

static report_value value_in_force(const sweep *all, const ink_rules *rules, const char *set)
{
    const char *text = ink_rules_text(rules, all->key);
    int64_t number = ink_rules_number(rules, all->key);
    bool is_number = text && strcmp(text, report_print(all->report, "%lld", (long long)number)) == 0;
    return is_number ? report_number((double)number, REPORT_WHOLE) : report_text(value_of(set));
}

static void add_figures(sweep *all, const cli_variant *variant, const ink_tally *tally, report_value value)
{
    report_row *row = add_row(all, &all->figures, "values", "A game", value);
    bool cut_short = ink_tally_games(tally) < all->bulk->options.games;
    report_put(row, "games", NULL, report_number((double)ink_tally_games(tally), REPORT_WHOLE));
    report_put(row, "signature", NULL, cli_signature(all->report, tally));
    cli_figure figure;
    for (size_t i = 0; cli_figure_at(i, variant, variant, &figure); i++)
        report_put(row, figure.key, figure.is_dull ? NULL : figure.title,
                   report_estimate(ink_tally_figure(tally, figure.figure), figure.style));
    if (cut_short)
        report_put(row, NULL, "Stopped after", report_number((double)ink_tally_games(tally), REPORT_WHOLE));
}

/* The tile that a key such as value.Q is about, or 0. */
static int tile_of_key(const ink_rules *rules, const char *key)
{
    uint8_t tiles[INK_MAX_WORD];
    const char *dot = strchr(key, '.');
    return dot && ink_rules_letter_count(rules) && ink_rules_spell(rules, dot + 1, tiles) == 1 ? tiles[0] : 0;
}

static bool measures_letters(const ink_rules *rules)
{
    ink_measure measure;
    for (size_t i = 0; ink_rules_measure(rules, i, &measure); i++)
        if (measure.shape == INK_MEASURE_LETTERS)
            return true;
    return false;
}

static void add_letter(sweep *all, const ink_rules *rules, const ink_tally *tally, report_value value)
{
    int tile = tile_of_key(rules, all->key);
    if (!tile || !measures_letters(rules))
        return;
    const char *title = report_print(all->report, "The letter %s", ink_rules_letter(rules, tile));
    report_row *row = add_row(all, &all->letter, "letter", title, value);
    cli_put_letter(row, rules, tally, tile);
}

static void add_lists(sweep *all, const ink_rules *rules, const ink_tally *tally, report_value value)
{
    ink_measure measure;
    for (size_t i = 0, list = 0; list < MOST_LISTS && ink_rules_measure(rules, i, &measure); i++) {
        if (measure.shape != INK_MEASURE_LIST)
            continue;
        report_row *row = add_row(all, &all->lists[list++], measure.key, measure.title, value);
        for (size_t item = 0; item < measure.items && item + 1 < REPORT_MAX_COLUMNS; item++)
            report_put(row, cli_item_key(all->report, measure.labels[item]), measure.labels[item],
                       report_estimate(ink_tally_measure(tally, &measure, item), cli_measure_style(&measure)));
    }
}

static ink_status play_value(sweep *all, size_t index, ink_error *error)
{
    cli_bulk *bulk = all->bulk;
    cli_variant variant;
    ink_sim *sim = NULL;
    ink_status status = vary(all, index, &variant, error);
    if (status == INK_OK)
        status = cli_variant_load(&variant, error);
    if (status == INK_OK)
        status = cli_bulk_open(bulk, &variant, &bulk->options, &sim, error);
    if (variant.seats > all->most_seats)
        all->most_seats = variant.seats;
    if (status == INK_OK && bulk->wants_csv && index == 0)
        report_csv_start(&bulk->csv, stdout, all->most_seats, true);
    if (status == INK_OK)
        status = cli_bulk_play(bulk, sim, all->sets[index], error);
    if (status == INK_OK) {
        const ink_rules *rules = variant.setup.rules;
        report_value value = value_in_force(all, rules, all->sets[index]);
        add_figures(all, &variant, ink_sim_tally(sim), value);
        add_letter(all, rules, ink_sim_tally(sim), value);
        add_lists(all, rules, ink_sim_tally(sim), value);
    }
    if (index == 0)
        bulk->deals = bulk->progress.done;
    ink_sim_destroy(sim);
    cli_setup_close(&variant.setup);
    return status;
}

static ink_status play_values(sweep *all, ink_error *error)
{
    ink_status status = check_values(all, error);
    all->bulk->progress.total *= all->count;
    for (size_t i = 0; status == INK_OK && i < all->count && !cli_stop_signal(); i++)
        status = play_value(all, i, error);
    cli_variant base;
    cli_variant_init(&base, all->bulk);
    report_add_fact(all->report, "key", NULL, report_text(all->key));
    report_add_fact(all->report, "rules", "Rules", report_text(cli_variant_name(&base)));
    cli_report_bots(all->report, &all->bulk->options, all->most_seats);
    cli_report_play(all->report, all->bulk);
    report_add_note(all->report, REPORT_FOOTNOTE,
                    "Every value is played on the same deals, so a gap between rows is often surer than their "
                    "intervals suggest. `inksim compare` tests one.");
    return status;
}

int cli_sweep(int argc, char **argv)
{
    static const struct argp USAGE = {.doc = "Play the same deals with each value of one rule, and tabulate them."
                                             "\vExample: inksim sweep --set value.Q=5,10,15,20"};
    cli_bulk bulk = {0};
    cli_bulk_parse(&USAGE, NULL, CLI_STUDY_GAMES, argc, argv, &bulk);
    sweep all = {.bulk = &bulk};
    const char *complaint = take_range(&all);
    if (complaint)
        return cli_wrong_usage(argv[0], "%s", complaint);
    ink_error error;
    char *text = malloc((all.count + 1) * (strlen(all.key) + 1));
    if (!text)
        return cli_exit_status(ink_fail(&error, INK_ERROR_MEMORY, "out of memory"), &error);
    split_range(&all, text);
    all.report = report_create("What %s does", all.key);
    ink_status status = play_values(&all, &error);
    free(text);
    return cli_bulk_finish(&bulk, all.report, status, &error);
}
