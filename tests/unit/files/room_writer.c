/* Saving an edited room: it reads back, and still looks as it was typed. */
#include "helpers.h"

#include "edit/room_edit.h"
#include "files/room/room_writer.h"

SUITE(files_room_writer);

/* A file, the drawing of what its room has become, and the file afterwards. */
typedef const char *Edit[3];

static void expect_edits(const Edit *edits, int count)
{
    for (int i = 0; i < count; i++) {
        char *before = xformat("[map]|%s|", edits[i][0]);
        char *after = xformat("[map]|%s|", edits[i][2]);
        Diagnostics faults = {0};
        RoomFile *file = room_file_read(document_of(before, &faults), &faults);
        Room *room = draw_room(edits[i][1]);
        cr_assert(file->room, "%s", describe_diagnostics(&faults));
        expect_text(room_rewrite(file, file->room), before);
        expect_text(room_rewrite(file, room), after);
        room_free(room);
        room_file_free(file);
        diagnostics_free(&faults);
        free(after);
        free(before);
    }
}

Test(files_room_writer, a_symbol_stays_with_its_thing_and_goes_with_the_last)
{
    static const Edit edits[] = {
        {"@k.|[legend]|k = eye facing n ; c", "@.a|[legend]|a = eye facing n",
         "@.k|[legend]|k = eye facing n ; c"},
        {"@k.|[legend]|k = eye facing n ; c", "@.a|[legend]|a = eye facing w",
         "@.k|[legend]|k = eye facing w ; c"},
        {"@k|[legend]|k = eye facing n ; c", "@e", "@k|[legend]|k = eye ; c"},
        {"@k|[legend]|k = eye facing n|u = pit", "@.", "@.|[legend]|u = pit"},
        {"@kk|[legend]|k = eye facing n",
         "@ab|[legend]|a = eye facing w|b = eye facing n",
         "@Ak|[legend]|k = eye facing n|A = eye facing w"},
        {"@jk|[legend]|j = eye facing n|k = eye facing e",
         "@.a|[legend]|a = eye facing w", "@.k|[legend]|k = eye facing w"},
        {"@k.|[legend]|k = water", "@~~", "@k~|[legend]|k = water"},
        {"@k.|[legend]|k = roach", "@rr", "@kr|[legend]|k = roach"},
        {"@~.|[legend]|~ = pit|k = water", "@_~",
         "@~k|[legend]|~ = pit|k = water"},
        {"@k|[legend]|k = arrow-ne ; c", "@a|[legend]|a = arrow-sw",
         "@k|[legend]|k = arrow-sw ; c"},
        {"@k|[legend]|k = scroll a ; b", "@a|[legend]|a = scroll c",
         "@k|[legend]|k = scroll c"},
        {"@...", "@aab|[legend]|a = scroll x|b = pit roach",
         "@??A||[legend]|? = scroll x|A = pit roach"},
        {"@..", "@!a|[legend]|a = scroll x|[squares]|0,0 = scroll y",
         "?!$||[legend]|? = beethro scroll y|$ = scroll x"}};

    expect_edits(edits, COUNT_OF(edits));
}

Test(files_room_writer, an_orb_names_a_door_by_a_symbol_that_only_that_door_has)
{
    static const Edit edits[] = {
        {"@1d..|[legend]|d = yellow-door ; c|1 = orb open d",
         "@1..+|[legend]|1 = orb open +",
         "@1..d|[legend]|d = yellow-door ; c|1 = orb open d"},
        {"@1d..|[legend]|d = yellow-door|1 = orb open d",
         "@1++.|[legend]|1 = orb open +",
         "@1dd.|[legend]|d = yellow-door|1 = orb open d"},
        {"@1d..|[legend]|d = yellow-door|1 = orb open d",
         "@1+.+|[legend]|1 = orb open 2,0",
         "@1d.+|[legend]|d = yellow-door|1 = orb open d"},
        {"@od.d|[legend]|d = yellow-door", "@1+.+|[legend]|1 = orb open 2,0",
         "@1d.d|[legend]|d = yellow-door|1 = orb open 2,0"},
        {"@od..|[legend]|d = yellow-door|[squares]|1,0 = open d",
         "@1..+|[legend]|1 = orb open +",
         "@o..d|[legend]|d = yellow-door|[squares]|1,0 = open d"},
        {"@o+", "@1+|[legend]|1 = orb close 2,0",
         "@1+||[legend]|1 = orb close 2,0"},
        {"@.....", "@1+.+/|[legend]|1 = orb open 2,0",
         "@1a.+/||[legend]|a = yellow-door|1 = orb open a"},
        {"@.....",
         "@1+.a.|[legend]|1 = orb open 2,0|a = yellow-door checkpoint",
         "@1a.b.||[legend]|a = yellow-door|b = yellow-door checkpoint|1 = orb "
         "open a"},
        {"@o+|[squares]|1,0 = open + ; c", "@1+|[legend]|1 = orb open +",
         "@o+|[squares]|1,0 = open + ; c"},
        {"@.+|[squares]|1,0 = orb open + ; c", "@1+|[legend]|1 = orb close +",
         "@.+|[squares]|1,0 = orb close 2,0 ; c"}};

    expect_edits(edits, COUNT_OF(edits));
}

