/* Reads each key of [room], and says what to type for it. */
#include "files/room/room_header.h"

#include "files/ini/value.h"

#include "room/need.h"

const char *const room_keys[] = {"name",   "author", "about",    "rule", "goal",
                                 "facing", "needs",  "solution", NULL};

/* In the order of room_keys, with the free texts first. */
enum {
    KEY_NAME,
    KEY_AUTHOR,
    KEY_ABOUT,
    KEY_RULE,
    KEY_GOAL,
    KEY_FACING,
    KEY_NEEDS,
    KEY_SOLUTION
};

static void read_facing(const Line *line, Room *room, Diagnostics *faults)
{
    static const char *const names[] = {
        "north",      "north-east", "east",       "south-east", "south",
        "south-west", "west",       "north-west", NULL};
    char *typed = value_words(line);
    Direction way = direction_parse(typed);

    room->facing = way != DIR_NONE
                       ? way
                       : (Direction)value_choice(line, names, DIR_E, faults);
    free(typed);
}

void moves_read(const Line *line, const char *what, Moves *moves,
                Diagnostics *faults)
{
    char *typed = value_words(line);
    const char *bad = moves_parse(typed, moves);
    if (bad) {
        int length = 1;
        while ((bad[length] & 0xc0) == 0x80)
            length++;
        diagnostics_error(
            faults,
            line_position(line, value_span(line, VALUE_WORDS).start +
                                    (int)(bad - typed)),
            "'%.*s' is not a move: %s", length, bad, moves_advice);
    } else if (moves->count > MOST_MOVES) {
        diagnostics_error(faults, value_position(line),
                          "the %s is longer than the limit of %d moves", what,
                          MOST_MOVES);
    }
    free(typed);
}

static void read_needs(const Line *line, Room *room, bool map_is_sound,
                       Diagnostics *faults)
{
    static const char *const words[] = {"steering", "rule", "digs", NULL};
    static const char between[] = ", \t";
    char *typed = value_words(line);
    Position first = value_position(line);

    for (const char *at = typed + strspn(typed, between);
         *at && !diagnostics_overflow(faults); at += strspn(at, between)) {
        Position position = {first.line, first.column + (int)(at - typed)};
        Need need;
        const char *end = need_scan(at, &need);
        if (room->needs.count == ROOM_MOST_SQUARES) {
            diagnostics_error(faults, position,
                              "there are more needs than the limit of %d",
                              ROOM_MOST_SQUARES);
            break;
        }
        if (!end) {
            end = at + strcspn(at, between);
            char *word = xstrndup(at, end - at);
            diagnostics_error(
                faults, position,
                "a need is steering, rule, digs or x,y, not '%s'%s",
                excerpt(word).chars, words_advice(words, word).chars);
            free(word);
        } else if (map_is_sound && !need_fits(room, need)) {
            diagnostics_error(
                faults, position,
                "%s cannot be a need: it has no orb, mark, trapdoor, "
                "crumbly wall, or empty water or wall",
                need_word(need).chars);
        } else {
            LIST_PUSH(room->needs, need);
        }
        at = end;
    }
    free(typed);
}

void room_header_read(const Document *document, Room *room, bool map_is_sound,
                      Diagnostics *faults)
{
    const Line *lines[COUNT_OF(room_keys)];

    for (int key = 0; room_keys[key]; key++)
        lines[key] = document_entry(document, "room", room_keys[key]);
    room->name = document_text(document, "room", "name");
    room->author = document_text(document, "room", "author");
    room->about = document_text(document, "room", "about");
    room->rule =
        (Rule)value_choice(lines[KEY_RULE], rule_words, RULE_CLASSIC, faults);
    room->goal =
        (Goal)value_choice(lines[KEY_GOAL], goal_words, GOAL_AS_DRAWN, faults);
    if (lines[KEY_FACING])
        read_facing(lines[KEY_FACING], room, faults);
    if (lines[KEY_NEEDS])
        read_needs(lines[KEY_NEEDS], room, map_is_sound, faults);
    if (lines[KEY_SOLUTION])
        moves_read(lines[KEY_SOLUTION], "solution", &room->solution, faults);
}

char *room_header_value(const Room *room, const char *key)
{
    const char *texts[] = {room->name, room->author, room->about};

    switch (words_find(room_keys, key)) {
    case KEY_RULE:
        return room->rule == RULE_CLASSIC ? NULL
                                          : xstrdup(rule_words[room->rule]);
    case KEY_GOAL:
        return xstrdup(goal_words[room->goal]);
    case KEY_FACING:
        return room->facing == DIR_E ? NULL
                                     : xstrdup(direction_word(room->facing));
    case KEY_NEEDS:
        return needs_text(room->needs);
    case KEY_SOLUTION:
        return room->solution.count ? moves_text(room->solution) : NULL;
    default:
        return text_as_value(texts[words_find(room_keys, key)]);
    }
}

bool room_key_is_text(const char *key)
{
    return words_find(room_keys, key) <= KEY_ABOUT;
}
