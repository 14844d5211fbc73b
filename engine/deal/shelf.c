/* Finds the rules and the board that a code names. */
#include "core/assets.h"
#include "core/error.h"
#include "deal/code.h"

/* The names to try for one kind of file: the caller's own, the default (NULL), the built-in ones, the offered ones. */
typedef struct {
    const char *kind, *own;
    const char *const *offered;
    size_t offered_count;
} candidates;

static bool candidate_at(const candidates *all, size_t index, const char **name)
{
    *name = index ? NULL : all->own;
    if (index < 2)
        return true;
    index -= 2;
    const ink_built_in *asset;
    for (size_t i = 0; (asset = ink_asset_at(all->kind, i)); i++)
        if (index-- == 0) {
            *name = asset->name;
            return true;
        }
    if (index < all->offered_count)
        *name = all->offered[index];
    return index < all->offered_count;
}

static ink_status load_marks(const ink_rules_options *options, ink_marks *marks, ink_error *error)
{
    ink_rules *rules;
    INK_TRY(ink_rules_create(options, &rules, error));
    ink_status status = ink_marks_of(rules, marks, error);
    ink_rules_destroy(rules);
    return status;
}

typedef enum { FOUND_NOTHING, FOUND_RULES, FOUND_BOTH } finding;

/* Tries each board under `options->rules`, and leaves the right one in `options`. */
static ink_status try_boards(const ink_deal_shelf *shelf, const ink_marks *sought, ink_rules_options *options,
                             finding *found, ink_error *error)
{
    const candidates boards = {"board", shelf->own.board, shelf->boards, shelf->board_count};
    for (size_t i = 0; candidate_at(&boards, i, &options->board); i++) {
        options->board_text = i ? NULL : shelf->own.board_text;
        ink_marks marks;
        ink_status status = load_marks(options, &marks, NULL);
        if (status == INK_ERROR_MEMORY)
            return ink_fail_memory(error);
        if (status != INK_OK)
            continue;
        if (marks.rules != sought->rules)
            break;
        *found = marks.board == sought->board ? FOUND_BOTH : FOUND_RULES;
        if (*found == FOUND_BOTH)
            break;
    }
    return INK_OK;
}

ink_status ink_deal_code_read(const char *code, const ink_deal_shelf *shelf, ink_deal_address *address,
                              ink_error *error)
{
    static const ink_deal_shelf EMPTY;
    shelf = shelf ? shelf : &EMPTY;
    ink_code fields;
    INK_TRY(ink_code_parse(code, &fields, error));
    /* A fault in the caller's own options would otherwise pass for lacking rules. */
    INK_TRY(load_marks(&shelf->own, &(ink_marks){0}, error));

    const candidates rules = {"rules", shelf->own.rules, shelf->rules, shelf->rules_count};
    ink_rules_options options = shelf->own;
    finding found = FOUND_NOTHING;
    for (size_t i = 0; found != FOUND_BOTH && candidate_at(&rules, i, &options.rules); i++)
        INK_TRY(try_boards(shelf, &fields.marks, &options, &found, error));
    if (found != FOUND_BOTH)
        return ink_fail(error, INK_ERROR_INPUT, "this deal code is for %s",
                        found == FOUND_RULES ? "a board that is not here: it needs that board's file"
                                             : "other rules: it needs the rules that it was made with");
    *address = (ink_deal_address){.rules = options, .seed = fields.seed, .number = fields.number};
    return INK_OK;
}
