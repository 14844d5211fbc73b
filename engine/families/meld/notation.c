/* Moves as bytes and as text: "a1-b1-d1", "b1=a2", "shuffle", "finish", "pass", or a typed word. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "append.h"
#include "core/text.h"
#include "families/meld/meld.h"

static const char *const ACTIONS[] = {
    [INK_MELD_SHUFFLE] = "shuffle", [INK_MELD_FINISH] = "finish", [INK_MELD_PASS] = "pass"};

ink_move ink_meld_move(ink_meld_kind kind, const uint8_t *cells, int count)
{
    /* Too many cells make a move of one more than the limit, which a check refuses. */
    count = count < 0 ? 0 : count > INK_MAX_WORD ? INK_MAX_WORD + 1 : count;
    ink_move move = {{[MELD_MOVE_KIND] = (uint8_t)kind, [MELD_MOVE_LENGTH] = (uint8_t)count}};
    uint8_t *own = move.bytes + MELD_MOVE_CELLS;
    for (int i = 0; i < count; i++)
        own[i] = cells[i];
    if (kind == INK_MELD_PAIR && count == 2 && cells[0] > cells[1])
        own[0] = cells[1], own[1] = cells[0];
    return move;
}

ink_meld_kind ink_meld_move_kind(const ink_move *move)
{
    return (ink_meld_kind)move->bytes[MELD_MOVE_KIND];
}

int ink_meld_move_cells(const ink_move *move, uint8_t cells[INK_MAX_WORD])
{
    int count = move->bytes[MELD_MOVE_LENGTH] < INK_MAX_WORD ? move->bytes[MELD_MOVE_LENGTH] : INK_MAX_WORD;
    memcpy(cells, move->bytes + MELD_MOVE_CELLS, (size_t)count);
    return count;
}

meld_cells ink_meld_move_set(const ink_move *move)
{
    meld_cells set = {{0}};
    for (int i = 0; i < move->bytes[MELD_MOVE_LENGTH] && i < INK_MAX_WORD; i++)
        meld_cells_add(&set, move->bytes[MELD_MOVE_CELLS + i]);
    return set;
}

meld_cell_name ink_meld_cell_name(int width, int cell)
{
    meld_cell_name name;
    snprintf(name.text, sizeof name.text, "%c%d", 'a' + cell % width, (uint8_t)(cell / width) + 1);
    return name;
}

void ink_meld_format_move(const ink_view *view, const ink_move *move, char text[INK_MOVE_TEXT])
{
    ink_meld_kind kind = ink_meld_move_kind(move);
    snprintf(text, INK_MOVE_TEXT, "%s", kind >= INK_MELD_SHUFFLE && kind <= INK_MELD_PASS ? ACTIONS[kind] : "");
    uint8_t cells[INK_MAX_WORD];
    const char *link = kind == INK_MELD_PAIR ? "=" : "-";
    int width = meld_rules_of(view->setup)->board.width;
    for (int i = 0, count = ink_meld_move_cells(move, cells); i < count; i++)
        append_text(text, INK_MOVE_TEXT, "%s%s", i ? link : "", ink_meld_cell_name(width, cells[i]).text);
}

static ink_status parse_cells(const ink_meld_view *open, const char *text, ink_move *move, ink_error *error)
{
    static const char LINKS[] = " \t-=,";
    ink_meld_kind kind = strchr(text, '=') ? INK_MELD_PAIR : INK_MELD_WORD;
    uint8_t cells[INK_MAX_WORD];
    int count = 0;
    for (char *end; *text; text = end + strspn(end, LINKS)) {
        int x = tolower((unsigned char)*text) - 'a';
        if (x < 0 || x >= 26 || !isdigit((unsigned char)text[1]))
            return ink_fail(error, INK_ERROR_MOVE, "write a word as a1-b1-d1 or by its letters, and a pair as b1=a2");
        long row = strtol(text + 1, &end, 10);
        if (x >= open->width || row < 1 || row > open->height)
            return ink_fail(error, INK_ERROR_MOVE, "%.*s is off the board, which ends at %s", (int)(end - text), text,
                            ink_meld_cell_name(open->width, open->width * open->height - 1).text);
        if (count == INK_MAX_WORD)
            return ink_fail(error, INK_ERROR_MOVE, "a word has at most %d letters", INK_MAX_WORD);
        cells[count++] = (uint8_t)((row - 1) * open->width + x);
    }
    *move = ink_meld_move(kind, cells, count);
    return INK_OK;
}

typedef struct {
    const ink_view *view;
    uint8_t tiles[INK_MAX_WORD];
    int length;
    ink_choice best; /* of length 0 until a path is found */
} typed_word;

static bool keep_best_path(void *user, const ink_choice *choice)
{
    typed_word *typed = user;
    const ink_meld_view *open = typed->view->data;
    bool spells = ink_meld_move_kind(&choice->move) == INK_MELD_WORD && choice->length == typed->length;
    for (int i = 0; spells && i < typed->length; i++)
        spells = open->faces[choice->move.bytes[MELD_MOVE_CELLS + i]] == typed->tiles[i];
    if (spells && (!typed->best.length || ink_view_compare(typed->view, choice, &typed->best) < 0))
        typed->best = *choice;
    return true;
}

static ink_status parse_word(const ink_view *view, const char *text, ink_move *move, ink_error *error)
{
    if (!view->setup->words)
        return ink_fail(error, INK_ERROR_MOVE, "with no word list, a word is given by its cells, as in a1-b1-d1");
    typed_word typed = {.view = view};
    typed.length = ink_rules_spell(view->setup->rules, text, typed.tiles);
    int least = meld_rules_of(view->setup)->min_word;
    if (typed.length < 0)
        return ink_fail(error, INK_ERROR_MOVE, "'%s' is neither a move such as a1-b1-d1 nor a word of these letters",
                        text);
    if (typed.length < least)
        return ink_fail(error, INK_ERROR_MOVE, "a word needs at least %d letters", least);
    if (!ink_words_find(view->setup->words, typed.tiles, typed.length))
        return ink_fail(error, INK_ERROR_MOVE, "'%s' is not in the word list", text);
    INK_TRY(ink_meld_each_move(view, keep_best_path, &typed, error));
    if (!typed.best.length)
        return ink_fail(error, INK_ERROR_MOVE, "no path on the board spells '%s'", text);
    *move = typed.best.move;
    return INK_OK;
}

ink_status ink_meld_parse_move(const ink_view *view, const char *text, ink_move *move, ink_error *error)
{
    char copy[2 * INK_MOVE_TEXT];
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return ink_fail(error, INK_ERROR_MOVE, "this is too long to be a move");
    /* Quotes make a word of "pass", "finish" and "shuffle". */
    bool quoted = strchr(copy, '"');
    text = ink_text_trim(copy);
    for (int kind = INK_MELD_SHUFFLE; !quoted && kind <= INK_MELD_PASS; kind++)
        if (ink_text_same(text, ACTIONS[kind])) {
            *move = ink_meld_move((ink_meld_kind)kind, NULL, 0);
            return INK_OK;
        }
    return strpbrk(text, "0123456789") ? parse_cells(view->data, text, move, error)
                                       : parse_word(view, text, move, error);
}
