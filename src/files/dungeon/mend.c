/* The patch's comments become remarks. The lines are then tried, pasted at the
 * end of the script, since the version that they need may wake commands that
 * the game has been skipping. */
#include "files/dungeon/mend.h"

#include "base/disk.h"
#include "files/dungeon/keeperfx.h"
#include "files/dungeon/script.h"

static const char version_line[] = "LEVEL_VERSION(1)\n";

static void add_remark(Text *lines, const char *comment)
{
    char *words = string_harmless(comment + strspn(comment, ";# \t"));

    if (*words)
        text_printf(lines, "REM %s\n", words);
    free(words);
}

/* Returns whether a script can make such a slab. */
static bool add_slab(Text *lines, Square at, Slab slab)
{
    const char *name = terrain_name(slab.kind);

    if (name)
        text_printf(lines, "CHANGE_SLAB_TYPE(%d,%d,%s)\n", at.x, at.y, name);
    if (name && slab_kinds[slab.kind].ownable)
        text_printf(lines, "CHANGE_SLAB_OWNER(%d,%d,%s)\n", at.x, at.y,
                    script_player(slab.owner));
    return name != NULL;
}

/* A slab with no comment of its own is given one, so that it can be put back.
 */
static void add_patch(Mend *mend, Text *lines, const DungeonFile *file)
{
    size_t last_end = 0; /* of the lines for a slab */

    LIST_EACH (const Line, line, file->document->lines) {
        Square at = NOWHERE;
        if (!document_line_is_in(file->document, line, "patch"))
            continue;
        if (line->kind == LINE_COMMENT)
            add_remark(lines, line->text + line->start);
        if (!line->key || !square_parse(line->key, &at))
            continue;
        Slab slab = *map_slab(&file->dungeon->map, at);
        if (lines->length == last_end && terrain_name(slab.kind))
            text_printf(lines, "REM It was %s.\n",
                        slab_words(*map_slab(&file->unpatched, at)).chars);
        if (add_slab(lines, at, slab))
            mend->slabs++;
        else
            LIST_PUSH(mend->left_out,
                      xformat("%d,%d is left out: a script needs more than a "
                              "slab's type to make a%s %s",
                              at.x, at.y,
                              article_ending(slab_kinds[slab.kind].word),
                              slab_kinds[slab.kind].word));
        last_end = lines->length;
    }
}

/* Puts back what the script's own CHANGE_SLAB commands do once they are woken.
 * The files are left with the lines pasted in. */
static void undo_woken(Mend *mend, Text *lines, const DungeonFile *file,
                       MapFiles *files)
{
    const Map *wanted = &file->dungeon->map;
    Diagnostics faults = {0};
    int woken = 0;

    text_printf(&files->texts[PART_SCRIPT], "\n%s%s", version_line,
                text_string(lines));
    Dungeon *pasted = keeperfx_read(files, &faults);
    EACH_SQUARE (at, wanted->width, wanted->height) {
        Slab slab = pasted ? map_get(&pasted->map, at) : *map_slab(wanted, at);
        if (slab_same(slab, *map_slab(wanted, at)) ||
            slab_same(slab, *map_slab(&file->unpatched, at)))
            continue;
        if (!woken)
            add_remark(lines, "Version 1 wakes CHANGE_SLAB lines above. These "
                              "keep the map as it was.");
        woken++;
        if (!add_slab(lines, at, *map_slab(wanted, at)))
            LIST_PUSH(mend->warnings,
                      xformat("with version 1 the script changes the %s at "
                              "%d,%d, and no line can put that back",
                              slab_kinds[map_slab(wanted, at)->kind].word, at.x,
                              at.y));
    }
    if (woken)
        LIST_PUSH(mend->warnings,
                  xformat("version 1 also wakes the script's own changes to %d "
                          "slab%s; the last lines undo them, unless you leave "
                          "those out",
                          woken, plural(woken)));
    dungeon_free(pasted);
    diagnostics_free(&faults);
}

/* Of whatever would keep lines at its end from counting. */
static void warn_of_script(Mend *mend, const MapFiles *files,
                           const Script *script)
{
    const Text *text = &files->texts[PART_SCRIPT];
    const char *name = path_base(mend->script_path);

    if (!script_can_change_slabs(script))
        LIST_PUSH(mend->warnings,
                  xstrdup("the lines begin with LEVEL_VERSION(1), which slabs "
                          "need and the map lacks; it changes how the game "
                          "reads some older commands"));
    if (!files->paths[PART_SCRIPT])
        LIST_PUSH(mend->warnings,
                  xformat("there is no %s yet; once there is, a keeper has "
                          "bridges only by a ROOM_AVAILABLE line in it",
                          name));
    if (script->open_line)
        LIST_PUSH(mend->warnings,
                  xformat("line %d of %s opens a block or a comment that is "
                          "never closed: close it, or paste the lines above it",
                          script->open_line, name));
    if (text->length && !strchr("\r\n", text->chars[text->length - 1]))
        LIST_PUSH(mend->warnings,
                  xformat("%s does not end with a line break: add one before "
                          "you paste the lines",
                          name));
}

static char *script_path(const MapFiles *files, const char *base)
{
    if (files->paths[PART_SCRIPT])
        return xstrdup(files->paths[PART_SCRIPT]);
    return xformat("%.*s.txt", (int)(strrchr(base, '.') - base), base);
}

Mend mend_new(const DungeonFile *file)
{
    Diagnostics faults = {0};
    MapFiles files = map_files_load(file->base, &faults);
    Script script = map_files_script(&files, &faults);
    Mend mend = {.script_path = script_path(&files, file->base)};
    Text lines = {0};

    add_patch(&mend, &lines, file);
    bool needs_version = mend.slabs && !script_can_change_slabs(&script);
    if (mend.slabs)
        warn_of_script(&mend, &files, &script);
    if (needs_version && files.paths[PART_SCRIPT])
        undo_woken(&mend, &lines, file, &files);
    mend.lines =
        xformat("%s%s", needs_version ? version_line : "", text_string(&lines));
    text_free(&lines);
    script_free(&script);
    map_files_free(&files);
    diagnostics_free(&faults);
    return mend;
}

void mend_free(Mend *mend)
{
    free(mend->lines);
    free(mend->script_path);
    strings_free(&mend->left_out);
    strings_free(&mend->warnings);
}

static bool lies_beside_map(const char *path)
{
    char *map = keeperfx_map_beside(path);
    bool is_found = map != NULL;

    free(map);
    return is_found;
}

bool mend_is_for(const Mend *mend, const char *path)
{
    char *script = path_absolute(mend->script_path);
    char *whole = path_absolute(path);
    bool is_same = !strcmp(script, whole);

    free(script);
    free(whole);
    return is_same;
}

const char *mend_would_replace(const Mend *mend, const char *path)
{
    if (!disk_exists(path))
        return NULL;
    if (mend_is_for(mend, path))
        return "the map's own script";

    /* Either end of a link may be the one that lies beside a map. */
    char *whole = path_absolute(path);
    bool is_script = lies_beside_map(path) || lies_beside_map(whole);
    free(whole);
    return is_script ? "a map's level script" : NULL;
}
