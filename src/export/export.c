#include "export/export.h"

#include "base/disk.h"
#include "export/padding.h"
#include "files/drod/writer.h"
#include "files/hold/hold_file.h"
#include "files/hold/level_writer.h"

enum { MIDDLE = DROD_LEVEL_HEIGHT / 2, LOOSE_ROOMS_APART = 2 };

/* Where a room of the levels has gone. */
typedef struct {
    int room; /* in DROD's hold, or NO_ROOM */
    Square origin;
} Placement;

typedef struct {
    const Hold *hold;
    Export *export;
    DrodHold out;
    Placement *placements;

    LIST(int) chain; /* the loose rooms that have stairs */
    Strings texts;   /* that DROD's hold borrows */
} Exporter;

static const char *find_refusal(const Room *room)
{
    return room->width > DROD_ROOM_WIDTH || room->height > DROD_ROOM_HEIGHT
               ? "it is larger than DROD's 38 by 32"
           : room->digs.count           ? "DROD has no [digs]"
           : room->rule != RULE_CLASSIC ? "DROD has only the classic rule"
                                        : NULL;
}

static char *keep(Exporter *exporter, char *text)
{
    LIST_PUSH(exporter->texts, text);
    return text;
}

static Entrance entrance_at_start(const Exporter *exporter, int room)
{
    const Room *padded = exporter->out.rooms.items[room].room;

    return (Entrance){NULL, NULL, room, padded->start, padded->facing};
}

static bool is_same_way_in(Entrance a, Entrance b)
{
    return a.room == b.room && square_equal(a.at, b.at) && a.facing == b.facing;
}

/* Its index, which is added if need be. All the main entrances must be there.
 */
static int provide_entrance(DrodHold *out, Entrance wanted)
{
    for (int i = 0; i < out->entrances.count; i++)
        if (is_same_way_in(out->entrances.items[i], wanted) &&
            (!wanted.about ||
             string_equal(wanted.about, out->entrances.items[i].about)))
            return i;
    LIST_PUSH(out->entrances, wanted);
    return out->entrances.count - 1;
}

/* DROD's victory is to leave a cleared room for somewhere. */
static bool is_victory(const Exporter *exporter, int level_room,
                       unsigned joined, PaddedDemo played)
{
    Direction edge = played.left_by;

    return played.status == STATUS_WON &&
           (edge == DIR_NONE ||
            (joined >> edge & 1 &&
             level_facing_square(exporter->hold->levels, level_room, edge,
                                 edge_offset(edge, played.last_at), false)
                     .x >= 0));
}

static bool goes_out(const Levels *levels, int index)
{
    const LevelRoom *room =
        index == NO_ROOM ? NULL : &levels->rooms.items[index];

    return room && !room->lacks && !find_refusal(room->room) &&
           room->place.y < DROD_LEVEL_HEIGHT;
}

/* Returns where it lies in its padding. `level_room` is NO_ROOM for a loose
 * one. */
static Square add_room(Exporter *exporter, const char *label, const Room *room,
                       int level_room, DrodRoom placed)
{
    const Levels *levels = exporter->hold->levels;
    unsigned joined = 0;

    for (Direction edge = DIR_N; level_room != NO_ROOM && edge < DIR_NONE;
         edge += 2)
        joined |=
            (unsigned)goes_out(
                levels, levels->rooms.items[level_room].neighbours[edge / 2])
            << edge;
    Padded padded = room_pad(room, level_room != NO_ROOM, joined);
    for (int i = room->solution.count ? -1 : 0; i < room->demos.count; i++) {
        PaddedDemo played = padded_play_demo(room, padded, i);
        played.demo.title =
            keep(exporter, xstrdup(i < 0 ? "Solution" : played.demo.title));
        if (played.demo.moves.count)
            LIST_PUSH(
                exporter->out.demos,
                (DrodDemo){played.demo, exporter->out.rooms.count,
                           is_victory(exporter, level_room, joined, played)});
        else
            LIST_PUSH(
                exporter->export->warnings,
                xformat("%s: goes without the demo '%s', which %s", label,
                        excerpt(played.demo.title).chars,
                        i < 0 || demo_can_start(room, &room->demos.items[i])
                            ? "does not play the same in 38 by 32"
                            : "cannot start where it says"));
    }
    placed.room = padded.room;
    LIST_PUSH(exporter->out.rooms, placed);
    return padded.origin;
}

