/* Rooms that are in no level go out in a level for each chapter, too far apart
 * to be neighbours. The stairs of each lead to the next that has stairs. */
#include "export/exporter.h"

#include "base/path.h"
#include "files/hold/hold_file.h"

enum { ROOMS_APART = 2 };

/* The first from this room of DROD's hold on that is in the chain, or NO_ROOM.
 */
static int next_link(const Exporter *exporter, int room)
{
    for (; room < exporter->sources.count; room++) {
        const Source *source = &exporter->sources.items[room];
        if (source->level_room == NO_ROOM &&
            room_has_terrain(source->room, EL_STAIRS))
            return room;
    }
    return NO_ROOM;
}

static Entrance entrance_of(const Exporter *exporter, int room)
{
    Entrance entrance = exporter_start_of(exporter, room);

    entrance.about = exporter->out.rooms.items[room].room->about;
    return entrance;
}

static void warn_of_room(Exporter *exporter, const char *path, const Room *room)
{
    if (!room_has_terrain(room, EL_STAIRS))
        exporter_warn(exporter,
                      "%s: has no stairs, so it stands alone, to be opened "
                      "from DROD's editor",
                      path);
    if (!room->creatures.count && exporter->hold->rooms.count > 1 &&
        (room_has_terrain(room, EL_BLUE_DOOR) ||
         room_has_terrain(room, EL_OPEN_BLUE_DOOR)))
        exporter_warn(exporter,
                      "%s: in DROD its blue doors wait for the whole chapter "
                      "to be conquered",
                      path);
}

/* So many of its chapter have gone out before it. */
static void add_room(Exporter *exporter, int index, int before)
{
    const char *path = exporter->hold->rooms.items[index].path;
    Diagnostics faults = {0};
    Room *room = hold_load_room(exporter->hold, index, &faults);
    char *refusal = room ? xstrdup(room_refusal(room))
                         : diagnostics_first_error(&faults, path_base(path));

    if (refusal) {
        LIST_PUSH(exporter->export->left_out,
                  xformat("%s: left out: %s", path, refusal));
        room_free(room);
    } else if (room) {
        warn_of_room(exporter, path, room);
        exporter_add_room(
            exporter, (Source){path, room, NO_ROOM, NOWHERE},
            (DrodRoom){.place = {DROD_LEVEL_MIDDLE + ROOMS_APART * before,
                                 DROD_LEVEL_MIDDLE}});
    }
    free(refusal);
    diagnostics_free(&faults);
}

static char *title_of_chapter(const Exporter *exporter, int chapter,
                              const Room *first)
{
    /* DROD adds this to the name of a level's first room. */
    static const char suffix[] = ": The Entrance";
    const Hold *hold = exporter->hold;
    const char *title = NULL;

    if (hold->rooms.count == 1 && first->name && *first->name)
        title = first->name;
    else if (chapter >= 0 && chapter < hold->chapters.count)
        title = hold->chapters.items[chapter].name;
    if (!title || !*title)
        title = exporter->out.name;
    if (string_has_suffix(title, suffix))
        return xstrndup(title, strlen(title) - strlen(suffix));
    return xstrdup(title);
}

/* The rooms from `index` on that share a chapter. Returns where they end. */
static int add_chapter(Exporter *exporter, int index)
{
    const Hold *hold = exporter->hold;
    DrodHold *out = &exporter->out;
    int chapter = hold->rooms.items[index].chapter;
    int first = out->rooms.count;

    for (; index < hold->rooms.count &&
           hold->rooms.items[index].chapter == chapter;
         index++)
        if (!hold_lays_out(hold, index))
            add_room(exporter, index, out->rooms.count - first);
    if (out->rooms.count == first)
        return index;
    int link = next_link(exporter, first);
    Entrance main = entrance_of(exporter, link == NO_ROOM ? first : link);
    main.title =
        exporter_keep(exporter, title_of_chapter(exporter, chapter,
                                                 out->rooms.items[first].room));
    out->level_count++;
    LIST_PUSH(out->entrances, main);
    return index;
}

void exporter_add_chapters(Exporter *exporter)
{
    bool has_levels = exporter->out.level_count > 0;

    for (int index = 0; index < exporter->hold->rooms.count;)
        index = add_chapter(exporter, index);
    int link = next_link(exporter, 0);
    if (link == NO_ROOM)
        return;
    if (has_levels)
        exporter_warn(exporter,
                      "%s: starts in its levels, so the chapters are to be "
                      "opened from DROD's editor",
                      exporter->hold->path);
    else
        exporter->out.first_level = exporter->out.rooms.items[link].level;
}

void exporter_chain_chapters(Exporter *exporter)
{
    for (int i = 0; i < exporter->sources.count; i++) {
        DrodRoom *placed = &exporter->out.rooms.items[i];
        if (exporter->sources.items[i].level_room != NO_ROOM)
            continue;
        exporter_provide_entrance(exporter, entrance_of(exporter, i));
        if (!room_has_terrain(placed->room, EL_STAIRS))
            continue;
        int next = next_link(exporter, i + 1);
        int to = next == NO_ROOM ? END_OF_HOLD
                                 : exporter_provide_entrance(
                                       exporter, entrance_of(exporter, next));
        EACH_SQUARE (at, placed->room->width, placed->room->height)
            if (room_tile(placed->room, at)->terrain == EL_STAIRS)
                LIST_PUSH(placed->stairs,
                          (Stairs){.least = at, .most = at, .to = to});
    }
}
