/* Takes the editor's cursor straight to a square of interest. */
#include "ui/edit/jumps.h"

#include "ui/widget/picker.h"
#include "ui/widget/prompt.h"

static const char *const names[] = {"monster", "orb", "warning"};

static bool is_sought(const Editor *editor, const Room *room, Square at)
{
    Element top = room_top_element(room, at);

    if (editor->sought == LANDMARK_MONSTER)
        return top > EL_BEETHRO && !elements[top].part_of;
    if (editor->sought == LANDMARK_ORB)
        return room_tile(room, at)->item == EL_ORB;
    LIST_EACH (const Diagnostic, warning, editor->warnings)
        if (square_equal(warning->square, at))
            return true;
    return false;
}

void jump_again(Editor *editor)
{
    const Room *room = editor_design(editor).room;
    Square at = editor->view.cursor;

    for (int left = room ? room->width * room->height : 0; left; left--) {
        at = square_next(at, room->width);
        at.y %= room->height;
        if (is_sought(editor, room, at)) {
            editor->view.cursor = at;
            return;
        }
    }
    message_set(&editor->view.message, INK_PLAIN, "There is no %s.",
                names[editor->sought]);
}

static char *accept_square(void *context, const char *text)
{
    Editor *editor = context;
    Square size = design_size(editor_design(editor)), at = NOWHERE;

    if (!square_parse(text, &at) || !square_within(at, size.x, size.y))
        return xformat("Type x,y, from 0,0 to %d,%d.", size.x - 1, size.y - 1);
    editor->view.cursor = at;
    return NULL;
}

static void ask_square(Editor *editor, const char *typed)
{
    prompt_open(editor->screen.app, "Go to", "x,y, from 0,0 at the top left.",
                typed, accept_square, editor);
}

static void fill(Picker *picker)
{
    char *note = xformat("Then %s goes to the one after.",
                         app_key(picker->screen.app, ACTION_GO_AGAIN).chars);

    picker_add(picker, LANDMARK_SQUARE, "A square, by its x,y", "s",
               "Or just type it.")
        ->shortcut = 's';
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *label = xformat("The next %s", names[i]);
        picker_add(picker, i, label, (char[]){*names[i], '\0'}, note)
            ->shortcut = (unsigned char)*names[i];
        free(label);
    }
    free(note);
}

static void choose(Picker *picker, int id)
{
    Editor *editor = picker->context;

    if (id == LANDMARK_SQUARE) {
        ask_square(editor, "");
        return;
    }
    editor->sought = (Landmark)id;
    jump_again(editor);
}

/* A digit is the start of a square. */
static bool take_digit(Picker *picker, Key key)
{
    if (key < '0' || key > '9')
        return false;
    picker->screen.closed = true;
    ask_square(picker->context, (char[]){(char)key, '\0'});
    return true;
}

void jumps_open(Editor *editor)
{
    static const PickerType type = {
        .fill = fill, .choose = choose, .take_key = take_digit};

    if (editor_design(editor).room)
        picker_open(editor->screen.app, &type, "Go to", editor,
                    LANDMARK_SQUARE);
    else
        ask_square(editor, "");
}
