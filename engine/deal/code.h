/* What a deal code holds. Codes that players keep depend on every line of code.c and marks.c. */
#ifndef INK_DEAL_CODE_H
#define INK_DEAL_CODE_H

#include <ink/deal.h>
#include <ink/family.h>

enum { INK_SYMBOL_BITS = 5, INK_BOARD_SYMBOLS = 4, INK_RULES_SYMBOLS = 3 };

/* Short hashes of a board's shape and of the rules' values. */
typedef struct {
    uint64_t board, rules;
    const ink_family *family; /* of the rules that they were taken from; no part of a code */
} ink_marks;

typedef struct {
    ink_marks marks;
    uint64_t seed, number;
} ink_code;

/* Turns a game's number into a code's, and back, so that the deals that players get have the short codes. */
static inline uint64_t ink_code_number(const ink_family *family, uint64_t number)
{
    return number ^ family->built_deals;
}

ink_status ink_marks_of(const ink_rules *rules, ink_marks *marks, ink_error *error);
ink_status ink_code_parse(const char *text, ink_code *code, ink_error *error);

#endif