/* Its room is NO_ROOM if that has been left out. */
static Entrance carry_entrance(const Exporter *exporter, int index)
{
    Entrance entrance = level_entrance(exporter->hold->levels, index);
    Placement placement = exporter->placements[entrance.room];

    entrance.room = placement.room;
    entrance.at = (Square){entrance.at.x + placement.origin.x,
                           entrance.at.y + placement.origin.y};
    return entrance;
}

static void add_level(Exporter *exporter, int level)
{
    const Levels *levels = exporter->hold->levels;
    DrodHold *out = &exporter->out;
    Square centre =
               levels->rooms.items[level_entrance(levels, level).room].place,
           shift = {int_max(0, MIDDLE - centre.x),
                    int_max(0, int_min(MIDDLE - centre.y,
                                       DROD_LEVEL_HEIGHT -
                                           level_size(levels, level).y))};
    int first = out->rooms.count;

    EACH_ROOM_OF (index, levels, level) {
        const LevelRoom *room = &levels->rooms.items[index];
        const char *label =
            room->path
                ? room->path
                : keep(exporter, xformat("%s: %s", level_title(levels, level),
                                         room->name));
        exporter->placements[index].room =
            goes_out(levels, index) ? out->rooms.count : NO_ROOM;
        if (goes_out(levels, index))
            exporter->placements[index].origin =
                add_room(exporter, label, room->room, index,
                         (DrodRoom){.level = out->level_count,
                                    .place = {room->place.x + shift.x,
                                              room->place.y + shift.y},
                                    .standing = room->standing});
        else
            LIST_PUSH(exporter->export->left_out,
                      xformat("%s: left out: %s", label,
                              room->lacks ? "it is missing"
                              : find_refusal(room->room)
                                  ? find_refusal(room->room)
                                  : "a level of DROD's has only 100 rows"));
    }
    if (out->rooms.count == first)
        return;
    Entrance given = carry_entrance(exporter, level),
             main = given.room == NO_ROOM ? entrance_at_start(exporter, first)
                                          : given;
    main.title = given.title;
    main.about = given.about;
    out->first_level =
        level == levels->start ? out->level_count : out->first_level;
    out->level_count++;
    LIST_PUSH(out->entrances, main);
}

static DrodRoom *placed_room(const Exporter *exporter, Placement placement)
{
    assert(placement.room != NO_ROOM && exporter->out.rooms.items);
    return &exporter->out.rooms.items[placement.room];
}

/* One whose room is left out gives way to its level's main entrance. */
static int find_destination(Exporter *exporter, int index)
{
    const Levels *levels = exporter->hold->levels;

    if (index == END_OF_HOLD)
        return END_OF_HOLD;
    Entrance entrance = carry_entrance(exporter, index);
    if (entrance.room != NO_ROOM)
        return provide_entrance(&exporter->out, entrance);
    EACH_ROOM_OF (room, levels,
                  levels->rooms.items[level_entrance(levels, index).room].level)
        if (exporter->placements[room].room != NO_ROOM)
            return placed_room(exporter, exporter->placements[room])->level;
    return END_OF_HOLD;
}

