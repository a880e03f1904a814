/* Every action with its name, its help and where it applies, and the reading
 * of the keys that are bound to them. */
#include "config/keymap.h"

#include "files/ini/schema.h"
#include "files/ini/value.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#define ON_ROOMS (ON_PLAY | ON_REPLAY)
#define ON_SHOWS (ON_REPLAY | ON_WATCH)

#define ON_MAPS (ON_ROOMS | ON_WATCH | ON_EDIT)

const ActionInfo actions[ACTION_NONE] = {
    [ACTION_N] = {"north", "", ON_EVERY_SCREEN, .help = "north"},
    [ACTION_NE] = {"north-east", "", ON_EVERY_SCREEN, .help = "north-east"},
    [ACTION_E] = {"east", "", ON_EVERY_SCREEN, .help = "east"},
    [ACTION_SE] = {"south-east", "", ON_EVERY_SCREEN, .help = "south-east"},
    [ACTION_S] = {"south", "", ON_EVERY_SCREEN, .help = "south"},
    [ACTION_SW] = {"south-west", "", ON_EVERY_SCREEN, .help = "south-west"},
    [ACTION_W] = {"west", "", ON_EVERY_SCREEN, .help = "west"},
    [ACTION_NW] = {"north-west", "", ON_EVERY_SCREEN, .help = "north-west"},
    [ACTION_WAIT] = {"wait", "", ON_PLAY, .help = "wait a turn"},
    [ACTION_ANTICLOCKWISE] = {"anticlockwise", "q", ON_PLAY | ON_EDIT,
                              .help = "swing anticlockwise"},
    [ACTION_CLOCKWISE] = {"clockwise", "w", ON_PLAY | ON_EDIT,
                          .help = "swing clockwise"},
    [ACTION_REST] = {"rest", "space", ON_PLAY,
                     .help = "wait till a monster is near"},
    [ACTION_CHECKPOINT] = {"checkpoint", "r", ON_PLAY,
                           .help = "back to the last checkpoint"},
    [ACTION_RESTART] = {"restart", "R", ON_ROOMS | ON_WATCH, .help = "restart"},
    [ACTION_UNDO] = {"undo", "z backspace", ON_EVERY_SCREEN,
                     .help = "undo, or rewind"},
    [ACTION_REDO] = {"redo", "Z", ON_EVERY_SCREEN, .help = "redo"},
    [ACTION_HINT] = {"hint", "H", ON_PLAY, .help = "hint: what to do next"},
    [ACTION_LOOK] = {"look", "x", ON_ROOMS,
                     .help = "look; again: next monster"},
    [ACTION_OVERLAY] = {"overlay", "o /", ON_ROOMS | ON_EDIT,
                        .help = "where to stand; other overlays",
                        .yields = true},
    [ACTION_PATHMAP] = {"pathmap", "p", ON_ROOMS | ON_EDIT,
                        .help = "each pathmap in turn"},
    [ACTION_POOLS] = {"pools", "a", ON_ROOMS | ON_EDIT,
                      .help = "pools and the sword's reach"},
    [ACTION_OTHER_RULE] = {"other-rule", "P", ON_ROOMS | ON_EDIT | ON_MENU,
                           .help = "where each rule leads"},
    [ACTION_GHOST] = {"what-if", "g", ON_ROOMS,
                      .help = "what if: move a ghost"},
    [ACTION_DANGER] = {"danger", "d", ON_ROOMS,
                       .help = "which moves would kill you"},
    [ACTION_SWITCH_RULE] = {"switch-rule", "S", ON_ROOMS,
                            .help = "switch to the other rule"},
    [ACTION_RUN] = {"run", "f", ON_PLAY,
                    .help = "then a direction: run that way", .yields = true},
    [ACTION_RUN_N] = {"run-north", "Ctrl-Up", ON_PLAY, .help = "run north",
                      .yields = true},
    [ACTION_RUN_NE] = {"run-north-east", "Ctrl-Shift-Up Ctrl-PgUp", ON_PLAY,
                       .help = "run north-east", .yields = true},
    [ACTION_RUN_E] = {"run-east", "Ctrl-Right", ON_PLAY, .help = "run east",
                      .yields = true},
    [ACTION_RUN_SE] = {"run-south-east", "Ctrl-Shift-Right Ctrl-PgDn", ON_PLAY,
                       .help = "run south-east", .yields = true},
    [ACTION_RUN_S] = {"run-south", "Ctrl-Down", ON_PLAY, .help = "run south",
                      .yields = true},
    [ACTION_RUN_SW] = {"run-south-west", "Ctrl-Shift-Down Ctrl-End", ON_PLAY,
                       .help = "run south-west", .yields = true},
    [ACTION_RUN_W] = {"run-west", "Ctrl-Left", ON_PLAY, .help = "run west",
                      .yields = true},
    [ACTION_RUN_NW] = {"run-north-west", "Ctrl-Shift-Left Ctrl-Home", ON_PLAY,
                       .help = "run north-west", .yields = true},
    [ACTION_TRAVEL] = {"travel", "t", ON_PLAY,
                       .help = "walk to a square (or click)", .yields = true},
    [ACTION_STAIRS] = {"stairs", ">", ON_PLAY, .help = "walk to the stairs",
                       .yields = true},
    [ACTION_LEVEL_MAP] = {"level-map", "m", ON_PLAY,
                          .help = "the map of the level", .yields = true},
    [ACTION_ROOMS] = {"rooms", "c", ON_PLAY, .help = "choose a room"},
    [ACTION_ENTRY] = {"entry", "e", ON_PLAY,
                      .help = "next entry to a DROD room"},
    [ACTION_TOOLS] = {"tools", "T", ON_PLAY,
                      .help = "tools, relics and the keeper", .yields = true},
    [ACTION_BELLS] = {"bells", "B", ON_PLAY,
                      .help = "the marks of a later bell", .yields = true},
    [ACTION_SOLUTION] = {"solution", "A", ON_PLAY | ON_EDIT | ON_MENU,
                         .help = "watch a solution or a demo"},
    [ACTION_PAUSE] = {"pause", "space", ON_SHOWS, .help = "pause, or go on"},
    [ACTION_FRAME] = {"frame", ".", ON_SHOWS, .help = "one frame or turn"},
    [ACTION_TO_TURN] = {"to-turn", "J", ON_REPLAY,
                        .help = "jump to a turn (or click)", .yields = true},
    [ACTION_TO_END] = {"to-end", "e", ON_REPLAY, .help = "jump to the end",
                       .yields = true},
    [ACTION_ROBOT_STEP] = {"robot-step", ",", ON_WATCH,
                           .help = "one robot step"},
    [ACTION_FASTER] = {"faster", "+ =", ON_SHOWS, .help = "faster"},
    [ACTION_SLOWER] = {"slower", "-", ON_SHOWS, .help = "slower"},
    [ACTION_TARGET] = {"target", "t", ON_WATCH,
                       .help = "dig to the cursor (or click)"},
    [ACTION_ROCK] = {"rock", "r", ON_WATCH,
                     .help = "drop or lift rock (right click)"},
    [ACTION_PLANNER] = {"planner", "p", ON_WATCH, .help = "the next planner"},
    [ACTION_FLAGS] = {"flags", "g", ON_WATCH, .help = "next set of dig flags"},
    [ACTION_FOLLOW] = {"follow", "f", ON_WATCH,
                       .help = "follow the traveller again"},
    [ACTION_NEXT_TASK] = {"next-task", "a", ON_WATCH,
                          .help = "follow another task"},
    [ACTION_OVERVIEW] = {"overview", "m", ON_WATCH,
                         .help = "the whole map at once"},
    [ACTION_RACE] = {"race", "c", ON_WATCH, .help = "race the planners"},
    [ACTION_INSPECT] = {"inspect", "x", ON_WATCH, .help = "look at a slab",
                        .yields = true},
    [ACTION_OTHER_HAND] = {"other-hand", "O", ON_WATCH,
                           .help = "where the other hand leads",
                           .yields = true},
    [ACTION_WHY] = {"why", "w", ON_WATCH, .help = "why this route is so long",
                    .yields = true},
    [ACTION_SURVEY] = {"survey", "S", ON_WATCH,
                       .help = "survey all the map's routes", .yields = true},
    [ACTION_PARAMETERS] = {"parameters", "P", ON_WATCH,
                           .help = "tune the planner", .yields = true},
    [ACTION_NEXT_KEEPER] = {"next-keeper", "K", ON_WATCH,
                            .help = "keep to this keeper, or the next",
                            .yields = true},
    [ACTION_LAST_MOMENT] = {"last-moment", "<", ON_SHOWS,
                            .help = "back to a tick on the timeline",
                            .yields = true},
    [ACTION_NEXT_MOMENT] = {"next-moment", ">", ON_SHOWS,
                            .help = "on to the next", .yields = true},
    [ACTION_SUMMARY] = {"summary", "e", ON_WATCH, .help = "how the run ends",
                        .yields = true},
    [ACTION_PALETTE] = {"palette", "e", ON_EDIT,
                        .help = "then a symbol: paint that"},
    [ACTION_PAINT] = {"paint", "space", ON_EDIT,
                      .help = "paint again (or click, or drag)"},
    [ACTION_ERASE] = {"erase", "x delete", ON_EDIT,
                      .help = "erase (or right click)"},
    [ACTION_PEN] = {"pen", "d", ON_EDIT, .help = "pen down: paint as you move"},
    [ACTION_PICK] = {"pick", "g", ON_EDIT, .help = "paint with what is here"},
    [ACTION_LINE] = {"line", "L", ON_EDIT, .help = "draw a line"},
    [ACTION_RECTANGLE] = {"rectangle", "r", ON_EDIT,
                          .help = "draw a rectangle"},
    [ACTION_FILL] = {"fill", "f", ON_EDIT, .help = "fill"},
    [ACTION_SELECT] = {"select", "v", ON_EDIT,
                       .help = "select, to paint or change"},
    [ACTION_COPY] = {"copy", "c", ON_EDIT, .help = "copy the selection"},
    [ACTION_MOVE] = {"move", "m", ON_EDIT, .help = "move the selection"},
    [ACTION_PASTE] = {"paste", "V", ON_EDIT, .help = "paste"},
    [ACTION_MIRROR] = {"mirror", "M", ON_EDIT,
                       .help = "mirror selection, or all"},
    [ACTION_ROTATE] = {"rotate", "T", ON_EDIT,
                       .help = "rotate selection, or all"},
    [ACTION_RESIZE] = {"resize", "R", ON_EDIT, .help = "resize from any side"},
    [ACTION_WIRE] = {"wire", "W", ON_EDIT, .help = "wire an orb to doors"},
    [ACTION_EARLIER] = {"earlier", "<", ON_EDIT,
                        .help = "monster moves earlier"},
    [ACTION_LATER] = {"later", ">", ON_EDIT, .help = "monster moves later"},
    [ACTION_OWNER] = {"owner", "O", ON_EDIT,
                      .help = "paint for the next owner"},
    [ACTION_TEXTS] = {"texts", "t", ON_EDIT,
                      .help = "name, keys, scroll, tasks"},
    [ACTION_PLAY_HERE] = {"play-here", "C", ON_EDIT,
                          .help = "play from the cursor"},
    [ACTION_NEXT_ROOM] = {"next-room", "}", ON_EDIT,
                          .help = "edit beyond the nearest edge",
                          .yields = true},
    [ACTION_AUDIT] = {"audit", "I", ON_EDIT, .help = "find what is not needed",
                      .yields = true},
    [ACTION_EXPORT] = {"export", "E", ON_EDIT | ON_PLAN,
                       .help = "export to DROD or KeeperFX", .yields = true},
    [ACTION_ADD] = {"add", "a", ON_PLAN, .help = "add a room, level or chapter",
                    .yields = true},
    [ACTION_CARRY] = {"carry", "m", ON_PLAN,
                      .help = "pick a room up, or put it down", .yields = true},
    [ACTION_REMOVE] = {"remove", "x delete", ON_PLAN,
                       .help = "take a room out; its file stays",
                       .yields = true},
    [ACTION_OPTIONAL] = {"optional", "O", ON_PLAN,
                         .help = "required, optional or secret",
                         .yields = true},
    [ACTION_WAY_IN] = {"way-in", "e", ON_PLAN,
                       .help = "make it the level's entrance", .yields = true},
    [ACTION_WAY_DOWN] = {"way-down", "s", ON_PLAN,
                         .help = "where its stairs lead", .yields = true},
    [ACTION_NEXT_PART] = {"next-part", "c", ON_PLAN,
                          .help = "another level, or the chapters",
                          .yields = true},
    [ACTION_SAVE] = {"save", "s", ON_EDIT | ON_PLAY, .help = "save as a file"},
    [ACTION_SWITCH] = {"switch", "tab", ON_EVERY_SCREEN,
                       .help = "between editing and playing"},
    [ACTION_GO_TO] = {"go-to", "J", ON_EDIT,
                      .help = "go to a square, monster, orb...",
                      .yields = true},
    [ACTION_GO_AGAIN] = {"go-again", "semicolon", ON_EDIT,
                         .help = "go to the next such", .yields = true},
    [ACTION_ZOOM_OUT] = {"zoom-out", "[", ON_MAPS,
                         .help = "zoom out, to the whole room", .yields = true},
    [ACTION_ZOOM_IN] = {"zoom-in", "]", ON_MAPS, .help = "zoom in",
                        .yields = true},
    [ACTION_PANEL] = {"panel", "\\", ON_MAPS, .help = "hide or show the panel",
                      .yields = true},
    [ACTION_MESSAGES] = {"messages", "M", ON_ROOMS | ON_WATCH,
                         .help = "the last messages", .yields = true},
    [ACTION_REDRAW] = {"redraw", "^L", ON_EVERY_SCREEN,
                       .help = "draw the screen afresh", .yields = true},
    [ACTION_MORE] = {"more", ":", ON_EVERY_SCREEN,
                     .help = "read on where text is cut", .yields = true},
    [ACTION_CONFIRM] = {"confirm", "enter", ON_EVERY_SCREEN,
                        .help = "confirm, or go on"},
    [ACTION_BACK] = {"back", "esc", ON_EVERY_SCREEN, .help = "back"},
    [ACTION_HELP] = {"help", "?", ON_EVERY_SCREEN, .help = "this help"},
    [ACTION_QUIT] = {"quit", "Q", ON_EVERY_SCREEN, .help = "leave clew"},
};

