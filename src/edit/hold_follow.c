/* Each line is read again for where its squares are typed, and only that part
 * is replaced, so that names, titles and comments stay as they are. */
#include "edit/hold_follow.h"

#include <strings.h>

#include "base/path.h"
#include "edit/follow.h"
#include "files/hold/level_words.h"
#include "files/ini/patch.h"
#include "level/level_check.h"

typedef struct {
    const char *folder;
    const Document *document;
    Levels *levels;
    int index; /* of the room */
    Redrawing redrawing;
    Patch *patch;
    Strings *regrets;
} Following;

static const LevelRoom *place_of(const Following *following)
{
    return &following->levels->rooms.items[following->index];
}

static const Section *level_section(const Following *following)
{
    const Document *document = following->document;
    int line = following->levels->levels.items[place_of(following)->level]
                   .position.line;

    return &document->sections.items[document->lines.items[line - 1].section];
}

/* Takes the next word, and returns whether it is the room's name. */
static bool take_room(const Following *following, Words *words)
{
    char *name = words_take_room(words);
    bool is_room = !strcmp(name, place_of(following)->name);

    free(name);
    return is_room;
}

/* Puts a copy of a line in its place, with other words for a part of it. */
static void retype(Patch *patch, Words part, const char *words)
{
    const Line *line = part.line;
    char *text =
        xformat("%.*s%s%s", part.at - line->start, line->text + line->start,
                words, line->text + part.end);

    patch_drop(patch, line);
    patch_add_after(patch, line, text);
    free(text);
}

/* Takes a line's squares, and narrows the words to them. */
static Stairs take_rectangle(Words *words)
{
    Words rest = *words;
    Square first = NOWHERE, second = NOWHERE;

    if (!words_take_square(&rest, &first))
        return ALL_STAIRS(END_OF_HOLD);
    words->end = rest.at;
    if (words_take_square(&rest, &second))
        words->end = rest.at;
    else
        second = first;
    return stairs_between(first, second);
}

static void retype_stairs(Patch *patch, Words part, Stairs stairs)
{
    Text squares = {0};

    text_printf(&squares, " %d,%d", stairs.least.x, stairs.least.y);
    if (!square_equal(stairs.least, stairs.most))
        text_printf(&squares, " %d,%d", stairs.most.x, stairs.most.y);
    retype(patch, part, squares.chars);
    text_free(&squares);
}

/* Left as it is, it would be an error, or would take over other stairs. */
static void make_comment(Following *following, const Line *line)
{
    retype(following->patch, (Words){line, line->start, line->start}, "; ");
    LIST_PUSH(*following->regrets,
              xformat("In hold.ini, '%s' has no stairs left, and is now a "
                      "comment.",
                      excerpt(line->text + line->start).chars));
}

static bool same_rectangle(Stairs a, Stairs b)
{
    return square_equal(a.least, b.least) && square_equal(a.most, b.most);
}

static void move_stairs(Following *following)
{
    const Document *document = following->document;
    const Section *section = level_section(following);
    LIST(Words) parts = {0};
    Staircases lines = {0};

    LIST_EACH (const Line, line, document->lines) {
        if (line->section != section - document->sections.items || !line->key ||
            strcasecmp(line->key, "stairs") != 0)
            continue;
        Words words = words_of(line);
        if (!take_room(following, &words))
            continue;
        LIST_PUSH(lines, take_rectangle(&words));
        LIST_PUSH(parts, words);
    }
    for (int i = 0; i < lines.count; i++) {
        Staircases now = follow_stairs(&following->redrawing, lines, i);
        if (!now.count)
            make_comment(following, parts.items[i].line);
        else if (now.count > 1 || !same_rectangle(now.items[0], lines.items[i]))
            LIST_EACH (const Stairs, stairs, now)
                retype_stairs(following->patch, parts.items[i], *stairs);
        free(now.items);
    }
    free(lines.items);
    free(parts.items);
}

/* The line may be NULL. */
static void move_entrance(Following *following, const Line *line, int index)
{
    Entrance old = following->levels->entrances.items[index];
    Entrance now = follow_entrance(&following->redrawing, old);

    if (!line || old.room != following->index ||
        (square_equal(now.at, old.at) && now.facing == old.facing))
        return;
    Words words = words_of(line);
    Text place = {0};
    if (now.at.x >= 0)
        text_printf(&place, " %d,%d", now.at.x, now.at.y);
    if (now.facing != DIR_NONE)
        text_printf(&place, " facing %s", direction_word(now.facing));
    if (take_room(following, &words))
        retype(following->patch, words, place.chars);
    text_free(&place);
}

static void move_entrances(Following *following)
{
    const Document *document = following->document;
    int index = following->levels->levels.count;

    move_entrance(
        following,
        document_entry_in(document, level_section(following), "entrance"),
        place_of(following)->level);
    LIST_EACH (const Section, section, document->sections) {
        if (strcasecmp(section->name, "entrance") != 0 ||
            index == following->levels->entrances.count)
            continue;
        move_entrance(following, document_entry_in(document, section, "at"),
                      index);
        index++;
    }
}

char *hold_walk_advice(const char *folder, int level)
{
    char *here = path_absolute(".");
    char *path = path_absolute(folder);

    if (path_is_within(path, here))
        string_replace(&path, path_from(here, path));
    const char *quote = strpbrk(path, " '&;()") ? "\"" : "";
    char *advice =
        xformat("'clew solve %s%s%s --level %d --write' looks for another.",
                quote, path, quote, level + 1);
    free(path);
    free(here);
    return advice;
}

/* The neighbours do not turn with the room, so its moves may have to stay as
 * they are, or nothing may do. */
static void move_walk(Following *following)
{
    Levels *levels = following->levels;
    int level = place_of(following)->level;
    Moves old = levels->levels.items[level].walk;

    if (!old.count || !level_is_finished_by(levels, level, old))
        return;
    Moves turned =
        follow_walk(levels, following->index, following->redrawing.drift);
    Seat seat = seat_take(levels, following->index);
    seat_fill(&seat, following->redrawing.now, following->redrawing.drift);
    if (!moves_equal(turned, old) &&
        level_is_finished_by(levels, level, turned)) {
        char *text = moves_text(turned);
        patch_put_in(following->patch, level_section(following), "walk",
                     VALUE_WORDS, text);
        free(text);
    } else if (!level_is_finished_by(levels, level, old)) {
        char *advice = hold_walk_advice(following->folder, level);
        LIST_PUSH(*following->regrets,
                  xformat("The level's walk no longer works, moved or not, so "
                          "it is left as it was: %s",
                          advice));
        free(advice);
    }
    seat_fill(&seat, seat.room, (Drift){0});
    seat_leave(&seat);
    free(turned.items);
}

char *hold_follow_room(const HomeHold *home, const Room *room, Drift drift,
                       Strings *regrets)
{
    Levels *levels = home->hold->levels;
    Patch *patch = patch_new(home->document);

    LIST_EACH (const int, index, home->places) {
        const Room *before = levels->rooms.items[*index].room;
        Following following = {home->hold->path, home->document,        levels,
                               *index,           {before, room, drift}, patch,
                               regrets};
        if (!before || !drift.count)
            continue;
        move_stairs(&following);
        move_entrances(&following);
        if (home->is_sound)
            move_walk(&following);
    }
    return patch_finish(patch);
}
