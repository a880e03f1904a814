/* Reading a dungeon's file, a section at a time. It goes on past an error, with
 * a blank map if need be, so that every fault is told at once. */
#include "files/dungeon/dungeon_file.h"

#include "base/disk.h"
#include "files/dungeon/keeperfx.h"
#include "files/ini/schema.h"

#include <strings.h>

const char *const dungeon_keys[] = {"name", "author", "about", NULL};
const char *const keeper_keys[] = {"gold", "imps", "bridges", "planner", NULL};
const char *const task_keys[] = {"kind",  "keeper",  "from", "to",
                                 "flags", "planner", NULL};

static const SectionSchema schema[] = {
    {.name = "dungeon",
     .keys = (const char *const[]){"name", "author", "about", "base", NULL}},
    {.name = "lesson",
     .keys = (const char *const[]){"point", "steps", "slabs", NULL}},
    {.name = "map"},
    {.name = "patch"},
    {.name = "legend"},
    {.name = "keeper", .keys = keeper_keys, .titled = true},
    {.name = "task", .keys = task_keys, .titled = true},
    {0}};

static void read_legend(DungeonFile *file, Diagnostics *faults)
{
    static const int owners[] = {0, 1, OWNER_NEUTRAL};
    const Line *lines[SYMBOL_COUNT];

    for (SlabKind kind = 0; kind < SLAB_KIND_COUNT; kind++) {
        for (int i = 0; i < COUNT_OF(owners); i++) {
            int symbol = (unsigned char)slab_kinds[kind].symbols[i];
            file->symbols[symbol] = slab_new(kind, owners[i]);
            file->known[symbol] = symbol != 0;
        }
    }
    legend_find_lines(file->document, lines, faults);
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (lines[symbol]) {
            file->symbols[symbol] = slab_read(lines[symbol], faults);
            file->known[symbol] = true;
        }
    }
}

/* The lines of a section run from its heading to the next. */
static const Line *section_end(const Document *document, const Section *section)
{
    bool last =
        section + 1 == document->sections.items + document->sections.count;
    return document->lines.items +
           (last ? document->lines.count : section[1].line - 1);
}

static void read_keeper(const Document *document, const Section *section,
                        Dungeon *dungeon, int *first_lines, Diagnostics *faults)
{
    Position position = document_section_position(document, section);
    KeeperSetup keeper = keeper_usual_setup();
    uint64_t number = OWNER_NEUTRAL;

    for (const Line *line = document->lines.items + section->line;
         line < section_end(document, section); line++)
        keeper_read_key(&keeper, line, faults);
    if (!string_to_number(section->argument, OWNER_COUNT - 1, &number) ||
        number == OWNER_NEUTRAL)
        diagnostics_error(
            faults, position,
            "[keeper N] takes a number from 0 to 8 other than 5, not '%s'",
            excerpt(section->argument).chars);
    else if (first_lines[number])
        diagnostics_error(
            faults, position,
            "[keeper %d] is repeated: it was already given on line %d",
            (int)number, first_lines[number]);
    dungeon->keepers[number] = keeper;
    first_lines[number] = section->line;
}

static void read_task(const Document *document, const Section *section,
                      Dungeon *dungeon, Diagnostics *faults)
{
    Position position = document_section_position(document, section);
    Order order = order_new(TASK_KIND_COUNT, 0);
    int before = faults->count;

    for (const Line *line = document->lines.items + section->line;
         line < section_end(document, section); line++)
        order_read_key(&order, &dungeon->map, line, faults);
    if (order.kind == TASK_KIND_COUNT)
        diagnostics_error(faults, position, "this task has no 'kind'");
    else if ((order.kind == TASK_SIMULATE || order.kind == TASK_ROUTE) &&
             order.to.x < 0 && faults->count == before)
        diagnostics_error(faults, position, "a %s task needs a 'to'",
                          task_words[order.kind]);
    if (dungeon->orders.count == MOST_ORDERS)
        diagnostics_error(faults, position,
                          "there are more tasks than the limit of %d",
                          MOST_ORDERS);
    LIST_PUSH(dungeon->orders, (NamedOrder){xstrdup(section->argument), order});
}

