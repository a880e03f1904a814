/* Plans every bell to every square of the hall, and then picks evenly among the
 * squares of earth that those routes pass neither too seldom nor too often. */
#include "raid/pockets.h"

#include "raid/bells.h"

enum {
    FEWEST_STANDS = 3,
    SHARE = 35, /* of the hall, in hundredths */
    SHARE_OF_THE_HEART = 30,
    USUAL_LOAD = 2,
    FARTHEST_SIDE_POCKET = 4,
    ANY_BELL = -1
};

/* One bell, with Beethro on one square. */
typedef struct {
    uint32_t beside[FLOOR_HEIGHT]; /* the squares by its digs, a bit each */
    int load;                      /* of the pockets that it opens */
} Stand;

typedef struct {
    Site *site;
    int bells, leniency;
    Stand *stands; /* for each bell, one for each square of the hall */
    Bitboard dug;  /* by any of them */
} Survey;

static Stand *stands_of(const Survey *survey, int bell)
{
    return &survey->stands[(size_t)bell * survey->site->hall.count];
}

static bool opens(const Stand *stand, const Pocket *pocket)
{
    EACH_SQUARE (in, pocket->last.x - pocket->first.x + 1,
                 pocket->last.y - pocket->first.y + 1)
        if (stand->beside[pocket->first.y + in.y] >> (pocket->first.x + in.x) &
            1)
            return true;
    return false;
}

static bool breaches_later_room(const Site *site, Bell bell, Square at)
{
    for (int i = 0; i < CHAMBERS; i++)
        if (site->recipe->bells[i] > bell.turn &&
            chamber_distance(&site->chambers[i], at) <= 1)
            return true;
    return false;
}

static bool survey_stand(Survey *survey, const Map *map, Bell bell, int index)
{
    Site *site = survey->site;
    Stand *stand = &stands_of(survey, bell.number)[index];
    Digging digging =
        bell_plan(&site->floor, map, bell, site->hall.items[index]);
    bool is_sound = !digging.has_stand_in;

    memset(stand->beside, 0, sizeof stand->beside);
    LIST_EACH (const Dig, dig, digging.digs) {
        if (breaches_later_room(site, bell, dig->at))
            is_sound = false;
        bitboard_put(&survey->dug, dig->at, true);
        for (int y = dig->at.y - 1; y <= dig->at.y + 1; y++)
            stand->beside[y] |= 7U << (dig->at.x - 1);
    }
    digging_free(&digging);
    return is_sound;
}

static bool survey_routes(Survey *survey)
{
    const Site *site = survey->site;
    Map map = raid_floor_map(&site->floor);
    bool is_sound = true;

    for (int i = 0; i < site->hall.count && is_sound; i++)
        for (int bell = 0; bell < survey->bells && is_sound; bell++)
            is_sound = survey_stand(survey, &map,
                                    bell_numbered(&site->floor, bell), i);
    free(map.slabs);
    return is_sound;
}

static int load_of(const Pocket *pocket)
{
    return pocket->kind == POCKET_STAIRS ? 2 : 1;
}

/* Whether a pocket is one for that bell. Only gold may be opened before it. */
static bool suits(const Survey *survey, const Pocket *pocket, int own_bell)
{
    int squares = survey->site->hall.count, total = 0;
    int share = pocket->kind == POCKET_HEART ? SHARE_OF_THE_HEART : SHARE;
    bool may_be_early =
        pocket->kind == POCKET_GOLD || pocket->kind == POCKET_HEART;
    bool is_opened = false;

    for (int bell = 0; bell < survey->bells; bell++) {
        int count = 0;
        for (int i = 0; i < squares; i++) {
            const Stand *stand = &stands_of(survey, bell)[i];
            if (!opens(stand, pocket))
                continue;
            if (stand->load + load_of(pocket) > USUAL_LOAD + survey->leniency ||
                (bell < own_bell && !may_be_early))
                return false;
            count++;
        }
        if (count >= FEWEST_STANDS &&
            (bell == own_bell || own_bell == ANY_BELL))
            is_opened = true;
        total += count;
    }
    return is_opened && 100 * total <= share * (1 + survey->leniency) * squares;
}

