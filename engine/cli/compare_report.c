/* What differs between A and B. All differences are gathered first, since whether one counts as real depends on how
 * many are looked at. */
#include <math.h>
#include <string.h>

#include "compare.h"

enum { MOST_NAMED = 6 };

static const double RISK = 0.05;

/* A map of changes is drawn only if some cell moved by this many margins, which noise rarely does on a whole board. */
static const double CLEAR_OF_NOISE = 2;

typedef struct finding {
    struct finding *next;
    const char *table_key, *table_title; /* the same pointers for all rows of a table */
    const char *key, *title;
    unsigned style;
    bool is_figure, leading, is_one_of_many;
    ink_difference difference;
    bool differs;
} finding;

typedef struct {
    const cli_comparison *comparison;
    report_model *report;
    const char *names[2];
    const ink_rules *rules[2];
    const ink_tally *tallies[2];
    finding *first, *last;
} judgement;

static void add_finding(judgement *all, finding found)
{
    finding *kept = report_allocate(all->report, sizeof *kept);
    if (!kept)
        return;
    *kept = found;
    *(all->last ? &all->last->next : &all->first) = kept;
    all->last = kept;
}

/* ---- Gathering ---- */

static ink_estimate divided(ink_estimate sum, double by)
{
    return (ink_estimate){sum.mean / by, sum.sd / by, sum.margin / by, sum.low / by, sum.high / by};
}

/* A deal's two games are not independent, so count as many trials as would give the spread that was seen. */
static ink_estimate as_share(ink_estimate mean, double deals)
{
    return ink_share_estimate(mean.mean,
                              mean.sd > 0 ? deals * mean.mean * (1 - mean.mean) / (mean.sd * mean.sd) : deals);
}

static void gather_series(judgement *all)
{
    const cli_comparison *comparison = all->comparison;
    for (size_t i = 0; i < comparison->series_count; i++) {
        const cli_series *series = &comparison->series[i];
        ink_difference sums = ink_contrast_difference(comparison->contrast, i);
        ink_difference means = {divided(sums.a, series->term_count), divided(sums.b, series->term_count),
                                divided(sums.change, series->term_count), sums.p_value};
        if (series->style & REPORT_SHARE) {
            means.a = as_share(means.a, (double)comparison->bulk->deals);
            means.b = as_share(means.b, (double)comparison->bulk->deals);
        }
        add_finding(all, (finding){.table_key = "figures",
                                   .table_title = "A game",
                                   .key = series->key,
                                   .title = series->title,
                                   .style = series->style,
                                   .is_figure = true,
                                   .leading = series->leading,
                                   .difference = means});
    }
}

/* A side's games from both seatings. */
static const ink_tally *tally_of_side(const judgement *all, int side)
{
    const cli_paired_run *runs = all->comparison->runs;
    const ink_tally *own = ink_sim_tally(runs[side].sim);
    ink_tally *both = all->comparison->swapped ? report_allocate(all->report, ink_tally_size(own)) : NULL;
    if (!both)
        return own;
    memcpy(both, own, ink_tally_size(own));
    ink_tally_merge(both, ink_sim_tally(runs[side + 2].sim));
    return both;
}

static bool find_measure(const ink_rules *rules, const ink_measure *like, ink_measure *measure)
{
    for (size_t i = 0; ink_rules_measure(rules, i, measure); i++)
        if (strcmp(measure->key, like->key) == 0 && measure->shape == like->shape)
            return true;
    return false;
}

static ink_difference difference_of(const judgement *all, const ink_measure *a, size_t item, const ink_measure *b,
                                    size_t other)
{
    return ink_measured_difference((ink_measured){all->tallies[0], a, item}, (ink_measured){all->tallies[1], b, other});
}

/* Items are matched by name, since two alphabets may differ. */
static void gather_items(judgement *all, const ink_measure *a, const ink_measure *b)
{
    for (size_t item = 0; item < a->items; item++) {
        const char *name = cli_item_name(all->report, all->rules[0], a, item);
        size_t other = a->shape == INK_MEASURE_NUMBERS ? item : 0;
        while (other < b->items && strcmp(name, cli_item_name(all->report, all->rules[1], b, other)) != 0)
            other++;
        ink_difference difference = difference_of(all, a, item, b, other);
        bool never_seen = a->shape == INK_MEASURE_NUMBERS && difference.a.mean == 0 && difference.b.mean == 0;
        if (!never_seen && !isnan(difference.p_value))
            add_finding(all, (finding){.table_key = a->key,
                                       .table_title = a->title,
                                       .key = cli_item_key(all->report, name),
                                       .title = name,
                                       .style = cli_measure_style(a),
                                       .is_one_of_many = a->shape != INK_MEASURE_LIST,
                                       .difference = difference});
    }
}

