/* Every dig is a step of some route, so the two lists can share a line. */
#include "files/raid/timetable_text.h"

enum { LATEST_TURN = 1000000 };

static bool is_dug(const Timetable *timetable, const Advance *advance)
{
    LIST_EACH (const Dig, dig, timetable->digs)
        if (square_equal(dig->at, advance->at) && dig->turn == advance->turn)
            return true;
    return false;
}

char *timetable_text(const Timetable *timetable)
{
    Text text = {0};
    int tunnel = 0;

    LIST_EACH (const Advance, advance, timetable->route) {
        for (; tunnel < advance->tunnel; tunnel++) {
            text_separate(&text, " ");
            text_add(&text, "/");
        }
        text_separate(&text, " ");
        text_printf(&text, "%d,%d@%d%s", advance->at.x, advance->at.y,
                    advance->turn, is_dug(timetable, advance) ? "*" : "");
    }
    return text_take(&text);
}

static bool parse_step(char *word, int tunnel, const Room *room,
                       Timetable *timetable)
{
    bool digs = string_has_suffix(word, "*");
    Square at = NOWHERE;
    uint64_t turn = 0;

    if (digs)
        word[strlen(word) - 1] = '\0';
    const char *rest = square_scan(word, &at);
    if (!rest || *rest != '@' || !room_contains(room, at) ||
        !string_to_number(rest + 1, LATEST_TURN, &turn) || !turn)
        return false;
    LIST_PUSH(timetable->route, (Advance){at, (int)turn, tunnel});
    if (!digs)
        return true;
    LIST_PUSH(timetable->digs, (Dig){.at = at, .turn = (int)turn});
    return room_tile(room, at)->terrain == EL_WALL ||
           room_tile(room, at)->terrain == EL_WATER;
}

bool timetable_parse(const char *typed, const Room *room, Timetable *timetable)
{
    char *words = xstrdup(typed);
    char *rest = NULL;
    int tunnel = 0;
    bool is_sound = true;

    *timetable = (Timetable){0};
    for (char *word = strtok_r(words, " ", &rest); word && is_sound;
         word = strtok_r(NULL, " ", &rest)) {
        if (!strcmp(word, "/"))
            tunnel++;
        else
            is_sound = tunnel < MOST_TUNNELS &&
                       parse_step(word, tunnel, room, timetable);
    }
    if (!is_sound)
        timetable_free(timetable);
    free(words);
    return is_sound;
}
