/* Curses knows most keys. What it passes on as an escape and some characters is
 * gathered here, however slowly it comes: an answer from the terminal, a click,
 * or a key that clew has no use for. */
#include "ui/term/keys.h"

#include "base/clock.h"
#include "ui/term/answers.h"

#include <curses.h>
#include <limits.h>

enum { CONTROL_H = 8, LONGEST_SEQUENCE = 256 };

/* An escape waits longer for its sequence just after a question. */
enum {
    ESCAPE_MILLISECONDS = 25,
    ANSWER_MILLISECONDS = 150,
    ANSWER_SECONDS = 5
};

/* Key codes of our own, above those of curses. */
enum {
    CODE_PASTE_BEGINS = 0x7000,
    CODE_PASTE_ENDS,
    CODE_CHARACTER = 0x7100,
    CODE_MODIFIED = 0x7200 /* and on, by the two tables below */
};

/* How xterm and rxvt begin and end the sequence of each key. */
static const struct {
    Key key;
    char number, xterm_ending;
    const char *rxvt_shift, *rxvt_ctrl;
} cursor_keys[] = {{PRESS_UP, '1', 'A', "\033[a", "\033Oa"},
                   {PRESS_DOWN, '1', 'B', "\033[b", "\033Ob"},
                   {PRESS_RIGHT, '1', 'C', "\033[c", "\033Oc"},
                   {PRESS_LEFT, '1', 'D', "\033[d", "\033Od"},
                   {PRESS_HOME, '1', 'H', "\033[7$", "\033[7^"},
                   {PRESS_END, '1', 'F', "\033[8$", "\033[8^"},
                   {PRESS_PAGE_UP, '5', '~', "\033[5$", "\033[5^"},
                   {PRESS_PAGE_DOWN, '6', '~', "\033[6$", "\033[6^"}};

enum { SHIFT, CTRL, CTRL_SHIFT, MODIFIER_SETS };

static const struct {
    Key with;
    char xterm_number;
} modifier_sets[] = {[SHIFT] = {WITH_SHIFT, '2'},
                     [CTRL] = {WITH_CTRL, '5'},
                     [CTRL_SHIFT] = {WITH_CTRL | WITH_SHIFT, '6'}};

/* A paste or a sequence whose end has not come after this long a silence never
 * will. */
static const double longest_pause = 2;

static struct {
    bool button_down;
    LIST(MEVENT) mouse; /* not yet taken; the last is the next */
    bool pasting;
    double pasted_at;
    Text paste;
    Text sequence; /* after its escape, while it is still coming */
    double heard_at;
    Square mouse_scale;
} reader;

/* Terminals disagree about the number pad, and terminfo leaves much of it
 * out. */
static void define_number_pad(void)
{
    static const int pad[] = {KEY_END,   KEY_DOWN, KEY_NPAGE, KEY_LEFT, KEY_B2,
                              KEY_RIGHT, KEY_HOME, KEY_UP,    KEY_PPAGE};

    static const struct {
        const char *sequence;
        int key;
    } others[] = {{"\033OE", KEY_B2},
                  {"\033[E", KEY_B2},
                  {"\033[G", KEY_B2},
                  {"\033[1~", KEY_HOME},
                  {"\033[4~", KEY_END},
                  {"\033[H", KEY_HOME},
                  {"\033[F", KEY_END},
                  {"\033OH", KEY_HOME},
                  {"\033OF", KEY_END},
                  {"\033[5~", KEY_PPAGE},
                  {"\033[6~", KEY_NPAGE},
                  {"\033[A", KEY_UP},
                  {"\033[B", KEY_DOWN},
                  {"\033[C", KEY_RIGHT},
                  {"\033[D", KEY_LEFT},
                  {"\033OA", KEY_UP},
                  {"\033OB", KEY_DOWN},
                  {"\033OC", KEY_RIGHT},
                  {"\033OD", KEY_LEFT},
                  {"\033OM", KEY_ENTER},
                  {"\033[200~", CODE_PASTE_BEGINS},
                  {"\033[201~", CODE_PASTE_ENDS}};

    for (int i = 0; i < COUNT_OF(pad); i++)
        define_key((char[]){'\033', 'O', (char)('q' + i), '\0'}, pad[i]);
    /* In application mode the pad's signs are sent as letters, 64 higher. */
    for (const char *sign = "*+,-./"; *sign; sign++)
        define_key((char[]){'\033', 'O', (char)(*sign + 64), '\0'},
                   CODE_CHARACTER + *sign);
    for (int i = 0; i < COUNT_OF(others); i++)
        define_key(others[i].sequence, others[i].key);
}

/* Terminfo has few of these under "screen", which is what tmux often claims to
 * be. */