Test(files_room_writer, lines_of_squares_follow_their_things_in_move_order)
{
    static const Edit edits[] = {
        {"@..|[squares]|1,0 = Roach ; c", "@.r",
         "@..|[squares]|2,0 = Roach ; c"},
        {"@..|[squares]|1, 0 = roach ; c", "@B.",
         "@..|[squares]|1, 0 = brain ; c"},
        {"@..|[squares]|1,0 = roach ; c", "@..", "@..|[squares]"},
        {"@r|[squares]|1,0 = Roach facing n", "@a|[legend]|a = roach facing n",
         "@r|[squares]|1,0 = Roach facing n"},
        {"@e.|[squares]|1,0 = facing n ; c", "@.a|[legend]|a = eye facing n",
         "@.e|[squares]|2,0 = facing n ; c"},
        {"@..|[squares]|1,0 = Roach|2,0 = Brain ; c",
         "@..|[squares]|2,0 = brain|1,0 = roach",
         "@..|[squares]|2,0 = Brain ; c|1,0 = Roach"},
        {"@...|[squares]|1,0 = roach|3,0 = eye", "@rBe",
         "@...|[squares]|1,0 = roach|2,0 = brain|3,0 = eye"},
        {"@...|[squares]|3,0 = eye", "@.r.|[squares]|1,0 = brain|3,0 = eye",
         "@.r.|[squares]|1,0 = brain|3,0 = eye"},
        {"@...|[squares]|1,0 = pit ; c", "@_._",
         "@.._|[squares]|1,0 = pit ; c"},
        {"@....|[squares]|1,0 = Pit|3,0 = Pit ; c", "@_.._",
         "@....|[squares]|1,0 = Pit|4,0 = Pit ; c"},
        {"@..._|[squares]|1,0 = Pit", "@._._", "@..._|[squares]|2,0 = Pit"},
        {"@...|....", "@Szz|..zz|[squares]|1,0 = body eesw",
         "@A..|....||[legend]|A = serpent body eesw"},
        {"@...|....", "@Szz|...z", "@Szz|...z"},
        {"@....", "@SzzS|[squares]|1,0 = body e",
         "@A.zS||[legend]|A = serpent body e"}};

    expect_edits(edits, COUNT_OF(edits));
}

Test(files_room_writer, symbols_and_comments_follow_a_shift_a_flip_or_a_turn)
{
    static const Edit edits[] = {
        {"@k# ; a|..# ; b|[legend]|k = pit", "....|.@_#|...#",
         "....|.@k# ; a|...# ; b|[legend]|k = pit"},
        {"... ; a|.@k ; b|[legend]|k = pit", "@_", "@k ; b|[legend]|k = pit"},
        {"@kj|r..|[legend]|k = pit|j = pit", "__@|..r",
         "jk@|..r|[legend]|k = pit|j = pit"},
        {"@kj|r..|[legend]|k = pit|j = pit", "r..|@__",
         "r..|@kj|[legend]|k = pit|j = pit"},
        {"@kj|r..|[legend]|k = pit|j = pit", "r@|._|._",
         "r@|.k|.j|[legend]|k = pit|j = pit"},
        {"k#@.j|[legend]|k = pit|j = pit", "_.@#_",
         "j.@#k|[legend]|k = pit|j = pit"},
        {"k@j|[legend]|k = pit|j = pit", "_@_", "k@j|[legend]|k = pit|j = pit"},
        {"kr@.j|[legend]|k = pit|j = pit", "_.@r_",
         "j.@rk|[legend]|k = pit|j = pit"},
        {"kr@rj|[legend]|k = pit|j = pit", "_.@r_",
         "k.@rj|[legend]|k = pit|j = pit"},
        {"k@.j|[legend]|k = pit|j = pit", "_@#_",
         "k@#j|[legend]|k = pit|j = pit"},
        {"@>kj|[legend]|k = pit|j = pit", "__<@",
         "jk<@|[legend]|k = pit|j = pit"}};

    expect_edits(edits, COUNT_OF(edits));
}