/* Takes the list apart. */
static void bind(Keymap *keymap, Action act, char *list, Position position,
                 Diagnostics *faults)
{
    char *place = NULL;
    int count = 0;

    for (char *word = strtok_r(list, " \t", &place); word;
         word = strtok_r(NULL, " \t", &place)) {
        NearMiss miss = {.typed = word};
        size_t length = strlen(word);
        if (length > 1 && word[length - 1] == ',')
            word[length - 1] = '\0';
        Key key = key_parse(word, &miss);
        if (count == MOST_KEYS_AN_ACTION) {
            diagnostics_error(faults, position, "an action has at most %d keys",
                              MOST_KEYS_AN_ACTION);
            break;
        }
        if (key)
            keymap->keys[act][count++] = key;
        else if (strcasecmp(word, "none") != 0)
            diagnostics_error(faults, position, "unknown key '%s'%s",
                              excerpt(word).chars,
                              near_miss_advice(&miss).chars);
    }
    keymap->keys[act][count] = 0;
    free(list);
}

Keymap keymap_new(void)
{
    Keymap keymap = {{{0}}};

    for (Action act = 0; act < ACTION_NONE; act++)
        bind(&keymap, act, xstrdup(actions[act].keys), WHOLE_FILE, NULL);
    return keymap;
}

