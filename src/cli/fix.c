/* clew survey --fix: a mend, as a dungeon file or as lines for a level script.
 * The second is made from the first, just as export would make it. */
#include "cli/command.h"

#include "base/path.h"
#include "files/dungeon/keeperfx.h"
#include "files/dungeon/mend.h"
#include "files/dungeon/terrain.h"
#include "files/ini/patch.h"
#include "words/commentary.h"

static bool covers_a_heart(const Dungeon *dungeon, const SurveyTerms *terms)
{
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        if (terms->owners & (1U << owner) &&
            map_heart(&dungeon->map, owner).x >= 0)
            return true;
    return !terms->owners;
}

/* With no heart at all there is no route, and the summary says so. */
static void tell_coverage(const char *path, const Dungeon *dungeon)
{
    bool has_heart = false, names_computer = false;

    for (int owner = 0; owner < OWNER_COUNT; owner++) {
        if (owner_is_keeper(owner) && map_heart(&dungeon->map, owner).x >= 0)
            has_heart = true;
        if (dungeon->scenario.is_computer[owner])
            names_computer = true;
    }
    if (has_heart && !dungeon->scenario.is_unread)
        complain("%s: %s, so all are covered", path,
                 names_computer
                     ? "no keeper that its script makes a computer has a heart"
                     : "its script makes no keeper a computer");
}

bool survey_prepare(const char *path, const Dungeon *dungeon,
                    SurveyTerms *terms, Planner *usual)
{
    for (int i = 0; i < dungeon->doubts.count; i++)
        complain("%s: %s", path, dungeon->doubts.items[i]);
    if (!covers_a_heart(dungeon, terms)) {
        complain("%s: the owner given by --keeper has no heart there", path);
        return false;
    }
    if (!terms->owners && dungeon->scenario.has_script &&
        !survey_has_computers(dungeon))
        tell_coverage(path, dungeon);
    if (!terms->planners.count && !dungeon->scenario.is_keeperfx) {
        *usual = planner_usual(&wallhug_planner);
        terms->planners = (Planners){usual, 1, 0};
    }
    return true;
}

static DungeonFile *read_text(const char *text, const char *path)
{
    Diagnostics faults = {0};
    DungeonFile *file = dungeon_file_read(
        document_parse(text, strlen(text), &faults), path, &faults);

    diagnostics_free(&faults);
    return file;
}

/* A KeeperFX map stands as a file that patches none of it. */
static DungeonFile *open_file(const char *path)
{
    if (!path_is_keeperfx(path))
        return open_dungeon_file(path);

    Dungeon *dungeon = open_dungeon(path);
    char *folder = path_folder(path);
    /* The map's other files lie beside its name, even if that is a link. */
    char *whole_folder = path_absolute(folder);
    char *whole = path_join(whole_folder, path_base(path));
    char *text = dungeon_write_patch(whole);
    DungeonFile *file = dungeon ? read_text(text, path) : NULL;

    if (file && !file->dungeon) {
        complain("%s cannot be named as a dungeon file's base", path);
        dungeon_file_free(file);
        file = NULL;
    }
    free(text);
    free(whole);
    free(whole_folder);
    free(folder);
    dungeon_free(dungeon);
    return file;
}

PRINTF_LIKE(2) static void add_line(Patch *patch, const char *format, ...)
{
    Text line = {0};

    TEXT_ADD_ARGUMENTS(&line, format);
    patch_add(patch, "patch", line.chars);
    text_free(&line);
}

static char *add_remedies(const DungeonFile *file, const Remedies *remedies)
{
    Patch *patch = patch_new(file->document);

    for (int i = 0; i < remedies->count; i++) {
        const SlabChange *change = &remedies->items[i].change;
        for (int slab = 0; slab < change->count; slab++) {
            char *words =
                remedy_words(&file->dungeon->map, &remedies->items[i], slab);
            add_line(patch, "; %s", words);
            add_line(patch, "%d,%d = %s", change->slabs[slab].x,
                     change->slabs[slab].y, slab_kinds[change->kind].word);
            free(words);
        }
    }
    return patch_finish(patch);
}

