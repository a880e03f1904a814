/* Changes to the chapters of a hold.ini, which are edited as one list. */
#include "edit/hold_edit.h"

#include <strings.h>

#include "files/ini/patch.h"

static bool names_room(const Line *line)
{
    return line->key && !strcasecmp(line->key, "room");
}

Listing hold_draft_listing(const HoldDraft *draft)
{
    Listing listing = {0};

    LIST_EACH (const Line, line, draft->document->lines)
        if (document_line_is_in(draft->document, line, "chapter") &&
            (line->kind == LINE_SECTION || names_room(line)))
            LIST_PUSH(listing, line);
    return listing;
}

/* The line after which a room goes to follow one in the list: a chapter's own
 * keys stay at its top. */
static const Line *end_of(const HoldDraft *draft, const Line *item)
{
    const Line *last = item, *end = draft->document->lines.items +
                                    draft->document->lines.count;

    for (const Line *line = item + 1;
         item->kind == LINE_SECTION && line < end &&
         line->section == item->section && !names_room(line);
         line++)
        if (line->key)
            last = line;
    return last;
}

static char *relist(const HoldDraft *draft, int dropped, int after,
                    const char *text)
{
    Listing listing = hold_draft_listing(draft);
    Patch *patch = patch_new(draft->document);

    assert(listing.items && (text || after < 0 || dropped >= 0));
    if (dropped >= 0)
        patch_drop(patch, listing.items[dropped]);
    if (after >= 0)
        patch_add_after(patch, end_of(draft, listing.items[after]),
                        text ? text
                             : listing.items[dropped]->text +
                                   listing.items[dropped]->start);
    free((void *)listing.items);
    return patch_finish(patch);
}

char *hold_draft_list_room(const HoldDraft *draft, int after, const char *name)
{
    char *line = xformat("room = %s.ini", name);

    string_replace(&line, relist(draft, -1, after, line));
    return line;
}

char *hold_draft_unlist_room(const HoldDraft *draft, int index)
{
    return relist(draft, index, -1, NULL);
}

char *hold_draft_shift_room(const HoldDraft *draft, int index, bool up)
{
    assert(!up || index >= 2);
    return relist(draft, index, up ? index - 2 : index + 1, NULL);
}