void keymap_read(Keymap *keymap, const Document *document, Diagnostics *faults)
{
    int first_lines[ACTION_NONE] = {0};

    LIST_EACH (const Line, line, document->lines) {
        if (!line->key || !document_line_is_in(document, line, "keys"))
            continue;
        NearMiss miss = {.typed = line->key};
        Direction way = direction_parse(line->key);
        Action act = way == DIR_NONE ? 0 : (Action)way;
        for (; way == DIR_NONE && act < ACTION_NONE &&
               !word_equal(line->key, actions[act].word);
             act++)
            near_miss_offer(&miss, actions[act].word);
        if (act == ACTION_NONE) {
            diagnostics_warn(faults, line_position(line, line->start),
                             "unknown action '%s'%s", excerpt(line->key).chars,
                             near_miss_advice(&miss).chars);
        } else if (first_lines[act]) {
            schema_report_repeat(line, first_lines[act], faults);
        } else {
            bind(keymap, act, value_words(line), value_position(line), faults);
            first_lines[act] = line->number;
        }
    }
}

static bool has_key(const Keymap *keymap, Action act, Key key)
{
    for (const Key *bound = keymap->keys[act]; *bound; bound++)
        if (*bound == key)
            return true;
    return false;
}

/* Keys with Shift or Ctrl came later too, whichever action has them. */
static void yield_keys(Keymap *keymap, Action action)
{
    Key *kept = keymap->keys[action];

    for (const Key *key = kept; *key; key++) {
        bool taken = false;
        for (Action other = 0; other < ACTION_NONE; other++)
            taken |= other != action &&
                     actions[other].where & actions[action].where &&
                     has_key(keymap, other, *key);
        if (!taken || !(actions[action].yields || key_is_modified(*key)))
            *kept++ = *key;
    }
    *kept = 0;
}