/* NULL if it cannot be had. */
static Dungeon *read_base(DungeonFile *file, const Line *line, const char *path,
                          Diagnostics *faults)
{
    char *typed = value_text(line);
    char *folder = path_folder(path ? path : "");
    const Section *map = document_section(file->document, "map");
    Diagnostics own = {0};

    file->base = *typed == '/' ? xstrdup(typed) : path_join(folder, typed);
    Dungeon *dungeon = path && path_is_keeperfx(typed)
                           ? keeperfx_load(file->base, &own)
                           : NULL;
    if (!dungeon && !own.count)
        diagnostics_error(faults, value_position(line),
                          "base is the path of a KeeperFX map's .slb, not '%s'",
                          excerpt(typed).chars);
    LIST_EACH (const Diagnostic, fault, own) {
        if (fault->path)
            diagnostics_add_in(faults, fault, fault->path);
        else
            diagnostics_add(faults, fault->severity, value_position(line),
                            NOWHERE, "%s: %s", excerpt(typed).chars,
                            fault->message);
    }
    if (map)
        diagnostics_error(faults,
                          document_section_position(file->document, map),
                          "a dungeon has a base or a [map], not both");
    diagnostics_free(&own);
    free(folder);
    free(typed);
    return dungeon;
}

static Dungeon *read_map(DungeonFile *file, Diagnostics *faults)
{
    if (!map_rows_read(file->document, file->known, DUNGEON_MOST_SIDE,
                       &file->map, faults))
        return NULL;
    Dungeon *dungeon = dungeon_new(file->map.width, file->map.height);
    EACH_SQUARE (at, dungeon->map.width, dungeon->map.height)
        *map_slab(&dungeon->map, at) =
            file->symbols[map_rows_symbol(&file->map, at)];
    return dungeon;
}

static void read_patch(const Document *document, Map *map, Diagnostics *faults)
{
    int *first_lines = xcalloc(map_area(map), sizeof *first_lines);

    LIST_EACH (const Line, line, document->lines) {
        Square at = NOWHERE;
        if (line->kind < LINE_ENTRY ||
            !document_line_is_in(document, line, "patch") ||
            diagnostics_overflow(faults))
            continue;
        if (!line->key || !square_parse(line->key, &at)) {
            diagnostics_error(faults, line_position(line, line->start),
                              "a line of [patch] is 'x,y = kind', not '%s'",
                              excerpt(line->text + line->start).chars);
        } else if (!map_contains(map, at)) {
            diagnostics_error(faults, line_position(line, line->start),
                              "%d,%d is off the map, whose last slab is %d,%d",
                              at.x, at.y, map->width - 1, map->height - 1);
        } else if (first_lines[map_index(map, at)]) {
            schema_report_repeat(line, first_lines[map_index(map, at)], faults);
        } else {
            first_lines[map_index(map, at)] = line->number;
            *map_slab(map, at) = slab_read(line, faults);
        }
    }
    free(first_lines);
}

static Lesson read_lesson(const Document *document, Diagnostics *faults)
{
    return (Lesson){document_text(document, "lesson", "point"),
                    value_number(document_entry(document, "lesson", "steps"),
                                 DUNGEON_MOST_SIDE * DUNGEON_MOST_SIDE, 0,
                                 faults),
                    value_number(document_entry(document, "lesson", "slabs"),
                                 DUNGEON_MOST_SIDE, 1, faults)};
}

static Dungeon *build_dungeon(DungeonFile *file, const char *path,
                              Diagnostics *faults)
{
    const Document *document = file->document;
    int first_lines[OWNER_COUNT] = {0};

    schema_check(document, schema, faults);
    read_legend(file, faults);
    const Line *base = document_entry(document, "dungeon", "base");
    Dungeon *dungeon =
        base ? read_base(file, base, path, faults) : read_map(file, faults);
    if (!dungeon)
        dungeon = dungeon_new(DUNGEON_MOST_SIDE, DUNGEON_MOST_SIDE);
    file->unpatched = map_clone(&dungeon->map);
    read_patch(document, &dungeon->map, faults);
    dungeon->lesson = read_lesson(document, faults);
    if (document_entry(document, "dungeon", "name"))
        string_replace(&dungeon->name,
                       document_text(document, "dungeon", "name"));
    dungeon->author = document_text(document, "dungeon", "author");
    dungeon->about = document_text(document, "dungeon", "about");
    LIST_EACH (const Section, section, document->sections) {
        if (!strcasecmp(section->name, "keeper"))
            read_keeper(document, section, dungeon, first_lines, faults);
        else if (!strcasecmp(section->name, "task") &&
                 dungeon->orders.count <= MOST_ORDERS)
            read_task(document, section, dungeon, faults);
    }
    return dungeon;
}

