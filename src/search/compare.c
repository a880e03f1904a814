#include "search/compare.h"

#include "room/need.h"

const char *const compared_words[] = {"same", "differs", "breaks", "skipped"};

static void describe_monster(Text *how, const State *state, int index)
{
    const Creature *monster = &state_creatures(state)[index];

    if (index >= state->creature_count)
        text_add(how, "is not there");
    else if (monster->cell == state->beethro.cell)
        text_add(how, "kills Beethro");
    else
        text_printf(how, "is at %d,%d facing %s", monster->x, monster->y,
                    direction_word(monster->facing));
    text_printf(how, " under %s", rule_words[state->rule]);
}

static char *describe_parting(const State *classic, const State *direct)
{
    int index = 0;
    Text how = {0};

    while (index < classic->creature_count && index < direct->creature_count &&
           !memcmp(&state_creatures(classic)[index],
                   &state_creatures(direct)[index], sizeof(Creature)))
        index++;
    const State *holder = index < classic->creature_count ? classic : direct;
    text_printf(&how, "on turn %d the %s (monster %d) ", classic->turn,
                elements[state_creatures(holder)[index].kind].word, index + 1);
    describe_monster(&how, classic, index);
    text_add(&how, ", and ");
    describe_monster(&how, direct, index);
    return text_take(&how);
}

Comparison compare_moves(const Room *room, const char *moves)
{
    if (!moves || !*moves)
        return (Comparison){COMPARED_SKIPPED, NULL};

    Workspace *workspace = workspace_new(room);
    State *states[RULE_COUNT] = {
        turn_replay(room, RULE_CLASSIC, NULL, workspace),
        turn_replay(room, RULE_DIRECT, NULL, workspace)};
    bool finishes[RULE_COUNT] = {false};
    Goal goal = room_goal(room);
    char *how = NULL;
    for (; *moves; moves++) {
        for (Rule rule = 0; rule < RULE_COUNT; rule++) {
            if (!state_is_over(states[rule]))
                turn_play(room, states[rule], move_parse(*moves), workspace,
                          NULL);
            finishes[rule] |= state_finishes(states[rule], goal);
        }
        /* A trace shows no monsters once Beethro is dead. */
        bool both_dead = states[0]->status == STATUS_DEAD &&
                         states[1]->status == STATUS_DEAD;
        if (!how && !both_dead && !state_same_picture(states[0], states[1]))
            how = describe_parting(states[0], states[1]);
    }
    bool breaks = how && finishes[0] != finishes[1];
    if (breaks)
        string_replace(&how,
                       xformat("%s; the moves finish the room only under %s",
                               how, rule_words[finishes[RULE_DIRECT]]));
    free(states[0]);
    free(states[1]);
    workspace_free(workspace);
    return (Comparison){breaks ? COMPARED_BREAKS
                        : how  ? COMPARED_DIFFERS
                               : COMPARED_SAME,
                        how};
}

Answer solve_without(const Room *room, Need need, Budget budget)
{
    enum { GUIDED_PART = 10 };

    Room *lesser = room_clone(room);

    need_take_away(lesser, need);
    Workspace *workspace = workspace_new(lesser);
    State *start = turn_replay(lesser, lesser->rule, NULL, workspace);
    Problem problem = {lesser, start, lesser->goal};
    int used = lesser->solution
                   ? problem_moves_to_finish(&problem, lesser->solution)
                   : -1;
    Answer answer = used >= 0
                        ? (Answer){.outcome = OUTCOME_SOLVED,
                                   .moves = xstrndup(lesser->solution, used)}
                        : solve(&problem, SOLVE_PROOF, budget);
    budget.states /= GUIDED_PART;
    if (answer.outcome == OUTCOME_UNKNOWN)
        answer = solve(&problem, SOLVE_ANY, budget);
    free(start);
    workspace_free(workspace);
    room_free(lesser);
    return answer;
}
