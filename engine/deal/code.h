/* What a deal code holds. Codes that players keep depend on every line of code.c and marks.c. */
#ifndef INK_DEAL_CODE_H
#define INK_DEAL_CODE_H

#include <ink/deal.h>

enum { INK_SYMBOL_BITS = 5, INK_BOARD_SYMBOLS = 4, INK_RULES_SYMBOLS = 3 };

/* Short hashes of a board's shape and of the rules' values. */
typedef struct {
    uint64_t board, rules;
} ink_marks;

typedef struct {
    ink_marks marks;
    uint64_t seed, number;
} ink_code;

ink_status ink_marks_of(const ink_rules *rules, ink_marks *marks, ink_error *error);
ink_status ink_code_parse(const char *text, ink_code *code, ink_error *error);

#endif
