/* The raids that release 1.1 stored open whole. Between them they have every
 * tool, relic and keeper, purchases, threads and both stairs. raids.tsv and the
 * .routes files are what that release made of them. */
#include "support.h"

#include "files/raid/raid_file.h"
#include "raid/fixed.h"

#include <stdio.h>

#define RAIDS SOURCE_FOLDER "/tests/released/1.1/raids/"

SUITE(raid_released);

static Raid open_raid(const char *name)
{
    char *path = xformat(RAIDS "%s.ini", name);
    Diagnostics faults = {0};
    Document *document = document_load(path, &faults);
    Raid raid;

    cr_assert(raid_file_read(document, &raid, &faults) == RAID_READ_SOUND,
              "%s: %s", name, describe_diagnostics(&faults));
    document_free(document);
    diagnostics_free(&faults);
    free(path);
    return raid;
}

/* As a row of raids.tsv. */
static char *describe(const char *name, const Raid *raid)
{
    const Purse *purse = &raid->purse;
    Text row = {0};

    text_printf(&row, "%s\t%d\t%d\t%d\t", name, raid->order.depth, purse->gold,
                purse->thread);
    for (RaidTool tool = 0; tool < TOOL_KINDS; tool++)
        text_printf(&row, "%d", purse->tools[tool]);
    text_printf(&row, "\t%u\t%d", purse->relics,
                raid->phase == RAID_FLOOR ? raid_stay(raid)->log.moves.count
                                          : -1);
    return text_take(&row);
}

/* A line a floor, with the keeper's route once the tools have been used. */
static char *describe_routes(const Raid *raid)
{
    Text lines = {0};

    LIST_EACH (const Descent, descent, raid->descents) {
        Advances route = fixed_route(&descent->stay.floor);
        text_printf(&lines, "%d:", descent->stay.floor.depth);
        LIST_EACH (const Advance, advance, route)
            text_printf(&lines, " %d,%d@%d", advance->at.x, advance->at.y,
                        advance->turn);
        text_add(&lines, "\n");
        free(route.items);
    }
    return text_take(&lines);
}

/* As this release saves it, and then opens that. */
static void save_again(Raid *raid)
{
    char *text = raid_file_text(raid, "2027-01-02");
    Diagnostics faults = {0};
    Document *document = document_parse(text, strlen(text), &faults);

    raid_free(raid);
    assert_int(raid_file_read(document, raid, &faults), RAID_READ_SOUND);
    document_free(document);
    diagnostics_free(&faults);
    free(text);
}

static void assert_opens_as(const char *row, bool is_saved_again)
{
    char *name = xstrndup(row, strcspn(row, "\t"));
    char *path = xformat(RAIDS "%s.routes", name);
    Raid raid = open_raid(name);

    if (is_saved_again)
        save_again(&raid);
    char *purse = describe(name, &raid);
    char *routes = describe_routes(&raid);
    char *released_routes = read_whole(path);

    cr_expect_str_eq(purse, row);
    cr_expect_str_eq(routes, released_routes, "the routes of %s differ", name);
    free(released_routes);
    free(routes);
    free(purse);
    raid_free(&raid);
    free(path);
    free(name);
}

Test(raid_released, each_has_the_purse_and_the_routes_that_it_had)
{
    char *table = read_whole(RAIDS "raids.tsv"), *rest = NULL;
    int count = 0;

    strtok_r(table, "\n", &rest);
    for (const char *row; (row = strtok_r(NULL, "\n", &rest)); count++) {
        assert_opens_as(row, false);
        assert_opens_as(row, true);
    }
    assert_int(count, 7);
    free(table);
}
