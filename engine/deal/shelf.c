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

/* Tries each board under `options->rules`, and leaves the right one in `options` and its family in `sought`. */
static ink_status try_boards(const ink_deal_shelf *shelf, ink_marks *sought, ink_rules_options *options, finding *found,
                             ink_error *error)
{
    candidates boards = {"board", shelf->own.board, shelf->boards, shelf->board_count};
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
        /* The default board, which comes before the built-in ones, tells whose those are. */
        boards.kind = ink_asset_board_kind(marks.family);
        sought->family = marks.family;
        *found = marks.board == sought->board ? FOUND_BOTH : FOUND_RULES;
        if (*found == FOUND_BOTH)
            break;
    }
    return INK_OK;
}

/* A fault in the caller's own options must not pass unseen. Where they name no rules, they may fit `code_rules`. */
static ink_status check_own(ink_rules_options own, const char *code_rules, ink_error *error)
{
    ink_marks unused;
    if (!own.rules && load_marks(&own, &unused, NULL) != INK_OK)
        own.rules = code_rules;
    return load_marks(&own, &unused, error);
}

ink_status ink_deal_code_read(const char *code, const ink_deal_shelf *shelf, ink_deal_address *address,
                              ink_error *error)
{
    static const ink_deal_shelf EMPTY;
    shelf = shelf ? shelf : &EMPTY;
    ink_code fields;
    INK_TRY(ink_code_parse(code, &fields, error));

    const candidates rules = {"rules", shelf->own.rules, shelf->rules, shelf->rules_count};
    ink_rules_options options = shelf->own;
    finding found = FOUND_NOTHING;
    const char *code_rules = NULL;
    for (size_t i = 0; found != FOUND_BOTH && candidate_at(&rules, i, &options.rules); i++) {
        finding before = found;
        INK_TRY(try_boards(shelf, &fields.marks, &options, &found, error));
        if (found != before)
            code_rules = options.rules;
    }
    INK_TRY(check_own(shelf->own, code_rules, error));
    if (found != FOUND_BOTH)
        return ink_fail(error, INK_ERROR_INPUT, "this deal code is for %s",
                        found == FOUND_RULES ? "a board that is not here: it needs that board's file"
                                             : "other rules: it needs the rules that it was made with");
    *address = (ink_deal_address){
        .rules = options, .seed = fields.seed, .number = ink_code_number(fields.marks.family, fields.number)};
    return INK_OK;
}
