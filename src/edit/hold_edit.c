/* Changes to the levels of a hold.ini, as patches to their sections. */
#include "edit/hold_edit.h"

#include <string.h>
#include <strings.h>

#include "files/hold/level_words.h"
#include "files/hold/level_writer.h"
#include "files/ini/patch.h"

/* A change to one level's section. */
typedef struct {
    const Levels *levels;
    const Section *section;
    const Line *header;
    Listing lines; /* its entries */
    Patch *patch;
    int level;
} Edit;

static Edit begin(const HoldDraft *draft, int level)
{
    const Document *document = draft->document;
    const Line *header =
        &document->lines
             .items[draft->hold->levels->levels.items[level].position.line - 1];
    Edit edit = {draft->hold->levels,
                 &document->sections.items[header->section],
                 header,
                 {0},
                 patch_new(document),
                 level};

    LIST_EACH (const Line, line, document->lines)
        if (line->section == header->section && line->key)
            LIST_PUSH(edit.lines, line);
    return edit;
}

static char *finish(Edit *edit)
{
    free((void *)edit->lines.items);
    return patch_finish(edit->patch);
}

static bool has_key(const Line *line, const char *key)
{
    return !strcasecmp(line->key, key);
}

/* The first entry with a key whose first word, if `name` is given, is that
 * room. */
static const Line *find_line(const Edit *edit, const char *key,
                             const char *name)
{
    const Line *found = NULL;

    for (int i = 0; i < edit->lines.count && !found; i++) {
        Words words = words_of(edit->lines.items[i]);
        char *first = words_take_room(&words);
        if (has_key(words.line, key) && (!name || !strcmp(first, name)))
            found = words.line;
        free(first);
    }
    return found;
}

static void add_entry(Edit *edit, const Line *after, const char *key,
                      const char *value)
{
    char *text = xformat("%s = %s", key, value);

    if (!after)
        after = edit->lines.count ? edit->lines.items[edit->lines.count - 1]
                                  : edit->header;
    patch_add_after(edit->patch, after, text);
    free(text);
}

/* Names by their places, as a level's rows will have them. */
typedef struct {
    Square size;
    const char **names;
    int *widths;
} Layout;

static const char **name_at(Layout *layout, Square place)
{
    return &layout->names[place.y * layout->size.x + place.x];
}

static Layout layout_of(const Edit *edit, Square shift, Square size)
{
    Layout layout = {size, xcalloc((size_t)size.x * size.y, sizeof(char *)),
                     xcalloc(size.x, sizeof(int))};

    EACH_ROOM_OF (index, edit->levels, edit->level) {
        const LevelRoom *room = &edit->levels->rooms.items[index];
        *name_at(&layout, (Square){room->place.x + shift.x,
                                   room->place.y + shift.y}) = room->name;
    }
    return layout;
}

static bool row_says(const Line *line, const char *const *names, int count)
{
    Words words = words_of(line);
    bool same = true;

    for (int x = 0; same && (x < count || words_remain(&words)); x++) {
        char *name = words_take_room(&words);
        same = string_equal(strcmp(name, ".") ? name : NULL,
                            x < count ? names[x] : NULL);
        free(name);
    }
    return same;
}

/* The line that a new row follows, or NULL if it is the only one. */
static const Line *line_before_row(Listing rows, bool on_top)
{
    if (!rows.count)
        return NULL;
    return on_top ? rows.items[0] - 1 : rows.items[rows.count - 1];
}

/* The old rows now start so many down. Frees the layout. */
static void write_rows(Edit *edit, Layout *layout, int down)
{
    Listing rows = {0};
    int height = 0;

    for (int i = 0; i < edit->lines.count; i++)
        if (has_key(edit->lines.items[i], "row"))
            LIST_PUSH(rows, edit->lines.items[i]);
    EACH_SQUARE (at, layout->size.x, layout->size.y) {
        const char *name = *name_at(layout, at);
        layout->widths[at.x] =
            int_max(layout->widths[at.x], name ? (int)strlen(name) : 1);
        if (name)
            height = at.y + 1;
    }
    for (int y = 0; y < layout->size.y; y++) {
        const char **names = name_at(layout, (Square){0, y});
        const Line *old =
            y >= down && y - down < rows.count ? rows.items[y - down] : NULL;
        char *value = level_row_value(names, layout->widths, layout->size.x);
        if (old && !row_says(old, names, layout->size.x) && y >= height)
            patch_drop(edit->patch, old);
        else if (old && !row_says(old, names, layout->size.x))
            patch_set_value(edit->patch, old, VALUE_WORDS, value);
        else if (!old && y < height)
            add_entry(edit, line_before_row(rows, y < down), "row", value);
        free(value);
    }
    free((void *)rows.items);
    free((void *)layout->names);
    free(layout->widths);
}

