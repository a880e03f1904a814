/* The first floor teaches: whenever there is no news, it says what to do next.
 */
#include "words/raid_news.h"

#include "words/explain.h"
#include "words/narrate.h"

enum { MONSTER_RANGE = 3, LURKER_RANGE = 2 };

char *pockets_in_words(const RaidFloor *floor, PocketSet set)
{
    static const char *const names[POCKET_KINDS] = {
        "gold", "the prize", "stairs 2", "the brain", "the heart"};
    Text words = {0};

    for (PocketKind kind = 0; kind < POCKET_KINDS; kind++) {
        int count = pockets_of_kind(floor, set, kind);
        if (count)
            text_separate(&words, " and ");
        if (count > 1)
            text_printf(&words, "%d piles of ", count);
        if (count)
            text_add(&words, names[kind]);
    }
    if (!set)
        text_add(&words, "nothing");
    return text_take(&words);
}

static bool has_near(const State *state, bool lurks, int range)
{
    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++)
        if (elements[monster->kind].lurks == lurks &&
            !elements[monster->kind].harmless &&
            square_distance(creature_square(monster), state_beethro(state)) <=
                range)
            return true;
    return false;
}

static char *lesson_of_the_first_bell(const RaidSession *raider,
                                      const Keymap *keys)
{
    const BellMap *next = &raider->outlook.bells[0];

    if (bell_map_opens(next, state_beethro(raid_stay(&raider->raid)->state)))
        return xformat(
            "From here, the tunnel will pass something buried, and open it. Be "
            "on a mark when the bell rings: %s waits a turn.",
            keymap_first(keys, ACTION_WAIT).chars);
    return xformat("In %d turn%s a bell rings, and the keeper digs to the "
                   "square you are on. Be on a marked square by then, and its "
                   "tunnel digs up loot for you.",
                   next->turns_left, plural(next->turns_left));
}

static bool is_threatened(const RaidSession *raider)
{
    return explain_danger(raider->session.game) >> MOVE_WAIT & 1;
}

static char *lesson(const RaidSession *raider, const Keymap *keys)
{
    const Stay *stay = raid_stay(&raider->raid);

    if (has_near(stay->state, true, 1))
        return xstrdup("A seep is next to you, and will kill you on its move! "
                       "Step away from that wall, or put your sword on it.");
    if (!stay->floor.rung)
        return lesson_of_the_first_bell(raider, keys);
    if (has_near(stay->state, false, MONSTER_RANGE))
        return xformat(
            "One touch kills. Swing with %s and %s, so that your sword lands "
            "on the monster. A step on to a ! would be your last.",
            keymap_first(keys, ACTION_ANTICLOCKWISE).chars,
            keymap_first(keys, ACTION_CLOCKWISE).chars);
    if (has_near(stay->state, true, LURKER_RANGE))
        return xformat(
            "Seep lurk in the walls, and kill whoever is next to them. Your "
            "sword reaches into a wall; a dig that crushes one pays %d.",
            stay_gold_a_crush(stay));
    if (raider->outlook.count)
        return xformat("The marks are now for bell %d. The last bell can open "
                       "the prize: %s shows where to stand for that.",
                       stay->floor.rung + 1,
                       keymap_first(keys, ACTION_BELLS).chars);
    return xformat(
        "No more bells. Leave by any stairs that you can reach (%s walks "
        "there), once your loot has paid. The brain is worth %d more.",
        keymap_first(keys, ACTION_STAIRS).chars, GOLD_A_BOUNTY);
}

static bool is_teaching(const RaidFloor *floor)
{
    return floor->depth == 1 && raid_floor_has_bells(floor);
}

Phrase raid_greeting(const RaidSession *raider, const Keymap *keys)
{
    const RaidFloor *floor = &raid_stay(&raider->raid)->floor;
    Text words = {0};

    if (is_teaching(floor))
        return (Phrase){INK_TITLE, lesson(raider, keys)};
    if (!raid_floor_has_bells(floor))
        return (Phrase){
            INK_PLAIN,
            xstrdup("This floor is from an earlier release, and has no bells. "
                    "Gold and the prize must be walked to.")};
    if (floor->shaken)
        return (Phrase){
            INK_WARNING,
            xstrdup(
                "Here the keeper shakes off the relics that change its bells "
                "and waves: with them, no way to clear the floor was found.")};
    if (floor->depth == RAID_FLOORS)
        text_add(&words, "The keeper's heart is walled in, and only its own "
                         "tunnel can open it. Lure the last bell past it, kill "
                         "everything, and take the stairs.");
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (!has_twist(floor->self.twists, twist))
            continue;
        text_separate(&words, " ");
        text_add(&words, __builtin_popcount(floor->self.twists) > 1
                             ? twist_rows[twist].note
                             : twist_rows[twist].omen);
    }
    return (Phrase){INK_TITLE, text_take(&words)};
}