static void define_modified_keys(void)
{
    for (int i = 0; i < COUNT_OF(cursor_keys); i++) {
        int code = CODE_MODIFIED + i * MODIFIER_SETS;
        for (int set = 0; set < MODIFIER_SETS; set++)
            define_key((char[]){'\033', '[', cursor_keys[i].number, ';',
                                modifier_sets[set].xterm_number,
                                cursor_keys[i].xterm_ending, '\0'},
                       code + set);
        define_key(cursor_keys[i].rxvt_shift, code + SHIFT);
        define_key(cursor_keys[i].rxvt_ctrl, code + CTRL);
    }
}

static Key modified_key(int code)
{
    int index = code - CODE_MODIFIED;

    return cursor_keys[index / MODIFIER_SETS].key |
           modifier_sets[index % MODIFIER_SETS].with;
}

void keys_set_mouse_scale(Square cell)
{
    reader.mouse_scale = cell;
}

static Input next_mouse_input(void)
{
    reader.mouse.count--;
    MEVENT event = reader.mouse.items[reader.mouse.count];
    Square scale = reader.mouse_scale;
    Input input = {
        .kind = INPUT_REDRAW, .at = {event.x, event.y}, .pixel = NOWHERE};

    if (event.bstate & BUTTON1_PRESSED)
        input.kind = INPUT_CLICK;
    else if (event.bstate & BUTTON3_PRESSED)
        input.kind = INPUT_RIGHT_CLICK;
    else if (event.bstate & REPORT_MOUSE_POSITION && reader.button_down)
        input.kind = INPUT_DRAG;
    reader.button_down = input.kind == INPUT_CLICK || input.kind == INPUT_DRAG;
    if (scale.x) {
        input.pixel = input.at;
        input.at = (Square){event.x / scale.x, event.y / scale.y};
    }
    return input;
}

/* "[<BUTTON;X;Y" and 'M', or 'm' for a release. */
static void take_sgr_mouse(const char *sequence)
{
    enum { LEFT = 0, RIGHT = 2, MODIFIERS = 4 | 8 | 16, MOTION = 32 };

    char *end = NULL;
    long button = strtol(sequence + strlen("[<"), &end, 10) & ~MODIFIERS;
    MEVENT event = {.bstate = BUTTON1_RELEASED};

    if (*end == ';')
        event.x = (int)strtol(end + 1, &end, 10) - 1;
    if (*end == ';')
        event.y = (int)strtol(end + 1, &end, 10) - 1;
    if (*end == 'M' && button == LEFT)
        event.bstate = BUTTON1_PRESSED;
    else if (*end == 'M' && button == RIGHT)
        event.bstate = BUTTON3_PRESSED;
    else if (*end == 'M' && button == (MOTION | LEFT))
        event.bstate = REPORT_MOUSE_POSITION;
    LIST_PUSH(reader.mouse, event);
}

/* Events that came close together share one key code, the latest first. */
static void gather_mouse_events(void)
{
    for (MEVENT event; getmouse(&event) == OK;)
        LIST_PUSH(reader.mouse, event);
}

static Input translate(int code)
{
    static const struct {
        int code;
        Key key;
    } keys[] = {{KEY_UP, PRESS_UP},           {KEY_DOWN, PRESS_DOWN},
                {KEY_LEFT, PRESS_LEFT},       {KEY_RIGHT, PRESS_RIGHT},
                {KEY_HOME, PRESS_HOME},       {KEY_A1, PRESS_HOME},
                {KEY_END, PRESS_END},         {KEY_C1, PRESS_END},
                {KEY_PPAGE, PRESS_PAGE_UP},   {KEY_A3, PRESS_PAGE_UP},
                {KEY_NPAGE, PRESS_PAGE_DOWN}, {KEY_C3, PRESS_PAGE_DOWN},
                {KEY_B2, PRESS_CENTRE},       {KEY_BEG, PRESS_CENTRE},
                {KEY_DC, PRESS_DELETE},       {KEY_BACKSPACE, PRESS_BACKSPACE},
                {KEY_ENTER, PRESS_ENTER},     {KEY_IC, PRESS_INSERT}};

    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].code == code)
            return (Input){.kind = INPUT_KEY, .key = keys[i].key};
    if (code >= KEY_F(1) && code <= KEY_F(FUNCTION_KEYS))
        return (Input){.kind = INPUT_KEY, .key = PRESS_F1 + code - KEY_F(1)};
    if (code >= CODE_MODIFIED)
        return (Input){.kind = INPUT_KEY, .key = modified_key(code)};
    if (code > CODE_CHARACTER)
        return (Input){.kind = INPUT_KEY, .key = code - CODE_CHARACTER};
    if (code == KEY_MOUSE)
        gather_mouse_events();
    return (Input){.kind = code == KEY_RESIZE ? INPUT_RESIZE : INPUT_REDRAW};
}

