/* The list of a hold's rooms, and what is said after its last. Any room can be
 * chosen at any time, so that being stuck on one shuts nobody out. */
#include "ui/dialogs.h"
#include "ui/hold_screen.h"

static const char *title_of(const Hold *hold)
{
    return hold->name && *hold->name ? hold->name : path_base(hold->path);
}

/* A DROD room's name starts with its level's, which the list has as a
 * heading. */
static const char *label_of(const Hold *hold, const HoldRoom *entry,
                            const Room *room)
{
    if (hold->from_drod)
        return strrchr(entry->name, ':') + 2;
    return room && room->name ? room->name : path_base(entry->path);
}

/* `play` is NULL if no room of the hold can be played. */
static void add_room(Picker *picker, const Hold *hold, const Play *play,
                     int index)
{
    const HoldRoom *entry = &hold->rooms.items[index];
    Diagnostics diagnostics = {0};
    Room *room = hold_load_room(hold, index, &diagnostics);
    int best = room && play ? play_best(play, index) : -1,
        par = room ? room_par(room) : 0;
    Text detail = {0};
    char *lacks = hold_room_lacks(entry);
    char *note =
        room ? xstrdup(room->about)
        : hold->from_drod
            ? xformat("Unavailable: clew lacks %s.", lacks)
            : diagnostics_first_error(&diagnostics, path_base(entry->path));

    if (best >= 0)
        text_printf(&detail, "best %d", best);
    if (par) {
        text_separate(&detail, ", ");
        text_printf(&detail, "par %d", par);
    }
    if (room && !detail.length && !room->creatures.count)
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
    diagnostics_free(&diagnostics);
    room_free(room);
}

static void add_rooms(Picker *picker, const Hold *hold, const Play *play)
{
    for (int i = 0, chapter = -1; i < hold->rooms.count;
         chapter = hold->rooms.items[i++].chapter) {
        const char *name =
            hold->chapters.items[hold->rooms.items[i].chapter].name;
        if (hold->rooms.items[i].chapter != chapter && *name)
            picker_add(picker, -1, name, NULL, NULL)->is_heading = true;
        add_room(picker, hold, play, i);
    }
}

static void fill_rooms(Picker *picker)
{
    const Play *play = picker->context;
    add_rooms(picker, play->hold, play);
}

static void choose_room(Picker *picker, int index)
{
    Play *play = picker->context;
    char *refusal =
        index == play->index && !game_has_ended(play->player.view.game)
            ? NULL
            : play_enter(play, index);

    picker->screen.closed = !refusal;
    free(refusal);
}

void rooms_open(Play *play)
{
    static const PickerType type = {
        .fill = fill_rooms, .choose = choose_room, .fills_screen = true};
    picker_open(play->screen.app, &type, title_of(play->hold), play,
                play->index);
}

static void fill_unplayable(Picker *picker)
{
    add_rooms(picker, picker->context, NULL);
}

static void stay(Picker *picker, int id)
{
    (void)id;
    picker->screen.closed = false;
}

static void free_hold(Picker *picker)
{
    hold_free(picker->context);
}

void unplayable_open(App *app, Hold *hold)
{
    static const PickerType type = {.fill = fill_unplayable,
                                    .choose = stay,
                                    .release = free_hold,
                                    .fills_screen = true};
    picker_open(app, &type, title_of(hold), hold, 0);
}

enum { ENDING_ROOMS, ENDING_DELVE, ENDING_LEAVE };

static void fill_ending(Picker *picker)
{
    const Play *play = picker->context;
    int finished = 0, count = play->hold->rooms.count;

    for (int i = 0; i < count; i++)
        finished += play_best(play, i) >= 0;
    char *tally = xformat("%d of %d rooms finished", finished, count);
    const char *words =
        finished < count
            ? "That was the last room, but some are still waiting for you."
        : play->choices.is_campaign
            ? "The last brain is still, and the thread has led you out. You "
              "can now read a pathmap, which few delvers can say."
            : "Every room is finished. Well played!";
    picker_add(picker, -1, tally, NULL, NULL)->is_heading = true;
    picker_add(picker, ENDING_ROOMS,
               finished < count ? "Choose a room" : "Go back for par", NULL,
               words);
    picker_add(picker, ENDING_DELVE, "Delve: floors without end", NULL, words);
    picker_add(picker, ENDING_LEAVE, "Leave", NULL, words);
    free(tally);
}

static void choose_ending(Picker *picker, int id)
{
    Play *play = picker->context;

    play->screen.closed = id != ENDING_ROOMS;
    if (id == ENDING_ROOMS)
        rooms_open(play);
    else if (id == ENDING_DELVE)
        delve_menu_open(picker->screen.app);
}

void ending_open(Play *play)
{
    static const PickerType type = {.fill = fill_ending,
                                    .choose = choose_ending};
    picker_open(play->screen.app, &type, "The End", play, ENDING_ROOMS);
}
