#include "files/keymap.h"

#include "files/outline.h"
#include "files/value.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#define ON_ROOMS (ON_PLAY | ON_REPLAY)
#define ON_SHOWS (ON_REPLAY | ON_WATCH)

const ActInfo acts[ACT_NONE] = {
    [ACT_N] = {"north", "", ON_EVERY_SCREEN, "north"},
    [ACT_NE] = {"north-east", "", ON_EVERY_SCREEN, "north-east"},
    [ACT_E] = {"east", "", ON_EVERY_SCREEN, "east"},
    [ACT_SE] = {"south-east", "", ON_EVERY_SCREEN, "south-east"},
    [ACT_S] = {"south", "", ON_EVERY_SCREEN, "south"},
    [ACT_SW] = {"south-west", "", ON_EVERY_SCREEN, "south-west"},
    [ACT_W] = {"west", "", ON_EVERY_SCREEN, "west"},
    [ACT_NW] = {"north-west", "", ON_EVERY_SCREEN, "north-west"},
    [ACT_WAIT] = {"wait", "", ON_PLAY, "wait a turn"},
    [ACT_ANTICLOCKWISE] = {"anticlockwise", "q", ON_PLAY | ON_EDIT,
                           "swing anticlockwise"},
    [ACT_CLOCKWISE] = {"clockwise", "w", ON_PLAY | ON_EDIT, "swing clockwise"},
    [ACT_REST] = {"rest", "space", ON_PLAY, "wait till a monster is near"},
    [ACT_CHECKPOINT] = {"checkpoint", "r", ON_PLAY,
                        "back to the last checkpoint"},
    [ACT_RESTART] = {"restart", "R", ON_ROOMS | ON_WATCH, "restart"},
    [ACT_UNDO] = {"undo", "z backspace", ON_EVERY_SCREEN, "undo, or rewind"},
    [ACT_REDO] = {"redo", "Z", ON_EVERY_SCREEN, "redo"},
    [ACT_HINT] = {"hint", "H", ON_PLAY, "hint: the next move"},
    [ACT_LOOK] = {"look", "x", ON_ROOMS, "look; again: next monster"},
    [ACT_PATHMAP] = {"pathmap", "p", ON_ROOMS | ON_EDIT,
                     "each pathmap in turn"},
    [ACT_POOLS] = {"pools", "a", ON_ROOMS | ON_EDIT,
                   "pools and the sword's reach"},
    [ACT_OTHER_RULE] = {"other-rule", "P", ON_ROOMS | ON_EDIT,
                        "where each rule leads"},
    [ACT_GHOST] = {"what-if", "g", ON_ROOMS, "what if: move a ghost"},
    [ACT_DANGER] = {"danger", "d", ON_ROOMS, "which moves would kill you"},
    [ACT_SWITCH_RULE] = {"switch-rule", "S", ON_ROOMS,
                         "switch to the other rule"},
    [ACT_ROOMS] = {"rooms", "c", ON_PLAY, "choose a room"},
    [ACT_ENTRY] = {"entry", "e", ON_PLAY, "next entry to a DROD room"},
    [ACT_SOLUTION] = {"solution", "A", ON_PLAY | ON_EDIT, "watch a solution"},
    [ACT_PAUSE] = {"pause", "space", ON_SHOWS, "pause, or go on"},
    [ACT_FRAME] = {"frame", ".", ON_SHOWS, "one frame or turn"},
    [ACT_ROBOT_STEP] = {"robot-step", ",", ON_WATCH, "one robot step"},
    [ACT_FASTER] = {"faster", "+ =", ON_SHOWS, "faster"},
    [ACT_SLOWER] = {"slower", "-", ON_SHOWS, "slower"},
    [ACT_TARGET] = {"target", "t", ON_WATCH, "dig to the cursor (or click)"},
    [ACT_ROCK] = {"rock", "r", ON_WATCH, "drop or lift rock (right click)"},
    [ACT_PLANNER] = {"planner", "p", ON_WATCH, "the next planner"},
    [ACT_FLAGS] = {"flags", "g", ON_WATCH, "next set of dig flags"},
    [ACT_FOLLOW] = {"follow", "f", ON_WATCH, "follow the traveller again"},
    [ACT_NEXT_TASK] = {"next-task", "a", ON_WATCH, "follow another task"},
    [ACT_OVERVIEW] = {"overview", "m", ON_WATCH, "the whole map at once"},
    [ACT_RACE] = {"race", "c", ON_WATCH, "race the planners"},
    [ACT_PALETTE] = {"palette", "e", ON_EDIT, "choose what to paint"},
    [ACT_PAINT] = {"paint", "space", ON_EDIT, "paint (or click and drag)"},
    [ACT_ERASE] = {"erase", "x delete", ON_EDIT, "erase (or right click)"},
    [ACT_PEN] = {"pen", "d", ON_EDIT, "pen down: paint as you move"},
    [ACT_PICK] = {"pick", "g", ON_EDIT, "paint with what is here"},
    [ACT_LINE] = {"line", "L", ON_EDIT, "draw a line"},
    [ACT_RECTANGLE] = {"rectangle", "r", ON_EDIT, "draw a rectangle"},
    [ACT_FILL] = {"fill", "f", ON_EDIT, "fill"},
    [ACT_SELECT] = {"select", "v", ON_EDIT, "select, to paint or change"},
    [ACT_COPY] = {"copy", "c", ON_EDIT, "copy the selection"},
    [ACT_MOVE] = {"move", "m", ON_EDIT, "move the selection"},
    [ACT_PASTE] = {"paste", "V", ON_EDIT, "paste"},
    [ACT_MIRROR] = {"mirror", "M", ON_EDIT, "mirror selection, or all"},
    [ACT_ROTATE] = {"rotate", "T", ON_EDIT, "rotate selection, or all"},
    [ACT_RESIZE] = {"resize", "R", ON_EDIT, "resize from any side"},
    [ACT_WIRE] = {"wire", "W", ON_EDIT, "wire an orb to doors"},
    [ACT_EARLIER] = {"earlier", "<", ON_EDIT, "monster moves earlier"},
    [ACT_LATER] = {"later", ">", ON_EDIT, "monster moves later"},
    [ACT_OWNER] = {"owner", "O", ON_EDIT, "paint for the next owner"},
    [ACT_TEXTS] = {"texts", "t", ON_EDIT, "name, keys, scroll, tasks"},
    [ACT_PLAY_HERE] = {"play-here", "C", ON_EDIT, "play from the cursor"},
    [ACT_SAVE] = {"save", "s", ON_EDIT | ON_PLAY, "save as a file"},
    [ACT_SWITCH] = {"switch", "tab", ON_EVERY_SCREEN,
                    "between editing and playing"},
    [ACT_CONFIRM] = {"confirm", "enter", ON_EVERY_SCREEN, "confirm, or go on"},
    [ACT_BACK] = {"back", "esc", ON_EVERY_SCREEN, "back"},
    [ACT_HELP] = {"help", "?", ON_EVERY_SCREEN, "this help"},
    [ACT_QUIT] = {"quit", "Q", ON_EVERY_SCREEN, "leave clew"},
};

