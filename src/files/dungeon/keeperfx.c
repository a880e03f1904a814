/* A KeeperFX map is several files with one base name: .slb has a number for
 * each slab, .own an owner for each ninth of one, and .lof and .lif the size
 * and name. The .terrain.cfg may define more numbers, and the level script in
 * the .txt has the last word. */
#include "files/dungeon/keeperfx.h"

#include "base/disk.h"
#include "files/dungeon/doubts.h"
#include "files/dungeon/script.h"
#include "files/ini/document.h"

#include <ctype.h>
#include <strings.h>

enum { USUAL_SIDE = 85, GAMES_MOST_SIDE = 170, MOST_BYTES = 8 << 20 };

static const char *const extensions[PART_COUNT] = {
    ".slb", ".own", ".lof", ".lif", ".txt", ".terrain.cfg"};

/* The value of a key in a .lof, or NULL. */
static const char *lof_value(const Text *lof, const char *key)
{
    for (const char *line = text_string(lof); *line;
         line += strcspn(line, "\r\n")) {
        line += strspn(line, " \t\r\n\xef\xbb\xbf");
        if (!strncasecmp(line, key, strlen(key)) &&
            strchr(" \t=", line[strlen(key)]))
            return line + strlen(key) + strspn(line + strlen(key), " \t=");
    }
    return NULL;
}

/* NULL if there is none, or it is an index into a table of KeeperFX's. */
static char *name_at(const char *name, const char *ends)
{
    int length = trim_blanks(name, (int)strcspn(name, ends));

    return length && *name != '#' ? xstrndup(name, length) : NULL;
}

/* A .lif may name several levels, and the map's own name ends in its number. */
static char *lif_name(const Text *lif, const char *stem)
{
    const char *digits = stem + strlen(stem);
    const char *name = NULL;
    int entries = 0;

    while (digits > stem && isdigit((unsigned char)digits[-1]))
        digits--;
    for (const char *line = text_string(lif); *line;
         line += strcspn(line, "\r\n")) {
        char *end = NULL;
        line += strspn(line, " \t\r\n\xef\xbb\xbf");
        if (!isdigit((unsigned char)*line))
            continue;
        long level = strtol(line, &end, 10);
        name = end + strspn(end, " \t,");
        if (*digits && level == strtol(digits, NULL, 10))
            return name_at(name, ";\r\n");
        entries++;
    }
    return entries == 1 ? name_at(name, ";\r\n") : NULL;
}

static bool read_size(const Text *lof, Square *size, Diagnostics *faults)
{
    const char *value = lof_value(lof, "MAPSIZE");
    char *end = NULL;

    *size = (Square){USUAL_SIDE, USUAL_SIDE};
    if (!value || strchr("\r\n", *value))
        return true;
    long width = strtol(value, &end, 10);
    end += strspn(end, " \t,xX");
    long height = isdigit((unsigned char)*end) ? strtol(end, NULL, 10) : 0;
    if (width < 1 || height < 1)
        diagnostics_error(faults, WHOLE_FILE,
                          "MAPSIZE in the .lof is not a width and a height");
    else if (width > DUNGEON_MOST_SIDE || height > DUNGEON_MOST_SIDE)
        diagnostics_error(
            faults, WHOLE_FILE,
            "the map is %ld by %ld slabs, and the limit is %d a side", width,
            height, DUNGEON_MOST_SIDE);
    else
        *size = (Square){(int)width, (int)height};
    return !diagnostics_errors(faults);
}

static void check_part(const MapFiles *files, MapPart part, int needed,
                       Square size, Diagnostics *faults)
{
    const Text *bytes = &files->texts[part];

    if (!strncmp(text_string(bytes), "RNC", 3))
        diagnostics_error(faults, WHOLE_FILE,
                          "the %s is compressed (RNC); unpack it first",
                          extensions[part]);
    else if (bytes->length < (size_t)needed)
        diagnostics_error(faults, WHOLE_FILE,
                          "the %s is too short: %d by %d slabs take %d bytes, "
                          "and it has %zu; %s",
                          extensions[part], size.x, size.y, needed,
                          bytes->length,
                          lof_value(&files->texts[PART_LOF], "MAPSIZE")
                              ? "that size is from the .lof"
                              : "give any other size in a .lof beside it, as "
                                "'MAPSIZE = W H'");
}