static bool is_whole(const Text *sequence)
{
    if (sequence->length >= LONGEST_SEQUENCE)
        return true;
    if (sequence->chars[0] == '_')
        return string_has_suffix(sequence->chars, "\033\\");
    return sequence->length > 1 && sequence->chars[sequence->length - 1] >= '@';
}

/* Takes as much of a sequence as has come. */
static Input read_sequence(void)
{
    Text *sequence = &reader.sequence;

    while (!is_whole(sequence)) {
        int byte = getch();
        /* One character alone is a key with Alt, unless an answer is due. */
        if (byte == ERR && (sequence->length > 1 || answers_awaited_for() >= 0))
            return (Input){.kind = INPUT_NONE};
        if (byte == ERR)
            break;
        if (byte > UCHAR_MAX) {
            ungetch(byte);
            break;
        }
        text_add_char(sequence, (char)byte);
        reader.heard_at = clock_seconds();
    }
    if (!strncmp(sequence->chars, "[<", strlen("[<")))
        take_sgr_mouse(sequence->chars);
    else
        answers_take(sequence->chars);
    text_truncate(sequence, 0);
    return (Input){.kind = INPUT_REDRAW};
}

/* Whether an escape was the start of something else: a sequence that curses
 * does not know, which is then begun, or a key with Alt, which is skipped. */
static bool begins_sequence(void)
{
    wint_t next = 0;
    int status = get_wch(&next);

    if (status == ERR)
        return false;
    if (status == KEY_CODE_YES && next == KEY_MOUSE) {
        gather_mouse_events();
        return false;
    }
    if (status == KEY_CODE_YES ? next == KEY_RESIZE || next == CODE_PASTE_BEGINS
                               : next == PRESS_ESCAPE) {
        ungetch((int)next);
        return false;
    }
    if (status == OK && (next == '[' || next == 'O' || next == '_')) {
        text_add_char(&reader.sequence, (char)next);
        reader.heard_at = clock_seconds();
    }
    return true;
}

void keys_begin(void)
{
    define_number_pad();
    define_modified_keys();
}

void keys_end(void)
{
    LIST_FREE(reader.mouse);
    text_free(&reader.paste);
    text_free(&reader.sequence);
}

/* Takes as much of a paste as has come. */
static Input read_paste(void)
{
    for (int byte = 0; (byte = getch()) != ERR;) {
        if (byte == CODE_PASTE_ENDS) {
            reader.pasting = false;
            return (Input){.kind = INPUT_PASTE,
                           .text = text_string(&reader.paste)};
        }
        reader.pasted_at = clock_seconds();
        if (byte && byte <= UCHAR_MAX &&
            reader.paste.length <= DOCUMENT_MOST_BYTES)
            text_add_char(&reader.paste, (char)byte);
        /* The bracket may have come in two pieces, which curses passes on. */
        if (string_has_suffix(text_string(&reader.paste) +
                                  int_max(0, (int)reader.paste.length - 6),
                              "\033[201~")) {
            text_truncate(&reader.paste, reader.paste.length - 6);
            ungetch(CODE_PASTE_ENDS);
        }
    }
    return (Input){.kind = INPUT_NONE};
}

static void choose_escape_delay(void)
{
    double waited = answers_awaited_for();

    if (!getenv("ESCDELAY"))
        set_escdelay(waited >= 0 && waited < ANSWER_SECONDS
                         ? ANSWER_MILLISECONDS
                         : ESCAPE_MILLISECONDS);
}

static Key key_of(wint_t character)
{
    if (character == CONTROL_H)
        return PRESS_BACKSPACE;
    return character == '\r' ? PRESS_ENTER : (Key)character;
}

Input keys_read(void)
{
    wint_t code = 0;

    choose_escape_delay();
    if (clock_seconds() - reader.pasted_at >= longest_pause)
        reader.pasting = false;
    if (clock_seconds() - reader.heard_at >= longest_pause)
        text_truncate(&reader.sequence, 0);
    if (reader.sequence.length)
        return read_sequence();
    if (reader.pasting)
        return read_paste();
    if (reader.mouse.count)
        return next_mouse_input();
    int status = get_wch(&code);
    if (status == ERR)
        return (Input){.kind = INPUT_NONE};
    if (status == KEY_CODE_YES && code == CODE_PASTE_BEGINS) {
        reader.pasting = true;
        reader.pasted_at = clock_seconds();
        text_truncate(&reader.paste, 0);
        return read_paste();
    }
    if (status == KEY_CODE_YES)
        return translate((int)code);
    if (!code || (code == PRESS_ESCAPE && begins_sequence()))
        return (Input){.kind = INPUT_REDRAW};
    return (Input){.kind = INPUT_KEY, .key = key_of(code)};
}
