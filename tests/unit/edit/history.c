#include "support.h"

#include "edit/history.h"

SUITE(edit_history);

Test(edit_history, only_what_differs_is_kept)
{
    History history = {.text = xstrdup("the red door")};

    history_add(&history, "the blue door");
    cr_assert_str_eq(history.differences.items[0].other, "red");
    cr_assert(history_travel(&history, true));
    cr_assert_str_eq(history.text, "the red door");
    cr_assert_str_eq(history.differences.items[0].other, "blue");
    history_free(&history);
}

Test(edit_history, each_version_comes_back_in_turn)
{
    static const char *const versions[] = {"", "aa", "aaa", "a", "bab", ""};
    History history = {.text = xstrdup(versions[0])};

    for (int i = 1; i < COUNT_OF(versions); i++)
        history_add(&history, versions[i]);
    cr_assert(!history_travel(&history, false));
    for (int i = COUNT_OF(versions) - 2; i >= 0; i--) {
        cr_assert(history_travel(&history, true));
        cr_assert_str_eq(history.text, versions[i]);
    }
    cr_assert(!history_travel(&history, true));
    for (int i = 1; i < COUNT_OF(versions); i++) {
        cr_assert(history_travel(&history, false));
        cr_assert_str_eq(history.text, versions[i]);
    }
    history_free(&history);
}
