/* Each atom is packed into a word, which need differ only from others of its
 * kind. Those past the most that a state may have are dropped. */
#include "search/explore/atoms.h"

enum {
    MOST_MOVERS = 16,
    MANY_MAJORS = 12, /* with more, only breeders and serpents are followed */
    MOST_CHANGES = 3, /* more at once are tar growing, which is no news */
    NEAR = 3,
    DISTRICT = 4,
    CELL_BITS = 13
};

static void add(Atoms *atoms, AtomKind kind, uint32_t what)
{
    if (atoms->count < MOST_ATOMS)
        atoms->items[atoms->count++] = (Atom){kind, what};
}

static uint32_t with_cell(uint32_t what, int cell)
{
    return what << CELL_BITS | (uint32_t)cell;
}

static uint32_t pose(const Creature *creature, bool with_facing)
{
    return with_cell(with_facing ? creature->facing : 0, creature->cell);
}

/* Its first cell. */
static int district_of(const Creature *creature)
{
    return cell_at((Square){creature->x / DISTRICT * DISTRICT,
                            creature->y / DISTRICT * DISTRICT});
}

static void add_pairs(Atoms *atoms, const Tactics *tactics,
                      const Creature *beethro, const Creature *other)
{
    if (tactics->near && square_distance(creature_square(beethro),
                                         creature_square(other)) <= NEAR)
        add(atoms, ATOM_PAIR, with_cell(pose(other, false), beethro->cell));
    else if (tactics->pairs)
        add(atoms, ATOM_PAIR,
            ~with_cell(pose(other, false), district_of(beethro)));
}

static void add_monsters(Atoms *atoms, const Tactics *tactics,
                         const State *state, const Reading *reading)
{
    int movers = 0;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state) && movers < MOST_MOVERS;
         monster++) {
        const ElementInfo *kind = &elements[monster->kind];
        if (kind->rooted || kind->part_of || (reading->brood && kind->bred) ||
            (reading->majors > MANY_MAJORS && !kind->breeds && !kind->body))
            continue;
        movers++;
        add(atoms, ATOM_MONSTER,
            pose(monster, kind->body) * SERIAL_LIMIT + kind->serial);
        add_pairs(atoms, tactics, &state->beethro, monster);
    }
}

static void add_changes(Atoms *atoms, const Board *board, const State *state,
                        const State *before)
{
    int first = atoms->count;

    for (int word = 0; word < state->change_words; word++) {
        for (uint64_t bits = (state->flipped[word] ^ before->flipped[word]) &
                             ~board->door_bits[word];
             bits; bits &= bits - 1) {
            if (atoms->count - first == MOST_CHANGES) {
                atoms->count = first;
                return;
            }
            add(atoms, ATOM_CHANGE,
                (uint32_t)(word * 64 + __builtin_ctzll(bits)));
        }
    }
}

void atoms_find(Atoms *atoms, const Tactics *tactics, const Board *board,
                const State *state, const State *before, const Reading *reading)
{
    atoms->count = 0;
    /* A mimic will face as he does. */
    add(atoms, ATOM_BEETHRO,
        pose(&state->beethro, tactics->facing || state->placing));
    add_changes(atoms, board, state, before);
    for (const Creature *mimic = state_creatures(state);
         mimic < state_monsters(state); mimic++) {
        add(atoms, ATOM_MIMIC, pose(mimic, tactics->facing));
        add_pairs(atoms, tactics, &state->beethro, mimic);
    }
    add_monsters(atoms, tactics, state, reading);
}