static const struct {
    const char *name;
    Key key;
} named_keys[] = {
    {"Space", ' '},
    {"Tab", PRESS_TAB},
    {"Enter", PRESS_ENTER},
    {"Esc", PRESS_ESCAPE},
    {"Backspace", PRESS_BACKSPACE},
    {"Delete", PRESS_DELETE},
    {"Up", PRESS_UP},
    {"Down", PRESS_DOWN},
    {"Left", PRESS_LEFT},
    {"Right", PRESS_RIGHT},
    {"Home", PRESS_HOME},
    {"End", PRESS_END},
    {"PgUp", PRESS_PAGE_UP},
    {"PgDn", PRESS_PAGE_DOWN},
    {"Centre", PRESS_CENTRE},
    {"Semicolon", ';'},
    {"Hash", '#'},
    {"Quote", '"'},
};

Excerpt key_word(Key key)
{
    Excerpt name = {""};

    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            return excerpt(named_keys[i].name);
    if (key)
        snprintf(name.chars, sizeof name.chars, "%lc", (wint_t)key);
    return name;
}

/* 0 if it is no key. */
static Key parse_key(const char *word, NearMiss *miss)
{
    const char *rest = word;
    Key key = string_next_harmless(&rest);

    if (!*rest)
        return key == '?' && *word != '?' ? 0 : key;
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (!strcasecmp(word, named_keys[i].name))
            return named_keys[i].key;
        near_miss_offer(miss, named_keys[i].name);
    }
    return 0;
}

