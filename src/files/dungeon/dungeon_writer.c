/* Writing a dungeon's file: whole, as a patch, or by changing only what
 * differs. */
#include "files/dungeon/dungeon_file.h"

#include "base/disk.h"
#include "files/ini/patch.h"

#include <stdio.h>
#include <strings.h>

char *keeper_value(const KeeperSetup *keeper, const char *key)
{
    KeeperSetup usual = keeper_usual_setup();

    if (!strcmp(key, "gold"))
        return keeper->gold == usual.gold ? NULL : xformat("%d", keeper->gold);
    if (!strcmp(key, "imps"))
        return keeper->imps == usual.imps ? NULL : xformat("%d", keeper->imps);
    if (!strcmp(key, "bridges"))
        return keeper->bridges ? NULL : xstrdup("no");
    PlannerWords words = planner_words(&keeper->planner);
    return keeper->names_planner ||
                   strcmp(words.chars, planner_words(&usual.planner).chars) != 0
               ? xstrdup(words.chars)
               : NULL;
}

char *order_value(const Order *order, const char *key)
{
    Square at = !strcmp(key, "from") ? order->from : order->to;

    if (!strcmp(key, "kind"))
        return xstrdup(task_words[order->kind]);
    if (!strcmp(key, "keeper"))
        return order->keeper ? xformat("%d", order->keeper) : NULL;
    if (!strcmp(key, "flags"))
        return order->flags == FLAGS_USUAL ? NULL
                                           : xstrdup(flags_words(order->flags));
    if (!strcmp(key, "planner"))
        return order->planner.type
                   ? xstrdup(planner_words(&order->planner).chars)
                   : NULL;
    return at.x < 0 ? NULL : xformat("%d,%d", at.x, at.y);
}

/* Takes both values. */
static void put_if_changed(Patch *patch, const char *section, const char *key,
                           ValueStyle style, char *before, char *value)
{
    if (!string_equal(before, value))
        patch_put(patch, section, key, style, value);
    free(before);
    free(value);
}

static void write_header(Patch *patch, const Dungeon *old,
                         const Dungeon *dungeon)
{
    const char *before[] = {old->name, old->author, old->about};
    const char *after[] = {dungeon->name, dungeon->author, dungeon->about};

    for (int i = 0; i < COUNT_OF(before); i++)
        put_if_changed(patch, "dungeon", dungeon_keys[i], VALUE_TEXT,
                       text_as_value(before[i]), text_as_value(after[i]));
}

Excerpt slab_words(Slab slab)
{
    Excerpt words = excerpt(slab_kinds[slab.kind].word);

    if (slab.owner != OWNER_NEUTRAL)
        snprintf(words.chars, sizeof words.chars, "%s owner %d",
                 slab_kinds[slab.kind].word, slab.owner);
    return words;
}

static int symbol_for(Patch *patch, DungeonFile *legend, Slab slab)
{
    static const char spare[] =
        "123456789acegijklmnopqstuvxyzACGIJKLMNOPQSTUVXYZ0&()+,-/<>@]^{|}'`\\";

    for (int symbol = '!'; symbol < SYMBOL_COUNT; symbol++)
        if (legend->known[symbol] && slab_same(legend->symbols[symbol], slab))
            return symbol;
    const char *symbol = spare;
    while (symbol[1] && legend->known[(int)*symbol])
        symbol++;
    char *line = xformat("%c = %s", *symbol, slab_words(slab).chars);
    patch_add(patch, "legend", line);
    free(line);
    legend->known[(int)*symbol] = true;
    legend->symbols[(int)*symbol] = slab;
    return *symbol;
}

static bool slabs_alike(const void *old, Square before, const void *map,
                        Square after)
{
    return slab_same(*map_slab(old, before), *map_slab(map, after));
}

static void write_map(Patch *patch, const DungeonFile *file, const Map *old,
                      const Map *map)
{
    Square origin =
        patch_find_origin(old, (Square){old->width, old->height}, map,
                          (Square){map->width, map->height}, slabs_alike);
    DungeonFile legend = *file;
    char *symbols = xmalloc(map_area(map));

    EACH_SQUARE (at, map->width, map->height) {
        Square was = {at.x - origin.x, at.y - origin.y};
        bool same = map_contains(old, was) && slabs_alike(old, was, map, at);
        symbols[map_index(map, at)] =
            (char)(same ? map_rows_symbol(&file->map, was)
                        : symbol_for(patch, &legend, *map_slab(map, at)));
    }
    patch_draw(patch, &file->map, symbols, map->width, map->height, origin);
    free(symbols);
}

static void add_patch_lines(Patch *patch, const Map *under, const Map *map)
{
    EACH_SQUARE (at, map->width, map->height) {
        if (slabs_alike(under, at, map, at))
            continue;
        char *line = xformat("%d,%d = %s", at.x, at.y,
                             slab_words(*map_slab(map, at)).chars);
        patch_add(patch, "patch", line);
        free(line);
    }
}

