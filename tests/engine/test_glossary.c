/* Definitions: from a tiny database written here, and from WordNet where it is installed. */
#include <string.h>

#include "table.h"

static ink_glossary *glossary;
static ink_definition found;

static const char *define(const char *word)
{
    return ink_glossary_define(glossary, word, &found) ? found.text : "(none)";
}

static int close_glossary(void **state)
{
    (void)state;
    ink_glossary_destroy(glossary);
    return 0;
}

static void open_nouns(const char *index, const char *data)
{
    test_run("cd %s && touch index.verb index.adj index.adv data.verb data.adj data.adv noun.exc verb.exc adj.exc "
             "adv.exc cntlist.rev",
             test_path("."));
    test_file("index.noun", index);
    test_file("data.noun", data);
    assert_ok(ink_glossary_create(test_path("."), &glossary, &failure));
}

static void open_installed(void)
{
    if (ink_glossary_create(NULL, &glossary, NULL) != INK_OK)
        skip();
}

static void a_missing_database_names_its_package(void **state)
{
    (void)state;
    assert_refused(ink_glossary_create(test_path("nowhere"), &glossary, &failure), "the package wordnet-base");
    assert_string_equal(define("cat"), "(none)");
}

static void first_and_last_entries_are_found_and_damaged_ones_are_not(void **state)
{
    (void)state;
    open_nouns("  1 A licence\nant n 1 0 1 0 00000000  \nbee n 9 0\ncat n 1 0 1 0 99999999  \ndog n 1 0 1 0 00000007\n"
               "yak n 1 1 @ 1 0 00000000",
               "00000000 05 n 02 ant 0 yak 0 000 | an animal; \"an example\"  \n");
    assert_string_equal(define("ant"), "an animal");
    assert_string_equal(define("YAKS"), "an animal");
    static const char *const UNKNOWN[] = {"", " ", "a", "an", "ant n", "bee", "cat", "dog", "zoo", "\xff"};
    for (size_t i = 0; i < sizeof UNKNOWN / sizeof *UNKNOWN; i++)
        assert_string_equal(define(UNKNOWN[i]), "(none)");
}

static void a_damaged_count_of_uses_is_passed_over(void **state)
{
    open_nouns("ant n 1 0 1 0 00000000\n", "00000000 05 n 01 ant 0 000 | an insect\n");
    close_glossary(state);
    test_file("cntlist.rev", "ant%1:05:00:: 1 -99999999999\nant%1:05:01:: 2 -99999999999999999999\n");
    assert_ok(ink_glossary_create(test_path("."), &glossary, &failure));
    assert_string_equal(define("ant"), "an insect");
}

static void an_offensive_sense_is_the_last_resort(void **state)
{
    (void)state;
    /* The usage pointer marks only the second word of the first sense. */
    open_nouns("ant n 2 0 2 0 00000000 00000070\nbee n 2 0 2 0 00000000 00000070\ncat n 1 0 1 0 00000112\n",
               "00000000 05 n 02 ant 0 bee 0 001 ;u 06718862 n 0201 | the first sense\n"
               "00000070 05 n 02 ant 0 bee 0 000 | second\n"
               "00000112 05 n 01 cat 0 001 ;u 07124340 n 0000 | rude\n");
    assert_string_equal(define("ant"), "the first sense");
    assert_string_equal(define("bee"), "second");
    assert_string_equal(define("cat"), "rude");
}

static void a_long_definition_is_cut_between_words(void **state)
{
    (void)state;
    char data[512] = "00000000 05 n 01 ant 0 000 | ";
    for (char *end = data + strlen(data); end < data + 400;)
        end = stpcpy(end, "a creature ");
    open_nouns("ant n 1 0 1 0 00000000\n", data);
    assert_int_equal(strlen(define("ant")), 255);
    assert_string_equal(found.text + 244, "creature...");
}

static void forms_lead_to_their_usual_base(void **state)
{
    (void)state;
    open_installed();
    static const char *const CASES[][3] = {
        {"owner", "owner", "noun"},
        {"MICE", "mouse", "noun"},
        {"churches", "church", "noun"},
        {"ponies", "pony", "noun"},
        {"hoped", "hope", "verb"},
        {"hopped", "hop", "verb"},
        {"was", "be", "verb"},
        {"wider", "wide", "adjective"},
        {"quickly", "quickly", "adverb"},
        {"news", "news", "noun"},
        {"seed", "seed", "noun"},
        {"boss", "boss", "noun"},
        {"afraid", "afraid", "adjective"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_true(ink_glossary_define(glossary, CASES[i][0], &found));
        assert_string_equal(found.headword, CASES[i][1]);
        assert_string_equal(found.part, CASES[i][2]);
    }
}

static void wordnet_gives_the_innocent_sense(void **state)
{
    (void)state;
    open_installed();
    assert_string_equal(define("bed"), "a piece of furniture that provides a place to sleep");
    assert_contains(define("taco"), "tortilla");
    assert_string_equal(define("tom"), "male cat");
    assert_null(strstr(define("screw"), "sexual"));
    assert_string_equal(define("acrid"), "strong and sharp");
    assert_string_equal(define("who"), "(none)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_database_names_its_package),
        cmocka_unit_test_teardown(first_and_last_entries_are_found_and_damaged_ones_are_not, close_glossary),
        cmocka_unit_test_teardown(a_damaged_count_of_uses_is_passed_over, close_glossary),
        cmocka_unit_test_teardown(an_offensive_sense_is_the_last_resort, close_glossary),
        cmocka_unit_test_teardown(a_long_definition_is_cut_between_words, close_glossary),
        cmocka_unit_test_teardown(forms_lead_to_their_usual_base, close_glossary),
        cmocka_unit_test_teardown(wordnet_gives_the_innocent_sense, close_glossary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
