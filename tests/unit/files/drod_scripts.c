/* Reading characters' scripts, and sorting them by what they may change. */
#include "drawn_holds.h"

SUITE(files_drod_scripts);

#define SILENT "|"
#define LOCAL "character|"
#define LASTING "character|lasting-script"

static void add_word(Text *hex, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        text_printf(hex, " %x", word >> (8 * i) & 0xff);
}

/* Makes ExtraVars of "name=bytes in hex;name=...". Anything after a ! is added
 * as it is. */
static char *extra_vars(const char *fields, bool has_types)
{
    Text hex = {0};

    while (*fields && *fields != '!') {
        size_t name_size = strcspn(fields, "=");
        char *value = xstrndup(fields + name_size + 1,
                               strcspn(fields + name_size + 1, ";!"));
        uint32_t size = 0;
        for (char *at = value; *at; size++)
            strtol(at, &at, 16);
        add_word(&hex, name_size + 1);
        for (size_t i = 0; i < name_size; i++)
            text_printf(&hex, " %x", fields[i]);
        text_add(&hex, " 0");
        if (has_types)
            add_word(&hex, 1);
        add_word(&hex, size);
        text_printf(&hex, "%s%s", size ? " " : "", value);
        fields += name_size + 1 + strlen(value);
        fields += strspn(fields, ";");
        free(value);
    }
    if (*fields)
        text_printf(&hex, " %s", fields + 1);
    return text_take(&hex);
}

/* Checks what the character's room lacks, and what another does. Custom
 * characters have the ids 1 and 2. */
static void expect_lacks(int version, const char *own, const char *first,
                         const char *second, const char *expected)
{
    char *vars[] = {extra_vars(own, version > 200), extra_vars(first, true),
                    extra_vars(second, true)};
    char *xml = xformat(
        "<drod Version='%d'><Holds><Characters CharID='2' ExtraVars=(%s)/>"
        "<Characters CharID='1' ExtraVars=(%s)/></Holds><Levels LevelID='1'/>"
        "<Rooms RoomID='1' LevelID='1' RoomX='50' RoomY='150' [..]>"
        "<Monsters Type='29' X='1' Y='0' ExtraVars=(%s)/></Rooms>"
        "<Rooms RoomID='2' LevelID='1' RoomX='51' RoomY='150' [..]/></drod>",
        version, vars[2], vars[1], vars[0]);
    Hold *hold = hold_of(xml);
    char *here = hold_room_lacks(&hold->rooms.items[0]);
    char *there = hold_room_lacks(&hold->rooms.items[1]);
    char *both = xformat("%s|%s", here, there);

    cr_expect_str_eq(both, expected, "%s with %s and %s gives %s, not %s", own,
                     first, second, both, expected);
    free(both);
    free(here);
    free(there);
    hold_free(hold);
    free(xml);
    for (int i = 0; i < COUNT_OF(vars); i++)
        free(vars[i]);
}

static void expect_alone(const char *own, const char *expected)
{
    expect_lacks(508, own, "", "", expected);
}

Test(files_drod_scripts, every_command_has_its_kind)
{
    /* Silent, local or Lasting, ten to a group, with every argument 0. */
    static const char kinds[] = "lllsssslsl"
                                "lsssssssss"
                                "slssssssls"
                                "sssslssLll"
                                "Lllssssssl"
                                "lsslssssls"
                                "ssLsssslls"
                                "ssssssllls"
                                "lllslsllll"
                                "ssssssssls"
                                "lssssssLsl"
                                "ssssllsssl"
                                "sssLL";

    for (int command = 0; kinds[command]; command++) {
        char *own = xformat("NumCommands=1;0c=%x", command);
        expect_alone(own, kinds[command] == 's'   ? SILENT
                          : kinds[command] == 'l' ? LOCAL
                                                  : LASTING);
        free(own);
    }
}

#define ONE "NumCommands=1;"
#define TWO "NumCommands=2;"
#define ZERO " 0 0 0 0"

