/* Computes one whole pathmap so many times, for callgrind to count. */
#include "files/room/room_file.h"
#include "room/turn.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    Diagnostics faults = {0};
    uint64_t times = 0;
    Room *room = argc == 4 && string_to_number(argv[3], UINT32_MAX, &times) &&
                         words_find(pathmap_words, argv[2]) >= 0
                     ? room_load(argv[1], &faults)
                     : NULL;

    diagnostics_free(&faults);
    if (!room) {
        fputs("usage: pathmaps ROOM KIND TIMES\n", stderr);
        return EXIT_FAILURE;
    }
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    Score *scores = xmalloc(sizeof(Score) * pathmap_cells(room));
    for (PathmapKind map_kind = (PathmapKind)words_find(pathmap_words, argv[2]);
         times; times--)
        pathmap_compute(&workspace->board, map_kind, RULE_CLASSIC, room->start,
                        SCORE_EVERY_SQUARE, scores);
    free(scores);
    workspace_free(workspace);
    room_free(room);
    return EXIT_SUCCESS;
}
