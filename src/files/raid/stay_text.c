/* Only the form of a line is checked here. Whether it could have happened is
 * for the rules to say. */
#include "files/raid/stay_text.h"

void stay_text_add(Text *text, const StayLog *log)
{
    char *moves = moves_text(log->moves);

    LIST_EACH (const ToolUse, use, log->uses)
        text_printf(text, "%s = %d,%d turn %d\n", wares[use->tool].word,
                    use->at.x, use->at.y, use->turn);
    LIST_EACH (const Ringing, ringing, log->ringings) {
        text_printf(text, "bell = %d,%d turn %d digs", ringing->target.x,
                    ringing->target.y, ringing->turn);
        LIST_EACH (const Dig, dig, ringing->digs)
            text_printf(text, " %d,%d@%d", dig->at.x, dig->at.y, dig->turn);
        text_add(text, "\n");
    }
    text_printf(text, "moves = %s\n", moves);
    free(moves);
}

/* Each of these returns what follows, after any spaces, or else NULL, which it
 * also passes on. */
static const char *skip_spaces(const char *rest)
{
    return rest ? rest + strspn(rest, " \t") : NULL;
}

static const char *scan_word(const char *rest, const char *word)
{
    return rest && !strncmp(rest, word, strlen(word))
               ? skip_spaces(rest + strlen(word))
               : NULL;
}

static const char *scan_square(const char *rest, Square *at)
{
    return rest ? skip_spaces(square_scan(rest, at)) : NULL;
}

static const char *scan_turn(const char *rest, int *turn)
{
    if (!rest)
        return NULL;
    size_t length = strspn(rest, "0123456789");
    char *digits = xstrndup(rest, length);
    uint64_t number = 0;
    bool is_turn = string_to_number(digits, MOST_MOVES, &number);

    free(digits);
    *turn = (int)number;
    return is_turn ? skip_spaces(rest + length) : NULL;
}

static bool read_tool(StayLog *log, RaidTool tool, const char *value)
{
    ToolUse use = {.tool = tool};
    const char *rest = scan_square(value, &use.at);

    if (rest && *rest)
        rest = scan_turn(scan_word(rest, "turn"), &use.turn);
    if (!rest || *rest)
        return false;
    LIST_PUSH(log->uses, use);
    return true;
}

static bool read_bell(StayLog *log, const char *value)
{
    Ringing ringing = {0};
    const char *rest = scan_square(value, &ringing.target);

    rest = scan_word(scan_turn(scan_word(rest, "turn"), &ringing.turn), "digs");
    while (rest && *rest) {
        Dig dig = {0};
        rest = scan_turn(scan_word(scan_square(rest, &dig.at), "@"), &dig.turn);
        LIST_PUSH(ringing.digs, dig);
    }
    if (rest)
        LIST_PUSH(log->ringings, ringing);
    else
        free(ringing.digs.items);
    return rest != NULL;
}

bool stay_text_read(StayLog *log, const char *key, const char *value)
{
    int tool = kit_find(wares, TOOL_KINDS, key);

    if (tool >= 0)
        return read_tool(log, (RaidTool)tool, value);
    return word_equal(key, "bell") && read_bell(log, value);
}