static void check_parts(const MapFiles *files, Square size, Diagnostics *faults)
{
    const Text *slb = &files->texts[PART_SLB];

    check_part(files, PART_SLB, 2 * size.x * size.y, size, faults);
    if (files->paths[PART_OWN])
        check_part(files, PART_OWN, (3 * size.x + 1) * (3 * size.y + 1), size,
                   faults);
    check_part(files, PART_LOF, 0, size, faults);
    if (diagnostics_errors(faults))
        return;
    if (slb->length >= 2 * (size_t)size.x * (size.y + 1))
        diagnostics_warn(
            faults, WHOLE_FILE,
            "the .slb has %zu slabs, more than %d by %d, so the map may be "
            "sheared: give its size in a .lof beside it, as 'MAPSIZE = W H'",
            slb->length / 2, size.x, size.y);
    if (int_max(size.x, size.y) > GAMES_MOST_SIDE)
        diagnostics_warn(faults, WHOLE_FILE,
                         "the map is %d by %d slabs, and the game cannot load "
                         "one of over %d a side",
                         size.x, size.y, GAMES_MOST_SIDE);
}

static int owner_at(const MapFiles *files, const Map *map, Square at)
{
    int place = (3 * at.y + 2) * (3 * map->width + 1) + 3 * at.x + 2;
    int owner = files->paths[PART_OWN]
                    ? (unsigned char)files->texts[PART_OWN].chars[place]
                    : OWNER_NEUTRAL;

    return owner < OWNER_COUNT ? owner : OWNER_NEUTRAL;
}

static void read_slabs(const MapFiles *files, NumberedMap *numbered,
                       Diagnostics *faults)
{
    Map *map = &numbered->dungeon->map;
    const unsigned char *bytes =
        (const unsigned char *)files->texts[PART_SLB].chars;
    bool *is_told = xcalloc(UINT16_MAX + 1, sizeof *is_told);

    EACH_SQUARE (at, map->width, map->height) {
        int number = bytes[0] + 256 * bytes[1];
        bytes += 2;
        numbered->numbers[map_index(map, at)] = (uint16_t)number;
        *map_slab(map, at) =
            terrain_slab(numbered->terrain, number, owner_at(files, map, at));
        if (!terrain_defines(numbered->terrain, number) && !is_told[number])
            diagnostics_warn(faults, WHOLE_FILE,
                             "no .terrain.cfg beside the map defines slab "
                             "number %d, as at %d,%d, so it counts as rock",
                             number, at.x, at.y);
        is_told[number] = true;
    }
    free(is_told);
}

/* No text has a NUL in it, but for padding at its end. */
static bool is_text(const Text *bytes)
{
    for (size_t i = strlen(text_string(bytes)); i < bytes->length; i++)
        if (bytes->chars[i])
            return false;
    return true;
}

static int last_line(const char *text)
{
    int line = 1;

    for (; *text; text++)
        if (*text == '\n')
            line++;
    return line;
}

/* The game's text files are in no one encoding, and only their ASCII counts. */
static Text plain_text(const MapFiles *files, MapPart part, Diagnostics *faults)
{
    const Text *bytes = &files->texts[part];
    const char *chars = text_string(bytes);
    Text plain = {0};

    if (!is_text(bytes))
        diagnostics_warn(
            faults, ((Position){last_line(chars), 1}),
            "this is not plain text (is it UTF-16?), and clew cannot "
            "read it: save it as UTF-8 or ANSI");
    for (size_t i = 0; i < bytes->length; i++) {
        unsigned char byte = (unsigned char)chars[i];
        bool is_plain =
            (byte >= ' ' && byte < 127) || byte == '\r' || byte == '\n';
        text_add_char(&plain, (char)(is_plain ? byte : ' '));
    }
    return plain;
}

static Terrain *read_terrain(const MapFiles *files, Diagnostics *faults)
{
    Diagnostics own = {0};
    Text cfg = plain_text(files, PART_TERRAIN, &own);
    Terrain *terrain = terrain_read(&cfg, &own);

    diagnostics_adopt(faults, &own, files->paths[PART_TERRAIN]);
    text_free(&cfg);
    return terrain;
}

Script map_files_script(const MapFiles *files, Diagnostics *faults)
{
    Text text = plain_text(files, PART_SCRIPT, faults);
    Script script = script_parse(text_string(&text));

    text_free(&text);
    return script;
}

static void run_script(const MapFiles *files, NumberedMap *map,
                       Diagnostics *faults)
{
    Diagnostics own = {0};
    Script script = map_files_script(files, &own);

    script_run(&script, map, &own);
    doubt_script(&script, path_base(files->paths[PART_SCRIPT]),
                 &map->dungeon->doubts);
    diagnostics_adopt(faults, &own, files->paths[PART_SCRIPT]);
    script_free(&script);
}

