#include "support.h"

SUITE(base_text);

Test(base_text, nothing_that_steers_a_terminal_survives)
{
    char *harmless = string_harmless("a\033[2J\t\x9b\xc2\x9b%n \xe2\x80\xae"
                                     "é漢\n");

    cr_assert_str_eq(harmless, "a?[2J ??%n ?é漢?");
    free(harmless);
}

Test(base_text, a_near_miss_finds_the_word_meant)
{
    static const char *const words[] = {"classic", "direct", NULL};

    cr_assert_str_eq(words_advice(words, "clasic").chars,
                     "; did you mean 'classic'?");
    cr_assert_str_eq(words_advice(words, "DIRCET").chars,
                     "; did you mean 'direct'?");
    cr_assert_str_eq(words_advice(words, "banana").chars, "");
}

Test(base_text, numbers_stop_at_their_limit)
{
    uint64_t number = 0;

    cr_assert(string_to_number("18446744073709551615", UINT64_MAX, &number) &&
              number == UINT64_MAX);
    cr_assert(!string_to_number("18446744073709551616", UINT64_MAX, &number));
    cr_assert(!string_to_number("9", 8, &number) &&
              !string_to_number("-1", 8, &number) &&
              !string_to_number("", 8, &number));
}

Test(base_text, an_excerpt_never_cuts_a_character)
{
    cr_assert_str_eq(excerpt("漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢").chars,
                     "漢漢漢漢漢漢漢漢漢漢漢漢漢...");
}

Test(base_text, a_text_grows_is_cut_and_is_handed_over)
{
    Text text = {0};

    cr_assert_str_eq(text_string(&text), "");
    text_separate(&text, ", ");
    text_printf(&text, "%d", 12);
    text_separate(&text, ", ");
    text_add_character(&text, 0x1f600);
    text_add_char(&text, '!');
    cr_assert_str_eq(text.chars, "12, \xf0\x9f\x98\x80!");
    text_truncate(&text, 99);
    assert_int(text.length, 9);
    text_truncate(&text, 2);
    char *taken = text_take(&text);
    cr_assert_str_eq(taken, "12");
    cr_assert(!text.chars && !text.length);
    free(taken);
}

Test(base_text, every_mark_that_reorders_text_is_made_harmless)
{
    static const uint32_t marks[] = {0x202a, 0x202e, 0x2066, 0x2069};

    for (int i = 0; i < COUNT_OF(marks); i++) {
        Text text = {0};
        text_add_character(&text, marks[i]);
        const char *next = text.chars;
        assert_int(string_next_harmless(&next), '?');
        assert_int(*next, '\0');
        text_free(&text);
    }
}

Test(base_text, characters_are_counted_and_checked)
{
    assert_int(string_characters("aé漢b", 6), 3);
    assert_int(string_valid_length("aé漢"), 6);
    assert_int(string_valid_length("aé\xff."), 3);
}

Test(base_text, words_match_in_any_case_and_with_spaces_for_hyphens)
{
    static const char *const words[] = {"a-z", "b", "c", NULL};
    char *list = words_list(words);

    assert_int(words_find(words, "A Z"), 0);
    assert_int(words_find(words, "c"), 2);
    assert_int(words_find(words, "a"), -1);
    assert_int(words_find(words, "bb"), -1);
    cr_assert(!word_equal("@", "`") && !word_equal("[", "{"));
    cr_assert(string_equal(NULL, "") && !string_equal("a", NULL));
    cr_assert(string_has_suffix("a.INI", ".ini") &&
              string_has_suffix(".ini", ".ini"));
    cr_assert(!string_has_suffix("ini", ".ini") &&
              !string_has_suffix("a.inn", ".ini"));
    cr_assert_str_eq(list, "a-z, b or c");
    free(list);
}

Test(base_text, names_sort_as_people_would_sort_them)
{
    static const char *const sorted[] = {"",   "9",   "a",   "a02", "a2", "a2b",
                                         "a3", "a10", "a11", "ab",  "B"};

    for (int i = 0; i < COUNT_OF(sorted); i++)
        for (int j = 0; j < COUNT_OF(sorted); j++)
            assert_int(int_sign(string_compare_naturally(sorted[i], sorted[j])),
                       int_sign(i - j));
}

Test(base_text, numbers_and_articles_read_as_english)
{
    cr_assert_str_eq(numeral(999).chars, "999");
    cr_assert_str_eq(numeral(1000).chars, "1,000");
    cr_assert_str_eq(numeral(-123456).chars, "-123,456");
    cr_assert_str_eq(numeral(INT32_MIN).chars, "-2,147,483,648");
    cr_assert(*plural(0) == 's' && !*plural(1) && *plural(2) == 's');
    cr_assert(*article_ending("orb") == 'n' && !*article_ending("roach") &&
              !*article_ending(""));
}

Test(base_text, a_short_word_may_be_one_slip_out_and_a_long_one_two)
{
    static const char *const words[] = {"wall", "water", "waterskipper", "x",
                                        NULL};
    static const char *const cases[][2] = {
        {"wal", "wall"},    {"awll", "wall"}, {"wakk", NULL},
        {"wotar", "water"}, {"wodar", NULL},  {"skip", "waterskipper"},
        {"ski", NULL},      {"y", NULL},      {"watel", "water"},
        {"xwalll", "wall"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        NearMiss miss = {.typed = cases[i][0]};
        for (const char *const *word = words; *word; word++)
            near_miss_offer(&miss, *word);
        cr_assert(string_equal(miss.meant, cases[i][1]), "%s", miss.typed);
    }
}
