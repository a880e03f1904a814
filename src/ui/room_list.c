#include "ui/room_list.h"
#include "base/disk.h"

/* A DROD room's name starts with its level's, which the list has as a
 * heading. */
static const char *label_of(const Hold *hold, const HoldRoom *entry,
                            const Room *room)
{
    if (hold->from_drod)
        return strrchr(entry->name, ':') + 2;
    return room && room->name ? room->name : path_base(entry->path);
}

static void add_room(Picker *picker, const Progress *progress, int index)
{
    const Hold *hold = progress->hold;
    const HoldRoom *entry = &hold->rooms.items[index];
    Diagnostics faults = {0};
    Room *room = hold_load_room(hold, index, &faults);
    Setup setup = room ? progress_setup(progress, room) : (Setup){0};
    int best = room ? progress_best(progress, index) : -1,
        par = room ? room_par(room, &setup) : 0;
    Text detail = {0};
    char *lacks = hold_room_lacks(entry);
    char *note = room ? xstrdup(room->about)
                 : hold->from_drod
                     ? xformat("Unavailable: clew lacks %s.", lacks)
                     : diagnostics_first_error(&faults, path_base(entry->path));

    if (best >= 0)
        text_printf(&detail, "best %d", best);
    if (par) {
        text_separate(&detail, ", ");
        text_printf(&detail, "par %d", par);
    }
    if (room && !detail.length && !room_has_monsters(room))
        text_add(&detail, "no monsters");
    if (!room)
        text_printf(&detail, hold->from_drod ? "lacks %s" : "faulty", lacks);
    Item *item = picker_add(picker, index, label_of(hold, entry, room),
                            text_string(&detail), note);
    item->glyph = !room         ? glyph_new("×", "x", INK_DIM)
                  : best < 0    ? glyph_new("·", ".", INK_DIM)
                  : best <= par ? glyph_new("★", "*", INK_KEY)
                                : glyph_new("✓", "+", INK_GOOD);
    item->detail_ink = best >= 0 ? INK_GOOD : INK_DIM;
    text_free(&detail);
    free(note);
    free(lacks);
    diagnostics_free(&faults);
    room_free(room);
}

void room_list_fill(Picker *picker, const Progress *progress)
{
    const Hold *hold = progress->hold;
    for (int i = 0, chapter = -1; i < hold->rooms.count;
         chapter = hold->rooms.items[i++].chapter) {
        const char *name =
            hold->chapters.items[hold->rooms.items[i].chapter].name;
        if (hold->rooms.items[i].chapter != chapter && *name)
            picker_add(picker, -1, name, NULL, NULL)->is_heading = true;
        add_room(picker, progress, i);
    }
}
