/* Levels go out as levels, with their entrances and their stairs. */
#include "export/exporter.h"

#include "files/hold/level_writer.h"

/* Its room is NO_ROOM if that has been left out. */
static Entrance carry_entrance(const Exporter *exporter, int index)
{
    Entrance entrance = level_entrance(exporter->hold->levels, index);

    entrance.at = layout_square(&exporter->layout, entrance.room, entrance.at);
    entrance.room = exporter->placed[entrance.room];
    return entrance;
}

/* DROD has a level's entrance in the middle of its grid, where that fits. */
static Square shift_of_level(const Levels *levels, int level)
{
    Square centre =
        levels->rooms.items[level_entrance(levels, level).room].place;
    int rows_to_spare = DROD_LEVEL_HEIGHT - level_size(levels, level).y;

    return (Square){
        int_max(0, DROD_LEVEL_MIDDLE - centre.x),
        int_max(0, int_min(DROD_LEVEL_MIDDLE - centre.y, rows_to_spare))};
}

static void add_room(Exporter *exporter, int index, Square shift)
{
    const LevelRoom *room = &exporter->hold->levels->rooms.items[index];
    const char *label = exporter_label(exporter, index);
    const char *refusal = level_room_refusal(room);

    exporter->placed[index] = refusal ? NO_ROOM : exporter->out.rooms.count;
    if (refusal)
        LIST_PUSH(exporter->export->left_out,
                  xformat("%s: left out: %s", label, refusal));
    else
        exporter_add_room(exporter,
                          (Source){label, room_clone(room->room), index,
                                   exporter->layout.origins[index]},
                          (DrodRoom){.place = padding_shift(room->place, shift),
                                     .standing = room->standing});
}

static void add_level(Exporter *exporter, int level)
{
    const Levels *levels = exporter->hold->levels;
    DrodHold *out = &exporter->out;
    Square shift = shift_of_level(levels, level);
    int first = out->rooms.count;

    EACH_ROOM_OF (index, levels, level)
        add_room(exporter, index, shift);
    if (out->rooms.count == first)
        return;
    Entrance given = carry_entrance(exporter, level);
    Entrance main =
        given.room == NO_ROOM ? exporter_start_of(exporter, first) : given;
    main.title = given.title;
    main.about = given.about;
    if (level == levels->start)
        out->first_level = out->level_count;
    out->level_count++;
    LIST_PUSH(out->entrances, main);
}

void exporter_add_levels(Exporter *exporter)
{
    for (int level = 0; level < exporter->hold->levels->levels.count; level++)
        add_level(exporter, level);
}

/* One whose room is left out gives way to its level's main entrance. */
static int find_destination(const Exporter *exporter, int index)
{
    const Levels *levels = exporter->hold->levels;

    if (index == END_OF_HOLD)
        return END_OF_HOLD;
    Entrance entrance = carry_entrance(exporter, index);
    if (entrance.room != NO_ROOM)
        return exporter_find_entrance(exporter, entrance.room, entrance.at);
    int level = exporter_level_of(
        exporter,
        levels->rooms.items[level_entrance(levels, index).room].level);
    return level < 0 ? END_OF_HOLD : level;
}

static void add_further_entrance(Exporter *exporter, int index)
{
    Entrance wanted = carry_entrance(exporter, index);

    if (wanted.room == NO_ROOM)
        return;
    int shared = exporter_provide_entrance(exporter, wanted);
    Entrance given = exporter->out.entrances.items[shared];
    if (given.facing != wanted.facing ||
        (wanted.about && *wanted.about &&
         !string_equal(given.about, wanted.about)))
        exporter_warn(exporter,
                      "%s: the entrance '%s' gives way to '%s', since DROD has "
                      "only one on a square",
                      exporter->sources.items[wanted.room].label,
                      excerpt(wanted.title).chars, excerpt(given.title).chars);
}

void exporter_join_levels(Exporter *exporter)
{
    const Levels *levels = exporter->hold->levels;
    const Layout *layout = &exporter->layout;

    for (int i = levels->levels.count; i < levels->entrances.count; i++)
        add_further_entrance(exporter, i);
    for (int room = 0; room < levels->rooms.count; room++) {
        if (exporter->placed[room] == NO_ROOM)
            continue;
        Staircases all = level_staircases(levels, room);
        LIST_EACH (Stairs, stairs, all)
            *stairs =
                (Stairs){.least = layout_square(layout, room, stairs->least),
                         .most = layout_square(layout, room, stairs->most),
                         .to = find_destination(exporter, stairs->to)};
        exporter->out.rooms.items[exporter->placed[room]].stairs = all;
    }
}
