/* The tables of floors and twists. The twists that change the ground are laid
 * by hall.c, stream.c and populate.c. */
#include "raid/recipe.h"

enum { FIRST_BELL = 5, FLOORS_AN_ACT = 4 };

/* What makes staying dearer than leaving with the prize comes late: a goblin
 * among the guards, and a queen in the last barracks, whose brood hatches
 * behind him as he goes for the brain. */
static const struct {
    const char *waves[CHAMBERS];
    Lurkers lurkers;
} depths[RAID_FLOORS] = {{{"r", "r", "rr", "", "r"}, {4, 0, 0, 0}},
                         {{"r", "rr", "r", "rr", "rr"}, {6, 0, 0, 0}},
                         {{"r", "rr", "r", "rr", "gr"}, {6, 0, 0, 0}},
                         {{"r", "rr", "r", "Qr", "gr"}, {6, 0, 0, 0}},
                         {{"r", "rr", "r", "rr", "gr"}, {4, 2, 2, 0}},
                         {{"r", "rr", "r", "Qr", "gr"}, {4, 2, 2, 1}},
                         {{"r", "W", "r", "Qr", "gr"}, {4, 2, 2, 1}},
                         {{"r", "W", "rr", "Qr", "gr"}, {4, 2, 2, 1}},
                         {{"r", "rr", "r", "rQr", "gr"}, {5, 1, 2, 1}},
                         {{"rr", "r", "rr", "Qr", "ggr"}, {5, 1, 2, 1}},
                         {{"r", "W", "rr", "rQr", "ggr"}, {5, 1, 2, 1}},
                         {{"rrr", "rrr", "rrr", "rrrr", "grrr"}, {8, 0, 0, 0}}};

const TwistInfo twist_rows[TWIST_COUNT] = {
    {"twins", "Twins", "Two barracks dig at a bell.",
     "The barracks dig in pairs here: there are fewer bells, and each tunnel "
     "comes with another.",
     2, true, .bells = {5, 5, 15, 15, 25}},
    {"guards", "Guards",
     "The guards dig at bell 1. There are no second stairs.",
     "The guards come at the first bell. Beat them, and the brain "
     "and the stairs lie open early.",
     2, true, .clashes = 1U << TWIST_TWINS, .bells = {[GUARDROOM] = FIRST_BELL},
     .waves = {[GUARDROOM] = "rrr"}, .side = SIDE_NOTHING},
    {"brain", "Brain", "Dig out the brain, and kill it before the big waves.",
     "The brain is buried, and bell 1 can open it. Without it the big waves "
     "lose their way, but fetching it may cost you the loot.",
     2, true, .clashes = 1U << TWIST_GUARDS,
     .waves = {[2] = "rrr", [3] = "rrr"}, .side = SIDE_BRAIN},
    {"nursery", "Nursery", "Queens pay 50, and lay eggs on turn 30.",
     "The first two barracks each hold a queen. Go in after her for 50 gold, "
     "or meet her brood after turn 30.",
     2, true, .clashes = 1U << TWIST_BRAIN, .waves = {[3] = "r"},
     .gains = {"Q", "Q"}},
    {"infested", "Infested", "No piles, but a crushed lurker pays double.",
     "The walls crawl with seep, and hold no gold. Draw them into the path of "
     "a tunnel: each that is crushed pays double.",
     2, true, .lurkers = {.seep = 5}, .lacks_piles = true,
     .doubles_crushes = true},
    {"gate", "Gate", "Strike the orb to open the gate. Crushes pay double.",
     "The marks for the prize are beyond the gate. Seep creep into it while it "
     "is shut: strike the orb then, and each pays double.",
     2, true, .lurkers = {.seep = 3}, .doubles_crushes = true},
    {"ice", "Ice", "Thin ice turns to water behind you.",
     "Every second square is thin ice, which turns to water when you step off "
     "it. The waterskippers will follow your trail.",
     5, true, .lurkers = {.seep = -3, .pools = 1, .skippers = 2, .nests = 2}},
    {"tar", "Tar", "Cut tar on a flat side. What breaks off is alive.",
     "Tar lies over the marks for the prize. Cut it on a flat side, in a quiet "
     "moment, for whatever breaks off comes after you.",
     5, .is_light = true},
    {"serpent", "Serpent", "No sword harms the serpent. Trapped, it pays 50.",
     "The third barracks holds a serpent, which no sword can harm. Lead it "
     "into a dead end, or keep out of its row and column.",
     9, true, .waves = {[2] = "S", [3] = "r", [GUARDROOM] = "rr"}},
    {"stream", "Stream",
     "The stream draws skippers astray. Crushes pay double.",
     "Skippers measure their way to you along the stream, and wait on the "
     "wrong shore until a bridge cuts it. Look to see where.",
     5, true, .clashes = 1U << TWIST_GATE | 1U << TWIST_ICE | 1U << TWIST_TAR,
     .lurkers = {.seep = -1, .skippers = 2}, .doubles_crushes = true}};

