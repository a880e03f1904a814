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
