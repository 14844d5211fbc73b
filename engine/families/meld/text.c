/* Boards, views and turns as text. */
#include <inttypes.h>
#include <string.h>

#include "core/text.h"
#include "families/meld/meld.h"

typedef struct {
    char text[4 * INK_MELD_MAX_STACK + 8];
    int columns;
} cell_text;

static cell_text stack_text(const ink_rules *rules, const meld_state *state, int cell)
{
    int height = state->open.heights[cell], premium = state->open.premiums[cell];
    cell_text stack = {.columns = (height ? height : 1) + (premium ? 3 : 0)};
    for (int level = 0; level < height; level++)
        ink_text_append(stack.text, sizeof stack.text, "%s", ink_rules_letter(rules, state->tiles[cell][level]));
    ink_text_append(stack.text, sizeof stack.text, "%s%s%s", height ? "" : ".", premium ? "/" : "",
                    ink_meld_premium_name(premium));
    return stack;
}

void ink_meld_write_board(const ink_setup *setup, const void *data, FILE *out)
{
    const meld_state *state = data;
    int width = state->open.width, cells = width * state->open.height, widest = 0;
    for (int cell = 0; cell < cells; cell++) {
        int columns = stack_text(setup->rules, state, cell).columns;
        widest = columns > widest ? columns : widest;
    }
    for (int cell = 0; cell < cells; cell++) {
        cell_text stack = stack_text(setup->rules, state, cell);
        if (cell % width == width - 1)
            fprintf(out, "%s\n", stack.text);
        else
            fprintf(out, "%s%*s", stack.text, widest + 1 - stack.columns, "");
    }
}

/* Seven columns: " E3*'dw". */
static void write_top_tile(const ink_view *view, int cell, FILE *out)
{
    static const char *const SUBSCRIPTS[] = {"", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈"};
    static const char *const COVERED[] = {"", "dl", "tl", "dw", "tw"};
    const ink_meld_view *open = view->data;
    int height = open->heights[cell], premium = open->premiums[cell];
    if (!height) {
        fputs(" ·     ", out);
        return;
    }
    char marks[8];
    snprintf(marks, sizeof marks, "%s%s%s", open->equal[cell] ? "*" : "", meld_is_free(open->less[cell]) ? "'" : "",
             height == 1 ? ink_meld_premium_name(premium) : COVERED[premium]);
    fprintf(out, " %s%s%-4s", ink_rules_letter(view->setup->rules, open->faces[cell]), SUBSCRIPTS[height], marks);
}

void ink_meld_write_view(const ink_view *view, FILE *out)
{
    const ink_meld_view *open = view->data;
    for (int x = 0; x < open->width; x++)
        fprintf(out, "%*c", x ? 7 : 5, 'a' + x);
    for (int cell = 0; cell < open->width * open->height; cell++) {
        if (cell % open->width == 0)
            fprintf(out, "\n%2d ", cell / open->width + 1);
        write_top_tile(view, cell, out);
    }
    fputs("\n\n₂ height   * has twins   ' free   DW premium (dw while covered)\nLeft:", out);
    for (int tile = 1; tile <= INK_MAX_LETTERS; tile++)
        if (open->remaining[tile])
            fprintf(out, " %s%d", ink_rules_letter(view->setup->rules, tile), open->remaining[tile]);
    fputs(open->tiles_left ? "\n" : " nothing\n", out);
}

static void write_cascades(const ink_setup *setup, const ink_meld_events *events, FILE *out)
{
    const ink_meld_fall *fall = events->falls, *end = fall + events->fall_count;
    for (int round = 1; round <= events->rounds; round++) {
        int64_t points = 0;
        fprintf(out, "  cascade %d:", round);
        for (; fall < end && fall->round == round; points += fall++->points)
            fprintf(out, " %s", ink_rules_letter(setup->rules, fall->face));
        fprintf(out, " +%" PRId64 "\n", points);
    }
}

void ink_meld_write_turn(const ink_setup *setup, const ink_turn *turn, FILE *out)
{
    const ink_meld_events *events = turn->events;
    const ink_meld_trace *trace = &events->trace;
    char move[INK_MOVE_TEXT], formula[INK_MELD_FORMULA_BYTES];
    ink_meld_format_move(&(ink_view){.setup = setup}, &turn->move, move);
    if (events->kind == INK_MELD_WORD) {
        ink_meld_trace_formula(trace, formula);
        fprintf(out, "%s %s +%" PRId64 ": %s\n", turn->word, move, turn->score, formula);
    } else if (events->kind == INK_MELD_PAIR) {
        fprintf(out, "A pair of %s %s +%" PRId64 "\n", ink_rules_letter(setup->rules, trace->tiles[0].face), move,
                turn->score);
    } else {
        fprintf(out, "%s\n", move);
    }
    for (int i = 0; i < trace->swept_count; i++)
        fprintf(out, "%s %s%s",
                i ? "" : "  twins swept:", ink_meld_cell_name(meld_rules_of(setup)->board.width, trace->swept[i]).text,
                i + 1 == trace->swept_count ? "\n" : "");
    write_cascades(setup, events, out);
}
