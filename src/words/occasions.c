/* What is said on finishing a room, and on coming to a level, leaving it or
 * ending a journey. */
#include "words/occasions.h"

#include "play/exploits.h"

void occasion_clear(Occasion *occasion)
{
    string_replace(&occasion->title, NULL);
    string_replace(&occasion->text, NULL);
}

Occasion room_occasion(int moves, int par, int best)
{
    Text text = {0};

    text_printf(&text, "%d move%s", moves, plural(moves));
    if (par && moves == par)
        text_add(&text, ", which is par");
    else if (par)
        text_printf(&text, " against a par of %d: %d %s", par, abs(moves - par),
                    moves < par ? "under" : "over");
    if (best >= 0)
        text_printf(&text, ". Your best %s %d", moves < best ? "was" : "is",
                    best);
    text_add(&text, ".");
    return (Occasion){
        xstrdup(par && moves <= par ? "Won, and perfectly!" : "Won!"),
        text_take(&text)};
}

/* Of a run of the hold's rooms. */
static void add_figures(Text *text, const Game *game, int first, int count)
{
    const Journey *journey = game->journey;
    Exploits done = exploits_in(game, first, count);
    int conquered = 0, rooms = 0, secrets = 0, found = 0;

    for (int i = first; i < first + count; i++) {
        const LevelRoom *room = &journey->levels->rooms.items[i];
        if (!room->lacks)
            rooms++;
        if (journey->rooms[i].conquered)
            conquered++;
        if (room->standing == ROOM_SECRET)
            secrets++;
        if (room->standing == ROOM_SECRET && journey->rooms[i].visited)
            found++;
    }
    text_printf(text, "%d of %d room%s conquered", conquered, rooms,
                plural(rooms));
    if (secrets)
        text_printf(text, ", and %d of %d secret%s found", found, secrets,
                    plural(secrets));
    text_printf(text, ": %d move%s, %d kill%s and %d death%s.", done.moves,
                plural(done.moves), done.kills, plural(done.kills), done.deaths,
                plural(done.deaths));
}

/* The room that he has just left, or NO_ROOM. */
static int room_left(const Journey *journey)
{
    return journey->visits.count > 1 ? journey_visit(journey)[-1].room
                                     : NO_ROOM;
}

/* The level that stairs have just led out of, or -1. */
static int level_left(const Journey *journey)
{
    int room = room_left(journey);

    if (room == NO_ROOM)
        return -1;
    int level = journey->levels->rooms.items[room].level;
    return level == journey_room(journey)->level ? -1 : level;
}

char *journey_farewell(const Journey *journey)
{
    int index =
        journey->has_ended ? journey_visit(journey)->room : room_left(journey);

    if (index == NO_ROOM || journey->rooms[index].conquered)
        return NULL;
    const LevelRoom *room = &journey->levels->rooms.items[index];
    if (room->lacks)
        return NULL;
    return xformat("You leave %s unconquered.%s",
                   room->room->name ? room->room->name : room->name,
                   journey->has_ended
                       ? ""
                       : " All its monsters will be there when you come back.");
}

static void add_blanks(Text *text, const Journey *journey, int level)
{
    char *blanks = journey_blanks_crossed(journey, level);

    if (blanks)
        text_printf(text, " But you crossed %s.", blanks);
    free(blanks);
}

static Occasion ending_occasion(const Game *game)
{
    const Journey *journey = game->journey;
    bool is_cut_short = journey_ends_at_world_map(journey, game->state);
    Text text = {0};

    text_add(&text,
             is_cut_short
                 ? "These stairs lead to a world map, which clew lacks. To "
                   "start another level, begin a new journey there, or use "
                   "--level.\n"
                 : "The stairs lead up into daylight, and the journey is "
                   "over.\n");
    add_figures(&text, game, 0, journey->levels->rooms.count);
    add_blanks(&text, journey, EVERY_LEVEL);
    return (Occasion){xstrdup(is_cut_short ? "No way on" : "The End"),
                      text_take(&text)};
}

Occasion journey_occasion(const Game *game, int completed)
{
    const Journey *journey = game->journey;
    const Levels *levels = journey->levels;
    int entrance = journey_visit(journey)->entrance,
        level = journey_room(journey)->level;
    Text text = {0};

    if (journey->has_ended)
        return ending_occasion(game);
    int behind = completed >= 0 ? completed : level_left(journey);
    if (behind >= 0) {
        if (entrance >= 0)
            text_printf(&text, "%s is %s. ", level_title(levels, behind),
                        journey_rooms_left(journey, behind) ? "behind you"
                                                            : "complete");
        add_figures(&text, game, levels->levels.items[behind].first,
                    levels->levels.items[behind].count);
        add_blanks(&text, journey, behind);
    }
    if (entrance < 0 && completed < 0)
        return (Occasion){0};
    if (entrance < 0) {
        text_add(&text, "\nIts blue doors are open to you now.");
        return (Occasion){
            xformat("%s is complete!", level_title(levels, completed)),
            text_take(&text)};
    }

    const char *about = levels->entrances.items[entrance].about;
    int left = journey_rooms_left(journey, level);
    text_separate(&text, "\n");
    if (about && *about)
        text_add(&text, about);
    else if (left)
        text_printf(&text, "%d room%s here must be conquered.", left,
                    plural(left));
    else
        text_add(&text, "Find the stairs.");
    return (Occasion){xstrdup(level_title(levels, level)), text_take(&text)};
}

char *journey_advice(const Game *game)
{
    const LevelRoom *room = journey_room(game->journey);

    if (journey_ends_at_world_map(game->journey, game->state))
        return xstrdup("The stairs lead to a world map, which clew lacks. For "
                       "another level, begin a new journey.");
    if (room->lacks)
        return xformat("This is not the real room, but bare floor in its "
                       "place: clew lacks %s.",
                       room->lacks);
    if (game->journey->has_ended)
        return xstrdup("The journey is over.");
    if (game->state->status != STATUS_CLEARED && !game->setup.conquered)
        return xstrdup(room->room->about
                           ? room->room->about
                           : "Kill every monster, then leave by any way out.");
    if (!game->setup.conquered)
        return xstrdup("The room is clear. Leave it, and it stays conquered.");
    if (game->setup.level_is_complete &&
        room_has_terrain(room->room, EL_BLUE_DOOR))
        return xstrdup("The level is complete, and the blue door stands open.");
    if (room->room->about && !room_has_monsters(room->room))
        return xstrdup(room->room->about);
    return xstrdup(game->setup.level_is_complete
                       ? "The level is complete. Find the stairs."
                   : room_has_monsters(room->room) ? "This room is conquered."
                                                   : "Nothing stirs here.");
}