static void add_load(Survey *survey, const Pocket *pocket)
{
    for (int i = 0; i < survey->bells * survey->site->hall.count; i++)
        if (opens(&survey->stands[i], pocket))
            survey->stands[i].load += load_of(pocket);
}

static bool may_hold(const Survey *survey, PocketKind kind, Square at)
{
    const Site *site = survey->site;

    if (!raid_floor_is_earth(&site->floor, at) ||
        site_from_hall(site, at) < 2 || site_is_near(site, at, 1, EL_FLOOR) ||
        site_is_near(site, at, 1, EL_STAIRS))
        return false;
    return kind == POCKET_GOLD || kind == POCKET_PRIZE ||
           (site_from_hall(site, at) <= FARTHEST_SIDE_POCKET &&
            !bitboard_has(&survey->dug, at));
}

static bool bury(Survey *survey, PocketKind kind, int bell)
{
    Site *site = survey->site;
    Squares places = {0};

    EACH_INNER_SQUARE (at)
        if (may_hold(survey, kind, at) &&
            suits(survey, &(Pocket){.kind = kind, .first = at, .last = at},
                  bell))
            LIST_PUSH(places, at);
    Square at = site_take_any(site, &places);
    free(places.items);
    if (at.x < 0)
        return false;
    site_tile(site, at)->terrain = kind == POCKET_STAIRS ? EL_STAIRS : EL_FLOOR;
    if (kind == POCKET_STAIRS)
        site->floor.stairs[1] = at;
    add_load(survey, raid_floor_add_pocket(&site->floor, kind, at));
    return true;
}

static bool bury_heart(Survey *survey)
{
    Site *site = survey->site;
    const Chamber *guardroom = &site->chambers[GUARDROOM];
    Pocket *heart = raid_floor_add_pocket(&site->floor, POCKET_HEART,
                                          guardroom->squares[4]);

    raid_floor_wall_in_heart(&site->floor);
    if (!suits(survey, heart, survey->bells - 1))
        return false;
    add_load(survey, heart);
    return true;
}

static int bell_of_barracks(const Site *site, int barracks)
{
    int bell = 0;

    while (bell_numbered(&site->floor, bell).turn <
           site->recipe->bells[barracks])
        bell++;
    return bell;
}

static bool is_worth_a_walk(const Survey *survey, int bell)
{
    int count = 0;

    for (int i = 0; i < survey->site->hall.count; i++)
        if (stands_of(survey, bell)[i].load)
            count++;
    return count >= FEWEST_STANDS;
}

static bool bury_all(Survey *survey, int side_barracks)
{
    const Site *site = survey->site;
    const Recipe *recipe = site->recipe;

    if (recipe->side == SIDE_STAIRS &&
        !bury(survey, POCKET_STAIRS, bell_of_barracks(site, side_barracks)))
        return false;
    if (recipe->side == SIDE_BRAIN && !bury(survey, POCKET_BRAIN, 0))
        return false;
    if (recipe->depth == RAID_FLOORS
            ? !bury_heart(survey)
            : !bury(survey, POCKET_PRIZE,
                    bell_of_barracks(site, recipe->barracks - 1)))
        return false;
    for (int i = 0; recipe->has_piles && i < recipe->barracks; i++) {
        int bell = bell_of_barracks(site, i);
        bool may_share = recipe->depth > 1;
        if (!bury(survey, POCKET_GOLD, bell) &&
            !(may_share && is_worth_a_walk(survey, bell) &&
              bury(survey, POCKET_GOLD, ANY_BELL)))
            return false;
    }
    return true;
}

Burial pockets_bury(Site *site, int side_barracks, int leniency)
{
    Survey survey = {site, bell_count(&site->floor), leniency, NULL, {{0}}};
    Burial burial = BURIAL_BAD_ROUTES;

    survey.stands =
        xcalloc((size_t)survey.bells * site->hall.count, sizeof(Stand));
    if (survey_routes(&survey))
        burial =
            bury_all(&survey, side_barracks) ? BURIAL_DONE : BURIAL_NO_PLACE;
    /* A pocket is open ground to the keeper, which may have bent a route. */
    if (burial == BURIAL_DONE && !survey_routes(&survey))
        burial = BURIAL_BAD_ROUTES;
    free(survey.stands);
    return burial;
}
