/* A value is checked by the reader of files, as if it had been typed in one. */
#include "edit/design.h"

#include "files/dungeon/dungeon_file.h"
#include "files/room/room_file.h"

static char **dungeon_text(Dungeon *dungeon, const char *key)
{
    if (!strcmp(key, "name"))
        return &dungeon->name;
    if (!strcmp(key, "author"))
        return &dungeon->author;
    return &dungeon->about;
}

/* As in the file. */
static char *value_of(Design design, DesignField field)
{
    if (design.room)
        return room_header_value(design.room, field.key);
    if (field.part == FIELD_OF_HEADER)
        return text_as_value(*dungeon_text(design.dungeon, field.key));
    if (field.part == FIELD_OF_KEEPER)
        return keeper_value(&design.dungeon->keepers[field.index], field.key);
    return order_value(&design.dungeon->orders.items[field.index].order,
                       field.key);
}

static bool is_text(DesignField field)
{
    return field.part == FIELD_OF_HEADER && room_key_is_text(field.key);
}

char *design_get(Design design, DesignField field)
{
    char *value = value_of(design, field);

    /* A text that begins with a quote of its own has been given another. */
    if (value && *value == '"' && is_text(field))
        string_replace(&value, xstrndup(value + 1, strlen(value) - 2));
    return value;
}

const char *const *design_keys_beside(Design design, DesignField field)
{
    if (design.room)
        return room_keys;
    if (field.part == FIELD_OF_HEADER)
        return dungeon_keys;
    return field.part == FIELD_OF_KEEPER ? keeper_keys : task_keys;
}

/* The part of the file that holds the field, with the new value in it. */
static Document *section_with(Design design, DesignField field,
                              const char *value, Diagnostics *faults)
{
    const char *const *keys = design_keys_beside(design, field);
    Text text = {0};

    text_add(&text, "[room]\n");
    for (; *keys; keys++) {
        char *typed = !strcmp(*keys, field.key)
                          ? xstrdup(value)
                          : value_of(design, (DesignField){field.part,
                                                           field.index, *keys});
        if (typed && typed[skip_blanks(typed, 0)])
            text_printf(&text, "%s = %s\n", *keys, typed);
        free(typed);
    }
    Document *document = document_parse(text.chars, text.length, faults);
    text_free(&text);
    return document;
}

static void set_room_header(Room *room, const Document *document,
                            Diagnostics *faults)
{
    Room *trial = room_clone(room);
    char **texts[] = {&trial->name, &trial->author, &trial->about};

    for (int i = 0; i < COUNT_OF(texts); i++)
        string_replace(texts[i], NULL);
    trial->needs.count = trial->solution.count = 0;

    trial->facing = DIR_E;
    room_header_read(document, trial, true, faults);
    if (!faults->count) {
        Room old = *room;
        *room = *trial;
        *trial = old;
    }
    room_free(trial);
}

static void set_in_dungeon(Dungeon *dungeon, DesignField field,
                           const Document *document, Diagnostics *faults)
{
    KeeperSetup keeper = keeper_usual_setup();
    Order order = order_new(TASK_GOLD, 0);

    if (field.part == FIELD_OF_HEADER) {
        string_replace(dungeon_text(dungeon, field.key),
                       document_text(document, "room", field.key));
        return;
    }
    LIST_EACH (const Line, line, document->lines) {
        if (field.part == FIELD_OF_KEEPER)
            keeper_read_key(&keeper, line, faults);
        else
            order_read_key(&order, &dungeon->map, line, faults);
    }
    if ((order.kind == TASK_SIMULATE || order.kind == TASK_ROUTE) &&
        order.to.x < 0)
        diagnostics_error(faults, WHOLE_FILE, "a %s task needs a 'to'",
                          task_words[order.kind]);
    if (!faults->count && field.part == FIELD_OF_KEEPER)
        dungeon->keepers[field.index] = keeper;
    else if (!faults->count)
        dungeon->orders.items[field.index].order = order;
}

char *design_set(Design design, DesignField field, const char *value)
{
    Diagnostics faults = {0};
    char *text = text_unescape(value, strlen(value)),
         *quoted = text_as_value(text);
    Document *document =
        section_with(design, field, is_text(field) ? quoted : value, &faults);

    free(text);
    free(quoted);

    if (document && design.room)
        set_room_header(design.room, document, &faults);
    else if (document)
        set_in_dungeon(design.dungeon, field, document, &faults);
    char *objection = faults.count ? xstrdup(faults.items[0].message) : NULL;
    document_free(document);
    diagnostics_free(&faults);
    return objection;
}