static void refuse(const Document *document, const char *path,
                   Diagnostics *faults)
{
    char *map = path && !string_has_suffix(path, ".ini") && disk_exists(path)
                    ? keeperfx_map_beside(path)
                    : NULL;

    if (map)
        diagnostics_error(
            faults, WHOLE_FILE,
            "this is only a part of a KeeperFX map: name %s instead", map);
    else if (document)
        diagnostics_error(
            faults, WHOLE_FILE,
            "there is no [dungeon] section, so this is not a dungeon%s",
            document_section(document, "room") ? ": 'clew play' opens a room"
                                               : "");
    free(map);
}

DungeonFile *dungeon_file_read(Document *document, const char *path,
                               Diagnostics *faults)
{
    DungeonFile *file = xcalloc(1, sizeof *file);

    file->document = document;
    if (document && document_section(document, "dungeon"))
        file->dungeon = build_dungeon(file, path, faults);
    else
        refuse(document, path, faults);
    if (diagnostics_errors(faults)) {
        dungeon_free(file->dungeon);
        file->dungeon = NULL;
    }
    diagnostics_sort(faults);
    return file;
}

void dungeon_file_free(DungeonFile *file)
{
    if (!file)
        return;
    map_rows_free(&file->map);
    free(file->unpatched.slabs);
    free(file->base);
    dungeon_free(file->dungeon);
    document_free(file->document);
    free(file);
}

Squares dungeon_file_patched(const DungeonFile *file)
{
    Squares slabs = {0};

    LIST_EACH (const Line, line, file->document->lines) {
        Square at = NOWHERE;
        if (line->key && document_line_is_in(file->document, line, "patch") &&
            square_parse(line->key, &at))
            LIST_PUSH(slabs, at);
    }
    return slabs;
}

void dungeon_file_check(const DungeonFile *file, Diagnostics *faults)
{
    const Dungeon *dungeon = file->dungeon;
    const NamedOrder *named = dungeon->orders.items;
    bool has_heart[OWNER_COUNT];

    for (int owner = 0; owner < OWNER_COUNT; owner++)
        has_heart[owner] = map_heart(&dungeon->map, owner).x >= 0;
    LIST_EACH (const Section, section, file->document->sections) {
        uint64_t keeper = OWNER_NEUTRAL;
        if (!strcasecmp(section->name, "task"))
            keeper = (named++)->order.keeper;
        else if (!strcasecmp(section->name, "keeper"))
            string_to_number(section->argument, OWNER_COUNT - 1, &keeper);
        if (keeper != OWNER_NEUTRAL && !has_heart[keeper])
            diagnostics_warn(
                faults, document_section_position(file->document, section),
                "keeper %d has no heart, and so no imps", (int)keeper);
    }
    diagnostics_sort(faults);
}

static Dungeon *dungeon_of(Document *document, const char *path,
                           Diagnostics *faults)
{
    DungeonFile *file = dungeon_file_read(document, path, faults);
    Dungeon *dungeon = file->dungeon;

    file->dungeon = NULL;
    dungeon_file_free(file);
    return dungeon;
}

Dungeon *dungeon_load(const char *path, Diagnostics *faults)
{
    return path_is_keeperfx(path)
               ? keeperfx_load(path, faults)
               : dungeon_of(document_load(path, faults), path, faults);
}

Dungeon *dungeon_parse(const char *text, const char *path, Diagnostics *faults)
{
    return dungeon_of(document_parse(text, strlen(text), faults), path, faults);
}
