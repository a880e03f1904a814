/* Opens a path on whichever screen suits it. */
#include "ui/screens.h"

#include "base/disk.h"
#include "config/paths.h"
#include "files/dungeon/dungeon_file.h"
#include "play/hold_saves.h"

static void open_undercroft(App *app)
{
    free(campaign_open(app, (PlayChoices){.campaign = CAMPAIGN_OF_LEVELS}));
}

char *hold_play(App *app, Hold *hold, PlayChoices choices)
{
    int setting = app->settings.choices[SETTING_RULE];

    if (choices.rule_choice == RULE_UNCHOSEN && setting != RULE_OF_THE_ROOM) {
        choices.rule_choice = RULE_PREFERRED;
        choices.rule = (Rule)(setting - 1);
    }
    if (!hold->levels || choices.campaign == CAMPAIGN_OF_ROOMS)
        return rooms_screen_open(app, hold, choices,
                                 choices.campaign ? open_undercroft : NULL);
    journey_screen_open(app, hold, choices);
    return NULL;
}

static char *open_rooms(App *app, const char *path, PlayChoices choices)
{
    Diagnostics faults = {0};
    Hold *hold =
        hold_open_with(path, hold_saves_scripts(app->saves, path), &faults);
    char *refusal = hold ? hold_play(app, hold, choices)
                         : diagnostics_first_error(&faults, path);

    diagnostics_free(&faults);
    return refusal;
}

char *campaign_open(App *app, PlayChoices choices)
{
    char *folder = paths_shipped("rooms");

    assert(choices.campaign);
    char *refusal = open_rooms(app, folder, choices);
    free(folder);
    return refusal;
}

char *open_any(App *app, const char *path)
{
    if (!path_is_dungeon(path))
        return open_rooms(app, path, (PlayChoices){0});

    Diagnostics faults = {0};
    Dungeon *dungeon = dungeon_load(path, &faults);
    char *refusal =
        dungeon ? NULL : diagnostics_first_error(&faults, path_base(path));
    if (dungeon)
        watch_open(app, dungeon, path, NO_DIG_CHOICES, edit_scene);
    if (dungeon && faults.count)
        watch_warn(app, faults.items[0].message);
    diagnostics_free(&faults);
    return refusal;
}
