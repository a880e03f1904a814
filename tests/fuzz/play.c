/* Plays random moves in whatever room it reads. */
#include "fuzz.h"

#include "base/rng.h"
#include "files/room/room_file.h"
#include "game/explain.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    RoomFile *file =
        room_file_read(fuzz_document(data, size, &faults), &faults);
    Game *game = file->room ? game_new(room_clone(file->room)) : NULL;
    Rng rng = {size};

    for (int i = 0; game && i < 100; i++) {
        game_play(game, (Move)rng_below(&rng, MOVE_COUNT));
        if (game_has_ended(game))
            game_seek(game, game->played - 1);
    }
    if (game && game->state->creature_count) {
        Forecast forecast = explain_monster(game, 0);
        forecast_free(&forecast);
    }
    game_free(game);
    room_file_free(file);
    diagnostics_free(&faults);
    return 0;
}