static void join_levels(Exporter *exporter)
{
    const Levels *levels = exporter->hold->levels;

    for (int i = levels->levels.count; i < levels->entrances.count; i++)
        find_destination(exporter, i);
    for (int i = 0; i < levels->rooms.count; i++) {
        Placement placement = exporter->placements[i];
        if (placement.room == NO_ROOM)
            continue;
        Staircases all = level_staircases(levels, i);
        LIST_EACH (Stairs, stairs, all)
            *stairs = (Stairs){{stairs->least.x + placement.origin.x,
                                stairs->least.y + placement.origin.y},
                               {stairs->most.x + placement.origin.x,
                                stairs->most.y + placement.origin.y},
                               find_destination(exporter, stairs->to),
                               false};
        placed_room(exporter, placement)->stairs = all;
    }
}

/* DROD adds this to the name of a level's first room. */
static char *name_of_level(Exporter *exporter, const char *name)
{
    static const char suffix[] = ": The Entrance";

    return keep(exporter,
                xstrndup(name, strlen(name) - (string_has_suffix(name, suffix)
                                                   ? strlen(suffix)
                                                   : 0)));
}

static void add_loose_room(Exporter *exporter, int index, int first_of_level)
{
    const HoldRoom *entry = &exporter->hold->rooms.items[index];
    DrodHold *out = &exporter->out;
    Diagnostics faults = {0};
    Room *room = hold_load_room(exporter->hold, index, &faults);
    char *refusal =
        room ? xstrdup(find_refusal(room))
             : diagnostics_first_error(&faults, path_base(entry->path));

    if (refusal) {
        LIST_PUSH(exporter->export->left_out,
                  xformat("%s: left out: %s", entry->path, refusal));
    } else if (room) {
        if (room_has_terrain(room, EL_STAIRS))
            LIST_PUSH(exporter->chain, out->rooms.count);
        else
            LIST_PUSH(exporter->export->warnings,
                      xformat("%s: has no stairs, so it stands alone, to be "
                              "opened from DROD's editor",
                              entry->path));
        if (!room->creatures.count && exporter->hold->rooms.count > 1 &&
            (room_has_terrain(room, EL_BLUE_DOOR) ||
             room_has_terrain(room, EL_OPEN_BLUE_DOOR)))
            LIST_PUSH(exporter->export->warnings,
                      xformat("%s: in DROD its blue doors wait for the whole "
                              "chapter to be conquered",
                              entry->path));
        add_room(exporter, entry->path, room, NO_ROOM,
                 (DrodRoom){
                     .level = out->level_count,
                     .place = {MIDDLE + LOOSE_ROOMS_APART *
                                            (out->rooms.count - first_of_level),
                               MIDDLE}});
    }
    free(refusal);
    room_free(room);
    diagnostics_free(&faults);
}

/* The loose rooms from `index` on that share a chapter. Returns where they end.
 */
static int add_chapter(Exporter *exporter, int index)
{
    const Hold *hold = exporter->hold;
    DrodHold *out = &exporter->out;
    int chapter = hold->rooms.items[index].chapter, first = out->rooms.count,
        chained = exporter->chain.count;

    for (; index < hold->rooms.count &&
           hold->rooms.items[index].chapter == chapter;
         index++)
        if (!hold_lays_out(hold, index))
            add_loose_room(exporter, index, first);
    if (out->rooms.count == first)
        return index;
    const char *title = chapter >= 0 && chapter < hold->chapters.count
                            ? hold->chapters.items[chapter].name
                            : NULL,
               *room_name = out->rooms.items[first].room->name;
    Entrance main =
        entrance_at_start(exporter, exporter->chain.count > chained
                                        ? exporter->chain.items[chained]
                                        : first);
    main.title = name_of_level(
        exporter, hold->rooms.count == 1 && room_name && *room_name ? room_name
                  : title && *title                                 ? title
                                    : out->name);
    main.about = out->rooms.items[main.room].room->about;
    if (!hold->levels && !chained && exporter->chain.count)
        out->first_level = out->level_count;
    out->level_count++;
    LIST_PUSH(out->entrances, main);
    return index;
}