static void tell_failures(const Map *map, const Remedies *remedies,
                          int arrivals)
{
    const SlabChange *beyond = &remedies->beyond.change;
    int more = remedies->beyond.impact.arrivals;

    complain("this makes %d of %d failing route%s arrive%s", arrivals,
             remedies->failures, plural(remedies->failures),
             arrivals
                 ? "; those then count in the survey's average, which may rise"
                 : "");
    if (arrivals < remedies->failures)
        complain("--fix changes only rock, earth and liquid, three slabs at "
                 "most, so %s",
                 arrivals ? "a fix of the mended map may find more"
                          : "another change may still mend the map");
    if (beyond->count)
        complain("by hand, %s in place of the %s at %d,%d makes %d%s arrive: "
                 "CHANGE_SLAB_TYPE(%d,%d,%s)",
                 slab_kinds[beyond->kind].word,
                 slab_kinds[map_slab(map, beyond->slabs[0])->kind].word,
                 beyond->slabs[0].x, beyond->slabs[0].y, more,
                 arrivals ? " more" : "", beyond->slabs[0].x,
                 beyond->slabs[0].y, terrain_name(beyond->kind));
}

static void sum_up(const Map *map, const Remedies *remedies)
{
    int arrivals = 0;
    int saving = 0;

    for (int i = 0; i < remedies->count; i++) {
        arrivals += remedies->items[i].impact.arrivals;
        saving += remedies->items[i].impact.saving;
    }
    if (remedies->failures)
        tell_failures(map, remedies, arrivals);
    if (saving > 0)
        complain("this %s %s, of the %s that the routes cost in all",
                 remedies->failures && !arrivals
                     ? "mends no failure, and can be left out: it only saves"
                     : "saves",
                 numeral(saving).chars, numeral(remedies->cost).chars);
    if (remedies->dearer)
        complain("it makes %d route%s dearer, at worst from %s to %s; a tenth "
                 "more is allowed",
                 remedies->dearer, plural(remedies->dearer),
                 numeral(remedies->dearest_before).chars,
                 numeral(remedies->dearest_after).chars);
    if (!remedies->count)
        complain("no rock, earth or liquid was found whose change mends a "
                 "failure, or saves 2%% of the "
                 "cost, and harms no route");
}

static ExitStatus print_script(const char *text, const char *path)
{
    DungeonFile *file = read_text(text, path);

    if (!file->dungeon) {
        complain("%s can no longer be read", path);
        dungeon_file_free(file);
        return EXIT_BAD_INPUT;
    }
    Mend mend = mend_new(file);
    fputs(mend.lines, stdout);
    fflush(stdout);
    ExitStatus status = report_mend(&mend, stderr);
    if (mend.slabs)
        complain("to use the lines, paste them at the very end of %s, below "
                 "any ENDIF",
                 mend.script_path);
    mend_free(&mend);
    dungeon_file_free(file);
    return status;
}

static ExitStatus fix(const Call *call, const DungeonFile *file,
                      const SurveyTerms *terms)
{
    Squares spared = dungeon_file_patched(file);
    Remedies remedies = remedies_find(file->dungeon, terms, spared);
    char *text = add_remedies(file, &remedies);
    const char *warning = scenario_warning(&file->dungeon->scenario);
    ExitStatus status = EXIT_DONE;

    sum_up(&file->dungeon->map, &remedies);
    if (call->options[OPT_SCRIPT])
        status = print_script(text, call->operands[0]);
    else
        fputs(text, stdout);
    fflush(stdout);
    if (warning)
        complain("warning: %s: %s", call->operands[0], warning);
    free(text);
    free(spared.items);
    return status;
}

ExitStatus print_fix(Call *call, SurveyTerms terms)
{
    const char *path = call->operands[0];
    DungeonFile *file = open_file(path);
    ExitStatus status = EXIT_BAD_INPUT;
    Planner usual;

    if (file && call->options[OPT_SCRIPT] && !file->base)
        complain("--script needs a KeeperFX map or a file with a base, and %s "
                 "is neither",
                 path);
    else if (file && survey_prepare(path, file->dungeon, &terms, &usual))
        status = fix(call, file, &terms);
    dungeon_file_free(file);
    return status;
}
