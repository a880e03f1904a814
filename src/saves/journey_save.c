/* Each known room is a section. The visits are one line, with a word for each:
 * ROOM/X,Y/FACING/WAY/RULE/MOVES. ROOM counts the sections from 0, WAY is
 * "edge" or "entrance", and MOVES were played since the arrival before. */
#include "saves/journey_save.h"

#include "files/ini/value.h"

static const char *const ways[] = {"edge", "entrance", NULL};

void known_rooms_free(KnownRooms *rooms)
{
    LIST_EACH (KnownRoom, room, *rooms) {
        free(room->level);
        free(room->name);
    }
    LIST_FREE(*rooms);
}

static KnownRoom read_room(const Document *document, const Section *section,
                           Diagnostics *faults)
{
    KnownRoom room = {
        save_read_string(document_entry_in(document, section, "level")),
        save_read_string(document_entry_in(document, section, "name")),
        save_read_number(document_entry_in(document, section, "fingerprint"),
                         faults),
        save_read_count(document_entry_in(document, section, "visited"),
                        faults),
        save_read_count(document_entry_in(document, section, "conquered"),
                        faults),
        save_read_count(document_entry_in(document, section, "deaths"),
                        faults)};

    if (!room.level || !room.name)
        save_is_damaged(faults);
    return room;
}

/* Sets `first`. False unless some moves lie between one arrival and the next.
 */
static bool add_arrival(JourneySave *save, SavedVisit arrival,
                        const char *moves)
{
    int count = save->arrivals.count;
    uint64_t since = 0;

    if (!string_to_number(moves, MOST_MOVES, &since) || (count && !since))
        return false;
    arrival.first = (int)since;
    if (count)
        arrival.first += save->arrivals.items[count - 1].first;
    LIST_PUSH(save->arrivals, arrival);
    return arrival.first <= save->history.played;
}

static bool read_visit(JourneySave *save, char *word)
{
    enum { ROOM, START, FACING, WAY, RULE, MOVES, FIELDS };

    const char *fields[FIELDS];
    char *rest = NULL;
    uint64_t room = 0;
    Square start = NOWHERE;

    for (int i = 0; i < FIELDS; i++) {
        fields[i] = strtok_r(i ? NULL : word, "/", &rest);
        if (!fields[i])
            return false;
    }
    Direction facing = direction_parse(fields[FACING]);
    int way = words_find(ways, fields[WAY]);
    int rule = words_find(rule_words, fields[RULE]);
    return string_to_number(fields[ROOM], INT32_MAX, &room) &&
           (int)room < save->rooms.count &&
           square_parse(fields[START], &start) && facing != DIR_NONE &&
           way >= 0 && rule >= 0 &&
           add_arrival(
               save,
               (SavedVisit){(int)room, start, facing, way == 1, (Rule)rule, 0},
               fields[MOVES]);
}

static bool read_arrivals(const Document *document, JourneySave *save)
{
    char *typed = document_text(document, "bookmark",
                                save->first_level ? "arrivals" : "visits");
    char *rest = NULL;
    bool is_sound = true;

    if (save->first_level)
        LIST_PUSH(save->arrivals, (SavedVisit){0});
    for (char *word = typed ? strtok_r(typed, " ", &rest) : NULL;
         word && is_sound; word = strtok_r(NULL, " ", &rest))
        is_sound = save->first_level ? add_arrival(save, (SavedVisit){0}, word)
                                     : read_visit(save, word);
    free(typed);
    return is_sound && save->arrivals.count;
}

static void read_journey(const Document *document, void *journey,
                         Diagnostics *faults)
{
    static const char *const keys[] = {
        "hold",  "place", "rule",     "ended",          "visits", "played",
        "moves", "level", "arrivals", "ignore-scripts", NULL};
    JourneySave *save = journey;

    save_check_keys(document, keys, faults);
    save->hold = save_read_string(save_entry(document, "hold"));
    save->place = save_read_string(save_entry(document, "place"));
    save->first_level = save_read_string(save_entry(document, "level"));
    save->rule = (Rule)value_choice(save_entry(document, "rule"), rule_words,
                                    RULE_COUNT, faults);
    save->has_ended = save_read_yes(save_entry(document, "ended"), faults);
    save->ignores_scripts =
        save_read_yes(save_entry(document, "ignore-scripts"), faults);
    save->history = move_log_read(document, faults);
    LIST_EACH (const Section, section, document->sections)
        if (word_equal(section->name, "room"))
            LIST_PUSH(save->rooms, read_room(document, section, faults));
    if (!save->place || !read_arrivals(document, save))
        save_is_damaged(faults);
}

static void write_journey(Text *text, const void *journey)
{
    const JourneySave *save = journey;
    int before = 0;

    assert(!save->first_level);
    text_add(text, "\n[bookmark]\n");
    save_add_string(text, "hold", save->hold);
    save_add_string(text, "place", save->place);
    if (save->rule != RULE_COUNT)
        text_printf(text, "rule = %s\n", rule_words[save->rule]);
    if (save->has_ended)
        text_add(text, "ended = yes\n");
    if (save->ignores_scripts)
        text_add(text, "ignore-scripts = yes\n");
    text_add(text, "visits =");
    LIST_EACH (const SavedVisit, arrival, save->arrivals) {
        text_printf(text, " %d/%d,%d/%s/%s/%s/%d", arrival->room,
                    arrival->start.x, arrival->start.y,
                    direction_word(arrival->facing),
                    arrival->by_entrance ? ways[1] : ways[0],
                    rule_words[arrival->rule], arrival->first - before);
        before = arrival->first;
    }
    text_add(text, "\n");
    move_log_write(text, &save->history);
    LIST_EACH (const KnownRoom, room, save->rooms) {
        text_add(text, "\n[room]\n");
        save_add_string(text, "level", room->level);
        save_add_string(text, "name", room->name);
        text_printf(text, "fingerprint = %llu\nvisited = %d\nconquered = %d\n",
                    (unsigned long long)room->fingerprint, room->visited,
                    room->conquered);
        if (room->deaths)
            text_printf(text, "deaths = %d\n", room->deaths);
    }
}

static void clear_journey(void *journey)
{
    JourneySave *save = journey;

    free(save->hold);
    free(save->place);
    free(save->first_level);
    known_rooms_free(&save->rooms);
    free(save->arrivals.items);
    move_log_free(&save->history);
}

const SaveType journey_type = {.name = "journeys",
                               .version = 2,
                               .size = sizeof(JourneySave),
                               .read = read_journey,
                               .write = write_journey,
                               .clear = clear_journey};
