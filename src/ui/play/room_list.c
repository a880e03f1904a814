/* Each room is loaded to be listed, so that its name, par and faults are as its
 * file now has them. */
#include "ui/play/room_list.h"
#include "base/disk.h"
#include "play/victory.h"
#include "search/compare.h"
#include "ui/play/demo_list.h"

/* A DROD room's name mostly starts with its level's, which the list has as a
 * heading. */
static const char *label_of(const Hold *hold, const HoldRoom *entry,
                            const Room *room)
{
    if (hold->from_drod) {
        const char *level = hold->chapters.items[entry->chapter].name;
        size_t length = strlen(level);
        bool has_level = !strncmp(entry->name, level, length) &&
                         !strncmp(entry->name + length, ": ", 2);
        return has_level ? entry->name + length + 2 : entry->name;
    }
    return room && room->name ? room->name : path_base(entry->path);
}

static char *why_unavailable(const Hold *hold, const char *lacks)
{
    char *notice =
        hold_is_stopped_by_script(hold) ? hold_script_notice(hold) : NULL;
    char *why = notice ? xformat("%s.", notice)
                       : xformat("Unavailable: clew lacks %s.", lacks);

    free(notice);
    return why;
}

static void add_room(Picker *picker, const RoomSession *rooms, int index)
{
    const Hold *hold = rooms->hold;
    const HoldRoom *entry = &hold->rooms.items[index];
    Diagnostics faults = {0};
    Room *room = hold_load_room(hold, index, &faults);
    Setup setup = room ? rooms_setup(rooms, room) : (Setup){0};
    int best = room ? rooms_best(rooms, index) : -1,
        par = room ? room_par(room, &setup) : 0;
    /* A journey comes in where it will, and so sets no record. */
    int journeys_best =
        room && best < 0 ? victory_length(rooms->session.saves, room) : -1;
    bool is_won = best >= 0 || journeys_best >= 0;
    Text detail = {0};
    char *lacks = hold_room_lacks(entry);
    char *note = room ? xstrdup(room->about)
                 : hold->from_drod
                     ? why_unavailable(hold, lacks)
                     : diagnostics_first_error(&faults, path_base(entry->path));

    if (best >= 0)
        text_printf(&detail, "best %d", best);
    else if (is_won)
        text_printf(&detail, "best %d on a journey", journeys_best);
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
    item->glyph = !room                      ? glyph_new("×", "x", INK_DIM)
                  : !is_won                  ? glyph_new("·", ".", INK_DIM)
                  : best >= 0 && best <= par ? glyph_new("★", "*", INK_KEY)
                                             : glyph_new("✓", "+", INK_GOOD);
    item->detail_ink = is_won ? INK_GOOD : INK_DIM;
    text_free(&detail);
    free(note);
    free(lacks);
    diagnostics_free(&faults);
    room_free(room);
}

/* Of the player's victory. It is skipped if there is none. */
static Comparison compare_victory(const RoomSession *rooms, int index)
{
    Diagnostics faults = {0};
    Room *room = hold_load_room(rooms->hold, index, &faults);
    Comparison comparison = {COMPARED_SKIPPED, NULL};
    Victory victory;

    if (room && victory_load(rooms->session.saves, room, &victory)) {
        comparison = compare_demo(room, &victory.demo);
        save_clear(&victory_type, &victory);
    }
    diagnostics_free(&faults);
    room_free(room);
    return comparison;
}

static void show_comparison(Item *item, const RoomSession *rooms, int index)
{
    static const struct {
        const char *words;
        Ink ink;
    } verdicts[] = {
        [COMPARED_SAME] = {"plays the same", INK_GOOD},
        [COMPARED_DIFFERS] = {"differs, but still wins", INK_WARNING},
        [COMPARED_BREAKS] = {"BREAKS", INK_BAD},
        [COMPARED_SKIPPED] = {"", INK_DIM}};

    Comparison comparison = compare_victory(rooms, index);

    string_replace(&item->detail, xstrdup(verdicts[comparison.verdict].words));
    item->detail_ink = verdicts[comparison.verdict].ink;
    string_replace(
        &item->note,
        comparison.how
            ? xformat("In your best moves, %s.", comparison.how)
            : xstrdup(comparison.verdict == COMPARED_SAME
                          ? "Your best moves play alike under both rules."
                          : "Finish this room, and your moves will be kept."));
    free(comparison.how);
}

void room_list_tell_breakage(Picker *picker, const RoomSession *rooms)
{
    int counts[COMPARED_SKIPPED + 1] = {0};

    for (int i = 0; i < rooms->hold->rooms.count; i++) {
        Comparison comparison = compare_victory(rooms, i);
        if (comparison.verdict == COMPARED_BREAKS && !counts[COMPARED_BREAKS])
            picker->wanted_id = i;
        counts[comparison.verdict]++;
        free(comparison.how);
    }
    int victories = rooms->hold->rooms.count - counts[COMPARED_SKIPPED];
    if (victories)
        message_set(&picker->message,
                    counts[COMPARED_BREAKS] ? INK_WARNING : INK_GOOD,
                    "The other pathmap rule would break %d of your %d "
                    "victor%s, and change %d more.",
                    counts[COMPARED_BREAKS], victories,
                    victories == 1 ? "y" : "ies", counts[COMPARED_DIFFERS]);
    else
        message_set(&picker->message, INK_PLAIN,
                    "Once you have finished some rooms, this shows which of "
                    "your victories the other pathmap rule would break.");
}

void room_list_watch(Picker *picker, const RoomSession *rooms, int index)
{
    Diagnostics faults = {0};
    Room *room = hold_load_room(rooms->hold, index, &faults);

    if (room)
        demo_list_open(picker->screen.app, room,
                       rooms->hold->rooms.items[index].path, &picker->message);
    diagnostics_free(&faults);
    room_free(room);
}

void room_list_fill(Picker *picker, const RoomSession *rooms,
                    bool tries_other_rule)
{
    const Hold *hold = rooms->hold;
    for (int i = 0, chapter = -1; i < hold->rooms.count;
         chapter = hold->rooms.items[i++].chapter) {
        const char *name =
            hold->chapters.items[hold->rooms.items[i].chapter].name;
        if (hold->rooms.items[i].chapter != chapter && *name)
            picker_add_heading(picker, "%s", name);
        add_room(picker, rooms, i);
        if (tries_other_rule)
            show_comparison(&picker->items.items[picker->items.count - 1],
                            rooms, i);
    }
}