static void add_board(judgement *all, const ink_measure *a, const ink_measure *b)
{
    if (a->width != b->width || a->items != b->items)
        return;
    report_value *cells = report_allocate(all->report, a->items * sizeof *cells);
    bool changed = false;
    for (size_t i = 0; cells && i < a->items; i++) {
        cells[i] = report_estimate(difference_of(all, a, i, b, i).change, cli_measure_style(a) | REPORT_SIGNED);
        changed |= fabs(cells[i].number) > CLEAR_OF_NOISE * (cells[i].high - cells[i].number);
    }
    const char *caption =
        report_print(all->report, "%s less %s; cells are not tested one by one", all->names[1], all->names[0]);
    report_add_heat_map(all->report, (report_heat_map){a->key, changed ? a->title : NULL, caption, a->width,
                                                       a->items / a->width, cells});
}

/* Visits the measures that both sides have: those of cells, or all others. */
static void each_measure(judgement *all, bool of_cells,
                         void visit(judgement *, const ink_measure *, const ink_measure *))
{
    ink_measure a, b;
    for (size_t i = 0; !all->comparison->head_to_head && ink_rules_measure(all->rules[0], i, &a); i++)
        if ((a.shape == INK_MEASURE_CELLS) == of_cells && find_measure(all->rules[1], &a, &b))
            visit(all, &a, &b);
}

/* ---- Judging ---- */

static bool is_same(const finding *found)
{
    return found->difference.change.mean == 0 && found->difference.change.margin == 0;
}

static void judge(judgement *all)
{
    size_t count = 0, tested = 0, differing = 0;
    for (const finding *found = all->first; found; found = found->next)
        count++;
    double *p_values = report_allocate(all->report, count * sizeof *p_values);
    if (!p_values)
        return;
    for (const finding *found = all->first; found; found = found->next)
        if (!is_same(found))
            p_values[tested++] = found->difference.p_value;
    double threshold = ink_holm_threshold(p_values, tested, RISK);
    for (finding *found = all->first; found; found = found->next)
        differing += found->differs = found->difference.p_value <= threshold;

    if (differing)
        report_add_note(all->report, REPORT_FINDING, "Of %zu figures, %zu differ%s beyond chance.", count, differing,
                        differing == 1 ? "s" : "");
    else if (tested)
        report_add_note(all->report, REPORT_FINDING,
                        "Nothing differs beyond chance. More games could still find a change as small as the intervals "
                        "below allow.");
    else
        report_add_note(all->report, REPORT_FINDING, "Nothing differs: every figure came out the same.");
    report_add_note(all->report, REPORT_FOOTNOTE,
                    "Changes are taken deal by deal, and those of shares are in percentage points. Verdicts allow for "
                    "looking at many figures at once (Holm's rule, with a 5%% risk of any false alarm), so a change "
                    "whose interval just misses 0 may still be put down to chance.");
}

/* ---- Telling ---- */

static void tell_figure(const judgement *all, const finding *found)
{
    report_model *report = all->report;
    ink_estimate size = found->difference.change;
    bool higher = size.mean > 0;
    if (!higher)
        size = (ink_estimate){-size.mean, size.sd, size.margin, -size.high, -size.low};
    report_add_note(report, REPORT_FINDING, "%s: %s with %s by %s, from %s to %s.", found->title,
                    higher ? "higher" : "lower", all->names[1],
                    report_phrase(report, report_estimate(size, found->style)),
                    report_phrase(report, report_estimate(found->difference.a, found->style | REPORT_BARE)),
                    report_phrase(report, report_estimate(found->difference.b, found->style | REPORT_BARE)));
}

/* "Q, U and 3 more": the rows of `first`'s table that moved in the direction of `sign`, the greatest move first. */
static const char *name_movers(const judgement *all, const finding *first, double sign)
{
    const finding *top[MOST_NAMED + 1];
    size_t count = 0;
    for (const finding *found = first; found && found->table_key == first->table_key; found = found->next) {
        double move = sign * found->difference.change.mean;
        if (!found->differs || move <= 0)
            continue;
        size_t place = count < MOST_NAMED ? count : MOST_NAMED;
        for (; place && sign * top[place - 1]->difference.change.mean < move; place--)
            top[place] = top[place - 1];
        top[place] = found;
        count++;
    }
    const char *names = "";
    for (size_t i = 0; i < count && i < MOST_NAMED; i++)
        names = report_print(all->report, "%s%s%s", names, !i ? "" : i + 1 == count ? " and " : ", ", top[i]->title);
    return count > MOST_NAMED ? report_print(all->report, "%s and %zu more", names, count - MOST_NAMED) : names;
}

