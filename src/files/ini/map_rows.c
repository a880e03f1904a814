/* Reads a picture, with or without keys. No row is lost in silence: a line that
 * could be either a comment or a row of wall is taken as a row. */
#include "files/ini/map_rows.h"

#include "files/ini/schema.h"

#include <ctype.h>

typedef LIST(Row) Rows;

static bool symbol_is_allowed(int symbol)
{
    return symbol > ' ' && symbol <= '~' && !strchr(";[=:\"", symbol);
}

static Rows gather_rows(const Document *document)
{
    Rows rows = {0};
    bool keyed = false;

    LIST_EACH (const Line, line, document->lines)
        if (line->kind == LINE_ENTRY &&
            document_line_is_in(document, line, "map"))
            keyed = true;
    LIST_EACH (const Line, line, document->lines) {
        const char *first = line->text + line->start;
        bool wall = *first == '#' && !(keyed && first[1] == ' ');
        if ((line->kind == LINE_ENTRY || line->kind == LINE_BARE || wall) &&
            document_line_is_in(document, line, "map"))
            LIST_PUSH(rows, (Row){line, value_span(line, VALUE_ROW)});
    }
    return rows;
}

static int row_width(const Row *row)
{
    return string_characters(row->line->text + row->span.start,
                             row->span.end - row->span.start);
}

static const char *comment_hint(const Row *row)
{
    return row->line->kind == LINE_COMMENT
               ? " (in [map] a line that starts with '#' is a row; ';' starts "
                 "a comment there)"
               : "";
}

/* The width of most rows, so that the odd one out gets the blame. */
static int usual_width(const Rows *rows)
{
    int *widths = xmalloc(sizeof *widths * rows->count);
    int usual = 0;
    int most_votes = 0;

    for (int i = 0; i < rows->count; i++)
        widths[i] = row_width(&rows->items[i]);
    for (int i = 0; i < rows->count; i++) {
        int votes = 0;
        for (int j = 0; j < rows->count; j++)
            if (widths[j] == widths[i])
                votes++;
        if (votes > most_votes) {
            most_votes = votes;
            usual = widths[i];
        }
    }
    free(widths);
    return usual;
}

static void refuse_symbol(const Row *row, int at, int length, const bool *known,
                          Diagnostics *faults)
{
    const char *symbol = row->line->text + at;
    Position position = line_position(row->line, at);
    int first = (unsigned char)*symbol;
    int other_case = isupper(first) ? tolower(first) : toupper(first);

    if (isblank(first))
        diagnostics_error(faults, position, "a space is not a map symbol%s",
                          comment_hint(row));
    else if (length == 1 && known[other_case])
        diagnostics_error(faults, position,
                          "unknown symbol '%c'; did you mean '%c'?%s", first,
                          other_case, comment_hint(row));
    else
        diagnostics_error(
            faults, position,
            "unknown symbol '%.*s': [legend] gives an ASCII character "
            "a meaning%s",
            length, symbol, comment_hint(row));
}

static void read_row(MapRows *map, int y, const bool *known, int most_side,
                     Diagnostics *faults)
{
    const Row *row = &map->rows[y];
    const char *text = row->line->text;
    int width = row_width(row);

    if (width != map->width) {
        diagnostics_error(faults, line_position(row->line, row->span.start),
                          "this row has %d square%s, but the others have %d%s",
                          width, plural(width), map->width, comment_hint(row));
        /* A would-be comment gets one message, not one a letter. */
        if (row->line->kind == LINE_COMMENT &&
            memchr(text + row->span.start, ' ',
                   row->span.end - row->span.start))
            return;
    }
    for (int at = row->span.start, x = 0; at < row->span.end && x < most_side;
         x++) {
        int length = 1;
        while ((text[at + length] & 0xc0) == 0x80)
            length++;
        if (length > 1 || !known[(unsigned char)text[at]])
            refuse_symbol(row, at, length, known, faults);
        else if (x < map->width)
            map->symbols[y * map->width + x] = text[at];
        at += length;
    }
}

bool map_rows_read(const Document *document, const bool known[SYMBOL_COUNT],
                   int most_side, MapRows *map, Diagnostics *faults)
{
    const Section *section = document_section(document, "map");
    Rows rows = gather_rows(document);

    LIST_EACH (const Section, other, document->sections)
        if (other != section && !strcasecmp(other->name, "map"))
            diagnostics_warn(faults, document_section_position(document, other),
                             "a second [map]: its rows are added below those "
                             "of the one on line %d",
                             section->line);
    int before = faults->count;

    *map = (MapRows){.rows = rows.items, .height = rows.count};
    if (rows.items && rows.count > most_side) {
        diagnostics_error(faults, line_position(rows.items[most_side].line, 0),
                          "the map has %d rows, and the limit is %d",
                          rows.count, most_side);
        return false;
    }
    map->width = rows.items ? usual_width(&rows) : 0;
    if (!map->width) {
        diagnostics_error(
            faults,
            section ? document_section_position(document, section) : WHOLE_FILE,
            section ? "[map] has no rows" : "there is no [map] section");
        return false;
    }
    if (map->width > most_side) {
        diagnostics_error(
            faults, line_position(rows.items[0].line, rows.items[0].span.start),
            "the map is %d squares wide, and the limit is %d%s", map->width,
            most_side, comment_hint(&rows.items[0]));
        return false;
    }
    map->symbols = xcalloc(map->height, map->width);
    for (int y = 0; y < map->height; y++)
        read_row(map, y, known, most_side, faults);
    map->faulty = faults->count > before;
    return true;
}

void map_rows_free(MapRows *map)
{
    free(map->rows);
    free(map->symbols);
}

Position map_rows_position(const MapRows *map, Square at)
{
    const Row *row = &map->rows[at.y];
    Position position = line_position(row->line, row->span.start);

    position.column += at.x;
    return position;
}

/* "# = floor" looks like a comment, but was not meant as one. */
static bool defines_comment_sign(const Line *line)
{
    if (line->kind != LINE_COMMENT)
        return false;

    int separator = skip_blanks(line->text, line->start + 1);
    return (line->text[separator] == '=' || line->text[separator] == ':') &&
           isalpha((unsigned char)
                       line->text[skip_blanks(line->text, separator + 1)]);
}

void legend_find_lines(const Document *document,
                       const Line *lines[SYMBOL_COUNT], Diagnostics *faults)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        lines[symbol] = NULL;
    LIST_EACH (const Line, line, document->lines) {
        if (line->kind == LINE_BLANK ||
            !document_line_is_in(document, line, "legend") ||
            (!line->key && !defines_comment_sign(line)))
            continue;
        Position position = line_position(line, line->start);
        int symbol = (unsigned char)line->text[line->start];
        if (symbol == '#')
            diagnostics_error(faults, position, "'#' cannot be redefined");
        else if (symbol < SYMBOL_COUNT && !symbol_is_allowed(symbol))
            diagnostics_error(faults, position, "'%c' is never a symbol",
                              symbol);
        else if (line->key && strlen(line->key) != 1)
            diagnostics_error(faults, position,
                              "a symbol is one ASCII character, not '%s'",
                              excerpt(line->key).chars);
        else if (lines[symbol])
            schema_report_repeat(line, lines[symbol]->number, faults);
        else
            lines[symbol] = line;
    }
}
