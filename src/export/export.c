/* The steps of an export, in their order. */
#include "export/export.h"

#include "base/disk.h"
#include "export/exporter.h"
#include "files/hold/hold_file.h"

/* A single room lends the hold its name and its author. DROD tells holds apart
 * by name, so a nameless one takes its file's. */
static void name_hold(Exporter *exporter)
{
    const Hold *hold = exporter->hold;
    Diagnostics faults = {0};
    Room *room = hold->rooms.count == 1 && !disk_is_folder(hold->path)
                     ? hold_load_room(hold, 0, &faults)
                     : NULL;
    const char *name =
        room && !hold->from_drod && room->name ? room->name : hold->name;
    const char *author = room && !hold->author ? room->author : hold->author;
    char *whole = path_absolute(hold->path);
    char *stem = path_stem(whole);

    if (!name || !*name)
        name = *stem ? stem : whole;
    if (!author || !*author)
        author = "Anonymous";
    exporter->out.name = exporter_keep(exporter, xstrdup(name));
    exporter->out.author = exporter_keep(exporter, xstrdup(author));
    exporter->out.about = hold->about;
    free(stem);
    free(whole);
    room_free(room);
    diagnostics_free(&faults);
}

static void warn_of_outer_hold(Exporter *exporter)
{
    const char *path = exporter->hold->path;
    char *outer = hold_folder_around(path);

    if (outer)
        exporter_warn(exporter,
                      "%s: lies inside a hold, and goes out as loose rooms; "
                      "for its levels and chapters, export %s",
                      path, outer);
    free(outer);
}

static void assemble(Exporter *exporter)
{
    const Levels *levels = exporter->hold->levels;

    name_hold(exporter);
    warn_of_outer_hold(exporter);
    if (levels) {
        exporter->layout = layout_new(levels);
        exporter->placed = xcalloc(levels->rooms.count, sizeof(int));
        exporter->walks = xcalloc(levels->levels.count, sizeof(Walk));
        exporter_add_levels(exporter);
    }
    exporter_add_chapters(exporter);
    if (levels) {
        exporter_join_levels(exporter);
        exporter_find_walks(exporter);
        for (int level = 0; level < levels->levels.count; level++)
            exporter_lay_doorways(exporter, level);
    }
    exporter_chain_chapters(exporter);
    exporter_add_demos(exporter);
}

static void exporter_free(Exporter *exporter)
{
    const Levels *levels = exporter->hold->levels;

    for (int level = 0; levels && level < levels->levels.count; level++)
        walk_free(&exporter->walks[level]);
    LIST_EACH (Source, source, exporter->sources)
        room_free(source->room);
    drod_hold_free(&exporter->out);
    strings_free(&exporter->texts);
    layout_free(&exporter->layout);
    free(exporter->sources.items);
    free(exporter->placed);
    free(exporter->walks);
}

Export export_hold(const Hold *hold, long long now, const atomic_bool *cancel)
{
    Export export = {0};
    Hold sorted = *hold; /* which shares all but its list of rooms */
    Exporter exporter = {.hold = &sorted, .cancel = cancel, .export = &export};

    LIST_UNSHARE(sorted.rooms);
    hold_sort_naturally(&sorted);
    assemble(&exporter);
    export.rooms = exporter.out.rooms.count;
    export.demos = exporter.out.demos.count;
    if (export.rooms)
        export.bytes = drod_write(&exporter.out, now);
    if (hold->levels)
        exporter_try_levels(&exporter);
    exporter_free(&exporter);
    free(sorted.rooms.items);
    return export;
}

char *export_write(const Export *export, const char *path)
{
    if (!disk_write_bytes(path, export->bytes.chars, export->bytes.length,
                          SURVIVES_POWER_CUT))
        return NULL;
    return xformat("Wrote %d room%s and %d demo%s to %s.", export->rooms,
                   plural(export->rooms), export->demos, plural(export->demos),
                   path);
}

void export_free(Export *export)
{
    text_free(&export->bytes);
    strings_free(&export->left_out);
    strings_free(&export->unfinished);
    strings_free(&export->warnings);
    strings_free(&export->notes);
}