void keymap_check(Keymap *keymap, const Document *document, Diagnostics *faults)
{
    for (Action action = 0; action < ACTION_NONE; action++)
        if (!document_entry(document, "keys", actions[action].word))
            yield_keys(keymap, action);
    for (Action act = 0; act < ACTION_NONE; act++) {
        for (Action other = act + 1; other < ACTION_NONE; other++) {
            for (const Key *key = keymap->keys[act];
                 *key && actions[act].where & actions[other].where; key++) {
                if (!has_key(keymap, other, *key))
                    continue;
                const Line *line =
                    document_entry(document, "keys", actions[other].word);
                line =
                    line ? line
                         : document_entry(document, "keys", actions[act].word);
                diagnostics_error(
                    faults, line ? value_position(line) : WHOLE_FILE,
                    "the key '%s' is bound twice on one screen: to %s "
                    "and to %s",
                    key_word(*key).chars, actions[act].word,
                    actions[other].word);
            }
        }
    }
}

Action keymap_action(const Keymap *keymap, Where where, Key key)
{
    Action act = 0;

    while (act < ACTION_NONE &&
           !(actions[act].where & where && has_key(keymap, act, key)))
        act++;
    return act;
}

bool keymap_suspects_caps_lock(const Keymap *keymap, Where where, Key key)
{
    return key >= 'A' && key <= 'Z' &&
           keymap_action(keymap, where, tolower(key)) != ACTION_NONE;
}

Excerpt keymap_first(const Keymap *keymap, Action action)
{
    return key_word(keymap->keys[action][0]);
}

char *keymap_names(const Keymap *keymap, Action act)
{
    Text names = {0};

    for (const Key *key = keymap->keys[act]; *key; key++) {
        text_separate(&names, " ");
        text_add(&names, key_word(*key).chars);
    }
    return text_take(&names);
}
