/* A value is checked by the reader of files, as if it had been typed in one. */
#include "game/edit/design.h"

#include "files/dungeon/dungeon_file.h"
#include "files/room/room_file.h"

static char **dungeon_text(Dungeon *dungeon, const char *key)
{
    return !strcmp(key, "name")     ? &dungeon->name
           : !strcmp(key, "author") ? &dungeon->author
                                    : &dungeon->about;
}

char *design_get(Design design, DesignField field)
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

/* The part of the file that holds the field, with the new value in it. */
static Document *section_with(Design design, DesignField field,
                              const char *value, Diagnostics *diagnostics)
{
    const char *const *keys = design.room                     ? room_keys
                              : field.part == FIELD_OF_HEADER ? dungeon_keys
                              : field.part == FIELD_OF_KEEPER ? keeper_keys
                                                              : task_keys;
    Text text = {0};

    text_add(&text, "[room]\n");
    for (; *keys; keys++) {
        char *typed =
            !strcmp(*keys, field.key)
                ? xstrdup(value)
                : design_get(design,
                             (DesignField){field.part, field.index, *keys});
        if (typed && typed[skip_blanks(typed, 0)])
            text_printf(&text, "%s = %s\n", *keys, typed);
        free(typed);
    }
    Document *document = document_parse(text.chars, text.length, diagnostics);
    text_free(&text);
    return document;
}

static void set_room_header(Room *room, const Document *document,
                            Diagnostics *diagnostics)
{
    Room *trial = room_clone(room);
    char **texts[] = {&trial->name, &trial->author, &trial->about};

    for (int i = 0; i < COUNT_OF(texts); i++)
        string_replace(texts[i], NULL);
    trial->needs.count = trial->solution.count = 0;
    trial->rule = RULE_CLASSIC;
    trial->goal = GOAL_AS_DRAWN;
    trial->facing = DIR_E;
    room_header_read(document, trial, true, diagnostics);
    if (!diagnostics->count) {
        Room old = *room;
        *room = *trial;
        *trial = old;
    }
    room_free(trial);
}

static void set_in_dungeon(Dungeon *dungeon, DesignField field,
                           const Document *document, Diagnostics *diagnostics)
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
            keeper_read_key(&keeper, line, diagnostics);
        else
            order_read_key(&order, &dungeon->map, line, diagnostics);
    }
    if ((order.kind == TASK_SIMULATE || order.kind == TASK_ROUTE) &&
        order.to.x < 0)
        diagnostics_error(diagnostics, WHOLE_FILE, "a %s task needs a 'to'",
                          task_words[order.kind]);
    if (!diagnostics->count && field.part == FIELD_OF_KEEPER)
        dungeon->keepers[field.index] = keeper;
    else if (!diagnostics->count)
        dungeon->orders.items[field.index].order = order;
}

char *design_set(Design design, DesignField field, const char *value)
{
    Diagnostics diagnostics = {0};
    Document *document = section_with(design, field, value, &diagnostics);

    if (document && design.room)
        set_room_header(design.room, document, &diagnostics);
    else if (document)
        set_in_dungeon(design.dungeon, field, document, &diagnostics);
    char *objection =
        diagnostics.count ? xstrdup(diagnostics.items[0].message) : NULL;
    document_free(document);
    diagnostics_free(&diagnostics);
    return objection;
}