static void tell_measure(const judgement *all, const finding *first)
{
    const char *up = name_movers(all, first, 1), *down = name_movers(all, first, -1);
    if (*up || *down)
        report_add_note(all->report, REPORT_FINDING, "%s: %s with %s for %s%s%s.", first->table_title,
                        *up ? "higher" : "lower", all->names[1], *up ? up : down, *up && *down ? "; lower for " : "",
                        *up ? down : "");
}

static void add_row(const judgement *all, report_table *table, const finding *found)
{
    const ink_difference *difference = &found->difference;
    report_value change = report_estimate(difference->change, found->style | REPORT_SIGNED);
    const char *verdict = found->differs   ? (change.number > 0 ? "higher" : "lower")
                          : is_same(found) ? "same"
                                           : "chance";
    report_emphasis emphasis = found->differs ? REPORT_MARKED : found->is_one_of_many ? REPORT_QUIET : REPORT_PLAIN;
    report_row *row = report_add_row(table, found->key, found->title, emphasis);
    unsigned style = found->style | (found->is_figure ? 0 : REPORT_BARE);
    report_put(row, "a", all->names[0], report_estimate(difference->a, style));
    report_put(row, "b", all->names[1], report_estimate(difference->b, style));
    report_put(row, "change", "Change", change);
    report_put(row, "p_value", NULL, report_number(difference->p_value, 0));
    report_put(row, "differs", NULL, report_flag(found->differs));
    report_put(row, NULL, "Verdict", report_text(verdict));
    if (found == all->first && all->comparison->head_to_head)
        for (int side = 0; side < 2; side++)
            report_add_highlight(all->report, report_print(all->report, "%s wins", all->names[side]),
                                 report_estimate(side ? difference->b : difference->a, style));
    else if (found->leading)
        report_add_highlight(all->report, report_print(all->report, "%s, with %s", found->title, all->names[1]),
                             change);
}

static void tell(const judgement *all)
{
    report_table *table = NULL;
    const char *table_key = NULL;
    for (const finding *found = all->first; found; found = found->next) {
        if (found->table_key != table_key) {
            table_key = found->table_key;
            table = report_add_table(all->report, (report_table_def){.key = table_key, .title = found->table_title});
            if (!found->is_figure)
                tell_measure(all, found);
        }
        if (found->is_figure && found->differs && (found->leading || !all->comparison->head_to_head))
            tell_figure(all, found);
        add_row(all, table, found);
    }
}

static void add_head(const judgement *all)
{
    const cli_comparison *comparison = all->comparison;
    const cli_variant *a = comparison->runs[0].variant, *b = comparison->runs[1].variant;
    bool of_bots = comparison->bots[0];
    report_add_fact(all->report, "a", of_bots ? NULL : "A", report_text(of_bots ? all->names[0] : a->name));
    report_add_fact(all->report, "b", of_bots ? NULL : "B", report_text(of_bots ? all->names[1] : b->name));
    if (of_bots)
        report_add_fact(all->report, "rules", "Rules", report_text(a->name));
    else
        cli_report_bots(all->report, &comparison->bulk->options, a->seats > b->seats ? a->seats : b->seats);
    report_add_fact(all->report, "seats_swapped", comparison->swapped ? "Seats swapped" : NULL,
                    report_flag(comparison->swapped));
    cli_report_play(all->report, comparison->bulk);
    if (a->seats != b->seats)
        report_add_note(all->report, REPORT_WARNING,
                        "A and B differ in their number of players, so finals and wins are not compared.");
    /* A stopped run has played on past the last deal that all have finished. */
    for (int run = 0; !comparison->bulk->partial && run < comparison->run_count; run++)
        report_add_item(all->report, "signatures",
                        cli_signature(all->report, ink_sim_tally(comparison->runs[run].sim)));
}

report_model *cli_comparison_report(const cli_comparison *comparison)
{
    const ink_bot *const *bots = comparison->bots;
    judgement all = {.comparison = comparison, .names = {bots[0] ? bots[0]->name : "A", bots[1] ? bots[1]->name : "B"}};
    all.report = report_create("How %s differs from %s", all.names[1], all.names[0]);
    for (int side = 0; side < 2 && !comparison->head_to_head; side++) {
        all.rules[side] = comparison->runs[side].variant->setup.rules;
        all.tallies[side] = tally_of_side(&all, side);
    }
    add_head(&all);
    gather_series(&all);
    each_measure(&all, false, gather_items);
    judge(&all);
    tell(&all);
    each_measure(&all, true, add_board);
    return all.report;
}
