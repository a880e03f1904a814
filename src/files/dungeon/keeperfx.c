/* A KeeperFX map is several files with one base name: .slb has a number for
 * each slab, .own an owner for each ninth of one, and .lof and .lif the size
 * and name. */
#include "files/dungeon/keeperfx.h"

#include "base/disk.h"
#include "files/ini/document.h"

#include <ctype.h>
#include <strings.h>

enum { USUAL_SIDE = 85, MOST_BYTES = 8 << 20, LAST_NUMBER = 60 };

typedef enum { PART_SLB, PART_OWN, PART_LOF, PART_LIF, PART_COUNT } Part;

static const char *const extensions[PART_COUNT] = {".slb", ".own", ".lof",
                                                   ".lif"};

static SlabKind kind_of(int number)
{
    /* By KeeperFX's number, in the symbols of a dungeon file. */
    static const char symbols[LAST_NUMBER + 2] =
        "#$..wwwww._f!~Ewrwrwrwrwrwhwrwrwrwrwrwrwrwdddddddd_b*r_dd_dd$";
    SlabKind kind = 0;

    while (number <= LAST_NUMBER &&
           !memchr(slab_kinds[kind].symbols, symbols[number],
                   sizeof slab_kinds->symbols))
        kind++;
    return kind;
}

/* The value of a key in a .lof, or NULL. */
static const char *lof_value(const Text *lof, const char *key)
{
    for (const char *line = lof ? text_string(lof) : ""; *line;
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

static void check_part(const Text *bytes, Part part, int needed, Square size,
                       Diagnostics *faults)
{
    if (!strncmp(text_string(bytes), "RNC", 3))
        diagnostics_error(faults, WHOLE_FILE,
                          "the %s is compressed (RNC); unpack it first",
                          extensions[part]);
    else if (bytes->length < (size_t)needed)
        diagnostics_error(
            faults, WHOLE_FILE,
            "the %s is too short: %d by %d slabs take %d bytes, and it has %zu",
            extensions[part], size.x, size.y, needed, bytes->length);
}

Dungeon *keeperfx_read(const Text *slb, const Text *own, const Text *lof,
                       Diagnostics *faults)
{
    Square size;

    if (!read_size(lof, &size, faults))
        return NULL;
    int own_row = 3 * size.x + 1;
    check_part(slb, PART_SLB, 2 * size.x * size.y, size, faults);
    if (own)
        check_part(own, PART_OWN, own_row * (3 * size.y + 1), size, faults);
    if (lof)
        check_part(lof, PART_LOF, 0, size, faults);
    if (diagnostics_errors(faults))
        return NULL;

    if (slb->length >= 2 * (size_t)size.x * (size.y + 1))
        diagnostics_warn(
            faults, WHOLE_FILE,
            "the .slb has %zu slabs, more than %d by %d, so the map may be "
            "sheared: give its size in a .lof beside it, as 'MAPSIZE = W H'",
            slb->length / 2, size.x, size.y);
    Dungeon *dungeon = dungeon_new(size.x, size.y);
    const char *name = lof_value(lof, "NAME_TEXT");
    EACH_SQUARE (at, size.x, size.y) {
        const unsigned char *number =
            (const unsigned char *)slb->chars +
            (ptrdiff_t)2 * map_index(&dungeon->map, at);
        int owner =
            own ? (unsigned char)
                      own->chars[(3 * at.y + 2) * own_row + 3 * at.x + 2]
                : OWNER_NEUTRAL;
        *map_slab(&dungeon->map, at) =
            slab_new(kind_of(number[0] + 256 * number[1]),
                     owner < OWNER_COUNT ? owner : OWNER_NEUTRAL);
    }
    dungeon->name = name ? name_at(name, "\r\n") : NULL;
    return dungeon;
}

bool path_is_keeperfx(const char *path)
{
    for (Part part = 0; part < PART_COUNT; part++)
        if (string_has_suffix(path, extensions[part]))
            return true;
    return false;
}

/* The path of a part, in whichever case it has, or NULL. Of several, the one
 * whose base name is in the same case is the map's. */
static char *find_part(const char *path, const char *stem, Part part)
{
    char *folder = path_folder(path);
    char *wanted = xformat("%s%s", stem, extensions[part]);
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
    free(folder);
    return found;
}

Dungeon *keeperfx_load(const char *path, Diagnostics *faults)
{
    Text parts[PART_COUNT] = {{0}};
    const Text *found[PART_COUNT] = {NULL};
    Dungeon *dungeon = NULL;
    char *stem = path_stem(path);

    for (Part part = 0; part < PART_COUNT; part++) {
        char *name = string_has_suffix(path, extensions[part])
                         ? xstrdup(path)
                         : find_part(path, stem, part);
        if (name && disk_read(name, MOST_BYTES, &parts[part], faults))
            found[part] = &parts[part];
        else if (!name && part == PART_SLB)
            diagnostics_error(faults, WHOLE_FILE,
                              "there is no .slb beside this file");
        free(name);
    }
    if (found[PART_SLB] && !diagnostics_errors(faults))
        dungeon = keeperfx_read(found[PART_SLB], found[PART_OWN],
                                found[PART_LOF], faults);
    if (dungeon && !dungeon->name)
        dungeon->name = lif_name(&parts[PART_LIF], stem);
    if (dungeon && !dungeon->name)
        dungeon->name = xstrdup(stem);
    free(stem);
    for (Part part = 0; part < PART_COUNT; part++)
        text_free(&parts[part]);
    return dungeon;
}
