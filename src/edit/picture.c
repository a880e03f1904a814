/* A pasted picture is read by the reader of files, and so is anything that a
 * [map] can be. */
#include "edit/design.h"

#include "files/dungeon/dungeon_file.h"
#include "files/room/room_file.h"

Design design_from_picture(Design like, const char *text, Diagnostics *faults)
{
    char *file =
        xformat("%s%s\n%s\n", strcasestr(text, "[map]") ? "" : "[map]\n", text,
                like.dungeon ? "[dungeon]" : "");
    Design design = {0};

    if (like.dungeon) {
        design.dungeon = dungeon_parse(file, NULL, faults);
    } else {
        design.room = room_parse_part(file, faults);
    }
    free(file);
    return design;
}