static void add_to_wave(char wave[LARGEST_WAVE + 1], const char *more)
{
    size_t length = strlen(wave);

    for (; more && *more && length < LARGEST_WAVE; more++)
        wave[length++] = *more;
    wave[length] = '\0';
}

static void lose_last(char *wave)
{
    if (strlen(wave) > 1)
        wave[strlen(wave) - 1] = '\0';
}

static void add_twist(Recipe *recipe, const TwistInfo *twist)
{
    for (int i = 0; i < CHAMBERS; i++) {
        if (twist->waves[i]) {
            recipe->waves[i][0] = '\0';
            add_to_wave(recipe->waves[i], twist->waves[i]);
        }
        add_to_wave(recipe->waves[i], twist->gains[i]);
        if (twist->bells[i])
            recipe->bells[i] = twist->bells[i];
    }
    recipe->lurkers.seep += twist->lurkers.seep;
    recipe->lurkers.pools += twist->lurkers.pools;
    recipe->lurkers.skippers += twist->lurkers.skippers;
    recipe->lurkers.nests += twist->lurkers.nests;
    if (twist->side != SIDE_STAIRS)
        recipe->side = twist->side;
    if (twist->lacks_piles)
        recipe->has_piles = false;
}

Recipe recipe_for(int depth, Twists twists)
{
    Recipe recipe = {depth, twists, .lurkers = depths[depth - 1].lurkers,
                     .has_piles = true};
    bool is_light = false;

    for (int i = 0; i < CHAMBERS; i++)
        add_to_wave(recipe.waves[i], depths[depth - 1].waves[i]);
    for (; recipe.barracks < MOST_BARRACKS && *recipe.waves[recipe.barracks];
         recipe.barracks++)
        recipe.bells[recipe.barracks] =
            FIRST_BELL + USUAL_GAP * recipe.barracks;
    if (depth == RAID_FLOORS)
        recipe.side = SIDE_NOTHING;
    else
        recipe.bells[GUARDROOM] = recipe.bells[recipe.barracks - 1];
    for (Twist twist = 0; twist < TWIST_COUNT; twist++)
        if (has_twist(twists, twist) && twist_rows[twist].is_light)
            is_light = true;
    if (is_light) {
        lose_last(recipe.waves[recipe.barracks - 1]);
        lose_last(recipe.waves[GUARDROOM]);
    }
    for (Twist twist = 0; twist < TWIST_COUNT; twist++)
        if (has_twist(twists, twist))
            add_twist(&recipe, &twist_rows[twist]);
    return recipe;
}

Twist twist_find(const char *word)
{
    Twist twist = 0;

    while (twist < TWIST_COUNT && !word_equal(twist_rows[twist].word, word))
        twist++;
    return twist;
}

bool twists_suit(Twists twists, int depth)
{
    for (Twist twist = 0; twist < TWIST_COUNT; twist++)
        if (has_twist(twists, twist) &&
            (depth < twist_rows[twist].shallowest || depth == RAID_FLOORS ||
             twists & twist_rows[twist].clashes))
            return false;
    return true;
}

bool twists_double_crushes(Twists twists)
{
    for (Twist twist = 0; twist < TWIST_COUNT; twist++)
        if (has_twist(twists, twist) && twist_rows[twist].doubles_crushes)
            return true;
    return false;
}

Excerpt twists_name(Twists twists, int depth)
{
    Text words = {0};

    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (!has_twist(twists, twist))
            continue;
        text_separate(&words, "+");
        text_add(&words, twist_rows[twist].name);
    }
    Excerpt name = excerpt(twists ? text_string(&words) : act_name(depth));
    text_free(&words);
    return name;
}

const char *act_name(int depth)
{
    static const char *const acts[] = {"The Warrens", "The Cisterns",
                                       "The Halls"};

    return depth >= RAID_FLOORS ? "The Heart"
                                : acts[(depth - 1) / FLOORS_AN_ACT];
}
