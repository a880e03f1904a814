/* Adds rooms, entrances and warnings to a hold on its way out. */
#include "export/exporter.h"

char *exporter_keep(Exporter *exporter, char *text)
{
    LIST_PUSH(exporter->texts, text);
    return text;
}

void exporter_warn(Exporter *exporter, const char *format, ...)
{
    Text warning = {0};

    TEXT_ADD_ARGUMENTS(&warning, format);
    LIST_PUSH(exporter->export->warnings, text_take(&warning));
}

void exporter_note(Exporter *exporter, int level, const char *words)
{
    LIST_PUSH(exporter->export->notes,
              xformat("level '%s' %s",
                      excerpt(level_title(exporter->hold->levels, level)).chars,
                      words));
}

const char *exporter_label(Exporter *exporter, int level_room)
{
    const Levels *levels = exporter->hold->levels;
    const LevelRoom *room = &levels->rooms.items[level_room];

    if (room->path)
        return room->path;
    return exporter_keep(
        exporter,
        xformat("%s: %s", level_title(levels, room->level), room->name));
}

int exporter_level_of(const Exporter *exporter, int level)
{
    EACH_ROOM_OF (room, exporter->hold->levels, level)
        if (exporter->placed[room] != NO_ROOM)
            return exporter->out.rooms.items[exporter->placed[room]].level;
    return -1;
}

void exporter_add_room(Exporter *exporter, Source source, DrodRoom placed)
{
    Padded padded = room_pad(source.room, source.origin);

    source.origin = padded.origin;
    placed.room = padded.room;
    placed.level = exporter->out.level_count;
    LIST_PUSH(exporter->sources, source);
    LIST_PUSH(exporter->out.rooms, placed);
}

Entrance exporter_start_of(const Exporter *exporter, int room)
{
    const Room *padded = exporter->out.rooms.items[room].room;

    return (Entrance){NULL, NULL, room, padded->start, padded->facing};
}

int exporter_find_entrance(const Exporter *exporter, int room, Square at)
{
    for (int i = 0; i < exporter->out.entrances.count; i++) {
        const Entrance *entrance = &exporter->out.entrances.items[i];
        if (entrance->room == room && square_equal(entrance->at, at))
            return i;
    }
    return -1;
}

int exporter_provide_entrance(Exporter *exporter, Entrance wanted)
{
    int index = exporter_find_entrance(exporter, wanted.room, wanted.at);

    if (index >= 0)
        return index;
    LIST_PUSH(exporter->out.entrances, wanted);
    return exporter->out.entrances.count - 1;
}