static void chain_loose_rooms(Exporter *exporter, int first)
{
    DrodHold *out = &exporter->out;

    for (int i = first, link = 0; i < out->rooms.count; i++) {
        const Room *room = out->rooms.items[i].room;
        Entrance own = entrance_at_start(exporter, i);
        own.about = room->about;
        provide_entrance(out, own);
        if (link == exporter->chain.count || exporter->chain.items[link] != i)
            continue;
        Entrance next =
            ++link < exporter->chain.count
                ? entrance_at_start(exporter, exporter->chain.items[link])
                : own;
        next.about = out->rooms.items[next.room].room->about;
        int to = next.room == i ? END_OF_HOLD : provide_entrance(out, next);
        EACH_SQUARE (at, room->width, room->height)
            if (room_tile(room, at)->terrain == EL_STAIRS)
                LIST_PUSH(out->rooms.items[i].stairs,
                          (Stairs){at, at, to, false});
    }
}

/* A single room lends the hold its name and its author. DROD tells holds apart
 * by name, so a nameless one takes its file's. */
static void name_hold(Exporter *exporter)
{
    const Hold *hold = exporter->hold;
    Diagnostics faults = {0};
    Room *room = hold->rooms.count == 1 && !disk_is_folder(hold->path)
                     ? hold_load_room(hold, 0, &faults)
                     : NULL;
    const char *name = room && !hold->from_drod && room->name ? room->name
                                                              : hold->name,
               *author = hold->author ? hold->author
                         : room       ? room->author
                                      : NULL;

    char *whole = keep(exporter, path_absolute(hold->path)),
         *stem = keep(exporter, path_stem(whole));

    exporter->out.name = keep(exporter, xstrdup(name && *name ? name
                                                : *stem       ? stem
                                                              : whole));
    exporter->out.author =
        keep(exporter, xstrdup(author && *author ? author : "Anonymous"));
    exporter->out.about = hold->about;
    room_free(room);
    diagnostics_free(&faults);
}

Export export_hold(Hold *hold, long long now)
{
    Export export = {0};
    Exporter exporter = {
        .hold = hold,
        .export = &export,
        .placements = xcalloc(hold->levels ? hold->levels->rooms.count : 1,
                              sizeof(Placement))};
    DrodHold *out = &exporter.out;

    hold_sort_naturally(hold);
    name_hold(&exporter);
    for (int i = 0; hold->levels && i < hold->levels->levels.count; i++)
        add_level(&exporter, i);
    int first_loose = out->rooms.count;
    for (int index = 0; index < hold->rooms.count;)
        index = add_chapter(&exporter, index);
    if (hold->levels)
        join_levels(&exporter);
    if (first_loose && exporter.chain.count)
        LIST_PUSH(export.warnings,
                  xformat("%s: starts in its levels, so the chapters are to be "
                          "opened from DROD's editor",
                          hold->path));
    chain_loose_rooms(&exporter, first_loose);
    /* DROD lets a demo start only on an edge or at an entrance. */
    LIST_EACH (const DrodDemo, placed, out->demos)
        if (!room_on_edge(out->rooms.items[placed->room].room,
                          placed->demo.start))
            provide_entrance(out, (Entrance){NULL, NULL, placed->room,
                                             placed->demo.start,
                                             placed->demo.facing});
    export.rooms = out->rooms.count;
    export.demos = out->demos.count;
    if (export.rooms)
        export.bytes = drod_write(out, now);
    drod_hold_free(out);
    strings_free(&exporter.texts);
    free(exporter.chain.items);
    free(exporter.placements);
    return export;
}

char *export_write(const Export *export, const char *path)
{
    if (!disk_write_bytes(path, export->bytes.chars, export->bytes.length,
                          SURVIVES_POWER_CUT))
        return NULL;
    return xformat("Wrote %d room%s and %d demo%s to %s.", export->rooms,
                   plural(export->rooms), export->demos, plural(export->demos),
                   path);
}

void export_free(Export *export)
{
    text_free(&export->bytes);
    strings_free(&export->left_out);
    strings_free(&export->warnings);
}
