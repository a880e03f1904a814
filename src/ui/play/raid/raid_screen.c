/* The bells are worked out again for each square that a tool is tried on, so
 * that the marks move with it. */
#include "ui/play/raid/raid_screen.h"

const RaidFloor *raid_screen_floor(const RaidScreen *screen)
{
    return raid_screen_has_trial(screen) ? &screen->trial.floor
                                         : &raid_screen_stay(screen)->floor;
}

const Outlook *raid_screen_outlook(const RaidScreen *screen)
{
    return raid_screen_has_trial(screen) ? &screen->trial.outlook
                                         : &screen->raider->outlook;
}

const BellMap *raid_screen_bell_map(const RaidScreen *screen)
{
    const Outlook *outlook = raid_screen_outlook(screen);

    return outlook->count
               ? &outlook->bells[screen->bells_ahead % outlook->count]
               : NULL;
}

void raid_screen_end_trial(RaidScreen *screen)
{
    outlook_free(&screen->trial.outlook);
    raid_floor_free(&screen->trial.floor);
}

void raid_screen_try(RaidScreen *screen, ToolUse use)
{
    const Stay *stay = raid_screen_stay(screen);
    ToolTrial *trial = &screen->trial;

    raid_screen_end_trial(screen);
    trial->use = use;
    trial->floor = raid_floor_clone(&stay->floor);
    trial->refusal = stay_try(stay, use, &trial->floor);
    trial->outlook = outlook_new(&trial->floor, stay_board(stay), stay->state);
    if (trial->refusal)
        message_set(&screen->play.view.message, INK_WARNING, "%s",
                    trial->refusal);
    else
        message_set(&screen->play.view.message, INK_TITLE,
                    "%s The board shows what would come of it.",
                    wares[use.tool].note);
}

void raid_screen_say(RaidScreen *screen, Phrase phrase)
{
    message_set(&screen->play.view.message, phrase.ink, "%s", phrase.text);
    free(phrase.text);
}

void raid_screen_show(RaidScreen *screen)
{
    play_show(&screen->play);
    raid_screen_end_trial(screen);
    screen->bells_ahead = 0;
    if (screen->raider->session.game)
        screen->told = (RaidTold){raid_screen_stay(screen)->haul,
                                  raid_screen_stay(screen)->floor.rung};
}
