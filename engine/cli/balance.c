/* inksim balance. No built-in bot looks at the score, so another bonus would only shift every game's lead, and the
 * bonus that evens the seats is the present one plus the median lead. */
#include <math.h>

#include "findings.h"

#define BONUS "second_player_bonus"

typedef struct {
    const ink_tally *tally;
    ink_distribution leads;
    double games;
    int64_t present, even;
    bool has_rule; /* for the bonus; without one, the present bonus is 0 */
} balance;

static double games_below(const ink_distribution *leads, int64_t lead)
{
    double games = 0;
    for (size_t i = 0; i < leads->count; i++) {
        double part = (double)(lead - leads->low) / (double)leads->width - (double)i;
        games += (double)leads->bins[i] * fmin(1, fmax(0, part));
    }
    return games;
}

typedef struct {
    report_value first, drawn, second;
    report_value share; /* the first seat's, with half of the draws */
} outcomes;

static report_value share_of(const balance *all, double games)
{
    return report_estimate(ink_share_estimate(fmin(1, fmax(0, games / all->games)), all->games), REPORT_SHARE);
}

static outcomes outcomes_with(const balance *all, int64_t bonus)
{
    double second = games_below(&all->leads, bonus - all->present);
    double drawn = games_below(&all->leads, bonus - all->present + 1) - second;
    if (bonus == all->present) /* exact, however wide the bins */
        drawn = (double)ink_tally_count(all->tally, INK_FIGURE_DRAW);
    double first = all->games - second - drawn;
    return (outcomes){share_of(all, first), share_of(all, drawn), share_of(all, second),
                      share_of(all, first + drawn / 2)};
}

/* The games below the true median are as many as the heads in that many tosses, which bounds its rank. */
static ink_estimate even_bonus(const balance *all)
{
    double rank = floor((all->games + 1) / 2 - 0.98 * sqrt(all->games));
    ink_estimate even = {.mean = (double)all->even, .low = -INFINITY, .high = INFINITY};
    if (rank >= 1) {
        int64_t blur = all->leads.width - 1;
        even.low = (double)(all->present + cli_value_at_rank(&all->leads, rank) - blur);
        even.high = (double)(all->present + cli_value_at_rank(&all->leads, all->games + 1 - rank) + blur);
    }
    return even;
}

static void add_bonus(report_table *table, const balance *all, int64_t bonus)
{
    outcomes with = outcomes_with(all, bonus);
    bool is_even = bonus == all->even, is_present = bonus == all->present;
    report_row *row = report_add_row(table, NULL, NULL, is_even ? REPORT_MARKED : REPORT_PLAIN);
    report_put(row, "bonus", "Bonus", report_number((double)bonus, REPORT_WHOLE));
    report_put(row, "first_seat_wins", "First seat wins", with.first);
    report_put(row, "drawn", "Drawn", report_number(with.drawn.number, REPORT_SHARE));
    report_put(row, "second_seat_wins", "Second seat wins", with.second);
    report_put(row, NULL, "",
               report_text(is_even && is_present ? "present, even"
                           : is_even             ? "even"
                           : is_present          ? "present"
                                                 : ""));
}

/* No bonus, the present one, and steps around the even one, in order and once each. */
static void add_bonuses(report_model *report, const balance *all)
{
    double spread = fmax(10, ink_tally_figure(all->tally, INK_FIGURE_LEAD).sd);
    int64_t step = (int64_t)pow(10, round(log10(spread)) - 1);
    const int64_t bonuses[] = {
        0, all->present, all->even, all->even - step, all->even + step, all->even - 5 * step, all->even + 5 * step};
    report_table *table = report_add_table(report, (report_table_def){.key = "bonuses",
                                                                      .title = "What each bonus gives",
                                                                      .layout = REPORT_AS_LIST,
                                                                      .chart = REPORT_CURVES});
    for (int64_t last = INT64_MIN, next = INT64_MAX;; last = next, next = INT64_MAX) {
        for (size_t i = 0; i < sizeof bonuses / sizeof *bonuses; i++)
            if (bonuses[i] > last && bonuses[i] < next)
                next = bonuses[i];
        if (next == INT64_MAX)
            return;
        add_bonus(table, all, next);
    }
}

