/* From tallies to reports, for any family of rules. */
#ifndef CLI_FINDINGS_H
#define CLI_FINDINGS_H

#include "bulk.h"

/* A figure that is reported for games of `fewest` to `most` seats. */
typedef struct {
    const char *key, *title;
    ink_figure figure;
    unsigned style;
    int fewest, most;
    bool leading; /* one of the few that a page shows in large type */
    bool is_dull; /* in these rules it tells people nothing */
} cli_figure;

/* Describes a figure that the games of both loaded variants have; false past the last. */
bool cli_figure_at(size_t index, const cli_variant *a, const cli_variant *b, cli_figure *figure);

/* "E", "5" or "cascades". It lives as long as the report and the rules. */
const char *cli_item_name(report_model *report, const ink_rules *rules, const ink_measure *measure, size_t item);

/* The same as a JSON key: "cascade_rounds". */
const char *cli_item_key(report_model *report, const char *name);

unsigned cli_measure_style(const ink_measure *measure);

/* The value at `rank`, from 1 for the least. Within a bin of several values, the games are taken to lie evenly. */
int64_t cli_value_at_rank(const ink_distribution *distribution, double rank);

/* The facts of any bulk command: its games, seed, back end and speed, and whether it was stopped. */
void cli_report_play(report_model *report, const cli_bulk *bulk);

void cli_report_bots(report_model *report, const ink_sim_options *options, int seats);
report_value cli_signature(report_model *report, const ink_tally *tally);
void cli_report_histogram(report_model *report, const ink_tally *tally, const cli_figure *figure);

/* The rules, bots and play of one run, with its signature. */
void cli_report_head(report_model *report, const cli_bulk *bulk, const cli_variant *variant, const ink_tally *tally);

/* All that `inksim run` reports. */
report_model *cli_run_report(const cli_bulk *bulk, const cli_variant *variant, const ink_tally *tally);

/* Adds a column for each of the measures by letter. */
void cli_put_letter(report_row *row, const ink_rules *rules, const ink_tally *tally, int tile);

#endif