char *hold_draft_place_room(const HoldDraft *draft, int level, const char *name,
                            Square place)
{
    Edit edit = begin(draft, level);
    Square shift = {place.x < 0 ? 1 : 0, place.y < 0 ? 1 : 0};
    Square size = level_size(edit.levels, level);
    const char *entered =
        edit.levels->levels.items[level].count
            ? edit.levels->rooms.items[edit.levels->levels.items[level].first]
                  .name
            : name;

    size = (Square){int_max(size.x, place.x + 1) + shift.x,
                    int_max(size.y, place.y + 1) + shift.y};
    Layout layout = layout_of(&edit, shift, size);
    const char **target =
        name_at(&layout, (Square){place.x + shift.x, place.y + shift.y});
    const char *first = NULL;
    EACH_SQUARE (at, size.x, size.y)
        if (string_equal(*name_at(&layout, at), name))
            *name_at(&layout, at) = *target;
    *target = name;
    EACH_SQUARE (at, size.x, size.y)
        if (!first)
            first = *name_at(&layout, at);
    write_rows(&edit, &layout, shift.y);
    /* The first room is the entrance unless one is named, and that must not
     * change by the way. */
    if (!find_line(&edit, "entrance", NULL) && !string_equal(first, entered))
        add_entry(&edit, NULL, "entrance", entered);
    return finish(&edit);
}

/* Takes a room out of the lists with this key. */
static void unlist(Edit *edit, const char *key, const char *name)
{
    for (int i = 0; i < edit->lines.count; i++) {
        Words words = words_of(edit->lines.items[i]);
        Text kept = {0};
        bool found = false;
        while (has_key(words.line, key) && words_remain(&words)) {
            char *other = words_take_room(&words);
            if (strcmp(other, name) != 0)
                text_printf(&kept, "%s%s", kept.length ? " " : "", other);
            else
                found = true;
            free(other);
        }
        if (found && kept.length)
            patch_set_value(edit->patch, words.line, VALUE_WORDS, kept.chars);
        else if (found)
            patch_drop(edit->patch, words.line);
        text_free(&kept);
    }
}

static bool goes_with_room(const Line *line, const LevelRoom *room)
{
    Words words = words_of(line);
    char *first = words_take_room(&words);
    bool names_it = !strcmp(first, room->name);

    free(first);
    return names_it && (has_key(line, "stairs") || has_key(line, "missing") ||
                        has_key(line, "entrance"));
}

char *hold_draft_remove_room(const HoldDraft *draft, int index)
{
    const LevelRoom *room = &draft->hold->levels->rooms.items[index];
    Edit edit = begin(draft, room->level);
    Layout layout =
        layout_of(&edit, (Square){0, 0}, level_size(edit.levels, room->level));

    *name_at(&layout, room->place) = NULL;
    write_rows(&edit, &layout, 0);
    unlist(&edit, "optional", room->name);
    unlist(&edit, "secret", room->name);
    for (int i = 0; i < edit.lines.count; i++)
        if (goes_with_room(edit.lines.items[i], room))
            patch_drop(edit.patch, edit.lines.items[i]);
    return finish(&edit);
}

