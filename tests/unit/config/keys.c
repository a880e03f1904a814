/* The names of keys, and what a user's bindings do to the defaults. */
#include "support.h"

#include "config/settings.h"

SUITE(keys);

static Key parse(const char *word)
{
    return key_parse(word, &(NearMiss){.typed = word});
}

Test(keys, a_name_is_read_as_people_type_it_and_written_one_way)
{
    static const struct {
        const char *typed, *written;
        Key key;
    } names[] = {{"shift-up", "Shift-Up", PRESS_UP | WITH_SHIFT},
                 {"Ctrl+PgDn", "Ctrl-PgDn", PRESS_PAGE_DOWN | WITH_CTRL},
                 {"Shift-Ctrl-End", "Ctrl-Shift-End",
                  PRESS_END | WITH_CTRL | WITH_SHIFT},
                 {"f1", "F1", PRESS_F1},
                 {"F12", "F12", PRESS_F1 + 11},
                 {"F", "F", 'F'},
                 {"^", "^", '^'},
                 {"^l", "^L", 12},
                 {"Ctrl-A", "^A", 1},
                 {"insert", "Insert", PRESS_INSERT}};

    for (int i = 0; i < COUNT_OF(names); i++) {
        cr_expect(parse(names[i].typed) == names[i].key, "%s", names[i].typed);
        cr_expect_str_eq(key_word(names[i].key).chars, names[i].written);
    }
}

Test(keys, one_that_no_terminal_sends_is_refused)
{
    static const char *const names[] = {
        "F0",    "F13",      "^C",           "^Z",        "^M",
        "^5",    "^é",       "^Up",          "Shift-a",   "Shift-F1",
        "Ctrl-", "Ctrl-Tab", "Ctrl-Shift-A", "Shift-Upp", "Alt-Up"};

    for (int i = 0; i < COUNT_OF(names); i++)
        cr_expect(!parse(names[i]), "%s", names[i]);
}

static Keymap keymap_of(const char *text, int errors)
{
    Diagnostics faults = {0};
    Document *document = document_parse(text, strlen(text), &faults);
    Settings settings;

    settings_read(&settings, document, &faults);
    assert_int(diagnostics_errors(&faults), errors);
    diagnostics_free(&faults);
    document_free(document);
    return settings.keymap;
}

Test(keys, shift_gives_diagonals_and_ctrl_runs_in_both_layouts)
{
    static const char *const layouts[] = {"", "[settings]\nkeys = laptop\n"};
    static const Key arrows[] = {PRESS_UP, PRESS_RIGHT, PRESS_DOWN, PRESS_LEFT};

    for (int i = 0; i < COUNT_OF(layouts); i++) {
        Keymap keymap = keymap_of(layouts[i], 0);
        for (int turn = 0; turn < COUNT_OF(arrows); turn++) {
            Key arrow = arrows[turn];
            assert_int(keymap_action(&keymap, ON_PLAY, arrow | WITH_SHIFT),
                       ACTION_NE + 2 * turn);
            assert_int(keymap_action(&keymap, ON_PLAY, arrow | WITH_CTRL),
                       ACTION_RUN_N + 2 * turn);
            assert_int(
                keymap_action(&keymap, ON_PLAY, arrow | WITH_CTRL | WITH_SHIFT),
                ACTION_RUN_NE + 2 * turn);
        }
    }
}

Test(keys, a_users_binding_displaces_a_later_default_but_no_released_one)
{
    Keymap keymap = keymap_of("[keys]\nhint = Shift-Up ^L Ctrl-Left\n", 0);

    assert_int(keymap_action(&keymap, ON_PLAY, PRESS_UP | WITH_SHIFT),
               ACTION_HINT);
    assert_int(keymap_action(&keymap, ON_PLAY, 12), ACTION_HINT);
    assert_int(keymap_action(&keymap, ON_PLAY, PRESS_LEFT | WITH_CTRL),
               ACTION_HINT);
    assert_int(keymap_action(&keymap, ON_PLAY, PRESS_PAGE_UP), ACTION_NE);
    keymap_of("[keys]\nhint = PgUp\n", 1);
}

Test(keys, caps_lock_is_suspected_only_where_the_small_letter_does_something)
{
    Keymap keymap = keymap_of("", 0);

    cr_expect(keymap_suspects_caps_lock(&keymap, ON_PLAY, 'K'));
    cr_expect(!keymap_suspects_caps_lock(&keymap, ON_PLAY, 'k'));
    cr_expect(!keymap_suspects_caps_lock(&keymap, ON_PLAY, 'V'));
    cr_expect(!keymap_suspects_caps_lock(&keymap, ON_MENU, 'X'));
}
