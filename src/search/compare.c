/* Two games in lock step, one under each rule; and the solver on a room that
 * has had something taken away. */
#include "search/compare.h"

#include "room/need.h"

const char *const compared_words[] = {"same", "differs", "breaks", "skipped"};

static void describe_monster(Text *how, const State *state, int index,
                             Rule rule)
{
    const Creature *monster = &state_creatures(state)[index];

    if (index >= state->creature_count)
        text_add(how, "is not there");
    else if (monster->cell == state->beethro.cell)
        text_add(how, "kills Beethro");
    else
        text_printf(how, "is at %d,%d facing %s", monster->x, monster->y,
                    direction_word(monster->facing));
    text_printf(how, " under %s", rule_words[rule]);
}

/* By the first monster in the move order that differs. */
static char *describe_parting(const State *classic, const State *direct)
{
    int index = 0;
    Text how = {0};

    while (index < classic->creature_count && index < direct->creature_count &&
           !memcmp(&state_creatures(classic)[index],
                   &state_creatures(direct)[index], sizeof(Creature)))
        index++;
    const State *holder = index < classic->creature_count ? classic : direct;
    if (index == holder->creature_count)
        return xformat("on turn %d the room itself differs", classic->turn);
    text_printf(&how, "on turn %d the %s (monster %d) ", classic->turn,
                elements[state_creatures(holder)[index].kind].word,
                state_rank(holder, index));
    describe_monster(&how, classic, index, RULE_CLASSIC);
    text_add(&how, ", and ");
    describe_monster(&how, direct, index, RULE_DIRECT);
    return text_take(&how);
}

Comparison compare_demo(const Room *room, const Demo *demo)
{
    if (!demo->moves.count)
        return (Comparison){COMPARED_SKIPPED, NULL};

    Setup setup = setup_of_demo(room, demo);
    Workspace *workspaces[RULE_COUNT];
    State *states[RULE_COUNT];
    bool finishes[RULE_COUNT] = {false};
    bool stopped[RULE_COUNT] = {false};
    char *how = NULL;
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        setup.rule = rule;
        workspaces[rule] = workspace_new(room, &setup);
        states[rule] = turn_replay(workspaces[rule], NO_MOVES);
    }
    LIST_EACH (const Move, move, demo->moves) {
        for (Rule rule = 0; rule < RULE_COUNT; rule++) {
            stopped[rule] =
                stopped[rule] || state_is_over(states[rule]) ||
                !turn_play(workspaces[rule], states[rule], *move, NULL);
            if (state_finishes(states[rule], setup.goal))
                finishes[rule] = true;
        }
        /* A trace shows no monsters once Beethro is dead. */
        bool both_dead = states[0]->status == STATUS_DEAD &&
                         states[1]->status == STATUS_DEAD;
        if (!how && !both_dead && !state_same_picture(states[0], states[1]))
            how = describe_parting(states[0], states[1]);
    }
    bool breaks = how && finishes[0] != finishes[1];
    if (breaks)
        string_replace(
            &how, xformat("%s; the moves finish the room only under %s", how,
                          rule_words[finishes[RULE_DIRECT] ? RULE_DIRECT
                                                           : RULE_CLASSIC]));
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        free(states[rule]);
        workspace_free(workspaces[rule]);
    }
    if (breaks)
        return (Comparison){COMPARED_BREAKS, how};
    return (Comparison){how ? COMPARED_DIFFERS : COMPARED_SAME, how};
}

Answer solve_without(const Room *room, Need need, Budget budget)
{
    enum { GUIDED_PART = 10 }; /* of the states, once the proof has failed */

    Room *lesser = room_clone(room);
    Setup setup = setup_alone(room);

    need_take_away(lesser, &setup, need);
    Problem problem = problem_new(lesser, &setup, NO_MOVES);
    Answer answer = answer_of_solution(lesser, &setup);
    if (answer.outcome == OUTCOME_UNKNOWN)
        answer = solve(&problem, tuned_portfolio, SOLVE_PROOF, budget);
    budget.states /= GUIDED_PART;
    if (answer.outcome == OUTCOME_UNKNOWN)
        answer = solve(&problem, tuned_portfolio, SOLVE_ANY, budget);
    problem_free(&problem);
    room_free(lesser);
    return answer;
}