/* Without each square that is dug, which the board shows well enough. */
static void add_story(Text *news, const Events *events)
{
    Events told = {0};

    LIST_EACH (const Event, event, *events)
        if (event->kind != EVENT_DUG && event->kind != EVENT_STRANDED &&
            event->kind != EVENT_DROPPED)
            LIST_PUSH(told, *event);
    char *story = narrate_turn(&told);
    text_add(news, story);
    free(story);
    free(told.items);
}

static void add_sentence(Text *news, const char *format, ...) PRINTF_LIKE(2);

static void add_sentence(Text *news, const char *format, ...)
{
    text_separate(news, " ");
    TEXT_ADD_ARGUMENTS(news, format);
}

static void add_bell(Text *news, const Stay *stay)
{
    const Ringing *ringing =
        &stay->log.ringings.items[stay->log.ringings.count - 1];
    PocketSet opened = 0;
    int last = 0;

    LIST_EACH (const Dig, dig, ringing->digs)
        last = int_max(last, dig->turn);
    for (int i = 0; i < stay->floor.pocket_count; i++)
        if (last && stay->floor.pockets[i].opens_at == last)
            opened |= 1U << i;
    char *loot = pockets_in_words(&stay->floor, opened);
    add_sentence(
        news,
        "The bell rings! The keeper digs to where you stand, and will open %s.",
        loot);
    if (is_teaching(&stay->floor))
        add_sentence(
            news,
            "Monsters will follow the numbers: swing that way in good time.");
    free(loot);
}

/* Returns whether there were any. */
static bool add_gains(Text *news, const Stay *stay, const Haul *before)
{
    const Haul *haul = &stay->haul;
    int crushed = haul->crushed - before->crushed;
    int piles = pockets_of_kind(&stay->floor, haul->taken & ~before->taken,
                                POCKET_GOLD);
    size_t length = news->length;

    if (crushed)
        add_sentence(news, "%d lurker%s crushed!", crushed,
                     crushed > 1 ? "s are" : " is");
    if (piles)
        add_sentence(news, "%d pile%s yours.", piles,
                     piles > 1 ? "s are" : " is");
    if (haul->gold != before->gold)
        add_sentence(news, "+%d gold.", haul->gold - before->gold);
    if (haul->has_prize && !before->has_prize)
        add_sentence(news, "You have the prize, %s, if you leave alive.",
                     prizes[stay->floor.self.prize].name);
    if (haul->is_cleared && !before->is_cleared)
        add_sentence(news, "The floor is clear.");
    return news->length > length;
}

/* The loot that a tunnel is still on its way to. */
static PocketSet loot_to_come(const Stay *stay)
{
    PocketSet loot = 0;

    for (int i = 0; i < stay->floor.pocket_count; i++)
        if (stay->floor.pockets[i].kind <= POCKET_PRIZE &&
            stay->floor.pockets[i].opens_at &&
            !pocket_is_in(stay->haul.taken | stay->haul.lost, i))
            loot |= 1U << i;
    return loot;
}

static void add_loot_to_come(Text *news, const Stay *stay, const char *verb)
{
    PocketSet loot = loot_to_come(stay);

    if (!loot || !raid_floor_has_bells(&stay->floor))
        return;
    char *words = pockets_in_words(&stay->floor, loot);
    add_sentence(news, "%s %s, which the keeper is still digging to.", verb,
                 words);
    free(words);
}

static void add_stairs(Text *news, const RaidFloor *floor, int stairs)
{
    Twists twists = floor->below[stairs].twists;

    add_sentence(news, "Stairs %d lead to %s", stairs + 1,
                 twists_name(twists, floor->depth + 1).chars);
    if (floor->depth + 1 < RAID_FLOORS)
        text_printf(news, ", where the prize is %s",
                    prizes[floor->below[stairs].prize].name);
    text_add(news, ".");
    for (Twist twist = 0; twist < TWIST_COUNT; twist++)
        if (has_twist(twists, twist))
            add_sentence(news, "%s", twist_rows[twist].note);
}

/* Those within so many steps of a square, if they lead to a floor; or -1. */
static int stairs_near(const RaidFloor *floor, Square at, int steps)
{
    for (int i = 0; i < STAIRS_OF_A_FLOOR && floor->depth < RAID_FLOORS; i++)
        if (floor->stairs[i].x >= 0 &&
            square_distance(floor->stairs[i], at) <= steps)
            return i;
    return -1;
}

/* There is no undo, so what the next step would cost is said before it. */
static void add_doorstep(Text *news, const Stay *stay)
{
    int stairs = stairs_near(&stay->floor, state_beethro(stay->state), 1);

    if (stairs < 0)
        return;
    if (loot_to_come(stay))
        add_loot_to_come(news, stay, "Leave now, and you lose");
    else if (!news->length)
        add_stairs(news, &stay->floor, stairs);
}

static bool shuns_the_sword(const ElementInfo *kind)
{
    return kind->roundabout && kind->mover == MOVER_GROUND && !kind->harmless;
}

