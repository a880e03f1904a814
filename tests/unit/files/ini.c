/* Lines, sections and values, whatever kind of file they are in. */
#include "helpers.h"

#include "base/disk.h"
#include "files/ini/schema.h"

SUITE(files_ini);

Test(files_ini, an_entry_has_a_separator_before_any_comment)
{
    static const char *const cases[][3] = {
        {"a=b", "a", "b"},
        {"\t a b\xc2\xa0 : c = d", "a b", "c = d"},
        {"a#b = c#d # e", "a#b", "c#d"},
        {"= b", "", "b"},
        {"a =", "a", ""},
        {"a = #b", "a", ""},
        {"a =#b", "a", "#b"},
        {"a = b;c", "a", "b"},
        {"a = \"\"", "a", ""},
        {"a = \"b", "a", "\"b"},
        {"a = b\"", "a", "b\""},
        {"a = \"", "a", "\""},
        {"a = b\t\xc2\xa0"
         "c",
         "a", "b   c"},
        {"a;b = c"},
        {"a #b = c"},
        {"a b"},
        {"; a = b"},
        {"# a = b"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Document *document = document_of(cases[i][0], &(Diagnostics){0});
        const Line *line = document->lines.items;
        if (cases[i][1]) {
            assert_int(line->kind, LINE_ENTRY);
            cr_expect_str_eq(line->key, cases[i][1]);
            expect_text(value_words(line), cases[i][2]);
        } else {
            cr_expect(line->kind != LINE_ENTRY && !line->key, "%s",
                      cases[i][0]);
        }
        document_free(document);
    }
}

Test(files_ini, a_separator_is_found_however_far_along_it_is)
{
    for (int width = 180; width < 220; width++) {
        char *text = xformat("[s]|%-*s= b|%-*sc|%-*s; = d|e = f", width, "a",
                             width, "a", width, "a");
        Document *document = document_of(text, &(Diagnostics){0});
        expect_text(document_text(document, "s", "a"), "b");
        assert_int(document->lines.items[2].kind, LINE_BARE);
        assert_int(document->lines.items[3].kind, LINE_BARE);
        expect_text(document_text(document, "S", "E"), "f");
        document_free(document);
        free(text);
    }
}

Test(files_ini, a_title_may_hold_brackets_and_in_quotes_anything)
{
    static const char *const cases[][3] = {
        {"[ a  b c ] ; d]", "b c", ""},
        {"[a] # [b]", "", ""},
        {"[a b [1] [2]]", "b [1] [2]", ""},
        {"[a \"b] ; \"]c\"]", "b] ; \"]c", ""},
        {"[a b\"] ; \"]", "b\"", ""},
        {"[a \"b\" c]", "\"b\" c", ""},
        {" [a b", "b", "1:2: error: this section's name has no closing"},
        {"[a b]  c", "b", "1:8: error: a section's name must stand alone"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics faults = {0};
        Document *document = document_of(cases[i][0], &faults);
        cr_expect_str_eq(document_section(document, "A")->argument,
                         cases[i][1]);
        expect_faults(&faults, cases[i][2], cases[i][0]);
        document_free(document);
    }
}

Test(files_ini, a_key_is_looked_for_only_in_its_section)
{
    Document *document = document_of("k = 0|[a 1]|j = 1|[a 2]|k = 2|[b]|k = 3",
                                     &(Diagnostics){0});
    const Section *sections = document->sections.items;

    cr_expect_null(document_entry_in(document, &sections[0], "k"));
    assert_int(document_entry_in(document, &sections[1], "K")->number, 5);
    cr_expect_null(document_entry_in(document, &sections[2], "j"));
    assert_int(document_entry(document, "b", "k")->number, 7);
    document_free(document);
}

Test(files_ini, a_file_that_is_not_text_is_named_for_what_it_is)
{
    static const char *const cases[][3] = {
        {"a.zip", "", "a zip archive"},
        {"a.ini", "\x89PNG", "1:1: error: this is a picture"},
        {"b.ini", "\x87\x63", "DROD's own files"},
        {"c.ini", "a\r\nb\r\xe9", "3:1: error: the file is not UTF-8"},
        {"d.ini", "a\né\xe9", "2:2: error: the file is not UTF-8"}};
    char *folder = enter_scratch_folder();

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics faults = {0};
        cr_assert(disk_create(cases[i][0], cases[i][1]));
        cr_expect_null(document_load(cases[i][0], &faults));
        expect_faults(&faults, cases[i][2], cases[i][0]);
    }
    leave_scratch_folder(folder);
}

Test(files_ini, a_file_may_have_so_many_lines_and_no_more)
{
    char *text = repeated("|", "|", DOCUMENT_MOST_LINES);
    Diagnostics faults = {0};
    Document *document = document_of(text + 1, &faults);

    assert_int(document->lines.count, DOCUMENT_MOST_LINES);
    cr_expect_null(document_of(text, &faults));
    expect_faults(&faults, "longer than the limit", "blank lines");
    document_free(document);
    free(text);
}

Test(files_ini, where_a_value_ends_depends_on_its_style)
{
    static const struct {
        ValueStyle style;
        const char *typed;
        const char *value;
    } cases[] = {{VALUE_ROW, "#a.# # b", "#a.#"},
                 {VALUE_ROW, "## ##", "## ##"},
                 {VALUE_ROW, ". # #", ". # #"},
                 {VALUE_ROW, ". #.", ". #."},
                 {VALUE_TEXT, "a ; b # c", "a ; b # c"},
                 {VALUE_TEXT, "\"a\" b ; c", "\"a\" b ; c"},
                 {VALUE_TEXT, "\"a\" ; \"b", "\"a\" ; \"b"},
                 {VALUE_TEXT, "\"a\"; b", "\"a\"; b"},
                 {VALUE_TEXT, "\" a\" b\"", " a\" b"},
                 {VALUE_TEXT, "\"a\" b \"", "a\" b "},
                 {VALUE_TEXT, "\"a\" b\"", "\"a\" b\""},
                 {VALUE_SCROLL, "\"a\"; b", "a"},
                 {VALUE_SCROLL, "\"a\" b\"", "a\" b"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = xformat("k = %s", cases[i].typed);
        Document *document = document_of(text, &(Diagnostics){0});
        Span span = value_span(document->lines.items, cases[i].style);
        expect_text(xstrndup(text + span.start, span.end - span.start),
                    cases[i].value);
        document_free(document);
        free(text);
    }
}

Test(files_ini, any_text_can_be_typed_on_one_line)
{
    Rng rng = {3};

    for (int i = 0; i < 2000; i++) {
        char *text = random_text(&rng, false);
        Text file = {0};
        text_add_entry(&file, "nothing", "");
        text_add_entry(&file, "k", text);
        Document *document = document_of(file.chars, &(Diagnostics){0});
        assert_int(document->lines.count, 1);
        char *read = value_text(document->lines.items);
        cr_assert_str_eq(read, text, "%s", file.chars);
        free(read);
        document_free(document);
        text_free(&file);
        free(text);
    }
    expect_text(text_escape("a\xff"
                            "é\r\\"),
                "a?é\\n\\\\");
    expect_text(text_unescape("\\t\\n\\n", 5), "\\t|\\");
    expect_text(text_as_value("plain"), "plain");
}

Test(files_ini, a_bad_number_or_choice_is_an_error_and_gives_the_default)
{
    static const char *const words[] = {"red", "green", NULL};
    Diagnostics faults = {0};
    Document *document = document_of("n = 9|c = RED|c = gren", &faults);
    const Line *lines = document->lines.items;

    assert_int(value_number(&lines[0], 9, 4, &faults), 9);
    assert_int(value_number(&lines[0], 8, 4, &faults), 4);
    assert_int(value_number(NULL, 8, 4, &faults), 4);
    assert_int(value_choice(&lines[1], words, 7, &faults), 0);
    assert_int(value_choice(&lines[2], words, 7, &faults), 7);
    expect_faults(&faults,
                  "1:5: error: n is a whole number|3:5: error: c is red or "
                  "green, not 'gren'; did you mean 'green'",
                  "");
    document_free(document);
}

Test(files_ini, a_key_repeats_only_within_its_section_or_its_title)
{
    static const char *const keys[] = {"a", "b", "many", NULL};
    static const SectionSchema schema[] = {{"one", keys, keys + 2, false},
                                           {"two", keys, NULL, false},
                                           {"part", keys, NULL, true},
                                           {.name = "free"},
                                           {0}};
    static const char *const cases[][2] = {
        {"[one]|a=|many=|many=|[two]|a=|[part x]|a=|[part y]|a=|[free]|a=|a=",
         ""},
        {"[one]|a=|b=|[two]|a=|[one]|A=",
         "7:1: error: 'A' is repeated: it was already given on line 2"},
        {"[part x]|b=|a=|b=", "4:1: error: 'b' is repeated"},
        {"; c|a=|[one]", "2:1: warning: 'a=' comes before any section"},
        {"[one]|x|x", "2:1: error: expected|3:1: error: expected"},
        {"[other]|x|a=|a=", "1:1: warning: unknown section"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics faults = {0};
        Document *document = document_of(cases[i][0], &faults);
        schema_check(document, schema, &faults);
        expect_faults(&faults, cases[i][1], cases[i][0]);
        document_free(document);
    }
}
