#include "support.h"

#include "base/disk.h"
#include "edit/room_edit.h"
#include "files/room/trace.h"
#include "room/key.h"

#include <ftw.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

void assert_int_at(int actual, int expected, const char *what, int line)
{
    cr_assert(actual == expected, "line %d: %s is %d, not %d", line, what,
              actual, expected);
}

void use_utf8(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

static char *file_of(const char *heading, const char *drawing)
{
    char *text = xformat("%s[map]\n%s\n", heading, drawing);

    for (char *bar = text; (bar = strchr(bar, '|'));)
        *bar = '\n';
    return text;
}

char *describe_diagnostics(Diagnostics *faults)
{
    Text text = {0};

    LIST_EACH (const Diagnostic, diagnostic, *faults) {
        char *line = diagnostic_describe(diagnostic, "f");
        text_printf(&text, "%s\n", line);
        free(line);
    }
    diagnostics_free(faults);
    return text_take(&text);
}

Room *draw_room(const char *drawing)
{
    Diagnostics faults = {0};
    char *text = file_of("", drawing);
    Room *room = room_parse(text, &faults);

    cr_assert(room, "%s", describe_diagnostics(&faults));
    diagnostics_free(&faults);
    free(text);
    return room;
}

Dungeon *draw_dungeon(const char *drawing)
{
    Diagnostics faults = {0};
    char *text = file_of("[dungeon]\n", drawing);
    Dungeon *dungeon = dungeon_parse(text, NULL, &faults);

    cr_assert(dungeon, "%s", describe_diagnostics(&faults));
    diagnostics_free(&faults);
    free(text);
    return dungeon;
}

void assert_plays(const char *drawing, const char *moves, const char *ending)
{
    Room *room = draw_room(drawing);
    Workspace *workspace = workspace_alone(room);
    State *drawn = workspace_new_state(workspace),
          *state = turn_replay(workspace, moves_of(moves));
    Text line = {0};

    trace_state(&line, state, NO_MOVES);
    trace_changes(&line, workspace, drawn, state);
    cr_expect_str_eq(strchr(line.chars, '-') + 2, ending,
                     "%s after '%s' gives '%s', not '%s'", drawing, moves,
                     line.chars, ending);
    text_free(&line);
    free(drawn);
    free(state);
    workspace_free(workspace);
    room_free(room);
}

static Square random_square(Rng *rng, const Room *room)
{
    int x = rng_below(rng, room->width);
    return (Square){x, rng_below(rng, room->height)};
}

static void furnish(Rng *rng, Room *room, Square at)
{
    static const char *const texts[] = {"",           "Go ; on", " \"so\" \\n ",
                                        "two\nlines", "\"",      "# = λόγος"};
    Tile *tile = room_tile(room, at);

    if (rng_percent(rng, 45))
        tile->terrain = rng_percent(rng, 60)
                            ? (rng_percent(rng, 50) ? EL_WALL : EL_WATER)
                            : (Element)rng_between(rng, EL_FLOOR, EL_STAIRS);
    if (rng_percent(rng, 6))
        tile->mark = (Element)rng_between(rng, EL_ARROW_N, EL_ORTHOSQUARE);
    if (rng_percent(rng, 6))
        tile->item = (Element)rng_between(rng, EL_ORB, EL_SCROLL);
    else if (rng_percent(rng, 2))
        tile->item =
            rng_percent(rng, 50) ? EL_MIMIC_POTION : EL_INVISIBILITY_POTION;
    tile->checkpoint = rng_percent(rng, 2);
    if (tile->item == EL_SCROLL)
        room_set_scroll_text(room, at, texts[rng_below(rng, COUNT_OF(texts))]);
    for (int i = 0; tile->item == EL_ORB && i < 3; i++) {
        Square door = random_square(rng, room);
        LIST_PUSH(room->wires, (Wire){at, (Verb)rng_below(rng, 3), door});
    }
}

static void pour_tar(Rng *rng, Room *room)
{
    Square corner = random_square(rng, room),
           size = {rng_between(rng, 1, 4), 3};

    EACH_SQUARE (in, size.x, size.y) {
        Square at = {corner.x + in.x, corner.y + in.y};
        if (room_contains(room, at))
            room_tile(room, at)->item = EL_TAR;
    }
}

static bool is_free(const Room *room, Square at)
{
    return room_contains(room, at) && !square_equal(at, room->start) &&
           room_creature_at(room, at) < 0;
}

static void add_creature(Rng *rng, Room *room, Square at)
{
    Element kind = (Element)rng_between(rng, EL_BEETHRO + 1, ELEMENT_COUNT - 1);
    int head = room->creatures.count;

    kind = elements[kind].born || elements[kind].part_of ? EL_BRAIN : kind;
    room_add_creature(room, at, kind, (Direction)rng_below(rng, 8));
    Element habitat = elements[kind].habitat;
    if (habitat && rng_percent(rng, 90))
        *(habitat == EL_TAR ? &room_tile(room, at)->item
                            : &room_tile(room, at)->terrain) = habitat;
    for (int i = 0; elements[kind].body && i < 6; i++) {
        Direction way = (Direction)(2 * rng_below(rng, 4));
        if (is_free(room, square_step(at, way))) {
            room_add_body(room, head, way);
            at = square_step(at, way);
        }
    }
    if (elements[kind].body && room->creatures.count == head + 1)
        room->creatures.count--;
}

Room *random_room(Rng *rng, int most_side, int monsters)
{
    int width = rng_between(rng, 2, most_side);
    Room *room = room_new(width, rng_between(rng, 2, most_side));

    EACH_SQUARE (at, room->width, room->height)
        furnish(rng, room, at);
    LIST_EACH (const Wire, wire, room->wires)
        if (rng_percent(rng, 50))
            room_tile(room, wire->door)->terrain = EL_YELLOW_DOOR;
    room->start = random_square(rng, room);
    room->facing = (Direction)rng_below(rng, 8);
    room->rule = (Rule)rng_below(rng, RULE_COUNT);
    if (rng_percent(rng, 25))
        pour_tar(rng, room);
    for (int i = 0; i < monsters; i++) {
        Square at = random_square(rng, room);
        if (is_free(room, at))
            add_creature(rng, room, at);
    }
    for (int i = rng_percent(rng, 20) ? 3 : 0; i; i--) {
        Square at = random_square(rng, room);
        room_set_dig(room, at, rng_between(rng, 1, 9));
    }
    room_tidy(room);
    return room;
}

Moves moves_of(const char *typed)
{
    static Moves moves;

    moves.count = 0;
    cr_assert(!moves_parse(typed, &moves));
    return moves;
}

char *random_moves(Rng *rng, int count)
{
    Text moves = {0};

    while (count--)
        move_write(&moves, (Move)rng_below(rng, MOVE_COUNT));
    return text_take(&moves);
}

Move random_move(Rng *rng, Workspace *workspace, const State *state)
{
    Move moves[MOST_MOVES_OF_A_STATE];
    int count = state->placing ? state_moves(workspace, state, moves) : 0;

    return count ? moves[rng_below(rng, count)]
                 : (Move)rng_below(rng, MOVE_COUNT);
}

char *random_text(Rng *rng, bool raw)
{
    static const char *const pieces[] = {
        "\"", "\"", " ",  " ",  ";",        "#", "\\", "n",    "x41", "a",
        "]",  "=",  "\t", "\n", "\xc2\xa0", "λ", "\r", "\xe9", "\xff"};
    Text text = {0};

    for (int count = rng_between(rng, 1, 7); count; count--)
        text_add(&text,
                 pieces[rng_below(rng, COUNT_OF(pieces) - (raw ? 0 : 3))]);
    return text_take(&text);
}

int moves_to_finish(const Room *room, Moves moves)
{
    Setup setup = setup_alone(room);

    return turn_moves_to_finish(room, &setup, NULL, moves);
}

Workspace *workspace_alone(const Room *room)
{
    Setup setup = setup_alone(room);

    return workspace_new(room, &setup);
}

char *enter_scratch_folder(void)
{
    char *folder = xstrdup("/tmp/clew-test-XXXXXX");

    cr_assert(mkdtemp(folder) && !chdir(folder));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind,
                        struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void leave_scratch_folder(char *folder)
{
    cr_assert(!chdir("/") &&
              !nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS));
    free(folder);
}

char *read_whole(const char *path)
{
    Text bytes = {0};
    Diagnostics faults = {0};

    cr_assert(disk_read(path, DOCUMENT_MOST_BYTES, &bytes, &faults),
              "cannot read %s", path);
    return text_take(&bytes);
}
