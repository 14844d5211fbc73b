/* Board files: the premiums, and where the first play goes. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "families/crossword/crossword.h"

static const char *const PREMIUM_NAMES[] = {".", "DL", "TL", "DW", "TW"};

crossword_name ink_crossword_cell_name(const ink_crossword_board *board, int cell)
{
    crossword_name name;
    snprintf(name.text, sizeof name.text, "%c%d", 'A' + cell % board->width, cell / board->width + 1);
    return name;
}

const ink_crossword_board *ink_crossword_empty_board(const ink_rules *rules)
{
    return rules->family == &ink_crossword_family ? &((const crossword_rules *)rules->data)->board : NULL;
}

/* -1 if the text, without its star, is no cell. In a spreadsheet's row, an empty field is a plain cell. */
static int premium_of(const char *text)
{
    size_t length = strlen(text);
    length -= length && text[length - 1] == '*';
    for (int premium = INK_CROSSWORD_PLAIN; premium <= INK_CROSSWORD_TW; premium++)
        if (!length || (length == strlen(PREMIUM_NAMES[premium]) && !strncasecmp(text, PREMIUM_NAMES[premium], length)))
            return premium;
    return -1;
}

static ink_status read_cell(const char *text, int cell, ink_crossword_board *board, ink_error *error)
{
    if (premium_of(text) < 0)
        return ink_fail(error, INK_ERROR_INPUT, "'%.40s' is not a cell of a crossword board: write ., DL, TL, DW or TW",
                        text);
    board->premiums[cell] = (uint8_t)premium_of(text);
    if (!strchr(text, '*'))
        return INK_OK;
    if (board->start >= 0)
        return ink_fail(error, INK_ERROR_INPUT, "only one cell may be marked * as the start");
    board->start = cell;
    return INK_OK;
}

/* A row above the board with no cell in it. Its words are longer than a cell, so that a mistyped row is not one. */
static bool is_title(char *const *fields, int count)
{
    bool has_word = false;
    for (int i = 0; i < count; i++) {
        if (*fields[i] && premium_of(fields[i]) >= 0)
            return false;
        has_word |= strlen(fields[i]) > strlen("DW*");
    }
    return has_word;
}

static ink_status read_row(char *line, ink_crossword_board *board, ink_error *error)
{
    ink_text_row row;
    INK_TRY(ink_text_open_row(line, &row, error));
    char *fields[INK_CROSSWORD_MAX_SIDE + 1];
    int width = 0;
    while (width <= INK_CROSSWORD_MAX_SIDE && (fields[width] = ink_text_next_field(&row)))
        width++;
    if (!width || (!board->height && is_title(fields, width)))
        return INK_OK;
    if (width > INK_CROSSWORD_MAX_SIDE || board->height == INK_CROSSWORD_MAX_SIDE)
        return ink_fail(error, INK_ERROR_LIMIT, "a crossword board has at most %d rows and columns",
                        INK_CROSSWORD_MAX_SIDE);
    for (int x = 0; x < width; x++)
        INK_TRY(read_cell(fields[x], board->height * board->width + x, board, error));
    if (board->height++ && width != board->width)
        return ink_fail(error, INK_ERROR_INPUT, "this row has %d cell%s, but the first has %d", width,
                        ink_plural((uint64_t)width), board->width);
    board->width = width;
    return INK_OK;
}

ink_status ink_crossword_read_board(const char *text, const char *source, ink_crossword_board *board, ink_error *error)
{
    char *copy = strdup(text), *rest = copy;
    if (!copy)
        return ink_fail_memory(error);
    *board = (ink_crossword_board){.start = -1};
    ink_status status = INK_OK;
    int number = 0;
    for (char *line; status == INK_OK && (line = ink_text_next_line(&rest)); number++)
        status = read_row(line, board, error);
    free(copy);
    if (status == INK_OK && (board->width < 2 || board->height < 2))
        status = ink_fail(error, INK_ERROR_INPUT, "a crossword board has at least 2 rows and 2 columns");
    if (board->start < 0)
        board->start = board->height / 2 * board->width + board->width / 2;
    return status == INK_OK ? INK_OK : ink_fail_at(error, status, "%s:%d", source, number ? number : 1);
}

void ink_crossword_write_file(const ink_rules *rules, const char *key, FILE *out)
{
    (void)key; /* the board is the only file */
    const ink_crossword_board *board = &((const crossword_rules *)rules->data)->board;
    for (int cell = 0; cell < board->width * board->height; cell++) {
        int columns = fprintf(out, "%s%s", PREMIUM_NAMES[board->premiums[cell]], cell == board->start ? "*" : "");
        if ((cell + 1) % board->width)
            fprintf(out, "%*s", 4 - columns, "");
        else
            fputc('\n', out);
    }
}
