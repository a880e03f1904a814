/* It shows only the keys that are of use now: those of the tool in hand, or
 * else painting and playing, and what the square and the unsaved work call for.
 */
#include "ui/edit/editor_footer.h"

enum { MOST_HINTS = 9 }; /* with the empty one that ends them */

static const KeyHint *keys_for(Tool tool)
{
    static const KeyHint keys[][MOST_HINTS] = {
        [TOOL_PEN] = {{ACTION_N, "draw"},
                      {ACTION_PEN, "lift the pen"},
                      {ACTION_PALETTE, "palette"}},
        [TOOL_LINE] = {{ACTION_N, "move the end"},
                       {ACTION_CONFIRM, "draw the line"},
                       {ACTION_BACK, "cancel"}},
        [TOOL_RECTANGLE] = {{ACTION_N, "move the corner"},
                            {ACTION_CONFIRM, "draw the rectangle"},
                            {ACTION_BACK, "cancel"}},
        [TOOL_SELECT] = {{ACTION_PAINT, "paint"},
                         {ACTION_ERASE, "erase"},
                         {ACTION_COPY, "copy"},
                         {ACTION_MOVE, "move"},
                         {ACTION_MIRROR, "mirror"},
                         {ACTION_ROTATE, "rotate"},
                         {ACTION_BACK, "done"}},
        [TOOL_MOVE] = {{ACTION_N, "carry it"},
                       {ACTION_CONFIRM, "put it down"},
                       {ACTION_BACK, "cancel"}},
        [TOOL_PASTE] = {{ACTION_N, "carry it"},
                        {ACTION_CONFIRM, "put it down"},
                        {ACTION_BACK, "cancel"}},
        [TOOL_WIRE] = {{ACTION_N, "go to a door"},
                       {ACTION_CONFIRM, "wire it, or change how"},
                       {ACTION_BACK, "done"}},
        [TOOL_GROW] = {{ACTION_N, "GROW that side"},
                       {ACTION_RESIZE, "shrink instead"},
                       {ACTION_BACK, "done"}},
        [TOOL_SHRINK] = {{ACTION_N, "SHRINK that side"},
                         {ACTION_RESIZE, "grow instead"},
                         {ACTION_BACK, "done"}},
    };
    return keys[tool];
}

void footer_draw(const Screen *screen, Box box, const KeyHint *all, int count)
{
    LIST(KeyHint) hints = {0};

    for (int i = 0; i < count; i++)
        if (all[i].label)
            LIST_PUSH(hints, all[i]);
    LIST_PUSH(hints, (KeyHint){0});
    frame_keys(&screen->app->settings.keymap, box, hints.items);
    free(hints.items);
}

/* Its label is NULL if there is nothing to do there but paint. */
static KeyHint hint_for_square(const Room *room, Square at)
{
    Element top = room_top_element(room, at);

    if (top == EL_ORB)
        return (KeyHint){ACTION_WIRE, "wire"};
    if (room_tile(room, at)->item == EL_SCROLL)
        return (KeyHint){ACTION_TEXTS, "write"};
    if (element_takes_facing(top) || element_is_arrow(top))
        return (KeyHint){ACTION_CLOCKWISE, "turn"};
    return (KeyHint){0};
}

/* The key is offered where it starts with the lure map. */
static const char *overlay_label(const RoomView *view)
{
    if (view->overlay)
        return "overlay";
    int index = view->game ? room_view_chosen(view) : -1;
    if (index < 0)
        return NULL;
    Element kind = state_creatures(view->game->state)[index].kind;
    return elements[kind].lurks || room_view_is_brained(view) ? "lure map"
                                                              : NULL;
}

static void draw_brush_keys(const Editor *editor, Box box)
{
    const Room *room = editor_design(editor).room;
    const KeyHint all[] = {
        {ACTION_PALETTE, "palette"},
        {ACTION_PAINT, "paint"},
        {ACTION_ERASE, "erase"},
        room ? hint_for_square(room, editor->view.cursor) : (KeyHint){0},
        {ACTION_SWITCH, room ? "play" : "watch"},
        {ACTION_SAVE, draft_is_changed(editor->draft) || !editor->draft->saved
                          ? "save"
                          : NULL},
        {ACTION_OVERLAY, overlay_label(&editor->view)},
        {ACTION_UNDO, editor->draft->history.present ? "undo" : NULL},
        {ACTION_SURVEY, room ? NULL : "survey"}};

    footer_draw(&editor->screen, box, all, COUNT_OF(all));
}

void editor_footer_draw(const Editor *editor, Box box)
{
    if (editor->tool == TOOL_BRUSH)
        draw_brush_keys(editor, box);
    else
        frame_keys(&editor->screen.app->settings.keymap, box,
                   keys_for(editor->tool));
}