char *hold_draft_removal_cost(const HoldDraft *draft, int index)
{
    const Levels *levels = draft->hold->levels;
    const LevelRoom *room = &levels->rooms.items[index];
    const Level *level = &levels->levels.items[room->level];
    Edit edit = begin(draft, room->level);
    Text cost = {0}, lines = {0};

    if (levels->entrances.items[room->level].room == index && level->count > 1)
        text_printf(&cost, "The level will start in '%s'.",
                    levels->rooms
                        .items[index == level->first ? index + 1 : level->first]
                        .name);
    for (int i = levels->levels.count; i < levels->entrances.count; i++) {
        if (levels->entrances.items[i].room != index)
            continue;
        text_separate(&cost, " ");
        text_printf(&cost, "The entrance '%s' will have no room.",
                    levels->entrances.items[i].title);
    }
    for (int i = 0; i < edit.lines.count; i++) {
        const Line *line = edit.lines.items[i];
        if (!goes_with_room(line, room))
            continue;
        text_separate(&lines, ", ");
        text_printf(&lines, "'%s'", line->text + line->start);
    }
    if (lines.length) {
        text_separate(&cost, " ");
        text_printf(&cost, "hold.ini loses %s.", lines.chars);
    }
    text_free(&lines);
    free(finish(&edit));
    return cost.chars;
}

char *hold_draft_set_standing(const HoldDraft *draft, int index,
                              Standing standing)
{
    const LevelRoom *room = &draft->hold->levels->rooms.items[index];
    Edit edit = begin(draft, room->level);
    const char *key = standing == ROOM_SECRET ? "secret" : "optional";
    const Line *list = find_line(&edit, key, NULL);

    if (standing != ROOM_OPTIONAL)
        unlist(&edit, "optional", room->name);
    if (standing != ROOM_SECRET)
        unlist(&edit, "secret", room->name);
    if (standing != ROOM_REQUIRED && list) {
        char *value = value_words(list);
        string_replace(&value, xformat("%s %s", value, room->name));
        patch_set_value(edit.patch, list, VALUE_WORDS, value);
        free(value);
    } else if (standing != ROOM_REQUIRED) {
        add_entry(&edit, NULL, key, room->name);
    }
    return finish(&edit);
}

char *hold_draft_set_entrance(const HoldDraft *draft, int index)
{
    const LevelRoom *room = &draft->hold->levels->rooms.items[index];
    Edit edit = begin(draft, room->level);

    if (!find_line(&edit, "entrance", room->name))
        patch_put_in(edit.patch, edit.section, "entrance", VALUE_WORDS,
                     room->name);
    return finish(&edit);
}

/* Whether a line of the room's covers just what `stairs` does. */
static bool covers_the_same(const Room *room, Words words, Stairs stairs)
{
    Square first = NOWHERE, second = NOWHERE;
    Stairs old = ALL_STAIRS(END_OF_HOLD);

    free(words_take_room(&words));
    if (words_take_square(&words, &first))
        old = stairs_between(first, words_take_square(&words, &second) ? second
                                                                       : first);
    EACH_SQUARE (at, room->width, room->height)
        if (room_tile(room, at)->terrain == EL_STAIRS &&
            stairs_cover(old, at) != stairs_cover(stairs, at))
            return false;
    return true;
}

char *hold_draft_set_stairs(const HoldDraft *draft, int index, Stairs stairs)
{
    const LevelRoom *room = &draft->hold->levels->rooms.items[index];
    Edit edit = begin(draft, room->level);
    const Line *first = find_line(&edit, "stairs", room->name);
    char *value = level_stairs_value(edit.levels, room, stairs);
    bool replaces =
        first && covers_the_same(room->room, words_of(first), stairs);

    /* The first line that covers a square counts, so this goes before the
     * others, in place of any that it outdates. */
    for (int i = 0; i < edit.lines.count; i++) {
        Words words = words_of(edit.lines.items[i]), rest = words;
        char *name = words_take_room(&rest);
        if (words.line != first && has_key(words.line, "stairs") &&
            !strcmp(name, room->name) &&
            covers_the_same(room->room, words, stairs))
            patch_drop(edit.patch, words.line);
        free(name);
    }
    if (replaces)
        patch_set_value(edit.patch, first, VALUE_WORDS, value);
    else
        add_entry(&edit, first ? first - 1 : NULL, "stairs", value);
    free(value);
    return finish(&edit);
}

char *hold_draft_add_part(const HoldDraft *draft, const char *title,
                          const char *room)
{
    Patch *patch = patch_new(draft->document);
    Text header = {0};

    section_write(&header, room ? "level" : "chapter", title);
    text_truncate(&header, header.length - strlen("]\n"));
    patch_add_section(patch, header.chars + 1);
    if (room)
        patch_put(patch, header.chars + 1, "row", VALUE_WORDS, room);
    text_free(&header);
    return patch_finish(patch);
}
