/* A copy of the text is cut up in place, a line at a time. */
#include "files/dungeon/script_syntax.h"

#include <ctype.h>
#include <strings.h>

typedef struct {
    Script script;
    int line;
    int comment_line; /* on which the comment that it is in began, or 0 */
    int depth;        /* of blocks */
    int block_line;   /* on which the outermost began */
} Parser;

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

static char *past_blanks(char *at)
{
    return at + strspn(at, " ");
}

static char *past_word(char *at)
{
    while (is_in_word(*at))
        at++;
    return at;
}

static void cut_remark(char *at)
{
    static const char remark[] = "REM";
    bool is_quoted = false;

    while (*at) {
        char *end = past_word(at);
        if (!is_quoted && (size_t)(end - at) == strlen(remark) &&
            !strncasecmp(at, remark, strlen(remark))) {
            *at = '\0';
            return;
        }
        if (*at == '"')
            is_quoted = !is_quoted;
        at = end > at ? end : at + 1;
    }
}

/* The comma or bracket that ends an argument, or else the end of the line. */
static char *end_of_argument(char *at)
{
    bool is_quoted = false;
    int depth = 0;

    for (; *at; at++) {
        if (*at == '"')
            is_quoted = !is_quoted;
        if (is_quoted)
            continue;
        if (!depth && (*at == ',' || *at == ')'))
            break;
        if (*at == '(')
            depth++;
        if (*at == ')')
            depth--;
    }
    return at;
}

/* Ends the argument, and returns it without its blanks and quotes. */
static const char *strip(char *start, char *end)
{
    *end = '\0';
    start = past_blanks(start);
    while (end > start && end[-1] == ' ')
        end--;
    if (end - start >= 2 && *start == '"' && end[-1] == '"') {
        start++;
        end--;
    }
    *end = '\0';
    return start;
}

static void read_arguments(ScriptCommand *command, char *bracket)
{
    char *at = bracket;
    char separator = *at == '(' ? ',' : '\0';

    for (int i = 0; separator == ','; i++) {
        char *start = at + 1;
        at = end_of_argument(start);
        separator = *at;
        if (i < MOST_ARGUMENTS)
            command->arguments[i] = strip(start, at);
    }
    command->is_closed = separator == ')';
    command->rest = command->is_closed ? at + 1 : at;
}

/* What is left of a line after any long comment that it begins with or in. */
static char *past_comment(Parser *parser, char *line)
{
    char *at = past_blanks(line);

    if (!parser->comment_line && !strncmp(at, "/*", 2)) {
        parser->comment_line = parser->line;
        at += 2;
    }
    if (!parser->comment_line)
        return at;
    char *end = strstr(at, "*/");
    if (!end)
        return at + strlen(at);
    parser->comment_line = 0;
    return past_blanks(end + 2);
}

static void read_line(Parser *parser, char *line)
{
    char *name = past_comment(parser, line);
    ScriptCommand command = {.position = {parser->line, (int)(name - line) + 1},
                             .name = name,
                             .arguments = {"", "", "", ""},
                             .is_in_block = parser->depth > 0};

    cut_remark(name);
    char *end = past_word(name);
    read_arguments(&command, past_blanks(end));
    *end = '\0';
    if (!strcasecmp(name, "IF") || !strncasecmp(name, "IF_", 3)) {
        if (!parser->depth)
            parser->block_line = parser->line;
        parser->depth++;
    } else if (!strcasecmp(name, "ENDIF")) {
        parser->depth = int_max(parser->depth - 1, 0);
    }
    if (*name)
        LIST_PUSH(parser->script.commands, command);
}

Script script_parse(const char *text)
{
    Parser parser = {.script.storage = xstrdup(text)};

    for (char *line = parser.script.storage; *line;) {
        char *end = line + strcspn(line, "\r\n");
        char *next = *end ? end + 1 : end;
        if (*end == '\r' && *next == '\n')
            next++;
        *end = '\0';
        parser.line++;
        read_line(&parser, line);
        line = next;
    }
    parser.script.open_line =
        parser.depth ? parser.block_line : parser.comment_line;
    return parser.script;
}

void script_free(Script *script)
{
    free(script->storage);
    free(script->commands.items);
}
