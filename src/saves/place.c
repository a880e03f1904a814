/* Version 2 adds the fingerprint, the cursor and the branches. */
#include "saves/place.h"

#include "files/ini/value.h"

static void read_place(const Document *document, void *save,
                       Diagnostics *faults)
{
    static const char *const keys[] = {
        "hold",  "room",   "fingerprint", "rule",           "forced",
        "start", "played", "moves",       "ignore-scripts", NULL};
    Place *place = save;

    save_check_keys(document, keys, faults);
    place->hold = save_read_string(save_entry(document, "hold"));
    place->room = save_read_string(save_entry(document, "room"));
    place->fingerprint =
        save_read_number(save_entry(document, "fingerprint"), faults);
    place->rule = (Rule)value_choice(save_entry(document, "rule"), rule_words,
                                     RULE_CLASSIC, faults);
    place->is_rule_forced =
        save_read_yes(save_entry(document, "forced"), faults);
    place->ignores_scripts =
        save_read_yes(save_entry(document, "ignore-scripts"), faults);
    place->start = save_read_square(save_entry(document, "start"), faults);
    place->history = move_log_read(document, faults);
    if (!place->room)
        save_is_damaged(faults);
}

static void write_place(Text *text, const void *save)
{
    const Place *place = save;

    text_add(text, "\n[bookmark]\n");
    save_add_string(text, "hold", place->hold);
    save_add_string(text, "room", place->room);
    text_printf(text, "fingerprint = %llu\nrule = %s\n",
                (unsigned long long)place->fingerprint,
                rule_words[place->rule]);
    if (place->is_rule_forced)
        text_add(text, "forced = yes\n");
    if (place->ignores_scripts)
        text_add(text, "ignore-scripts = yes\n");
    if (place->start.x >= 0)
        text_printf(text, "start = %d,%d\n", place->start.x, place->start.y);
    move_log_write(text, &place->history);
}

static void clear_place(void *save)
{
    Place *place = save;

    free(place->hold);
    free(place->room);
    move_log_free(&place->history);
}

const SaveType place_type = {.name = "places",
                             .version = 2,
                             .size = sizeof(Place),
                             .read = read_place,
                             .write = write_place,
                             .clear = clear_place};

void places_migrate(Saves *saves)
{
    SaveType bookmark_type = place_type;
    Place place;

    bookmark_type.name = "bookmark";
    if (!saves_load(saves, &bookmark_type, NULL, &place))
        return;
    Excerpt key = save_key_of_hold(place.hold);
    SaveTime time = saves_time(saves, &bookmark_type, NULL);
    /* If it could not be removed before, the player has gone on from it. */
    if (saves_time(saves, &place_type, key.chars) > time ||
        saves_store_as_of(saves, &place_type, key.chars, &place, time))
        saves_remove(saves, &bookmark_type, NULL);
    save_clear(&place_type, &place);
}