/* Takes the list apart. */
static void bind(Keymap *keymap, Act act, char *list, Position position,
                 Faults *faults)
{
    char *place = NULL;
    int count = 0;

    for (char *word = strtok_r(list, " \t", &place); word;
         word = strtok_r(NULL, " \t", &place)) {
        NearMiss miss = {.typed = word};
        size_t length = strlen(word);
        if (length > 1 && word[length - 1] == ',')
            word[length - 1] = '\0';
        Key key = parse_key(word, &miss);
        if (count == MOST_KEYS_AN_ACT) {
            faults_error(faults, position, "an action has at most %d keys",
                         MOST_KEYS_AN_ACT);
            break;
        }
        if (key)
            keymap->keys[act][count++] = key;
        else if (strcasecmp(word, "none") != 0)
            faults_error(faults, position, "unknown key '%s'%s",
                         excerpt(word).chars, near_miss_advice(&miss).chars);
    }
    keymap->keys[act][count] = 0;
    free(list);
}

Keymap keymap_new(void)
{
    Keymap keymap = {{{0}}};

    for (Act act = 0; act < ACT_NONE; act++)
        bind(&keymap, act, xstrdup(acts[act].keys), WHOLE_FILE, NULL);
    return keymap;
}

void keymap_read(Keymap *keymap, const Document *document, Faults *faults)
{
    int first_lines[ACT_NONE] = {0};

    LIST_EACH (const Line, line, document->lines) {
        if (!line->key || !document_line_is_in(document, line, "keys"))
            continue;
        NearMiss miss = {.typed = line->key};
        Direction way = direction_parse(line->key);
        Act act = way == DIR_NONE ? 0 : (Act)way;
        for (; way == DIR_NONE && act < ACT_NONE &&
               strcasecmp(line->key, acts[act].word) != 0;
             act++)
            near_miss_offer(&miss, acts[act].word);
        if (act == ACT_NONE) {
            faults_warn(faults, line_position(line, line->start),
                        "unknown action '%s'%s", excerpt(line->key).chars,
                        near_miss_advice(&miss).chars);
        } else if (first_lines[act]) {
            outline_report_repeat(line, first_lines[act], faults);
        } else {
            bind(keymap, act, value_words(line), value_position(line), faults);
            first_lines[act] = line->number;
        }
    }
}

static bool has_key(const Keymap *keymap, Act act, Key key)
{
    for (const Key *bound = keymap->keys[act]; *bound; bound++)
        if (*bound == key)
            return true;
    return false;
}

void keymap_check(const Keymap *keymap, const Document *document,
                  Faults *faults)
{
    for (Act act = 0; act < ACT_NONE; act++) {
        for (Act other = act + 1; other < ACT_NONE; other++) {
            for (const Key *key = keymap->keys[act];
                 *key && acts[act].where & acts[other].where; key++) {
                if (!has_key(keymap, other, *key))
                    continue;
                const Line *line =
                    document_entry(document, "keys", acts[other].word);
                line = line ? line
                            : document_entry(document, "keys", acts[act].word);
                faults_error(faults, line ? value_position(line) : WHOLE_FILE,
                             "the key '%s' is bound twice on one screen: to %s "
                             "and to %s",
                             key_word(*key).chars, acts[act].word,
                             acts[other].word);
            }
        }
    }
}

Act keymap_act(const Keymap *keymap, Where where, Key key)
{
    Act act = 0;

    while (act < ACT_NONE &&
           !(acts[act].where & where && has_key(keymap, act, key)))
        act++;
    return act;
}

char *keymap_names(const Keymap *keymap, Act act)
{
    Text names = {0};

    for (const Key *key = keymap->keys[act]; *key; key++) {
        text_separate(&names, " ");
        text_add(&names, key_word(*key).chars);
    }
    return text_take(&names);
}
