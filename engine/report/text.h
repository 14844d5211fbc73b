/* What the two halves of the text writer share. */
#ifndef REPORT_TEXT_H
#define REPORT_TEXT_H

#include "format.h"

enum { REPORT_COLUMNS = 100 };

/* A line being written. Spaces wait for the text after them, so that no line ends in one. */
typedef struct {
    FILE *out;
    int column;
} report_line;

/* Writes `text` from `column` on, or from where the line has got to if that is further. */
void report_line_put(report_line *line, int column, const char *text);

/* Writes `text` so that it ends just before `column`. */
void report_line_put_right(report_line *line, int column, const char *text);

void report_line_end(report_line *line);

void report_text_histogram(report_line *line, const report_histogram *histogram);
void report_text_heat_map(report_line *line, const report_heat_map *map);

#endif