/* Nothing else says how to be rid of such a monster. */
static void add_cornering_advice(Text *news, const State *state)
{
    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state) && !news->length; monster++)
        if (shuns_the_sword(&elements[monster->kind]) &&
            square_distance(creature_square(monster), state_beethro(state)) <=
                MONSTER_RANGE)
            add_sentence(news,
                         "A %s backs away from your sword. To kill it, drive "
                         "it into a corner or a dead end.",
                         element_name(monster->kind).chars);
}

/* False if the floor is still to be played for. */
static bool tell_end(const RaidSession *raider, Text *news, Ink *ink)
{
    const Game *game = raider->session.game;

    *ink = game_is_finished(game) ? INK_GOOD : INK_BAD;
    if (game_is_finished(game))
        add_sentence(news, "%s The stairs pay %d gold.",
                     raid_stay(&raider->raid)->haul.is_cleared
                         ? "You have cleared the floor."
                         : "You get away.",
                     raid_pay_for_leaving(&raider->raid));
    else if (state_has_left(game->state))
        add_sentence(news, "You have fled, and this floor had to be cleared.");
    else if (!game_has_ended(game) && raider_is_defeated(raider))
        add_sentence(news, "The floor can no longer be left alive.");
    else
        return game_has_ended(game);
    return true;
}

Phrase raid_news(const RaidSession *raider, RaidTold before, const Keymap *keys)
{
    const Stay *stay = raid_stay(&raider->raid);
    Ink ink = INK_PLAIN;
    Text news = {0};

    add_story(&news, &raider->session.game->events);
    if (tell_end(raider, &news, &ink)) {
        if (game_is_finished(raider->session.game))
            add_loot_to_come(&news, stay, "You leave");
        add_sentence(&news, "Press %s.",
                     keymap_first(keys, ACTION_CONFIRM).chars);
        return (Phrase){ink, text_take(&news)};
    }
    ink = add_gains(&news, stay, &before.haul) ? INK_GOOD : INK_PLAIN;
    if (stay->haul.lost != before.haul.lost)
        add_sentence(&news, "The keeper has reached the gold.");
    if (stay->floor.rung > before.rung) {
        add_bell(&news, stay);
        ink = INK_KEY;
    } else if (stay->floor.rung) {
        add_doorstep(&news, stay);
        add_cornering_advice(&news, stay->state);
    }
    if (is_teaching(&stay->floor) && (!news.length || is_threatened(raider))) {
        text_free(&news);
        return (Phrase){is_threatened(raider) ? INK_BAD : INK_TITLE,
                        lesson(raider, keys)};
    }
    return (Phrase){ink, text_take(&news)};
}

static void add_pocket_note(Text *note, const RaidSession *raider, int index)
{
    const Stay *stay = raid_stay(&raider->raid);
    const Pocket *pocket = &stay->floor.pockets[index];
    char *name = pockets_in_words(&stay->floor, 1U << index);
    int chances = 0;

    text_printf(note, "Here lies %s", name);
    free(name);
    if (!raid_floor_has_bells(&stay->floor)) {
        text_add(note, ": step on it to take it.");
        return;
    }
    for (int i = 0; i < raider->outlook.count; i++) {
        const BellMap *bell_map = &raider->outlook.bells[i];
        if (!pocket_is_in(bell_map_chances(bell_map), index))
            continue;
        text_printf(note, "%s %d", chances ? " or" : ", for bell",
                    bell_map->bell.number + 1);
        chances++;
    }
    if (pocket->opens_at)
        text_printf(note, ", which is yours on turn %d", pocket->opens_at);
    else if (!chances)
        text_add(note, ", which no bell can now open");
    text_add(note, ".");
}

char *raid_square_note(const RaidSession *raider, const BellMap *shown,
                       Square at)
{
    const Stay *stay = raid_stay(&raider->raid);
    const RaidFloor *floor = &stay->floor;
    Text note = {0};

    for (int i = 0; i < floor->pocket_count; i++)
        if (square_equal(floor->pockets[i].at, at) &&
            !pocket_is_in(stay->haul.taken | stay->haul.lost, i))
            add_pocket_note(&note, raider, i);
    if (stairs_near(floor, at, 0) >= 0)
        add_stairs(&note, floor, stairs_near(floor, at, 0));
    if (shown && flood_reaches(&shown->walk, at)) {
        char *loot = pockets_in_words(floor, bell_map_opens(shown, at));
        add_sentence(
            &note, "From here bell %d opens %s%s.", shown->bell.number + 1,
            loot, bell_map_is_in_time(shown, at) ? "" : ", but it is too far");
        free(loot);
    }
    if (board_tile(stay_board(stay), at)->terrain == EL_WALL)
        add_sentence(&note, "%s",
                     raid_floor_is_earth(floor, at)
                         ? "This is earth, which the keeper can dig."
                         : "This is rock, which the keeper must go round.");
    return note.chars;
}
