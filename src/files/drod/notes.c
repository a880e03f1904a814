/* Reads back what an export says of a room besides what DROD knows. */
#include "files/drod/records.h"

#include "room/need.h"

/* A need that the room does not have would be an error in its file. */
static void read_needs(Room *room, const Record *note)
{
    char *words = record_text(&note->data);
    const char *at = words;

    while (room->needs.count < ROOM_MOST_SQUARES) {
        Need need;
        at = need_scan(at + strspn(at, " "), &need);
        if (!at)
            break;
        if (need_fits(room, need))
            LIST_PUSH(room->needs, need);
    }
    free(words);
}

void drod_read_notes(const Records *records, const Record *record, Room *room)
{
    for (const Record *note = record + 1; note < records->items + record->end;
         note++) {
        if (note->tag == TAG_ABOUT && !room->about)
            room->about = record_text(&note->data);
        else if (note->tag == TAG_NEEDS && !room->needs.count)
            read_needs(room, note);
    }
}