/* A slab that has a line keeps it while it differs from what lies under it. The
 * other changes get lines over a base, and else go into the [map]. */
static void write_slabs(Patch *patch, const DungeonFile *file, const Map *map)
{
    const Map *under = &file->unpatched;
    bool is_resized =
        under->width != map->width || under->height != map->height;
    Map drawn = map_clone(map);

    LIST_EACH (const Line, line, file->document->lines) {
        Square at = NOWHERE;
        if (!line->key || !document_line_is_in(file->document, line, "patch") ||
            !square_parse(line->key, &at))
            continue;
        bool is_changed =
            is_resized || !slabs_alike(&file->dungeon->map, at, map, at);
        if (is_changed && (is_resized || slabs_alike(under, at, map, at)))
            patch_drop(patch, line);
        else if (is_changed)
            patch_set_value(patch, line, VALUE_WORDS,
                            slab_words(*map_slab(map, at)).chars);
        if (!is_resized)
            *map_slab(&drawn, at) = *map_slab(under, at);
    }
    if (!file->base) {
        write_map(patch, file, under, &drawn);
    } else if (is_resized) {
        patch_put(patch, "dungeon", "base", VALUE_TEXT, NULL);
        write_map(patch, file, &(Map){0}, &drawn);
    } else {
        add_patch_lines(patch, under, &drawn);
    }
    free(drawn.slabs);
}

static void write_keepers(Patch *patch, const Dungeon *old,
                          const Dungeon *dungeon)
{
    for (int number = 0; number < OWNER_COUNT; number++) {
        char *section = xformat("keeper %d", number);
        for (const char *const *key = keeper_keys; *key; key++)
            put_if_changed(patch, section, *key, VALUE_WORDS,
                           keeper_value(&old->keepers[number], *key),
                           keeper_value(&dungeon->keepers[number], *key));
        free(section);
    }
}

/* Tasks are matched by name while they stay in order. The rest of the old ones
 * are dropped, and the rest of the new ones go at the end. */
static void write_tasks(Patch *patch, const DungeonFile *file,
                        const Dungeon *old, const Dungeon *dungeon)
{
    const NamedOrder *before = old->orders.items;
    int next = 0;

    LIST_EACH (const Section, section, file->document->sections) {
        if (strcasecmp(section->name, "task") != 0)
            continue;
        if (next < dungeon->orders.count &&
            string_equal(before->name, dungeon->orders.items[next].name)) {
            for (const char *const *key = task_keys; *key; key++) {
                char *was = order_value(&before->order, *key);
                char *value =
                    order_value(&dungeon->orders.items[next].order, *key);
                if (!string_equal(was, value))
                    patch_put_in(patch, section, *key, VALUE_WORDS, value);
                free(was);
                free(value);
            }
            next++;
        } else {
            patch_drop_section(patch, section);
        }
        before++;
    }
    for (; next < dungeon->orders.count; next++) {
        char *section = xformat("task %s", dungeon->orders.items[next].name);
        patch_add_section(patch, section);
        for (const char *const *key = task_keys; *key; key++)
            put_if_changed(
                patch, section, *key, VALUE_WORDS, NULL,
                order_value(&dungeon->orders.items[next].order, *key));
        free(section);
    }
}

char *dungeon_rewrite(const DungeonFile *file, const Dungeon *dungeon)
{
    Patch *patch = patch_new(file->document);
    Dungeon *blank = dungeon_new(0, 0);
    const Dungeon *old = file->dungeon ? file->dungeon : blank;

    write_header(patch, old, dungeon);
    if (file->dungeon)
        write_slabs(patch, file, &dungeon->map);
    else
        write_map(patch, file, &old->map, &dungeon->map);
    write_keepers(patch, old, dungeon);
    write_tasks(patch, file, old, dungeon);
    dungeon_free(blank);
    return patch_finish(patch);
}

char *dungeon_write(const Dungeon *dungeon)
{
    static const char empty[] = "[dungeon]\n\n[map]\n";
    Diagnostics faults = {0};
    DungeonFile *file = dungeon_file_read(
        document_parse(empty, sizeof empty - 1, &faults), NULL, &faults);
    char *text = dungeon_rewrite(file, dungeon);

    dungeon_file_free(file);
    diagnostics_free(&faults);
    return text;
}

char *dungeon_write_patch(const char *base)
{
    Text text = {0};

    text_add(&text, "[dungeon]\n");
    text_add_entry(&text, "base", base);
    text_add(&text, "\n[patch]\n");
    return text_take(&text);
}

char *dungeon_rebase(const DungeonFile *file)
{
    Patch *patch = patch_new(file->document);

    if (file->base) {
        char *whole = path_absolute(file->base);
        char *value = text_as_value(whole);
        patch_put(patch, "dungeon", "base", VALUE_TEXT, value);
        free(value);
        free(whole);
    }
    return patch_finish(patch);
}
