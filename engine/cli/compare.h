/* A comparison of A and B, between playing it and reporting on it. */
#ifndef CLI_COMPARE_H
#define CLI_COMPARE_H

#include "findings.h"

enum { CLI_MOST_RUNS = 4, CLI_MOST_SERIES = 16 };

/* A figure of one run's game. */
typedef struct {
    int run;
    ink_figure figure;
} cli_term;

/* What is compared on each deal: for A and for B, the mean of one term or, where seats are swapped, of two. */
typedef struct {
    const char *key, *title;
    unsigned style;
    bool leading;
    int term_count;
    cli_term terms[2][2]; /* by side */
} cli_series;

typedef struct {
    const cli_variant *variant;
    ink_sim_options options;
    ink_sim *sim;
    report_csv_name name;
    const ink_sim_game *games; /* played, but not yet paired with the other runs' */
    size_t count;
} cli_paired_run;

typedef struct {
    cli_bulk *bulk;
    const ink_bot *bots[2]; /* NULL where rules are compared */
    cli_variant variants[2];
    bool head_to_head; /* the bots meet, so no run belongs to one side */
    bool swapped;
    /* Run 0 is A's and run 1 is B's. Runs 2 and 3, if any, are the same with the seats swapped. */
    cli_paired_run runs[CLI_MOST_RUNS];
    int run_count;
    cli_series series[CLI_MOST_SERIES];
    size_t series_count;
    ink_contrast *contrast; /* the sum of each series' terms */
} cli_comparison;

report_model *cli_comparison_report(const cli_comparison *comparison);

#endif
