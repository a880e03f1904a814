/* A hold's lifetime, and what can be asked of it without reading a file. */
#include "files/hold/hold.h"

void hold_free(Hold *hold)
{
    if (!hold || hold->sharers-- > 0)
        return;
    levels_free(hold->levels);
    diagnostics_free(&hold->warnings);
    LIST_EACH (Chapter, chapter, hold->chapters) {
        free(chapter->name);
        free(chapter->about);
    }
    LIST_EACH (HoldRoom, room, hold->rooms) {
        free(room->path);
        free(room->name);
        room_free(room->room);
        strings_free(&room->lacks);
        free(room->entries.items);
    }
    free(hold->chapters.items);
    free(hold->rooms.items);
    free(hold->path);
    free(hold->name);
    free(hold->author);
    free(hold->about);
    free(hold);
}

Hold *hold_share(Hold *hold)
{
    hold->sharers++;
    return hold;
}

bool hold_lays_out(const Hold *hold, int index)
{
    for (int i = 0; hold->levels && i < hold->levels->rooms.count; i++)
        if (hold->from_drod || string_equal(hold->levels->rooms.items[i].path,
                                            hold->rooms.items[index].path))
            return true;
    return false;
}

bool hold_has_lasting_script(const Hold *hold)
{
    LIST_EACH (const HoldRoom, room, hold->rooms)
        if (room->has_lasting_script)
            return true;
    return false;
}

bool hold_is_stopped_by_script(const Hold *hold)
{
    return hold->scripts == SCRIPTS_HEEDED && hold_has_lasting_script(hold);
}

char *hold_script_notice(const Hold *hold)
{
    Text notice = {0};
    int count = 0;

    LIST_EACH (const HoldRoom, room, hold->rooms) {
        if (!room->has_lasting_script)
            continue;
        if (!count)
            text_printf(&notice, "'%s'", room->name);
        count++;
    }
    if (!count)
        return NULL;
    if (count > 1)
        text_printf(&notice, " and %d more room%s have scripts", count - 1,
                    plural(count - 1));
    else
        text_add(&notice, " has a script");
    text_add(&notice, " that may change other rooms");
    text_add(&notice,
             hold->scripts == SCRIPTS_IGNORED
                 ? ". With --ignore-scripts, DROD may play them differently"
                 : ", so clew plays none without --ignore-scripts");
    return text_take(&notice);
}

char *hold_room_lacks(const HoldRoom *room)
{
    Text lacks = {0};

    for (int i = 0; i < room->lacks.count; i++) {
        text_separate(&lacks, ", ");
        text_add(&lacks, room->lacks.items[i]);
    }
    return text_take(&lacks);
}

static int by_path(const void *a, const void *b)
{
    return string_compare_naturally(((const HoldRoom *)a)->path,
                                    ((const HoldRoom *)b)->path);
}

void hold_sort_naturally(Hold *hold)
{
    if (hold->unnamed)
        qsort(hold->rooms.items + hold->rooms.count - hold->unnamed,
              hold->unnamed, sizeof(HoldRoom), by_path);
}
