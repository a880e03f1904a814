/* Changing a file while keeping all that a person typed in it. */
#include "helpers.h"

#include "files/ini/patch.h"

SUITE(files_patch);

Test(files_patch, putting_a_key_sets_it_adds_it_or_drops_it)
{
    /* The file, the section, the value of k, and the file afterwards. */
    static const char *const cases[][4] = {
        {"[s]| K : \"old\" ; c|", "s", "v", "[s]| K : v ; c|"},
        {"[s]|k =", "s", "v", "[s]|k = v"},
        {"[s]|k = ; c", "s", "v", "[s]|k = v ; c"},
        {"[s]|k =old", "s", "v", "[s]|k =v"},
        {"[s]|k = 1|j = 2", "s", NULL, "[s]|j = 2"},
        {"[s]|j = 2", "s", NULL, "[s]|j = 2"},
        {"[t]", "s", NULL, "[t]"},
        {"[s]|  j = 2|; c||[t]|k = 1", "s", "v",
         "[s]|  j = 2|  k = v|; c||[t]|k = 1"},
        {" [S]", "s", "v", " [S]|k = v|"},
        {"", "s", "v", "[s]|k = v|"},
        {"[st]\r\nk = 1", "s", "v", "[st]\r\nk = 1\r\n\r\n[s]\r\nk = v\r\n"},
        {"[s]|[t]|[s]|k = 1", "s", "v", "[s]|[t]|[s]|k = v"},
        {"[s 0]|k = 0|[s 1]|k = 1|[s 2]|k = 2", "s 1", "v",
         "[s 0]|k = 0|[s 1]|k = v|[s 2]|k = 2"},
        {"[task]|k = 0|[task]|k = 1", "task", "v",
         "[task]|k = v|[task]|k = 1"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Document *document = document_of(cases[i][0], &(Diagnostics){0});
        Patch *patch = patch_new(document);
        patch_put(patch, cases[i][1], "k", VALUE_WORDS, cases[i][2]);
        expect_text(patch_finish(patch), cases[i][3]);
        document_free(document);
    }
}

Test(files_patch, a_dropped_section_leaves_its_comments_and_a_new_one_hides_it)
{
    Document *document =
        document_of("[s]|a = 1|; c||[t]| b  = 2 ; d|", &(Diagnostics){0});
    const Line *last = document_entry(document, "t", "b");
    Patch *patch = patch_new(document);

    patch_drop_section(patch, document_section(document, "s"));
    patch_add_section(patch, "s");
    patch_add(patch, "u", "x");
    patch_add(patch, "s", "y");
    patch_add(patch, "u", "z");
    patch_set_key(patch, last, "key");
    patch_set_value(patch, last, VALUE_WORDS, "3");
    expect_text(patch_finish(patch), "; c|[t]| key  = 3 ; d||[s]|y||[u]|x|z|");
    document_free(document);
}

Test(files_patch, a_redrawn_map_keeps_each_rows_key_and_comment)
{
    static const struct {
        const char *symbols;
        int width;
        Square origin;
        const char *after;
    } cases[] = {{"abcc", 2, {0, 0}, "[map]|1 = \"ab\" ; x| 2: cc ; y|"},
                 {"aaabcdbb",
                  2,
                  {0, 1},
                  "[map]|1 = aa|1 = \"ab\" ; x| 2: cd ; y| 2: bb|"},
                 {"cd", 2, {0, -1}, "[map]| 2: cd ; y|"},
                 {"ab", 2, {0, 0}, "[map]|1 = \"ab\" ; x|"},
                 {"ac", 1, {0, 0}, "[map]|1 = a ; x| 2: c ; y|"}};

    static const bool known[SYMBOL_COUNT] = {['a'] = true, true, true, true};
    Diagnostics faults = {0};
    Document *document =
        document_of("[map]|1 = \"ab\" ; x| 2: cd ; y|", &faults);
    MapRows map;

    cr_assert(map_rows_read(document, known, 2, &map, &faults) && !map.faulty);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Patch *patch = patch_new(document);
        patch_draw(patch, &map, cases[i].symbols, cases[i].width,
                   (int)strlen(cases[i].symbols) / cases[i].width,
                   cases[i].origin);
        expect_text(patch_finish(patch), cases[i].after);
    }
    map_rows_free(&map);
    document_free(document);
}