Dungeon *keeperfx_read(const MapFiles *files, Diagnostics *faults)
{
    const Text *lof = &files->texts[PART_LOF];
    Square size;

    if (!read_size(lof, &size, faults))
        return NULL;
    check_parts(files, size, faults);
    if (diagnostics_errors(faults))
        return NULL;

    Terrain *terrain = read_terrain(files, faults);
    NumberedMap map = {dungeon_new(size.x, size.y), terrain,
                       xcalloc((size_t)size.x * size.y, sizeof(uint16_t))};
    const char *name = lof_value(lof, "NAME_TEXT");
    map.dungeon->name = name ? name_at(name, "\r\n") : NULL;
    map.dungeon->scenario.is_keeperfx = true;
    map.dungeon->scenario.is_unread =
        files->has_unread_script || !is_text(&files->texts[PART_SCRIPT]);
    read_slabs(files, &map, faults);
    if (files->paths[PART_SCRIPT])
        run_script(files, &map, faults);
    free(map.numbers);
    terrain_free(terrain);
    return map.dungeon;
}

bool path_is_keeperfx(const char *path)
{
    for (MapPart part = 0; part < PART_SCRIPT; part++)
        if (string_has_suffix(path, extensions[part]))
            return true;
    return false;
}

/* The path of a part, in whichever case it has, or NULL. Of several, the one
 * whose base name is in the same case is the map's. */
static char *find_part(const char *path, const char *extension)
{
    char *stem = path_stem(path);
    char *folder = path_folder(path);
    char *wanted = xformat("%s%s", stem, extension);
    char *found = path_join(folder, wanted);
    Strings names = {0};

    if (!disk_exists(found)) {
        string_replace(&found, NULL);
        disk_list(folder, &names);
        strings_sort(&names);
    }
    for (int i = 0; i < names.count; i++)
        if (!strcasecmp(names.items[i], wanted) &&
            (!found || !strncmp(names.items[i], stem, strlen(stem))))
            string_replace(&found, path_join(folder, names.items[i]));
    strings_free(&names);
    free(wanted);
    free(stem);
    free(folder);
    return found;
}

char *keeperfx_map_beside(const char *path)
{
    return find_part(path, extensions[PART_SLB]);
}

char *keeperfx_patch_path(const char *path)
{
    return xformat("%.*s-patch.ini", (int)(strrchr(path, '.') - path), path);
}

/* A script or a .terrain.cfg that cannot be read counts as missing. */
static void load_part(MapFiles *files, MapPart part, Diagnostics *faults)
{
    Diagnostics own = {0};

    if (disk_read(files->paths[part], MOST_BYTES, &files->texts[part],
                  part < PART_SCRIPT ? faults : &own))
        return;
    LIST_EACH (Diagnostic, fault, own)
        fault->severity = SEVERITY_WARNING;
    diagnostics_adopt(faults, &own, files->paths[part]);
    if (part == PART_SCRIPT)
        files->has_unread_script = true;
    string_replace(&files->paths[part], NULL);
    text_free(&files->texts[part]);
}

MapFiles map_files_load(const char *path, Diagnostics *faults)
{
    MapFiles files = {0};

    for (MapPart part = 0; part < PART_COUNT; part++) {
        files.paths[part] = string_has_suffix(path, extensions[part])
                                ? xstrdup(path)
                                : find_part(path, extensions[part]);
        if (files.paths[part])
            load_part(&files, part, faults);
        else if (part == PART_SLB)
            diagnostics_error(faults, WHOLE_FILE,
                              "there is no .slb beside this file");
    }
    char *lua = files.paths[PART_SCRIPT] ? NULL : find_part(path, ".lua");
    if (lua) {
        files.has_unread_script = true;
        diagnostics_add(faults, SEVERITY_NOTE, WHOLE_FILE, NOWHERE,
                        "clew does not read a .lua script, so the map counts "
                        "as having none");
    }
    free(lua);
    return files;
}

void map_files_free(MapFiles *files)
{
    for (MapPart part = 0; part < PART_COUNT; part++) {
        free(files->paths[part]);
        text_free(&files->texts[part]);
    }
}

Dungeon *keeperfx_load(const char *path, Diagnostics *faults)
{
    MapFiles files = map_files_load(path, faults);
    Dungeon *dungeon =
        diagnostics_errors(faults) ? NULL : keeperfx_read(&files, faults);
    char *stem = path_stem(path);

    if (dungeon && !dungeon->name)
        dungeon->name = lif_name(&files.texts[PART_LIF], stem);
    if (dungeon && !dungeon->name)
        dungeon->name = xstrdup(stem);
    if (dungeon)
        doubt_folder(files.paths[PART_SLB], &dungeon->doubts);
    free(stem);
    map_files_free(&files);
    return dungeon;
}