Test(files_drod_scripts, arguments_and_conditions_change_the_kind)
{
    static const char *const cases[][2] = {
        {ONE "0c=23;0x=ff ff ff ff", LOCAL},
        {ONE "0c=23;0x=db ff ff ff", LASTING}, /* -37 */
        {ONE "0c=23;0x=d5 ff ff ff", LOCAL},   /* -43 */
        {ONE "0c=23;0x=d4 ff ff ff", LASTING},
        {ONE "0c=23;0x=db ff ff", SILENT},
        {ONE "0c=23;0w=db ff ff ff", SILENT},
        {ONE "0c=59;0w=db ff ff ff", LASTING},
        {ONE "0c=59;0x=db ff ff ff", LOCAL},
        {TWO "0c=1f;1c=25", SILENT},
        {TWO "0c=79;1c=3e", SILENT},
        {TWO "0c=25;1c=1f", LASTING},
        {"NumCommands=3;0c=1f;1c=3;2c=3e", LASTING},
        {"visible=1", LOCAL},
        {"visible=0 1", SILENT},
        {"visible=1;visible=0", SILENT},
        {"visibles=1", SILENT}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_alone(cases[i][0], cases[i][1]);
}

Test(files_drod_scripts, each_form_is_read_whole_or_else_is_lasting)
{
    static const char *const cases[][2] = {
        {ONE "Commands=83 80 80 80 80 80 80 80", SILENT},
        {ONE "Commands=83 80 80 80 80 80 80 82 41 0", SILENT},
        {ONE "Commands=83 80 80 80 80 80 80 82 41", LASTING},
        {ONE "Commands=83 80 80 80 80 80 80", LASTING},
        {ONE "Commands=a3 f 7f 7f 7f fe 80 80 80 80 80 80", LOCAL},
        {ONE "Commands=d9 80 80 f 7f 7f 7f db 80 80 80 80", LASTING},
        {ONE "Commands=83 0 0 0 0 0 80 80 80 80 80 80 80", LASTING},
        {TWO "Commands=83 80 80 80 80 80 80 80", LASTING},
        {"Commands=83 80 80 80 80 80 80 80", LASTING},
        {ONE "Commands=83 80 80 80 80 80 80 80;SerializedCommands=1;0c=25",
         SILENT},
        {ONE "SerializedCommands=23 fe ff ff ff" ZERO ZERO ZERO ZERO ZERO ZERO,
         LOCAL},
        {ONE "SerializedCommands=3" ZERO ZERO ZERO ZERO ZERO ZERO, LASTING},
        {TWO "0c=3;1x=0", LASTING},
        {ONE "0c=3;1c=3", LASTING},
        {ONE "0c=3;1x=3;00c=25;c=25;ac=25", SILENT},
        {"NumCommands=b;0c=3;1c=3;2c=3;3c=3;4c=3;5c=3;6c=3;7c=3;8c=3;9c=3;10c="
         "0",
         LOCAL},
        {"NumCommands=ff ff ff ff;0c=3", LASTING},
        {ONE "0c=3!0 0 0 0 7", SILENT},
        {ONE "0c=3!2 0", LASTING},
        {ONE "0c=3!2 0 0 0 41 0 1 0 0 0 2 0 0 0 1", LASTING}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_alone(cases[i][0], cases[i][1]);
    expect_lacks(200, ONE "0c=3", "", "", SILENT);
    expect_lacks(201, ONE "0c=3", "", "", SILENT);
}

#define TALKS ONE "0c=3"
#define MOVES ONE "0c=0"
#define DISARMS ONE "0c=3e"
#define MAKES ONE "0c=35"
#define STARTS(id) ONE "0c=33;0x=" #id

Test(files_drod_scripts, default_scripts_count_where_they_may_run)
{
    static const char *const cases[][4] = {
        {"id=1", MOVES, DISARMS, LOCAL},
        {"id=2", MOVES, DISARMS, LASTING},
        {"id=3", MOVES, DISARMS, SILENT},
        {"id=0", MOVES, DISARMS, SILENT},
        {"id=2;" TALKS, MOVES, DISARMS, SILENT},
        {STARTS(1), TALKS, MOVES, SILENT},
        {STARTS(2), TALKS, MOVES, LASTING},
        {STARTS(3), MOVES, MOVES, SILENT},
        {STARTS(1), STARTS(2), TALKS, LASTING},
        {"id=1", STARTS(2), TALKS, SILENT},
        {MAKES, MAKES, MOVES, LOCAL},
        {MAKES, TALKS, DISARMS, LASTING},
        {"id=1", MAKES, DISARMS, LASTING}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_lacks(508, cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
}

Test(files_drod_scripts,
     a_character_with_no_script_or_a_broken_one_is_not_silent)
{
    static const char *const cases[][2] = {
        {"", NULL},
        {"ExtraVars='A'",
         "': The Entrance' has a script that may change "
         "other rooms, so clew plays none without --ignore-scripts"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *inside =
            xformat("<Monsters Type='29' X='1' Y='0' %s/>", cases[i][0]);
        Hold *hold = one_room("..", inside, "");
        char *notice = hold_script_notice(hold);
        expect_text(hold_room_lacks(&hold->rooms.items[0]), "character");
        cr_expect(string_equal(notice, cases[i][1]), "%s", notice);
        free(notice);
        hold_free(hold);
        free(inside);
    }
}
