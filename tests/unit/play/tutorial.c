/* Each lesson is given once, and follows what the player does. */
#include "driving.h"
#include "files_at_hand.h"

#include "play/room_session.h"
#include "play/tutorial.h"

FOLDER_SUITE(play_tutorial);

static const char seep[] = "[map]|#s#####|#.....#|#@....#|#######";
static const char brain[] = "[map]|@.....#r|.....B##";

static Session *open_room(const char *file, bool is_campaign)
{
    Diagnostics faults = {0};

    put_file("a.ini", file);
    RoomSession *rooms = rooms_open(
        hold_open("a.ini", &faults), saves,
        (PlayChoices){.campaign = is_campaign ? CAMPAIGN_OF_ROOMS : 0});
    cr_assert(!rooms_enter(rooms, 0));
    diagnostics_free(&faults);
    return &rooms->session;
}

/* TOPIC_COUNT if there is none. */
static Topic topic_in(const char *file, bool is_campaign)
{
    Session *session = open_room(file, is_campaign);
    Tutorial tutorial = tutorial_begin(session);

    session_close(session);
    return tutorial.step ? tutorial.topic : TOPIC_COUNT;
}

Test(play_tutorial, a_room_of_the_campaign_teaches_what_is_new_in_it)
{
    assert_int(topic_in(seep, true), TOPIC_SEEP);
    assert_int(topic_in(seep, false), TOPIC_COUNT);
    assert_int(topic_in(brain, true), TOPIC_BRAIN);
    assert_int(topic_in("[map]|@...#r", true), TOPIC_COUNT);
    assert_int(topic_in("[map]|@...#B", true), TOPIC_COUNT);
    assert_int(topic_in("[map]|@...#rBw", true), TOPIC_SKIPPER);
    topic_learn(saves, TOPIC_SKIPPER);
    assert_int(topic_in("[map]|@...#rBw", true), TOPIC_BRAIN);
    assert_int(topic_in("[map]|@...#Bw", true), TOPIC_COUNT);
}

/* What is seen is a letter each for looking, the ghost, and the two maps. */
static void assert_leads_to(Tutorial *tutorial, const Session *session,
                            const char *seen, TutorialStep step)
{
    tutorial_follow(tutorial, session,
                    (Seen){strchr(seen, 'x'), strchr(seen, 'g'),
                           strchr(seen, 'o'), strchr(seen, 'p')});
    cr_assert(tutorial->step == step, "step %d after '%s'", tutorial->step,
              seen);
}

Test(play_tutorial, each_step_waits_for_the_player_and_the_whole_is_given_once)
{
    Session *session = open_room(seep, true);
    Tutorial tutorial = tutorial_begin(session);

    assert_leads_to(&tutorial, session, "o", STEP_LOOK);
    assert_leads_to(&tutorial, session, "x", STEP_WHAT_IF);
    assert_leads_to(&tutorial, session, "", STEP_LOOK);
    assert_leads_to(&tutorial, session, "xg", STEP_LURE_MAP);
    play_keys(session, "6");
    assert_leads_to(&tutorial, session, "xgp", STEP_LURE_MAP);
    assert_leads_to(&tutorial, session, "xgo", STEP_PUT_AWAY);
    cr_assert(!topic_is_learnt(saves, TOPIC_SEEP));
    assert_leads_to(&tutorial, session, "o", STEP_WALK);
    assert_int(tutorial_begin(session).step, STEP_NONE);
    play_keys(session, "6");
    assert_leads_to(&tutorial, session, "o", STEP_NONE);
    session_close(session);
    saves_close(saves);
    saves = saves_open("data");
    cr_assert(topic_is_learnt(saves, TOPIC_SEEP));
    cr_assert(!topic_is_learnt(saves, TOPIC_SKIPPER));
}

Test(play_tutorial, the_brains_goes_on_to_the_pathmap)
{
    Session *session = open_room(brain, true);
    Tutorial tutorial = tutorial_begin(session);

    assert_int(tutorial.monster, EL_ROACH);
    assert_leads_to(&tutorial, session, "xgo", STEP_PATHMAP);
    assert_leads_to(&tutorial, session, "x", STEP_LURE_MAP);
    assert_leads_to(&tutorial, session, "xo", STEP_PATHMAP);
    assert_leads_to(&tutorial, session, "xp", STEP_PUT_AWAY);
    session_close(session);
}

Test(play_tutorial, whoever_clears_the_room_without_it_is_not_asked_again)
{
    Session *session = open_room("[map]|_____|_@.s_|_____", true);
    Tutorial tutorial = tutorial_begin(session);

    assert_leads_to(&tutorial, session, "", STEP_LOOK);
    play_keys(session, "6");
    assert_leads_to(&tutorial, session, "", STEP_NONE);
    cr_assert(topic_is_learnt(saves, TOPIC_SEEP));
    session_close(session);
}
