/* Board files. */
#include <string.h>

#include "table.h"

static const char *read_back(const char *board)
{
    return board_text(table_open((table_plan){.board = board, .words = "cat"})->game);
}

static ink_status load(const char *path)
{
    ink_rules_options options = ink_rules_options_default();
    options.board = path;
    ink_rules *rules;
    ink_status status = ink_rules_create(&options, &rules, &failure);
    ink_rules_destroy(rules);
    return status;
}

static void every_way_of_saving_a_board_reads_alike(void **state)
{
    (void)state;
    static const char *const FORMS[] = {
        "c ea 0 t/dw\na o e rs\nx e s x",
        "\uFEFFC EA . T/DW\r\nA O E RS\r\nX E S X\r\n",
        "C EA . T/DW\rA O E RS\rX E S X\r",
        "\n\n# mine, all mine\n  C   EA . T/DW  # top; row\n\nA O E RS \t\n \nX E S X\n\n",
        "C,EA,,T/DW\nA,O,E,RS\nX,E,S,X\n,,,\n,,,\n",
        "C; EA; ; T / DW\nA;O;E;RS\nX;E;S;X\n",
        "C\tEA\t\tT/DW\nA\tO\tE\tRS\nX\tE\tS\tX\n",
        "\tC EA . T/DW\n\tA O E RS\n\tX E S X\n",
        "C\u00A0EA . T/DW\nA O E RS\nX E S X\n",
        "\"C\",\"EA\",\"\",\"T/DW\"\n\"A\",\"O\",\"E\",\"RS\"\n\"X\",\"E\",\"S\",\"X\"\n",
        "\"# a note, quoted\",,,\nC,EA,0.0,T/DW\nA,O,E,RS\nX,E,S,X\n",
        "My first board (v2), 2026\n\nC EA . T/DW\nA O E RS\nX E S X\n",
        "My first board,,,\n,,,\nC,EA,,T/DW\nA,O,E,RS\nX,E,S,X\n",
        "C,EA,,T/DW,,\nA,O,E,RS,,\nX,E,S,X,,\n",
        "C;EA;;T/DW\nA;O;E;RS;\nX;E;S;X;;;;;;;;;;;;;;;;;;;;\n",
        "C\tEA\t.\tT/DW\t\nA\tO\tE\tRS\nX\tE\tS\tX \n",
        "C EA . T/DW\n\t\nA O E RS\n \t \nX E S X\n",
        "sep=;\nC;EA;;T/DW\nA;O;E;RS\nX;E;S;X\n",
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
        assert_string_equal(read_back(FORMS[i]), EXAMPLE_BOARD);
}

static void a_title_above_numbers_is_no_stack(void **state)
{
    (void)state;
    char clean[64];
    snprintf(clean, sizeof clean, "%s", read_back("1 2 3\n3 2 1"));
    assert_string_equal(read_back("Steps\n1 2 3\n3 2 1"), clean);
    assert_string_equal(read_back("Steps,,\n1,2,3\n3,2,1"), clean);
}

static void empty_fields_are_empty_cells(void **state)
{
    (void)state;
    assert_string_equal(read_back(",,\n,A,\n,,\nB,,/TW\n"), ". . .\n. A .\n. . .\nB . ./TW\n");
}

static void a_bad_board_names_file_line_and_cause(void **state)
{
    (void)state;
    static const char *const FAULTS[][2] = {
        {"1 1\n\n1 1 1\n", "bad.board:3: this row has 3 cells, but line 1 has 2"},
        {"1 1\n1 2A\n", "bad.board:2: cell 2: '2A' is not a cell"},
        {"2A 1\n1 1\n", "bad.board:1: cell 1: '2A' is not a cell"},
        {"AB2 1\n1 1\n", "bad.board:1: cell 1: 'AB2' is not a cell"},
        {"A -1\n", "bad.board:1: cell 2: '-1' is not a cell"},
        {"A 1.5\n", "'1.5' is not a cell"},
        {"A\nÉ\n", "bad.board:2: cell 1: 'É' is not a letter"},
        {"1/QW\n", "bad.board:1: cell 1: unknown premium 'QW'"},
        {"1/DW/DL\n", "unknown premium"},
        {"9\n", "a stack of 9 is too high"},
        {"99999999999999999999999\n", "too high"},
        {"ABCDEFGHI\n", "too high"},
        {"# nothing\n. 0 ./DW\n", "bad.board:2: the board has no tile"},
        {"", "bad.board:1: the board has no tile"},
        {"1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n", "bad.board:1: the row has 17 cells; the limit is 16"},
        {"1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n", "bad.board:17: the board has more than 16 rows"},
        {"Steps\nA B C\n", "bad.board:2: this row has 3 cells, but line 1 has 1; if that line is a title"},
        {"Steps,,\nA,B,C\n", "bad.board:1: 'Steps' may be a title or a stack"},
        {"A B\nC \xc4\n", "bad.board:2: this is not UTF-8"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++)
        assert_refused(load(test_file("bad.board", FAULTS[i][0])), FAULTS[i][1]);
    assert_refused(load("pagode"), "the built-in ones are bridge, butterfly, ");
    assert_refused(load("/tmp"), "Is a directory");
    assert_refused(load("/dev/zero"), "larger than the limit of 1 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_a_board_reads_alike),
        cmocka_unit_test(a_title_above_numbers_is_no_stack),
        cmocka_unit_test(empty_fields_are_empty_cells),
        cmocka_unit_test(a_bad_board_names_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
