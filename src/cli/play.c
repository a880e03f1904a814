/* clew play: opening a room, a folder, a hold or a campaign. */
#include "cli/command.h"

#include "config/paths.h"
#include "play/hold_saves.h"

/* A game that was started with --ignore-scripts resumes with it. */
static Scripts choose_scripts(const Call *call, const char *path)
{
    if (call->options[OPT_IGNORE_SCRIPTS] || !path_is_drod_hold(path))
        return call_scripts(call);

    char *folder = paths_data("");
    Saves *saves = saves_open(folder);
    Scripts scripts = hold_saves_scripts(saves, path);
    saves_close(saves);
    free(folder);
    return scripts;
}

/* A single room's faults are all listed, as 'check' would list them. */
static Hold *open_sound_hold(Call *call, const char *path, PlayChoices *choices)
{
    bool faulty = false;
    Hold *hold = open_hold(path, choose_scripts(call, path), &faulty);

    if (hold && !hold->from_drod && hold->rooms.count &&
        !strcmp(hold->rooms.items[0].path, path)) {
        Room *room = open_room(path);
        if (!room)
            faulty = true;
        if (room && call->options[OPT_START]) {
            Setup setup = call_setup(call, room);
            choices->has_start = true;
            choices->start = setup.start;
            choices->facing = setup.facing;
        }
        room_free(room);
    }
    if (!faulty)
        return hold;
    hold_free(hold);
    return NULL;
}

static ExitStatus run(Call *call)
{
    const char *path = call->operand_count ? call->operands[0] : NULL;
    PlayChoices choices = {
        .campaign = path                       ? NO_CAMPAIGN
                    : call->options[OPT_LEVEL] ? CAMPAIGN_OF_LEVELS
                                               : CAMPAIGN_OF_ROOMS,
        .rule_choice = call->options[OPT_RULE] ? RULE_FORCED : RULE_UNCHOSEN,
        .rule = (Rule)call_choice(call, OPT_RULE, rule_words, RULE_CLASSIC)};
    char *shipped =
        choices.campaign == CAMPAIGN_OF_LEVELS ? paths_shipped("rooms") : NULL;
    if (shipped)
        path = shipped;
    Hold *hold =
        path && !call->misused ? open_sound_hold(call, path, &choices) : NULL;
    if (call->options[OPT_START] && !choices.has_start && (hold || !path))
        call_misuse(call, "--start is for one room file");
    if (hold && hold->levels && call->options[OPT_LEVEL])
        choices.level = call_level(call, hold->levels) + 1;
    else if (call->options[OPT_LEVEL] && (hold || !path))
        call_misuse(call, "--level is for a folder or a hold that has levels");
    App *app = call->misused || (path && !hold) ? NULL : open_app();

    free(shipped);
    if (!app) {
        hold_free(hold);
        return EXIT_BAD_INPUT;
    }

    return run_app(app, hold ? hold_play(app, hold, choices)
                             : campaign_open(app, choices));
}

const Command play_command = {
    "play",
    "[ROOM|FOLDER|HOLD]",
    "Play a room, a folder or a DROD hold; the campaign by default.",
    0,
    1,
    {{OPT_RULE, "RULE", "classic or direct, instead of each room's own"},
     {OPT_START, "X,Y[,DIR]",
      "try the room with Beethro there; nothing is saved"},
     {OPT_LEVEL, "N", "begin a new journey at this level"},
     IGNORE_SCRIPTS_USE},
    run};
