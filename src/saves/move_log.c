/* Each branch is a section, [branch undo] or [branch redo]. */
#include "saves/move_log.h"

enum { MOST_BRANCHES = 30 };

void branches_drop_oldest(Branches *branches, int count)
{
    for (; count; count--) {
        free(branches->items[0].moves.items);
        LIST_REMOVE(*branches, 0);
    }
}

void branches_add(Branches *branches, Branch branch)
{
    int moves = 0;
    int kept = 0;

    LIST_PUSH(*branches, branch);
    while (kept < int_min(branches->count, MOST_BRANCHES) &&
           moves < MOST_MOVES) {
        kept++;
        moves += branches->items[branches->count - kept].moves.count;
    }
    branches_drop_oldest(branches, branches->count - kept);
}

void branches_free(Branches *branches)
{
    LIST_EACH (Branch, branch, *branches)
        free(branch->moves.items);
    LIST_FREE(*branches);
}

Branches branches_clone(Branches branches)
{
    LIST_UNSHARE(branches);
    LIST_EACH (Branch, branch, branches)
        branch->moves = moves_clone(branch->moves);
    return branches;
}

MoveLog move_log_clone(MoveLog history)
{
    return (MoveLog){moves_clone(history.moves), history.played,
                     branches_clone(history.to_undo),
                     branches_clone(history.to_redo)};
}

void move_log_free(MoveLog *history)
{
    free(history->moves.items);
    branches_free(&history->to_undo);
    branches_free(&history->to_redo);
    *history = (MoveLog){0};
}

static void add_branches(Text *text, const char *title, Branches branches)
{
    LIST_EACH (const Branch, branch, branches) {
        text_printf(text, "\n[branch %s]\nat = %d\nfork = %d\nplayed = %d\n",
                    title, branch->at, branch->fork, branch->played);
        save_add_moves(text, "moves", branch->moves);
    }
}

void move_log_write(Text *text, const MoveLog *history)
{
    text_printf(text, "played = %d\n", history->played);
    save_add_moves(text, "moves", history->moves);
    add_branches(text, "undo", history->to_undo);
    add_branches(text, "redo", history->to_redo);
}

static Branch read_branch(const Document *document, const Section *section,
                          Diagnostics *faults)
{
    Branch branch = {
        save_read_count(document_entry_in(document, section, "at"), faults),
        save_read_count(document_entry_in(document, section, "fork"), faults),
        save_read_moves(document_entry_in(document, section, "moves"), faults),
        save_read_count(document_entry_in(document, section, "played"),
                        faults)};

    if (branch.fork > branch.at || branch.played < branch.fork ||
        branch.played > branch.fork + branch.moves.count)
        save_is_damaged(faults);
    return branch;
}

MoveLog move_log_read(const Document *document, Diagnostics *faults)
{
    const Line *played = save_entry(document, "played");
    MoveLog history = {
        .moves = save_read_moves(save_entry(document, "moves"), faults)};

    history.played =
        played ? save_read_count(played, faults) : history.moves.count;
    if (history.played > history.moves.count)
        save_is_damaged(faults);
    LIST_EACH (const Section, section, document->sections) {
        if (!word_equal(section->name, "branch"))
            continue;
        Branches *branches = word_equal(section->argument, "redo")
                                 ? &history.to_redo
                                 : &history.to_undo;
        LIST_PUSH(*branches, read_branch(document, section, faults));
    }
    return history;
}