static void add_verdict(report_model *report, const balance *all)
{
    ink_estimate interval = even_bonus(all);
    report_value even = report_estimate(interval, REPORT_WHOLE), share = outcomes_with(all, all->present).share;
    report_value present = report_number((double)all->present, REPORT_WHOLE);
    report_add_fact(report, "even_bonus", NULL, even);
    report_add_fact(report, "present_bonus", NULL, present);
    report_add_fact(report, "first_seat_share", NULL, share);
    report_add_highlight(report, "The bonus that evens the seats", even);
    report_add_highlight(report, "The present bonus", present);
    report_add_highlight(report, "The first seat's share with it", share);
    report_add_note(report, REPORT_FINDING, "The seats are even with %s %s.",
                    all->has_rule ? BONUS " =" : "a bonus for the second player of", report_phrase(report, even));
    const char *verdict = present.number < interval.low    ? "That favours the first seat beyond chance."
                          : present.number > interval.high ? "That favours the second seat beyond chance."
                                                           : "These games cannot tell that from even.";
    report_add_note(report, REPORT_FINDING,
                    "With the present bonus of %s the first seat wins %s, counting a draw as half. %s",
                    report_phrase(report, present), report_phrase(report, share), verdict);
    if (!isfinite(interval.low))
        report_add_note(report, REPORT_WARNING, "These are too few games for an interval.");
    if (all->leads.width > 1)
        report_add_note(report, REPORT_FOOTNOTE,
                        "Leads this large are counted in steps of %lld points. The even bonus's interval allows for "
                        "that, and the shares under other bonuses are interpolated.",
                        (long long)all->leads.width);
}

static report_model *balance_report(const cli_bulk *bulk, const cli_variant *variant, const ink_tally *tally)
{
    balance all = {.tally = tally,
                   .leads = ink_tally_distribution(tally, INK_FIGURE_LEAD),
                   .games = (double)ink_tally_games(tally),
                   .present = ink_rules_number(variant->setup.rules, BONUS),
                   .has_rule = ink_rules_text(variant->setup.rules, BONUS) != NULL};
    all.even = all.present + cli_value_at_rank(&all.leads, all.games / 2);
    report_model *report = report_create("The balance of the seats");
    cli_report_head(report, bulk, variant, tally);
    add_verdict(report, &all);
    add_bonuses(report, &all);
    cli_report_histogram(
        report, tally,
        &(cli_figure){.key = "lead", .title = "First seat's lead, with the present bonus", .figure = INK_FIGURE_LEAD});
    return report;
}

/* Rules for one player are played by two. */
static ink_status seat_two(cli_variant *variant, ink_error *error)
{
    ink_rules *rules;
    ink_status status = ink_rules_create(&variant->options.rules, &rules, error);
    if (status == INK_OK && !ink_rules_text(rules, "players"))
        status = ink_fail(error, INK_ERROR_INPUT, "the %s family is not for two players, so it has no seats to balance",
                          ink_rules_family(rules)->name);
    if (status == INK_OK && ink_rules_number(rules, "players") == 1)
        status = cli_variant_change(variant, "players=2", error);
    ink_rules_destroy(rules);
    return status;
}

int cli_balance(int argc, char **argv)
{
    static const struct argp USAGE = {
        .doc = "Find the bonus for the second player that evens the seats. Rules for one player are played by two."};
    cli_bulk bulk = {0};
    cli_bulk_parse(&USAGE, NULL, CLI_STUDY_GAMES, argc, argv, &bulk);
    cli_variant variant;
    cli_variant_init(&variant, &bulk);
    ink_sim *sim = NULL;
    ink_error error;
    ink_status status = seat_two(&variant, &error);
    if (status == INK_OK)
        status = cli_bulk_play_alone(&bulk, &variant, &sim, &error);
    report_model *report = status == INK_OK ? balance_report(&bulk, &variant, ink_sim_tally(sim)) : NULL;
    ink_sim_destroy(sim);
    cli_setup_close(&variant.setup);
    return cli_bulk_finish(&bulk, report, status, &error);
}