Test(files_room_writer, keys_digs_and_demos_change_only_where_they_differ)
{
    static const Edit edits[] = {
        {"@#|[room]|name = a ; b|about = c ; d|rule = direct|facing = North ; "
         "e",
         "@#|[room]|name = x|about = y|facing = s|goal = exit|needs = rule, "
         "1,0",
         "@#|[room]|name = x|about = y|facing = s ; e|goal = exit|needs = rule "
         "1,0"},
        {"@.|[room]|facing = North", ".@|[room]|facing = n",
         ".@|[room]|facing = North"},
        {"@..|[squares]|0,0 = facing n", ".@.|[room]|facing = n",
         ".@.|[squares]|1,0 = facing n||[room]|facing = n"},
        {"@.|[squares]|0,0 = facing n",
         "@.|[room]|facing = n|[squares]|0,0 = pit",
         "A.|[squares]||[room]|facing = n||[legend]|A = pit beethro"},
        {"@#####|[digs]|1 = 1, 0|2 = 2,0 ; c|3 = 3,0",
         "@#####|[digs]|1 = 1,0|2 = 3,0|4 = 5,0 4,0",
         "@#####|[digs]|1 = 1, 0|2 = 3,0 ; c|4 = 4,0 5,0"},
        {"@.|[demo a]|moves = 5 5|[demo b]|moves = 6|[demo c]|start = "
         "1,0|moves = 4 ; x",
         "@.|[demo a]|moves = 55|start = 1,0 facing n|[demo c]|moves = q|[demo "
         "\"d]\"]|start = 1,0 sw|moves = w",
         "@.|[demo a]|moves = 5 5|start = 1,0 facing n|[demo c]|moves = q ; "
         "x||[demo \"d]\"]|start = 1,0 facing sw|moves = w"},
        {"@.|[demo a]|start = 1, 0|moves = 5|[raid a]|x = 1", "@.",
         "@.|[raid a]|x = 1"}};

    expect_edits(edits, COUNT_OF(edits));
}

static void expect_rewrite_reads_back(const RoomFile *file, const Room *room)
{
    Diagnostics faults = {0};
    char *text = room_rewrite(file, room);
    Room *read = room_parse(text, &faults);

    cr_assert(read && room_equal(read, room), "%s\n%s", text,
              describe_diagnostics(&faults));
    room_free(read);
    free(text);
}

Test(files_room_writer, any_room_can_be_written_over_any_other)
{
    Rng rng = {11};

    for (int i = 0; i < 150; i++) {
        Room *old = random_room(&rng, i % 30 ? 6 : 30, i % 30 ? 6 : 150);
        Room *other = random_room(&rng, 6, 6);
        char *text = room_write(old);
        Diagnostics faults = {0};
        RoomFile *file = room_file_read(
            document_parse(text, strlen(text), &faults), &faults);
        char *same = room_rewrite(file, old);
        cr_assert_str_eq(same, text);
        expect_rewrite_reads_back(file, other);
        for (int changes = 0; changes < 3; changes++)
            old->tiles[rng_below(&rng, old->width * old->height)].terrain =
                EL_YELLOW_DOOR;
        room_tidy(old);
        expect_rewrite_reads_back(file, old);
        room_file_free(file);
        room_free(other);
        room_free(old);
        free(same);
        free(text);
    }
}

Test(files_room_writer, a_room_reads_back_when_the_symbols_run_out)
{
    static const Element terrains[] = {EL_FLOOR, EL_WALL, EL_OPEN_RED_DOOR};
    Diagnostics faults = {0};
    RoomFile *file = room_file_read(
        document_of("[map]|@|[legend]|. = pit", &faults), &faults);
    Room *room = room_new(12, 12);

    EACH_SQUARE (at, room->width, room->height) {
        char *text = xformat("%*s%d,%d", at.y % 2, "", at.x, at.y);
        *room_tile(room, at) =
            (Tile){.terrain = terrains[at.x % 3], .item = EL_SCROLL};
        room_set_scroll_text(room, at, text);
        if (at.x == 4)
            room_add_creature(room, at, EL_ROACH, DIR_N);
        free(text);
    }
    expect_rewrite_reads_back(file, room);
    room_free(room);
    room_file_free(file);
}
