#include "words/occasions.h"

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
static void add_figures(Text *text, const Journey *journey, int first,
                        int count, int moves)
{
    int conquered = 0, rooms = 0, secrets = 0, found = 0;

    for (int i = first; i < first + count; i++) {
        const LevelRoom *room = &journey->levels->rooms.items[i];
        rooms += !room->lacks;
        conquered += journey->rooms[i].conquered != 0;
        secrets += room->standing == ROOM_SECRET;
        found += room->standing == ROOM_SECRET && journey->rooms[i].visited;
    }
    text_printf(text, "%d of %d room%s conquered, in %d move%s", conquered,
                rooms, plural(rooms), moves, plural(moves));
    if (secrets)
        text_printf(text, ", and %d of %d secret%s found", found, secrets,
                    plural(secrets));
    text_add(text, ".");
}

static void add_blanks(Text *text, const Journey *journey, int level)
{
    char *blanks = journey_blanks_crossed(journey, level);

    if (blanks)
        text_printf(text, " But you crossed %s.", blanks);
    free(blanks);
}

/* Of the level that stairs have just led out of. */
static void add_blanks_behind(Text *text, const Journey *journey)
{
    const Visit *before = journey_visit(journey) - 1;
    int level = journey->levels->rooms.items[before->room].level;
    char *blanks = level == journey_room(journey)->level
                       ? NULL
                       : journey_blanks_crossed(journey, level);

    if (blanks)
        text_printf(text, "In %s you crossed %s.",
                    level_title(journey->levels, level), blanks);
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
    add_figures(&text, journey, 0, journey->levels->rooms.count, game->played);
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
    if (completed >= 0) {
        if (entrance >= 0)
            text_printf(&text,
                        "%s is complete: ", level_title(levels, completed));
        add_figures(&text, journey, levels->levels.items[completed].first,
                    levels->levels.items[completed].count,
                    game->played - journey_level_arrival(journey, completed));
        add_blanks(&text, journey, completed);
    } else if (entrance >= 0 && journey->visits.count > 1) {
        add_blanks_behind(&text, journey);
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
